/* An sshd of the test's own on 127.0.0.1, with throwaway keys, and clients for it. */
#ifndef SSH_SERVER_H
#define SSH_SERVER_H

#include "terminal/link_play.h"

/* Where the recipe's /var/lib/quadrille is, and a named player's folder in it. */
#define ACCOUNTS_HOME "lib"
#define PLAYER_STATE(name) ACCOUNTS_HOME "/play/quadrille/players/" name

typedef struct {
    const Sandbox *box;
    const char *program; /* where the recipe's /usr/local/bin/quadrille is */
    bool has_accounts;   /* the recipe's accounts exist; if not, the tester's own stands for play */
    const char *play;    /* the play account's name */
    bool gives_terminals; /* if not, a test that asks for one is skipped */
    int port;
    int presence; /* a pipe that each quadrille holds open */
} Server;

/* Who logs in, and with which key. Without one, they try no password. */
typedef struct {
    const Server *server;
    const char *account, *key;
} Visitor;

/* Sets up a play account by hand, as the manual of version 2 said to. */
const Server *server_start(const Sandbox *box);

/* Runs $SSHD with the sandbox's sshd_config. */
void server_run_sshd(Server *server);

/* Skips the test unless the server has the recipe's accounts. */
const Server *server_needing_accounts(const Server *server);

/* One of 127.0.0.1 that nothing listens on. */
int free_port(void);

/* Points ssh_command at the server's port, and has it trust that key alone. */
void configure_client(const Server *server, const char *host_key);

/* Makes a key pair in the sandbox, and returns the public half. */
const char *make_key(const Sandbox *box, const char *name);

/* Gives a new key the recipe's line, with `options` in place of its --player. */
Visitor server_add_player(const Server *server, const char *options);

/* Gives a new key a line with no command, and so a shell. */
Visitor server_add_shell_key(const Server *server, const char *account);

/* Makes an ordinary account, whose name must begin with "user-", and a key to it. */
Visitor server_add_user(const Server *server, const char *name);

/* Waits until no quadrille is left running behind the server. */
void server_wait_empty(const Server *server);

/* ssh with `flag`, such as -t or -T, and then the words for the host, which may be "". */
Launch ssh_command(Visitor visitor, const char *flag, const char *words);

/* ssh -t on a terminal, once its first screen is drawn. */
Pty *ssh_play(Visitor visitor, const char *words);

/* ssh without a terminal. */
Capture ssh_run(Visitor visitor, const char *words);

#endif
