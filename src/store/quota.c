#include "store/quota.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/archive.h"

/* Well under the bound, so that the next games need no pruning. */
enum { PRUNED_BYTES = QUOTA_BYTES / 4 * 3 };

/* Most precious first. */
typedef enum {
    WORTH_BEST,       /* a mode's best, with the default options */
    WORTH_TODAY,      /* today's dailies, of which only the first attempt may count */
    WORTH_STREAK,     /* the shortest daily of each day in the streak */
    WORTH_TABLE,      /* the rest of the default tables */
    WORTH_OTHER_BEST, /* the best with other options */
    WORTH_RECENT,
} Worth;

typedef struct {
    const Result *game;
    Worth worth;
} Keepsake;

typedef struct {
    Keepsake *items;
    size_t count;
} Keepsakes;

static void value_at(Keepsake *keepsake, Worth worth)
{
    if (worth < keepsake->worth)
        keepsake->worth = worth;
}

static void value_named(const Keepsakes *all, const char *name, Worth worth)
{
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->items[i].game->name, name) == 0)
            value_at(&all->items[i], worth);
}

static void value_tables(const Keepsakes *all, const Rules *rules)
{
    Results games = {0};
    Tables tables;

    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].game->rules == rules)
            results_add(&games, all->items[i].game);
    tables_from_results(&games, &tables);
    for (size_t i = 0; i < tables.count; i++) {
        const Table *table = &tables.items[i];
        bool is_default = options_are_default(rules, table->options);

        value_named(all, table->best[0].name, is_default ? WORTH_BEST : WORTH_OTHER_BEST);
        for (int place = 1; is_default && place < table->count; place++)
            value_named(all, table->best[place].name, WORTH_TABLE);
    }
    tables_free(&tables);
    results_free(&games);
}

/* False if no daily of that day was finished. */
static bool value_streak_day(const Keepsakes *all, Day day)
{
    Keepsake *shortest = NULL;

    for (size_t i = 0; i < all->count; i++) {
        const Result *game = all->items[i].game;

        if (result_day(game) == day && game->status != STATUS_PLAYING &&
            (!shortest || game->size < shortest->game->size))
            shortest = &all->items[i];
    }
    if (shortest)
        value_at(shortest, WORTH_STREAK);
    return shortest;
}

static void value_dailies(const Keepsakes *all, const Summary *summary, Day today)
{
    Day day = day_before(today);

    while (value_streak_day(all, day))
        day = day_before(day);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        for (int i = HIGHLIGHT_DAILY; i <= HIGHLIGHT_DISPLACED; i++)
            if (summary->highlights[mode][i].seed == today)
                value_named(all, summary->highlights[mode][i].name, WORTH_TODAY);
}

/* The games lie oldest first in one array, so the higher address is the newer game. */
static int by_worth(const void *left, const void *right)
{
    const Keepsake *a = left, *b = right;

    return a->worth != b->worth ? ORDER(a->worth, b->worth) : ORDER(b->game, a->game);
}

static void remove_what_does_not_fit(const Store *store, const Keepsakes *all)
{
    int64_t used = 0;

    qsort(all->items, all->count, sizeof *all->items, by_worth);
    for (size_t i = 0; i < all->count; i++) {
        const Keepsake *keepsake = &all->items[i];
        int64_t needed = used + result_disk_use(keepsake->game);

        if (needed <= (keepsake->worth <= WORTH_STREAK ? QUOTA_BYTES : PRUNED_BYTES))
            used = needed;
        else
            unlink(archive_path(store, keepsake->game->name).text);
    }
}

void quota_enforce(const Store *store, Day today)
{
    Summary summary;
    Results games;

    archive_summary(store, today, &summary);
    if (summary.disk_use <= QUOTA_BYTES)
        return;
    archive_list(store, NULL, &games);

    Keepsakes all = {resize_array(NULL, games.count, sizeof *all.items), games.count};
    for (size_t i = 0; i < games.count; i++)
        all.items[i] = (Keepsake){&games.items[i], WORTH_RECENT};
    for (int mode = 0; mode < MODE_COUNT; mode++)
        value_tables(&all, mode_at(mode));
    value_dailies(&all, &summary, today);
    remove_what_does_not_fit(store, &all);
    free(all.items);
    results_free(&games);
}
