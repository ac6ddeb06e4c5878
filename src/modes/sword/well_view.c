#include "modes/sword/well_view.h"

#include "modes/sword/blocks.h"
#include "modes/sword/effects.h"
#include "modes/sword/forecast.h"
#include "modes/sword/unit_view.h"
#include "modes/sword/weapon.h"
#include "ui/view/banner.h"

/* The well is open at the top. */
void well_draw_frame(Canvas *canvas, const Scene *scene)
{
    Rect frame = rect_inset(scene->grid.inside, -1, -1);
    Rect clip = canvas_clip(canvas, (Rect){frame.x, frame.y + 1, frame.width, frame.height});

    canvas_box(canvas, frame, effects_show_wound(scene) ? BOLD(INK_BAD) : FAINT);
    canvas->clip = clip;
}

static void draw_floor(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;

    FOR_EACH_CELL (cell, &scene->state->board)
        if (cell.row >= SCABBARD_ROWS && !army_at(&SWORD(scene->state)->army, cell))
            canvas_put(canvas, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                       PLAIN, u'·');
}

static void draw_blocks(Canvas *canvas, const Scene *scene)
{
    const Board *well = &scene->state->board;
    const Grid *grid = &scene->grid;

    FOR_EACH_CELL (cell, well) {
        Tile block = board_at(well, cell);
        bool is_new = scene_plays(scene, SWORD_LOCKED) && cells_have(&scene->event->cells, cell);

        if (block != TILE_EMPTY && !effects_have_swept(scene, cell))
            block_draw(canvas, grid_cell(grid, cell), block, is_new ? BLOCK_LANDING : BLOCK_LOCKED);
    }
    for (int row = SCABBARD_ROWS; row < WELL_ROWS; row++)
        if (sword_row_is_full(well, row))
            canvas_text(canvas, grid->inside.x + grid->inside.width + 1, grid_center_y(grid, row),
                        BOLD(INK_ACCENT), "×2");
}

/* The tip's shading goes once the ghost is on it, which tells the player that it is. */
static void draw_piece(Canvas *canvas, const Scene *scene, const Piece *landing)
{
    const Piece *piece = &SWORD(scene->state)->piece;
    Rect first = grid_cell(&scene->grid, piece_cell(piece, 0));

    piece_draw_outline(canvas, &scene->grid, landing, INK_PLAIN);
    if (scene->tip) {
        Piece target = forecast_tip(scene);

        if (!forecast_matches(&target, landing)) {
            piece_draw_outline(canvas, &scene->grid, &target, INK_ACCENT);
            piece_draw_shading(canvas, &scene->grid, &target);
        }
    }
    piece_draw(canvas, &scene->grid, piece);
    canvas_focus(canvas, first.x, first.y);
}

static void draw_units(Canvas *canvas, const Scene *scene, const Board *well)
{
    const Army *army = &SWORD(scene->state)->army;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        if (unit->hit_points > 0)
            unit_draw(canvas, grid_cell(&scene->grid, unit_cell(unit)), unit,
                      unit_is_pinned(unit, well));
}

void well_draw(Canvas *canvas, const Scene *scene)
{
    bool has_piece = scene_has_piece(scene);
    Forecast forecast = {.well = scene->state->board};

    if (has_piece)
        forecast = forecast_launch(scene->state);
    draw_floor(canvas, scene);
    scabbard_draw(canvas, &scene->grid,
                  scene_plays(scene, SWORD_DRAWN)          ? SCABBARD_EMPTY
                  : sword_reaches_scabbard(&forecast.well) ? SCABBARD_GLOWING
                                                           : SCABBARD_AT_REST);
    draw_blocks(canvas, scene);
    if (has_piece)
        draw_piece(canvas, scene, &forecast.landing);
    if (scene_plays(scene, SWORD_DRAWN))
        effects_draw_cut(canvas, scene);
    else if (scene_plays(scene, SWORD_STRUCK))
        effects_draw_strike(canvas, scene);
    else
        draw_units(canvas, scene, forecast.draws ? &scene->state->board : &forecast.well);
    if (scene_plays(scene, EVENT_LEVEL))
        banner_draw_level(canvas, scene, "Wave", SWORD(scene->state)->wave);
}
