/* How often a screen looks at what others on the host are doing. */
#ifndef UI_HOST_PACE_H
#define UI_HOST_PACE_H

#include <time.h>

#include "ui/loop.h"

enum { LOOK_AT_HOST_EVERY = 2000 };

/* After a look that began at that clock(). However large the host, looks take 1% of a core. */
static inline Instant pace_next_look(const Ui *ui, clock_t began)
{
    Instant cost = (Instant)(clock() - began) * 1000 / CLOCKS_PER_SEC;

    return *ui->store.shared ? instant_now() + later(LOOK_AT_HOST_EVERY, 100 * cost) : NEVER;
}

#endif
