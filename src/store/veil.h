/* Keeping today's daily from those who have yet to finish it. */
#ifndef STORE_VEIL_H
#define STORE_VEIL_H

#include "store/result.h"

/* It goes by the seed, so that a repeat or a chosen seed gives nothing away either. */
bool veil_covers(const Store *viewer, const Result *game, Day today);

#endif
