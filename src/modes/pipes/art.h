/* One pipe on the screen, at any size: a box-drawing line, inside a body where one can be shown. */
#ifndef MODES_PIPES_ART_H
#define MODES_PIPES_ART_H

#include "modes/pipes/rules.h"
#include "ui/draw/canvas.h"

typedef enum { PIPE_GHOST, PIPE_DRY, PIPE_JOINED, PIPE_WET } PipeLook;

typedef struct {
    int x, y;                  /* of its middle */
    int arms[DIRECTION_COUNT]; /* how far it reaches on each side where it is open */
    bool has_body;
    unsigned collars; /* a bit, 1 << Direction, for each arm that ends in a collar */
} PipePlace;

static inline PipePlace pipe_place(int x, int y, int across, int down, bool has_body)
{
    return (PipePlace){x, y, {across, across, down, down}, has_body, 0};
}

/* Whether pipes in cells of this height have bodies. Lower ones would run together. */
static inline bool pipe_has_body(int cell_height)
{
    return cell_height >= 3;
}

void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look);

/* The water that waits outside the board, `length` columns of it. */
void pipe_draw_source(Canvas *canvas, int x, int y, int length);

#endif
