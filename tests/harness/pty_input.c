/* The keyboard and the mouse. */
#include "harness/pty.h"

#include <stdio.h>
#include <string.h>

enum { MOTION_FLAG = 32, X10_RELEASE = 3, X10_OFFSET = 32 };

void pty_send(Pty *pty, const char *keys)
{
    pty_send_bytes(pty, keys, strlen(keys));
}

void pty_mouse(Pty *pty, PtyGesture gesture, int button, PtyPoint at)
{
    const int code = button + (gesture == PTY_MOTION ? MOTION_FLAG : 0);
    char report[48];

    if (at.x < 0 || at.y < 0)
        pty_fail(pty, "the mouse is off the screen");
    if (pty->protocol == PTY_SGR)
        snprintf(report, sizeof report, "\033[<%d;%d;%d%c", code, at.x + 1, at.y + 1,
                 gesture == PTY_RELEASE ? 'm' : 'M');
    else
        snprintf(report, sizeof report, "\033[M%c%c%c",
                 X10_OFFSET + (gesture == PTY_RELEASE ? X10_RELEASE : code), X10_OFFSET + at.x + 1,
                 X10_OFFSET + at.y + 1);
    pty_send(pty, report);
}

void pty_click(Pty *pty, PtyPoint at)
{
    pty_mouse(pty, PTY_PRESS, 0, at);
    pty_mouse(pty, PTY_RELEASE, 0, at);
}

static int step_towards(int from, int to)
{
    return from + (from < to) - (from > to);
}

void pty_drag(Pty *pty, PtyPoint from, PtyPoint to)
{
    PtyPoint at = from;

    pty_mouse(pty, PTY_PRESS, 0, at);
    while (at.x != to.x || at.y != to.y) {
        at = (PtyPoint){step_towards(at.x, to.x), step_towards(at.y, to.y)};
        pty_mouse(pty, PTY_MOTION, 0, at);
    }
    pty_mouse(pty, PTY_RELEASE, 0, at);
}
