/* The screen that a stream of bytes draws: libvterm, and what it leaves out. Places count from 0.
 */
#ifndef HARNESS_EMULATOR_H
#define HARNESS_EMULATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Emulator Emulator;

/* A colour is this, an index below 256, or PTY_RGB plus 0xRRGGBB. */
enum { PTY_DEFAULT_COLOR = -1, PTY_RGB = 1 << 24 };

typedef struct {
    uint32_t character; /* a space where nothing is drawn */
    int foreground, background;
    bool bold, dim, underline, reverse;
} PtyCell;

typedef struct {
    int x, y;
} PtyPoint;

typedef struct {
    bool alternate_screen, cursor_hidden;
    bool mouse_clicks, mouse_drags, mouse_sgr; /* modes 1000, 1002 and 1006 */
    bool bracketed_paste;
    int bells;
} PtyModes;

Emulator *emulator_new(int columns, int rows);
void emulator_resize(Emulator *emulator, int columns, int rows);
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);

/* From now on, every character outside ASCII takes two cells, as in xterm -cjk_width. */
void emulator_widen(Emulator *emulator);

/* From now on it answers a query for its background, with a colour such as "rgb:ff/ff/ff". */
void emulator_set_background(Emulator *emulator, const char *color);

/* Takes what it has to say to the queries fed so far, or "". Good until the next feed. */
const char *emulator_take_answers(Emulator *emulator);

PtyPoint emulator_cursor(const Emulator *emulator);
PtyCell emulator_cell(const Emulator *emulator, int x, int y);
PtyModes emulator_modes(const Emulator *emulator);

/* In UTF-8: one character for each cell, and a newline after each row. Good until the next feed. */
const char *emulator_text(Emulator *emulator);

#endif
