#include "store/history/stats.h"

#include "core/calendar.h"
#include "core/climb.h"
#include "core/text.h"
#include "modes/modes.h"

/* Points into the history, where a higher address is a newer game. */
typedef struct {
    const PastGame *past;
} Selected;

typedef LIST_OF(Selected) Selection;
typedef bool Filter(const Result *result);

static bool is_game_or_daily(const Result *result)
{
    return result->rules->form != FORM_PUZZLE || result_day(result);
}

/* A race is cut short at its line, so it is no game to count or to chart. */
static bool is_finished(const Result *result)
{
    return result->status != STATUS_PLAYING && result->race_line == 0;
}

static bool is_ranked(const Result *result)
{
    return result->is_ranked;
}

static bool is_finished_daily(const Result *result)
{
    return is_finished(result) && result_day(result);
}

static bool is_finished_by_default(const Result *result)
{
    return is_finished(result) && options_are_default(result->rules, result->options);
}

/* With NULL `rules`, from every mode. */
static Selection select_games(const History *history, const Rules *rules, Filter *is_wanted)
{
    Selection games = {0};

    for (size_t i = 0; i < history->games.count; i++) {
        const PastGame *game = &history->games.items[i];

        if (game->result.rules && (!rules || game->result.rules == rules) &&
            is_wanted(&game->result))
            LIST_ADD(&games, (Selected){game});
    }
    return games;
}

static void add_row(Rows *rows, const PastGame *game, size_t place)
{
    Row row = {.result = game->result, .place = (int)place};
    Rivals rivals;

    text_format(row.file, sizeof row.file, "%s", game->has_replay ? game->name : "");
    if (game->rivals && rivals_parse(game->rivals, &rivals))
        row.rivals = rivals_name(&rivals, RIVALS_WIDTH);
    LIST_ADD(rows, row);
}

static int by_table_and_rank(const void *left, const void *right)
{
    const PastGame *a = ((const Selected *)left)->past, *b = ((const Selected *)right)->past;
    int order = result_compare_in_tables(&a->result, &b->result);

    return order ? order : ORDER(a, b);
}

static int by_latest_day(const void *left, const void *right)
{
    const PastGame *a = ((const Selected *)left)->past, *b = ((const Selected *)right)->past;

    return a->result.seed != b->result.seed ? ORDER(b->result.seed, a->result.seed) : ORDER(a, b);
}

size_t stats_played(const History *history, const Rules *rules)
{
    Selection games = select_games(history, rules, is_finished);

    free(games.items);
    return games.count;
}

const PastGame *stats_best(const History *history, const Rules *rules,
                           const int options[OPTIONS_MAX])
{
    const PastGame *best = NULL;

    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;

        if (result->rules == rules && result->is_ranked &&
            options_compare(rules, result->options, options) == 0 &&
            (!best || result_compare(result, &best->result) < 0))
            best = &history->games.items[i];
    }
    return best;
}

const PastGame *stats_daily(const History *history, const Rules *rules, Day day)
{
    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;

        if (result->rules && result->seed == day && is_finished_daily(result) &&
            mode_index(result->rules) == mode_index(rules))
            return &history->games.items[i];
    }
    return NULL;
}

Streak stats_streak(const History *history, Day today)
{
    Selection dailies = select_games(history, NULL, is_finished_daily);
    Streak streak = {0};
    Day last = 0, lapses = 0; /* after which day a daily no longer follows on from `last` */

    LIST_SORT(&dailies, by_latest_day);
    for (size_t i = dailies.count; i-- > 0;) {
        Day day = result_day(&dailies.items[i].past->result);

        if (day == last || day > today)
            continue;
        streak.days = day <= lapses ? streak.days + 1 : 1;
        streak.best = max_int(streak.best, streak.days);
        last = day;
        lapses = day_add(day, 1 + DAYS_FORGIVEN);
    }
    LIST_FREE(&dailies);
    if (today > lapses)
        streak.days = 0;
    return streak;
}

/* A later day's can be begun after the viewer read the date. */
bool stats_would_spoil(const History *history, const Result *game, Day today)
{
    return rules_make_dailies(game->rules) && day_is_in_range(game->seed) && game->seed >= today &&
           !stats_daily(history, game->rules, (Day)game->seed);
}

ClimbRecord stats_climbs(const History *history, const Rules *rules)
{
    ClimbRecord record = {.open_rank = 1};

    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;
        int rank = clamp_int(result->rank, 1, RANK_COUNT);

        if (result->rules != rules || result->race_line > 0)
            continue;
        record.bosses_beaten |= result->bosses;
        if (result->status == STATUS_WON) {
            record.ranks_won |= UINT32_C(1) << rank;
            record.summit_boons |= result->boons;
            record.open_rank = clamp_int(rank + 1, record.open_rank, RANK_COUNT);
        }
    }
    return record;
}

Rows stats_tables(const History *history, const Rules *rules)
{
    Selection games = select_games(history, rules, is_ranked);
    Rows rows = {0};

    LIST_SORT(&games, by_table_and_rank);
    for (size_t i = 0, first = 0; i < games.count; i++) {
        if (!result_shares_table(&games.items[i].past->result, &games.items[first].past->result))
            first = i;
        if (i - first < TABLE_SIZE)
            add_row(&rows, games.items[i].past, i - first + 1);
    }
    LIST_FREE(&games);
    return rows;
}

Rows stats_dailies(const History *history, const Rules *rules)
{
    Selection games = select_games(history, NULL, is_finished_daily);
    Rows rows = {0};

    LIST_SORT(&games, by_latest_day);
    for (size_t i = 0; i < games.count; i++) {
        const Result *result = &games.items[i].past->result;

        if (mode_index(result->rules) == mode_index(rules) &&
            (rows.count == 0 || rows.items[rows.count - 1].result.seed != result->seed))
            add_row(&rows, games.items[i].past, rows.count + 1);
    }
    LIST_FREE(&games);
    return rows;
}

Rows stats_recent(const History *history, const Rules *rules, size_t most)
{
    Selection games = select_games(history, rules, is_finished_by_default);
    Rows rows = {0};

    for (size_t i = games.count > most ? games.count - most : 0; i < games.count; i++)
        add_row(&rows, games.items[i].past, rows.count + 1);
    LIST_FREE(&games);
    return rows;
}

Rows stats_games(const History *history, const Rules *rules)
{
    Selection games = select_games(history, NULL, is_game_or_daily);
    Rows rows = {0};

    for (size_t i = games.count; i-- > 0;)
        if (mode_index(games.items[i].past->result.rules) == mode_index(rules))
            add_row(&rows, games.items[i].past, rows.count + 1);
    LIST_FREE(&games);
    return rows;
}

HeadToHead stats_against(const History *history, Rival rival)
{
    HeadToHead record = {0};
    Rivals rivals;

    for (size_t i = 0; i < history->games.count; i++) {
        const PastGame *game = &history->games.items[i];
        Placing placing = game->result.placing;

        if (placing.place == 0 || !game->rivals || !rivals_parse(game->rivals, &rivals))
            continue;

        int index = rivals_find(&rivals, &rival);
        if (index >= 0 && placing.won >> index & 1)
            record.won++;
        else if (index >= 0 && placing.lost >> index & 1)
            record.lost++;
        else if (index >= 0)
            record.tied++;
    }
    return record;
}
