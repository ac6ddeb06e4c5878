#include <string.h>

#include "core/text.h"
#include "ui/draw/sprite.h"
#include "ui/play/confirm.h"
#include "ui/screens/screens.h"

typedef enum { PLACE_DAILY = MODE_COUNT, PLACE_SCORES, PLACE_SETTINGS, PLACE_WATCH } Place;

enum {
    MENU_WIDTH = 64,
    TEXT_INDENT = 2 + ICON_WIDTH + 3,
    GAME_ROWS = ICON_HEIGHT + (MODE_COUNT <= 5), /* with a gap, while there is room for one */
};

typedef struct {
    Ui *ui;
    List list;
    Day today;
    bool has_figures; /* the history has been read since the last reload */
    int streak;
    Confirmation confirmation;
    struct {
        bool is_waiting, daily_is_done;
        Label best;        /* "" if there is none */
        bool knows_lesson; /* for a guest, of whom the store keeps nothing */
        int options[OPTIONS_MAX];
    } games[MODE_COUNT];
} Menu;

static void draw_logo(Canvas *canvas, int x, int y)
{
    static const Sprite letters[] = {
        {"###", "#.#", "#.#", "###", "..#"}, {"#.#", "#.#", "#.#", "#.#", "###"},
        {"###", "#.#", "###", "#.#", "#.#"}, {"##.", "#.#", "#.#", "#.#", "##."},
        {"###", "#.#", "##.", "#.#", "#.#"}, {"###", ".#.", ".#.", ".#.", "###"},
        {"#..", "#..", "#..", "#..", "###"}, {"#..", "#..", "#..", "#..", "###"},
        {"###", "#..", "##.", "#..", "###"},
    };

    if (canvas->is_ascii) {
        canvas_text(canvas, x, y + 1, BOLD(INK_ACCENT), "Q U A D R I L L E");
        return;
    }
    for (int i = 0; i < COUNT_OF(letters); i++)
        sprite_draw(canvas, x + 4 * i, 2 * y + 1, STYLE(INK_ACCENT), letters[i]);
}

/* Marks the entry if it is selected, makes it clickable, and returns the style of its name. */
static Style begin_entry(Canvas *canvas, const Menu *menu, int entry, Rect area)
{
    bool is_selected = menu->list.selected == entry;

    canvas_add_button(canvas, area, ACTION_SELECT, entry);
    if (is_selected) {
        canvas_put(canvas, area.x, area.y, BOLD(INK_ACCENT), u'▸');
        canvas_focus(canvas, area.x, area.y);
    }
    return BOLD(is_selected ? INK_ACCENT : INK_PLAIN);
}

static void draw_game(Canvas *canvas, const Menu *menu, int index, Rect area, bool is_wide)
{
    const Rules *rules = mode_at(index);
    const char *best = menu->games[index].best.text;
    Style style = begin_entry(canvas, menu, index, area);
    int x = area.x + TEXT_INDENT;

    mode_view(rules)->draw_icon(canvas, area.x + 2, area.y);
    canvas_text(canvas, x, area.y, style, rules->name);
    if (menu->games[index].is_waiting)
        canvas_text(canvas, x + 9, area.y, STYLE(INK_GOOD), "game waiting");
    if (menu->games[index].daily_is_done)
        canvas_text(canvas, x + (is_wide ? 23 : 16), area.y + !is_wide, STYLE(INK_ACCENT),
                    "● daily");
    if (*best)
        canvas_print(canvas, x + (is_wide ? 32 : 0), area.y + !is_wide, PLAIN, "best %s", best);
    if (is_wide)
        canvas_text(canvas, x, area.y + 1, FAINT, rules->summary);
    /* A click on the row plays at once, so the mouse needs its own way to the options. */
    if (is_wide && rules->option_count > 0) {
        Rect link = {area.x + area.width - (int)strlen("options"), area.y + 1,
                     (int)strlen("options"), 1};

        canvas_text(canvas, link.x, link.y, STYLE(INK_WATER), "options");
        canvas_add_button(canvas, link, ACTION_OPTIONS, index);
    }
}

static void draw_daily(Canvas *canvas, const Menu *menu, Rect area)
{
    int x = area.x + TEXT_INDENT;

    canvas_text(canvas, area.x + 2, area.y, begin_entry(canvas, menu, PLACE_DAILY, area),
                "daily puzzle");
    for (int i = 0; i < MODE_COUNT; i++)
        canvas_put(canvas, x + 2 * i, area.y,
                   menu->games[i].daily_is_done ? STYLE(INK_ACCENT) : FAINT,
                   menu->games[i].daily_is_done ? u'●' : u'○');
    if (menu->streak > 0)
        canvas_print(canvas, x + 2 * MODE_COUNT + 1, area.y, FAINT, "streak %d", menu->streak);
}

static void draw_places(Canvas *canvas, const Menu *menu, int x, int y)
{
    static const char *const names[] = {"scores", "settings", "watch"};
    static const int widths[] = {TEXT_INDENT - 2, 12, 8};

    for (int i = 0; i < COUNT_OF(names) && PLACE_SCORES + i < menu->list.count; x += widths[i++])
        canvas_text(canvas, x + 2, y,
                    begin_entry(canvas, menu, PLACE_SCORES + i, (Rect){x, y, widths[i], 1}),
                    names[i]);
}

static void draw_keys(Canvas *canvas, const Menu *menu, Rect page)
{
    int selected = menu->list.selected;
    Hints hints = {0};

    if (selected < MODE_COUNT) {
        bool is_waiting = menu->games[selected].is_waiting;

        hints_add(&hints, ACTION_SELECT, is_waiting ? "resume" : "play");
        if (is_waiting)
            hints_add(&hints, ACTION_NEW, "new");
        hints_add(&hints, ACTION_LESSON, "lesson");
        hints_add(&hints, ACTION_HELP, "help");
        if (mode_at(selected)->option_count > 0)
            hints_add(&hints, ACTION_OPTIONS, "options");
    } else {
        hints_add(&hints, ACTION_SELECT, "open");
    }
    hints_add(&hints, ACTION_QUIT, "quit");
    page_draw_keys(canvas, page, &hints);
}

static void draw(Canvas *canvas, void *screen)
{
    const Menu *menu = screen;
    Rect page = page_area(canvas, MENU_WIDTH, PAGE_HEIGHT);
    bool is_wide = page.width == MENU_WIDTH;
    bool is_tall = page.height == PAGE_HEIGHT;
    int y = page.y + (is_tall ? SPRITE_ROWS + 1 : 1);
    Message note = menu->ui->notice;

    if (is_tall)
        draw_logo(canvas, page.x + (is_wide ? TEXT_INDENT : 2), page.y);
    else
        canvas_text(canvas, page.x + 2, page.y, BOLD(INK_ACCENT), "quadrille");
    for (int i = 0; i < MODE_COUNT; i++, y += GAME_ROWS)
        draw_game(canvas, menu, i, (Rect){page.x, y, page.width, ICON_HEIGHT}, is_wide);

    draw_daily(canvas, menu, (Rect){page.x, y, page.width, 1});
    draw_places(canvas, menu, page.x, y + 1);
    if (!*note.text && !is_wide && menu->list.selected < MODE_COUNT)
        message_set(&note, INK_FAINT, "%s", mode_at(menu->list.selected)->summary);
    page_draw_message(canvas, page, page.x + 2, &note);
    draw_keys(canvas, menu, page);
}

static void find_figures(Menu *menu)
{
    const History *history = &menu->ui->history;
    int defaults[OPTIONS_MAX];

    menu->today = day_today();
    menu->has_figures = true;
    menu->streak = stats_streak(history, menu->today);
    for (int i = 0; i < MODE_COUNT; i++) {
        rules_default_options(mode_at(i), defaults);

        const PastGame *best = stats_best(history, mode_at(i), defaults);
        menu->games[i].best = best ? result_headline(&best->result) : (Label){""};
        menu->games[i].daily_is_done = stats_daily(history, mode_at(i), menu->today);
    }
}

static void reload(Menu *menu)
{
    if (past_is_ready(menu->ui))
        find_figures(menu);
    history_refresh(&menu->ui->history);
    menu->has_figures = false;
    for (int i = 0; i < MODE_COUNT; i++) {
        Result waiting;

        menu->games[i].is_waiting =
            slot_peek(&menu->ui->store, mode_at(i), SLOT_ORDINARY, &waiting);
        if (menu->games[i].is_waiting)
            memcpy(menu->games[i].options, waiting.options, sizeof waiting.options);
    }
}

static void play(Menu *menu, int index, StartKind kind)
{
    Ui *ui = menu->ui;
    const Rules *rules = mode_at(index);
    bool may_be_new = !menu->games[index].knows_lesson && !menu->games[index].is_waiting &&
                      !store_lesson_was_offered(&ui->store, rules->name);

    if (may_be_new && (!past_await(ui) ||
                       (stats_played(&ui->history, rules) == 0 && !lesson_offer_screen(ui, rules))))
        return;
    menu->games[index].knows_lesson = true;

    /* A game that was dealt and never touched is not shown as waiting, so it is not resumed. */
    Start start = start_for(menu->games[index].is_waiting ? kind : START_FRESH, rules);
    memcpy(start.setup.options, menu->games[index].options, sizeof start.setup.options);
    play_screen(ui, &start);
}

/* Both return whether another screen has run. */
static bool open_game(Menu *menu, int index, Action action)
{
    const Rules *rules = mode_at(index);

    if (action == ACTION_NEW && menu->games[index].is_waiting &&
        !confirm_new_game(&menu->confirmation, menu->ui))
        return false;
    if (action == ACTION_SELECT || action == ACTION_NEW) {
        play(menu, index, action == ACTION_NEW ? START_FRESH : START_ANY);
    } else if (action == ACTION_OPTIONS && rules->option_count > 0) {
        if (options_screen(menu->ui, rules, menu->games[index].options))
            play(menu, index, START_FRESH);
    } else if (action == ACTION_LESSON) {
        menu->games[index].knows_lesson = true;
        if (lesson_screen(menu->ui, rules))
            play(menu, index, START_ANY);
    } else if (action == ACTION_HELP) {
        help_screen(menu->ui, rules);
    } else {
        return false;
    }
    return true;
}

static bool open_place(Ui *ui, Place place, Action action)
{
    if (action != ACTION_SELECT)
        return false;
    if (place == PLACE_DAILY)
        daily_screen(ui);
    else if (place == PLACE_SCORES)
        scores_screen(ui);
    else if (place == PLACE_SETTINGS)
        settings_screen(ui);
    else
        watch_screen(ui, NULL);
    return true;
}

void menu_screen(Ui *ui)
{
    Menu menu = {.ui = ui, .list.count = *ui->store.shared ? PLACE_WATCH + 1 : PLACE_WATCH};
    Input input;

    ui->has_menu = true;
    for (int i = 0; i < MODE_COUNT; i++)
        rules_default_options(mode_at(i), menu.games[i].options);
    reload(&menu);
    while (past_next(ui, draw, &menu, NEVER, &input) && input.action != ACTION_QUIT) {
        if (past_is_ready(ui) && (!menu.has_figures || menu.today != day_today()))
            find_figures(&menu);
        if (input.action == ACTION_LEFT || input.action == ACTION_RIGHT)
            input.action = input.action == ACTION_LEFT ? ACTION_UP : ACTION_DOWN;
        list_handle(&menu.list, &input);

        int selected = menu.list.selected;
        confirm_note(&menu.confirmation, &input);
        if (selected < MODE_COUNT ? open_game(&menu, selected, input.action)
                                  : open_place(ui, (Place)selected, input.action))
            reload(&menu);
    }
}
