/* What the menu says of other people: who is on, and the news since the last visit. */
#ifndef UI_HOST_COMPANY_H
#define UI_HOST_COMPANY_H

#include "store/host/news.h"
#include "ui/loop.h"

/* All zeroes knows of nobody. */
typedef struct {
    Instant look_at;
    Rows others;  /* the first few who are on, and any game that can be watched before the rest */
    int on_count; /* of all of them */
    bool can_watch;
    HostNews news, answered;
    bool can_answer; /* the caller's to set: the key is free */
} Company;

/* Looks again, if that is due. The history must be ready. */
void company_update(Company *company, Ui *ui);

/* The news that the menu tells, or NULL. */
const NewsItem *company_news(const Company *company);

/* The same, which must be there and is then told no more. */
NewsItem company_take_news(Company *company);

/* One line or two, with their keys, that end at the foot of `area` and begin at column `x` if they
 * can. Returns how many; an area of no height only counts them. */
int company_draw(Canvas *canvas, const Company *company, Rect area, int x);

#endif
