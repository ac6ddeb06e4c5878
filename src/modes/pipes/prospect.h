/* What an unfinished board promises, for the bot and the model players. */
#ifndef MODES_PIPES_PROSPECT_H
#define MODES_PIPES_PROSPECT_H

#include "modes/pipes/rules.h"

enum { PROSPECT_POINT = 16 };

/* About the score to expect, in sixteenths of a point. */
int64_t pipes_prospect(const State *state);

#endif
