#include <fcntl.h>

#include "core/text.h"
#include "store/host/publish.h"
#include "store/host/tables.h"
#include "ui/screens/screens.h"

typedef enum { SHEET_BEST, SHEET_DAILIES, SHEET_GAMES, SHEET_HOST, SHEET_HOST_TODAY } Sheet;

enum { CHART_GAMES = 24, CHART_ROWS = 2, HEAD_ROWS = 5 + CHART_ROWS, WIDE_ROW = 60 };

typedef struct {
    Ui *ui;
    int mode;
    Sheet sheet;
    size_t played;
    Rows recent; /* of the mode */
    Rows rows;   /* of the sheet */
    List list;
} Scores;

static int sheet_count(const Scores *scores)
{
    return *scores->ui->store.shared ? SHEET_HOST_TODAY + 1 : SHEET_HOST;
}

static int draw_tab(Canvas *canvas, int x, int y, const char *name, Style style, Action action,
                    int item)
{
    canvas_add_button(canvas, (Rect){x, y, glyph_count(name), 1}, action, item);
    return canvas_text(canvas, x, y, style, name) + 2;
}

static void draw_tabs(Canvas *canvas, const Scores *scores, Rect body)
{
    static const char *const sheets[] = {"best", "dailies", "games", "host", "host today"};
    int x = body.x + 2 * (body.width >= WIDE_ROW);

    for (int i = 0, at = x; i < MODE_COUNT; i++)
        at = draw_tab(canvas, at, body.y, mode_at(i)->name,
                      i == scores->mode ? STYLE(INK_DARK, .ground = INK_ACCENT) : PLAIN,
                      ACTION_RIGHT, i);
    for (int i = 0, at = x; i < sheet_count(scores); i++)
        at = draw_tab(canvas, at, body.y + HEAD_ROWS - 2, sheets[i],
                      i == (int)scores->sheet ? STYLE(INK_DARK, .ground = INK_ACCENT) : PLAIN,
                      ACTION_SPECIAL, i);
}

/* A bar for each recent game, in eighths of a row. */
static void draw_chart(Canvas *canvas, const Scores *scores, int x, int y, int pitch)
{
    const Row *recent = scores->recent.items;
    size_t bars = scores->recent.count;
    int64_t highest = 1;

    for (size_t i = 0; i < bars; i++)
        if (result_figure(&recent[i].result) > highest)
            highest = result_figure(&recent[i].result);
    canvas_print(canvas, x, y, FAINT, "%zu played", scores->played);
    if (bars > 0)
        canvas_text(canvas, x, y + 1, FAINT, "lately:");
    for (size_t i = 0; i < bars; i++, x += pitch) {
        int eighths = 1 + (int)(result_figure(&recent[i].result) * (8 * CHART_ROWS - 1) / highest);

        for (int row = 0; row < CHART_ROWS; row++)
            canvas_put(canvas, x + 13, y + CHART_ROWS - 1 - row, STYLE(INK_WATER),
                       u" ▁▂▃▄▅▆▇█"[clamp_int(eighths - 8 * row, 0, 8)]);
    }
}

static void draw_row(Canvas *canvas, const Scores *scores, int index, Rect row)
{
    const Result *result = &scores->rows.items[index].result;
    const char *player = scores->rows.items[index].player;
    bool is_table = scores->sheet != SHEET_DAILIES && scores->sheet != SHEET_GAMES;
    const char *remark = result->status == STATUS_PLAYING ? "unfinished "
                         : !result->is_ranked             ? "unranked "
                         : result->origin == ORIGIN_DAILY ? "daily "
                                                          : "";
    int x = row.x;

    if (is_table)
        x = canvas_print(canvas, x, row.y, FAINT, "%2d", scores->rows.items[index].place);
    x = canvas_print(canvas, x, row.y, BOLD(INK_PLAIN), "%9s  ", result_headline(result).text);
    if (*player)
        x = canvas_print(canvas, x, row.y, PLAIN, "%-16s ", player);
    if (!*player || row.width >= WIDE_ROW)
        x = canvas_print(canvas, x, row.y, PLAIN, "%-10s  ", result_date(result).text);
    if (row.width >= WIDE_ROW)
        x = canvas_print(canvas, x, row.y, FAINT, "in %5s  ", result_duration(result).text);
    canvas_print(canvas, x, row.y, STYLE(INK_ACCENT), "%s%s", remark,
                 rules_flags(result->rules, result->options).text);
}

static void draw(Canvas *canvas, void *screen)
{
    Scores *scores = screen;
    Hints hints = {0};

    hints_add(&hints, ACTION_LEFT, "game");
    hints_add(&hints, ACTION_SPECIAL, "table");
    if (scores->list.count > 0)
        hints_add(&hints, ACTION_SELECT, "replay");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, PAGE_HEIGHT, "scores", "", &hints);
    Rect area = {body.x, body.y + HEAD_ROWS, body.width, body.height - HEAD_ROWS};
    draw_tabs(canvas, scores, body);
    draw_chart(canvas, scores, body.x + 2 * (body.width >= WIDE_ROW), body.y + 2,
               body.width >= WIDE_ROW ? 2 : 1);

    int end = list_draw(canvas, &scores->list, area);
    for (int i = scores->list.top; i < end; i++)
        draw_row(canvas, scores, i, list_row(&scores->list, area, i));
    if (scores->list.count == 0)
        canvas_text(canvas, area.x + 2, area.y, FAINT, "Nothing here yet.");
    page_draw_note(canvas, body, &scores->ui->notice);
}

static void load_sheet(Scores *scores)
{
    const Ui *ui = scores->ui;
    const Rules *rules = mode_at(scores->mode);

    LIST_FREE(&scores->rows);
    if (scores->sheet == SHEET_BEST) {
        scores->rows = stats_tables(&ui->history, rules);
    } else if (scores->sheet == SHEET_DAILIES) {
        scores->rows = stats_dailies(&ui->history, rules);
    } else if (scores->sheet == SHEET_GAMES) {
        scores->rows = stats_games(&ui->history, rules);
    } else {
        Entries entries = entries_find(&ui->store, rules->name);

        scores->rows =
            host_tables(&ui->store, &entries, rules, scores->sheet == SHEET_HOST ? 0 : day_today());
        LIST_FREE(&entries);
    }
    scores->list.count = (int)scores->rows.count;
    scores->list.selected = clamp_int(scores->list.selected, 0, scores->list.count - 1);
}

static void load_mode(Scores *scores)
{
    const History *history = &scores->ui->history;

    LIST_FREE(&scores->recent);
    scores->recent = stats_recent(history, mode_at(scores->mode), CHART_GAMES);
    scores->played = stats_played(history, mode_at(scores->mode));
    load_sheet(scores);
}

static int open_record(const Store *store, const Row *row)
{
    struct stat status;
    Entry entry;

    if (*row->player)
        return entry_parse_name(row->file, &entry) ? entry_open(store, &entry, &status) : -1;
    return file_open_regular(AT_FDCWD, history_path(store, row->file).text, O_RDONLY, &status);
}

/* Returns whether the player asked for the menu. */
static bool replay_selected(Scores *scores)
{
    Ui *ui = scores->ui;
    const Row *row = &scores->rows.items[scores->list.selected];
    Start start;

    if (*row->player && stats_would_spoil(&ui->history, &row->result, day_today())) {
        message_set(&ui->notice, INK_BAD, "Finish today's daily to see its replays");
        return false;
    }
    if (!replay_file(ui, open_record(&ui->store, row), row->player, &start))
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
        scores->list.selected = 0;
        load_sheet(scores);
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
    publish_history(&ui->history, day_today());
    for (int i = 0; i < MODE_COUNT; i++)
        if (stats_played(&ui->history, mode_at(i)) >
            stats_played(&ui->history, mode_at(scores.mode)))
            scores.mode = i;

    load_mode(&scores);
    while (ui_next(ui, draw, &scores, NEVER, &input) && !input_goes_back(&input))
        if (handle(&scores, &input))
            break;
    LIST_FREE(&scores.recent);
    LIST_FREE(&scores.rows);
}
