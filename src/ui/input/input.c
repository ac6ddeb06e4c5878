#include "ui/input/input.h"

#include <ctype.h>
#include <string.h>

#include "core/util.h"

enum {
    ALT_WAIT = 10,     /* a character this soon after Esc was sent with it */
    ESCAPE_WAIT = 250, /* longer than the gaps that a poor link puts inside an arrow */
    STRING_WAIT = 500, /* after these silences, what was left unended is given up */
    SEQUENCE_WAIT = 5000,
    NUMBER_MAX = 9999,
    PASTE_BEGINS = 200,
    CONTROL_L = 0x0C,
};

static Input input_of(InputKind kind, Key key)
{
    return (Input){.kind = kind, .key = key, .action = ACTION_NONE, .item = NO_ITEM};
}

static int emit_key(Key key, Input *input)
{
    *input = input_of(INPUT_KEY, key);
    return key != NO_KEY;
}

/* `code` is the button and its flags; x and y count from 1. */
static int emit_mouse(int code, int x, int y, bool is_release, Input *input)
{
    enum { BUTTON = 3, NO_BUTTON = 3, MOTION = 32, WHEEL = 64, EXTRA = 128 };
    int button = code & BUTTON;

    if (code < 0 || code & EXTRA || x < 1 || y < 1)
        return 0;
    *input = input_of(INPUT_PRESS, NO_KEY);
    input->x = x - 1;
    input->y = y - 1;
    if (code & WHEEL) {
        input->kind = INPUT_WHEEL;
        input->action = button == 0 ? ACTION_UP : ACTION_DOWN;
        return button < 2 && !is_release;
    }
    if (code & MOTION) {
        input->kind = INPUT_DRAG;
        return button == 0;
    }
    if (is_release || button == NO_BUTTON)
        input->kind = INPUT_RELEASE;
    return button == 0 || button == NO_BUTTON;
}

static Key key_of_letter(unsigned char letter)
{
    static const char letters[] = "DCABHF"; /* in the order of the keys from LEFT_KEY */
    const char *found = letter ? strchr(letters, letter) : NULL;

    return found ? (Key)(LEFT_KEY + (found - letters)) : NO_KEY;
}

static Key key_of_number(int number)
{
    static const Key keys[] = {NO_KEY,      HOME_KEY,      NO_KEY,   DELETE_KEY, END_KEY,
                               PAGE_UP_KEY, PAGE_DOWN_KEY, HOME_KEY, END_KEY};

    return number < COUNT_OF(keys) ? keys[number] : NO_KEY;
}

static void enter(Decoder *decoder, DecoderStage stage)
{
    *decoder = (Decoder){.stage = stage};
}

static int decode_text(Decoder *decoder, unsigned char byte, Input *input)
{
    bool ends_crlf = byte == '\n' && decoder->last_byte == '\r';

    enter(decoder, byte == ESCAPE_KEY ? DECODING_ESCAPE : DECODING_TEXT);
    if (byte == CONTROL_L) {
        *input = input_of(INPUT_REPAINT, NO_KEY);
        return 1;
    }
    if (byte == '\r' || byte == '\n')
        return emit_key(ends_crlf ? NO_KEY : ENTER_KEY, input);
    if (byte == '\b')
        return emit_key(BACKSPACE_KEY, input);
    if (byte == TAB_KEY || (byte >= ' ' && byte <= BACKSPACE_KEY))
        return emit_key((Key)tolower(byte), input);
    return 0;
}

static int decode_escape(Decoder *decoder, unsigned char byte, Instant gap, Input inputs[2])
{
    bool is_waiting = decoder->stage == DECODING_ESCAPE;

    /* No key is '[', however late it comes; but 'O' is one under Caps Lock. */
    if (byte == '[' || (byte == 'O' && gap <= SEQUENCE_WAIT)) {
        enter(decoder, byte == '[' ? DECODING_CSI : DECODING_SS3);
        return 0;
    }
    if (is_waiting && byte && strchr("]P_^X", byte)) {
        enter(decoder, DECODING_STRING);
        return 0;
    }
    if (is_waiting && gap <= ALT_WAIT && byte > ' ') {
        enter(decoder, byte < '0' ? DECODING_ONE_MORE : DECODING_TEXT);
        return 0;
    }

    int count = is_waiting ? emit_key(ESCAPE_KEY, inputs) : 0;
    return count + decode_text(decoder, byte, inputs + count);
}

static int end_csi(Decoder *decoder, unsigned char final, Input *input)
{
    Decoder seen = *decoder;
    bool is_bare = seen.last_byte == '[';

    enter(decoder, DECODING_TEXT);
    if (seen.prefix == '<' && (final == 'M' || final == 'm') && seen.count == 2)
        return emit_mouse(seen.numbers[0], seen.numbers[1], seen.numbers[2], final == 'm', input);
    if (seen.prefix)
        return 0;
    if (is_bare && (final == 'M' || final == '['))
        enter(decoder, final == 'M' ? DECODING_X10 : DECODING_ONE_MORE);
    else if (final == '~' && seen.numbers[0] == PASTE_BEGINS)
        enter(decoder, DECODING_PASTE);
    else if (final == '~')
        return emit_key(key_of_number(seen.numbers[0]), input);
    else if (seen.numbers[0] <= 1)
        return emit_key(key_of_letter(final), input);
    return 0;
}

static int decode_csi(Decoder *decoder, unsigned char byte, Input *input)
{
    /* rxvt ends some keys with '$', which elsewhere is in the middle of a report. */
    if (byte >= '@' || (byte == '$' && !decoder->prefix && decoder->count == 0))
        return end_csi(decoder, byte, input);
    if (byte == ';') {
        decoder->count = min_int(decoder->count + 1, DECODER_NUMBERS);
    } else if (!isdigit(byte)) {
        decoder->prefix = (char)byte;
    } else if (decoder->count < DECODER_NUMBERS) {
        int *number = &decoder->numbers[decoder->count];

        *number = min_int(*number * 10 + (byte - '0'), NUMBER_MAX);
    }
    return 0;
}

static int decode_ss3(Decoder *decoder, unsigned char byte, Input *input)
{
    if (byte < '@')
        return 0;
    enter(decoder, DECODING_TEXT);
    return emit_key(byte == 'M' ? ENTER_KEY : key_of_letter(byte), input);
}

static int decode_x10(Decoder *decoder, unsigned char byte, Input *input)
{
    decoder->numbers[decoder->count++] = byte - ' ';
    if (decoder->count < DECODER_NUMBERS)
        return 0;
    decoder->stage = DECODING_TEXT;
    return emit_mouse(decoder->numbers[0], decoder->numbers[1], decoder->numbers[2], false, input);
}

static void skip_paste(Decoder *decoder, unsigned char byte)
{
    static const char end[] = "\033[201~";

    decoder->count =
        byte == (unsigned char)end[decoder->count] ? decoder->count + 1 : byte == '\033';
    if (!end[decoder->count])
        enter(decoder, DECODING_TEXT);
}

static int decode(Decoder *decoder, unsigned char byte, Instant gap, Input inputs[2])
{
    bool is_after_escape =
        decoder->stage == DECODING_ESCAPE || decoder->stage == DECODING_LATE_ESCAPE;

    if (gap > SEQUENCE_WAIT && !is_after_escape)
        return decode_text(decoder, byte, inputs);
    switch (decoder->stage) {
    case DECODING_ESCAPE:
    case DECODING_LATE_ESCAPE:
        return decode_escape(decoder, byte, gap, inputs);
    case DECODING_X10:
        return decode_x10(decoder, byte, inputs);
    case DECODING_PASTE:
        skip_paste(decoder, byte);
        return 0;
    case DECODING_STRING:
        if (gap > STRING_WAIT)
            break;
        if (byte == '\a' || (byte == '\\' && decoder->last_byte == ESCAPE_KEY))
            enter(decoder, DECODING_TEXT);
        return 0;
    case DECODING_ONE_MORE:
        if (byte < ' ')
            break;
        enter(decoder, DECODING_TEXT);
        return 0;
    case DECODING_CSI:
    case DECODING_SS3:
        if (byte < ' ')
            break;
        return (decoder->stage == DECODING_CSI ? decode_csi : decode_ss3)(decoder, byte, inputs);
    case DECODING_TEXT:
        break;
    }
    return decode_text(decoder, byte, inputs);
}

int decoder_feed(Decoder *decoder, unsigned char byte, Instant now, Input inputs[2])
{
    int count = decode(decoder, byte, now - decoder->last_byte_at, inputs);

    decoder->last_byte = byte;
    decoder->last_byte_at = now;
    return count;
}

Instant decoder_deadline(const Decoder *decoder)
{
    return decoder->stage == DECODING_ESCAPE ? decoder->last_byte_at + ESCAPE_WAIT : NEVER;
}

bool decoder_expire(Decoder *decoder, Instant now, Input *input)
{
    if (now < decoder_deadline(decoder))
        return false;
    decoder->stage = DECODING_LATE_ESCAPE;
    return emit_key(ESCAPE_KEY, input);
}
