#include "ui/view/tiles.h"

#include <string.h>

#include "ui/draw/sprite.h"
#include "ui/view/banner.h"

/* A tile leaves a column and half a row free, and a character is about twice as high as wide. */
const CellSize tile_sizes[TILE_SIZE_COUNT] = {
    {12, 6, 1, 0}, {10, 5, 1, 0}, {8, 4, 1, 0}, {6, 3, 1, 0}, {4, 2, 1, 0}, {4, 1, 1, 0},
};

enum { SPRITE_CELL_HEIGHT = 4, LARGE_CLEAR = 8 };

static const struct {
    Glyph glyph;
    Sprite sprite;
} gems[TILE_INKS] = {
    {u'♥', {"##.##", "#####", "#####", ".###.", "..#.."}},
    {u'○', {".###.", "#...#", "#...#", "#...#", ".###."}},
    {u'★', {"..#..", "#####", ".###.", ".#.#.", "#...#"}},
    {u'▲', {"..#..", "..#..", ".###.", ".###.", "#####"}},
    {u'◆', {"..#..", ".###.", "#####", ".###.", "..#.."}},
    {u'■', {"#####", "#####", "#####", "#####", "#####"}},
    {u'×', {"#...#", ".#.#.", "..#..", ".#.#.", "#...#"}},
};

static Ink face_ink(Tile tile)
{
    return (Ink)(INK_TILE + tile - 1);
}

static Ink shade_ink(Tile tile)
{
    return (Ink)(INK_TILE_SHADE + tile - 1);
}

static Style face_style(const Canvas *canvas, Tile tile, TileMood mood)
{
    if (mood == TILE_LIT)
        return STYLE(INK_PLAIN, .looks = LOOK_REVERSE | LOOK_BOLD);
    /* Without colours, shapes are easier to tell apart on the bare background. */
    if (!canvas->has_color && mood == TILE_RESTING)
        return PLAIN;
    return STYLE(INK_DARK, .ground = face_ink(tile));
}

static Style edge_style(Tile tile, TileMood mood)
{
    return mood == TILE_LIT ? FAINT : STYLE(shade_ink(tile));
}

static Rect face_of(Rect cell)
{
    return (Rect){cell.x + 1, cell.y, cell.width - 1, max_int(1, cell.height - 1)};
}

static void draw_emblem(Canvas *canvas, Rect cell, TileFace face, Tile tile, Style style)
{
    if (cell.height < SPRITE_CELL_HEIGHT || canvas->is_ascii) {
        canvas_put(canvas, cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2, style,
                   face == FACE_GEM ? gems[tile - 1].glyph : (Glyph)('0' + tile));
        return;
    }

    const Sprite *sprite = face == FACE_GEM ? &gems[tile - 1].sprite : sprite_of_digit(tile);
    if (face == FACE_GEM && style.ink == INK_DARK && canvas->has_shades)
        style.ink = shade_ink(tile);
    sprite_draw(canvas, cell.x + 1 + (cell.width - 1 - (int)strlen((*sprite)[0])) / 2,
                2 * cell.y + cell.height - SPRITE_ROWS, style, *sprite);
}

void tile_draw(Canvas *canvas, Rect cell, TileFace face, Tile tile, TileMood mood)
{
    Style style = face_style(canvas, tile, mood);
    Rect top = face_of(cell);

    canvas_fill(canvas, top, style, ' ');
    draw_emblem(canvas, cell, face, tile, style);
    if (cell.height > 1 && canvas->has_color && !canvas->is_ascii) {
        Rect edge = {top.x, top.y + top.height, top.width, 1};

        canvas_fill(canvas, edge, edge_style(tile, mood), u'▀');
        /* The gap keeps the edge's ink, which saves switching colour twice for each tile. */
        canvas_put(canvas, cell.x, edge.y, edge_style(tile, mood), ' ');
    }
}

void tiles_draw_row(Canvas *canvas, int x, int y, TileFace face, const char *tiles)
{
    CellSize size = tile_sizes[TILE_SMALL_SIZE];

    for (x--; *tiles; tiles++, x += size.width)
        tile_draw(canvas, (Rect){x, y, size.width, size.height}, face, (Tile)(*tiles - '0'),
                  TILE_RESTING);
}

/* Fills the gaps between a group's tiles. */
static void draw_joins(Canvas *canvas, const Scene *scene, const CellSet *group, Cell cell,
                       TileMood mood)
{
    Tile tile = board_at(&scene->state->board, cell);
    Style style = face_style(canvas, tile, mood);
    Rect area = grid_cell(&scene->grid, cell);
    Rect top = face_of(area);
    bool joins_left = cells_have(group, cell_step(cell, LEFT));
    bool joins_down = cells_have(group, cell_step(cell, DOWN));
    bool fills_corner = joins_down && cells_have(group, (Cell){cell.column - 1, cell.row + 1});
    int edge_y = top.y + top.height;

    if (joins_left)
        canvas_fill(canvas, (Rect){area.x, top.y, 1, top.height}, style, ' ');
    if (area.height == 1)
        return;
    if (joins_down)
        canvas_fill(canvas, (Rect){top.x, edge_y, top.width, 1}, style, ' ');
    if (joins_left && fills_corner)
        canvas_put(canvas, area.x, edge_y, style, ' ');
    else if (joins_left && canvas->has_color)
        canvas_put(canvas, area.x, edge_y, edge_style(tile, mood), u'▀');
}

/* How far above its place a falling tile still is. All fall together, and land when they can. */
static int height_above_place(const Scene *scene, Cell cell)
{
    int rows = board_fall_distance(&scene->state->board, &scene->event->cells, cell);

    return rows * scene->grid.size.height * (scene->frames - scene->frame) / (scene->frames + 1);
}

void tiles_draw_board(Canvas *canvas, const Scene *scene, TileFace face, const CellSet *group)
{
    const Board *board = &scene->state->board;
    Rect clip = canvas_clip(canvas, scene->grid.inside);

    FOR_EACH_CELL (cell, board) {
        Rect area = grid_cell(&scene->grid, cell);
        bool is_joined = group && cells_have(group, cell);
        bool is_going = scene_plays(scene, EVENT_CLEARED) && cells_have(&scene->event->cells, cell);
        TileMood mood = is_going ? TILE_LIT : is_joined ? TILE_JOINED : TILE_RESTING;

        if (scene_plays(scene, EVENT_FELL))
            area.y -= height_above_place(scene, cell);
        if (scene_plays(scene, EVENT_DEALT) &&
            cell.row * (scene->frames + 1) < board->rows * (scene->frames - scene->frame))
            continue;
        if (is_going && scene->frame > 0)
            continue;
        tile_draw(canvas, area, face, board_at(board, cell), mood);
        if (is_joined)
            draw_joins(canvas, scene, group, cell, mood);
    }
    canvas->clip = clip;
}

void tiles_draw_cursor(Canvas *canvas, const Grid *grid, Cell cell)
{
    Rect top = face_of(grid_cell(grid, cell));

    canvas_fill(canvas, (Rect){top.x - 1, top.y, 1, top.height}, PLAIN, u'▐');
    canvas_fill(canvas, (Rect){top.x + top.width, top.y, 1, top.height}, PLAIN, u'▌');
}

void tiles_draw_tag(Canvas *canvas, const Grid *grid, int x, int y, Ink ground, const char *text)
{
    Rect over = grid->inside;
    int width = glyph_count(text);

    canvas_text(canvas, clamp_int(x - width / 2, over.x, over.x + over.width - width),
                clamp_int(y, over.y, over.y + over.height - 1),
                STYLE(INK_LIGHT, .ground = ground, .looks = LOOK_BOLD), text);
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
