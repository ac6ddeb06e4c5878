/* What a play account's visitor asked for after the host's name. It never reaches a shell. */
#ifndef CLI_VISITOR_H
#define CLI_VISITOR_H

#include "cli/invocation.h"

enum { VISITOR_BYTES_MAX = 200 };

typedef struct {
    char text[VISITOR_BYTES_MAX + 1]; /* the invocation points into it */
    Invocation invocation;
} VisitorRequest;

/* No words ask for the menu. False, with the invocation's error, for anything not offered. */
bool visitor_parse(VisitorRequest *request, const char *words);

/* Makes the request a hosted one, with the player, limits and default settings of `host`. */
void visitor_apply_host(VisitorRequest *request, const Invocation *host);

#endif
