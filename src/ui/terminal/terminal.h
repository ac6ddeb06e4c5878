/* The terminal itself. This is the only part of the program that knows curses. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "ui/draw/canvas.h"

/* Whether another job has the terminal. */
bool terminal_is_in_background(void);

/* Stops the process for as long as another job has it. */
void terminal_wait_for_foreground(void);

/* Takes the terminal over. Returns NULL, or why it cannot be played on. */
const char *terminal_open(bool is_hosted);

/* Gives it back as it was, for good or until terminal_resume. */
void terminal_close(void);
void terminal_leave(void);
void terminal_resume(void);

bool terminal_is_utf8(void);

/* Under the present theme. */
ColorDepth terminal_depth(void);

/* Gives the canvas the terminal's present size. The next frame is painted whole. */
void terminal_fit(Canvas *canvas);

void terminal_set_theme(Theme theme);
void terminal_set_mouse(bool is_on);
void terminal_ring(void);

/* Sends what differs from the last frame, and leaves the cursor on the focus. */
void terminal_present(const Canvas *canvas);

#endif
