#include "cli/score_sheet.h"

#include "core/text.h"
#include "modes/modes.h"
#include "store/history/stats.h"
#include "store/host/tables.h"

enum { DAILIES_SHOWN = 7, RECENT_MAX = 20, CHART_HEIGHT = 4, TEXT_LINE_SIZE = 256 };

/* Results of one mode and one set of options. */
typedef struct {
    ScoreTable table;
    const Row *items;
    size_t count;
} List;

/* A way to write the sheet out. */
typedef struct {
    void (*begin)(FILE *out); /* optional */
    const char *between_modes;
    void (*list)(FILE *out, const List *list);
} Format;

void score_sheet_print_row(FILE *out, ScoreTable table, const Row *row, bool is_for_spreadsheet)
{
    ScoreLine line = score_line(SCORE_LAYOUT_TABS, table, row);

    for (int i = 0; i < line.count; i++) {
        const char *text = line.fields[i].label.text;

        fprintf(out, "%s%s%c", is_for_spreadsheet && strspn(text, "=+-@\"") > 0 ? "'" : "",
                *text ? text : "-", i + 1 < line.count ? '\t' : '\n');
    }
}

static void tab_headings(FILE *out)
{
    score_sheet_print_row(out, (ScoreTable){0}, NULL, false);
}

static void tab_list(FILE *out, const List *list)
{
    for (size_t i = 0; i < list->count; i++)
        score_sheet_print_row(out, list->table, &list->items[i], false);
}

static Label name_revision(const Rules *rules)
{
    Label words = {""};

    if (rules != mode_form(rules, rules->form))
        words = label_of(", by earlier rules (revision %d)", rules_revision(rules));
    return words;
}

static void show_played(FILE *out, const Rules *rules, size_t count)
{
    if (rules->climb)
        fprintf(out, "\n%s: %zu climb%s played%s\n", rules->name, count,
                text_plural((int64_t)count), name_revision(rules).text);
    else if (count == 0)
        fprintf(out, "%s: no games finished yet\n", rules->name);
    else
        fprintf(out, "%s: %zu game%s played\n", rules->name, count, text_plural((int64_t)count));
}

static void show_chart(FILE *out, const List *list)
{
    const Result *tallest = &list->items->result;

    for (size_t i = 1; i < list->count; i++)
        if (result_figure(&list->items[i].result) > result_figure(tallest))
            tallest = &list->items[i].result;
    fprintf(out, "\n  Last %zu games, oldest first\n", list->count);
    for (int row = CHART_HEIGHT - 1; row >= 0; row--) {
        int blanks = 0;

        fprintf(out, "  %15s |", row == CHART_HEIGHT - 1 ? result_headline(tallest).text : "");
        for (size_t i = 0; i < list->count; i++) {
            /* In half rows, rounded up: '#' is a whole one and '.' a half. */
            int64_t height = result_figure(&list->items[i].result) * 2 * CHART_HEIGHT;
            int64_t floor = result_figure(tallest) * 2 * row;

            blanks++;
            if (height > floor) {
                fprintf(out, "%*s%c", blanks, "",
                        height > floor + result_figure(tallest) ? '#' : '.');
                blanks = 0;
            } else {
                blanks++;
            }
        }
        fputc('\n', out);
    }
    fprintf(out, "  %15d +%.*s\n", 0, 2 * (int)list->count,
            "----------------------------------------");
}

static void show_title(FILE *out, const List *list)
{
    const Result *first = &list->items->result;
    Label flags = rules_flags(first->rules, first->options);

    if (list->table.kind == SCORES_DAILY)
        fputs(list->table.is_hosts ? "\n  Today's daily on this host\n" : "\n  Your dailies\n",
              out);
    else
        fprintf(out, "\n  %s%s%s%s\n", list->table.is_hosts ? "Best on this host" : "Your best",
                *flags.text ? ", with " : "", flags.text, name_revision(first->rules).text);
}

/* A table without places is indented as if it had them. */
static void show_line(FILE *out, ScoreTable table, const Row *row)
{
    ScoreLine line = score_line(SCORE_LAYOUT_PRINTED, table, row);
    char text[TEXT_LINE_SIZE] = "";

    for (int i = 0; i < line.count; i++)
        text_append(text, sizeof text, "  %*s", line.fields[i].width, line.fields[i].label.text);

    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    fprintf(out, "%s%.*s\n", score_table_has_places(table) ? "" : "    ", length, text);
    if (row && table.has_ranks && row->result.boons)
        fprintf(out, "        %s\n", result_boons(&row->result).text);
}

static void show_table(FILE *out, const List *list)
{
    size_t most = score_table_has_places(list->table) ? list->count : DAILIES_SHOWN;

    show_title(out, list);
    show_line(out, list->table, NULL);
    for (size_t i = 0; i < list->count && i < most; i++)
        show_line(out, list->table, &list->items[i]);
}

static void show_list(FILE *out, const List *list)
{
    if (list->table.kind == SCORES_PLAYED)
        show_played(out, list->items->result.rules, list->table.played);
    else if (list->table.kind != SCORES_RECENT)
        show_table(out, list);
    else if (list->count > 1)
        show_chart(out, list);
}

static const Format for_people = {NULL, "\n", show_list};
static const Format for_programs = {tab_headings, "", tab_list};

static void print_played(FILE *out, const Format *format, const Rules *rules, size_t played)
{
    Row row = {.result.rules = rules};

    rules_default_options(rules, row.result.options);
    format->list(out, &(List){{SCORES_PLAYED, .played = played}, &row, 1});
}

/* Prints each table in `rows` as a list of its own, and frees them. */
static void print_rows(FILE *out, const Format *format, ScoreKind kind, bool is_hosts, Rows rows)
{
    for (size_t first = 0, end = 1; first < rows.count; first = end++) {
        while (end < rows.count && rows.items[end].place > 1)
            end++;

        bool has_ranks = kind == SCORES_BEST && rows.items[first].result.rank > 0;
        format->list(
            out,
            &(List){{kind, is_hosts, .has_ranks = has_ranks}, &rows.items[first], end - first});
    }
    LIST_FREE(&rows);
}

/* Climbs and earlier revisions have only their best games, and no line until one is played. */
static void print_tables(FILE *out, const Format *format, const History *history,
                         const Rules *rules, Day today)
{
    bool is_main = rules == mode_form(rules, FORM_ORDINARY);
    size_t played = stats_played(history, rules);

    if (is_main || played > 0)
        print_played(out, format, rules, played);
    print_rows(out, format, SCORES_BEST, false, stats_tables(history, rules));
    if (is_main) {
        print_rows(out, format, SCORES_DAILY, false, stats_dailies(history, rules));
        print_rows(out, format, SCORES_RECENT, false, stats_recent(history, rules, RECENT_MAX));
    }
    print_rows(out, format, SCORES_BEST, true, host_tables(history->store, rules, 0));
    if (is_main)
        print_rows(out, format, SCORES_DAILY, true, host_tables(history->store, rules, today));
}

void score_sheet_print(FILE *out, const Store *store, const Rules *only_or_null, Day today,
                       bool as_tabs)
{
    const Format *format = as_tabs ? &for_programs : &for_people;
    History history = {.store = store};

    history_read(&history, -1);
    if (format->begin)
        format->begin(out);
    FOR_EACH_RANKED (rules) {
        const Rules *game = mode_form(rules, FORM_ORDINARY);

        if (only_or_null && game != only_or_null)
            continue;
        if (!only_or_null && rules == game && game != mode_at(0))
            fputs(format->between_modes, out);
        print_tables(out, format, &history, rules, today);
    }
    history_close(&history);
}
