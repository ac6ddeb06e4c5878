#include "store/result.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "store/archive.h"
#include "store/entry.h"

Result result_of(const Game *game)
{
    Result result = {
        .rules = game->setup.rules,
        .seed = game->setup.seed,
        .origin = game->setup.origin,
        .started = game->setup.started,
        .status = game->state.status,
        .score = game->state.score,
        .moves = game->moves,
        .undos = game->undos,
        .time = game->state.clock,
        .is_ranked = game_is_ranked(game),
    };

    memcpy(result.options, game->setup.options, sizeof result.options);
    return result;
}

int result_compare(const Result *a, const Result *b)
{
    int order =
        a->rules->ranking == RANK_BY_SCORE ? ORDER(b->score, a->score) : ORDER(a->moves, b->moves);

    if (order == 0)
        order = ORDER(a->undos, b->undos);
    return order ? order : ORDER(a->time, b->time);
}

Day result_day(const Result *result)
{
    bool is_daily = result->origin == ORIGIN_DAILY && result->seed >= DAY_FIRST &&
                    result->seed <= DAY_LAST && options_are_default(result->rules, result->options);

    return is_daily ? (Day)result->seed : 0;
}

int64_t result_figure(const Result *result)
{
    return result->rules->ranking == RANK_BY_SCORE ? result->score : result->moves;
}

Label result_headline(const Result *result)
{
    Label label = {""};

    if (result->rules->ranking == RANK_BY_SCORE)
        text_format(label.text, sizeof label.text, "%" PRId64, result->score);
    else
        text_format(label.text, sizeof label.text, "%" PRIu32 " move%s", result->moves,
                    text_plural(result->moves));
    return label;
}

int result_open(const Store *store, const Result *result)
{
    struct stat status;
    Entry entry;

    if (result->is_veiled)
        return -1;
    if (*result->player)
        return entry_parse(result->name, &entry) ? entry_open(store, &entry, &status) : -1;
    return file_open_regular(AT_FDCWD, archive_path(store, result->name).text, O_RDONLY, &status);
}

void table_insert(Table *table, const Result *result)
{
    int place = table->count;

    while (place > 0 && result_compare(result, &table->best[place - 1]) < 0)
        place--;
    if (place == TABLE_SIZE)
        return;
    table->count = min_int(table->count + 1, TABLE_SIZE);
    for (int i = table->count - 1; i > place; i--)
        table->best[i] = table->best[i - 1];
    table->best[place] = *result;
}

Table *tables_add(Tables *tables, const int options[OPTIONS_MAX])
{
    tables->items = resize_array(tables->items, tables->count + 1, sizeof *tables->items);

    Table *table = &tables->items[tables->count++];
    table->count = 0;
    memcpy(table->options, options, sizeof table->options);
    return table;
}

static Table *table_for(Tables *tables, const Result *result)
{
    for (size_t i = 0; i < tables->count; i++)
        if (options_compare(result->rules, tables->items[i].options, result->options) == 0)
            return &tables->items[i];
    return tables_add(tables, result->options);
}

static int by_options(const void *left, const void *right)
{
    const Table *a = left, *b = right;

    return options_compare(a->best[0].rules, a->options, b->options);
}

void tables_from_results(const Results *results, Tables *tables)
{
    *tables = (Tables){0};
    for (size_t i = 0; i < results->count; i++)
        if (results->items[i].is_ranked)
            table_insert(table_for(tables, &results->items[i]), &results->items[i]);
    if (tables->count > 1)
        qsort(tables->items, tables->count, sizeof *tables->items, by_options);
}

void results_add(Results *results, const Result *result)
{
    if (results->count == results->capacity) {
        results->capacity = results->capacity ? 2 * results->capacity : 16;
        results->items = resize_array(results->items, results->capacity, sizeof *results->items);
    }
    results->items[results->count++] = *result;
}

void results_sort(Results *results, int (*compare)(const void *, const void *))
{
    if (results->count > 1)
        qsort(results->items, results->count, sizeof *results->items, compare);
}

void results_free(Results *results)
{
    free(results->items);
    *results = (Results){0};
}

void tables_free(Tables *tables)
{
    free(tables->items);
    *tables = (Tables){0};
}
