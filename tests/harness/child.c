#include "harness/child.h"

#include <err.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ARGS_MAX = 64, ASK_AGAIN_MS = 500, CANNOT_RUN = 127, SIGNALLED = 128 };

extern char **environ;

static const char *const INHERITED[] = {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "GCOV_ERROR_FILE"};

static void add_argument(char *argv[], int *count, const char *argument)
{
    if (*count == ARGS_MAX)
        harness_fail("more than %d arguments", ARGS_MAX);
    argv[(*count)++] = harness_format("%s", argument);
}

static char **arguments(const Sandbox *box, const Launch *launch)
{
    char **argv = harness_alloc((ARGS_MAX + 1) * sizeof *argv);
    char *words = harness_format("%s", launch->words ? launch->words : "");
    char *rest = NULL;
    int count = 0;

    add_argument(argv, &count, launch->program ? launch->program : box->program);
    for (const char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        add_argument(argv, &count, word);
    for (const char *const *arg = launch->args; arg && *arg; arg++)
        add_argument(argv, &count, *arg);
    return argv;
}

static void set_environment(const Sandbox *box, const Launch *launch)
{
    static char *empty[] = {NULL};
    const char *inherited[COUNT_OF(INHERITED)];

    for (int i = 0; i < COUNT_OF(INHERITED); i++)
        inherited[i] = getenv(INHERITED[i]);
    environ = empty;
    for (int i = 0; i < COUNT_OF(INHERITED); i++)
        if (inherited[i])
            setenv(INHERITED[i], inherited[i], 1);

    setenv("HOME", box->home, 1);
    setenv("XDG_STATE_HOME", sandbox_path(box, "state"), 1);
    setenv("XDG_CONFIG_HOME", sandbox_path(box, "config"), 1);
    setenv("QUADRILLE", box->program, 1);
    setenv("QUADRILLE_SHARED", box->shared, 1);
    /* Another user cannot add to the build's counts, and gcov would fill the screen saying so. */
    if (box->user != geteuid())
        setenv("GCOV_PREFIX", sandbox_path(box, "coverage"), 1);
    if (box->clock_file)
        setenv(SANDBOX_CLOCK_VARIABLE, box->clock_file, 1);
    setenv("LANG", launch->locale ? launch->locale : "C.UTF-8", 1);
    if (launch->term || isatty(STDIN_FILENO))
        setenv("TERM", launch->term ? launch->term : "xterm-256color", 1);

    for (const char *const *change = launch->env; change && *change; change++) {
        if (strchr(*change, '='))
            putenv(harness_format("%s", *change));
        else
            unsetenv(*change);
    }
}

/* Make, nohup and background jobs all leave some signals ignored. */
static void reset_signals(void)
{
    sigset_t none;

    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static bool become(uid_t user)
{
    return user == geteuid() || (setgroups(0, NULL) == 0 && setgid(user) == 0 && setuid(user) == 0);
}

static _Noreturn void run(const Sandbox *box, const Launch *launch, const int streams[3],
                          char *const argv[])
{
    setsid();
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    if (isatty(STDIN_FILENO))
        ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    reset_signals();
    umask(022);
    set_environment(box, launch);
    if (become(box->user) && chdir(box->home) == 0) {
        if (launch->before_exec)
            launch->before_exec();
        execvp(argv[0], argv);
    }
    warn("%s", argv[0]);
    _exit(CANNOT_RUN);
}

/* Asks first: a program that is killed reports neither its leaks nor its coverage. */
static void stop(void *thing)
{
    Child *child = thing;

    /* An sshd that a hangup is restarting forgets the first signal. */
    for (int waited = 0; waited < PATIENCE_MS; waited += ASK_AGAIN_MS) {
        if (child_has_ended(child))
            return;
        kill(-child->pid, SIGTERM);
        kill(-child->pid, SIGCONT);
        child_wait(child, ASK_AGAIN_MS);
    }
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    harness_fail("process %ld outlasted SIGTERM", (long)child->pid);
}

Child *child_start(const Sandbox *box, const Launch *launch, const int streams[3])
{
    char *const *argv = arguments(box, launch);
    Child *child = harness_alloc(sizeof *child);

    fflush(NULL);
    child->pid = harness_check(fork(), "fork");
    if (child->pid == 0)
        run(box, launch, streams, argv);
    harness_defer(stop, child);
    for (int i = 0; i < 3; i++)
        if (i == 0 || streams[i] != streams[i - 1])
            close(streams[i]);
    return child;
}

bool child_has_ended(Child *child)
{
    int status;

    if (!child->has_ended && waitpid(child->pid, &status, WNOHANG) == child->pid) {
        child->has_ended = true;
        child->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    }
    return child->has_ended;
}

bool child_is_busy(const Child *child)
{
    char path[32], state = 'S';

    snprintf(path, sizeof path, "/proc/%d/stat", (int)child->pid);

    FILE *file = child->has_ended ? NULL : fopen(path, "r");
    if (!file)
        return false;

    const bool has_state = fscanf(file, "%*s (%*[^)]) %c", &state) == 1;
    fclose(file);
    return has_state && (state == 'R' || state == 'D');
}

bool child_wait(Child *child, int milliseconds)
{
    const double deadline = harness_now() + milliseconds;

    while (!child_has_ended(child) && harness_now() < deadline)
        poll(NULL, 0, 1);
    return child->has_ended;
}
