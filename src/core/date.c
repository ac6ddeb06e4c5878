#include "core/date.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#include "core/text.h"

#define STAMP "%Y-%m-%dT%H:%M:%SZ"

static struct tm broken_down(int64_t seconds)
{
    time_t time = (time_t)seconds;
    struct tm parts = {0};

    gmtime_r(&time, &parts);
    return parts;
}

Day day_of(int64_t seconds)
{
    struct tm parts = broken_down(seconds);

    /* A time from a file may be in any year. */
    return (Day)((parts.tm_year + INT64_C(1900)) * 10000 + (parts.tm_mon + 1) * INT64_C(100) +
                 parts.tm_mday);
}

DateText day_format(Day day)
{
    DateText date = {""};

    text_format(date.text, sizeof date.text, "%04u-%02u-%02u", (unsigned)(day / 10000),
                (unsigned)(day / 100 % 100), (unsigned)(day % 100));
    return date;
}

DateText date_format(int64_t seconds)
{
    struct tm parts = broken_down(seconds);
    DateText date = {""};

    strftime(date.text, sizeof date.text, STAMP, &parts);
    return date;
}

bool date_parse(const char *word, int64_t *seconds)
{
    struct tm parts = {0};
    DateText upper;

    if (!text_format(upper.text, sizeof upper.text, "%s", word))
        return false;
    for (char *at = upper.text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    if (!strptime(upper.text, STAMP, &parts))
        return false;
    /* Writing it again catches the 31st of February and anything after the Z. */
    *seconds = timegm(&parts);
    return *seconds >= 0 && strcmp(date_format(*seconds).text, upper.text) == 0;
}

Day day_parse(const char *word)
{
    char stamp[2 * sizeof(DateText)];
    int64_t seconds;

    if (strlen(word) == strlen("20000101"))
        text_format(stamp, sizeof stamp, "%.4s-%.2s-%sT00:00:00Z", word, word + 4, word + 6);
    else
        text_format(stamp, sizeof stamp, "%sT00:00:00Z", word);
    return date_parse(stamp, &seconds) ? day_of(seconds) : 0;
}
