/* With epoll, the benchmark's own work for a key does not grow with the number of terminals. */
#include "bench/traffic.h"

#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "bench/probe.h"

enum { EVENTS_MAX = 64 };

static int watch_all(Terminal terminals[], int count)
{
    int watcher = harness_check(epoll_create1(EPOLL_CLOEXEC), "epoll_create1");

    for (Terminal *terminal = terminals; terminal < terminals + count; terminal++) {
        struct epoll_event event = {.events = EPOLLIN, .data.ptr = terminal};

        harness_check(epoll_ctl(watcher, EPOLL_CTL_ADD, terminal->pty->fd, &event), "epoll_ctl");
    }
    return watcher;
}

/* What comes before the keys have been read is a tick of the clock, or an animation. */
static void take_output(Terminal *terminal, double seen_at)
{
    bool is_answer = terminal->sent_at > 0 && probe_bytes_read(terminal->pty) >= terminal->all_read;
    long bytes = probe_take(terminal->pty);

    terminal->bytes += bytes;
    if (bytes > 0 && is_answer) {
        samples_add(terminal->waits, seen_at - terminal->sent_at);
        terminal->sent_at = 0;
    }
}

static void read_until(int watcher, double end)
{
    struct epoll_event events[EVENTS_MAX];

    do {
        int patience = max_int(0, (int)(end - harness_now() + 1));
        int count = epoll_wait(watcher, events, EVENTS_MAX, patience);
        double seen_at = harness_now();

        for (int i = 0; i < count; i++) {
            if (events[i].events & EPOLLHUP)
                harness_fail("a visitor's program has ended");
            take_output(events[i].data.ptr, seen_at);
        }
    } while (harness_now() < end);
}

/* A turn that is still unanswered counts for as long as it has waited. */
static void stop_timing(Terminal *terminal)
{
    if (terminal->sent_at > 0)
        samples_add(terminal->waits, harness_now() - terminal->sent_at);
    terminal->sent_at = 0;
}

static void send_turn(Terminal *terminal, const char *keys)
{
    stop_timing(terminal);
    if (terminal->waits) {
        terminal->all_read = probe_bytes_read(terminal->pty) + (long)strlen(keys);
        terminal->bytes += probe_take(terminal->pty);
        terminal->sent_at = harness_now();
    }
    pty_send(terminal->pty, keys);
}

void traffic_wait(Terminal terminals[], int count, int milliseconds)
{
    int watcher = watch_all(terminals, count);

    read_until(watcher, harness_now() + milliseconds);
    close(watcher);
}

void traffic_play(Terminal terminals[], int count, int turns, int turn_time)
{
    int watcher = watch_all(terminals, count);
    double due = harness_now();

    for (int turn = 0; turn < turns; turn++) {
        for (Terminal *terminal = terminals; terminal < terminals + count; terminal++) {
            if (terminal->turns)
                send_turn(terminal, terminal->turns[turn]);
            due += (double)turn_time / count;
            read_until(watcher, due);
        }
    }
    read_until(watcher, harness_now() + turn_time);
    for (int i = 0; i < count; i++)
        stop_timing(&terminals[i]);
    close(watcher);
}
