/* What each of sword's units looks like. */
#ifndef MODES_SWORD_VIEW_SPRITES_H
#define MODES_SWORD_VIEW_SPRITES_H

#include "modes/sword/army.h"
#include "ui/draw/canvas.h"

enum { SMALL_SPRITE_WIDTH = 5, SMALL_SPRITE_HEIGHT = 2 };
enum { LARGE_SPRITE_WIDTH = 8, LARGE_SPRITE_HEIGHT = 3 };

typedef struct {
    UnitKind kind;
    bool is_large;
    bool faces_left;
    bool is_poised; /* about to strike */
} Pose;

Ink unit_ink(UnitKind kind);

/* The unit's ink as it shows on `ground`: pale under steel, and deep under gold. */
Style unit_style_on(const Canvas *canvas, UnitKind kind, Ink ground);

void unit_sprite_draw(Canvas *canvas, int x, int y, Pose pose);

#endif
