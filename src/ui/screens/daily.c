#include <time.h>

#include "core/text.h"
#include "ui/screens/screens.h"
#include "ui/view/game_list.h"

typedef struct {
    Ui *ui;
    Day today;
    int streak;
    Day begun[MODE_COUNT]; /* the day of an unfinished daily, or 0 */
    List list;
    int top; /* the first game in sight */
} Daily;

enum { LIST_WIDTH = 60 };

static void draw_game(Canvas *canvas, const Daily *daily, int index, Rect words)
{
    const PastGame *done = stats_daily(&daily->ui->history, mode_at(index), daily->today);
    Day begun = daily->begun[index];
    int x = words.x + GAME_NAME_WIDTH;

    if (begun && begun != daily->today) {
        canvas_print(canvas, words.x, words.y + 1, STYLE(INK_ACCENT), "finish %s first",
                     day_format(begun).text);
    } else if (done) {
        canvas_text(canvas, x, words.y, STYLE(INK_GOLD_SHADE), "● done");
        x = canvas_print(canvas, words.x, words.y + 1, PLAIN, "%s%s",
                         result_headline(&done->result).text,
                         mode_at(index)->ranking == RANK_BY_SCORE ? " points" : "");
        if (done->result.tips > 0)
            canvas_text(canvas, x, words.y + 1, FAINT, ", with tip");
    } else {
        canvas_text(canvas, x, words.y, begun ? STYLE(INK_GOOD) : FAINT,
                    begun ? "○ begun" : "○ to play");
        if (glyph_count(mode_at(index)->summary) <= words.width)
            canvas_text(canvas, words.x, words.y + 1, FAINT, mode_at(index)->summary);
    }
}

static void draw(Canvas *canvas, void *screen)
{
    Daily *daily = screen;
    Rect page = page_area(canvas, PAGE_WIDTH, game_list_height(ICON_HEIGHT, 1) + 7);
    bool is_roomy = page.width == PAGE_WIDTH && page.height > SCREEN_MIN_HEIGHT + 2;
    bool is_done = stats_daily(&daily->ui->history, mode_at(daily->list.selected), daily->today);
    int foot_rows = 3 + is_roomy;
    GameList list = {rect_centered(page, min_int(page.width, LIST_WIDTH), 0), ICON_HEIGHT,
                     daily->list.selected, .top = daily->top};
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT, is_done ? "practise" : "play");
    hints_add(&hints, ACTION_QUIT, "back");
    page_draw_title(canvas, page, "the daily", day_format(daily->today).text);
    page_draw_keys(canvas, page, &hints);
    list.area.y = page.y + 1 + 2 * is_roomy;
    list.area.height = page.y + page.height - foot_rows - list.area.y;
    game_list_draw(canvas, &list);
    daily->top = list.top;
    for (int i = list.top; i < list.end; i++)
        draw_game(canvas, daily, i, game_list_words(&list, i));

    int y = list.area.y + list.area.height;
    Label streak;
    text_format(streak.text, sizeof streak.text, "streak: %d day%s", daily->streak,
                text_plural(daily->streak));
    if (is_roomy) {
        canvas_center(canvas, page, page.y + 2, daily->streak ? BOLD(INK_GOLD_SHADE) : FAINT, "%s",
                      streak.text);
        canvas_center(canvas, page, y, PLAIN,
                      "Everyone gets the same games, and your first finish at each counts.");
        canvas_center(canvas, page, y + 1, FAINT, "New ones come at midnight UTC.");
    } else {
        canvas_center(canvas, page, y, PLAIN, "Same for all; your first finish counts");
        canvas_center(canvas, page, y + 1, FAINT, "%s · new at 00:00 UTC", streak.text);
    }
    if (*daily->ui->notice.text && !is_roomy)
        canvas_fill(canvas, (Rect){page.x, y, page.width, 2}, PLAIN, ' ');
    page_draw_message(canvas, page, list.area.x + 2, &daily->ui->notice);
}

/* False if the player leaves while the history is being read. */
static bool reload(Daily *daily)
{
    if (!past_await(daily->ui))
        return false;
    daily->today = day_today();
    daily->streak = stats_streak(&daily->ui->history, daily->today);
    for (int i = 0; i < MODE_COUNT; i++)
        daily->begun[i] = start_begun_daily(&daily->ui->store, mode_at(i));
    return true;
}

static Instant next_midnight(const Ui *ui)
{
    return ui->now + (Instant)1000 * (SECONDS_A_DAY - time(NULL) % SECONDS_A_DAY);
}

void daily_screen(Ui *ui)
{
    Daily daily = {.ui = ui, .list.count = MODE_COUNT};
    bool goes_on = reload(&daily);
    Input input;

    while (goes_on && ui_next(ui, draw, &daily, next_midnight(ui), &input) &&
           !input_goes_back(&input)) {
        /* No key starts a game of another day than the one that was shown. */
        if (daily.today != day_today()) {
            message_set(&ui->notice, INK_ACCENT, "It is a new day, with new games");
            goes_on = reload(&daily);
        } else if (list_handle(&daily.list, &input)) {
            Start start = start_for(START_DAILY, mode_at(daily.list.selected));

            goes_on = play_screen(ui, &start) != NEXT_MENU && reload(&daily);
        }
    }
}
