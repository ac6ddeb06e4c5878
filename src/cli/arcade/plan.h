/* What `arcade serve` is to open, checked so that it can be written into sshd's configuration. */
#ifndef CLI_ARCADE_PLAN_H
#define CLI_ARCADE_PLAN_H

#include <stdio.h>

#include "cli/arcade/identity.h"
#include "cli/arcade/layout.h"
#include "cli/invocation.h"

typedef struct {
    Path dir;     /* absolute */
    Path self;    /* this program */
    Path program; /* what visitors run: `self`, or a copy in `dir` if they cannot reach that */
    Path sshd;    /* "" if there is none */
    const char *common; /* the machine's shared folder, with --share; or NULL */
    const char *user;
    const char *addresses[2 * LISTEN_MAX]; /* numeric */
    int address_count, port;
    Path public_host; /* "" unless it was given */
    int public_port;
    const int *limits;

    /* `serve` finds these out. */
    Identity account;
    bool is_sealed;
} ArcadePlan;

/* On failure it has said why. */
bool plan_make(ArcadePlan *plan, const Invocation *invocation);

bool plan_has_guests(const ArcadePlan *plan);

/* Leaves out the lines that the plan's sshd would not take. */
void plan_write_config(const ArcadePlan *plan, FILE *out);

#endif
