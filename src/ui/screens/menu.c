#include <assert.h>
#include <string.h>

#include "core/text.h"
#include "store/history/progress.h"
#include "ui/confirm.h"
#include "ui/play/titles.h"
#include "ui/race/invitation.h"
#include "ui/screens/account.h"
#include "ui/screens/lobby.h"
#include "ui/screens/menu_page.h"
#include "ui/screens/screens.h"

typedef struct {
    Ui *ui;
    MenuPage page;
    WaitingGames waiting; /* those that the page lists */
    bool has_figures;     /* the history has been read since the last reload */
    Invitation invitation;
    int options[MODE_COUNT][OPTIONS_MAX];
} Menu;

typedef struct {
    const char *name;
    const char *summary; /* NULL for the game's own */
    Form form;           /* a game that lacks this form lacks the way */
    bool plays;          /* it starts a game of that form, or goes on with one */
    bool needs_options;
    void (*open)(Menu *menu, const Rules *rules);
} Way;

static const WaitingGame *find_waiting(const Menu *menu, const Rules *rules)
{
    Start start = start_for(RESUME_LATEST, rules);

    return start_find(&start, &menu->waiting, menu->page.today);
}

static void play(Menu *menu, const Rules *rules, Resume resume, bool gives_up)
{
    Start start = start_for(resume, rules);

    start.gives_up = gives_up;
    if (rules->form == FORM_ORDINARY)
        memcpy(start.setup.options, menu->options[mode_index(rules)], sizeof start.setup.options);
    play_screen(menu->ui, &start);
}

/* A game that was dealt and never touched is not shown as waiting, so it is not resumed. */
static void open_game(Menu *menu, const Rules *rules)
{
    play(menu, rules, find_waiting(menu, rules) ? RESUME_LATEST : RESUME_NOTHING, false);
}

static void open_climb(Menu *menu, const Rules *rules)
{
    climb_screen(menu->ui, rules, find_waiting(menu, rules));
}

static void open_puzzles(Menu *menu, const Rules *rules)
{
    ladder_screen(menu->ui, rules);
}

static void open_race(Menu *menu, const Rules *rules)
{
    lobby_screen(menu->ui, rules, false);
}

static void open_options(Menu *menu, const Rules *rules)
{
    if (options_screen(menu->ui, rules, menu->options[mode_index(rules)]))
        play(menu, rules, RESUME_NOTHING, false);
}

/* The first is chosen whenever the mark comes to a game, so that one key starts it. */
static const Way ways[] = {
    {"play", NULL, FORM_ORDINARY, .plays = true, .open = open_game},
    {"puzzles", "Nothing hidden, no luck and no clock", FORM_PUZZLE, .open = open_puzzles},
    {"climb", "Twelve levels and three bosses", FORM_CLIMB, .plays = true, .open = open_climb},
    {"race", "One deal, one clock, and rivals", FORM_ORDINARY, .open = open_race},
    {"options", "Make it easier or harder", FORM_ORDINARY, .needs_options = true,
     .open = open_options},
};

static_assert(COUNT_OF(ways) <= WAYS_MAX, "the page must have room for every way");

/* Counts only the ways that the game has. NULL past the last. */
static const Way *way_at(int mode, int number)
{
    for (const Way *way = ways; way < ways + COUNT_OF(ways); way++)
        if (mode_form(mode_at(mode), way->form) &&
            (!way->needs_options || mode_at(mode)->option_count > 0) && number-- == 0)
            return way;
    return NULL;
}

/* The game that the chosen way would go on with, or NULL. */
static const WaitingGame *chosen_waiting(const Menu *menu)
{
    const Way *way = way_at(menu->page.entry, menu->page.choice);

    return way->plays ? find_waiting(menu, mode_form(mode_at(menu->page.entry), way->form)) : NULL;
}

static Hints list_keys(const Menu *menu)
{
    const MenuPage *page = &menu->page;
    Hints hints = {0};

    if (menu->invitation.deed)
        hints_add(&hints, ACTION_RETRY, menu->invitation.deed);
    if (page->entry == MENU_CONTINUE) {
        hints_add(&hints, ACTION_SELECT, "continue");
        if (page->waiting.count > 1)
            hints_add(&hints, ACTION_LEFT, "choose");
        hints_add(&hints, ACTION_SPECIAL, "give up");
    } else if (menu_is_on_game(page)) {
        bool plays = way_at(page->entry, page->choice)->plays;

        hints_add(&hints, ACTION_SELECT,
                  chosen_waiting(menu) ? "continue"
                  : plays              ? "play"
                                       : "open");
        hints_add(&hints, ACTION_LEFT, "choose");
        if (chosen_waiting(menu))
            hints_add(&hints, ACTION_NEW, "new");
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

/* Games with few undos rank first, so the best game also has the best medal. */
static void find_best(MenuWay *shown, const Way *way, const History *history, const Rules *rules)
{
    int defaults[OPTIONS_MAX];

    rules_default_options(rules, defaults);
    if (way->form == FORM_PUZZLE) {
        LadderProgress progress = progress_of(history, rules);

        shown->best = label_of("%d of %d", progress.solved, progress.count);
    } else if (way->plays) {
        const PastGame *best = stats_best(history, rules, defaults);

        shown->best = best ? result_standing(&best->result) : (Label){""};
        shown->medal = best ? result_medal(&best->result) : MEDAL_NONE;
    }
}

static void find_figures(Menu *menu)
{
    const History *history = &menu->ui->history;
    MenuPage *page = &menu->page;

    menu->has_figures = true;
    page->today = day_today();
    page->streak = stats_streak(history, page->today).days;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        MenuGame *game = &page->games[mode];
        const PastGame *daily = stats_daily(history, mode_at(mode), page->today);

        game->daily_is_done = daily;
        game->daily_medal = daily ? result_medal(&daily->result) : MEDAL_NONE;
        for (int i = 0; i < game->way_count; i++)
            find_best(&game->ways[i], way_at(mode, i), history,
                      mode_form(mode_at(mode), way_at(mode, i)->form));
    }
}

static void list_ways(Menu *menu, int mode)
{
    MenuGame *game = &menu->page.games[mode];
    const Way *way;

    for (game->way_count = 0; (way = way_at(mode, game->way_count)); game->way_count++) {
        const Rules *rules = mode_form(mode_at(mode), way->form);
        const WaitingGame *waiting = way->plays ? find_waiting(menu, rules) : NULL;
        MenuWay *shown = &game->ways[game->way_count];

        shown->name = waiting && way == ways ? "continue" : way->name;
        shown->summary = label_of("%s", way->summary ? way->summary : rules->summary);
        if (waiting && way != ways)
            shown->summary = label_of("Continue at level %d", waiting->level);
        if (waiting && way == ways)
            memcpy(menu->options[mode], waiting->setup.options, sizeof menu->options[mode]);
    }
}

/* A race is rejoined by its invitation, unless that would need a ghost. */
static void list_waiting(Menu *menu)
{
    WaitingGames all = waiting_list(&menu->ui->store, NULL, NULL);

    menu->invitation = (Invitation){.look_at = instant_now() + INVITATION_FIRST_LOOK};
    menu->waiting.count = menu->page.waiting.count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const WaitingGame *game = &all.items[i];

        if (game->setup.rivals.count > rivals_count(&game->setup.rivals, RIVAL_GHOST))
            menu->invitation.own_race = game->setup;
        if (!game->is_begun || game->kind == KIND_RACE)
            continue;
        LIST_ADD(&menu->waiting, *game);
        LIST_ADD(&menu->page.waiting, (MenuWaiting){waiting_title(game), waiting_details(game),
                                                    mode_index(game->setup.rules)});
    }
    LIST_FREE(&all);
}

/* Passes over the row of waiting games, in the direction of `step`, when there are none. */
static void go_to(MenuPage *page, int entry, int step)
{
    if (entry == MENU_CONTINUE && page->waiting.count == 0)
        entry += step;
    page->entry = clamp_int(entry, MENU_DAILY, page->last_entry);
    page->choice = 0;
}

static void reload(Menu *menu)
{
    list_waiting(menu);
    menu->page.company.look_at = *menu->ui->store.shared ? menu->invitation.look_at : NEVER;
    for (int mode = 0; mode < MODE_COUNT; mode++)
        list_ways(menu, mode);
    if (past_is_ready(menu->ui))
        find_figures(menu);
    history_refresh(&menu->ui->history);
    menu->has_figures = false;
    if (menu->page.entry == MENU_CONTINUE)
        go_to(&menu->page, MENU_CONTINUE, 1);
}

static void go_sideways(MenuPage *page, int step)
{
    if (page->entry >= MENU_SCORES)
        go_to(page, max_int(page->entry + step, MENU_SCORES), 0);
    else if (page->entry == MENU_CONTINUE)
        page->choice = wrap_int(page->choice + step, (int)page->waiting.count);
    else if (menu_is_on_game(page))
        page->choice = wrap_int(page->choice + step, page->games[page->entry].way_count);
}

/* Returns whether the input may also open something. The first click on a game shows its ways. */
static bool move_mark(MenuPage *page, const Input *input)
{
    int was = page->entry;

    if (input->item >= ITEM_WAITING) {
        page->entry = MENU_CONTINUE;
        page->choice = input->item - ITEM_WAITING;
    } else if (input->item >= ITEM_WAYS) {
        page->choice = input->item - ITEM_WAYS;
    } else if (input->item != NO_ITEM) {
        go_to(page, input->item == ITEM_DAILY ? MENU_DAILY : input->item, 0);
        return !menu_is_on_game(page) || page->entry == was;
    } else if (input->action == ACTION_UP || input->action == ACTION_DOWN) {
        int step = input->action == ACTION_DOWN ? 1 : -1;

        go_to(page, page->entry + step, step);
    } else if (input->action == ACTION_LEFT || input->action == ACTION_RIGHT) {
        go_sideways(page, input->action == ACTION_RIGHT ? 1 : -1);
    } else if (input->action == ACTION_FIRST || input->key == PAGE_UP_KEY) {
        go_to(page, 0, 0);
    } else if (input->action == ACTION_LAST || input->key == PAGE_DOWN_KEY) {
        go_to(page, page->last_entry, 0);
    }
    return true;
}

/* These all return whether the menu has to be read again. */
static bool handle_waiting(Menu *menu, const Input *input)
{
    Ui *ui = menu->ui;
    const WaitingGame *game = &menu->waiting.items[menu->page.choice];
    Start start = start_resuming(game);

    if (input->action == ACTION_SELECT) {
        if (play_screen(ui, &start) == NEXT_DAILY)
            daily_screen(ui, ui->card_day);
        return true;
    }
    if (input->action != ACTION_SPECIAL || !confirm(ui, input, "give up this game"))
        return false;
    if (waiting_give_up(&ui->store, game))
        message_set(&ui->notice, INK_FAINT, "Your unfinished game is under scores");
    return true;
}

static bool handle_game(Menu *menu, const Input *input)
{
    const Way *way = way_at(menu->page.entry, menu->page.choice);
    const Rules *game = mode_at(menu->page.entry);
    const Rules *rules = mode_form(game, way->form);
    const Rules *played = way->plays ? rules : game;

    if (input->action == ACTION_SELECT) {
        way->open(menu, rules);
    } else if (input->action == ACTION_NEW) {
        if (chosen_waiting(menu) && !confirm(menu->ui, input, "give up your game"))
            return false;
        play(menu, played, chosen_waiting(menu) ? RESUME_LATEST : RESUME_NOTHING, true);
    } else if (input->action == ACTION_OPTIONS && game->option_count > 0) {
        open_options(menu, game);
    } else if (input->action == ACTION_LESSON) {
        bool goes_on = lesson_screen(menu->ui, rules);

        if (goes_on && way->form == FORM_PUZZLE)
            open_puzzles(menu, rules);
        else if (goes_on)
            open_game(menu, played);
    } else if (input->action == ACTION_HELP) {
        help_screen(menu->ui, rules);
    } else {
        return false;
    }
    return true;
}

static void answer_news(Menu *menu)
{
    NewsItem item = company_take_news(&menu->page.company);

    if (past_await(menu->ui))
        players_answer(menu->ui, item.deed, &item.row);
}

static void watch_first(Menu *menu)
{
    if (past_await(menu->ui))
        watch_screen(menu->ui, menu->page.company.others.items);
}

/* Whatever news the page has shown is then old. */
static void open_players(Menu *menu)
{
    Company *company = &menu->page.company;

    players_screen(menu->ui, company_news(company));
    company->news = (HostNews){.since = news_seen(&menu->ui->store)};
}

static bool handle(Menu *menu, const Input *input)
{
    Ui *ui = menu->ui;
    const Company *company = &menu->page.company;
    int entry = menu->page.entry;

    if (input->action == ACTION_RETRY && menu->invitation.deed)
        open_race(menu, mode_form(menu->invitation.rules, FORM_ORDINARY));
    else if (input->action == ACTION_RETRY && company_news(company))
        answer_news(menu);
    else if (input->action == ACTION_REPLAY && company->can_watch)
        watch_first(menu);
    else if (entry == MENU_CONTINUE)
        return handle_waiting(menu, input);
    else if (menu_is_on_game(&menu->page))
        return handle_game(menu, input);
    else if (input->action != ACTION_SELECT)
        return false;
    else if (entry == MENU_DAILY)
        daily_screen(ui, day_today());
    else if (entry == MENU_SCORES)
        scores_screen(ui);
    else if (entry == MENU_SETTINGS)
        settings_screen(ui);
    else if (entry == MENU_ACCOUNT)
        (store_is_guest(&ui->store) ? key_help_screen : account_screen)(ui);
    else
        open_players(menu);
    return true;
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
                 .page = {.entry = MENU_CONTINUE,
                          .last_entry = last_entry(&ui->store),
                          .player = ui->store.player,
                          .arcade = ui->welcome.name,
                          .today = day_today(),
                          .company.news.since = news_seen(&ui->store)}};
    MenuPage *page = &menu.page;
    Input input;

    ui->has_menu = true;
    if (!*ui->notice.text)
        message_set(&ui->notice, INK_PLAIN, "%s", ui->welcome.message);
    for (int i = 0; i < MODE_COUNT; i++)
        rules_default_options(mode_at(i), menu.options[i]);
    reload(&menu);
    while (past_next(ui, draw, &menu, earlier(menu.invitation.look_at, page->company.look_at),
                     &input)) {
        if (input_is_deliberate(&input))
            news_note_seen(&ui->store, &page->company.news);
        if (input.action == ACTION_QUIT)
            break;
        invitation_update(&menu.invitation, ui);
        page->company.can_answer = !menu.invitation.deed;
        /* A key acts on what was shown. */
        if (input.kind == INPUT_WAKE && past_is_ready(ui))
            company_update(&page->company, ui);
        if (past_is_ready(ui) && (!menu.has_figures || page->today != day_today()))
            find_figures(&menu);
        page->has_showcase = true;
        if (move_mark(page, &input) && handle(&menu, &input))
            reload(&menu);
    }
    LIST_FREE(&menu.waiting);
    LIST_FREE(&page->waiting);
    LIST_FREE(&page->company.others);
}
