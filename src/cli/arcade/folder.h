/* Root's part in an arcade's folder: making it, or taking a restored copy into use. */
#ifndef CLI_ARCADE_FOLDER_H
#define CLI_ARCADE_FOLDER_H

#include "cli/arcade/identity.h"
#include "cli/arcade/plan.h"

/* Leaves all but the host key and the configuration ready. On failure it has said why. */
bool folder_prepare(const ArcadePlan *plan, Identity account);

/* Makes an empty file of root's in the folder, in place of any. NULL if it has said why not. */
FILE *folder_create(const ArcadePlan *plan, const char *name, mode_t mode);

/* Closes such a file. On failure it has said why. */
bool folder_finish(const ArcadePlan *plan, FILE *file);

#endif
