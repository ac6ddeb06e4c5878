/*
 * Seals this process and its children off from the system's ssh, in a mount namespace with an /etc,
 * a /run, a /tmp and a /var/log of their own. A mount on a single file or on /run/sshd would not
 * do: Linux undoes it when anyone outside replaces that name, as useradd and ssh.service do.
 */
#ifndef CLI_ARCADE_SEAL_H
#define CLI_ARCADE_SEAL_H

#include "cli/arcade/identity.h"

#define GUEST_USER "guest"

/* Debian's sshd needs this empty folder, which its own service makes and removes. */
#define SSHD_FOLDER "/run/sshd"

typedef enum { SEAL_MADE, SEAL_FORBIDDEN, SEAL_FAILED } Seal;

/* In there, GUEST_USER is a second name for the account, with no password. Failure sets errno. */
Seal seal_enter(const char *user, Identity account);

/* Takes in the machine's new users, whose names the tables may show. */
void seal_refresh(const char *user, Identity account);

#endif
