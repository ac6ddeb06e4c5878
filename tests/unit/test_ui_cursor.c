/* The cursor and the other signs, on tiles of every size and on every kind of terminal. */
#include <string.h>

#include "core/game.h"
#include "ui/view/frame.h"
#include "ui/view/tiles.h"
#include "unit/playing.h"

static const Canvas terminals[] = {
    {.has_color = true, .has_shades = true, .has_surfaces = true},
    {.has_color = true, .has_shades = true},
    {.has_color = true},
    {.has_color = true, .is_ascii = true},
    {.has_color = false},
    {.is_ascii = true},
};

static Grid grid_of(CellSize size)
{
    return (Grid){.inside = {4, 2, 7 * size.width + 1, 7 * size.height}, .size = size};
}

static Canvas draw_board(Canvas canvas, const Game *game, Grid grid, const Control *control)
{
    Scene scene = {.setup = &game->setup, .state = &game->state, .control = control, .grid = grid};

    canvas_resize(&canvas, grid.inside.width + 8, grid.inside.height + 4);
    frame_draw_numbered(&canvas, &scene);
    tiles_draw_board(&canvas, &scene, &(TileLooks){.face = FACE_DIGIT});
    return canvas;
}

static bool is_on_a_face(const Grid *grid, int x, int y)
{
    Rect cell = grid_cell(grid, grid_cell_at(grid, x, y));

    return rect_has(grid->inside, x, y) && x > cell.x && x < grid->inside.x + grid->inside.width &&
           y < cell.y + max_int(1, cell.height - 1);
}

/* Returns the number of characters that differ. */
static int assert_covers_nothing(const Canvas *bare, const Canvas *marked, const Grid *grid)
{
    int changes = 0;

    for (int i = 0; i < bare->width * bare->height; i++) {
        Mark was = bare->marks[i], is = marked->marks[i];

        if (was.glyph == is.glyph && memcmp(&was.style, &is.style, sizeof is.style) == 0)
            continue;
        changes++;
        assert_false(is_on_a_face(grid, i % bare->width, i / bare->width));
        if (was.glyph >= '1' && was.glyph <= '9')
            assert_int_equal(is.glyph, was.glyph);
    }
    return changes;
}

static void the_cursor_covers_no_tile_and_no_number(void **state)
{
    static const Cell places[] = {{0, 0}, {6, 0}, {3, 3}, {0, 6}, {6, 6}};
    Setup setup;
    Game game;

    (void)state;
    setup_init(&setup, mode_named("get47"), 5);
    game_start(&game, &setup);
    for (int i = 0; i < COUNT_OF(terminals) * TILE_SIZE_COUNT; i++) {
        Grid grid = grid_of(tile_sizes[i % TILE_SIZE_COUNT]);
        Canvas bare = draw_board(terminals[i / TILE_SIZE_COUNT], &game, grid, NULL);

        for (int place = 0; place < COUNT_OF(places); place++) {
            Canvas marked = draw_board(terminals[i / TILE_SIZE_COUNT], &game, grid,
                                       &(Control){.cursor = places[place]});

            assert_true(assert_covers_nothing(&bare, &marked, &grid) >= 2);
            canvas_free(&marked);
        }
        canvas_free(&bare);
    }
    game_free(&game);
}

/* A hash of what can be seen of a sign without colour. */
static uint64_t shape_of(Sign sign, bool is_ascii, CellSize size)
{
    Canvas canvas = {.is_ascii = is_ascii};
    Grid grid = grid_of(size);
    uint64_t hash = 0;

    canvas_resize(&canvas, 20, 10);
    cursor_draw_on_tile(&canvas, &grid, (Rect){2, 2, size.width - 1, max_int(1, size.height - 1)},
                        sign);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        hash =
            (hash * 31 + canvas.marks[i].glyph) * 31 + (canvas.marks[i].style.looks & LOOK_REVERSE);
    canvas_free(&canvas);
    return hash;
}

static void no_two_signs_have_the_same_shape(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * TILE_SIZE_COUNT; i++)
        for (Sign sign = SIGN_CURSOR; sign <= SIGN_LESSON; sign++)
            for (Sign other = SIGN_CURSOR; other < sign; other++)
                assert_true(shape_of(sign, i % 2, tile_sizes[i / 2]) !=
                            shape_of(other, i % 2, tile_sizes[i / 2]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_covers_no_tile_and_no_number),
        cmocka_unit_test(no_two_signs_have_the_same_shape),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
