/* One pipe on the screen, at any size. */
#ifndef MODES_PIPES_ART_H
#define MODES_PIPES_ART_H

#include "modes/pipes/rules.h"
#include "ui/draw/canvas.h"

/* Each has a line of its own, so that none depends on colour. */
typedef enum { PIPE_GHOST, PIPE_DRY, PIPE_JOINED, PIPE_WET } PipeLook;

typedef struct {
    int x, y;                  /* of its middle */
    int arms[DIRECTION_COUNT]; /* how far it reaches on each side where it is open */
    bool is_thick;             /* there is room for a body around its line */
} PipePlace;

static inline PipePlace pipe_place(int x, int y, int across, int down)
{
    return (PipePlace){x, y, {across, across, down, down}, across > 2 && down > 0};
}

/* A bare line, and the same with a body where the place and the colours allow one. */
Style pipe_style(PipeLook look);
Style pipe_style_at(const Canvas *canvas, const PipePlace *place, PipeLook look);
void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look, Style style);

/* The stretch of one arm from step `first` to step `last`, counted from the middle. */
void pipe_draw_arm(Canvas *canvas, const PipePlace *place, Direction side, int first, int last,
                   PipeLook look, Style style);

#endif
