#include "ui/terminal/keyboard.h"

#include <errno.h>
#include <unistd.h>

#include "ui/terminal/signals.h"

bool keyboard_read(Keyboard *keyboard)
{
    ssize_t count = read(STDIN_FILENO, keyboard->bytes, sizeof keyboard->bytes);

    if (count <= 0) {
        keyboard->is_gone = count == 0 || (errno != EINTR && errno != EAGAIN);
        return false;
    }
    keyboard->byte_count = (int)count;
    keyboard->bytes_used = 0;
    keyboard->read_at = instant_now();
    return true;
}

bool keyboard_next(Keyboard *keyboard, Input *input)
{
    Input decoded[2];
    int count = 0;

    if (keyboard->has_held_input) {
        keyboard->has_held_input = false;
        *input = keyboard->held_input;
        return true;
    }
    while (count == 0 && keyboard->bytes_used < keyboard->byte_count)
        count = decoder_feed(&keyboard->decoder, keyboard->bytes[keyboard->bytes_used++],
                             keyboard->read_at, decoded);
    if (count > 0)
        *input = decoded[0];
    if (count > 1) {
        keyboard->held_input = decoded[1];
        keyboard->has_held_input = true;
    }
    return count > 0;
}
