#include "cli/score_sheet.h"

#include <inttypes.h>

#include "core/text.h"
#include "store/history.h"
#include "store/shared.h"

enum { DAILIES_SHOWN = 7, RECENT_MAX = 20, CHART_HEIGHT = 4, PLAYER_WIDTH = 31 };

typedef enum { LIST_BEST, LIST_DAILY, LIST_RECENT } ListKind;

/* Results of one mode and one set of options. */
typedef struct {
    ListKind kind;
    bool is_hosts;
    const Result *items;
    size_t count;
} List;

/* A way to lay the sheet out. */
typedef struct {
    const char *opening, *between_modes;
    void (*played)(FILE *out, const Rules *rules, size_t count);
    void (*list)(FILE *out, const List *list);
} Format;

static Day day_shown(const List *list, const Result *result)
{
    if (list->kind == LIST_DAILY)
        return result_day(result);
    return result->started ? day_of(result->started) : 0;
}

static DateText date_or_dash(Day day)
{
    return day ? day_format(day) : (DateText){"-"};
}

static const char *or_dash(const char *text)
{
    return *text ? text : "-";
}

static void tab_played(FILE *out, const Rules *rules, size_t count)
{
    fprintf(out, "own\tplayed\t%s\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t%zu\n", rules->name, count);
}

static void tab_list(FILE *out, const List *list)
{
    static const char *const kinds[] = {
        [LIST_BEST] = "best", [LIST_DAILY] = "daily", [LIST_RECENT] = "recent"};

    for (size_t i = 0; i < list->count; i++) {
        const Result *result = &list->items[i];

        fprintf(out, "%s\t%s\t%s\t%s\t%zu\t%s\t", list->is_hosts ? "host" : "own",
                kinds[list->kind], result->rules->name,
                or_dash(rules_flags(result->rules, result->options).text), i + 1,
                or_dash(result->player));
        fprintf(out, "%" PRId64 "\t%" PRIu32 "\t%" PRIu32 "\t%" PRIu32 "\t", result->score,
                result->moves, result->undos, result->time);
        fprintf(out, "%s\t%s\t%s\t%" PRIu64 "\t-\n", status_name(result->status),
                result->is_ranked ? "yes" : "no", date_or_dash(day_shown(list, result)).text,
                result->seed);
    }
}

static void show_played(FILE *out, const Rules *rules, size_t count)
{
    if (count == 0)
        fprintf(out, "%s: no games finished yet\n", rules->name);
    else
        fprintf(out, "%s: %zu game%s played\n", rules->name, count, text_plural((int64_t)count));
}

static void show_chart(FILE *out, const List *list)
{
    const Result *tallest = list->items;

    for (size_t i = 1; i < list->count; i++)
        if (result_figure(&list->items[i]) > result_figure(tallest))
            tallest = &list->items[i];
    fprintf(out, "\n  Last %zu games, oldest first\n", list->count);
    for (int row = CHART_HEIGHT - 1; row >= 0; row--) {
        int blanks = 0;

        fprintf(out, "  %15s |", row == CHART_HEIGHT - 1 ? result_headline(tallest).text : "");
        for (size_t i = 0; i < list->count; i++) {
            /* In half rows, rounded up: '#' is a whole one and '.' a half. */
            int64_t height = result_figure(&list->items[i]) * 2 * CHART_HEIGHT;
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
    const Result *first = list->items;
    Label flags = rules_flags(first->rules, first->options);

    if (list->kind == LIST_DAILY)
        fputs(list->is_hosts ? "\n  Today's daily on this host\n" : "\n  Your dailies\n", out);
    else
        fprintf(out, "\n  %s%s%s\n", list->is_hosts ? "Best on this host" : "Your best",
                *flags.text ? ", with " : "", flags.text);
    fprintf(out, "  %2s  %11s  %5s  %9s  %s\n", "", "result", "undos", "time",
            list->is_hosts ? "date        player" : "date");
}

static Label duration(PlayTime time)
{
    uint32_t seconds = time / 1000;
    Label label = {""};

    if (seconds >= 3600)
        text_format(label.text, sizeof label.text, "%" PRIu32 ":%02" PRIu32, seconds / 3600,
                    seconds / 60 % 60);
    else
        text_format(label.text, sizeof label.text, "%" PRIu32, seconds / 60);
    text_append(label.text, sizeof label.text, ":%02" PRIu32, seconds % 60);
    return label;
}

static void show_table(FILE *out, const List *list)
{
    bool has_places = list->kind == LIST_BEST || list->is_hosts;

    show_title(out, list);
    for (size_t i = 0; i < list->count && (has_places || i < DAILIES_SHOWN); i++) {
        const Result *result = &list->items[i];
        DateText date = date_or_dash(day_shown(list, result));
        const char *note = result->is_ranked ? result->player : "unranked";

        fprintf(out, "  %2.0d  %11s  %5" PRIu32 "  %9s  ", has_places ? (int)i + 1 : 0,
                result_headline(result).text, result->undos, duration(result->time).text);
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
    else if (list->kind != LIST_RECENT && list->count > 0)
        show_table(out, list);
}

static const Format for_people = {"", "\n", show_played, show_list};
static const Format for_programs = {
    "scope\ttable\tmode\toptions\tplace\tplayer\tscore\tmoves\tundos\tmilliseconds\tstatus\t"
    "ranked\tdate\tseed\tgames\n",
    "", tab_played, tab_list};

static void print_tables(FILE *out, const Format *format, const Tables *tables, bool is_hosts)
{
    for (size_t i = 0; i < tables->count; i++) {
        const Table *table = &tables->items[i];

        format->list(out, &(List){LIST_BEST, is_hosts, table->best, (size_t)table->count});
    }
}

static void print_own(FILE *out, const Format *format, const Store *store, const Rules *rules)
{
    Results history, dailies;
    Tables tables;
    Result recent[RECENT_MAX];

    history_list(store, rules, &history);
    history_dailies(&history, &dailies);
    tables_from_results(&history, &tables);

    format->played(out, rules, history_count_finished(&history));
    print_tables(out, format, &tables, false);
    format->list(out, &(List){LIST_DAILY, false, dailies.items, dailies.count});
    format->list(out,
                 &(List){LIST_RECENT, false, recent, history_recent(&history, recent, RECENT_MAX)});
    tables_free(&tables);
    results_free(&dailies);
    results_free(&history);
}

static void print_hosts(FILE *out, const Format *format, const Standings *standings)
{
    const Table *daily = &standings->daily;

    print_tables(out, format, &standings->best, true);
    format->list(out, &(List){LIST_DAILY, true, daily->best, (size_t)daily->count});
}

void score_sheet_print(FILE *out, const Store *store, const Rules *only_or_null, Day today,
                       bool as_tabs)
{
    const Format *format = as_tabs ? &for_programs : &for_people;
    Standings standings[MODE_COUNT];

    shared_standings(store, only_or_null, today, standings);
    fputs(format->opening, out);
    for (int i = 0; i < MODE_COUNT; i++) {
        if (only_or_null && mode_at(i) != only_or_null)
            continue;
        if (!only_or_null && i > 0)
            fputs(format->between_modes, out);
        print_own(out, format, store, mode_at(i));
        print_hosts(out, format, &standings[i]);
        tables_free(&standings[i].best);
    }
}
