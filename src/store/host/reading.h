/*
 * Every account's claims to places in some tables, and the work of checking them. That work is
 * rationed for each other account, so that one which floods the folder costs only itself.
 */
#ifndef STORE_HOST_READING_H
#define STORE_HOST_READING_H

#include "store/host/claim.h"
#include "store/host/old_name.h"

/* Where a claim is from: Claim.source is the place of one in Reading.sources. */
typedef struct {
    uid_t owner;
    bool is_old;               /* `path` is then the entry itself: see old_name.h */
    char path[FILE_NAME_SIZE]; /* otherwise it is the account's folder */
} ClaimSource;

typedef struct {
    TableName name;
    Claims claims; /* in order */
} HostTable;

typedef struct {
    uid_t owner;
    off_t bytes;
} Spending;

/* Set `store` and zero the rest. */
typedef struct {
    const Store *store;
    LIST_OF(HostTable) tables;
    LIST_OF(ClaimSource) sources;
    LIST_OF(Spending) spending;
    int puzzles_made;
} Reading;

/* Gathers the tables under `stem`, of which the first is that one itself. */
void reading_gather(Reading *reading, TableName stem);

/* The next entry still at the top of the shared folder: under `stem`, or with NULL any daily. */
bool reading_next_old(const Store *store, DIR **top, const char *stem, OldName *old,
                      ClaimSource *source);

/* Keeps a source, and returns its number. */
uint32_t reading_add_source(Reading *reading, ClaimSource source);

static inline const ClaimSource *reading_source(const Reading *reading, const Claim *claim)
{
    return &reading->sources.items[claim->source];
}

bool reading_has_allowance(const Reading *reading, uid_t owner);

/* Replays the source's entry of `player` in `table`. If claim_verify passes it, gives its row. */
bool reading_verify(Reading *reading, const ClaimSource *source, const char *table,
                    const char *player, const RankKey *key, Row *row);

/* The same for whatever entry that person has there. */
bool reading_verify_person(Reading *reading, const Person *person, const char *table, Row *row);

bool reading_is_of(const Reading *reading, const Claim *claim, const Person *person);

/* The person's claim in the first table that was gathered, or NULL. Its place goes to *place. */
Claim *reading_find(const Reading *reading, const Person *person, int *place);

void reading_free(Reading *reading);

#endif
