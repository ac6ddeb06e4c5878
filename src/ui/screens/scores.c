#include <string.h>

#include "core/text.h"
#include "store/history/progress.h"
#include "store/host/tables.h"
#include "ui/host/pace.h"
#include "ui/play/titles.h"
#include "ui/screens/race.h"
#include "ui/screens/scores_page.h"
#include "ui/screens/screens.h"

enum { CHART_GAMES = 10 };

typedef struct {
    Ui *ui;
    ScoresPage page;
    bool has_chosen_sheet;
    Instant look_at;
} Scores;

static const SheetLine *chosen_line(const ScoresPage *page)
{
    return page->list.count > 0 ? &page->lines.items[page->list.selected] : NULL;
}

/* What has no room in the chosen row. */
static Message describe(const SheetLine *line)
{
    const Result *result = &line->row.result;
    Label words = {""};
    Message message;

    if (*line->row.rivals.text)
        title_add(&words, "against %s", line->row.rivals.text);
    title_add(&words, "took %s", result_duration(result).text);
    if (line->table.is_hosts)
        title_add(&words, "%s", result_date(result).text);
    title_add(&words, "%s", result_aids(result).text);
    if (result->is_ranked && result->tips == 0 && !result_is_clean(result))
        title_add(&words, "over %d, so it comes lower", FREE_UNDOS);
    if (result->rank > 0 && !line->table.has_ranks)
        title_add(&words, "%s", result_standing(result).text);
    if (line->table.kind == SCORES_RECENT)
        title_add_options(&words, result->rules, result->options);
    message_set(&message, INK_FAINT, "  %s", words.text);
    return message;
}

static void draw(Canvas *canvas, void *screen)
{
    Scores *scores = screen;
    const SheetLine *line = chosen_line(&scores->page);
    Message note = line && !*scores->ui->notice.text ? describe(line) : scores->ui->notice;
    Hints hints = {0};

    if (canvas->width >= PAGE_WIDTH || !line)
        hints_add(&hints, ACTION_LEFT, "game");
    hints_add(&hints, ACTION_SPECIAL, "table");
    if (line) {
        hints_add(&hints, ACTION_SELECT, "replay");
        hints_add(&hints, ACTION_RETRY, "race");
    }
    hints_add(&hints, ACTION_QUIT, "back");
    scores_page_draw(canvas, &scores->page, &note, &hints);
}

static Label name_table(const Scores *scores, ScoreTable table, const Result *first)
{
    const Rules *rules = first->rules;
    Label name = {""};

    if (table.is_hosts)
        title_add(&name, table.kind == SCORES_DAILY ? "today on this host" : "on this host");
    else if (*scores->ui->store.shared && table.kind != SCORES_RECENT)
        title_add(&name, "yours");
    if (table.kind != SCORES_BEST)
        return name;
    if (rules != mode_form(rules, rules->form))
        title_add(&name, "earlier rules");
    title_add_options(&name, rules, first->options);
    return name;
}

/* Takes `rows` over. They may be several tables, each of which counts its places from 1. */
static void add_tables(Scores *scores, ScoreTable table, Rows rows)
{
    ScoresPage *page = &scores->page;

    for (size_t i = 0; i < rows.count; i++) {
        const Row *row = &rows.items[i];
        Label name = name_table(scores, table, &row->result);
        bool is_first = i == 0 || (table.kind == SCORES_BEST &&
                                   !result_shares_table(&row->result, &row[-1].result));

        if (is_first && page->lines.count > 0)
            LIST_ADD(&page->lines, (SheetLine){.is_heading = true});
        if (is_first && *name.text)
            LIST_ADD(&page->lines, (SheetLine){.is_heading = true, .heading = name});
        table.has_ranks = table.kind == SCORES_BEST && row->result.rank > 0;
        LIST_ADD(&page->lines, (SheetLine){.table = table, .row = *row});
        if (table.has_ranks && row->result.boons)
            LIST_ADD(&page->lines, (SheetLine){.is_heading = true,
                                               .heading = result_boons(&row->result),
                                               .table = table});
    }
    LIST_FREE(&rows);
}

static void add_ranked(Scores *scores, const Rules *rules)
{
    const Ui *ui = scores->ui;
    Sheet sheet = scores->page.sheet;

    if (sheet == SHEET_DAILIES && rules->form == FORM_ORDINARY) {
        add_tables(scores, (ScoreTable){SCORES_DAILY, .is_hosts = true},
                   host_tables(&ui->store, rules, day_today()));
        add_tables(scores, (ScoreTable){.kind = SCORES_DAILY}, stats_dailies(&ui->history, rules));
    } else if (sheet == (rules->climb ? SHEET_CLIMBS : SHEET_BEST)) {
        add_tables(scores, (ScoreTable){SCORES_BEST, .is_hosts = true},
                   host_tables(&ui->store, rules, 0));
        add_tables(scores, (ScoreTable){.kind = SCORES_BEST}, stats_tables(&ui->history, rules));
    }
}

/* Moves the mark off a heading, in the direction in which it came if it can. */
static void skip_headings(ScoresPage *page, int step)
{
    while (chosen_line(page) && chosen_line(page)->is_heading) {
        if (page->list.selected == 0)
            step = 1;
        else if (page->list.selected == page->list.count - 1)
            step = -1;
        page->list.selected += step;
    }
}

static void load_sheet(Scores *scores)
{
    const History *history = &scores->ui->history;
    ScoresPage *page = &scores->page;
    const Rules *game = mode_at(page->mode);
    const Rules *climb = mode_form(game, FORM_CLIMB);
    clock_t began = clock();

    LIST_FREE(&page->chart);
    page->chart =
        stats_recent(history, page->sheet == SHEET_CLIMBS && climb ? climb : game, CHART_GAMES);
    page->lines.count = 0;
    if (page->sheet == SHEET_RECENT)
        add_tables(scores, (ScoreTable){.kind = SCORES_RECENT}, stats_games(history, game));
    FOR_EACH_RANKED (rules)
        if (mode_index(rules) == page->mode)
            add_ranked(scores, rules);
    page->list.count = (int)page->lines.count;
    page->list.selected = clamp_int(page->list.selected, 0, page->list.count - 1);
    skip_headings(page, 1);
    scores->look_at = pace_next_look(scores->ui, began);
}

/* An earlier version's dailies were ordinary games, and are counted with those. */
static size_t count_dailies(const History *history, const Rules *game)
{
    Rows dailies = stats_dailies(history, game);
    size_t count = 0;

    for (size_t i = 0; i < dailies.count; i++)
        count += dailies.items[i].result.rules->form != FORM_ORDINARY;
    LIST_FREE(&dailies);
    return count;
}

static size_t count_played(const History *history, int mode)
{
    size_t count = count_dailies(history, mode_at(mode));

    FOR_EACH_RANKED (rules)
        if (mode_index(rules) == mode)
            count += stats_played(history, rules);
    return count;
}

/* One who has only climbed, or only played dailies, is not shown an empty table. */
static Sheet first_sheet(const History *history, const Rules *game)
{
    size_t dailies = count_dailies(history, game);

    if (stats_played(history, game) > 0)
        return SHEET_BEST;
    if (count_played(history, mode_index(game)) > dailies)
        return SHEET_CLIMBS;
    return dailies > 0 ? SHEET_DAILIES : SHEET_BEST;
}

static void load_mode(Scores *scores)
{
    const History *history = &scores->ui->history;
    LadderProgress progress = progress_of(history, mode_at(scores->page.mode));

    scores->page.puzzles = progress.count;
    scores->page.puzzles_solved = progress.solved;
    for (Medal medal = MEDAL_NONE; medal <= MEDAL_GOLD; medal++)
        scores->page.medals[medal] = progress.medals[medal];
    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;

        if (result->is_ranked && mode_index(result->rules) == scores->page.mode)
            scores->page.medals[result_medal(result)]++;
    }
    scores->page.played = count_played(history, scores->page.mode);
    if (!scores->has_chosen_sheet)
        scores->page.sheet = first_sheet(history, mode_at(scores->page.mode));
    load_sheet(scores);
}

static bool may_open(Ui *ui, const Row *row, const char *purpose)
{
    bool is_hidden = *row->player && stats_would_spoil(&ui->history, &row->result, day_today());

    if (!*row->file)
        message_set(&ui->notice, INK_BAD, "Its replay was deleted to save space");
    else if (is_hidden)
        message_set(&ui->notice, INK_BAD, "Finish today's daily to %s", purpose);
    return *row->file && !is_hidden;
}

static void race_selected(Scores *scores)
{
    const Row *row = &chosen_line(&scores->page)->row;

    if (!may_open(scores->ui, row, "race it"))
        return;
    race_row(scores->ui, row);
    if (past_await(scores->ui))
        load_mode(scores);
}

/* Returns whether the player asked for the menu. */
static bool replay_selected(Scores *scores)
{
    Ui *ui = scores->ui;
    const Row *row = &chosen_line(&scores->page)->row;
    Start start;

    if (!may_open(ui, row, "see its replays") ||
        !replay_file(ui, row_open_record(&ui->store, row), row->player, &start))
        return false;
    if (play_screen(ui, &start) == NEXT_MENU || !past_await(ui))
        return true;
    load_mode(scores);
    return false;
}

/* Returns whether the player asked for the menu. */
static bool handle(Scores *scores, const Input *input)
{
    bool is_click = input->item != NO_ITEM;

    if (input->kind == INPUT_WAKE && scores->ui->now >= scores->look_at) {
        if (!past_is_ready(scores->ui) && !past_await(scores->ui))
            return true;
        load_sheet(scores);
    } else if (input->action == ACTION_LEFT || input->action == ACTION_RIGHT) {
        int step = input->action == ACTION_LEFT ? -1 : 1;

        scores->page.mode = is_click ? input->item : wrap_int(scores->page.mode + step, MODE_COUNT);
        scores->page.list.selected = 0;
        load_mode(scores);
    } else if (input->action == ACTION_SPECIAL || input->key == TAB_KEY) {
        scores->page.sheet =
            (Sheet)(is_click ? input->item : ((int)scores->page.sheet + 1) % SHEET_COUNT);
        scores->has_chosen_sheet = true;
        scores->page.list.selected = 0;
        load_sheet(scores);
    } else if (input->action == ACTION_RETRY && scores->page.list.count > 0) {
        race_selected(scores);
    } else {
        int was = scores->page.list.selected;
        bool is_chosen = list_handle(&scores->page.list, input);

        if (is_chosen && !chosen_line(&scores->page)->is_heading)
            return replay_selected(scores);
        skip_headings(&scores->page, scores->page.list.selected < was ? -1 : 1);
    }
    return false;
}

void scores_screen(Ui *ui)
{
    Scores scores = {.ui = ui};
    Input input;

    if (!past_await(ui))
        return;
    for (int i = 0; i < MODE_COUNT; i++)
        if (count_played(&ui->history, i) > count_played(&ui->history, scores.page.mode))
            scores.page.mode = i;

    load_mode(&scores);
    while (ui_next(ui, draw, &scores, scores.look_at, &input) && !input_goes_back(&input))
        if (handle(&scores, &input))
            break;
    LIST_FREE(&scores.page.chart);
    LIST_FREE(&scores.page.lines);
}
