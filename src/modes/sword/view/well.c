#include "modes/sword/view/well.h"

#include "modes/sword/view/blocks.h"
#include "modes/sword/view/effects.h"
#include "modes/sword/view/forecast.h"
#include "modes/sword/view/units.h"
#include "modes/sword/view/weapon.h"
#include "modes/sword/view/words.h"
#include "ui/view/banner.h"

/* The well is open at the top. */
void well_draw_frame(Canvas *canvas, const Scene *scene)
{
    Rect frame = rect_inset(scene->grid.inside, -1, -1);
    Rect clip = canvas_clip(canvas, (Rect){frame.x, frame.y + 1, frame.width, frame.height});

    canvas_box(canvas, frame, effects_show_wound(scene) ? BOLD(INK_BAD) : STYLE(INK_FRAME));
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
        bool is_new = (scene_plays(scene, SWORD_LOCKED) || scene_plays(scene, SWORD_FILLED)) &&
                      cells_have(&scene->event->cells, cell);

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

/* Where mortar would fill a gap, and which columns the blade would pierce. */
static void draw_boon_marks(Canvas *canvas, const Scene *scene, const Forecast *forecast)
{
    const Grid *grid = &scene->grid;
    CellSet pierced = battle_pierced_cells(&forecast->well);

    FOR_EACH_CELL (cell, &forecast->well) {
        Rect area = grid_cell(grid, cell);
        int x = grid_center_x(grid, cell.column);
        int y = grid_center_y(grid, cell.row);

        if (board_at(&forecast->well, cell) != board_at(&scene->state->board, cell) &&
            !piece_block_at(&forecast->landing, cell))
            canvas_fill(canvas, (Rect){area.x, area.y, area.width - 1, area.height},
                        STYLE(INK_STEEL_SHADE), u'░');
        if (climb_held(scene->state, SWORD_PIERCE) && cells_have(&pierced, cell) &&
            !army_at(&SWORD(scene->state)->army, cell))
            canvas_put(canvas, x, y,
                       STYLE(canvas_ground_at(canvas, x, y) == INK_PLAIN ? INK_BAD : INK_DARK,
                             .ground = canvas_ground_at(canvas, x, y)),
                       u'▼');
    }
}

/*
 * Pins and counts are as the launch would leave them, so a foe that a draw would free is not calm.
 * A climb's blows are too many to work out by eye, so there the hits to come are marked too.
 */
static void draw_units(Canvas *canvas, const Scene *scene, const Forecast *forecast)
{
    const Army *army = &SWORD(scene->state)->army;

    for (int i = 0; i < army->size; i++) {
        const Unit *after = &SWORD(&forecast->after)->army.units[i];
        bool is_slain = after->hit_points == 0;
        Unit unit = army->units[i];

        unit.count = after->count;
        if (unit.hit_points > 0)
            unit_draw_at_risk(
                canvas, grid_cell(&scene->grid, unit_cell(&unit)), &unit,
                unit_is_pinned(&unit, is_slain ? &scene->state->board : &forecast->after.board),
                setup_is_climb(scene->setup) ? unit.hit_points - after->hit_points : 0);
    }
}

void well_draw(Canvas *canvas, const Scene *scene)
{
    bool has_piece = scene_has_piece(scene);
    Forecast forecast = {.well = scene->state->board, .after = *scene->state};

    if (has_piece)
        forecast = forecast_launch(scene->state);
    draw_floor(canvas, scene);
    scabbard_draw(canvas, &scene->grid,
                  effects_swing_sword(scene)               ? SCABBARD_EMPTY
                  : sword_reaches_scabbard(&forecast.well) ? SCABBARD_GLOWING
                                                           : SCABBARD_AT_REST);
    draw_blocks(canvas, scene);
    if (has_piece) {
        draw_piece(canvas, scene, &forecast.landing);
        draw_boon_marks(canvas, scene, &forecast);
    }
    if (effects_show_blow(scene))
        effects_draw_cut(canvas, scene);
    else if (scene_plays(scene, SWORD_STRUCK))
        effects_draw_strike(canvas, scene);
    else
        draw_units(canvas, scene, &forecast);
    effects_draw_tags(canvas, scene);
    if (scene_plays(scene, EVENT_LEVEL))
        banner_draw_level(canvas, scene, sword_wave_noun(scene->state), SWORD(scene->state)->wave);
}
