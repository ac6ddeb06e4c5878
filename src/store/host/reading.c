#include "store/host/reading.h"

#include <unistd.h>

#include "core/text.h"
#include "store/day_cache.h"
#include "store/host/index.h"
#include "store/load.h"

/* What another account may cost: rows of its indexes, and bytes replayed. */
enum { ACCOUNT_ROWS = 128 * 1024, COST_OF_A_TABLE = ACCOUNT_ROWS / 512 };
enum { ACCOUNT_BYTES = 32 * HOST_RECORD_MAX, LEAST_BYTES = ACCOUNT_BYTES / 2000 };

/* A month's puzzles take too long to make at once, so later readings check the rest. */
enum { PUZZLES_MADE_MAX = 10 };

static Claims *claims_in(Reading *reading, TableName name)
{
    size_t at = 0;

    while (at < reading->tables.count &&
           strcmp(reading->tables.items[at].name.text, name.text) != 0)
        at++;
    if (at == reading->tables.count)
        LIST_ADD(&reading->tables, (HostTable){.name = name});
    return &reading->tables.items[at].claims;
}

uint32_t reading_add_source(Reading *reading, ClaimSource source)
{
    LIST_ADD(&reading->sources, source);
    return (uint32_t)reading->sources.count - 1;
}

static void gather_from(Reading *reading, const HostAccount *account, const char *stem)
{
    int64_t room = account->owner == geteuid() ? INT64_MAX : ACCOUNT_ROWS;
    ClaimSource source = {.owner = account->owner};
    TableName period, table = {""};

    text_format(period.text, sizeof period.text, "%.*s", (int)strcspn(stem, "/"), stem);
    text_format(source.path, sizeof source.path, "%s", account->folder);

    DIR *folder = shared_open_folder(account, period.text);
    uint32_t number = reading_add_source(reading, source);

    for (const char *name; (name = file_next_name(&folder));) {
        if (!text_format(table.text, sizeof table.text, "%s/%s", period.text, name) ||
            !table_is_under(table.text, stem) || (room -= COST_OF_A_TABLE) < 0)
            continue;

        Claims *claims = claims_in(reading, table);
        size_t first = claims->count;

        index_read(account, table.text, claims, &room);
        for (size_t i = first; i < claims->count; i++)
            claims->items[i].source = number;
    }
}

/* It is opened at once, so that nobody is charged for a file that another has made in their name.
 */
bool reading_next_old(const Store *store, DIR **top, const char *stem, OldName *old,
                      ClaimSource *source)
{
    for (const char *name; (name = file_next_name(top));) {
        if (!old_name_parse(name, old) || old->is_feed ||
            (stem ? !table_is_under(
                        table_of_games(old->stated.rules, old->stated.options, old->day).text, stem)
                  : !old->day))
            continue;
        *source = (ClaimSource){.owner = shared_named_owner(store, old->owner), .is_old = true};

        int fd = shared_open(store, source->owner, name, &(struct stat){0});
        if (fd >= 0) {
            file_close(&fd);
            return text_format(source->path, sizeof source->path, "%s", name);
        }
    }
    return false;
}

void reading_gather(Reading *reading, TableName stem)
{
    HostAccounts accounts = shared_accounts(reading->store);
    DIR *top = opendir(reading->store->shared);
    ClaimSource source;
    OldName old;

    claims_in(reading, stem);
    for (size_t i = 0; i < accounts.count; i++)
        gather_from(reading, &accounts.items[i], stem.text);
    LIST_FREE(&accounts);
    while (reading_next_old(reading->store, &top, stem.text, &old, &source)) {
        Claims *claims =
            claims_in(reading, table_of_games(old.stated.rules, old.stated.options, old.day));
        Claim claim = claim_of(&old.stated, old.player);

        claim.source = reading_add_source(reading, source);
        LIST_ADD(claims, claim);
    }
    for (size_t i = 0; i < reading->tables.count; i++)
        claims_put_in_order(&reading->tables.items[i].claims);
}

static Spending *spending_of(const Reading *reading, uid_t owner)
{
    for (size_t i = 0; i < reading->spending.count; i++)
        if (reading->spending.items[i].owner == owner)
            return &reading->spending.items[i];
    return NULL;
}

bool reading_has_allowance(const Reading *reading, uid_t owner)
{
    const Spending *spent = spending_of(reading, owner);

    return !spent || spent->bytes < ACCOUNT_BYTES || owner == geteuid();
}

/* A record holds its whole puzzle, so it could hold an easier one. */
static bool is_days_own(Reading *reading, const Result *result)
{
    Day day = result_day(result);
    Setup own;

    if (!day || !rules_make_dailies(result->rules))
        return true;
    if (!day_cache_find(reading->store, result->rules, day, &own)) {
        if (reading->puzzles_made++ >= PUZZLES_MADE_MAX)
            return true;
        own = day_cache_get(reading->store, result->rules, day);
    }
    return result->fingerprint == (setup_is_puzzle(&own) ? setup_fingerprint(&own) : 0) &&
           result->par == (uint32_t)own.par &&
           options_compare(own.rules, result->options, own.options) == 0;
}

bool reading_verify(Reading *reading, const ClaimSource *source, const char *table,
                    const char *player, const RankKey *key, Row *row)
{
    if (!reading_has_allowance(reading, source->owner))
        return false;

    Path path = path_in(source->path, "%s/@%s", table, player);
    const char *file = source->is_old ? source->path : path.text;
    bool is_name = !*player || store_is_player_name(player);
    struct stat status;
    int fd = is_name ? shared_open(reading->store, source->owner, file, &status) : -1;
    Result result;
    bool is_true = fd >= 0 && claim_verify(fd, status.st_size, table, key, &result) == CLAIM_TRUE &&
                   is_days_own(reading, &result);

    if (!spending_of(reading, source->owner))
        LIST_ADD(&reading->spending, (Spending){source->owner, 0});
    spending_of(reading, source->owner)->bytes +=
        fd >= 0 && status.st_size > LEAST_BYTES ? status.st_size : LEAST_BYTES;
    file_close(&fd);
    if (is_true) {
        *row = shared_row(reading->store, source->owner, player, file);
        row->result = result;
    }
    return is_true;
}

bool reading_verify_person(Reading *reading, const Person *person, const char *table, Row *row)
{
    ClaimSource source = {.owner = person->account.owner};

    text_format(source.path, sizeof source.path, "%s", person->account.folder);
    return reading_verify(reading, &source, table, person->player, NULL, row);
}

bool reading_is_of(const Reading *reading, const Claim *claim, const Person *person)
{
    return strcmp(claim->player, person->player) == 0 &&
           reading_source(reading, claim)->owner == person->account.owner;
}

Claim *reading_find(const Reading *reading, const Person *person, int *place)
{
    const Claims *claims = &reading->tables.items[0].claims;

    for (size_t i = 0; i < claims->count; i++)
        if (reading_is_of(reading, &claims->items[i], person)) {
            *place = (int)i + 1;
            return &claims->items[i];
        }
    return NULL;
}

void reading_free(Reading *reading)
{
    for (size_t i = 0; i < reading->tables.count; i++)
        LIST_FREE(&reading->tables.items[i].claims);
    LIST_FREE(&reading->tables);
    LIST_FREE(&reading->sources);
    LIST_FREE(&reading->spending);
}
