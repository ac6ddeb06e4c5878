/* A day's results as a few lines of text, to be pasted into a chat. */
#ifndef UI_VIEW_DAY_CARD_H
#define UI_VIEW_DAY_CARD_H

#include "store/history/days.h"

typedef struct {
    char text[640];
} DayCard;

/* Each line ends in a newline. */
DayCard day_card(const DayResults *results, bool is_ascii);

#endif
