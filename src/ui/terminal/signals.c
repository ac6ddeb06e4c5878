#include "ui/terminal/signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "core/util.h"
#include "store/saves/save_file.h"

enum { SECONDS_TO_END = 3 };

static const struct {
    int number;
    SignalKind kind;
} handled[] = {
    {SIGHUP, SIGNAL_END},
    {SIGINT, SIGNAL_END},
    {SIGQUIT, SIGNAL_END},
    {SIGTERM, SIGNAL_END},
    {SIGUSR1, SIGNAL_END},
    {SIGUSR2, SIGNAL_END},
    {SIGXCPU, SIGNAL_END},
    {SIGTSTP, SIGNAL_SUSPEND},
    {SIGCONT, SIGNAL_CONTINUE},
    {SIGWINCH, SIGNAL_RESIZE},
    {TAKEOVER_SIGNAL, SIGNAL_TAKEN_OVER},
};

static volatile sig_atomic_t has_come[SIGNAL_TAKEN_OVER + 1];
static volatile sig_atomic_t ending_signal;
static sigset_t blocked, sleeping_mask;
static bool is_write_timed;

static void note_signal(int number)
{
    for (int i = 0; i < COUNT_OF(handled); i++) {
        if (handled[i].number != number)
            continue;
        has_come[handled[i].kind] = 1;
        if (handled[i].kind == SIGNAL_END && !ending_signal) {
            ending_signal = number;
            /* curses retries a write to a stalled link for ever; SIGALRM then ends the process. */
            alarm(SECONDS_TO_END);
        }
    }
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};

    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_install(void)
{
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(handled); i++)
        sigaddset(&blocked, handled[i].number);
    sigprocmask(SIG_BLOCK, &blocked, &sleeping_mask);
    for (int i = 0; i < COUNT_OF(handled); i++) {
        sigdelset(&sleeping_mask, handled[i].number);
        set_handler(handled[i].number, note_signal);
    }
    set_handler(SIGALRM, SIG_DFL);
    set_handler(SIGXFSZ, SIG_IGN); /* a file size limit is one more kind of full disk */
}

bool signals_take(SignalKind kind)
{
    bool came = has_come[kind];

    has_come[kind] = 0;
    return came;
}

static void allow(bool is_allowed)
{
    sigprocmask(is_allowed ? SIG_UNBLOCK : SIG_BLOCK, &blocked, NULL);
}

void signals_begin_write(Instant deadline)
{
    is_write_timed = deadline != NEVER && !ending_signal;
    if (is_write_timed) {
        Instant left = deadline - instant_now();

        alarm(SECONDS_TO_END + (left > 0 ? (unsigned)(left / 1000) : 0));
    }
    allow(true);
}

void signals_end_write(void)
{
    allow(false);
    if (is_write_timed && !ending_signal)
        alarm(0);
}

static void raise_with_default_action(int number)
{
    set_handler(number, SIG_DFL);
    kill(getpid(), number);
    allow(true);
    allow(false);
    set_handler(number, note_signal);
}

void signals_stop_process(void)
{
    raise_with_default_action(SIGTSTP);
}

void signals_pass_on_end(void)
{
    if (ending_signal && ending_signal != SIGQUIT)
        raise_with_default_action(ending_signal);
}

static bool wait_to_read(int fd, Instant deadline, const sigset_t *mask)
{
    Instant now = instant_now();
    Instant left = deadline > now ? deadline - now : 0;
    struct timespec timeout = {(time_t)(left / 1000), (long)(left % 1000 * 1000000)};
    fd_set readable;

    FD_ZERO(&readable);
    FD_SET(fd, &readable);

    int ready = pselect(fd + 1, &readable, NULL, NULL, deadline == NEVER ? NULL : &timeout, mask);
    /* Any other error is for the read to find. */
    return ready > 0 || (ready < 0 && errno != EINTR);
}

bool signals_wait(int fd, Instant deadline)
{
    for (int kind = 0; kind < COUNT_OF(has_come); kind++)
        if (has_come[kind])
            return false;
    return wait_to_read(fd, deadline, &sleeping_mask);
}

bool signals_wait_undisturbed(int fd, Instant deadline)
{
    unsigned seconds_to_end = alarm(0);
    bool is_ready = wait_to_read(fd, deadline, NULL);

    alarm(seconds_to_end);
    return is_ready;
}
