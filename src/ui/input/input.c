#include "ui/input/input.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "ui/input/layout.h"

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

/* The row and the column count from 1. */
static int emit_answer(int row, int column, Input *input)
{
    *input = input_of(INPUT_ANSWER, NO_KEY);
    input->x = max_int(column, 1) - 1;
    input->y = max_int(row, 1) - 1;
    return 1;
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

/* `modifiers` is one more than the sum of their bits. */
static int emit_modified_key(Key key, int modifiers, Input *input)
{
    int count = emit_key(key, input);

    input->is_shifted = modifiers > 0 && modifiers % 2 == 0;
    return count;
}

static void enter(Decoder *decoder, DecoderStage stage)
{
    decoder->stage = stage;
    decoder->character = (Utf8){""};
    decoder->prefix = '\0';
    decoder->count = decoder->length = 0;
    memset(decoder->numbers, 0, sizeof decoder->numbers);
}

static void keep(Decoder *decoder, char character)
{
    if (decoder->length < PASTE_MAX)
        decoder->text[decoder->length] = character;
    decoder->length = min_int(decoder->length + 1, PASTE_MAX + 1);
}

/* Returns what was kept, or nothing if it was too long. */
static const char *end_text(Decoder *decoder, DecoderStage next)
{
    decoder->text[decoder->length > PASTE_MAX ? 0 : decoder->length] = '\0';
    enter(decoder, next);
    return decoder->text;
}

/* A semicolon is the key in the place of q only on a Greek keyboard, which its letters give away.
 */
static int emit_character(Decoder *decoder, Character character, Input *input)
{
    Key key = character_fold(character);

    if ((key >= 'a' && key <= 'z') || layout_same_place(key))
        decoder->is_greek = layout_is_greek(key);
    return emit_key(key == ';' && decoder->is_greek ? GREEK_QUESTION_MARK : key, input);
}

/* The bytes so far, with `byte` after them if it continues a character, or else in their place. */
static Utf8 add_byte(Utf8 so_far, unsigned char byte)
{
    size_t length = strlen(so_far.bytes);

    if ((byte & 0xC0) != 0x80 || length == CHARACTER_BYTES_MAX)
        return (Utf8){{(char)byte}};
    so_far.bytes[length] = (char)byte;
    return so_far;
}

static int decode_text(Decoder *decoder, unsigned char byte, Input *input)
{
    bool ends_crlf = byte == '\n' && decoder->last_byte == '\r';
    Utf8 character = add_byte(decoder->character, byte);

    enter(decoder, byte == ESCAPE_KEY ? DECODING_ESCAPE : DECODING_TEXT);
    decoder->has_extra_escape = false;
    if (byte == CONTROL_L) {
        *input = input_of(INPUT_REPAINT, NO_KEY);
        return 1;
    }
    if (byte == '\r' || byte == '\n')
        return emit_key(ends_crlf ? NO_KEY : ENTER_KEY, input);
    if (byte == '\b' || byte == BACKSPACE_KEY)
        return emit_key(BACKSPACE_KEY, input);
    if (byte == TAB_KEY)
        return emit_key(TAB_KEY, input);
    decoder->character = character;
    return emit_character(decoder, character_read(character.bytes), input);
}

static int decode_escape(Decoder *decoder, unsigned char byte, Instant gap, Input inputs[2])
{
    bool is_waiting = decoder->stage == DECODING_ESCAPE;

    /* A late '[' is far more likely a tail than a key, but 'O' is a key under Caps Lock. */
    if (byte == '[' || (byte == 'O' && gap <= SEQUENCE_WAIT)) {
        enter(decoder, byte == '[' ? DECODING_CSI : DECODING_SS3);
        return 0;
    }
    if (byte == ']' && !is_waiting) {
        enter(decoder, DECODING_OSC);
        return 0;
    }
    if (!is_waiting)
        return decode_text(decoder, byte, inputs);

    bool is_together = gap <= ALT_WAIT;
    int count = decoder->has_extra_escape ? emit_key(ESCAPE_KEY, inputs) : 0;

    decoder->has_extra_escape = is_together && byte == ESCAPE_KEY;
    if (decoder->has_extra_escape)
        return count;
    if (byte && strchr("]P_^X", byte)) {
        enter(decoder, byte == ']' ? DECODING_OSC : DECODING_STRING);
        return count;
    }
    if (is_together && byte > ' ') {
        enter(decoder, DECODING_TEXT);
        return count;
    }
    /* There is no room for a third input, so an extra Esc and this one count once. */
    emit_key(ESCAPE_KEY, inputs);
    return 1 + decode_text(decoder, byte, inputs + 1);
}

static int end_csi(Decoder *decoder, unsigned char final, Input *input)
{
    enum { SHIFT = 2 };
    const int first = decoder->numbers[0], second = decoder->numbers[1],
              third = decoder->numbers[2];
    const int count = decoder->count;
    const char prefix = decoder->prefix;
    const bool is_bare = decoder->last_byte == '[';

    enter(decoder, DECODING_TEXT);
    if (prefix == '<' && (final == 'M' || final == 'm') && count == 2)
        return emit_mouse(first, second, third, final == 'm', input);
    if (prefix)
        return 0;
    if (final == 'R' && count == 1)
        return emit_answer(first, second, input);
    if (is_bare && (final == 'M' || final == '['))
        enter(decoder, final == 'M' ? DECODING_X10 : DECODING_ONE_MORE);
    else if (is_bare && final >= 'a' && final <= 'd') /* rxvt's arrows with Shift */
        return emit_modified_key(key_of_letter(final - 'a' + 'A'), SHIFT, input);
    else if (final == '~' && first == PASTE_BEGINS)
        enter(decoder, DECODING_PASTE);
    else if (final == '~')
        return emit_modified_key(key_of_number(first), second, input);
    else if (first <= 1)
        return emit_modified_key(key_of_letter(final), second, input);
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
    return emit_modified_key(byte == 'M' ? ENTER_KEY : key_of_letter(byte),
                             isdigit(decoder->last_byte) ? decoder->last_byte - '0' : 0, input);
}

static int decode_x10(Decoder *decoder, unsigned char byte, Input *input)
{
    decoder->numbers[decoder->count++] = byte - ' ';
    if (decoder->count < DECODER_NUMBERS)
        return 0;
    decoder->stage = DECODING_TEXT;
    return emit_mouse(decoder->numbers[0], decoder->numbers[1], decoder->numbers[2], false, input);
}

static void keep_pasted(Decoder *decoder, unsigned char byte)
{
    bool is_blank = byte <= ' ' || byte == BACKSPACE_KEY;

    if (is_blank ? decoder->length > 0 : (byte & 0xC0) != 0x80)
        keep(decoder, (char)(is_blank ? ' ' : byte < 0x80 ? byte : '?'));
}

/* `count` is how much of the end mark has come, which is text after all if the rest does not. */
static int decode_paste(Decoder *decoder, unsigned char byte, Input *input)
{
    static const unsigned char end[] = "\033[201~";

    if (byte != end[decoder->count]) {
        for (int i = 0; i < decoder->count; i++)
            keep_pasted(decoder, end[i]);
        decoder->count = 0;
    }
    if (byte == end[decoder->count])
        decoder->count++;
    else
        keep_pasted(decoder, byte);
    if (end[decoder->count])
        return 0;
    while (decoder->length > 0 && decoder->length <= PASTE_MAX &&
           decoder->text[decoder->length - 1] == ' ')
        decoder->length--;
    *input = input_of(INPUT_PASTE, NO_KEY);
    input->text = end_text(decoder, DECODING_TEXT);
    return 1;
}

/* Reads "11;rgb:R/G/B", or "rgba" with a fourth part. A part has one to four hex digits. */
static int emit_background(const char *text, Input *input)
{
    enum { MOST_DIGITS = 4 };
    uint8_t levels[3];

    if (strncmp(text, "11;rgb", strlen("11;rgb")) != 0)
        return 0;
    text += strcspn(text, ":");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        size_t digits = *text == "://"[i] ? strspn(++text, "0123456789abcdefABCDEF") : 0;

        if (digits == 0 || digits > MOST_DIGITS)
            return 0;
        levels[i] = (uint8_t)(strtoul(text, NULL, 16) * UINT8_MAX / ((1UL << 4 * digits) - 1));
        text += digits;
    }
    *input = input_of(INPUT_BACKGROUND, NO_KEY);
    input->color = (Rgb){levels[0], levels[1], levels[2]};
    return 1;
}

/* It ends at BEL or at the Esc of ST, since some versions of rxvt leave out the backslash. */
static int decode_osc(Decoder *decoder, unsigned char byte, Input *input)
{
    if (byte != '\a' && byte != ESCAPE_KEY) {
        keep(decoder, (char)byte);
        return 0;
    }
    return emit_background(end_text(decoder, byte == '\a' ? DECODING_TEXT : DECODING_STRING),
                           input);
}

/* Alt with X or P looks like the start of a string, so a sequence that follows ends it too. */
static void skip_string(Decoder *decoder, unsigned char byte)
{
    bool follows_escape = decoder->last_byte == ESCAPE_KEY;

    if (byte == '\a' || (follows_escape && byte == '\\'))
        enter(decoder, DECODING_TEXT);
    else if (follows_escape && byte == '[')
        enter(decoder, DECODING_CSI);
}

/* Whether `byte` cannot belong to what was begun before it, which is then given up. */
static bool breaks_off(const Decoder *decoder, unsigned char byte, Instant gap)
{
    bool is_bare = decoder->last_byte == '[' || decoder->last_byte == 'O';
    bool is_overdue =
        gap > SEQUENCE_WAIT && decoder->last_byte_at + gap > decoder->expects_answer_until;

    switch (decoder->stage) {
    case DECODING_CSI:
    case DECODING_SS3:
    case DECODING_ONE_MORE:
        /* Alt with [ or O looks like the start of a sequence, until a key comes later. */
        if (is_bare && gap > ESCAPE_WAIT && (byte == ' ' || byte >= 'a'))
            return true;
        return byte < ' ' || byte > '~' || is_overdue;
    case DECODING_X10:
        return byte == ESCAPE_KEY || gap > SEQUENCE_WAIT;
    case DECODING_PASTE:
        return gap > SEQUENCE_WAIT;
    case DECODING_OSC:
        if (decoder->length == 0 && !isdigit(byte))
            return true;
        return is_overdue || (gap > STRING_WAIT && !isxdigit(byte) && !strchr(";rg:/\a\033", byte));
    case DECODING_STRING:
        return gap > STRING_WAIT &&
               !((byte == '[' || byte == '\\') && decoder->last_byte == ESCAPE_KEY);
    default:
        return false;
    }
}

static int decode(Decoder *decoder, unsigned char byte, Instant gap, Input inputs[2])
{
    if (breaks_off(decoder, byte, gap))
        return decode_text(decoder, byte, inputs);
    switch (decoder->stage) {
    case DECODING_TEXT:
        return decode_text(decoder, byte, inputs);
    case DECODING_ESCAPE:
    case DECODING_LATE_ESCAPE:
        return decode_escape(decoder, byte, gap, inputs);
    case DECODING_CSI:
        return decode_csi(decoder, byte, inputs);
    case DECODING_SS3:
        return decode_ss3(decoder, byte, inputs);
    case DECODING_X10:
        return decode_x10(decoder, byte, inputs);
    case DECODING_PASTE:
        return decode_paste(decoder, byte, inputs);
    case DECODING_OSC:
        return decode_osc(decoder, byte, inputs);
    case DECODING_STRING:
        skip_string(decoder, byte);
        break;
    case DECODING_ONE_MORE:
        enter(decoder, DECODING_TEXT);
        break;
    }
    return 0;
}

/* An extra Esc before a key is Alt, as rxvt and macOS send it. Before a report, it is the key. */
static int settle_extra_escape(Decoder *decoder, int count, Input inputs[2])
{
    if (!decoder->has_extra_escape || decoder->stage != DECODING_TEXT)
        return count;
    decoder->has_extra_escape = false;
    if (count == 0 || inputs[0].kind == INPUT_KEY)
        return 0;
    inputs[1] = inputs[0];
    return 1 + emit_key(ESCAPE_KEY, inputs);
}

void decoder_init(Decoder *decoder, const char *escape_delay)
{
    uint64_t wait;

    *decoder = (Decoder){0};
    if (escape_delay && text_to_number(escape_delay, INT32_MAX, &wait))
        decoder->escape_wait = clamp_int((int)wait, 1, SEQUENCE_WAIT);
}

int decoder_feed(Decoder *decoder, unsigned char byte, Instant now, Input inputs[2])
{
    int count = decode(decoder, byte, now - decoder->last_byte_at, inputs);

    count = settle_extra_escape(decoder, count, inputs);
    for (int i = 0; i < count; i++)
        inputs[i].at = now;
    decoder->last_byte = byte;
    decoder->last_byte_at = now;
    return count;
}

Instant decoder_deadline(const Decoder *decoder)
{
    if (decoder->stage != DECODING_ESCAPE)
        return NEVER;

    Instant usual = decoder->escape_wait ? decoder->escape_wait : ESCAPE_WAIT;
    return later(decoder->last_byte_at + usual,
                 earlier(decoder->last_byte_at + SEQUENCE_WAIT, decoder->expects_answer_until));
}

bool decoder_expire(Decoder *decoder, Instant now, Input *input)
{
    if (now < decoder_deadline(decoder))
        return false;
    if (!decoder->has_extra_escape)
        decoder->stage = DECODING_LATE_ESCAPE;
    decoder->has_extra_escape = false;
    emit_key(ESCAPE_KEY, input);
    input->at = decoder->last_byte_at;
    return true;
}
