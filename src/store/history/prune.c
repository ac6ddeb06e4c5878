#include "store/history/prune.h"

#include <string.h>
#include <unistd.h>

#include "core/calendar.h"
#include "modes/modes.h"
#include "store/history/progress.h"
#include "store/history/stats.h"

/* Pruning goes well under the bound, so that the next games need none. */
enum { PRUNED_BYTES = QUOTA_BYTES / 4 * 3, DISK_BLOCK = 4096 };

/* Why a game is kept. The earlier reasons are served first. */
typedef enum {
    KEEP_BEST,       /* a mode's best game and climb, with the default options */
    KEEP_TODAY,      /* today's dailies, as only the first attempt may count */
    KEEP_PUZZLE,     /* the best solution of each puzzle in a ladder */
    KEEP_STREAK,     /* the shortest daily of each day in the streak */
    KEEP_TABLE,      /* the rest of the default tables */
    KEEP_OTHER_BEST, /* the best with other options */
    KEEP_RECENT,
} Reason;

typedef struct {
    const PastGame *game;
    Reason reason;
} Choice;

typedef LIST_OF(Choice) Choices;

static int64_t disk_use(const PastGame *game)
{
    return game->result.rules ? (game->size / DISK_BLOCK + 1) * DISK_BLOCK : 0;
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

static void keep_puzzles(const Choices *all, const History *history, const Rules *rules)
{
    LadderProgress progress = progress_of(history, rules);

    for (int i = 0; i < progress.count; i++)
        if (progress.puzzles[i].best)
            keep(all, progress.puzzles[i].best->name, KEEP_PUZZLE);
}

/* Returns false if no daily of that day was finished. */
static bool keep_streak_day(const Choices *all, const History *history, Day day)
{
    const PastGame *shortest = NULL;

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const PastGame *daily = stats_daily(history, mode_at(mode), day);

        if (daily && (!shortest || daily->size < shortest->size))
            shortest = daily;
    }
    if (shortest)
        keep(all, shortest->name, KEEP_STREAK);
    return shortest != NULL;
}

/* The history is in order of age, so the higher address is the newer game. */
static int by_reason_and_newest(const void *left, const void *right)
{
    const Choice *a = left, *b = right;

    return a->reason != b->reason ? ORDER(a->reason, b->reason) : ORDER(b->game, a->game);
}

void prune_history(History *history, Day today)
{
    Choices all = {0};
    int64_t used = 0;

    if (prune_disk_use(history) <= QUOTA_BYTES)
        return;
    for (size_t i = 0; i < history->games.count; i++) {
        const PastGame *game = &history->games.items[i];

        if (game->result.rules)
            LIST_ADD(&all,
                     (Choice){game, result_day(&game->result) == today ? KEEP_TODAY : KEEP_RECENT});
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        keep_tables(&all, history, mode_at(mode));
        if (mode_form(mode_at(mode), FORM_CLIMB))
            keep_tables(&all, history, mode_form(mode_at(mode), FORM_CLIMB));
        keep_puzzles(&all, history, mode_at(mode));
    }
    for (Day day = day_before(today); keep_streak_day(&all, history, day);)
        day = day_before(day);

    LIST_SORT(&all, by_reason_and_newest);
    for (size_t i = 0; i < all.count; i++) {
        int64_t needed = used + disk_use(all.items[i].game);

        if (needed <= (all.items[i].reason <= KEEP_STREAK ? QUOTA_BYTES : PRUNED_BYTES))
            used = needed;
        else
            unlink(history_path(history->store, all.items[i].game->name).text);
    }
    LIST_FREE(&all);
    history_refresh(history);
    history_read(history, -1);
}
