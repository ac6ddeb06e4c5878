/* Animations frame by frame. A real terminal may skip any frame, so these draw on a canvas. */
#include <stdlib.h>

#include "modes/pipes/rules.h"
#include "terminal/play_hand.h"

enum { TURNS = 30, LONGEST_ANIMATION = 20000, MARGIN = 2 /* where the water comes from */ };

typedef struct {
    Sitting *sitting;
    Animation animation;
    Keymap keys;
    Canvas canvas;
} Film;

static Film *film_new(const char *record, WindowSize size, bool is_plain)
{
    Film *film = harness_alloc(sizeof *film);

    film->sitting = play_imagine(NULL, record);
    film->canvas = (Canvas){
        .is_ascii = is_plain, .has_color = !is_plain, .has_shades = !is_plain, .keys = &film->keys};
    keymap_reset(&film->keys);
    canvas_resize(&film->canvas, size.columns, size.rows);
    harness_defer(free, film->canvas.marks);
    return film;
}

static void film_move(Film *film, Move move)
{
    Game *game = &film->sitting->game;
    Events events = {0};

    move.time = game->state.clock;
    assert_null(game_play(game, move, &events));
    animation_start(&film->animation, mode_view(game->setup.rules), &events, 0, true);
}

static Layout film_draw(Film *film)
{
    canvas_clear(&film->canvas);
    return stage_draw(&film->canvas,
                      &(Stage){.game = &film->sitting->game, .animation = &film->animation});
}

static Mark mark_at(const Canvas *canvas, int x, int y)
{
    return canvas->marks[y * canvas->width + x];
}

static bool is_blank(const Canvas *canvas, int x, int y)
{
    return mark_at(canvas, x, y).glyph == ' ' && mark_at(canvas, x, y).style.ground == INK_PLAIN;
}

/* The film has no key bar, so anything on that row has strayed there too. */
static void expect_within_page(Film *film)
{
    const Canvas *canvas = &film->canvas;
    Rect page = rect_inset(film_draw(film).page, -MARGIN, 0);

    page.height--;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (!is_blank(canvas, x, y) && !rect_has(page, x, y))
                harness_fail("%s draws at %d,%d of %dx%d", film->sitting->game.setup.rules->name, x,
                             y, canvas->width, canvas->height);
}

/* Returns the number of frames. */
static int run_animation(Film *film)
{
    int frames = 0;

    for (Instant now = 0; animation_is_running(&film->animation); frames++) {
        Instant next = animation_deadline(&film->animation);

        expect_within_page(film);
        assert_in_range(next, now + 1, LONGEST_ANIMATION);
        animation_advance(&film->animation, now = next);
    }
    return frames;
}

static void film_game(const Rules *rules, WindowSize size, bool is_plain)
{
    Film *film = film_new(play_record(rules->name, "seed 1"), size, is_plain);
    int frames = 0;

    for (int turn = 0; turn < TURNS && film->sitting->game.state.status == STATUS_PLAYING; turn++) {
        Plan plan = play_advice(film->sitting);

        for (int i = 0; i < plan.count; i++) {
            film_move(film, plan.moves[i]);
            frames += run_animation(film);
        }
    }
    assert_true(frames > 0);
}

static void every_animation_ends_and_stays_on_its_page(void **state)
{
    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        film_game(mode_at(i), USUAL_WINDOW, false);
        film_game(mode_at(i), SMALLEST_WINDOW, true);
        film_game(mode_at(i), (WindowSize){132, 43}, false);
    }
}

static bool is_wet(Film *film, Cell cell)
{
    Grid grid = film_draw(film).grid;

    return mark_at(&film->canvas, grid_center_x(&grid, cell.column), grid_center_y(&grid, cell.row))
               .style.ground == INK_FLOOD;
}

static void water_takes_200_ms_for_each_pipe(void **state)
{
    enum { PIPE_TIME = 200 };
    const char *snake = "seed 1\nboard 1114/6117/5114/111.\nsupply 7";
    Film *film = film_new(play_record("pipes", snake), USUAL_WINDOW, false);

    (void)state;
    film_move(film, move_at(PIPES_PLACE, (Cell){3, 3}));
    for (int full = 0; full <= 16; full++) {
        animation_advance(&film->animation, (Instant)full * PIPE_TIME);
        FOR_EACH_CELL (cell, &film->sitting->game.state.board) {
            int before = 4 * cell.row + (cell.row % 2 ? 3 - cell.column : cell.column);

            assert_int_equal(is_wet(film, cell), before < full);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_animation_ends_and_stays_on_its_page),
        sandboxed_test(water_takes_200_ms_for_each_pipe),
    };

    return run_side_by_side(tests);
}
