#include "store/history/prune.h"

#include <string.h>
#include <unistd.h>

#include "core/calendar.h"
#include "modes/modes.h"
#include "store/history/results_file.h"
#include "store/history/stats.h"

enum { DISK_BLOCK = 4096 };

/* Why a replay is kept. The earlier reasons are served first. */
typedef enum {
    KEEP_BEST,       /* the first of a table with the default options */
    KEEP_DAILY,      /* a daily of this month, or in its first week of the last month too */
    KEEP_OTHER_BEST, /* the first of any other table; a host's tables need none after this */
    KEEP_TABLE,      /* the rest of the default tables, to be raced as ghosts */
    KEEP_RECENT,
} Reason;

typedef struct {
    const PastGame *game;
    Reason reason;
} Choice;

typedef LIST_OF(Choice) Choices;

static int64_t disk_use(const PastGame *game)
{
    return game->has_replay && game->result.rules ? (game->size / DISK_BLOCK + 1) * DISK_BLOCK : 0;
}

int64_t prune_disk_use(const History *history)
{
    int64_t used = 0;

    for (size_t i = 0; i < history->games.count; i++)
        used += disk_use(&history->games.items[i]);
    return used;
}

static void keep(const Choices *all, const char *name, Reason reason)
{
    for (size_t i = 0; i < all->count; i++)
        if (reason < all->items[i].reason && strcmp(all->items[i].game->name, name) == 0)
            all->items[i].reason = reason;
}

static void keep_tables(const Choices *all, const History *history, const Rules *rules)
{
    Rows rows = stats_tables(history, rules);

    for (size_t i = 0; i < rows.count; i++) {
        const Row *row = &rows.items[i];

        if (options_are_default(rules, row->result.options))
            keep(all, row->file, row->place == 1 ? KEEP_BEST : KEEP_TABLE);
        else if (row->place == 1)
            keep(all, row->file, KEEP_OTHER_BEST);
    }
    LIST_FREE(&rows);
}

/* The history is in order of age, so the higher address is the newer game. */
static int by_reason_and_newest(const void *left, const void *right)
{
    const Choice *a = left, *b = right;

    return a->reason != b->reason ? ORDER(a->reason, b->reason) : ORDER(b->game, a->game);
}

static Choices rank_replays(const History *history, Day today)
{
    Day first_day = day_first_of_month(day_add(today, -DAYS_A_WEEK));
    Choices all = {0};

    for (size_t i = 0; i < history->games.count; i++) {
        const PastGame *game = &history->games.items[i];

        if (disk_use(game) > 0)
            LIST_ADD(&all, (Choice){game, result_day(&game->result) >= first_day ? KEEP_DAILY
                                                                                 : KEEP_RECENT});
    }
    FOR_EACH_RANKED (rules)
        keep_tables(&all, history, rules);
    LIST_SORT(&all, by_reason_and_newest);
    return all;
}

/* It goes a quarter under the bound, so that the next games need no pruning. */
static PastGames choose_losses(const History *history, Day today, ReplayRoom room)
{
    Choices all = rank_replays(history, today);
    PastGames losses = {0};
    int64_t used = 0;

    for (size_t i = 0; i < all.count; i++) {
        const Choice *choice = &all.items[i];
        int64_t bound = choice->reason <= KEEP_OTHER_BEST ? room.needed : room.all / 4 * 3;

        if (used + disk_use(choice->game) <= bound)
            used += disk_use(choice->game);
        else
            LIST_ADD(&losses, *choice->game);
    }
    LIST_FREE(&all);
    return losses;
}

void prune_history(History *history, Day today, ReplayRoom room)
{
    if (prune_disk_use(history) <= room.all)
        return;

    PastGames losses = choose_losses(history, today, room);
    if (losses.count > 0 && results_file_add(history->store, &losses)) {
        for (size_t i = 0; i < losses.count; i++)
            unlink(history_path(history->store, losses.items[i].name).text);
        history_refresh(history);
        history_read(history, -1);
    }
    LIST_FREE(&losses);
}
