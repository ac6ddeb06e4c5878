#include "core/text.h"
#include "ui/play/confirm.h"
#include "ui/screens/screens.h"

typedef struct {
    Ui *ui;
    Day today;
    Overview overview;
    bool is_begun[MODE_COUNT];
    bool would_displace[MODE_COUNT]; /* another game of the mode is waiting */
    Confirmation confirmation;
    List list;
} Daily;

static void draw_row(Canvas *canvas, const Daily *daily, int index, Rect row)
{
    const ModeOverview *mode = &daily->overview.modes[index];
    int x = row.x + 12;

    canvas_put(canvas, row.x, row.y, mode->daily_is_done ? STYLE(INK_ACCENT) : FAINT,
               mode->daily_is_done ? u'●' : u'○');
    canvas_text(canvas, row.x + 2, row.y, BOLD(INK_PLAIN), mode_at(index)->name);
    if (mode->daily_is_done)
        canvas_print(canvas, x, row.y, STYLE(INK_GOOD), "done: %s",
                     result_headline(&mode->daily).text);
    else
        canvas_text(canvas, x, row.y, FAINT, daily->is_begun[index] ? "begun" : "to play");
}

static void draw(Canvas *canvas, void *screen)
{
    Daily *daily = screen;
    int streak = daily->overview.streak;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT,
              daily->overview.modes[daily->list.selected].daily_is_done ? "practise" : "play");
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

static void reload(Daily *daily)
{
    daily->today = day_today();
    history_overview(&daily->ui->store, daily->today, &daily->overview);
    for (int i = 0; i < MODE_COUNT; i++) {
        Result waiting;
        bool is_waiting = journal_peek_result(&daily->ui->store, mode_at(i), &waiting);

        daily->is_begun[i] = is_waiting && result_day(&waiting) == daily->today;
        daily->would_displace[i] = is_waiting && waiting.seed != daily->today;
    }
}

void daily_screen(Ui *ui)
{
    Daily daily = {.ui = ui, .list.count = MODE_COUNT};
    Input input;

    reload(&daily);
    while (ui_next(ui, draw, &daily, NEVER, &input) && !input_goes_back(&input)) {
        confirm_note(&daily.confirmation, &input);
        if (!list_handle(&daily.list, &input) || (daily.would_displace[daily.list.selected] &&
                                                  !confirm_new_game(&daily.confirmation, ui)))
            continue;

        Start start;
        start_init(&start, START_DAILY, mode_at(daily.list.selected));
        if (play_screen(ui, &start) == NEXT_MENU)
            return;
        reload(&daily);
    }
}
