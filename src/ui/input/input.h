/*
 * Bytes from the terminal, turned into keys and clicks.
 *
 * curses decodes only what TERM promises, merges mouse reports and blocks on half of one. This
 * decoder takes both arrow encodings and both mouse protocols, a byte at a time.
 */
#ifndef UI_INPUT_INPUT_H
#define UI_INPUT_INPUT_H

#include "core/instant.h"
#include "ui/input/keys.h"

typedef enum {
    INPUT_KEY,
    INPUT_PRESS,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_WHEEL,   /* `action` is up or down */
    INPUT_WAKE,    /* a deadline has come, or something outside has changed */
    INPUT_HIDDEN,  /* the player is losing sight of the screen */
    INPUT_REPAINT, /* Ctrl-L */
    INPUT_ANSWER,  /* the terminal says where its cursor is */
} InputKind;

enum { NO_ITEM = -1 };

typedef struct {
    InputKind kind;
    Key key;
    int x, y;      /* of the mouse or the answer, from 0 */
    Action action; /* of the key, or of the button that was clicked */
    int item;      /* the row or tab that was clicked, or NO_ITEM */
    Instant at;    /* when its last byte was read; 0 if it was not decoded */
} Input;

typedef enum {
    DECODING_TEXT,
    DECODING_ESCAPE,
    DECODING_LATE_ESCAPE, /* Esc has been delivered, but a sequence's tail may yet come */
    DECODING_CSI,
    DECODING_SS3,
    DECODING_ONE_MORE, /* the Linux console's ESC [ [ x */
    DECODING_X10,
    DECODING_STRING,
    DECODING_PASTE,
} DecoderStage;

enum { DECODER_NUMBERS = 3 };

/* All zeroes is ready for use. */
typedef struct {
    /* The owner sets this while an answer is due, so that no gap inside it turns it into keys. */
    bool expects_answer;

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
