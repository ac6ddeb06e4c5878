#include <assert.h>
#include <string.h>

#include "core/text.h"
#include "store/history/progress.h"
#include "ui/confirm.h"
#include "ui/race/invitation.h"
#include "ui/screens/account.h"
#include "ui/screens/lobby.h"
#include "ui/screens/menu_page.h"
#include "ui/screens/screens.h"

typedef struct {
    Ui *ui;
    MenuPage page;
    bool has_figures; /* the history has been read since the last reload */
    Invitation invitation;
    int options[MODE_COUNT][OPTIONS_MAX];
} Menu;

typedef struct {
    const char *name, *summary;
    bool (*exists)(const Rules *rules); /* NULL if every game has it */
    void (*open)(Menu *menu, int index);
    Label (*progress)(const History *history, const Rules *rules); /* or NULL */
} Way;

static void play(Menu *menu, int index, Resume resume, bool gives_up)
{
    Ui *ui = menu->ui;
    const Rules *rules = mode_at(index);
    bool is_waiting = menu->page.games[index].is_waiting;

    if (!is_waiting && !lesson_offer_if_new(ui, rules))
        return;
    menu->page.way = 0;

    /* A game that was dealt and never touched is not shown as waiting, so it is not resumed. */
    Start start = start_for(is_waiting ? resume : RESUME_NOTHING, rules);
    start.gives_up = gives_up;
    memcpy(start.setup.options, menu->options[index], sizeof start.setup.options);
    play_screen(ui, &start);
}

static void open_play(Menu *menu, int index)
{
    play(menu, index, RESUME_LATEST, false);
}

static bool has_puzzles(const Rules *rules)
{
    return mode_puzzles(rules) != NULL;
}

static void open_puzzles(Menu *menu, int index)
{
    ladder_screen(menu->ui, mode_at(index));
}

static Label count_puzzles(const History *history, const Rules *rules)
{
    Label count = {""};

    text_format(count.text, sizeof count.text, "%d/%d", progress_count_solved(history, rules),
                ladder_count(rules));
    return count;
}

static void open_race(Menu *menu, int index)
{
    if (menu->invitation.is_own || lesson_offer_if_new(menu->ui, mode_at(index)))
        lobby_screen(menu->ui, mode_at(index), "");
}

static bool has_climb(const Rules *rules)
{
    return mode_form(rules, FORM_CLIMB) != NULL;
}

static void open_climb(Menu *menu, int index)
{
    const Rules *rules = mode_form(mode_at(index), FORM_CLIMB);
    bool is_waiting = menu->page.games[index].ways[menu->page.way].is_waiting;
    Start start = start_for(is_waiting ? RESUME_LATEST : RESUME_NOTHING, rules);

    if (is_waiting || lesson_offer_if_new(menu->ui, mode_at(index)))
        play_screen(menu->ui, &start);
}

static bool has_options(const Rules *rules)
{
    return rules->option_count > 0;
}

static void open_options(Menu *menu, int index)
{
    if (options_screen(menu->ui, mode_at(index), menu->options[index]))
        play(menu, index, RESUME_NOTHING, false);
}

/* The first is chosen whenever the mark comes to a game, so that one key starts it. */
static const Way ways[] = {
    {"play", NULL, NULL, open_play, NULL},
    {"puzzles", "Nothing hidden, no luck and no clock", has_puzzles, open_puzzles, count_puzzles},
    {"climb", "Ever harder levels, with a boon each", has_climb, open_climb, NULL},
    {"race", "One deal, one clock, and rivals", NULL, open_race, NULL},
    {"options", "Make it easier or harder", has_options, open_options, NULL},
};

static_assert(COUNT_OF(ways) <= WAYS_MAX, "the page must have room for every way");

static Hints list_keys(const Menu *menu)
{
    const MenuPage *page = &menu->page;
    Hints hints = {0};

    if (menu->invitation.rules)
        hints_add(&hints, ACTION_RETRY, menu->invitation.is_own ? "rejoin" : "join");
    if (menu_is_on_game(page)) {
        bool is_waiting = page->games[page->entry].is_waiting;

        hints_add(&hints, ACTION_SELECT, page->way > 0 ? "open" : is_waiting ? "resume" : "play");
        if (is_waiting)
            hints_add(&hints, ACTION_NEW, "new");
        hints_add(&hints, ACTION_LEFT, "choose");
        hints_add(&hints, ACTION_LESSON, "lesson");
        hints_add(&hints, ACTION_HELP, "help");
    } else {
        hints_add(&hints, ACTION_SELECT, "open");
    }
    hints_add(&hints, ACTION_QUIT, "quit");
    return hints;
}

static void draw(Canvas *canvas, void *screen)
{
    Menu *menu = screen;
    const Ui *ui = menu->ui;
    Hints hints = list_keys(menu);
    bool can_tell = *menu->invitation.news.text &&
                    (!*ui->notice.text || strcmp(ui->notice.text, ui->welcome.message) == 0);
    Message note = can_tell ? menu->invitation.news : ui->notice;

    if (ui->store.is_full && (!*note.text || strcmp(note.text, ui->welcome.message) == 0))
        message_set(&note, INK_BAD, "Disk full: new games are not saved");
    menu_page_draw(canvas, &menu->page, &note, &hints);
}

/* Clean games rank first, so the best game also has the best medal. */
static MenuBest best_of(const History *history, const Rules *rules)
{
    int defaults[OPTIONS_MAX];

    rules_default_options(rules, defaults);

    const PastGame *best = stats_best(history, rules, defaults);
    if (!best)
        return (MenuBest){0};
    return (MenuBest){result_headline(&best->result), result_aids(&best->result),
                      result_medal(&best->result)};
}

static void find_figures(Menu *menu)
{
    const History *history = &menu->ui->history;
    MenuPage *page = &menu->page;

    menu->has_figures = true;
    page->today = day_today();
    page->streak = stats_streak(history, page->today);
    for (int i = 0; i < MODE_COUNT; i++) {
        MenuGame *game = &page->games[i];

        game->best = best_of(history, mode_at(i));
        game->daily_is_done = stats_daily(history, mode_at(i), page->today) != NULL;
        for (int way = 0; way < COUNT_OF(ways); way++) {
            MenuWay *own = &game->ways[way];

            if (own->name && ways[way].progress)
                own->progress = ways[way].progress(history, mode_at(i));
            own->has_best = own->name && ways[way].open == open_climb;
            if (own->has_best)
                own->best = best_of(history, mode_form(mode_at(i), FORM_CLIMB));
        }
    }
}

static const WaitingGame *find_waiting(const WaitingGames *all, const Rules *rules)
{
    Start start = start_for(RESUME_LATEST, rules);
    const WaitingGame *found = start_find(&start, all, day_today());

    return found && found->is_begun ? found : NULL;
}

static void reload(Menu *menu)
{
    if (past_is_ready(menu->ui))
        find_figures(menu);
    history_refresh(&menu->ui->history);
    menu->has_figures = false;
    room_close(&menu->invitation.room);
    menu->invitation = invitation_new(&menu->ui->store, instant_now());

    WaitingGames all = waiting_list(&menu->ui->store, NULL, NULL);
    for (int i = 0; i < MODE_COUNT; i++) {
        MenuGame *game = &menu->page.games[i];
        const WaitingGame *waiting = find_waiting(&all, mode_at(i));

        game->is_waiting = waiting;
        if (waiting)
            memcpy(menu->options[i], waiting->setup.options, sizeof menu->options[i]);
        for (int way = 0; way < COUNT_OF(ways); way++)
            game->ways[way].is_waiting = ways[way].open == open_climb &&
                                         find_waiting(&all, mode_form(mode_at(i), FORM_CLIMB));
    }
    LIST_FREE(&all);
}

static void go_to(MenuPage *page, int entry)
{
    page->entry = clamp_int(entry, MENU_DAILY, page->last_entry);
    page->way = 0;
}

/* Goes among a game's ways, or along the row of places. */
static void go_sideways(MenuPage *page, int step)
{
    if (page->entry >= MENU_SCORES)
        go_to(page, max_int(page->entry + step, MENU_SCORES));
    if (!menu_is_on_game(page))
        return;
    do
        page->way = wrap_int(page->way + step, WAYS_MAX);
    while (!page->games[page->entry].ways[page->way].name);
}

static void move_mark(MenuPage *page, const Input *input)
{
    if (input->item >= ITEM_WAYS) {
        go_to(page, (input->item - ITEM_WAYS) / WAYS_MAX);
        page->way = (input->item - ITEM_WAYS) % WAYS_MAX;
    } else if (input->item != NO_ITEM) {
        go_to(page, input->item == ITEM_DAILY ? MENU_DAILY : input->item);
    } else if (input->action == ACTION_UP || input->action == ACTION_DOWN) {
        go_to(page, page->entry + (input->action == ACTION_DOWN ? 1 : -1));
    } else if (input->action == ACTION_LEFT || input->action == ACTION_RIGHT) {
        go_sideways(page, input->action == ACTION_RIGHT ? 1 : -1);
    } else if (input->action == ACTION_FIRST || input->key == PAGE_UP_KEY) {
        go_to(page, 0);
    } else if (input->action == ACTION_LAST || input->key == PAGE_DOWN_KEY) {
        go_to(page, page->last_entry);
    }
}

/* All three return whether another screen has run. */
static bool join_race(Menu *menu, Action action)
{
    if (action != ACTION_RETRY || !menu->invitation.rules)
        return false;
    open_race(menu, mode_index(menu->invitation.rules));
    return true;
}

static bool open_game(Menu *menu, int index, const Input *input)
{
    Action action = input->action;
    const Rules *rules = mode_at(index);

    if (action == ACTION_SELECT) {
        ways[menu->page.way].open(menu, index);
    } else if (action == ACTION_NEW && (!menu->page.games[index].is_waiting ||
                                        confirm(menu->ui, input, "give up your game"))) {
        play(menu, index, RESUME_LATEST, true);
    } else if (action == ACTION_OPTIONS && has_options(rules)) {
        open_options(menu, index);
    } else if (action == ACTION_LESSON) {
        if (lesson_screen(menu->ui, rules))
            open_play(menu, index);
    } else if (action == ACTION_HELP) {
        help_screen(menu->ui, rules);
    } else {
        return false;
    }
    return true;
}

static bool open_place(Ui *ui, MenuEntry entry, Action action)
{
    if (action != ACTION_SELECT)
        return false;
    if (entry == MENU_DAILY)
        daily_screen(ui);
    else if (entry == MENU_SCORES)
        scores_screen(ui);
    else if (entry == MENU_SETTINGS)
        settings_screen(ui);
    else if (entry == MENU_ACCOUNT)
        account_screen(ui);
    else
        standings_screen(ui);
    return true;
}

static void list_ways(MenuGame *game, const Rules *rules)
{
    for (int way = 0; way < COUNT_OF(ways); way++)
        if (!ways[way].exists || ways[way].exists(rules))
            game->ways[way] = (MenuWay){.name = ways[way].name,
                                        .summary = ways[way].summary,
                                        .has_progress = ways[way].progress != NULL};
}

static MenuEntry last_entry(const Store *store)
{
    if (store->is_by_key)
        return MENU_ACCOUNT;
    return *store->shared ? MENU_HOST : MENU_SETTINGS;
}

void menu_screen(Ui *ui)
{
    Menu menu = {.ui = ui,
                 .page = {.last_entry = last_entry(&ui->store),
                          .player = ui->store.player,
                          .arcade = ui->welcome.name,
                          .today = day_today()}};
    MenuPage *page = &menu.page;
    Input input;

    ui->has_menu = true;
    if (!*ui->notice.text)
        message_set(&ui->notice, INK_GOLD_SHADE, "%s", ui->welcome.message);
    for (int i = 0; i < MODE_COUNT; i++) {
        rules_default_options(mode_at(i), menu.options[i]);
        list_ways(&page->games[i], mode_at(i));
    }
    reload(&menu);
    while (past_next(ui, draw, &menu, menu.invitation.look_at, &input) &&
           input.action != ACTION_QUIT) {
        invitation_update(&menu.invitation, ui->now);
        if (past_is_ready(ui) && (!menu.has_figures || page->today != day_today()))
            find_figures(&menu);
        page->has_showcase = true;
        move_mark(page, &input);
        if (join_race(&menu, input.action) ||
            (menu_is_on_game(page) ? open_game(&menu, page->entry, &input)
                                   : open_place(ui, (MenuEntry)page->entry, input.action)))
            reload(&menu);
    }
    room_close(&menu.invitation.room);
}
