#include "ssh/server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ssh/accounts.h"
#include "ssh/manual.h"

#define KEYS "keys"
#define PRESENCE "presence"

/* How versions 1 and 2 said to set up a play account by hand. Such hosts must keep working. */
static const char old_accounts[] = "install -d -m 755 /var/lib/quadrille\n"
                                   "for name in play guest; do\n"
                                   "    useradd -M -d /var/lib/quadrille -s /bin/sh $name\n"
                                   "    install -d -m 700 -o $name /var/lib/quadrille/$name\n"
                                   "done\n"
                                   "usermod -p '*' play\n"
                                   "passwd -d guest";
static const char old_blocks[] = "Match User play,guest\n"
                                 "    DisableForwarding yes\n"
                                 "    PermitUserRC no\n"
                                 "Match User play\n"
                                 "    AuthenticationMethods publickey\n"
                                 "    SetEnv XDG_STATE_HOME=/var/lib/quadrille/play\n"
                                 "Match User guest\n"
                                 "    AuthenticationMethods none\n"
                                 "    PasswordAuthentication yes\n"
                                 "    PermitEmptyPasswords yes\n"
                                 "    ForceCommand exec /usr/local/bin/quadrille host\n"
                                 "    SetEnv XDG_STATE_HOME=/var/lib/quadrille/guest\n";
static const char old_key_line[] =
    "restrict,pty,command=\"exec /usr/local/bin/quadrille host --player ada\" KEY";

/* Moves those names and paths into the sandbox. */
static const char *localize(const Server *server, const char *text)
{
    const Sandbox *box = server->box;

    text = replace_all(text, "/usr/local/bin/quadrille", server->program);
    text = replace_all(text, "/var/lib/quadrille", sandbox_path(box, ACCOUNTS_HOME));
    text = replace_all(text, "/var/games/quadrille", box->shared);
    return replace_all(text, "User play", harness_format("User %s", server->play));
}

/* A copy that any account can run, behind a script that keeps it to the sandbox. */
static void install_program(Server *server)
{
    const Sandbox *box = server->box;

    server->program = sandbox_path(box, "quadrille");
    sandbox_write(box, server->program,
                  harness_format("#!/bin/sh\n"
                                 "export QUADRILLE_SHARED=%s XDG_CONFIG_HOME=%s/config\n"
                                 "exec %s.real \"$@\" 9<>%s/" PRESENCE "\n",
                                 box->shared, box->home, server->program, box->home));
    run_script(box, "cp \"$QUADRILLE\" quadrille.real; chmod 755 quadrille quadrille.real\n"
                    "mkfifo -m 666 " PRESENCE);
    server->presence = harness_check(
        open(sandbox_path(box, PRESENCE), O_RDONLY | O_NONBLOCK | O_CLOEXEC), PRESENCE);
}

const char *make_key(const Sandbox *box, const char *name)
{
    run_script(box, harness_format("ssh-keygen -q -t ed25519 -N '' -C '' -f %s", name));
    return sandbox_read(box, harness_format("%s.pub", name));
}

int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int fd = harness_check(socket(AF_INET, SOCK_STREAM, 0), "socket");

    harness_check(bind(fd, (struct sockaddr *)&address, size), "bind");
    harness_check(getsockname(fd, (struct sockaddr *)&address, &size), "getsockname");
    close(fd);
    return ntohs(address.sin_port);
}

void configure_client(const Server *server, const char *host_key)
{
    const Sandbox *box = server->box;

    sandbox_write(box, "known_hosts", harness_format("arcade %s", host_key));
    sandbox_write(box, "ssh_config",
                  harness_format("HostName 127.0.0.1\n"
                                 "Port %d\n"
                                 "HostKeyAlias arcade\n"
                                 "UserKnownHostsFile %s/known_hosts\n"
                                 "StrictHostKeyChecking yes\n"
                                 "IdentitiesOnly yes\n"
                                 "IdentityAgent none\n"
                                 "BatchMode yes\n"
                                 "KexAlgorithms curve25519-sha256\n"
                                 "LogLevel ERROR\n"
                                 "SendEnv LANG LC_*\n",
                                 server->port, box->home));
}

/* Where the accounts are real, logins go through PAM, as they do on Debian. */
static void configure(const Server *server)
{
    const Sandbox *box = server->box;

    sandbox_write(box, KEYS, "");
    configure_client(server, make_key(box, "host_key"));
    sandbox_write(box, "sshd_config",
                  harness_format("ListenAddress 127.0.0.1:%d\n"
                                 "HostKey %s/host_key\n"
                                 "PidFile none\n"
                                 "AllowUsers %s\n"
                                 "AuthorizedKeysFile %s/" KEYS "\n"
                                 "StrictModes no\n"
                                 "UsePAM %s\n"
                                 "PasswordAuthentication no\n"
                                 "KbdInteractiveAuthentication no\n"
                                 "AcceptEnv LANG LC_*\n"
                                 "Subsystem sftp internal-sftp\n"
                                 "%s",
                                 server->port, box->home,
                                 server->has_accounts ? "play guest user-*" : server->play,
                                 box->home, server->has_accounts ? "yes" : "no",
                                 localize(server, old_blocks)));
}

static void remove_folder(void *path)
{
    rmdir(path);
}

/* sshd hands each terminal to the group tty, which takes root unless the system has done it. */
static bool can_give_terminals(const Pty *sample)
{
    const struct group *tty = getgrnam("tty");
    const char *name = ptsname(sample->fd);
    struct stat status;

    return geteuid() == 0 || !tty ||
           (name && stat(name, &status) == 0 && status.st_gid == tty->gr_gid);
}

void server_run_sshd(Server *server)
{
    static char privilege_folder[] = "/run/sshd";
    const char *sshd = getenv("SSHD");

    if (!sshd || *sshd != '/')
        harness_fail("there is no sshd; install openssh-server, or set SSHD to its absolute path");
    if (geteuid() == 0 && mkdir(privilege_folder, 0755) == 0)
        harness_defer(remove_folder, privilege_folder);

    const char *config = sandbox_path(server->box, "sshd_config");
    const Launch launch = {.program = sshd, .args = LIST("-D", "-e", "-f", config)};
    Pty *log = pty_launch(server->box, &launch);

    pty_wait_for(log, "Server listening on 127.0.0.1");
    server->gives_terminals = can_give_terminals(log);
}

void server_wait_empty(const Server *server)
{
    const double deadline = harness_now() + PATIENCE_MS;
    char byte;

    while (read(server->presence, &byte, 1) != 0) {
        if (harness_now() > deadline)
            harness_fail("a game is still running on the server");
        pty_pump_all(5);
    }
}

/* The games outlive their clients by a moment, in which they may still write. */
static void let_games_end(void *thing)
{
    const Server *server = thing;

    server_wait_empty(server);
    close(server->presence);
}

static const char *own_name(void)
{
    const struct passwd *tester = getpwuid(geteuid());

    if (tester)
        return harness_format("%s", tester->pw_name);
    harness_fail("sshd lets in only a user who has a name");
}

const Server *server_start(const Sandbox *box)
{
    Server *server = harness_alloc(sizeof *server);

    *server = (Server){.box = box, .play = own_name()};
    server->has_accounts = accounts_isolate(box);
    install_program(server);
    harness_defer(let_games_end, server);
    run_script(box, localize(server, manual_display("install -d -m 1777")));
    if (server->has_accounts) {
        server->play = "play";
        run_script(box, "cd /etc; sed -i -E '/^(play|guest):/d' passwd shadow group gshadow");
        run_script(box, localize(server, old_accounts));
    }
    server->port = free_port();
    configure(server);
    server_run_sshd(server);
    return server;
}

const Server *server_needing_accounts(const Server *server)
{
    if (!server->has_accounts)
        skip();
    return server;
}

static Visitor add_key(const Server *server, const char *account, const char *line)
{
    const Sandbox *box = server->box;
    const char *name = harness_format("key%d", sandbox_list(box, "key*.pub").count);

    line = replace_all(line, "KEY", make_key(box, name));
    sandbox_write(box, KEYS, harness_format("%s%s", sandbox_read(box, KEYS), line));
    return (Visitor){server, account, name};
}

Visitor server_add_player(const Server *server, const char *options)
{
    const char *line = replace_all(old_key_line, "--player ada", options);

    return add_key(server, server->play, localize(server, line));
}

Visitor server_add_shell_key(const Server *server, const char *account)
{
    return add_key(server, account, "KEY");
}

Visitor server_add_user(const Server *server, const char *name)
{
    run_script(server->box,
               harness_format("useradd -m -p '*' -d $PWD/%s -s /bin/sh %s", name, name));
    return server_add_shell_key(server, name);
}

Launch ssh_command(Visitor visitor, const char *flag, const char *words)
{
    const char **args = harness_alloc(2 * sizeof *args);

    if (!visitor.server->gives_terminals && (!*flag || strcmp(flag, "-t") == 0))
        skip();
    args[0] = *words ? words : NULL;
    return (Launch){.program = "ssh",
                    .words =
                        harness_format("-F ssh_config -o IdentityFile=%s %s -- %s@arcade",
                                       visitor.key ? visitor.key : "none", flag, visitor.account),
                    .args = args};
}

Pty *ssh_play(Visitor visitor, const char *words)
{
    const Launch launch = ssh_command(visitor, *words ? "-t" : "", words);

    return link_launch(visitor.server->box, &launch);
}

Capture ssh_run(Visitor visitor, const char *words)
{
    const Launch launch = ssh_command(visitor, "-T", words);

    return capture_launch(visitor.server->box, &launch);
}
