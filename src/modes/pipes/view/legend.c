#include "modes/pipes/view/legend.h"

#include "modes/pipes/view/art.h"

void pipes_draw_icon(Canvas *canvas, int x, int y)
{
    enum { DOWN_LEFT = 4, DOWN_TEE = 10 };

    for (int i = 0; i < 2; i++) {
        PipePlace place = pipe_place(x + 4 + 5 * i, y, 2, 2, GIRTH_USUAL);

        pipe_draw(canvas, &place, i == 0 ? DOWN_TEE : DOWN_LEFT, PIPE_WET);
    }
    pipe_draw_source(canvas, x, y, 2);
}

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best below */
typedef struct {
    const char *meaning;
    PipeLook look;
    Tile tile;
    bool is_fixed, leaks;
} Sample;

static int draw_samples(Canvas *canvas, int x, int y, const Sample samples[], int count)
{
    for (int i = 0; i < count; i++) {
        PipePlace place = pipe_place(x + 3, y + i, 2, 0, GIRTH_USUAL);

        place.is_fixed = samples[i].is_fixed;
        if (samples[i].tile == PIPES_ROCK)
            pipe_draw_rock(canvas, (Rect){x + 2, 2 * place.y, 3, 2});
        else
            pipe_draw(canvas, &place, samples[i].tile, samples[i].look);
        if (samples[i].leaks)
            pipe_draw_leak(canvas, &place, RIGHT);
        canvas_text(canvas, x + 8, place.y, PLAIN, samples[i].meaning);
    }
    return count;
}

int pipes_draw_legend(Canvas *canvas, int x, int y)
{
    static const Sample samples[] = {
        {"in hand", PIPE_HELD, .tile = PIPES_ACROSS},
        {"dry", PIPE_DRY, .tile = PIPES_ACROSS},
        {"joined to the water", PIPE_JOINED, .tile = PIPES_ACROSS},
        {"wet", PIPE_WET, .tile = PIPES_ACROSS},
    };

    return draw_samples(canvas, x, y, samples, COUNT_OF(samples));
}

int pipes_draw_puzzle_legend(Canvas *canvas, int x, int y)
{
    static const Sample samples[] = {
        {"yours", PIPE_DRY, .tile = PIPES_ACROSS},
        {"fixed", PIPE_DRY, PIPES_ACROSS, .is_fixed = true},
        {"joined to the water", PIPE_JOINED, .tile = PIPES_ACROSS},
        {"a leak", PIPE_DRY, PIPES_ACROSS, .leaks = true},
        {"a rock", .tile = PIPES_ROCK},
    };

    return draw_samples(canvas, x, y, samples, COUNT_OF(samples));
}

int pipes_draw_climb_legend(Canvas *canvas, int x, int y)
{
    static const Sample samples[] = {
        {"a tap", PIPE_DRY, .tile = PIPES_TAP + LEFT},
        {"a tap that runs", PIPE_JOINED, .tile = PIPES_TAP + LEFT},
        {"dry", PIPE_DRY, .tile = PIPES_ACROSS},
        {"fixed", PIPE_DRY, PIPES_ACROSS, .is_fixed = true},
        {"joined to the water", PIPE_JOINED, .tile = PIPES_ACROSS},
        {"a rock", .tile = PIPES_ROCK},
        {"a drain takes discards", PIPE_DRY, .tile = PIPES_DRAIN},
    };

    return draw_samples(canvas, x, y, samples, COUNT_OF(samples));
}
