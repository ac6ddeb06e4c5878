/* What is said of other people on the host. */
#ifndef UI_HOST_WORDS_H
#define UI_HOST_WORDS_H

#include "store/host/news.h"

/* "pipes", "pipes climb" or "pipes puzzle". */
Label host_name_game(const Rules *rules);

/* Of a row of those who are on: "playing pipes", "racing at sword", or "" if they have no game. */
Label host_name_activity(const Row *row);

/* "passed you at pipes", and what the key that answers it does: "play". */
Label host_name_deed(const NewsItem *item);
const char *host_name_answer(Deed deed);

/* "today", "yesterday" or "3 days ago". */
Label host_name_age(int64_t seconds);

#endif
