#include "store/host/standings.h"

#include <inttypes.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/text.h"
#include "modes/modes.h"
#include "store/history/days.h"
#include "store/host/entry.h"
#include "store/host/reading.h"

static uint32_t month_of(Day day)
{
    return day / 100;
}

/* The key of a place in the standings is the number of each medal, negated, with golds first. */
static void add_medal(Claim *claim, Medal medal)
{
    claim->key.parts[MEDAL_GOLD - medal]--;
}

static bool has_games(const Claim *claim)
{
    return rank_key_compare(&claim->key, &(RankKey){0}) < 0;
}

Day standings_first_day(Day today)
{
    return day_first_of_month(day_add(today, -DAYS_A_WEEK));
}

void standings_update(const HostAccount *self, const char *player, Day today)
{
    for (Day day = standings_first_day(today); month_of(day) <= month_of(today);) {
        uint32_t month = month_of(day);
        Entry entry = {self, table_of_medals(month), player, ENTRY_SHOWN};
        Claim count = {0}, daily;

        for (; month_of(day) == month; day = day_add(day, 1))
            for (int i = 0; i < MODE_COUNT; i++)
                if (entry_read(
                        &(Entry){self, table_of_games(mode_at(i), NULL, day), player, ENTRY_SHOWN},
                        &daily))
                    add_medal(&count, (Medal)daily.medal);
        if (!has_games(&count))
            entry_move(&entry, NULL);
        else if (!entry_is_copy(&entry, &count, -1))
            entry_write(&entry, &count, -1);
    }
}

/* A daily that is still at the top of the shared folder, and so is in no account's count. */
typedef struct {
    OldName name;
    uint32_t source;
} OldDaily;

// cppcheck-suppress unusedStructMember ; LIST_ADD uses its capacity
typedef LIST_OF(OldDaily) OldDailies;

typedef struct {
    Reading reading;
    Day first, last;
    OldDailies old;
} Count;

static int by_player(const void *left, const void *right)
{
    const OldName *a = left, *b = right;

    return a->owner != b->owner ? ORDER(a->owner, b->owner) : strcmp(a->player, b->player);
}

static void add_old_claims(Count *count, Claims *claims)
{
    DIR *top = opendir(count->reading.store->shared);
    ClaimSource source;
    OldName name;

    while (reading_next_old(count->reading.store, &top, NULL, &name, &source))
        if (name.day >= count->first && name.day <= count->last) {
            name.owner = source.owner;
            LIST_ADD(&count->old, (OldDaily){name, reading_add_source(&count->reading, source)});
        }
    LIST_SORT(&count->old, by_player);
    for (size_t i = 0; i < count->old.count; i++) {
        const OldDaily *daily = &count->old.items[i];

        if (i == 0 || by_player(daily - 1, daily) != 0) {
            LIST_ADD(claims, claim_of(&daily->name.stated, daily->name.player));
            claims->items[claims->count - 1].key = (RankKey){0};
            claims->items[claims->count - 1].source = daily->source;
        }
        add_medal(&claims->items[claims->count - 1], result_medal(&daily->name.stated));
    }
    claims_put_in_order(claims);
}

/* Where the claimant's entry in that daily is, if they may have one. */
static const ClaimSource *find_daily(const Count *count, const Claim *claim, const Rules *rules,
                                     Day day)
{
    const ClaimSource *source = reading_source(&count->reading, claim);

    for (size_t i = 0; source->is_old && i < count->old.count; i++) {
        const OldName *name = &count->old.items[i].name;

        if (name->day == day && name->stated.rules == rules && name->owner == source->owner &&
            strcmp(name->player, claim->player) == 0)
            return &count->reading.sources.items[count->old.items[i].source];
    }
    return source->is_old ? NULL : source;
}

/* Replaces the claim with what the player's dailies prove. Returns whether it was no higher. */
static bool replay_dailies(Count *count, Claim *claim)
{
    uid_t owner = reading_source(&count->reading, claim)->owner;
    Claim stated = *claim;
    Row row;

    claim->key = (RankKey){0};
    for (Day day = count->first;
         day <= count->last && reading_has_allowance(&count->reading, owner); day = day_add(day, 1))
        for (int i = 0; i < MODE_COUNT; i++) {
            const ClaimSource *source = find_daily(count, claim, mode_at(i), day);

            if (source &&
                reading_verify(&count->reading, source, table_of_games(mode_at(i), NULL, day).text,
                               claim->player, NULL, &row))
                add_medal(claim, result_medal(&row.result));
        }
    return claim_compare(claim, &stated) <= 0;
}

static bool is_repeated(const Reading *reading, const Claims *checked, const Claim *claim)
{
    for (size_t i = 0; i < checked->count; i++)
        if (strcmp(checked->items[i].player, claim->player) == 0 &&
            reading_source(reading, &checked->items[i])->owner ==
                reading_source(reading, claim)->owner)
            return true;
    return false;
}

/* Checks the viewer, and the leaders until enough of them have kept their counts. */
static void check_leaders(Count *count, Claims *claims, int enough)
{
    const Reading *reading = &count->reading;
    Claims checked = {0};
    int confirmed = 0;

    for (size_t i = 0; i < claims->count; i++) {
        Claim *claim = &claims->items[i];
        const ClaimSource *source = reading_source(reading, claim);

        if (confirmed >= enough && !shared_is_own(reading->store, source->owner, claim->player))
            continue;
        if (!reading_has_allowance(reading, source->owner) || is_repeated(reading, &checked, claim))
            claim->key = (RankKey){0};
        else if ((source->owner == geteuid() && !source->is_old) || replay_dailies(count, claim))
            confirmed += has_games(claim);
        if (has_games(claim))
            LIST_ADD(&checked, *claim);
    }
    LIST_FREE(&checked);
    claims_put_in_order(claims);
}

static MedalCount count_of(const Reading *reading, const Claim *claim, int place)
{
    Row row = shared_row(reading->store, reading_source(reading, claim)->owner, claim->player, "");
    MedalCount shown = {.place = has_games(claim) ? place : 0, .is_own = row.is_own};

    memcpy(shown.player, row.player, sizeof shown.player);
    for (Medal medal = MEDAL_NONE; medal <= MEDAL_GOLD; medal++)
        shown.medals[medal] = (int)-claim->key.parts[MEDAL_GOLD - medal];
    return shown;
}

static Count gather(const Store *store, Day day)
{
    Count count = {.reading.store = store, .first = day_first_of_month(day), .last = day};

    reading_gather(&count.reading, table_of_medals(month_of(day)));
    return count;
}

MedalCounts host_standings(const Store *store, Day day)
{
    Count count = gather(store, day);
    Claims *claims = &count.reading.tables.items[0].claims;
    MedalCounts counts = {0};

    add_old_claims(&count, claims);
    check_leaders(&count, claims, TABLE_SIZE);
    for (size_t i = 0; i < claims->count; i++) {
        const Claim *claim = &claims->items[i];
        uid_t owner = reading_source(&count.reading, claim)->owner;

        if ((i < TABLE_SIZE || shared_is_own(store, owner, claim->player)) && has_games(claim))
            LIST_ADD(&counts, count_of(&count.reading, claim, (int)i + 1));
    }
    reading_free(&count.reading);
    LIST_FREE(&count.old);
    return counts;
}

MedalCount standings_of(const Store *store, const Person *person, Day today)
{
    Count count = gather(store, today);
    MedalCount found = {0};
    Claim *claim = reading_find(&count.reading, person, &found.place);

    if (claim && person->account.owner != geteuid())
        replay_dailies(&count, claim);
    if (claim)
        found = count_of(&count.reading, claim, found.place);
    reading_free(&count.reading);
    return found;
}

static Path champion_path(const HostAccount *self, uint32_t month)
{
    return shared_own_path(self, path_in("champions", "%" PRIu32, month).text);
}

/* The note is a claim's line and a name. It counts only while that player's entry is up. */
static void write_champion(const Count *count, const Claim *leader)
{
    HostAccount self = shared_join(count->reading.store);
    int fd = file_create(champion_path(&self, month_of(count->last)).text, O_WRONLY | O_TRUNC);
    MedalCount shown = count_of(&count->reading, leader, 1);

    if (fd >= 0 && claim_write(fd, leader))
        file_write(fd, shown.player, strlen(shown.player));
    file_close(&fd);
}

/* Puts the noted count in the place of that player's claim, and drops other accounts' claims. */
static bool recall_champion(const Count *count, Claims *claims)
{
    HostAccount self = shared_self(count->reading.store);
    int fd = file_open_regular(AT_FDCWD, champion_path(&self, month_of(count->last)).text, O_RDONLY,
                               &(struct stat){0});
    char name[PLAYER_SIZE] = "";
    Claim noted;
    size_t length = claim_read(fd, &noted);
    bool is_noted = length > 0 && pread(fd, name, sizeof name - 1, (off_t)length) > 0;

    file_close(&fd);
    for (Claim *claim = claims->items; is_noted && claim < claims->items + claims->count; claim++)
        if (reading_source(&count->reading, claim)->owner != self.owner)
            claim->key = strcmp(count_of(&count->reading, claim, 1).player, name) == 0
                             ? noted.key
                             : (RankKey){0};
    claims_put_in_order(claims);
    return is_noted;
}

MedalCount standings_champion(const Store *store, uint32_t month, Day today)
{
    Day last = day_before(day_first_of_month(day_add(month * 100 + 1, MONTH_DAYS_MAX)));
    Count count = gather(store, last);
    Claims *claims = &count.reading.tables.items[0].claims;
    bool is_named = claims->count > 0;

    if (is_named && last >= standings_first_day(today)) {
        check_leaders(&count, claims, 1);
        write_champion(&count, claims->items);
    } else if (is_named && !recall_champion(&count, claims) &&
               reading_source(&count.reading, claims->items)->owner != geteuid()) {
        is_named = replay_dailies(&count, claims->items);
    }

    MedalCount champion = is_named ? count_of(&count.reading, claims->items, 1) : (MedalCount){0};
    reading_free(&count.reading);
    return champion;
}

void standings_note_champion(const HostAccount *self, Day today)
{
    uint32_t month = month_of(standings_first_day(today));

    if (month != month_of(today) && access(champion_path(self, month).text, F_OK) != 0)
        standings_champion(self->store, month, today);
}
