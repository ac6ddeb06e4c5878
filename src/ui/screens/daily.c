#include <time.h>

#include "store/host/tables.h"
#include "ui/host/pace.h"
#include "ui/play/dailies.h"
#include "ui/screens/daily_page.h"
#include "ui/screens/screens.h"
#include "ui/view/day_card.h"

enum { MINUTE = 60 };

typedef struct {
    Ui *ui;
    bool is_first; /* the program began here, so leaving ends it */
    DailyPage page;
    Instant look_at;
    int tables_read;
} Daily;

/* Whether the chosen game would be played for the result that counts. */
static bool would_count(const DailyPage *page)
{
    int game = page->games.selected;

    return page->is_begun[game] ||
           (page->calendar.chosen == page->calendar.today && !page->results.counted[game].rules);
}

static void draw(Canvas *canvas, void *screen)
{
    Daily *daily = screen;
    DailyPage *page = &daily->page;
    bool is_wide = canvas->width >= PAGE_WIDTH;
    Hints hints = {0};

    if (page->calendar.has_focus) {
        hints_add(&hints, ACTION_SELECT, "choose");
        hints_add(&hints, ACTION_LEFT, "day");
        hints_add(&hints, ACTION_UP, "week");
    } else {
        hints_add(&hints, ACTION_SELECT, would_count(page) ? "play" : "practise");
        if (days_finished(&page->results) > 0)
            hints_add(&hints, ACTION_COPY, "copy card");
        if (is_wide)
            hints_add(&hints, ACTION_LEFT, "day");
        hints_add(&hints, ACTION_SPECIAL, "calendar");
    }
    if (is_wide && page->calendar.chosen != page->calendar.today)
        hints_add(&hints, ACTION_LAST, "today");
    else if (is_wide && !page->calendar.has_focus)
        hints_add(&hints, ACTION_LESSON, "lesson");
    if (is_wide && !page->calendar.has_focus)
        hints_add(&hints, ACTION_HELP, "help");
    hints_add(&hints, ACTION_QUIT, daily->is_first && !page->calendar.has_focus ? "quit" : "back");
    daily_page_draw(canvas, page, &daily->ui->notice, &hints);
}

static void forget_tables(Daily *daily)
{
    for (int i = 0; i < MODE_COUNT; i++)
        LIST_FREE(&daily->page.tables[i]);
    daily->tables_read = 0;
    daily->look_at = *daily->ui->store.shared ? instant_now() : NEVER;
}

/* One at a time, between keys, since checking a table may mean making its puzzle. */
static void read_next_table(Daily *daily)
{
    int index = daily->tables_read++ % MODE_COUNT;
    clock_t began = clock();

    LIST_FREE(&daily->page.tables[index]);
    daily->page.tables[index] =
        host_tables(&daily->ui->store, mode_at(index), daily->page.calendar.chosen);
    daily->look_at =
        daily->tables_read < MODE_COUNT ? instant_now() : pace_next_look(daily->ui, began);
}

static void choose_day(Daily *daily, Day day)
{
    forget_tables(daily);
    daily->page.calendar.chosen = day;
    daily->page.calendar.month = days_month(&daily->ui->history, day);
    daily->page.results = dailies_results(daily->ui, day);

    WaitingGames waiting = waiting_list(&daily->ui->store, NULL, NULL);
    for (int i = 0; i < MODE_COUNT; i++) {
        Start start = start_daily(mode_at(i), day);
        const WaitingGame *game = start_find(&start, &waiting, daily->page.calendar.today);

        daily->page.is_begun[i] = game && game->is_begun;
    }
    LIST_FREE(&waiting);
}

/* False if the player leaves while the history is being read. */
static bool reload(Daily *daily)
{
    Ui *ui = daily->ui;
    DailyPage *page = &daily->page;
    bool follows_today = page->calendar.chosen == page->calendar.today;

    if (!past_await(ui))
        return false;
    page->calendar.today = day_today();
    page->streak = stats_streak(&ui->history, page->calendar.today);
    choose_day(daily, follows_today ? page->calendar.today : page->calendar.chosen);
    if (follows_today && days_finished(&page->results) > 0)
        ui->card_day = page->calendar.today;
    return true;
}

/* Moves the mark on to a game that is still to be played, if there is one. */
static void mark_next_game(DailyPage *page)
{
    for (int i = 0; i < MODE_COUNT && days_result(&page->results, page->games.selected); i++)
        page->games.selected = (page->games.selected + 1) % MODE_COUNT;
}

/* Returns when the time that is shown next changes. */
static Instant count_down(Daily *daily)
{
    int seconds = (int)(SECONDS_A_DAY - time(NULL) % SECONDS_A_DAY);

    daily->page.minutes_left = (seconds + MINUTE - 1) / MINUTE;
    return instant_now() + (Instant)1000 * ((seconds - 1) % MINUTE + 1);
}

static Next play(Daily *daily)
{
    Start start = start_daily(mode_at(daily->page.games.selected), daily->page.calendar.chosen);

    return play_screen(daily->ui, &start);
}

/* Not every terminal has a clipboard, so the card is also left behind in it. */
static void copy_card(Daily *daily)
{
    Ui *ui = daily->ui;

    ui_copy(ui, day_card(&daily->page.results, ui->canvas.is_ascii).text);
    ui->card_day = daily->page.results.day;
    message_set(&ui->notice, INK_ACCENT, "Copied; it is also printed as you quit");
}

/* Returns whether the chosen game is to be played. */
static bool handle(Daily *daily, const Input *input)
{
    DailyPage *page = &daily->page;
    Calendar *calendar = &page->calendar;
    Day day = calendar_follow(calendar, input);

    if (day != calendar->chosen) {
        choose_day(daily, day);
    } else if (input->action == ACTION_COPY && days_finished(&page->results) > 0) {
        copy_card(daily);
    } else if (input->action == ACTION_SPECIAL || input->key == TAB_KEY) {
        calendar->has_focus = !calendar->has_focus;
    } else if (input->item >= DAY_FIRST || (calendar->has_focus && input->item == NO_ITEM)) {
        calendar->has_focus &= input->action != ACTION_SELECT && !input_goes_back(input);
    } else if (input->action == ACTION_HELP) {
        help_screen(daily->ui, mode_daily(mode_at(page->games.selected)));
    } else if (input->action == ACTION_LESSON) {
        lesson_screen(daily->ui, mode_daily(mode_at(page->games.selected)));
    } else {
        calendar->has_focus = false;
        return list_handle(&page->games, input);
    }
    return false;
}

static bool leaves(const Daily *daily, const Input *input)
{
    return !daily->page.calendar.has_focus &&
           (daily->is_first ? input->action == ACTION_QUIT : input_goes_back(input));
}

Next daily_screen(Ui *ui, Day day)
{
    Daily daily = {
        .ui = ui,
        .is_first = !ui->has_menu,
        .page = {.calendar = {.chosen = day, .today = day_today()}, .games.count = MODE_COUNT}};
    bool goes_on = reload(&daily);
    Next next = NEXT_LEAVE;
    Input input;

    ui->has_menu = true;
    mark_next_game(&daily.page);
    while (goes_on &&
           ui_next(ui, draw, &daily, earlier(count_down(&daily), daily.look_at), &input) &&
           !leaves(&daily, &input)) {
        /* No key starts a game of another day than the one that was shown. */
        if (daily.page.calendar.today != day_today()) {
            message_set(&ui->notice, INK_ACCENT, "It is a new day, with new games");
            goes_on = reload(&daily);
        } else if (input.kind == INPUT_WAKE) {
            if (ui->now >= daily.look_at)
                read_next_table(&daily);
        } else if (handle(&daily, &input)) {
            next = play(&daily);
            goes_on = next != NEXT_MENU && reload(&daily);
            if (goes_on && next == NEXT_DAILY)
                choose_day(&daily, ui->card_day);
            mark_next_game(&daily.page);
        }
    }
    forget_tables(&daily);
    return next == NEXT_MENU ? NEXT_MENU : NEXT_LEAVE;
}
