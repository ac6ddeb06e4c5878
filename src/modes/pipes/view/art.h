/* One pipe on the screen, at any size: a box-drawing line, inside a body where one can be shown. */
#ifndef MODES_PIPES_VIEW_ART_H
#define MODES_PIPES_VIEW_ART_H

#include "modes/pipes/rules.h"
#include "ui/draw/canvas.h"

typedef enum { PIPE_SPENT, PIPE_HELD, PIPE_DRY, PIPE_JOINED, PIPE_WET } PipeLook;

/* How many pixels a body reaches to each side of its line. A pixel is a column by half a row. */
typedef enum { GIRTH_BARE, GIRTH_USUAL, GIRTH_STOUT } Girth;

typedef struct {
    int x, y;                  /* of its middle */
    int arms[DIRECTION_COUNT]; /* in pixels beyond the middle character, where it is open */
    Girth girth;
    bool is_fixed;    /* the board's own pipe, which is darker and has a thin line */
    unsigned collars; /* a bit, 1 << Direction, for each arm that ends in a collar */
} PipePlace;

static inline PipePlace pipe_place(int x, int y, int across, int down, Girth girth)
{
    return (PipePlace){.x = x, .y = y, .arms = {across, across, down, down}, .girth = girth};
}

/* It draws taps, springs and drains too. */
void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look);

/* Marks the end of an arm from which water would spill. */
void pipe_draw_leak(Canvas *canvas, const PipePlace *place, Direction side);

/* Marks a tap that the water cannot reach. */
void pipe_draw_cut_off(Canvas *canvas, const PipePlace *place);

/* Marks a cell on which a rock falls after so many pipes. */
void pipe_draw_threat(Canvas *canvas, const PipePlace *place, int pipes);

void pipe_draw_rock(Canvas *canvas, Rect pixels);

/* The water that waits outside the board, `length` columns of it. */
void pipe_draw_source(Canvas *canvas, int x, int y, int length);

#endif
