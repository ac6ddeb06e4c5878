/* Accounts that only the test and its children can see. */
#ifndef SSH_ACCOUNTS_H
#define SSH_ACCOUNTS_H

#include "harness/sandbox.h"

/*
 * Covers /etc, /run and /var with throwaway layers until the test ends, so that useradd and a
 * login change nothing on the machine. False where that cannot be done: it takes root, on Linux.
 */
bool accounts_isolate(const Sandbox *box);

/* Runs a shell script, every command of which must succeed. */
void run_script(const Sandbox *box, const char *script);

#endif
