#include "store/host/shelf.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "modes/modes.h"
#include "store/host/entry.h"
#include "store/host/index.h"
#include "store/host/reading.h"

static const TableName solves_table = {"solves/all"};

/* A claim to have put a puzzle up, before it is replayed. */
typedef struct {
    const Claim *claim;
    const char *table;
    int64_t solves;
} Candidate;

typedef LIST_OF(Candidate) Candidates;

static Claim solves_claim(uint64_t fingerprint, size_t count)
{
    Claim claim = {
        .key = {{[MADE_FINGERPRINT] = (int64_t)fingerprint, [MADE_SOLVES] = (int64_t)count}}};

    text_format(claim.player, sizeof claim.player, "%" PRIx64, fingerprint);
    return claim;
}

/* Finds the player's entry in that state which holds the puzzle or, with NULL, a free place. */
static bool find_place(Entry *entry, const Rules *rules, const Result *puzzle)
{
    Claim claim;

    for (int place = 1; place <= SHELF_PLACES; place++) {
        entry->table = table_of_makers(rules, place);
        if (entry_read(entry, &claim) ? puzzle && made_fingerprint(&claim) == puzzle->fingerprint
                                      : !puzzle)
            return true;
    }
    return false;
}

bool shelf_has_own(const Store *store, const Result *puzzle)
{
    HostAccount self = shared_self(store);

    return !store_is_guest(store) &&
           find_place(&(Entry){&self, .player = store->player}, puzzle->rules, puzzle);
}

void shelf_take_down(const Store *store, const Result *puzzle)
{
    HostAccount self = shared_self(store);
    Entry entry = {&self, .player = store->player};

    if (!find_place(&entry, puzzle->rules, puzzle) || !entry_move(&entry, NULL))
        return;
    file_remove_tree(
        shared_own_path(&self, table_of_solvers(puzzle->rules, puzzle->fingerprint).text).text);
    entry_move(
        &(Entry){&self, solves_table, solves_claim(puzzle->fingerprint, 0).player, ENTRY_SHOWN},
        NULL);
}

Shelving shelf_put_up(const Store *store, const Result *solution, int record)
{
    HostAccount self = shared_join(store);
    Entry entry = {&self, .player = store->player, .state = ENTRY_STRUCK};
    Claim claim = {
        .key = {{[MADE_TIME] = -time(NULL), [MADE_FINGERPRINT] = (int64_t)solution->fingerprint}}};

    if (find_place(&entry, solution->rules, solution))
        return SHELF_STRUCK;
    if (shelf_find_maker(store, solution, &(Label){""}))
        return SHELF_TAKEN;
    entry.state = ENTRY_SHOWN;
    if (!find_place(&entry, solution->rules, NULL))
        return SHELF_FULL;
    return record >= 0 && entry_write(&entry, &claim, record) ? SHELF_PUT_UP : SHELF_FAILED;
}

static int by_fingerprint(const void *left, const void *right)
{
    return ORDER(made_fingerprint(((const Candidate *)left)->claim),
                 made_fingerprint(((const Candidate *)right)->claim));
}

/* From all that was gathered. A time that is still to come would keep a puzzle the newest. */
static Candidates list_candidates(const Reading *reading, const Person *maker)
{
    Candidates all = {0};
    int64_t now = time(NULL);

    for (size_t i = 0; i < reading->tables.count; i++) {
        const HostTable *table = &reading->tables.items[i];

        for (size_t j = 0; j < table->claims.count; j++) {
            const Claim *claim = &table->claims.items[j];

            if (claim->key.parts[MADE_TIME] >= -now && claim->key.parts[MADE_TIME] < 0 &&
                (!maker || reading_is_of(reading, claim, maker)))
                LIST_ADD(&all, (Candidate){claim, table->name.text, 0});
        }
    }
    return all;
}

static bool verify(Reading *reading, const Candidate *candidate, Row *row)
{
    const Claim *claim = candidate->claim;

    return reading_verify(reading, reading_source(reading, claim), candidate->table, claim->player,
                          &claim->key, row);
}

bool shelf_find_maker(const Store *store, const Result *puzzle, Label *maker)
{
    Reading reading = {.store = store};
    Row row = {0};

    reading_gather(&reading, table_of_makers(puzzle->rules, 0));

    Candidates all = list_candidates(&reading, NULL);
    for (size_t i = 0; i < all.count && !*row.player; i++)
        if (made_fingerprint(all.items[i].claim) == puzzle->fingerprint)
            verify(&reading, &all.items[i], &row);
    text_format(maker->text, sizeof maker->text, "%s", row.player);
    reading_free(&reading);
    LIST_FREE(&all);
    return *row.player;
}

bool shelf_enter_solution(const Store *store, const Result *result, int record, Label *maker)
{
    if (result->rules->form != FORM_PUZZLE || result->status != STATUS_WON ||
        shelf_has_own(store, result) || !shelf_find_maker(store, result, maker))
        return false;

    HostAccount self = shared_join(store);
    Entry entry = {&self, table_of_solvers(result->rules, result->fingerprint), store->player,
                   ENTRY_SHOWN};
    Claim claim = claim_of(result, store->player);
    Claims solvers = {0};

    if (entry_exists(&entry) || !entry_write(&entry, &claim, record))
        return false;
    index_read(&self, entry.table.text, &solvers, &(int64_t){INT64_MAX});
    claim = solves_claim(result->fingerprint, solvers.count);
    entry_write(&(Entry){&self, solves_table, claim.player, ENTRY_SHOWN}, &claim, -1);
    LIST_FREE(&solvers);
    return true;
}

/* Adds up what the accounts say of each puzzle. The candidates are in order of fingerprint. */
static void add_solves(const Store *store, Candidates *all)
{
    Reading reading = {.store = store};

    reading_gather(&reading, solves_table);
    for (size_t i = 0; i < reading.tables.items[0].claims.count; i++) {
        const Claim *said = &reading.tables.items[0].claims.items[i];
        Candidate *found = bsearch(&(Candidate){.claim = said}, all->items, all->count,
                                   sizeof *found, by_fingerprint);

        if (found)
            found->solves += (uint16_t)said->key.parts[MADE_SOLVES];
    }
    reading_free(&reading);
}

/* Past those who are named, this account's own solutions are counted without a replay. */
static void find_solvers(Reading *reading, Shelved *puzzle)
{
    const Result *result = &puzzle->row.result;
    TableName table = table_of_solvers(result->rules, result->fingerprint);
    Reading solvers = {.store = reading->store};
    Row row;

    reading_gather(&solvers, table);
    for (size_t i = 0; i < solvers.tables.items[0].claims.count; i++) {
        const Claim *claim = &solvers.tables.items[0].claims.items[i];
        const ClaimSource *source = reading_source(&solvers, claim);
        bool is_named = puzzle->solver_count < SOLVERS_NAMED;

        if ((is_named || source->owner != geteuid()) &&
            (!reading_verify(reading, source, table.text, claim->player, &claim->key, &row) ||
             strcmp(row.player, puzzle->row.player) == 0))
            continue;
        if (is_named)
            memcpy(puzzle->solvers[puzzle->solver_count], row.player, PLAYER_SIZE);
        puzzle->solver_count++;
    }
    reading_free(&solvers);
}

static bool is_listed(const ShelvedPuzzles *list, const Claim *claim)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].row.result.fingerprint == made_fingerprint(claim))
            return true;
    return false;
}

/* Goes on until `most` of the candidates are in the list. */
static void add_first(Reading *reading, const Candidates *all, int most, ShelvedPuzzles *list)
{
    for (size_t i = 0; i < all->count && most > 0; i++) {
        Shelved puzzle = {.put_up = -all->items[i].claim->key.parts[MADE_TIME]};

        if (is_listed(list, all->items[i].claim)) {
            most--;
        } else if (verify(reading, &all->items[i], &puzzle.row)) {
            find_solvers(reading, &puzzle);
            LIST_ADD(list, puzzle);
            most--;
        }
    }
}

static int by_newest(const void *left, const void *right)
{
    return claim_compare(((const Candidate *)left)->claim, ((const Candidate *)right)->claim);
}

static int by_solves(const void *left, const void *right)
{
    int order = ORDER(((const Candidate *)right)->solves, ((const Candidate *)left)->solves);

    return order ? order : by_newest(left, right);
}

ShelvedPuzzles shelf_list(const Store *store, const Person *maker)
{
    Reading reading = {.store = store};
    ShelvedPuzzles list = {0};

    for (int i = 0; i < MODE_COUNT; i++)
        reading_gather(&reading, table_of_makers(mode_at(i), 0));

    Candidates all = list_candidates(&reading, maker);
    LIST_SORT(&all, by_newest);
    add_first(&reading, &all, SHELF_NEWEST, &list);
    if (all.count > SHELF_NEWEST) {
        LIST_SORT(&all, by_fingerprint);
        add_solves(store, &all);
        LIST_SORT(&all, by_solves);
        add_first(&reading, &all, SHELF_MOST_SOLVED, &list);
    }
    reading_free(&reading);
    LIST_FREE(&all);
    return list;
}
