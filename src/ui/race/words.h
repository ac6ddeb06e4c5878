/* What is said of a race and its racers. */
#ifndef UI_RACE_WORDS_H
#define UI_RACE_WORDS_H

#include "match/race.h"
#include "ui/draw/widgets.h"

/* The player's own is the accent. */
Ink racer_ink(const Race *race, const Racer *racer);

/* The name cut to `width`. A visitor loses the account first, but keeps the @ that tells them from
 * a user. */
Label race_shorten(const char *name, int width);

/* "you", or the shortened name. */
Label racer_label(const Race *race, const Racer *racer, int width);

/* A finisher's time, "1:52.3", or how far another has come. */
Label racer_result(const Race *race, const Racer *racer);

/* Why they stopped short, in a word, or "". */
const char *racer_excuse(const Racer *racer);

/* "First to 3 levels" */
Label race_goal(const Setup *setup);

/* "in 4:00, with 3 tries" */
Label race_terms(const Setup *setup);

/* "2:41" */
Label race_seconds(int seconds);

/* Leaves `message` alone, and returns false, if there is no news. */
bool news_tell(const Race *race, News news, Message *message);

#endif
