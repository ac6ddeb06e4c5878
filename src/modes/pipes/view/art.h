/* One pipe on the screen, at any size: a box-drawing line, inside a body where one can be shown. */
#ifndef MODES_PIPES_VIEW_ART_H
#define MODES_PIPES_VIEW_ART_H

#include "modes/pipes/rules.h"
#include "ui/draw/canvas.h"

typedef enum { PIPE_HELD, PIPE_GHOST, PIPE_DRY, PIPE_JOINED, PIPE_WET } PipeLook;

typedef struct {
    int x, y;                  /* of its middle */
    int arms[DIRECTION_COUNT]; /* how far it reaches on each side where it is open */
    bool has_body;
    bool is_roomy;    /* a tap's head may be wider than a pipe */
    bool is_fixed;    /* the board's own pipe, which is darker than the player's */
    unsigned collars; /* a bit, 1 << Direction, for each arm that ends in a collar */
} PipePlace;

static inline PipePlace pipe_place(int x, int y, int across, int down, bool has_body)
{
    return (PipePlace){.x = x,
                       .y = y,
                       .arms = {across, across, down, down},
                       .has_body = has_body,
                       .is_roomy = across > 2};
}

/* Whether pipes in cells of this height have bodies. Lower ones would run together. */
static inline bool pipe_has_body(int cell_height)
{
    return cell_height >= 3;
}

/* It draws taps and springs too. */
void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look);

/* Marks the end of an arm from which water would spill. */
void pipe_draw_leak(Canvas *canvas, const PipePlace *place, Direction side);

/* Marks a tap that the water cannot reach. */
void pipe_draw_cut_off(Canvas *canvas, const PipePlace *place, Tile tap);

void pipe_draw_rock(Canvas *canvas, Rect area);

/* The water that waits outside the board, `length` columns of it. */
void pipe_draw_source(Canvas *canvas, int x, int y, int length);

#endif
