/* What is where in an arcade's folder. */
#ifndef CLI_ARCADE_LAYOUT_H
#define CLI_ARCADE_LAYOUT_H

#include "store/files.h"

/* The first three are its account's, and all else is root's. */
#define ARCADE_STATE "state"
#define ARCADE_SHARED "shared"
#define ARCADE_PROBE_KEY "probe_key"
#define ARCADE_PROBE_CONFIG "probe_config"
#define ARCADE_PROBE_HOSTS "probe_hosts"
#define ARCADE_COMMON "common" /* with --share, a link to the machine's shared folder */
#define ARCADE_PUBLIC_ADDRESS "address"
#define ARCADE_HOST_KEY "host_key"
#define ARCADE_CONFIG "sshd_config"
#define ARCADE_BANNER "banner"
#define ARCADE_DIRECTIONS "directions"
#define ARCADE_WELCOME "welcome"
#define ARCADE_PROGRAM "quadrille"

/* Points this process's stores at that arcade, and gives its whole path. Failure says why. */
bool layout_enter(const char *dir, Path *real);

#endif
