/* Foes are painted in the well, and pieces in a line over the sword: row 0, a column for each. */
#include "ui/editor/editor.h"
#include "modes/sword/puzzle/rules.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/foes.h"
#include "modes/sword/view/weapon.h"

_Static_assert((int)DRAFT_SUPPLY_MAX == SWORD_PUZZLE_PIECES_MAX, "a draft holds any supply");

static void draw_unit(Canvas *canvas, int x, int y, Tile kind)
{
    unit_sprite_draw(canvas, x, y, (Pose){.kind = kind});
}

static void draw_piece(Canvas *canvas, int x, int y, Tile kind)
{
    Piece piece = piece_new(kind);
    bool is_square = piece.width == piece.height;

    piece_draw_small(canvas, (Rect){x + is_square, y, 0, BRUSH_HEIGHT}, piece, 2);
}

static const EditorPalette *palette_at(Cell cell)
{
    static const EditorPalette units = {"foes, and the monk", UNIT_MONK, 7, UNIT_SYMBOLS,
                                        draw_unit};
    static const EditorPalette pieces = {"pieces", PIECE_KINDS_WITH_MIRRORS, 7, NULL, draw_piece};

    return cell.row == 0 ? &pieces : &units;
}

static void begin(Draft *draft, const Setup *puzzle)
{
    if (!puzzle)
        memcpy(draft->supply, (Tile[]){2, 5, 3, 1}, 4);
}

static bool finish(const Draft *draft, Setup *puzzle, Flaw *flaw)
{
    for (const Tile *kind = draft->supply; *kind; kind++)
        puzzle->options[SWORD_OPTION_MIRRORS] |= *kind > PIECE_KINDS;
    return *draft->supply || flaw_set(flaw, "supply", "add some pieces, above the sword");
}

static Label advise(const Setup *puzzle)
{
    State opening = setup_opening(puzzle);
    const Army *army = &SWORD(&opening)->army;

    if (army->size > army_foes(army))
        return (Label){"Add pieces, or move the monk."};
    return (Label){"Add pieces, or life."};
}

static Tile paint(Draft *draft, Cell cell, Tile tile)
{
    int index = min_int(cell.column, draft_supply_count(draft));
    Tile *place =
        cell.row == 0 ? &draft->supply[index] : &draft->board.tiles[cell.row][cell.column];
    Tile before = *place;

    if (cell.row == 0 && tile == TILE_EMPTY)
        memmove(place, place + 1, (size_t)(DRAFT_SUPPLY_MAX - index));
    else
        *place = tile;
    return before;
}

/* After the last piece comes a place for one more. */
static int last_place(const Draft *draft)
{
    return min_int(draft_supply_count(draft), DRAFT_SUPPLY_MAX - 1);
}

/* The pieces are shown a well's width at a time. */
static int first_shown(Cell cursor)
{
    return cursor.row == 0 ? cursor.column / WELL_COLUMNS * WELL_COLUMNS : 0;
}

/* A click on a piece, or on an arrow to more of them, only chooses it. Its item is its place. */
static bool handle(Control *control, Draft *draft, const Gesture *gesture)
{
    Cell *cursor = &control->cursor;

    if (gesture->kind == GESTURE_PRESS && gesture->item != NO_ITEM) {
        Cell place = {gesture->item, 0};

        if (cell_equal(*cursor, place))
            paint(draft, place, (Tile)max_int(control->in_hand, 1));
        *cursor = place;
        control->is_dragging = false;
        return true;
    }
    if (gesture->kind != GESTURE_ACTION)
        return gesture->is_on_board && gesture->cell.row < SCABBARD_ROWS;
    if (!action_is_arrow(gesture->action))
        return false;

    Cell next = cell_step(*cursor, (Direction)gesture->action);
    if (next.row < SCABBARD_ROWS)
        next.row = gesture->action == ACTION_DOWN ? SCABBARD_ROWS : 0;
    next.column -= next.row > 0 ? first_shown(*cursor) : 0;
    *cursor =
        (Cell){clamp_int(next.column, 0, next.row == 0 ? last_place(draft) : WELL_COLUMNS - 1),
               min_int(next.row, WELL_ROWS - 1)};
    return true;
}

static void draw_pieces(Canvas *canvas, const Grid *grid, const Draft *draft, Cell cursor)
{
    int first = first_shown(cursor), end = first + WELL_COLUMNS;
    int y = grid->inside.y + (grid->size.height > 1);
    Rect left = {grid->inside.x - 2, y, 2, BRUSH_HEIGHT}, right = left;

    for (int i = first; i < end && i <= last_place(draft); i++) {
        Rect face = block_face(grid, (Cell){i - first, 0});

        face = (Rect){face.x + (face.width - 6) / 2, y, 6, BRUSH_HEIGHT};
        if (draft->supply[i])
            draw_piece(canvas, face.x, y, draft->supply[i]);
        else
            canvas_center(canvas, face, y, FAINT, "+ add");
        canvas_add_button(canvas, face, ACTION_NONE, i);
        if (cell_equal(cursor, (Cell){i, 0})) {
            cursor_draw(canvas, grid, face, SIGN_CURSOR);
            canvas_focus(canvas, face.x, y);
        }
    }
    right.x = grid->inside.x + grid->inside.width + 1;
    if (first > 0) {
        canvas_put(canvas, left.x, y, STYLE(INK_ACCENT), u'←');
        canvas_add_button(canvas, left, ACTION_NONE, first - 1);
    }
    if (end <= last_place(draft)) {
        canvas_put(canvas, right.x, y, STYLE(INK_ACCENT), u'→');
        canvas_add_button(canvas, right, ACTION_NONE, end);
    }
}

static void draw_board(Canvas *canvas, const Scene *scene, const Draft *draft)
{
    const Grid *grid = &scene->grid;
    Cell cursor = scene->control->cursor;
    CellSet chosen = {0};

    weapon_draw(canvas, grid, false);
    cells_add(&chosen, cursor);
    if (cursor.row > 0)
        cursor_draw_part(canvas, grid, &chosen, cursor, SIGN_CURSOR);
    else /* an undo may have taken its piece away */
        cursor.column = min_int(cursor.column, last_place(draft));
    draw_pieces(canvas, grid, draft, cursor);
    FOR_EACH_CELL (cell, &draft->board) {
        Tile kind = board_at(&draft->board, cell);
        Unit unit = {.kind = kind,
                     .hit_points = unit_type(kind)->hit_points,
                     .count = unit_type(kind)->count,
                     .faces_right = true};

        if (kind != TILE_EMPTY)
            foe_draw(canvas, block_face(grid, cell), &unit, (Outlook){0});
        else if (cell.row >= SCABBARD_ROWS && !cell_equal(cell, cursor))
            canvas_put(canvas, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                       PLAIN, grid->size.height % 2 ? u'·' : '.');
    }
}

const Editor sword_editor = {
    .guide = "Click, or type 1 to 6, to place foes. Go up past the sword to set pieces.",
    .tile_kinds = UNIT_MONK,
    .supply_kinds = PIECE_KINDS_WITH_MIRRORS,
    .begin = begin,
    .finish = finish,
    .advise = advise,
    .handle = handle,
    .paint = paint,
    .palette_at = palette_at,
    .draw_board = draw_board,
};
