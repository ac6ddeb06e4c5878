/* The subcommands of `arcade`. Each returns the exit status. */
#ifndef CLI_ARCADE_TOOLS_H
#define CLI_ARCADE_TOOLS_H

#include "cli/invocation.h"

int arcade_serve(const Invocation *invocation);
int arcade_config(const Invocation *invocation);

/* The rest run as the owner of the play account's folder, and are given its store. */
int arcade_players(const Store *store, const Invocation *invocation);
int arcade_scores(const Store *store, const Invocation *invocation);
int arcade_addkey(const Store *store, const Invocation *invocation);
int arcade_reserve(const Store *store, const Invocation *invocation);
int arcade_strike(const Store *store, const Invocation *invocation);
int arcade_rename(const Store *store, const Invocation *invocation);
int arcade_ban(const Store *store, const Invocation *invocation);
int arcade_unban(const Store *store, const Invocation *invocation);
int arcade_remove(const Store *store, const Invocation *invocation);
int arcade_close(const Store *store, const Invocation *invocation);
int arcade_open(const Store *store, const Invocation *invocation);
int arcade_check(const Store *store, const Invocation *invocation);
int arcade_mend(const Store *store, const Invocation *invocation);

/* Reads addkey's file while the caller's own rights last. On failure it has said why. */
bool arcade_read_keys(const char *path);

/* Asks, if there is a terminal. It comes before the lock, which would keep everyone waiting. */
bool arcade_confirm_removal(const Store *store, const char *name);

#endif
