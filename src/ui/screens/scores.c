#include "core/text.h"
#include "store/shared.h"
#include "ui/screens/screens.h"

typedef enum { SHEET_BEST, SHEET_DAILIES, SHEET_GAMES, SHEET_HOST, SHEET_HOST_TODAY } Sheet;

enum { CHART_GAMES = 24, CHART_ROWS = 2, HEAD_ROWS = 5 + CHART_ROWS, WIDE_ROW = 60 };

typedef struct {
    Ui *ui;
    int mode;
    Sheet sheet;
    Results history; /* of the mode */
    Results rows;    /* of the sheet */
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
static void draw_chart(Canvas *canvas, const Results *history, int x, int y, int pitch)
{
    Result recent[CHART_GAMES];
    size_t bars = history_recent(history, recent, CHART_GAMES);
    int64_t highest = 1;

    for (size_t i = 0; i < bars; i++)
        if (result_figure(&recent[i]) > highest)
            highest = result_figure(&recent[i]);
    canvas_print(canvas, x, y, FAINT, "%zu played", history_count_finished(history));
    if (bars > 0)
        canvas_text(canvas, x, y + 1, FAINT, "lately:");
    for (size_t i = 0; i < bars; i++, x += pitch) {
        int eighths = 1 + (int)(result_figure(&recent[i]) * (8 * CHART_ROWS - 1) / highest);

        for (int row = 0; row < CHART_ROWS; row++)
            canvas_put(canvas, x + 13, y + CHART_ROWS - 1 - row, STYLE(INK_WATER),
                       u" ▁▂▃▄▅▆▇█"[clamp_int(eighths - 8 * row, 0, 8)]);
    }
}

/* Its place in its table; each set of options starts a table. */
static int place_of(const Results *rows, int index)
{
    int first = index;

    while (first > 0 && options_compare(rows->items->rules, rows->items[first - 1].options,
                                        rows->items[index].options) == 0)
        first--;
    return index - first + 1;
}

static void draw_row(Canvas *canvas, const Scores *scores, int index, Rect row)
{
    const Result *result = &scores->rows.items[index];
    bool is_table = scores->sheet != SHEET_DAILIES && scores->sheet != SHEET_GAMES;
    Day day = result->origin == ORIGIN_DAILY ? (Day)result->seed : day_of(result->started);
    const char *remark = result->status == STATUS_PLAYING ? "unfinished "
                         : !result->is_ranked             ? "unranked "
                         : result->origin == ORIGIN_DAILY ? "daily "
                                                          : "";
    int x = row.x;

    if (is_table)
        x = canvas_print(canvas, x, row.y, FAINT, "%2d", place_of(&scores->rows, index));
    x = canvas_print(canvas, x, row.y, BOLD(INK_PLAIN), "%9s  ", result_headline(result).text);
    if (*result->player)
        x = canvas_print(canvas, x, row.y, PLAIN, "%-16s ", result->player);
    if (!*result->player || row.width >= WIDE_ROW)
        x = canvas_print(canvas, x, row.y, PLAIN, "%-10s  ",
                         result->started ? day_format(day).text : "");
    if (row.width >= WIDE_ROW)
        x = canvas_print(canvas, x, row.y, FAINT, "in %2u:%02u  ", (unsigned)(result->time / 60000),
                         (unsigned)(result->time / 1000 % 60));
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
    draw_chart(canvas, &scores->history, body.x + 2 * (body.width >= WIDE_ROW), body.y + 2,
               body.width >= WIDE_ROW ? 2 : 1);

    int end = list_draw(canvas, &scores->list, area);
    for (int i = scores->list.top; i < end; i++)
        draw_row(canvas, scores, i, list_row(&scores->list, area, i));
    if (scores->list.count == 0)
        canvas_text(canvas, area.x + 2, area.y, FAINT, "Nothing here yet.");
    page_draw_note(canvas, body, &scores->ui->notice);
}

static void add_table(Results *rows, const Table *table)
{
    for (int i = 0; i < table->count; i++)
        results_add(rows, &table->best[i]);
}

static void load_sheet(Scores *scores)
{
    const Store *store = &scores->ui->store;
    const Rules *rules = mode_at(scores->mode);
    Day today = day_today();
    Tables tables = {0};
    Table table;

    results_free(&scores->rows);
    switch (scores->sheet) {
    case SHEET_BEST:
        tables_from_results(&scores->history, &tables);
        break;
    case SHEET_DAILIES:
        history_dailies(&scores->history, &scores->rows);
        break;
    case SHEET_GAMES:
        for (size_t i = scores->history.count; i-- > 0;)
            results_add(&scores->rows, &scores->history.items[i]);
        break;
    case SHEET_HOST:
        shared_tables(store, rules, today, &tables);
        break;
    case SHEET_HOST_TODAY:
        shared_daily(store, rules, today, today, &table);
        add_table(&scores->rows, &table);
        break;
    }
    for (size_t i = 0; i < tables.count; i++)
        add_table(&scores->rows, &tables.items[i]);
    tables_free(&tables);
    scores->list.count = (int)scores->rows.count;
    scores->list.selected = clamp_int(scores->list.selected, 0, scores->list.count - 1);
}

static void load_mode(Scores *scores)
{
    results_free(&scores->history);
    history_list(&scores->ui->store, mode_at(scores->mode), &scores->history);
    load_sheet(scores);
}

static Next replay_selected(Scores *scores)
{
    const Result *result = &scores->rows.items[scores->list.selected];

    if (result->is_veiled) {
        message_set(&scores->ui->notice, INK_BAD, "Finish today's daily to see its replays");
        return NEXT_LEAVE;
    }

    Start start;
    if (!replay_file(scores->ui, result_open(&scores->ui->store, result), result->player, &start))
        return NEXT_LEAVE;

    Next next = play_screen(scores->ui, &start);
    load_mode(scores);
    return next;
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
        return replay_selected(scores) == NEXT_MENU;
    }
    return false;
}

void scores_screen(Ui *ui)
{
    Scores scores = {.ui = ui};
    Day today = day_today();
    Overview overview;
    Input input;

    shared_publish(&ui->store, NULL, today);
    history_overview(&ui->store, today, &overview);
    for (int i = 0; i < MODE_COUNT; i++)
        if (overview.modes[i].played > overview.modes[scores.mode].played)
            scores.mode = i;

    load_mode(&scores);
    while (ui_next(ui, draw, &scores, NEVER, &input) && !input_goes_back(&input))
        if (handle(&scores, &input))
            break;
    results_free(&scores.history);
    results_free(&scores.rows);
}
