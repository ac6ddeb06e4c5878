#include "store/host/checker.h"

#include "core/text.h"
#include "store/load.h"

enum {
    ACCOUNT_BYTES = 32 * HOST_RECORD_MAX,
    LEAST_COST = ACCOUNT_BYTES / 1000,
    FALSE_NAMES_MAX = 3
};

/* Any account can invent players, so all of them share its bytes, unless it is an arcade's. */
static bool has_allowance(const Checker *checker, const Entry *entry)
{
    off_t bytes = 0;

    for (size_t i = 0; i < checker->spending.count; i++) {
        const Spending *spent = &checker->spending.items[i];
        bool is_player = strcmp(spent->player, entry->player) == 0;

        if (spent->owner != entry->owner)
            continue;
        if (is_player && spent->false_names >= FALSE_NAMES_MAX)
            return false;
        bytes += is_player || !checker->store->is_arcade ? spent->bytes : 0;
    }
    return bytes < ACCOUNT_BYTES;
}

static void charge(Checker *checker, const Entry *entry, off_t size, bool is_true)
{
    Spending fresh = {.owner = entry->owner};
    size_t at = 0;

    while (at < checker->spending.count &&
           (checker->spending.items[at].owner != entry->owner ||
            strcmp(checker->spending.items[at].player, entry->player) != 0))
        at++;
    if (at == checker->spending.count) {
        text_format(fresh.player, sizeof fresh.player, "%s", entry->player);
        LIST_ADD(&checker->spending, fresh);
    }
    checker->spending.items[at].bytes += size > LEAST_COST ? size : LEAST_COST;
    checker->spending.items[at].false_names += !is_true;
}

static bool matches_name(const Result *result, const Entry *entry)
{
    return result->is_ranked && result_shares_table(result, &entry->stated) &&
           result_compare(result, &entry->stated) == 0 &&
           (entry->kind == ENTRY_BEST || result_day(result) == entry->day);
}

/* Nothing is charged for a file that may not be its owner's doing, or is from a newer release. */
bool checker_verify(Checker *checker, const Entry *entry, Result *result)
{
    struct stat status;
    int fd = has_allowance(checker, entry) ? entry_open(checker->store, entry, &status) : -1;
    bool is_true = false;
    Game game;
    Error error;

    if (fd >= 0 && !load_is_newer(fd)) {
        if (load_record(fd, status.st_size, &game, NULL, &error)) {
            *result = result_of(&game);
            game_free(&game);
            is_true = matches_name(result, entry);
        }
        charge(checker, entry, status.st_size, is_true);
    }
    file_close(&fd);
    return is_true;
}
