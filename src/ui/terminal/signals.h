/* Signals as flags. They are blocked except while the program sleeps or writes a frame. */
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include "ui/input/input.h"

typedef enum {
    SIGNAL_END,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_TAKEN_OVER
} SignalKind;

/* Comes before curses starts, which would otherwise install handlers of its own. */
void signals_install(void);

/* Whether such a signal has come since the last call. */
bool signals_take(SignalKind kind);

/* Signals are let in around a write that may block. One that outlasts `deadline` ends the process.
 */
void signals_begin_write(Instant deadline);
void signals_end_write(void);

/* Stops the process, as Ctrl-Z asks, and returns when it is continued. */
void signals_stop_process(void);

/* Sleeps until `fd` can be read, which gives true, or until a signal or the deadline. */
bool signals_wait(int fd, Instant deadline);

/* Waits likewise, but signals are left waiting, and one that asked for the end allows the time. */
bool signals_wait_undisturbed(int fd, Instant deadline);

/* Dies of the signal that asked for the end, if one did, so that the parent can tell. */
void signals_pass_on_end(void);

#endif
