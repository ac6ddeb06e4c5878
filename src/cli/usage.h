/* --help, made from the tables. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/invocation.h"

void usage_print(const Command *command, const Rules *rules);

/* What a play account's visitor may ask for. */
void usage_print_for_visitor(void);

#endif
