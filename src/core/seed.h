/* The one place where chance comes from outside a record. */
#ifndef CORE_SEED_H
#define CORE_SEED_H

#include <stdint.h>

/* Nine digits: short enough to read out, and never a date, which is a daily's seed. */
uint64_t seed_random(void);

#endif
