#include <time.h>

#include "core/text.h"
#include "ui/screens/screens.h"

typedef struct {
    Ui *ui;
    Day today;
    int streak;
    Day begun[MODE_COUNT]; /* the day of an unfinished daily, or 0 */
    List list;
} Daily;

static void draw_row(Canvas *canvas, const Daily *daily, int index, Rect row)
{
    const PastGame *done = stats_daily(&daily->ui->history, mode_at(index), daily->today);
    Day begun = daily->begun[index];
    int x = row.x + 12;

    canvas_put(canvas, row.x, row.y, done ? STYLE(INK_ACCENT) : FAINT, done ? u'●' : u'○');
    canvas_text(canvas, row.x + 2, row.y, BOLD(INK_PLAIN), mode_at(index)->name);
    if (begun && begun != daily->today)
        canvas_print(canvas, x, row.y, STYLE(INK_ACCENT), "finish %s first",
                     day_format(begun).text);
    else if (done)
        canvas_print(canvas, x, row.y, STYLE(INK_GOOD), "done: %s",
                     result_headline(&done->result).text);
    else
        canvas_text(canvas, x, row.y, FAINT, begun ? "begun" : "to play");
}

static void draw(Canvas *canvas, void *screen)
{
    Daily *daily = screen;
    int streak = daily->streak;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT,
              stats_daily(&daily->ui->history, mode_at(daily->list.selected), daily->today)
                  ? "practise"
                  : "play");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body =
        page_draw(canvas, SHORT_PAGE_HEIGHT, "daily puzzle", day_format(daily->today).text, &hints);
    Rect words = {body.x + 2, body.y + 1, body.width - 2, body.height};
    int rows = canvas_wrap(canvas, words, PLAIN,
                           "Everyone gets the same games today, and your first finished attempt "
                           "at each one counts. New ones come at midnight UTC.");
    Rect area = {body.x, words.y + rows + 1, body.width, MODE_COUNT};
    list_draw(canvas, &daily->list, area);
    for (int i = 0; i < MODE_COUNT; i++)
        draw_row(canvas, daily, i, list_row(&daily->list, area, i));
    canvas_print(canvas, words.x, area.y + MODE_COUNT + 1, streak ? STYLE(INK_ACCENT) : FAINT,
                 "streak: %d day%s", streak, text_plural(streak));
    page_draw_note(canvas, body, &daily->ui->notice);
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
