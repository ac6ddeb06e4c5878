/* `arcade serve` gets everything ready, and then becomes sshd. */
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/arcade/folder.h"
#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "core/text.h"

#define SYSTEM_PATH "/usr/sbin:/usr/bin:/sbin:/bin:/usr/local/sbin:/usr/local/bin"
#define ACCOUNT_COMMENT "quadrille arcade"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { CANNOT_RUN = 127, SSH_PORT = 22 };

typedef enum { ALOUD, QUIETLY } Voice;

static void execute(const char *const words[])
{
    execvp(words[0], (char *const *)words);
}

/* `as` may be NULL. Returns whether the command worked. */
static bool run_command(const char *const words[], const Identity *as, Voice voice)
{
    int status;

    fflush(stdout);

    pid_t child = fork();
    if (child == 0) {
        int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);

        for (int fd = 0; fd <= (voice == QUIETLY ? STDERR_FILENO : STDIN_FILENO); fd++)
            dup2(nowhere, fd);
        if (!as || (setsid() >= 0 && identity_become(*as)))
            execute(words);
        _exit(output_fail(CANNOT_RUN, "cannot run %s: %s", words[0], strerror(errno)));
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* sshd must be started by its whole path. */
static bool find_sshd(Path *sshd)
{
    char folders[] = SYSTEM_PATH;

    for (char *rest = folders, *folder; (folder = strsep(&rest, ":"));) {
        *sshd = path_in(folder, "sshd");
        if (access(sshd->text, X_OK) == 0)
            return true;
    }
    return output_refuse("there is no sshd; install OpenSSH's server (on Debian, openssh-server)");
}

static bool try_port(const ArcadePlan *plan)
{
    int fd = socket(plan->socket.ss_family, SOCK_STREAM, 0);
    bool is_free = fd >= 0 &&
                   setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                   bind(fd, (const struct sockaddr *)&plan->socket, plan->socket_size) == 0;

    file_close(&fd);
    if (!is_free && errno == EADDRINUSE)
        return output_refuse("port %d of %s is taken; choose another with --port", plan->port,
                             plan->address);
    return is_free || output_refuse("cannot listen on %s: %s", plan->address, strerror(errno));
}

/* sshd runs the game through the account's shell, and refuses a password of "!" as locked. */
static const struct passwd *find_account(const ArcadePlan *plan, bool was_chosen)
{
    if (!getpwnam(plan->user) &&
        run_command(WORDS("useradd", "--system", "--user-group", "--no-create-home", "--home-dir",
                          "/", "--shell", "/bin/sh", "--password", "*", "--comment",
                          ACCOUNT_COMMENT, plan->user),
                    NULL, ALOUD))
        printf("Made the account %s.\n", plan->user);

    const struct passwd *account = getpwnam(plan->user);
    if (!account)
        output_refuse("cannot make the account %s", plan->user);
    else if (account->pw_uid == 0 || account->pw_gid == 0)
        output_refuse("%s has root's powers; choose another --user", plan->user);
    else if (!was_chosen && strcmp(account->pw_gecos, ACCOUNT_COMMENT) != 0)
        output_refuse("the account %s may be someone's own; name one with --user", plan->user);
    else
        return account;
    return NULL;
}

static bool try_account(const ArcadePlan *plan, Identity account, const char *shell)
{
    Path state = path_in(plan->dir.text, ARCADE_STATE);
    char command[2 * PATH_SIZE];

    text_format(command, sizeof command, "exec '%s' --version", plan->program.text);
    if (!run_command(WORDS("test", "-w", state.text), &account, QUIETLY))
        return output_refuse(
            "%s cannot reach %s: a folder above it is private; choose another --dir", plan->user,
            plan->dir.text);
    if (!run_command(WORDS(shell, "-c", command), &account, QUIETLY))
        return output_refuse("%s cannot run %s through its shell, %s", plan->user,
                             plan->program.text, shell);
    if (run_command(WORDS("test", "-w", plan->program.text), &account, QUIETLY))
        return output_refuse("%s could change %s, which root runs; give it to root", plan->user,
                             plan->program.text);
    if (strcmp(plan->program.text, plan->self.text) != 0)
        output_line("%s cannot reach %s, so it gets a copy.", plan->user, plan->self.text);
    return true;
}

static bool make_host_key(const ArcadePlan *plan)
{
    const char *dir = plan->dir.text;
    Path key = path_in(dir, ARCADE_HOST_KEY), draft = path_in(dir, ARCADE_HOST_KEY ".new");

    unlink(draft.text);
    return access(key.text, F_OK) == 0 ||
           (run_command(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "arcade", "-f",
                              draft.text),
                        NULL, ALOUD) &&
            file_move(path_in(dir, ARCADE_HOST_KEY ".new.pub").text,
                      path_in(dir, ARCADE_HOST_KEY ".pub").text) &&
            file_move(draft.text, key.text)) ||
           output_refuse("cannot make the host key %s", key.text);
}

static bool try_config(const ArcadePlan *plan, const char *sshd, bool is_recent)
{
    FILE *file = folder_create(plan, ARCADE_CONFIG, S_IRUSR | S_IWUSR);

    if (!file)
        return false;
    plan_write_config(plan, file, is_recent);
    return folder_finish(plan, file) &&
           run_command(WORDS(sshd, "-t", "-f", path_in(plan->dir.text, ARCADE_CONFIG).text), NULL,
                       is_recent ? QUIETLY : ALOUD);
}

static void announce(const ArcadePlan *plan)
{
    bool is_anywhere = strcmp(plan->address, "0.0.0.0") == 0 || strcmp(plan->address, "::") == 0;
    char host[256] = "", port[16] = "";

    if (!is_anywhere || gethostname(host, sizeof host - 1) != 0)
        text_format(host, sizeof host, "%s", plan->address);
    if (plan->port != SSH_PORT)
        text_format(port, sizeof port, "-p %d ", plan->port);
    printf("The arcade is open until you press Ctrl-C. Players come in with:\n\n"
           "    ssh %s%s@%s\n\n",
           port, plan->user, host);
    if (strcmp(plan->address, ARCADE_ADDRESS) == 0)
        puts("Only this machine can reach it; --listen 0.0.0.0 lets the world in.");
    printf("Its name and message of the day go in %s/" ARCADE_WELCOME "\n", plan->dir.text);
    printf("`quadrille arcade --help` lists the operator's tools%s.\n",
           strcmp(plan->dir.text, ARCADE_DIR) == 0 ? "" : "; give them the same --dir");
    puts("On a first visit, ssh asks players to confirm this key:");
    run_command(WORDS("ssh-keygen", "-l", "-f", path_in(plan->dir.text, ARCADE_HOST_KEY).text),
                NULL, ALOUD);
}

static bool prepare(const ArcadePlan *plan, const char *sshd, bool has_chosen_user)
{
    const struct passwd *found = find_account(plan, has_chosen_user);
    Path shell;

    if (!found)
        return false;

    Identity account = {found->pw_uid, found->pw_gid};
    text_format(shell.text, sizeof shell.text, "%s",
                *found->pw_shell ? found->pw_shell : "/bin/sh");
    /* Debian's sshd needs this empty folder, and only its own service makes it. */
    mkdir("/run/sshd", 0755);
    return folder_prepare(plan, account) && try_account(plan, account, shell.text) &&
           make_host_key(plan) &&
           (try_config(plan, sshd, true) || try_config(plan, sshd, false) ||
            output_refuse("sshd will not start with %s/" ARCADE_CONFIG, plan->dir.text));
}

int arcade_serve(const Invocation *invocation)
{
    Path sshd;
    ArcadePlan plan;

    if (!plan_make(&plan, invocation))
        return EXIT_USAGE;
    if (geteuid() != 0)
        return output_fail(EXIT_FAILURE,
                           "only root's sshd can give out terminals; run it with sudo");
    umask(S_IWGRP | S_IWOTH);
    setenv("PATH", SYSTEM_PATH, true);
    if (!find_sshd(&sshd) || !try_port(&plan) ||
        !prepare(&plan, sshd.text, invocation->texts[TEXT_USER] != NULL))
        return EXIT_FAILURE;
    announce(&plan);
    execute(WORDS(sshd.text, "-D", "-e", "-f", path_in(plan.dir.text, ARCADE_CONFIG).text));
    return output_fail(EXIT_FAILURE, "cannot run %s: %s", sshd.text, strerror(errno));
}

int arcade_config(const Invocation *invocation)
{
    ArcadePlan plan;

    if (!plan_make(&plan, invocation))
        return EXIT_USAGE;
    plan_write_config(&plan, stdout, true);
    return output_finish();
}
