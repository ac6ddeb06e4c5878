#include "ui/view/tiles.h"

#include <string.h>

#include "ui/view/banner.h"

/* A tile leaves a column and half a row free, and a character is about twice as high as wide. */
const CellSize tile_sizes[TILE_SIZE_COUNT] = {
    {12, 6, 1, 0, 2, 1}, {10, 5, 1, 0, 2, 1}, {8, 4, 1, 0, 2, 1}, {6, 3, 1, 0, 2, 1},
    {4, 2, 1, 0, 2, 1},  {4, 2, 1, 0, 1, 0},  {4, 1, 1, 0, 1, 1},
};

enum { SPRITE_CELL_HEIGHT = 4, LARGE_CLEAR = 8 };

static const struct {
    Glyph glyph;
    Sprite sprite;
} gems[TILE_INKS] = {
    {u'◆', {"..#..", ".###.", "#####", ".###.", "..#.."}},
    {u'◎', {".###.", "#...#", "#...#", "#...#", ".###."}},
    {u'≡', {"#####", ".....", "#####", ".....", "#####"}},
    {u'▲', {"..#..", "..#..", ".###.", ".###.", "#####"}},
    {u'▼', {"#####", ".###.", ".###.", "..#..", "..#.."}},
    {u'■', {"#####", "#####", "#####", "#####", "#####"}},
    {u'×', {"#...#", ".#.#.", "..#..", ".#.#.", "#...#"}},
};

/* The neighbours with which a tile makes one shape. */
typedef struct {
    bool left, down;
    bool corner; /* all four tiles around its lower left corner are joined */
} Joins;

static bool is_special(const TileLooks *looks, Tile tile)
{
    return looks->specials && tile >= looks->first_special;
}

static TileArt plain_art(TileFace face, Tile tile)
{
    static const TileArt gap = {.glyph = u'·'};

    if (tile == TILE_EMPTY)
        return gap;

    Ink edge = (Ink)(INK_TILE_SHADE + tile - 1);
    return (TileArt){
        .glyph = face == FACE_GEM ? gems[tile - 1].glyph : (Glyph)('0' + tile),
        .sprite = face == FACE_GEM ? &gems[tile - 1].sprite : sprite_of_digit(tile),
        .ink = INK_DARK,
        .sprite_ink = face == FACE_GEM ? edge : INK_DARK,
        .ground = (Ink)(INK_TILE + tile - 1),
        .edge = edge,
        .glow = (Ink)(INK_TILE_GLOW + tile - 1),
    };
}

static TileArt art_of(const TileLooks *looks, Tile tile)
{
    return is_special(looks, tile) ? looks->specials[tile - looks->first_special]
                                   : plain_art(looks->face, tile);
}

static Style face_style(const Canvas *canvas, const TileArt *art, TileMood mood)
{
    if (mood == TILE_GOING)
        return STYLE(INK_PLAIN, .looks = LOOK_REVERSE);
    if (mood == TILE_SHADED && canvas->has_shades)
        return STYLE(INK_LIGHT, .ground = art->edge);
    if (mood == TILE_DIMMED)
        return STYLE(art->ground, .ground = INK_RAISED);
    if (mood == TILE_CHOSEN && canvas->has_shades)
        return STYLE(art->ink, .ground = art->glow);
    /* Without colours, shapes are easier to tell apart on the bare background. */
    return canvas->has_color ? STYLE(art->ink, .ground = art->ground) : PLAIN;
}

static Rect face_of(Rect cell)
{
    return (Rect){cell.x + 1, cell.y, cell.width - 1, max_int(1, cell.height - 1)};
}

static int middle_row(Rect area)
{
    return area.y + (area.height - 1) / 2;
}

/* Puts two glyphs at the ends of the middle row of `area`. */
static void draw_flanks(Canvas *canvas, Rect area, Style style, const Glyph pair[2])
{
    canvas_put(canvas, area.x, middle_row(area), style, pair[0]);
    canvas_put(canvas, area.x + area.width - 1, middle_row(area), style, pair[1]);
}

static void draw_emblem(Canvas *canvas, Rect cell, const TileArt *art, Style style)
{
    if (!art->sprite || cell.height < SPRITE_CELL_HEIGHT || canvas->is_ascii) {
        canvas_put(canvas, cell.x + cell.width / 2, middle_row(cell), style, art->glyph);
        return;
    }
    if (style.ink == art->ink && canvas->has_shades)
        style.ink = art->sprite_ink;
    sprite_draw(canvas, cell.x + 1 + (cell.width - 1 - (int)strlen((*art->sprite)[0])) / 2,
                2 * cell.y + cell.height - SPRITE_ROWS, style, *art->sprite);
}

/* In many fonts a ▀ stops short of the top and leaves a crack, which a tray's colour can avoid. */
static void draw_edge(Canvas *canvas, Rect edge, Ink ink)
{
    if (canvas->is_ascii)
        return;
    if (rect_has(canvas->tray, edge.x, edge.y)) {
        canvas_fill(canvas, edge, STYLE(INK_SURFACE, .ground = ink), u'▄');
        return;
    }
    canvas_fill(canvas, edge, STYLE(ink), u'▀');
    /* A blank gap takes the ink of the edge beside it, which saves switching colour twice. */
    for (int x = edge.x - 1; x <= edge.x + edge.width; x += edge.width + 1)
        if (canvas_mark_at(canvas, x, edge.y).glyph == ' ' &&
            canvas_ground_at(canvas, x, edge.y) == INK_PLAIN)
            canvas_restyle(canvas, x, edge.y, STYLE(ink));
}

/* The face, the gaps that it bridges, and the shaded edge under whatever is its lowest. */
static void draw_body(Canvas *canvas, Rect cell, Style style, Ink edge_ink, Joins joins)
{
    Rect face = face_of(cell);
    Rect foot = {face.x, face.y + face.height, face.width, 1};
    Rect gap = {cell.x, foot.y, 1, 1};

    canvas_fill(canvas, (Rect){face.x - joins.left, face.y, face.width + joins.left, face.height},
                style, ' ');
    if (cell.height == face.height || !canvas->has_color)
        return;
    if (joins.corner)
        canvas_fill(canvas, gap, style, ' ');
    else if (joins.left)
        draw_edge(canvas, gap, edge_ink);
    if (joins.down)
        canvas_fill(canvas, foot, style, ' ');
    else
        draw_edge(canvas, foot, edge_ink);
}

/* Without colours, lines tie a shape together. */
static void draw_links(Canvas *canvas, Rect cell, Joins joins)
{
    Rect top = face_of(cell);

    if (joins.left)
        canvas_put(canvas, cell.x, middle_row(cell), PLAIN, u'─');
    if (joins.down && cell.height > top.height)
        canvas_put(canvas, cell.x + cell.width / 2, top.y + top.height, PLAIN, u'│');
}

static void draw_joined(Canvas *canvas, Rect cell, TileArt art, TileMood mood, Joins joins)
{
    Style style = face_style(canvas, &art, mood);

    if (mood != TILE_DIMMED || canvas->has_surfaces)
        draw_body(canvas, cell, style,
                  mood == TILE_DIMMED  ? INK_RAISED
                  : mood == TILE_GOING ? art.glow
                                       : art.edge,
                  joins);
    else
        style.ground = INK_PLAIN;
    if (!canvas->has_color && mood != TILE_GOING)
        draw_links(canvas, cell, joins);
    draw_emblem(canvas, cell, &art, style);
    if (mood == TILE_CHOSEN && !canvas->has_shades)
        draw_flanks(canvas, face_of(cell), style, u"()");
}

void tile_draw(Canvas *canvas, Rect cell, TileFace face, Tile tile, TileMood mood)
{
    if (tile != TILE_EMPTY)
        draw_joined(canvas, cell, plain_art(face, tile), mood, (Joins){0});
}

void tile_draw_special(Canvas *canvas, int x, int y, const TileArt *art)
{
    CellSize size = tile_sizes[TILE_SMALL_SIZE];

    draw_joined(canvas, (Rect){x - 1, y, size.width, size.height}, *art, TILE_RESTING, (Joins){0});
}

void tiles_draw_row(Canvas *canvas, int x, int y, TileFace face, const char *tiles)
{
    CellSize size = tile_sizes[TILE_SMALL_SIZE];

    for (int i = 0; tiles[i]; i++)
        draw_joined(canvas, (Rect){x - 1 + i * size.width, y, size.width, size.height},
                    plain_art(face, (Tile)(tiles[i] - '0')), TILE_RESTING,
                    (Joins){.left = face == FACE_GEM && i > 0 && tiles[i - 1] == tiles[i]});
}

/* How far above its place a falling tile still is. All fall together, and land when they can. */
static int height_above_place(const Scene *scene, Cell cell)
{
    if (!scene_plays(scene, EVENT_FELL))
        return 0;

    int rows = board_fall_distance(&scene->state->board, &scene->event->cells, cell);
    return rows * scene->grid.size.height * (scene->frames - scene->frame) / (scene->frames + 1);
}

static bool is_going(const Scene *scene, Cell cell)
{
    return scene_plays(scene, EVENT_CLEARED) && cells_have(&scene->event->cells, cell);
}

/* A new board builds up from the bottom, and a cleared tile flashes for one frame. */
static bool is_in_sight(const Scene *scene, Cell cell)
{
    const Board *board = &scene->state->board;

    if (scene_plays(scene, EVENT_DEALT))
        return cell.row * (scene->frames + 1) >= board->rows * (scene->frames - scene->frame);
    return board_at(board, cell) != TILE_EMPTY && !(is_going(scene, cell) && scene->frame > 0);
}

static bool are_joined(const Scene *scene, const TileLooks *looks, Cell cell, Cell other)
{
    const Board *board = &scene->state->board;

    return cells_have(&looks->joined, cell) && cells_have(&looks->joined, other) &&
           board_at(board, cell) == board_at(board, other) &&
           !is_special(looks, board_at(board, cell)) &&
           height_above_place(scene, cell) == height_above_place(scene, other);
}

static Joins joins_at(const Scene *scene, const TileLooks *looks, Cell cell)
{
    Cell left = cell_step(cell, LEFT);
    Joins joins = {.left = are_joined(scene, looks, cell, left),
                   .down = are_joined(scene, looks, cell, cell_step(cell, DOWN))};

    joins.corner =
        joins.left && joins.down && are_joined(scene, looks, cell, cell_step(left, DOWN));
    return joins;
}

static TileMood mood_at(const Scene *scene, const TileLooks *looks, Cell cell)
{
    if (is_going(scene, cell))
        return TILE_GOING;
    if (cells_count(&scene->nudged) > 0)
        return cells_have(&scene->nudged, cell) ? TILE_CHOSEN : TILE_DIMMED;
    if (cells_count(&looks->marked) > 0 && !cells_have(&looks->marked, cell) &&
        !cells_have(&looks->advised, cell))
        return scene->tip_sign == SIGN_TIP ? TILE_DIMMED : TILE_SHADED;
    return cells_have(&looks->chosen, cell) ? TILE_CHOSEN : TILE_RESTING;
}

/* One sign goes round all of `cells`, which are in a line. */
static void draw_sign(Canvas *canvas, const Scene *scene, const CellSet *cells, Sign sign)
{
    Rect face = {0};

    FOR_EACH_CELL (cell, &scene->state->board) {
        Rect last = face_of(grid_cell(&scene->grid, cell));

        if (!cells_have(cells, cell))
            continue;
        if (face.width == 0)
            face = last;
        face.width = last.x + last.width - face.x;
        face.height = last.y + last.height - face.y;
    }
    if (face.width > 0)
        cursor_draw_on_tile(canvas, &scene->grid, face, sign);
}

void tiles_draw_board(Canvas *canvas, const Scene *scene, const TileLooks *looks)
{
    const Board *board = &scene->state->board;
    Rect clip = canvas_clip(canvas, scene->grid.inside);
    TileArt gap = art_of(looks, TILE_EMPTY);

    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) == TILE_EMPTY)
            draw_emblem(canvas, grid_cell(&scene->grid, cell), &gap, STYLE(INK_FRAME));
    FOR_EACH_CELL (cell, board) {
        Rect area = grid_cell(&scene->grid, cell);

        if (!is_in_sight(scene, cell))
            continue;
        area.y -= height_above_place(scene, cell);
        draw_joined(canvas, area, art_of(looks, board_at(board, cell)), mood_at(scene, looks, cell),
                    joins_at(scene, looks, cell));
    }
    canvas->clip = clip;
    draw_sign(canvas, scene, &looks->marked, scene->tip_sign);
    if (scene->control && !scene->event)
        cursor_draw_on_tile(canvas, &scene->grid,
                            face_of(grid_cell(&scene->grid, scene->control->cursor)),
                            scene->control->is_picked ? SIGN_PICKED : SIGN_CURSOR);
}

Cell tiles_first_cursor(const State *state)
{
    FOR_EACH_CELL (cell, &state->board)
        if (board_at(&state->board, cell) != TILE_EMPTY)
            return cell;
    return (Cell){0, 0};
}

const char *direction_arrow(Direction direction)
{
    static const char *const arrows[DIRECTION_COUNT] = {"←", "→", "↑", "↓"};

    return arrows[direction];
}

void tiles_draw_tag(Canvas *canvas, const Grid *grid, int x, int y, Ink ink, const char *text)
{
    Rect over = grid->inside;
    int width = glyph_count(text);

    canvas_text(canvas, clamp_int(x - width / 2, over.x, over.x + over.width - width),
                clamp_int(y, over.y, over.y + over.height - 1),
                STYLE(ink, .ground = INK_PLATE, .looks = LOOK_BOLD), text);
}

Timing tiles_timing(const Event *event)
{
    switch (event->kind) {
    case EVENT_CLEARED:
        return (Timing){.frames = 1, .frame_time = 100};
    case EVENT_FELL:
        /* Each frame of a large fall repaints most of the board, which a slow link would feel. */
        return cells_count(&event->cells) > LARGE_CLEAR ? (Timing){.frames = 1, .frame_time = 100}
                                                        : (Timing){.frames = 2, .frame_time = 55};
    case EVENT_DEALT:
        return (Timing){.frames = 4, .frame_time = 45, .stops_clock = true};
    case EVENT_LEVEL:
        return banner_timing();
    default:
        return (Timing){0};
    }
}
