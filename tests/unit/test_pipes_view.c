/* What a board of pipes shows, at every size of cell. */
#include "playing.h"

#include "modes/pipes/view/board.h"
#include "modes/pipes/view/cells.h"
#include "ui/play/stage.h"

static const Cell middle = {1, 1};

static int open_canvas(void **state)
{
    static Canvas canvas;
    static Keymap keys;

    keymap_reset(&keys);
    canvas = (Canvas){.has_color = true, .has_shades = true, .has_surfaces = true, .keys = &keys};
    canvas_resize(&canvas, 70, 40);
    *state = &canvas;
    return 0;
}

static int close_canvas(void **state)
{
    canvas_free(*state);
    return 0;
}

static Grid draw_pair(Canvas *canvas, CellSize size, Tile tile, Direction side, Tile neighbour)
{
    State state = {.board = {.columns = 4, .rows = 4}};
    Scene scene = {.state = &state,
                   .grid = {.inside = {3, 2, 4 * size.width, 4 * size.height}, .size = size}};

    board_set(&state.board, middle, tile);
    board_set(&state.board, cell_step(middle, side), neighbour);
    canvas_clear(canvas);
    pipes_draw_board(canvas, &scene, &(PipesLooks){0});
    return scene.grid;
}

/* Whether a line runs all the way from the middle cell's centre to its neighbour's. */
static bool is_unbroken(const Canvas *canvas, const Grid *grid, Direction side)
{
    Cell step = cell_step((Cell){0, 0}, side);

    for (int i = 1; i < (step.row ? grid->size.height : grid->size.width); i++) {
        Mark mark = canvas_mark_at(canvas, grid_center_x(grid, middle.column) + i * step.column,
                                   grid_center_y(grid, middle.row) + i * step.row);

        if (mark.glyph != (step.row ? u'║' : u'═'))
            return false;
    }
    return true;
}

static void two_pipes_look_joined_only_if_they_are(void **state)
{
    for (int size = 0; size < PIPES_SIZE_COUNT; size++) {
        for (int pair = 0; pair < PIPE_KINDS * PIPE_KINDS * DIRECTION_COUNT; pair++) {
            Tile pipe = (Tile)(1 + pair % PIPE_KINDS);
            Tile other = (Tile)(1 + pair / PIPE_KINDS % PIPE_KINDS);
            Direction side = (Direction)(pair / PIPE_KINDS / PIPE_KINDS);
            Grid grid = draw_pair(*state, pipes_sizes[size], pipe, side, other);

            if (grid.size.height > 1 || side == LEFT || side == RIGHT)
                assert_int_equal(is_unbroken(*state, &grid, side),
                                 pipe_opens(pipe, side) &&
                                     pipe_opens(other, direction_opposite(side)));
        }
    }
}

static void the_arrow_of_a_tap_points_with_the_flow(void **state)
{
    static const Glyph arrows[] = {[LEFT] = u'→', [RIGHT] = u'←', [UP] = u'↓', [DOWN] = u'↑'};

    for (Direction inlet = LEFT; inlet < DIRECTION_COUNT; inlet++) {
        Grid grid = draw_pair(*state, pipes_sizes[0], (Tile)(PIPES_TAP + inlet), inlet, TILE_EMPTY);

        assert_int_equal(
            canvas_mark_at(*state, grid_center_x(&grid, 1), grid_center_y(&grid, 1)).glyph,
            arrows[inlet]);
    }
}

static void every_board_has_pipes_with_bodies_beside_the_panel(void **state)
{
    Canvas *canvas = *state;

    for (int size = 4; size <= 8; size++) {
        const Game *game = playing_start("mode pipes\nseed 1\nsize %d", size);

        canvas_resize(canvas, 80, 24);

        Layout usual = stage_layout(canvas, game, false);
        assert_false(usual.is_narrow);
        assert_int_not_equal(pipes_place_in_cell(&usual.grid, middle).girth, GIRTH_BARE);
        canvas_resize(canvas, 120, 40);
        assert_true(stage_layout(canvas, game, false).grid.size.height > usual.grid.size.height);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pipes_look_joined_only_if_they_are),
        cmocka_unit_test(the_arrow_of_a_tap_points_with_the_flow),
        cmocka_unit_test(every_board_has_pipes_with_bodies_beside_the_panel),
    };

    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
