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

/* Returns whether the locale takes UTF-8. terminal_open calls it too. */
bool terminal_adopt_locale(void);

bool terminal_is_utf8(void);

/* Whether it is the Linux console, whose fonts have few glyphs. */
bool terminal_is_console(void);

/* Under the present theme. */
ColorDepth terminal_depth(void);

/* Whether INK_SURFACE can be told from the page. */
bool terminal_has_surfaces(void);

/* Gives the canvas the terminal's present size. The next frame is painted whole. */
void terminal_fit(Canvas *canvas);

void terminal_set_theme(Theme theme);
void terminal_set_background(Rgb color);
void terminal_set_mouse(bool is_on);
void terminal_ring(void);

/* Offers text to the clipboard. A terminal may refuse it, and does not say so. */
void terminal_copy(const char *text);

/* Sends what differs from the last frame, and rests on the focus. Returns the bytes, roughly. */
int terminal_present(const Canvas *canvas);

/*
 * Asks for the background and, with `needs_width`, how wide lines and shapes are. This must come
 * before the first frame, and is the query whose tag is 0.
 */
void terminal_greet(bool needs_width);

/* Asks where the cursor is, from a place that stands for `tag`. The answer comes as input. */
void terminal_ask(int tag);

/* NO_TAG for what only looks like an answer. */
enum { NO_TAG = -1 };
int terminal_answer_tag(const Input *answer);

bool terminal_answer_is_wide(const Input *answer);

#endif
