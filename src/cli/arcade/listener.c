#include "cli/arcade/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cli/arcade/folder.h"
#include "cli/arcade/probe.h"
#include "cli/arcade/seal.h"
#include "cli/output.h"
#include "core/text.h"

/* The times are in milliseconds. */
enum { KNOCKS = 100, KNOCK_EVERY = 50, LOOK_EVERY = 1000, LOOKS_TO_BE_GONE = 2 };

static volatile sig_atomic_t listener, was_stopped;
static struct stat started; /* the program that the listener runs */

static int open_port(const char *address, int port)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;

    Label service = label_of("%d", port);
    if (getaddrinfo(address, service.text, &hints, &found) != 0)
        return -1;

    int fd = socket(found->ai_family, SOCK_STREAM, 0);
    if (fd >= 0 && found->ai_family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){1}, sizeof(int));
    if (fd >= 0 && (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
                    bind(fd, found->ai_addr, found->ai_addrlen) != 0 || listen(fd, 0) != 0))
        file_close(&fd);
    freeaddrinfo(found);
    return fd;
}

/* All are held at once, since sshd would go on without one that overlaps another. */
bool listener_try_ports(ArcadePlan *plan)
{
    int fds[COUNT_OF(plan->addresses)], count = 0;
    bool is_free = true;

    for (int i = 0; i < plan->address_count && is_free; i++) {
        const char *address = plan->addresses[i];

        fds[count] = open_port(address, plan->port);
        if (fds[count] >= 0)
            plan->addresses[count++] = address;
        else if (errno == EADDRINUSE)
            is_free = output_refuse("port %d of %s is taken; choose another with --port",
                                    plan->port, address);
        else if (count > 0 && (strcmp(address, "::") == 0 || strcmp(address, "::1") == 0))
            puts("This machine has no IPv6, so the arcade takes IPv4 alone.");
        else
            is_free = output_refuse("cannot listen on %s: %s", address, strerror(errno));
    }
    plan->address_count = count;
    while (count > 0)
        file_close(&fds[--count]);
    return is_free;
}

/* SIGCHLD is caught only so that it ends a sleep. */
static void pass_on(int number)
{
    was_stopped |= number == SIGTERM || number == SIGINT;
    if (number != SIGCHLD)
        kill(listener, number == SIGHUP ? SIGHUP : SIGTERM);
}

bool listener_start(const ArcadePlan *plan)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD};
    Path config = path_in(plan->dir.text, ARCADE_CONFIG);
    Said said = {""};

    stat(plan->sshd.text, &started);
    fflush(stdout);
    listener = fork();
    if (listener < 0)
        return output_refuse("cannot start sshd: %s", strerror(errno));
    if (listener == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
        spawn_replace(WORDS(plan->sshd.text, "-D", "-e", "-f", config.text));
    }
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_RESTART},
                  NULL);
    for (int knocks = 0; knocks < KNOCKS && !was_stopped; knocks++) {
        poll(NULL, 0, KNOCK_EVERY);
        if (probe_gets_in(plan->dir.text, &plan->account, &said)) {
            poll(NULL, 0, 2 * KNOCK_EVERY); /* for sshd to finish telling of that visit */
            return true;
        }
        if (!strstr(said.text, "Connection refused"))
            break;
    }
    kill(listener, SIGTERM);
    waitpid(listener, NULL, 0);
    return output_refuse("nobody could get in, so the arcade stays shut: %s", said.text);
}

/* A listener may not work with a newer OpenSSH's other programs. SIGHUP has it start afresh. */
static void follow_upgrade(const ArcadePlan *plan)
{
    struct stat now;

    if (stat(plan->sshd.text, &now) != 0 ||
        (now.st_ino == started.st_ino && now.st_ctime == started.st_ctime) ||
        !folder_configure(plan))
        return;
    started = now;
    kill(listener, SIGHUP);
}

int listener_tend(const ArcadePlan *plan)
{
    int status = 0;

    for (int missed = 0; waitpid(listener, &status, WNOHANG) == 0; poll(NULL, 0, LOOK_EVERY)) {
        missed = access(plan->program.text, F_OK) == 0 ? 0 : missed + 1;
        if (missed == LOOKS_TO_BE_GONE) {
            output_refuse("%s has been removed, so the arcade stops", plan->program.text);
            pass_on(SIGTERM);
        }
        if (plan->is_sealed)
            seal_refresh(plan->user, plan->account);
        else
            mkdir(SSHD_FOLDER, 0755);
        follow_upgrade(plan);
    }
    return was_stopped ? EXIT_SUCCESS : output_fail(EXIT_FAILURE, "sshd has ended");
}
