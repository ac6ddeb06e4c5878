/* Looking at the screen, and waiting for it. */
#include "harness/pty.h"

#include <string.h>

/* How often a wait looks again while no output comes. */
enum { GLANCE_MS = 5 };
/* The longest wait for the end of a frame, since a program that is thinking never rests. */
enum { FRAME_MS = 500 };

const char *pty_text(Pty *pty)
{
    return emulator_text(pty->emulator);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

PtyPoint pty_find(Pty *pty, const char *text)
{
    const char *screen = pty_text(pty);
    const char *found = strstr(screen, text);
    PtyPoint at = {0, 0};

    if (!found)
        return (PtyPoint){-1, -1};
    for (; screen < found; screen++) {
        if (*screen == '\n')
            at = (PtyPoint){0, at.y + 1};
        else if ((*screen & 0xC0) != 0x80)
            at.x++;
    }
    return at;
}

PtyCell pty_cell(const Pty *pty, int x, int y)
{
    return emulator_cell(pty->emulator, x, y);
}

PtyModes pty_modes(const Pty *pty)
{
    return emulator_modes(pty->emulator);
}

void pty_fail(Pty *pty, const char *reason)
{
    const char *fate = child_has_ended(pty->child)
                           ? harness_format("ended with status %d", pty->child->status)
                           : "is running";

    harness_fail("---- %dx%d\n%s---- %s; the program %s", pty->columns, pty->rows, pty_text(pty),
                 reason, fate);
}

static void wait_until(Pty *pty, PtyCondition *condition, const void *context, const char *what)
{
    const double deadline = harness_now() + PATIENCE_MS;

    for (;;) {
        const bool is_last_chance =
            (pty->is_drained && child_has_ended(pty->child)) || harness_now() > deadline;

        if (condition(pty, context))
            return;
        if (is_last_chance)
            pty_fail(pty, harness_format("gave up waiting for %s", what));
        pty_pump_all(GLANCE_MS);
    }
}

/* A program that was asleep before a read that finds nothing has sent all of its frame. */
static void finish_frame(Pty *pty)
{
    const double deadline = harness_now() + FRAME_MS;

    while (!pty->is_stalled && harness_now() < deadline) {
        const bool was_busy = child_is_busy(pty->child);

        if (!pty_pump(pty, was_busy ? 1 : 0) && !was_busy)
            return;
    }
}

void pty_wait_until(Pty *pty, PtyCondition *condition, const void *context, const char *what)
{
    wait_until(pty, condition, context, what);
    finish_frame(pty);
}

static bool is_shown(Pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

PtyPoint pty_wait_for(Pty *pty, const char *text)
{
    wait_until(pty, is_shown, text, harness_format("\"%s\"", text));

    const PtyPoint first_seen = pty_find(pty, text);
    finish_frame(pty);
    return pty_shows(pty, text) ? pty_find(pty, text) : first_seen;
}

static bool is_gone(Pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

void pty_wait_gone(Pty *pty, const char *text)
{
    pty_wait_until(pty, is_gone, text, harness_format("\"%s\" to go", text));
}

static bool has_sent(Pty *pty, const void *bytes)
{
    /* Some terminals are padded with NULs. */
    for (size_t at = 0; at < pty->byte_count; at += strlen(pty->bytes + at) + 1)
        if (strstr(pty->bytes + at, bytes))
            return true;
    return false;
}

void pty_wait_for_bytes(Pty *pty, const char *bytes)
{
    wait_until(pty, has_sent, bytes, "certain bytes");
}

static bool has_exited(Pty *pty, const void *unused)
{
    (void)unused;
    return child_has_ended(pty->child);
}

int pty_wait_exit(Pty *pty)
{
    wait_until(pty, has_exited, NULL, "the program to exit");
    while (pty_pump(pty, 0)) {
        /* Its last words may still be on their way. */
    }
    return pty->child->status;
}
