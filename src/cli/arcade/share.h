/* `serve --share`: the arcade's entries live in the machine's shared folder, beside its users'. */
#ifndef CLI_ARCADE_SHARE_H
#define CLI_ARCADE_SHARE_H

#include "cli/arcade/plan.h"

/* Moves the entries in or out if the plan has changed. On failure it has said why. */
bool share_arrange(const ArcadePlan *plan);

#endif
