/* UTC dates: the daily puzzle's day, and the stamp in a record's header. */
#ifndef CORE_DATE_H
#define CORE_DATE_H

#include <stdbool.h>
#include <stdint.h>

enum { SECONDS_A_DAY = 86400, DAYS_A_WEEK = 7 };

/* A date as the number YYYYMMDD, which is also that day's seed. */
typedef uint32_t Day;
enum { DAY_FIRST = 19700101, DAY_LAST = 99991231 };

typedef struct {
    char text[sizeof "2000-01-01T00:00:00Z"];
} DateText;

static inline bool day_is_in_range(uint64_t seed)
{
    return seed >= DAY_FIRST && seed <= DAY_LAST;
}

Day day_of(int64_t seconds);
Day day_today(void);

/* "2026-12-25" */
DateText day_format(Day day);

/* Reads that, or 20261225. Gives 0 for anything else. */
Day day_parse(const char *word);

/* "2026-12-25T12:00:00Z" */
DateText date_format(int64_t seconds);

/* Reads what date_format writes, in either case. */
bool date_parse(const char *word, int64_t *seconds);

#endif
