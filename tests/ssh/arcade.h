/* `arcade serve` itself, on loopback, with a throwaway account and folder. It takes root. */
#ifndef SSH_ARCADE_H
#define SSH_ARCADE_H

#include "ssh/accounts.h"
#include "ssh/server.h"

/* A folder whose name would come apart in a shell, or in sshd's configuration. */
#define DIR "an arcade; (one) & *"

typedef struct {
    Server server; /* for ssh_command */
    const char *dir, *sshd;
    Pty *log;
    bool is_isolated; /* see accounts_isolate */
    bool is_confined; /* it is denied mount namespaces, as in a container */
} Arcade;

Arcade *arcade_plan(const Sandbox *box, const char *dir, const char *user);

/* The same, but skips the test unless that can have an /etc of its own. */
Arcade *arcade_plan_isolated(const Sandbox *box);

Launch arcade_command(const Arcade *arcade, const char *options);

/* Both wait until it is open. */
Arcade *arcade_serve(Arcade *arcade, const char *options);
Arcade *arcade_open(const Sandbox *box, const char *options);

/* As systemd does, it signals `serve` alone. */
void arcade_stop(const Arcade *arcade);

Capture arcade_tool(const Arcade *arcade, const char *words);

/* The key is made if it is missing. NULL is none. */
Visitor arcade_visitor(const Arcade *arcade, const char *key);
Visitor arcade_guest(const Arcade *arcade);

Pty *arcade_ask_for_name(const Arcade *arcade, const char *key, const char *name);

/* With a key of that name. */
Pty *arcade_sign_up(const Arcade *arcade, const char *name);

void leave(Pty *pty);
Capture ssh_with(Visitor who, const char *flags, const char *words);
void assert_refused(Capture run, const char *reason);
void assert_is_well(const Arcade *arcade);
void assert_cannot_serve(const Sandbox *box, const Arcade *arcade, const char *reason);

/* Tries a shell, files and forwarding. */
void assert_gets_only_the_game(Visitor who);

#endif
