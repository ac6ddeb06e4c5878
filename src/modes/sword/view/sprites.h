/* What each kind of foe looks like, and what is said of it. A new kind is one row in sprites.c. */
#ifndef MODES_SWORD_VIEW_SPRITES_H
#define MODES_SWORD_VIEW_SPRITES_H

#include "modes/sword/army.h"
#include "ui/draw/canvas.h"

enum { SMALL_SPRITE_WIDTH = 5, SMALL_SPRITE_HEIGHT = 2 };
enum { LARGE_SPRITE_WIDTH = 8, LARGE_SPRITE_HEIGHT = 3, TRAIT_WIDTH = 18 };

typedef struct {
    UnitKind kind;
    bool is_large;
    bool faces_left;
    bool is_poised; /* about to strike */
} Pose;

Ink unit_ink(UnitKind kind);

/* The ink as it shows on `ground`: on a block it is a deep one. */
Ink unit_ink_on(const Canvas *canvas, UnitKind kind, Ink ground);

/* What is special about the kind, in at most TRAIT_WIDTH characters. */
const char *unit_trait(UnitKind kind);

void unit_sprite_draw(Canvas *canvas, int x, int y, Pose pose);

#endif
