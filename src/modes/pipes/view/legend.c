#include "modes/pipes/view/legend.h"

#include "modes/pipes/view/art.h"

void pipes_draw_icon(Canvas *canvas, int x, int y)
{
    enum { DOWN_LEFT = 4, UP_RIGHT = 5, UP_TEE = 9, DOWN_TEE = 10 };
    static const Tile pipes[] = {DOWN_TEE, DOWN_LEFT, UP_RIGHT, UP_TEE};

    pipe_draw_source(canvas, x, y, 1);
    for (int i = 0; i < COUNT_OF(pipes); i++) {
        PipePlace place = pipe_place(x + 3 + 5 * (i % 2), y + i / 2, 2, 0, false);

        pipe_draw(canvas, &place, pipes[i], PIPE_JOINED);
    }
}

int pipes_draw_legend(Canvas *canvas, int x, int y)
{
    static const char *const meanings[] = {"about to be placed", "dry", "joined to the source",
                                           "wet"};

    for (PipeLook look = PIPE_GHOST; look <= PIPE_WET; look++) {
        PipePlace place = pipe_place(x + 3, y + (int)(look - PIPE_GHOST), 3, 1, true);

        pipe_draw(canvas, &place, 1, look);
        canvas_text(canvas, x + 9, place.y, PLAIN, meanings[look - PIPE_GHOST]);
    }
    for (int pipe = 1; pipe <= PIPE_KINDS; pipe++) {
        PipePlace place = pipe_place(x + 2 * (pipe - 1), y + COUNT_OF(meanings), 0, 0, false);

        pipe_draw(canvas, &place, (Tile)pipe, PIPE_DRY);
    }
    return COUNT_OF(meanings) + 1;
}

int pipes_draw_puzzle_legend(Canvas *canvas, int x, int y)
{
    enum { ACROSS_PIPE = 1, LEAK_ROW = 3, ROCK_ROW };
    static const char *const meanings[] = {"yours", "fixed", "joined to the source", "a leak",
                                           "a rock"};

    for (int row = 0; row < ROCK_ROW; row++) {
        PipePlace place = pipe_place(x + 3, y + row, 3, 1, true);

        place.is_fixed = row == 1;
        pipe_draw(canvas, &place, ACROSS_PIPE, row == 2 ? PIPE_JOINED : PIPE_DRY);
        if (row == LEAK_ROW)
            pipe_draw_leak(canvas, &place, RIGHT);
    }
    pipe_draw_rock(canvas, (Rect){x + 1, y + ROCK_ROW, 5, 1});
    for (int row = 0; row < COUNT_OF(meanings); row++)
        canvas_text(canvas, x + 9, y + row, PLAIN, meanings[row]);
    return COUNT_OF(meanings);
}

int pipes_draw_climb_legend(Canvas *canvas, int x, int y)
{
    enum { ACROSS_PIPE = 1 };
    static const struct {
        Tile tile;
        bool is_fixed;
        PipeLook look;
        const char *meaning;
    } rows[] = {
        {PIPES_TAP + LEFT, false, PIPE_DRY, "a tap, and its inlet"},
        {PIPES_TAP + LEFT, false, PIPE_JOINED, "a tap that is reached"},
        {ACROSS_PIPE, false, PIPE_JOINED, "joined to the source"},
        {ACROSS_PIPE, false, PIPE_DRY, "dry"},
        {ACROSS_PIPE, true, PIPE_DRY, "fixed"},
    };

    for (int i = 0; i < COUNT_OF(rows); i++) {
        PipePlace place = pipe_place(x + 3, y + i, 3, 1, pipes_is_pipe(rows[i].tile));

        place.is_fixed = rows[i].is_fixed;
        pipe_draw(canvas, &place, rows[i].tile, rows[i].look);
        canvas_text(canvas, x + 9, place.y, PLAIN, rows[i].meaning);
    }
    pipe_draw_rock(canvas, (Rect){x + 1, y + COUNT_OF(rows), 5, 1});
    canvas_text(canvas, x + 9, y + COUNT_OF(rows), PLAIN, "a rock");
    return COUNT_OF(rows) + 1;
}
