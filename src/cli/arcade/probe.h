/* A real login to the arcade's own listener, by ssh and with a key that is nobody's. */
#ifndef CLI_ARCADE_PROBE_H
#define CLI_ARCADE_PROBE_H

#include "cli/arcade/plan.h"
#include "cli/arcade/spawn.h"

/* Leaves in the folder all that the login needs. On failure it has said why. */
bool probe_prepare(const ArcadePlan *plan);

/* `as` is the arcade's account, or NULL if this process is that already. */
bool probe_gets_in(const char *dir, const Identity *as, Said *why_not);

#endif
