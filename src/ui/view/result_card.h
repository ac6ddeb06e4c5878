/* The card that ends a game. A ResultCard is only what it says; the drawing knows no game. */
#ifndef UI_VIEW_RESULT_CARD_H
#define UI_VIEW_RESULT_CARD_H

#include "core/medal.h"
#include "ui/draw/widgets.h"

enum { RESULT_CARD_WIDTH = 31, RESULT_CARD_LINES = 5, RESULT_CARD_FRAME_TIME = 60 };

typedef enum {
    MOOD_PLAIN,
    MOOD_WON,
    MOOD_TRIUMPH, /* the title is in large letters on a ribbon, with confetti all round */
} Mood;

typedef struct {
    Style style;
    Label words;
} CardLine;

typedef struct {
    Mood mood;
    const char *title; /* a triumph's has room for seven large letters */
    int64_t figure;
    const char *unit; /* "point", to which an s is added as needed */
    uint32_t undos;
    int line_count;
    CardLine lines[RESULT_CARD_LINES];
    Hints choices; /* five at most */
} ResultCard;

void result_card_add_line(ResultCard *card, Style style, const char *format, ...) PRINTF_LIKE(3, 4);

void result_card_add_medal(ResultCard *card, Medal medal);

/* The frame from which the card stands still. Before it the figure counts up. */
int result_card_last_frame(const ResultCard *card);

/* Draws it in the middle of `place`. Confetti keeps to the rows of `page`, and off `board`. */
void result_card_draw(Canvas *canvas, const ResultCard *card, Rect place, Rect page, Rect board,
                      int frame);

#endif
