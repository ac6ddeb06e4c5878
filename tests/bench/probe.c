#include "bench/probe.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/text.h"

enum { PROC_SIZE = 4096, READ_SIZE = 16384 };

static double *exec_time; /* shared with the child */

/* What follows "KEY:" in one of the process's files. Good until the next call. */
static const char *proc_field(const Pty *pty, const char *file, const char *key)
{
    static char text[PROC_SIZE];
    char name[64];

    text_format(name, sizeof name, "/proc/%ld/%s", (long)pty->child->pid, file);

    int fd = harness_check(open(name, O_RDONLY), name);
    int size = harness_check((int)read(fd, text + 1, sizeof text - 2), name);
    close(fd);
    text[0] = '\n';
    text[size + 1] = '\0';
    text_format(name, sizeof name, "\n%s:", key);

    const char *field = strstr(text, name);
    if (!field)
        harness_fail("the process's %s has no %s", file, key);
    field += strlen(name);
    return field + strspn(field, " \t");
}

static long proc_number(const Pty *pty, const char *file, const char *key)
{
    return strtol(proc_field(pty, file, key), NULL, 10);
}

long probe_wakeups(const Pty *pty)
{
    return proc_number(pty, "status", "voluntary_ctxt_switches");
}

long probe_memory(const Pty *pty, const char *kind)
{
    return proc_number(pty, "smaps_rollup", kind);
}

long probe_peak_memory(const Pty *pty)
{
    return proc_number(pty, "status", "VmHWM");
}

long probe_bytes_read(const Pty *pty)
{
    return proc_number(pty, "io", "rchar");
}

long probe_take(Pty *pty)
{
    char bytes[READ_SIZE];
    ssize_t size = read(pty->fd, bytes, sizeof bytes);

    return size > 0 ? size : 0;
}

static bool has_output(const Pty *pty, int milliseconds)
{
    struct pollfd watched = {.fd = pty->fd, .events = POLLIN};

    return poll(&watched, 1, milliseconds) > 0 && (watched.revents & POLLIN);
}

static void add_output(Pty *pty, Reply *reply)
{
    reply->last = harness_now();
    if (reply->bytes == 0)
        reply->first = reply->last;
    reply->bytes += probe_take(pty);
}

/* Times in the reply are the clock's own. /proc is left alone while output is coming. */
static Reply collect(Pty *pty, long least_read, long least_written)
{
    const double deadline = harness_now() + PATIENCE_MS;
    Reply reply = {0};

    for (;;) {
        if (has_output(pty, 1)) {
            add_output(pty, &reply);
        } else if (child_has_ended(pty->child) || harness_now() > deadline) {
            harness_fail("the program ended, or never came to rest");
        } else if (reply.bytes >= least_written && probe_bytes_read(pty) >= least_read &&
                   *proc_field(pty, "status", "State") == 'S' && !has_output(pty, 0)) {
            return reply;
        }
    }
}

static Reply since(double began, Reply reply)
{
    return reply.bytes ? (Reply){reply.bytes, reply.first - began, reply.last - began} : reply;
}

static void note_exec_time(void)
{
    *exec_time = harness_now();
}

/* Pages of a program just built would count as its private dirty memory until written out. */
static void write_out(const char *path)
{
    int fd = harness_check(open(path, O_RDONLY), path);

    harness_check(fsync(fd), path);
    close(fd);
}

static Pty *launch_timed(const Sandbox *box, Launch launch)
{
    if (!exec_time) {
        exec_time = mmap(NULL, sizeof *exec_time, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (exec_time == MAP_FAILED)
            harness_fail("no memory to share");
        write_out(box->program);
    }
    launch.before_exec = note_exec_time;
    return pty_launch(box, &launch);
}

Reply probe_run(const Sandbox *box, Launch launch)
{
    Pty *pty = launch_timed(box, launch);
    Reply reply = {0};

    while (has_output(pty, PATIENCE_MS))
        add_output(pty, &reply);
    if (!child_wait(pty->child, PATIENCE_MS) || pty->child->status != 0)
        harness_fail("the command failed: %s", launch.words);
    pty_hang_up(pty);
    return since(*exec_time, reply);
}

Pty *probe_start(const Sandbox *box, Launch launch, Reply *reply)
{
    Pty *pty = launch_timed(box, launch);
    Reply first_screen = collect(pty, 0, 1);
    if (reply)
        *reply = since(*exec_time, first_screen);
    return pty;
}

Reply probe_press(Pty *pty, const char *keys)
{
    long all_read = probe_bytes_read(pty) + (long)strlen(keys);
    double began = harness_now();

    pty_send(pty, keys);
    return since(began, collect(pty, all_read, 0));
}

long probe_await_output(Pty *pty)
{
    return collect(pty, 0, 1).bytes;
}

long probe_settle(Pty *pty)
{
    return collect(pty, 0, 0).bytes;
}

void probe_stop(Pty *pty)
{
    pty_signal(pty, SIGKILL);
    child_wait(pty->child, PATIENCE_MS);
    pty_hang_up(pty);
}
