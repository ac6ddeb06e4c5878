/* Square tiles that flash, fall and join into shapes, for the games that are played with them. */
#ifndef UI_VIEW_TILES_H
#define UI_VIEW_TILES_H

#include "ui/draw/sprite.h"
#include "ui/view/view.h"

enum { TILE_SIZE_COUNT = 7, TILE_SMALL_SIZE = 4 };

extern const CellSize tile_sizes[TILE_SIZE_COUNT];

typedef enum { FACE_GEM, FACE_DIGIT } TileFace;

typedef enum {
    TILE_RESTING,
    TILE_CHOSEN, /* one of the group under the cursor */
    TILE_DIMMED, /* a tip points at another */
    TILE_SHADED, /* a lesson does */
    TILE_GOING,
} TileMood;

/* How one kind of tile looks. */
typedef struct {
    const Sprite *sprite; /* on a large tile */
    Glyph glyph;          /* on a small one */
    Ink ink, sprite_ink;
    Ink ground, edge, glow;
} TileArt;

/* How a game shows its board. */
typedef struct {
    TileFace face;
    const TileArt *specials; /* for the tiles from first_special on, which never merge; or NULL */
    Tile first_special;
    CellSet joined; /* these merge with their neighbours of the same kind */
    CellSet chosen;
    CellSet marked;  /* by a tip or a lesson, which dims all other tiles */
    CellSet advised; /* but these, which the move would take as well */
} TileLooks;

/* `cell` is as grid_cell gives it: its first column is the gap before the tile. */
void tile_draw(Canvas *canvas, Rect cell, TileFace face, Tile tile, TileMood mood);

/* A special tile of the small size, for a legend. */
void tile_draw_special(Canvas *canvas, int x, int y, const TileArt *art);

/* A few tiles side by side, given as digits. Equal gems merge. */
void tiles_draw_row(Canvas *canvas, int x, int y, TileFace face, const char *tiles);

/* The board and the cursor, in the frame of any clearing, falling or dealing. */
void tiles_draw_board(Canvas *canvas, const Scene *scene, const TileLooks *looks);

/* The first tile in reading order: the top of a puzzle's heap. */
Cell tiles_first_cursor(const State *state);

/* "←" and so on. */
const char *direction_arrow(Direction direction);

/* A word on a small dark plate, centred on a point but kept over the board. */
void tiles_draw_tag(Canvas *canvas, const Grid *grid, int x, int y, Ink ink, const char *text);

/* For the events that tiles_draw_board animates, and a level's banner. */
Timing tiles_timing(const Event *event);

#endif
