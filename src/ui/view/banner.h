/* A ribbon across the middle of the board, for a level, a wave or a win. */
#ifndef UI_VIEW_BANNER_H
#define UI_VIEW_BANNER_H

#include "ui/view/view.h"

/* A ribbon that stays. `detail` may be "". */
void banner_draw(Canvas *canvas, const Grid *grid, const char *headline, const char *detail);

/*
 * These three serve an EVENT_LEVEL: the ribbon unrolls and the bonus counts up. `noun` is what
 * the game calls a level, such as "Wave".
 */
void banner_draw_level(Canvas *canvas, const Scene *scene, const char *noun, int level);
void banner_narrate_level(const Event *event, const char *noun, int level, Message *message);
Timing banner_timing(void);

#endif
