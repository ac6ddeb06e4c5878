/* Root's part in an arcade's folder: making it, or taking a restored copy into use. */
#ifndef CLI_ARCADE_FOLDER_H
#define CLI_ARCADE_FOLDER_H

#include "cli/arcade/plan.h"

/* When any of these fails, it has said why. */

/* Leaves all ready that does not depend on the seal. */
bool folder_prepare(const ArcadePlan *plan);

/* Writes a file of root's that all may read, in place of any. */
bool folder_write(const ArcadePlan *plan, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Writes sshd's configuration, and has sshd check it. */
bool folder_configure(const ArcadePlan *plan);

#endif
