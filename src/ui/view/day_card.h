/* A day's results as a few lines of text, to be pasted into a chat. */
#ifndef UI_VIEW_DAY_CARD_H
#define UI_VIEW_DAY_CARD_H

#include "store/arcade/welcome.h"
#include "store/history/days.h"

typedef struct {
    char text[512 + sizeof(SshLine)];
} DayCard;

/* The pips of the day's medals, and its time: "12 of 15 ● in 8:42". */
Label day_total(const DayResults *results, bool is_ascii);

/* Each line ends in a newline. */
DayCard day_card(const DayResults *results, bool is_ascii);

#endif
