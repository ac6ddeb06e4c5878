/* This account's own entries, one at a time. claim.h says what they are. */
#ifndef STORE_HOST_ENTRY_H
#define STORE_HOST_ENTRY_H

#include "store/host/claim.h"

/* The file's name says which: @PLAYER, @PLAYER.banned or @PLAYER.struck. */
typedef enum { ENTRY_SHOWN, ENTRY_BANNED, ENTRY_STRUCK, ENTRY_STATE_COUNT } EntryState;

typedef struct {
    const HostAccount *self;
    TableName table;
    const char *player;
    EntryState state;
} Entry;

typedef LIST_OF(TableName) TableNames;

/* The account's tables of one period, or with NULL of all but SOLVED_PERIOD, which has many. */
TableNames entry_tables(const HostAccount *self, const char *period);
void entry_add_tables(const HostAccount *self, const char *period, TableNames *tables);

Path entry_path(const Entry *entry);
bool entry_exists(const Entry *entry);

/* False if it is missing, or its first line is damaged. */
bool entry_read(const Entry *entry, Claim *claim);

/* Whether it has a claim, and any record that it needs proves that or is a newer release's. */
bool entry_is_sound(const Entry *entry);

/* Whether it has this claim and then every byte of `record`. That is far quicker than a replay. */
bool entry_is_copy(const Entry *entry, const Claim *claim, int record);

/* Replaces it in one step. `record` is -1 if none follows the claim. */
bool entry_write(const Entry *entry, const Claim *claim, int record);

/* Moves it within its table or, with NULL, removes it. An entry that is missing is no failure. */
bool entry_move(const Entry *entry, const Entry *to);

#endif
