#include "ui/host/company.h"

#include "store/host/live.h"
#include "store/host/presence.h"
#include "ui/host/pace.h"
#include "ui/host/words.h"
#include "ui/past.h"
#include "ui/race/words.h"

enum { OPENED = 8, NAMED = 3, NAME_WIDTH = 12, GAP = 4 };

typedef struct {
    Message words;
    Hint key; /* with no label if there is none */
} Remark;

/* Those whom the player may watch come first. */
static void find_others(Company *company, Ui *ui)
{
    Rows games = live_list(&ui->store, OPENED), *others = &company->others;
    Label own = shared_own_name(&ui->store);

    room_add_racers(&ui->store, &games);
    others->count = 0;
    company->can_watch = false;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < games.count; i++) {
            const Row *game = &games.items[i];
            bool is_open = !past_would_spoil(ui, &game->result);

            if (strcmp(game->player, own.text) == 0 || is_open == pass ||
                rows_have_player(others, game->player))
                continue;
            LIST_ADD(others, *game);
            company->can_watch |= is_open;
        }
    company->on_count = presence_list(&ui->store, others, OPENED);
    LIST_FREE(&games);
}

void company_update(Company *company, Ui *ui)
{
    if (ui->now < company->look_at)
        return;

    clock_t began = clock();

    find_others(company, ui);
    news_update(&company->news, &ui->store);
    company->look_at = pace_next_look(ui, began);
}

static bool is_answered(const Company *company, const NewsItem *item)
{
    for (int i = 0; i < company->answered.count; i++)
        if (company->answered.items[i].time == item->time &&
            strcmp(company->answered.items[i].row.file, item->row.file) == 0)
            return true;
    return false;
}

const NewsItem *company_news(const Company *company)
{
    for (int i = 0; i < company->news.count; i++)
        if (!is_answered(company, &company->news.items[i]))
            return &company->news.items[i];
    return NULL;
}

NewsItem company_take_news(Company *company)
{
    NewsItem item = *company_news(company);

    company->answered.count %= NEWS_MAX;
    return company->answered.items[company->answered.count++] = item;
}

static int width_of(const Canvas *canvas, const Remark *remark)
{
    return glyph_count(remark->words.text) +
           (remark->key.label ? 2 + hint_width(canvas, remark->key) : 0);
}

static Remark tell_news(const Canvas *canvas, const Company *company, int width)
{
    const NewsItem *item = company_news(company);
    int more = -1;
    Remark remark = {0};

    if (!item)
        return remark;
    for (int i = 0; i < company->news.count; i++)
        more += !is_answered(company, &company->news.items[i]);
    if (company->can_answer)
        remark.key = (Hint){ACTION_RETRY, host_name_answer(item->deed)};
    message_set(&remark.words, INK_PLAIN, "%s %s", race_shorten(item->row.player, NAME_WIDTH).text,
                host_name_deed(item).text);

    Remark longer = remark;
    text_append(longer.words.text, LINE_SIZE, " (%d more)", more);
    if (more > 0 && width_of(canvas, &longer) <= width)
        return longer;
    if (width_of(canvas, &remark) > width && remark.key.label)
        remark.key.label = "";
    return remark;
}

/* With as many names as fit; with none, it is only a count. */
static Remark tell_others(const Canvas *canvas, const Company *company, int width)
{
    Remark remark = {.key = {ACTION_REPLAY, company->can_watch ? "watch" : NULL}};
    char *text = remark.words.text;

    for (int named = min_int(NAMED, (int)company->others.count); named > 0; named--) {
        remark.words = (Message){INK_GOOD, ""};
        for (int i = 0; i < named; i++) {
            const Row *row = &company->others.items[i];

            text_append(text, LINE_SIZE, "%s%s is %s", i > 0 ? ", " : "",
                        race_shorten(row->player, NAME_WIDTH).text,
                        row->result.rules ? host_name_activity(row).text : "on");
        }
        if (named < company->on_count)
            text_append(text, LINE_SIZE, " (%d more)", company->on_count - named);
        if (width_of(canvas, &remark) <= width)
            return remark;
    }
    if (company->on_count == 1)
        message_set(&remark.words, INK_GOOD, "%s is on",
                    race_shorten(company->others.items[0].player, NAME_WIDTH).text);
    else if (company->on_count > 1)
        message_set(&remark.words, INK_GOOD, "%d others are on", company->on_count);
    return remark;
}

static void draw_remark(Canvas *canvas, const Remark *remark, int x, int y)
{
    x = canvas_text(canvas, x, y, STYLE(remark->words.ink), remark->words.text);
    if (remark->key.label)
        hint_draw(canvas, x + 2, y, remark->key);
}

int company_draw(Canvas *canvas, const Company *company, Rect area, int x)
{
    Remark news = tell_news(canvas, company, area.width);
    int news_width = *news.words.text ? width_of(canvas, &news) + GAP : 0;
    bool is_stacked = news_width > 0 && company->on_count > 0 && area.width < PAGE_WIDTH;
    Remark others = tell_others(canvas, company, area.width - (is_stacked ? 0 : news_width));
    int width = is_stacked ? area.width : news_width + width_of(canvas, &others);
    int y = area.y + area.height - 1;

    x = max_int(area.x, min_int(x, area.x + area.width - width));
    if (area.height > 0) {
        draw_remark(canvas, &news, x, y - is_stacked);
        draw_remark(canvas, &others, is_stacked ? x : x + news_width, y);
    }
    return (width > 0) + is_stacked;
}
