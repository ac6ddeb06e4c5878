/* What `arcade serve` is to open, checked so that it can be written into sshd's configuration. */
#ifndef CLI_ARCADE_PLAN_H
#define CLI_ARCADE_PLAN_H

#include <stdio.h>
#include <sys/socket.h>

#include "cli/invocation.h"
#include "store/files.h"

/* In an arcade's folder. The first two are its account's, and all else is root's. */
#define ARCADE_STATE "state"
#define ARCADE_SHARED "shared"
#define ARCADE_HOST_KEY "host_key"
#define ARCADE_CONFIG "sshd_config"
#define ARCADE_BANNER "banner"
#define ARCADE_WELCOME "welcome"
#define ARCADE_PROGRAM "quadrille"

typedef struct {
    Path dir;     /* absolute */
    Path self;    /* this program */
    Path program; /* what visitors run: `self`, or a copy in `dir` if they cannot reach that */
    const char *user, *address;
    int port;
    struct sockaddr_storage socket;
    socklen_t socket_size;
    const int *limits;
} ArcadePlan;

/* On failure it has said why. */
bool plan_make(ArcadePlan *plan, const Invocation *invocation);

/* `is_recent` adds lines that need OpenSSH 9.2 or later. */
void plan_write_config(const ArcadePlan *plan, FILE *out, bool is_recent);

#endif
