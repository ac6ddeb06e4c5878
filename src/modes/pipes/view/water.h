/* The laid pipes, and the water that runs through them. */
#ifndef MODES_PIPES_VIEW_WATER_H
#define MODES_PIPES_VIEW_WATER_H

#include "modes/pipes/view/board.h"

/* They hold as much water as has run by this frame. */
void pipes_draw_laid(Canvas *canvas, const Scene *scene, const PipesLooks *looks);

/* The pipes that the water has filled by this frame. */
int pipes_count_wet(const Scene *scene);

Timing pipes_flood_timing(const Event *event);
void pipes_narrate_flood(const Event *event, Message *message);

#endif
