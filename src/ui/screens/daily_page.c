#include "ui/screens/daily_page.h"

#include "core/racing.h"
#include "ui/play/titles.h"
#include "ui/race/words.h"
#include "ui/view/day_card.h"
#include "ui/view/medals.h"

enum {
    SIDE_GAP = 3,
    NAME_WIDTH = 8,
    STREAK_ROWS = SPRITE_ROWS + 2,
    LARGE_WIDTH = 104,
    LARGE_HEIGHT = 31,
    LARGE_CALENDAR_WIDTH = 35,
    NARROW_WIDTH = 48,
    NARROW_HEIGHT = 20,
};

static bool is_today(const DailyPage *daily)
{
    return daily->calendar.chosen == daily->calendar.today;
}

/* The line beneath a game's result, with as much as fits. */
static Label remark_on(const DailyPage *daily, int index, int width)
{
    const Result *result = days_result(&daily->results, index);

    if (!result || daily->is_begun[index])
        return (Label){""};

    Label words = label_of("%s", result_day(result) ? "" : "practice"), longer;
    title_add(&words, "%s", result_aids(result).text);
    longer = words;
    if (result->par > 0 && !result->rules->has_free_moves)
        title_add(&longer, "par %u", (unsigned)result->par);
    return glyph_count(longer.text) <= width  ? longer
           : glyph_count(words.text) <= width ? words
                                              : (Label){"practice"};
}

/* The player's place, and the medals of as many others as fit. Returns whether there are any. */
static bool draw_others(Canvas *canvas, const Rows *table, Rect line)
{
    const Row *end = table->items + table->count;
    int x = line.x;

    if (table->count == 0 || (table->count == 1 && table->items->is_own))
        return false;
    for (const Row *row = table->items; row < end; row++)
        if (row->is_own)
            x = canvas_text(canvas, x, line.y, STYLE(INK_GOOD), racing_place(row->place).text) + 2;
    for (const Row *row = table->items; row < end; row++) {
        Label name = race_shorten(row->player, NAME_WIDTH);
        Medal medal = result_medal(&row->result);

        if (row->is_own)
            continue;
        if (x + glyph_count(name.text) + glyph_count(medal_pips(medal)) > line.x + line.width)
            break;
        x = canvas_text(canvas, x, line.y, FAINT, name.text) + 1;
        x = canvas_text(canvas, x, line.y, medal_style(medal), medal_pips(medal)) + 2;
    }
    return true;
}

static void draw_game(Canvas *canvas, const DailyPage *daily, int index, Rect words)
{
    const Result *result = days_result(&daily->results, index);
    int x = words.x + GAME_NAME_WIDTH;

    if (daily->is_begun[index]) {
        canvas_text(canvas, x, words.y, STYLE(INK_ACCENT), "begun");
    } else if (!result) {
        canvas_text(canvas, x, words.y, FAINT, is_today(daily) ? "to play" : "not played");
    } else {
        Medal medal = result_medal(result);
        Label figure = result_in_units(result);

        if (result->par > 0 && !result->rules->has_free_moves)
            text_append(figure.text, sizeof figure.text, ", %s", result_duration(result).text);
        x = canvas_text(canvas, x, words.y, medal_style(medal), medal_pips(medal)) + 1;
        if (x + glyph_count(figure.text) > words.x + words.width + 1)
            figure = result_headline(result);
        canvas_text(canvas, x, words.y, PLAIN, figure.text);
    }
    if (!draw_others(canvas, &daily->tables[index], (Rect){words.x, words.y + 1, words.width, 1}))
        canvas_text(canvas, words.x + GAME_NAME_WIDTH, words.y + 1, FAINT,
                    remark_on(daily, index, words.width - GAME_NAME_WIDTH).text);
}

static void draw_games(Canvas *canvas, DailyPage *daily, Rect area)
{
    GameList list = {area, ICON_HEIGHT, daily->calendar.has_focus ? NO_ITEM : daily->games.selected,
                     .top = daily->games.top};

    game_list_draw(canvas, &list);
    daily->games.top = list.top;
    for (int i = list.top; i < list.end; i++)
        draw_game(canvas, daily, i, game_list_words(&list, i));
}

/* A line for each game, beneath the calendar. */
static void draw_games_briefly(Canvas *canvas, const DailyPage *daily, int x, int y)
{
    for (int i = 0; i < MODE_COUNT; i++, y++) {
        const Result *result = &daily->results.counted[i];
        Medal medal = result->rules ? result_medal(result) : MEDAL_NONE;
        int end = canvas_text(canvas, x, y, medal_style(medal), medal_pips(medal));

        end = canvas_print(canvas, end + 1, y, result->rules ? PLAIN : FAINT, "%-*s%s",
                           GAME_NAME_WIDTH, mode_at(i)->name,
                           result->rules ? result_headline(result).text : "not played");
        if (result->rules)
            canvas_text(canvas, end + 2, y, FAINT, result_aids(result).text);
    }
}

static Label name_streak(const DailyPage *daily)
{
    return label_of("streak %d · best %d", daily->streak.days, daily->streak.best);
}

static Label name_wait(const DailyPage *daily)
{
    Label words = {""};

    if (daily->minutes_left >= 60)
        words = label_of("%dh ", daily->minutes_left / 60);
    text_append(words.text, sizeof words.text, "%dm", daily->minutes_left % 60);
    return words;
}

static void draw_side(Canvas *canvas, const DailyPage *daily, Rect side)
{
    Ink ink = daily->streak.days > 0 ? INK_GOLD_SHADE : INK_FAINT;
    Rect month = {side.x + 1, side.y + STREAK_ROWS + 1, side.width, side.height - STREAK_ROWS - 1};

    if (!canvas->is_ascii)
        sprite_draw_number(canvas, side, side.y + 1, ink, daily->streak.days);
    canvas_center(canvas, side, side.y + (canvas->is_ascii ? 2 : 1 + SPRITE_ROWS), STYLE(ink), "%s",
                  name_streak(daily).text);
    calendar_draw(canvas, month, &daily->calendar);
}

static void draw_summary(Canvas *canvas, const DailyPage *daily, Rect page, int y)
{
    int finished = days_finished(&daily->results);

    if (finished > 0)
        canvas_center(canvas, page, y, finished == MODE_COUNT ? BOLD(INK_GOOD) : PLAIN, "%s: %s",
                      finished == MODE_COUNT ? "All five done" : "So far",
                      day_total(&daily->results, false).text);
    else if (!is_today(daily))
        canvas_center(canvas, page, y, PLAIN, "A past day is played unranked");
    else
        canvas_center(
            canvas, page, y, PLAIN, "%s",
            page.width < PAGE_WIDTH
                ? "Same for all; your first try counts"
                : "The same for all. Your first try counts, and any one game keeps a streak.");
}

static void draw_wide(Canvas *canvas, DailyPage *daily, Rect page)
{
    int side_width = page.width == LARGE_WIDTH ? LARGE_CALENDAR_WIDTH : CALENDAR_WIDTH;
    int air = page.height > NARROW_HEIGHT + 1;
    Rect list = {page.x, page.y + 1 + air, page.width - side_width - SIDE_GAP,
                 page.height - 4 - 3 * air};
    int y = list.y + list.height + air;

    draw_games(canvas, daily, list);
    draw_side(canvas, daily,
              (Rect){page.x + page.width - side_width - 1, list.y, side_width, list.height});
    draw_summary(canvas, daily, page, y);
    canvas_center(canvas, page, y + 1, FAINT, "New games in %s, at midnight UTC",
                  name_wait(daily).text);
}

static void draw_narrow(Canvas *canvas, DailyPage *daily, Rect page, bool has_notice)
{
    Rect body = {page.x, page.y + 1, page.width, page.height - 4};
    Rect month = rect_centered(body, CALENDAR_WIDTH, CALENDAR_HEIGHT);
    int y = body.y + body.height;

    /* A short window has rows for the month and its games, and for nothing else. */
    int air = page.height >= NARROW_HEIGHT - 1;
    month.y = body.y + air;
    if (daily->calendar.has_focus) {
        calendar_draw(canvas, month, &daily->calendar);
        draw_games_briefly(canvas, daily, month.x - 1, month.y + month.height + air);
    } else {
        draw_games(canvas, daily, body);
    }
    if (has_notice || (daily->calendar.has_focus && !air))
        return;
    if (!daily->calendar.has_focus)
        draw_summary(canvas, daily, page, y);
    canvas_center(canvas, page, y + 1, daily->streak.days > 0 ? STYLE(INK_GOLD_SHADE) : FAINT,
                  "%s · new in %s", name_streak(daily).text, name_wait(daily).text);
}

void daily_page_draw(Canvas *canvas, DailyPage *daily, const Message *notice, const Hints *hints)
{
    bool is_narrow = canvas->width < PAGE_WIDTH;
    bool is_large = canvas->width > LARGE_WIDTH && canvas->height >= LARGE_HEIGHT;
    Rect page = is_narrow  ? page_area(canvas, NARROW_WIDTH, NARROW_HEIGHT)
                : is_large ? page_area(canvas, LARGE_WIDTH, LARGE_HEIGHT - 2)
                           : page_area(canvas, PAGE_WIDTH, PAGE_HEIGHT - 1);

    page_draw_title(canvas, page, "the daily", day_format(daily->calendar.chosen).text);
    page_draw_keys(canvas, page, hints);
    if (is_narrow)
        draw_narrow(canvas, daily, page, *notice->text);
    else
        draw_wide(canvas, daily, page);
    page_draw_message(canvas, page, page.x + 2, notice);
}
