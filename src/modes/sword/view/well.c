#include "modes/sword/view/well.h"

#include "modes/sword/view/blocks.h"
#include "modes/sword/view/effects.h"
#include "modes/sword/view/forecast.h"
#include "modes/sword/view/weapon.h"
#include "modes/sword/view/words.h"
#include "ui/view/banner.h"

/* The frame is a floor alone, since the cursor's ring needs the columns where walls would be. */
void well_draw_frame(Canvas *canvas, const Scene *scene)
{
    Rect frame = rect_inset(scene->grid.inside, -1, -1);
    Rect clip = canvas_clip(canvas, (Rect){frame.x, frame.y + frame.height - 1, frame.width, 1});

    canvas_outline(canvas, frame, STYLE(effects_show_wound(scene) ? INK_BAD : INK_FRAME));
    canvas->clip = clip;
}

/* In a cell of even height, a full stop is the dot that is nearest the middle. */
static void draw_cells(Canvas *canvas, const Scene *scene, const Board *landed)
{
    const Grid *grid = &scene->grid;

    FOR_EACH_CELL (cell, landed) {
        Tile block = board_at(&scene->state->board, cell);

        if (block != TILE_EMPTY && !effects_have_swept(scene, cell))
            block_draw(canvas, block_face(grid, cell), block);
        else if (cell.row >= SCABBARD_ROWS)
            canvas_put(canvas, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                       PLAIN, grid->size.height % 2 ? u'·' : '.');
    }
    for (int row = SCABBARD_ROWS; row < WELL_ROWS; row++)
        if (sword_row_is_full(landed, row))
            canvas_text(canvas, grid->inside.x - 3, grid_center_y(grid, row), BOLD(INK_GOOD), "×2");
}

/* The gaps that mortar would fill, and the columns that the blade would pierce. */
static void draw_boon_marks(Canvas *canvas, const Scene *scene, const Forecast *forecast)
{
    const Grid *grid = &scene->grid;
    CellSet pierced = battle_pierced_cells(&forecast->well);

    FOR_EACH_CELL (cell, &forecast->well) {
        int x = grid_center_x(grid, cell.column);
        int y = grid_cell(grid, cell).y;

        if (board_at(&forecast->well, cell) != board_at(&scene->state->board, cell))
            canvas_fill(canvas, block_face(grid, cell), STYLE(block_ink(BLOCK_STEEL)), u'░');
        if (climb_held(scene->state, SWORD_PIERCE) && cells_have(&pierced, cell))
            canvas_put(canvas, x, y, STYLE(INK_ACCENT, .ground = canvas_ground_at(canvas, x, y)),
                       u'▼');
    }
}

/* The mark of a tip or a lesson goes once the cursor is on it, which tells the player that it is.
 */
static void draw_piece(Canvas *canvas, const Scene *scene, const Piece *landing)
{
    const Sword *sword = SWORD(scene->state);
    Rect first = grid_cell(&scene->grid, piece_cell(&sword->piece, 0));

    piece_draw(canvas, &scene->grid, &sword->piece);
    if (scene->tip) {
        Piece target = forecast_tip(scene);

        if (!forecast_matches(&target, landing))
            piece_draw_mark(canvas, &scene->grid, &target, scene->tip_sign);
    }
    piece_draw_landing(canvas, &scene->grid, landing);
    canvas_focus(canvas, first.x, first.y);
}

static void draw_foes(Canvas *canvas, const Scene *scene, const Forecast *forecast)
{
    const Sword *sword = SWORD(scene->state);

    for (int i = 0; i < sword->army.size; i++) {
        Unit unit = sword->army.units[i];
        Outlook outlook = forecast_outlook(scene, forecast, i);

        unit.count = SWORD(&forecast->after)->army.units[i].count;
        if (unit.hit_points > 0 && !effects_draw_foe(canvas, scene, &unit, outlook))
            foe_draw(canvas, block_face(&scene->grid, unit_cell(&unit)), &unit, outlook);
    }
}

void well_draw(Canvas *canvas, const Scene *scene)
{
    Forecast forecast = forecast_launch(scene);

    if (!effects_swing_sword(scene))
        weapon_draw(canvas, &scene->grid, forecast.draws);
    draw_cells(canvas, scene, &forecast.well);
    if (scene_has_piece(scene)) {
        draw_boon_marks(canvas, scene, &forecast);
        draw_piece(canvas, scene, &forecast.landing);
    }
    draw_foes(canvas, scene, &forecast);
    effects_draw(canvas, scene);
    if (scene_plays(scene, EVENT_LEVEL))
        banner_draw_level(canvas, scene, sword_wave_noun(scene->state), SWORD(scene->state)->wave);
}
