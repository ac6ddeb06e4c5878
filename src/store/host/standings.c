#include "store/host/standings.h"

#include "core/text.h"
#include "modes/modes.h"
#include "store/host/checker.h"

/* A player's dailies, which lie together in a list. */
typedef struct {
    const Entry *entries;
    size_t count;
    int medals[MEDAL_GOLD + 1];
} Player;

typedef LIST_OF(Player) Players;

static int compare_players(const Entry *a, const Entry *b)
{
    return a->owner != b->owner ? ORDER(a->owner, b->owner) : strcmp(a->player, b->player);
}

static int compare_dailies(const Entry *a, const Entry *b)
{
    return a->day != b->day ? ORDER(a->day, b->day)
                            : ORDER(mode_index(a->stated.rules), mode_index(b->stated.rules));
}

static int by_player_and_daily(const void *left, const void *right)
{
    int order = compare_players(left, right);

    return order ? order : compare_dailies(left, right);
}

static int by_medals(const void *left, const void *right)
{
    const Player *a = left, *b = right;

    for (int medal = MEDAL_GOLD; medal >= MEDAL_NONE; medal--)
        if (a->medals[medal] != b->medals[medal])
            return ORDER(b->medals[medal], a->medals[medal]);
    return compare_players(a->entries, b->entries);
}

/* Counts one entry for each daily: by its name or, with a `checker`, only if that is true. */
static void count_medals(Player *player, Checker *checker)
{
    memset(player->medals, 0, sizeof player->medals);
    for (size_t i = 0; i < player->count; i++) {
        const Entry *entry = &player->entries[i];
        Result result = entry->stated;

        if ((i == 0 || compare_dailies(entry - 1, entry) != 0) &&
            (!checker || checker_verify(checker, entry, &result)))
            player->medals[result_is_clean(&result)
                               ? medal_earned(result.rules, result.options, result_figure(&result))
                               : MEDAL_NONE]++;
    }
}

static Players group_by_player(const Entries *dailies)
{
    Players players = {0};

    for (size_t first = 0, end = 0; first < dailies->count; first = end) {
        while (end < dailies->count &&
               compare_players(&dailies->items[first], &dailies->items[end]) == 0)
            end++;

        Player player = {.entries = &dailies->items[first], .count = end - first};
        count_medals(&player, NULL);
        LIST_ADD(&players, player);
    }
    LIST_SORT(&players, by_medals);
    return players;
}

/* Replaying can only lower a count, so it stops once enough players have kept theirs. */
static void check_leaders(const Store *store, Players *players)
{
    Checker checker = {.store = store};
    int confirmed = 0;

    for (size_t i = 0; i < players->count; i++) {
        Player stated = players->items[i];

        if (confirmed < TABLE_SIZE || entry_is_own(store, stated.entries)) {
            count_medals(&players->items[i], &checker);
            confirmed += by_medals(&stated, &players->items[i]) == 0;
        }
    }
    LIST_FREE(&checker.spending);
    LIST_SORT(players, by_medals);
}

MedalCounts host_standings(const Store *store, const Entries *entries, Day first, Day last)
{
    static const int none[MEDAL_GOLD + 1];
    Entries dailies = {0};
    MedalCounts counts = {0};

    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i].kind == ENTRY_DAILY && entries->items[i].day >= first &&
            entries->items[i].day <= last)
            LIST_ADD(&dailies, entries->items[i]);
    LIST_SORT(&dailies, by_player_and_daily);

    Players players = group_by_player(&dailies);
    check_leaders(store, &players);
    for (size_t i = 0; i < players.count; i++) {
        const Player *player = &players.items[i];
        MedalCount count = {.place = (int)i + 1, .is_own = entry_is_own(store, player->entries)};

        if ((i >= TABLE_SIZE && !count.is_own) || memcmp(player->medals, none, sizeof none) == 0)
            continue;
        text_format(count.player, sizeof count.player, "%s",
                    entry_row(store, player->entries, &player->entries->stated).player);
        memcpy(count.medals, player->medals, sizeof count.medals);
        LIST_ADD(&counts, count);
    }
    LIST_FREE(&players);
    LIST_FREE(&dailies);
    return counts;
}
