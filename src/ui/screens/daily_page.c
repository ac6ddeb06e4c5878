#include "ui/screens/daily_page.h"

#include "core/text.h"
#include "ui/view/medals.h"

enum {
    SIDE_GAP = 3,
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

static void draw_result(Canvas *canvas, const Result *result, Rect words)
{
    Medal medal = result_medal(result);
    Label figure = result_in_units(result);
    Label aids = result_aids(result);

    if (medal != MEDAL_NONE)
        medal_draw(canvas, words.x + GAME_NAME_WIDTH, words.y, medal, true);
    else
        canvas_text(canvas, words.x + GAME_NAME_WIDTH, words.y, PLAIN,
                    result_day(result) ? "done" : "practised");
    if (glyph_count(figure.text) + 2 + glyph_count(aids.text) > words.width)
        figure = result_headline(result);

    int x = canvas_text(canvas, words.x, words.y + 1, PLAIN, figure.text);
    if (*aids.text)
        canvas_print(canvas, x, words.y + 1, FAINT, ", %s", aids.text);
}

static void draw_game(Canvas *canvas, const DailyPage *daily, int index, Rect words)
{
    const Rules *rules = mode_at(index);
    const DayResults *results = &daily->results;
    Day begun = daily->begun[index];
    int x = words.x + GAME_NAME_WIDTH;

    if (is_today(daily) && begun && begun != results->day) {
        canvas_print(canvas, words.x, words.y + 1, STYLE(INK_ACCENT), "finish %s first",
                     day_format(begun).text);
    } else if (results->counted[index].rules) {
        draw_result(canvas, &results->counted[index], words);
    } else if (begun != results->day && results->practice[index].rules) {
        draw_result(canvas, &results->practice[index], words);
    } else if (begun == results->day || is_today(daily)) {
        int options[OPTIONS_MAX];

        rules_default_options(rules, options);
        canvas_text(canvas, x, words.y, STYLE(begun ? INK_GOOD : INK_LINK),
                    begun ? "begun" : "to play");
        canvas_print(canvas, words.x, words.y + 1, FAINT, "gold %s",
                     medal_terms(rules, options, MEDAL_GOLD).text);
    } else {
        canvas_text(canvas, x, words.y, FAINT, "not played");
    }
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
        canvas_text(canvas, end + 2, y, FAINT, result_aids(result).text);
    }
}

static Label name_streak(const DailyPage *daily)
{
    Label words = {""};

    text_format(words.text, sizeof words.text, "streak %d · best %d", daily->streak,
                daily->best_streak);
    return words;
}

static Label name_wait(const DailyPage *daily)
{
    Label words = {""};

    if (daily->minutes_left >= 60)
        text_format(words.text, sizeof words.text, "%dh ", daily->minutes_left / 60);
    text_append(words.text, sizeof words.text, "%dm", daily->minutes_left % 60);
    return words;
}

static void draw_side(Canvas *canvas, const DailyPage *daily, Rect side)
{
    Ink ink = daily->streak > 0 ? INK_GOLD_SHADE : INK_FAINT;
    Rect month = {side.x + 1, side.y + STREAK_ROWS + 1, side.width, side.height - STREAK_ROWS - 1};

    if (!canvas->is_ascii)
        sprite_draw_number(canvas, side, side.y + 1, ink, daily->streak);
    canvas_center(canvas, side, side.y + (canvas->is_ascii ? 2 : 1 + SPRITE_ROWS), STYLE(ink), "%s",
                  name_streak(daily).text);
    calendar_draw(canvas, month, &daily->calendar);
}

static const char *advise(const DailyPage *daily, bool is_narrow)
{
    if (!is_today(daily))
        return "A past day is played unranked";
    if (days_finished(&daily->results) == MODE_COUNT)
        return is_narrow ? "All done; leave for a card to share"
                         : "All done for today. Leaving prints a card that you can share.";
    return is_narrow ? "Same for all; your first finish counts"
                     : "The same games for all. A first finish counts, and any one keeps a streak.";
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
    canvas_center(canvas, page, y, PLAIN, "%s", advise(daily, false));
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
        canvas_center(canvas, page, y, PLAIN, "%s", advise(daily, true));
    canvas_center(canvas, page, y + 1, daily->streak > 0 ? STYLE(INK_GOLD_SHADE) : FAINT,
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
