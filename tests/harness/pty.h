/*
 * A command on a terminal. Places count from 0, x across and y down.
 *
 * Output is read only inside waits and pumps, so the screen stands still between them. A wait reads
 * every open terminal, and when it runs out of patience it prints the screen and fails. A wait for
 * the screen also reads the rest of the frame, so that a test never acts on half of one.
 *
 * The terminal answers a query for the cursor's position as soon as it has drawn what came before.
 *
 * The command leads its session, and the kernel does not suspend such a process for Ctrl-Z. To test
 * that, launch `sh -i` and type "$QUADRILLE" at it.
 */
#ifndef HARNESS_PTY_H
#define HARNESS_PTY_H

#include <termios.h>

#include "harness/child.h"
#include "harness/delay.h"
#include "harness/emulator.h"

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"
#define PTY_HOME "\033[H"
#define PTY_END "\033[F"
#define PTY_ENTER "\r"
#define PTY_TAB "\t"
#define PTY_ESCAPE "\033"
#define PTY_BACKSPACE "\177"
#define PTY_CTRL_C "\003"
#define PTY_CTRL_L "\014"
#define PTY_CTRL_Z "\032"
#define PTY_PASTE(text) "\033[200~" text "\033[201~"

typedef enum { PTY_SGR, PTY_X10 } PtyProtocol;
typedef enum { PTY_PRESS, PTY_MOTION, PTY_RELEASE } PtyGesture;

typedef struct Pty {
    /* A test may set these. */
    PtyProtocol protocol; /* how the mouse is reported */
    bool is_stalled;      /* nothing is read, as on a link that has stopped */
    bool is_mute;         /* queries get no answer */
    int round_trip;       /* milliseconds by which answers are late */
    int bytes_a_second;   /* output is drawn no faster; the rest waits, as it does in sshd */

    /* A test may read these. */
    Child *child;
    int columns, rows;
    char *bytes; /* the output since pty_mark, with a NUL after it */
    size_t byte_count;
    int fd;          /* -1 once hung up */
    bool is_drained; /* the other side has closed the terminal, and all its output is in */

    Emulator *emulator;
    Delay output, answers;
    bool is_sending; /* an answer must not land in the middle of other input */
    struct Pty *next;
} Pty;

/* quadrille at 80x24, with arguments split at spaces. */
Pty *pty_start(const Sandbox *box, const char *words);
Pty *pty_launch(const Sandbox *box, const Launch *launch);

/* Input. Keys sent before the first screen is drawn may be echoed or lost, as in life. */
void pty_send(Pty *pty, const char *keys);
void pty_send_bytes(Pty *pty, const void *bytes, size_t size);
void pty_click(Pty *pty, PtyPoint at);
void pty_drag(Pty *pty, PtyPoint from, PtyPoint to);

/* `button` is 0 for the left one, 2 for the right, and 64 and 65 for the wheel. */
void pty_mouse(Pty *pty, PtyGesture gesture, int button, PtyPoint at);

/* Accidents. */
void pty_resize(Pty *pty, int columns, int rows);
void pty_signal(Pty *pty, int number);
void pty_hang_up(Pty *pty);

/* Waits. A condition may look at anything, files included; `what` names it in a failure. */
typedef bool PtyCondition(Pty *pty, const void *context);
void pty_wait_until(Pty *pty, PtyCondition *condition, const void *context, const char *what);
PtyPoint pty_wait_for(Pty *pty, const char *text);
void pty_wait_gone(Pty *pty, const char *text);
void pty_wait_for_bytes(Pty *pty, const char *bytes); /* in the output since pty_mark */
int pty_wait_exit(Pty *pty);                          /* the exit code, or 128 plus the signal */

/* Read what has come, from one terminal or all, waiting at most so long. False if nothing has. */
bool pty_pump(Pty *pty, int milliseconds);
bool pty_pump_all(int milliseconds);

/* The screen. pty_text is good until more is read; harness_format("%s", ...) keeps a copy. */
const char *pty_text(Pty *pty);
bool pty_shows(Pty *pty, const char *text);
PtyPoint pty_find(Pty *pty, const char *text); /* -1,-1 if it is not shown */
PtyCell pty_cell(const Pty *pty, int x, int y);
PtyModes pty_modes(const Pty *pty);
struct termios pty_termios(const Pty *pty);

/* Starts `bytes` and `byte_count` afresh. */
void pty_mark(Pty *pty);

/* Prints the screen and the reason, and fails. */
_Noreturn void pty_fail(Pty *pty, const char *reason);

#endif
