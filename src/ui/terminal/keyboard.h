/* What the terminal sends, read in bulk and handed out one input at a time. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "ui/input/input.h"

enum { KEYBOARD_READ_SIZE = 1024 };

typedef struct {
    Decoder decoder;
    bool is_gone; /* the terminal has hung up */
    bool has_held_input;
    Input held_input;
    Instant read_at;
    int byte_count, bytes_used;
    unsigned char bytes[KEYBOARD_READ_SIZE];
} Keyboard;

/* Reads in place of what was read before. It blocks unless there is something to read. */
bool keyboard_read(Keyboard *keyboard);

/* False once all that was read has been handed out. */
bool keyboard_next(Keyboard *keyboard, Input *input);

#endif
