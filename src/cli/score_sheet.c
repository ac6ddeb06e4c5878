#include "cli/score_sheet.h"

#include <inttypes.h>

#include "core/text.h"
#include "modes/modes.h"
#include "store/history/stats.h"
#include "store/host/tables.h"

enum { DAILIES_SHOWN = 7, RECENT_MAX = 20, CHART_HEIGHT = 4, PLAYER_WIDTH = 31 };

typedef enum { LIST_BEST, LIST_DAILY, LIST_RECENT } ListKind;

/* Results of one mode and one set of options. */
typedef struct {
    ListKind kind;
    bool is_hosts;
    const Row *items;
    size_t count;
} List;

/* A way to lay the sheet out. */
typedef struct {
    const char *opening, *between_modes;
    void (*played)(FILE *out, const Rules *rules, size_t count);
    void (*list)(FILE *out, const List *list);
} Format;

static const char *or_dash(const char *text)
{
    return *text ? text : "-";
}

static const char *medal_of(const Result *result)
{
    return result_medal(result) == MEDAL_NONE ? "" : medal_name(result_medal(result));
}

static void tab_played(FILE *out, const Rules *rules, size_t count)
{
    fprintf(out, "own\tplayed\t%s\t%s\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t%zu\t-\t-\n", rules->name,
            rules->climb ? "--climb" : "-", count);
}

static void tab_list(FILE *out, const List *list)
{
    static const char *const kinds[] = {
        [LIST_BEST] = "best", [LIST_DAILY] = "daily", [LIST_RECENT] = "recent"};

    for (size_t i = 0; i < list->count; i++) {
        const Result *result = &list->items[i].result;

        fprintf(out, "%s\t%s\t%s\t%s\t%d\t%s\t", list->is_hosts ? "host" : "own", kinds[list->kind],
                result->rules->name, or_dash(rules_flags(result->rules, result->options).text),
                list->items[i].place, or_dash(list->items[i].player));
        fprintf(out, "%" PRId64 "\t%" PRIu32 "\t%" PRIu32 "\t%" PRIu32 "\t", result->score,
                result->moves, result->undos, result->time);
        fprintf(out, "%s\t%s\t%s\t%" PRIu64 "\t-\t", status_name(result->status),
                result->is_ranked ? "yes" : "no", result_date(result).text, result->seed);
        fprintf(out, "%s\t%s\n", result_is_clean(result) ? "yes" : "no", or_dash(medal_of(result)));
    }
}

static void show_played(FILE *out, const Rules *rules, size_t count)
{
    if (rules->climb)
        fprintf(out, "\n%s: %zu climb%s played\n", rules->name, count, text_plural((int64_t)count));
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

    if (list->kind == LIST_DAILY)
        fputs(list->is_hosts ? "\n  Today's daily on this host\n" : "\n  Your dailies\n", out);
    else
        fprintf(out, "\n  %s%s%s\n", list->is_hosts ? "Best on this host" : "Your best",
                *flags.text ? ", with " : "", flags.text);
    fprintf(out, "  %2s  %11s  %5s  %9s  %s\n", "", "result", "undos", "time",
            list->is_hosts ? "date        player" : "date");
}

static void show_table(FILE *out, const List *list)
{
    bool has_places = list->kind == LIST_BEST || list->is_hosts;

    show_title(out, list);
    for (size_t i = 0; i < list->count && (has_places || i < DAILIES_SHOWN); i++) {
        const Result *result = &list->items[i].result;
        DateText date = result_date(result);
        const char *note = result->is_ranked  ? list->items[i].player
                           : result->tips > 0 ? "unranked: tip"
                                              : "unranked";

        if (!*note)
            note = result_is_clean(result) ? medal_of(result) : "not clean, so it ranks lower";
        fprintf(out, "  %2.0d  %11s  %5" PRIu32 "  %9s  ", has_places ? list->items[i].place : 0,
                result_headline(result).text, result->undos, result_duration(result).text);
        if (*note)
            fprintf(out, "%-10s  %.*s\n", date.text, PLAYER_WIDTH, note);
        else
            fprintf(out, "%s\n", date.text);
    }
}

static void show_list(FILE *out, const List *list)
{
    if (list->kind == LIST_RECENT && list->count > 1)
        show_chart(out, list);
    else if (list->kind != LIST_RECENT)
        show_table(out, list);
}

static const Format for_people = {"", "\n", show_played, show_list};
static const Format for_programs = {
    "scope\ttable\tmode\toptions\tplace\tplayer\tscore\tmoves\tundos\tmilliseconds\tstatus\t"
    "ranked\tdate\tseed\tgames\tclean\tmedal\n",
    "", tab_played, tab_list};

/* Prints each table in `rows` as a list of its own, and frees them. */
static void print_rows(FILE *out, const Format *format, ListKind kind, bool is_hosts, Rows rows)
{
    for (size_t first = 0, end = 1; first < rows.count; first = end++) {
        while (end < rows.count && rows.items[end].place > 1)
            end++;
        format->list(out, &(List){kind, is_hosts, &rows.items[first], end - first});
    }
    LIST_FREE(&rows);
}

/* It prints nothing until someone has finished a climb. */
static void print_climbs(FILE *out, const Format *format, const History *history,
                         const Entries *entries, const Rules *rules)
{
    size_t played = stats_played(history, rules);

    if (played > 0)
        format->played(out, rules, played);
    print_rows(out, format, LIST_BEST, false, stats_tables(history, rules));
    print_rows(out, format, LIST_BEST, true, host_tables(history->store, entries, rules, 0));
}

void score_sheet_print(FILE *out, const Store *store, const Rules *only_or_null, Day today,
                       bool as_tabs)
{
    const Format *format = as_tabs ? &for_programs : &for_people;
    Entries entries = entries_find(store, only_or_null ? only_or_null->name : "");
    History history = {.store = store};

    history_read(&history, -1);
    fputs(format->opening, out);
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);

        if (only_or_null && rules != only_or_null)
            continue;
        if (!only_or_null && i > 0)
            fputs(format->between_modes, out);
        format->played(out, rules, stats_played(&history, rules));
        print_rows(out, format, LIST_BEST, false, stats_tables(&history, rules));
        print_rows(out, format, LIST_DAILY, false, stats_dailies(&history, rules));
        print_rows(out, format, LIST_RECENT, false, stats_recent(&history, rules, RECENT_MAX));
        print_rows(out, format, LIST_BEST, true, host_tables(store, &entries, rules, 0));
        print_rows(out, format, LIST_DAILY, true, host_tables(store, &entries, rules, today));
        if (mode_form(rules, FORM_CLIMB))
            print_climbs(out, format, &history, &entries, mode_form(rules, FORM_CLIMB));
    }
    history_close(&history);
    LIST_FREE(&entries);
}
