/*
 * Bytes from the terminal, turned into keys and clicks.
 *
 * curses decodes only what TERM promises, merges mouse reports and blocks on half of one. This
 * decoder takes both arrow encodings and both mouse protocols, a byte at a time.
 */
#ifndef UI_INPUT_INPUT_H
#define UI_INPUT_INPUT_H

#include "core/instant.h"
#include "ui/draw/color.h"
#include "ui/input/keys.h"

typedef enum {
    INPUT_KEY,
    INPUT_PRESS,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_WHEEL, /* `action` is up or down */
    INPUT_PASTE,
    INPUT_WAKE,       /* a deadline has come, or something outside has changed */
    INPUT_HIDDEN,     /* the player is losing sight of the screen */
    INPUT_REPAINT,    /* Ctrl-L */
    INPUT_ANSWER,     /* the terminal says where its cursor is */
    INPUT_BACKGROUND, /* the terminal says what colour its background is */
} InputKind;

enum { NO_ITEM = -1, PASTE_MAX = 1000 };

typedef struct {
    InputKind kind;
    Key key;
    int x, y;        /* of the mouse or the answer, from 0 */
    Action action;   /* of the key, or of the button that was clicked */
    int item;        /* the row or tab that was clicked, or NO_ITEM */
    Instant at;      /* when its last byte was read; 0 if it was not decoded */
    bool is_shifted; /* an arrow or the like came with Shift, which not every terminal tells */
    Rgb color;       /* of the background */
    /*
     * What was pasted, good until the next input; empty if that was over PASTE_MAX characters. It
     * is one trimmed line of printable ASCII, with a space for a control and '?' for the rest.
     */
    const char *text;
} Input;

typedef enum {
    DECODING_TEXT,
    DECODING_ESCAPE,
    DECODING_LATE_ESCAPE, /* Esc has been delivered, but a sequence's tail may yet come */
    DECODING_CSI,
    DECODING_SS3,
    DECODING_ONE_MORE, /* the Linux console's ESC [ [ x */
    DECODING_X10,
    DECODING_OSC, /* a string that may be the answer about the background */
    DECODING_STRING,
    DECODING_PASTE,
} DecoderStage;

enum { DECODER_NUMBERS = 3 };

/* All zeroes is ready for use. */
typedef struct {
    /* The owner sets until when an answer is due, so that no gap inside it turns it into keys. */
    Instant expects_answer_until;

    Instant escape_wait; /* 0 for the usual one */
    bool is_greek;       /* the last letter was */
    DecoderStage stage;
    Instant last_byte_at;
    unsigned char last_byte;
    bool has_extra_escape; /* before the sequence: either Alt, or the Esc key */
    Utf8 character;        /* as much of one as has come */
    char prefix;           /* of a CSI sequence: '<' for SGR mouse */
    int count;
    int numbers[DECODER_NUMBERS];
    int length; /* of the paste or the OSC string so far; more than PASTE_MAX if it is too long */
    char text[PASTE_MAX + 1];
} Decoder;

/* `escape_delay` is the value of ESCDELAY. As in curses, it is ignored unless it is a number. */
void decoder_init(Decoder *decoder, const char *escape_delay);

/* Takes one byte. Writes up to two inputs and returns their number. */
int decoder_feed(Decoder *decoder, unsigned char byte, Instant now, Input inputs[2]);

/* When a waiting Esc is to count as the key itself, or NEVER. */
Instant decoder_deadline(const Decoder *decoder);

/* Delivers that Esc once its time has come. Call it only when no byte is waiting. */
bool decoder_expire(Decoder *decoder, Instant now, Input *input);

/* The digit that was typed, or -1. A key that is bound to an action is no digit. */
static inline int input_digit(const Input *input)
{
    return input->action == ACTION_NONE ? key_digit(input->key) : -1;
}

static inline bool input_is_deliberate(const Input *input)
{
    return input->kind == INPUT_KEY || input->kind == INPUT_PRESS;
}

#endif
