/* The arcade's sshd, as a child of `arcade serve`. Its connections outlive both. */
#ifndef CLI_ARCADE_LISTENER_H
#define CLI_ARCADE_LISTENER_H

#include "cli/arcade/plan.h"

/* Refuses a taken port. IPv6's half of `all` or `localhost` goes if the machine has no IPv6. */
bool listener_try_ports(ArcadePlan *plan);

/* Starts it, and logs in once. On failure it has said why. */
bool listener_start(const ArcadePlan *plan);

/* Looks after it until it ends, and returns the exit status. */
int listener_tend(const ArcadePlan *plan);

#endif
