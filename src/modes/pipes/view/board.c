#include "modes/pipes/view/board.h"

#include "core/climb.h"
#include "modes/pipes/view/cells.h"
#include "modes/pipes/view/water.h"

static bool has_cursor(const Scene *scene)
{
    return scene->control && scene->state->status == STATUS_PLAYING &&
           !climb_is_choosing(scene->state) && !scene_plays(scene, PIPES_FLOWED);
}

/* A ring would cover the next cell's outline where no row lies between, so it goes on its own. */
static void draw_sign(Canvas *canvas, const Grid *grid, Cell cell, Sign sign)
{
    Rect face = pipes_face_of(grid, cell);
    bool is_tight = !canvas->has_surfaces && face.height > 1 && grid->size.height % 2 == 1;

    cursor_draw(canvas, grid, rect_inset(face, is_tight, is_tight), sign);
}

/* A tip's cell is that of its last move, which comes after any rotations of the pipe. */
static void draw_signs(Canvas *canvas, const Scene *scene, Sign cursor)
{
    const Grid *grid = &scene->grid;

    if (scene->tip) {
        Move last = scene->tip->plan.moves[scene->tip->plan.count - 1];

        if (verb_takes_cell(rules_verb(scene->setup->rules, last.verb)))
            draw_sign(canvas, grid, move_cell(last), scene->tip_sign);
    }
    if (has_cursor(scene))
        draw_sign(canvas, grid, scene->control->cursor, cursor);
}

/* It stops short of its neighbours, as it is not joined to them yet. */
static void draw_in_hand(Canvas *canvas, const Scene *scene, Tile pipe)
{
    PipePlace place = pipes_place_in_cell(&scene->grid, scene->control->cursor);
    int across = place.arms[LEFT] - (place.arms[LEFT] > 2);
    int down = (place.arms[UP] + (place.arms[UP] == 1)) / 2 * 2; /* whole rows, for the line */

    place = pipe_place(place.x, place.y, across, down, place.girth);
    pipe_draw(canvas, &place, pipe, PIPE_HELD);
}

void pipes_draw_board(Canvas *canvas, const Scene *scene, const PipesLooks *looks)
{
    const Grid *grid = &scene->grid;
    /* Pipes pass over a ring, but would wipe out the brackets that stand for one. */
    bool has_rings = grid->size.height > 1 && !canvas->is_ascii;
    bool shows_hand = has_cursor(scene) && looks->in_hand != TILE_EMPTY &&
                      !cells_have(&looks->barred, scene->control->cursor) &&
                      board_at(&scene->state->board, scene->control->cursor) == TILE_EMPTY;

    pipes_draw_cells(canvas, scene, &looks->barred);
    if (shows_hand) /* the bare page is the cheapest ground to move */
        canvas_fill(canvas, pipes_face_of(grid, scene->control->cursor), PLAIN, ' ');
    if (has_rings)
        draw_signs(canvas, scene, looks->cursor);
    if (looks->draw_on_cells)
        looks->draw_on_cells(canvas, scene);
    pipe_draw_source(canvas, grid->inside.x - 2, grid_center_y(grid, 0), 2);
    pipes_draw_laid(canvas, scene, looks);
    if (shows_hand)
        draw_in_hand(canvas, scene, looks->in_hand);
    if (!has_rings)
        draw_signs(canvas, scene, looks->cursor);
}
