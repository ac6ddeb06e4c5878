/* The terminal itself: opening it, and moving bytes through it. */
#include "harness/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { PTYS_MAX = 1024, READ_SIZE = 16384 };

static Pty *open_ptys;

static void release(void *thing)
{
    Pty *pty = thing;

    open_ptys = pty->next; /* they are released newest first */
    pty_hang_up(pty);
    free(pty->bytes);
    delay_free(&pty->output);
    delay_free(&pty->answers);
}

static void set_size(Pty *pty, int columns, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};

    pty->columns = columns;
    pty->rows = rows;
    harness_check(ioctl(pty->fd, TIOCSWINSZ, &size), "setting the terminal's size");
}

Pty *pty_start(const Sandbox *box, const char *words)
{
    return pty_launch(box, &(Launch){.words = words});
}

Pty *pty_launch(const Sandbox *box, const Launch *launch)
{
    Pty *pty = harness_alloc(sizeof *pty);

    pty->fd = harness_check(posix_openpt(O_RDWR | O_NOCTTY), "posix_openpt");
    harness_check(grantpt(pty->fd), "grantpt");
    harness_check(unlockpt(pty->fd), "unlockpt");

    const char *name = ptsname(pty->fd);
    const int device = harness_check(name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1, "pty");

    harness_check(fcntl(pty->fd, F_SETFD, FD_CLOEXEC), "fcntl");
    harness_check(fcntl(pty->fd, F_SETFL, O_NONBLOCK), "fcntl");
    set_size(pty, launch->columns ? launch->columns : 80, launch->rows ? launch->rows : 24);
    pty->emulator = emulator_new(pty->columns, pty->rows);
    pty->child = child_start(box, launch, (const int[]){device, device, device});
    pty_mark(pty);
    pty->next = open_ptys;
    open_ptys = pty;
    harness_defer(release, pty);
    return pty;
}

void pty_mark(Pty *pty)
{
    pty->bytes = resize_array(pty->bytes, 1, 1);
    pty->bytes[0] = '\0';
    pty->byte_count = 0;
}

static struct pollfd interest(const Pty *pty)
{
    return (struct pollfd){.fd = pty->is_stalled || pty->is_drained ? -1 : pty->fd,
                           .events = POLLIN};
}

/* A busy machine may show half a frame at any time. READ_BYTES=5 makes that happen every time. */
static size_t read_size(void)
{
    const char *limit = getenv("READ_BYTES");

    return limit ? (size_t)clamp_int((int)strtol(limit, NULL, 10), 1, READ_SIZE) : READ_SIZE;
}

static bool take_output(Pty *pty)
{
    char bytes[READ_SIZE];
    const ssize_t size = read(pty->fd, bytes, read_size());

    if (size <= 0) {
        pty->is_drained = size == 0 || errno == EIO;
        return false;
    }
    delay_add(&pty->output, bytes, (size_t)size, 0, pty->bytes_a_second);
    return true;
}

static void draw(Pty *pty, const char *bytes, size_t size)
{
    pty->bytes = resize_array(pty->bytes, pty->byte_count + size + 1, 1);
    memcpy(pty->bytes + pty->byte_count, bytes, size);
    pty->byte_count += size;
    pty->bytes[pty->byte_count] = '\0';
    emulator_feed(pty->emulator, bytes, size);

    const char *answers = emulator_take_answers(pty->emulator);
    if (!pty->is_mute)
        delay_add(&pty->answers, answers, strlen(answers), pty->round_trip, 0);
}

/* Passes on whatever has been delayed for long enough. */
static void deliver(Pty *pty)
{
    size_t size = pty->is_stalled ? 0 : delay_due(&pty->output);

    if (size > 0) {
        draw(pty, pty->output.bytes, size);
        delay_drop(&pty->output, size);
    }
    size = pty->is_stalled || pty->is_sending ? 0 : delay_due(&pty->answers);
    if (size == 0)
        return;

    const ssize_t sent = write(pty->fd, pty->answers.bytes, size);
    delay_drop(&pty->answers, sent >= 0 ? (size_t)sent : errno == EAGAIN ? 0 : size);
}

bool pty_pump(Pty *pty, int milliseconds)
{
    struct pollfd watched = interest(pty);
    const bool has_read = poll(&watched, 1, milliseconds) > 0 && take_output(pty);

    deliver(pty);
    return has_read;
}

bool pty_pump_all(int milliseconds)
{
    struct pollfd watched[PTYS_MAX];
    nfds_t count = 0;
    bool has_read = false;

    for (const Pty *pty = open_ptys; pty; pty = pty->next) {
        if (count < PTYS_MAX)
            watched[count++] = interest(pty);
        else
            harness_fail("more than %d terminals", PTYS_MAX);
    }
    poll(watched, count, milliseconds);

    Pty *pty = open_ptys;

    for (nfds_t i = 0; i < count; i++, pty = pty->next) {
        if (watched[i].revents && take_output(pty))
            has_read = true;
        deliver(pty);
    }
    return has_read;
}

void pty_send_bytes(Pty *pty, const void *bytes, size_t size)
{
    const char *rest = bytes;
    double deadline = harness_now() + PATIENCE_MS;

    pty->is_sending = true;
    while (size > 0) {
        const ssize_t sent = write(pty->fd, rest, size);

        if (sent > 0) {
            rest += sent;
            size -= (size_t)sent;
            deadline = harness_now() + PATIENCE_MS;
        } else if (errno == EAGAIN && !pty->is_drained && harness_now() < deadline) {
            pty_pump(pty, 1);
        } else {
            pty_fail(pty, "the terminal takes no more input");
        }
    }
    pty->is_sending = false;
}

void pty_resize(Pty *pty, int columns, int rows)
{
    emulator_resize(pty->emulator, columns, rows);
    set_size(pty, columns, rows);
}

void pty_signal(Pty *pty, int number)
{
    if (child_has_ended(pty->child))
        pty_fail(pty, "there is nothing left to signal");
    harness_check(kill(pty->child->pid, number), "kill");
}

void pty_hang_up(Pty *pty)
{
    if (pty->fd >= 0)
        close(pty->fd);
    pty->fd = -1;
}

struct termios pty_termios(const Pty *pty)
{
    struct termios settings;

    harness_check(tcgetattr(pty->fd, &settings), "tcgetattr");
    return settings;
}
