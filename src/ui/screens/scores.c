#include <fcntl.h>
#include <string.h>

#include "store/history/progress.h"
#include "store/host/shared.h"
#include "store/host/tables.h"
#include "ui/draw/tabs.h"
#include "ui/screens/race.h"
#include "ui/screens/screens.h"
#include "ui/view/chart.h"
#include "ui/view/medals.h"
#include "ui/view/score_table.h"

typedef enum {
    SHEET_BEST,
    SHEET_DAILIES,
    SHEET_GAMES,
    SHEET_CLIMBS,
    SHEET_HOST,
    SHEET_HOST_TODAY
} Sheet;

static const struct {
    const char *name;
    ScoreTable table;
} sheets[] = {
    [SHEET_BEST] = {"best", {.kind = SCORES_BEST}},
    [SHEET_DAILIES] = {"dailies", {.kind = SCORES_DAILY}},
    [SHEET_GAMES] = {"games", {.kind = SCORES_RECENT}},
    [SHEET_CLIMBS] = {"climbs", {.kind = SCORES_BEST}},
    [SHEET_HOST] = {"host", {SCORES_BEST, .is_hosts = true}},
    [SHEET_HOST_TODAY] = {"host today", {SCORES_DAILY, .is_hosts = true}},
};

enum { CHART_GAMES = 22, TALLEST_PAGE = 32, SUMMARY_WIDTH = 22 };

typedef struct {
    Ui *ui;
    int mode;
    Sheet sheet;
    bool has_chosen_sheet;
    size_t played;
    int medals[MEDAL_GOLD + 1]; /* how many of each */
    int puzzles, puzzles_solved;
    Rows recent; /* of the mode */
    Rows rows;   /* of the sheet */
    List list;
} Scores;

static int sheet_count(const Scores *scores)
{
    return *scores->ui->store.shared ? SHEET_HOST_TODAY + 1 : SHEET_HOST;
}

/* The medals are a list beside the chart, or a line above it. */
static void draw_summary(Canvas *canvas, const Scores *scores, Rect area, bool is_wide)
{
    int x = canvas_print(canvas, area.x, area.y, BOLD(INK_PLAIN), "%zu played", scores->played);

    if (scores->puzzles > 0)
        canvas_print(canvas, is_wide ? area.x : x + 3, area.y + is_wide, PLAIN, "%d of %d puzzles",
                     scores->puzzles_solved, scores->puzzles);
    x = area.x;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        int count = scores->medals[medal];

        if (is_wide)
            canvas_print(canvas, x, area.y + 2 + (int)(MEDAL_GOLD - medal), medal_style(medal),
                         "%s %-6s %3d", medal_pips(medal), medal_name(medal), count);
        else
            x = canvas_print(canvas, x, area.y + 1, medal_style(medal), "%d %s   ", count,
                             medal_name(medal));
    }
}

/* Everything above the table. Returns the rest of `body`. */
static Rect draw_head(Canvas *canvas, const Scores *scores, Rect body)
{
    const char *games[MODE_COUNT], *names[COUNT_OF(sheets)];
    bool is_wide = body.width == PAGE_WIDTH;
    int air = body.height > PAGE_HEIGHT;
    Rect tabs = {body.x + is_wide, body.y, body.width - is_wide, 1};
    Rect chart = {body.x, body.y + 3 - is_wide, body.width,
                  max_int(4 + 2 * is_wide, body.height / 3)};

    for (int i = 0; i < MODE_COUNT; i++)
        games[i] = mode_at(i)->name;
    for (int i = 0; i < COUNT_OF(sheets); i++)
        names[i] = sheets[i].name;
    tabs_draw(canvas, tabs, &(Tabs){games, MODE_COUNT, scores->mode, ACTION_RIGHT});
    if (is_wide) {
        draw_summary(canvas, scores, (Rect){body.x + 2, chart.y, SUMMARY_WIDTH, 5}, true);
        chart.x += SUMMARY_WIDTH;
        chart.width -= SUMMARY_WIDTH;
    } else {
        draw_summary(canvas, scores, (Rect){body.x + 1, body.y + 1, body.width, 1}, false);
    }
    chart_draw(canvas, chart, &scores->recent);
    tabs.y = chart.y + chart.height + 1;
    tabs_draw(canvas, tabs,
              &(Tabs){names, sheet_count(scores), (int)scores->sheet, ACTION_SPECIAL});

    int y = tabs.y + 1 + air;
    return (Rect){body.x, y, body.width, body.y + body.height - y};
}

static void draw(Canvas *canvas, void *screen)
{
    Scores *scores = screen;
    ScoreTable columns = sheets[scores->sheet].table;
    Hints hints = {0};

    if (canvas->width >= PAGE_WIDTH || scores->list.count == 0)
        hints_add(&hints, ACTION_LEFT, "game");
    hints_add(&hints, ACTION_SPECIAL, "table");
    if (scores->list.count > 0) {
        hints_add(&hints, ACTION_SELECT, "replay");
        hints_add(&hints, ACTION_RETRY, "race");
    }
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, TALLEST_PAGE, "scores", "", &hints);
    Rect table = draw_head(canvas, scores, body);
    Rect area = {table.x, table.y + 1, table.width, table.height - 1};
    int end = list_draw(canvas, &scores->list, area);

    if (scores->list.count == 0)
        canvas_text(canvas, area.x + 2, area.y, FAINT, "Nothing here yet.");
    else
        score_table_draw_line(canvas, columns, NULL, list_row(&(List){0}, table, 0));
    for (int i = scores->list.top; i < end; i++)
        score_table_draw_line(canvas, columns, &scores->rows.items[i],
                              list_row(&scores->list, area, i));

    Message note = scores->ui->notice;
    for (int i = scores->list.top; i < end && score_table_has_places(columns) && !*note.text; i++)
        if (!result_is_clean(&scores->rows.items[i].result))
            message_set(&note, INK_FAINT, " Over %d undos ranks below clean games", FREE_UNDOS);
    page_draw_note(canvas, body, &note);
}

static void add_rows(Rows *rows, Rows more)
{
    for (size_t i = 0; i < more.count; i++)
        LIST_ADD(rows, more.items[i]);
    LIST_FREE(&more);
}

/* The sheet's rows of one form and revision of the game. */
static Rows rows_of(const Scores *scores, const Rules *rules)
{
    const Ui *ui = scores->ui;

    if (scores->sheet == SHEET_DAILIES)
        return stats_dailies(&ui->history, rules);
    if (scores->sheet == (rules->climb ? SHEET_CLIMBS : SHEET_BEST))
        return stats_tables(&ui->history, rules);
    if (scores->sheet == SHEET_GAMES && rules == mode_at(scores->mode))
        return stats_games(&ui->history, rules);
    if (sheets[scores->sheet].table.is_hosts)
        return host_tables(&ui->store, rules, scores->sheet == SHEET_HOST ? 0 : day_today());
    return (Rows){0};
}

static void load_sheet(Scores *scores)
{
    const Rules *game = mode_at(scores->mode);
    const Rules *climb = mode_form(game, FORM_CLIMB);

    LIST_FREE(&scores->recent);
    scores->recent = stats_recent(
        &scores->ui->history, scores->sheet == SHEET_CLIMBS && climb ? climb : game, CHART_GAMES);
    LIST_FREE(&scores->rows);
    FOR_EACH_RANKED(rules)
    if (mode_index(rules) == scores->mode)
        add_rows(&scores->rows, rows_of(scores, rules));
    scores->list.count = (int)scores->rows.count;
    scores->list.selected = clamp_int(scores->list.selected, 0, scores->list.count - 1);
}

static size_t count_played(const History *history, int mode)
{
    size_t count = 0;

    FOR_EACH_RANKED(rules)
    if (mode_index(rules) == mode)
        count += stats_played(history, rules);
    return count;
}

static void load_mode(Scores *scores)
{
    const History *history = &scores->ui->history;
    LadderProgress progress = progress_of(history, mode_at(scores->mode));

    scores->puzzles = progress.count;
    scores->puzzles_solved = progress.solved;
    memset(scores->medals, 0, sizeof scores->medals);
    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;

        if (result->rules && mode_index(result->rules) == scores->mode)
            scores->medals[result_medal(result)]++;
    }
    scores->played = count_played(history, scores->mode);
    /* One who has only climbed is not shown an empty table. */
    if (!scores->has_chosen_sheet)
        scores->sheet = scores->played > 0 && stats_played(history, mode_at(scores->mode)) == 0
                            ? SHEET_CLIMBS
                            : SHEET_BEST;
    load_sheet(scores);
}

static int open_record(const Store *store, const Row *row)
{
    struct stat status;

    if (*row->player)
        return shared_open(store, row->owner, row->file, &status);
    return file_open_regular(AT_FDCWD, history_path(store, row->file).text, O_RDONLY, &status);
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
    const Row *row = &scores->rows.items[scores->list.selected];

    if (may_open(scores->ui, row, "race it"))
        race_file(scores->ui, open_record(&scores->ui->store, row), row->player);
}

/* Returns whether the player asked for the menu. */
static bool replay_selected(Scores *scores)
{
    Ui *ui = scores->ui;
    const Row *row = &scores->rows.items[scores->list.selected];
    Start start;

    if (!may_open(ui, row, "see its replays") ||
        !replay_file(ui, open_record(&ui->store, row), row->player, &start))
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

    if (input->action == ACTION_LEFT || input->action == ACTION_RIGHT) {
        int step = input->action == ACTION_LEFT ? -1 : 1;

        scores->mode = is_click ? input->item : wrap_int(scores->mode + step, MODE_COUNT);
        scores->list.selected = 0;
        load_mode(scores);
    } else if (input->action == ACTION_SPECIAL || input->key == TAB_KEY) {
        scores->sheet =
            (Sheet)(is_click ? input->item : ((int)scores->sheet + 1) % sheet_count(scores));
        scores->has_chosen_sheet = true;
        scores->list.selected = 0;
        load_sheet(scores);
    } else if (input->action == ACTION_RETRY && scores->list.count > 0) {
        race_selected(scores);
    } else if (list_handle(&scores->list, input)) {
        return replay_selected(scores);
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
        if (count_played(&ui->history, i) > count_played(&ui->history, scores.mode))
            scores.mode = i;

    load_mode(&scores);
    while (ui_next(ui, draw, &scores, NEVER, &input) && !input_goes_back(&input))
        if (handle(&scores, &input))
            break;
    LIST_FREE(&scores.recent);
    LIST_FREE(&scores.rows);
}
