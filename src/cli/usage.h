/* --help, made from the tables. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/invocation.h"

void usage_print(const Command *command, const Rules *rules);

#endif
