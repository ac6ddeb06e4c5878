/* What a game provides so that its puzzles can be made on the screen. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "ui/view/view.h"

enum { DRAFT_SUPPLY_MAX = 24, BRUSH_HEIGHT = 2 };

/* Other screens have no use for these keys' own meanings. */
#define ACTION_EDIT ACTION_LESSON
#define ACTION_ERASE ACTION_SPECIAL
#define ACTION_TRY ACTION_TIP

/* A puzzle in the making, which its rules may not accept yet. It has no padding. */
typedef struct {
    int16_t option; /* the value of the game's first option */
    Board board;
    Tile supply[DRAFT_SUPPLY_MAX + 2]; /* ends at TILE_EMPTY */
} Draft;

/* The tiles from 1 to `count`, which the digits choose. */
typedef struct {
    const char *heading;
    int count;
    int pitch;         /* columns from one picture to the next */
    const char *marks; /* by tile: stand for the pictures where there is no room; or NULL */
    void (*draw)(Canvas *canvas, int x, int y, Tile tile);
} EditorPalette;

struct Editor {
    const char *guide;  /* how to begin, in 76 characters at most */
    const char *remark; /* how to go on from a puzzle that can be won; or NULL */
    const Hint *keys;   /* left out, the key to choose paints */
    int key_count;
    int tile_kinds, supply_kinds; /* the highest tile that a draft can hold in each */
    const EditorPalette *palette; /* or NULL */
    bool shows_solution;          /* a draft is the puzzle as it is once solved */

    /* The rest is optional. Without it, a draft is a heap that is painted as it will be played. */

    /* Amends the plain copy of `puzzle`, which is NULL for a blank draft. */
    void (*begin)(Draft *draft, const Setup *puzzle);
    /* Amends the plain copy of `draft`. False if it is not ready for the rules to check. */
    bool (*finish)(const Draft *draft, Setup *puzzle, Flaw *flaw);
    /* What to change in a puzzle that cannot be won, or "". */
    Label (*advise)(const Setup *puzzle);
    /* Returns whether the gesture is dealt with. Otherwise it moves the cursor or paints. */
    bool (*handle)(Control *control, Draft *draft, const Gesture *gesture);
    /* For a game with more to paint than its board. TILE_EMPTY erases. */
    Tile (*paint)(Draft *draft, Cell cell, Tile tile); /* returns what was there */
    const EditorPalette *(*palette_at)(Cell cell);
    Board (*picture)(const Draft *draft); /* in the tiles of a puzzle's board */
    void (*draw_board)(Canvas *canvas, const Scene *scene, const Draft *draft);
};

static inline int draft_supply_count(const Draft *draft)
{
    return (int)strlen((const char *)draft->supply);
}

#endif
