/* Carrying a command line out. Each function has a file of its own, and returns the exit status. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/invocation.h"

/* Calls the right one of the others. */
int run(const Invocation *invocation);

int run_menu(const Invocation *invocation);
int run_mode(const Invocation *invocation);
int run_play(const Invocation *invocation);
int run_verify(const Invocation *invocation);
int run_replay(const Invocation *invocation);
int run_solve(const Invocation *invocation);
int run_daily(const Invocation *invocation);
int run_scores(const Invocation *invocation);
int run_watch(const Invocation *invocation);
int run_race(const Invocation *invocation);
int run_arcade(const Invocation *invocation);

#endif
