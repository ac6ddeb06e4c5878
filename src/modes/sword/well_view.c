#include "modes/sword/well_view.h"

#include "core/text.h"
#include "ui/view/banner.h"

enum { URGENT_COUNT = 2 };

static Ink block_ink(Tile block)
{
    return block == BLOCK_BRIGHT ? INK_GOLD : INK_STEEL;
}

static Ink block_shade(Tile block)
{
    return block == BLOCK_BRIGHT ? INK_GOLD_SHADE : INK_STEEL_SHADE;
}

static void fill_block(Canvas *canvas, Rect area, Tile block, Ink ground)
{
    bool needs_pattern = block == BLOCK_BRIGHT && !canvas->has_color;

    canvas_fill(canvas, area, STYLE(INK_PLAIN, .ground = ground), needs_pattern ? '*' : ' ');
}

void well_draw_block(Canvas *canvas, Rect area, Tile block)
{
    fill_block(canvas, area, block, block_ink(block));
}

Piece well_tipped_landing(const Scene *scene)
{
    const Plan *plan = &scene->tip->plan;
    State steered = scene->tip->from;

    for (int i = 0; i < plan->count && plan->moves[i].verb != SWORD_LAUNCH; i++)
        sword_rules.move(&steered, scene->setup, plan->moves[i], NULL);
    return piece_dropped(&SWORD(&steered)->piece, &steered.board);
}

bool well_same_blocks(const Piece *a, const Piece *b)
{
    Board first = board_empty(WELL_COLUMNS, WELL_ROWS);
    Board second = first;

    piece_stamp(a, &first);
    piece_stamp(b, &second);
    return memcmp(&first, &second, sizeof first) == 0;
}

/* The well is open at the top. */
void well_draw_frame(Canvas *canvas, const Scene *scene)
{
    Rect frame = rect_inset(scene->grid.inside, -1, -1);
    Rect clip = canvas_clip(canvas, (Rect){frame.x, frame.y + 1, frame.width, frame.height});

    canvas_box(canvas, frame, FAINT);
    canvas->clip = clip;
}

static void draw_field(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;
    Rect inside = grid->inside;
    int depth = SCABBARD_ROWS * grid->size.height;

    canvas_fill(canvas, (Rect){inside.x - 1, inside.y, 1, depth}, STYLE(INK_ACCENT), u'║');
    canvas_fill(canvas, (Rect){inside.x + inside.width, inside.y, 1, depth}, STYLE(INK_ACCENT),
                u'║');
    canvas_fill(canvas, (Rect){inside.x, inside.y + depth - 1, inside.width, 1}, STYLE(INK_ACCENT),
                '_');
    FOR_EACH_CELL (cell, &scene->state->board)
        if (cell.row >= SCABBARD_ROWS && !army_at(&SWORD(scene->state)->army, cell))
            canvas_put(canvas, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                       PLAIN, u'·');
}

/* Locked blocks are a shade darker than the piece in play, until their row is full. */
static void draw_blocks(Canvas *canvas, const Scene *scene)
{
    const Board *well = &scene->state->board;

    FOR_EACH_CELL (cell, well) {
        Tile block = board_at(well, cell);
        bool is_new = scene_plays(scene, SWORD_LOCKED) && cells_have(&scene->event->cells, cell);

        if (block != TILE_EMPTY)
            fill_block(canvas, grid_cell(&scene->grid, cell), block,
                       is_new ? block_ink(block) : block_shade(block));
    }
    for (int row = 0; row < WELL_ROWS; row++)
        if (sword_row_is_full(well, row))
            canvas_text(canvas, scene->grid.inside.x + scene->grid.inside.width,
                        grid_center_y(&scene->grid, row), BOLD(INK_ACCENT), "×2");
}

static void draw_ghost(Canvas *canvas, const Grid *grid, const Piece *piece)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        Tile block = piece->cells[i].block;

        canvas_fill(canvas, grid_cell(grid, piece_cell(piece, i)),
                    block == BLOCK_BRIGHT ? STYLE(INK_GOLD_SHADE) : PLAIN,
                    block == BLOCK_BRIGHT ? u'▒' : ':');
    }
}

/* The brackets go once the piece is over them, to leave the units readable. */
static void draw_tip(Canvas *canvas, const Scene *scene, const Piece *landing)
{
    Piece target = well_tipped_landing(scene);

    if (well_same_blocks(&target, landing))
        return;

    for (int i = 0; i < PIECE_CELLS; i++) {
        Rect area = grid_cell(&scene->grid, piece_cell(&target, i));
        Style style = BOLD(target.cells[i].block == BLOCK_BRIGHT ? INK_ACCENT : INK_WATER);

        canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, style, '[');
        canvas_fill(canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height}, style, ']');
    }
}

static void draw_piece(Canvas *canvas, const Scene *scene)
{
    const Piece *piece = &SWORD(scene->state)->piece;
    Piece landing = piece_dropped(piece, &scene->state->board);

    draw_ghost(canvas, &scene->grid, &landing);
    if (scene->tip)
        draw_tip(canvas, scene, &landing);

    for (int i = 0; i < PIECE_CELLS; i++)
        well_draw_block(canvas, grid_cell(&scene->grid, piece_cell(piece, i)),
                        piece->cells[i].block);
}

/* Writing over a block keeps the block's colour behind it. */
static Style style_over(const Canvas *canvas, Rect area, Ink ink)
{
    Ink ground = canvas_ground_at(canvas, area.x, area.y);

    return ground == INK_PLAIN ? BOLD(ink) : STYLE(INK_DARK, .ground = ground);
}

static void draw_unit(Canvas *canvas, const Scene *scene, const Unit *unit)
{
    static const char *const faces[] = {
        [UNIT_IMP] = "}o.o{", [UNIT_ARCHER] = "(o_o)>", [UNIT_OGRE] = "(O,,O)",
        [UNIT_FOX] = "=^.^=", [UNIT_KING] = "\\WWW/",   [UNIT_MONK] = "(-_-)"};
    const UnitType *type = unit_type(unit->kind);
    Rect area = grid_cell(&scene->grid, unit_cell(unit));
    bool is_friend = unit->kind == UNIT_MONK;
    const char *left = type->paces && !unit->faces_right ? "◂" : "";
    const char *right = type->paces && unit->faces_right ? "▸" : "";
    const char *heart = canvas->is_ascii ? "h" : "♥";
    Style name = style_over(canvas, area, is_friend ? INK_GOOD : INK_BAD);
    Style figures = style_over(canvas, area, INK_PLAIN);
    Style count = !is_friend && unit->count <= URGENT_COUNT ? name : figures;
    int y = area.y + (area.height - 1) / 2;
    int x = area.x;

    if (area.height > 2)
        canvas_center(canvas, area, y - 1, name, "%s", faces[unit->kind]);
    if (area.height == 1) {
        x = canvas_print(canvas, x + !type->paces, y, name, "%c%s%s", UNIT_SYMBOLS[unit->kind],
                         left, right);
        x = canvas_print(canvas, x, y, figures, "%d", unit->hit_points);
    } else {
        canvas_center(canvas, area, y++, name, "%s%s%s", left, type->name, right);
        x += (area.width - (is_friend ? 2 : 5)) / 2;
        x = canvas_print(canvas, x, y, figures, "%s%d%s", heart, unit->hit_points,
                         is_friend ? "" : " ");
    }
    if (!is_friend)
        canvas_print(canvas, x, y, count, "†%d", unit->count);
}

static void flash_cells(Canvas *canvas, const Scene *scene, Ink ground)
{
    FOR_EACH_CELL (cell, &scene->state->board)
        if (cells_have(&scene->event->cells, cell))
            canvas_fill(canvas, grid_cell(&scene->grid, cell), STYLE(INK_DARK, .ground = ground),
                        ' ');
}

/* The blade sweeps down the well at a slant and wipes the blocks above it. */
static void draw_slash(Canvas *canvas, const Scene *scene)
{
    Rect inside = scene->grid.inside;
    int slant = inside.height / 3;
    int reach = (inside.height + slant) * (scene->frame + 1) / (scene->frames - 2);
    Rect clip = canvas_clip(canvas, inside);

    for (int x = 0; x < inside.width; x++) {
        int edge = reach - slant * x / inside.width;

        canvas_fill(canvas, (Rect){inside.x + x, inside.y, 1, edge}, PLAIN, ' ');
        canvas_put(canvas, inside.x + x, inside.y + edge, STYLE(INK_PLAIN, .looks = LOOK_REVERSE),
                   ' ');
    }
    if (scene->frame >= scene->frames - 3)
        flash_cells(canvas, scene, INK_BAD);
    canvas->clip = clip;
}

static void draw_wave_banner(Canvas *canvas, const Scene *scene)
{
    Label headline;
    Label detail;

    text_format(headline.text, sizeof headline.text, "Wave %d cleared", SWORD(scene->state)->wave);
    text_format(detail.text, sizeof detail.text, "bonus +%d", scene->event->gain);
    banner_draw(canvas, &scene->grid, headline.text, detail.text);
}

void well_draw(Canvas *canvas, const Scene *scene)
{
    const Army *army = &SWORD(scene->state)->army;

    draw_field(canvas, scene);
    draw_blocks(canvas, scene);
    if (!scene->event && scene->state->status == STATUS_PLAYING)
        draw_piece(canvas, scene);
    if (scene_plays(scene, SWORD_DRAWN))
        draw_slash(canvas, scene);
    if (scene_plays(scene, SWORD_STRUCK))
        flash_cells(canvas, scene, INK_BAD);
    for (int i = 0; i < army->size; i++)
        if (army->units[i].hit_points > 0)
            draw_unit(canvas, scene, &army->units[i]);
    if (scene_plays(scene, EVENT_LEVEL))
        draw_wave_banner(canvas, scene);
}
