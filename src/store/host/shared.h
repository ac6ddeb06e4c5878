/*
 * The shared folder has a folder for each account, which only that account can write. Nothing in
 * another's is trusted, and all of it is opened through this file.
 *
 * An account's folder is named for its UID, or UID.RANDOM if someone else has taken that name. The
 * name only makes it quick to find: a folder is its owner's, whatever it is called.
 */
#ifndef STORE_HOST_SHARED_H
#define STORE_HOST_SHARED_H

#include "store/files.h"
#include "store/row.h"

/* FIRST_LINE_SIZE has room for the comment that comes before a record here. */
enum { PUBLIC_FILE = 0644, PUBLIC_FOLDER = 0755, FIRST_LINE_SIZE = 208 };

typedef struct {
    const Store *store;
    uid_t owner;
    char folder[24]; /* "" if the account has none */
} HostAccount;

typedef LIST_OF(HostAccount) HostAccounts;

typedef struct {
    HostAccount account;
    char player[PLAYER_NAME_MAX + 1]; /* "" unless it is a play account */
} Person;

/* The accounts that have a folder, each once. */
HostAccounts shared_accounts(const Store *store);

/* This process's account. shared_join also makes its folder, if that is missing. */
HostAccount shared_self(const Store *store);
HostAccount shared_join(const Store *store);

/* The whole path of something in this account's own folder. */
Path shared_own_path(const HostAccount *self, const char *path);

/* Makes the folders that lead to a path in this account's own, for all to read. */
void shared_make_parents(const HostAccount *self, const char *path);

/* Takes the account's own lock of that name, until the result is closed. -1 if it stays busy. */
int shared_lock(const HostAccount *self, const char *name);

/* Creates a private file in live/, and holds it until the result is closed. */
int shared_create(const HostAccount *self, char prefix, Path *path);

/* Opens a folder inside the account's, following no link. NULL if it cannot. */
DIR *shared_open_folder(const HostAccount *account, const char *path);

/* Opens a regular file of `owner`'s that all may read. `folder` is as for openat. */
int shared_open_in(int folder, const char *name, uid_t owner, struct stat *status);

/*
 * Opens a file of a record's size at most, by its path in the shared folder. If it is outside any
 * account's folder, its first line must repeat its name, so that no hard link can pass it off as
 * another.
 */
int shared_open(const Store *store, uid_t owner, const char *path, struct stat *status);

/* Whose file a name outside any account's folder says that it is. */
uid_t shared_named_owner(const Store *store, uid_t in_name);

/* A row with no result yet. `player` is "" unless `owner` is a play account. */
Row shared_row(const Store *store, uid_t owner, const char *player, const char *path);

/* The store's player as a row would name them. */
Label shared_own_name(const Store *store);

/* Whom a row's name stands for. */
bool shared_find_person(const Store *store, const char *name, Person *person);

/* What stands for such a name in a file's. A race's record may have spelt it as rival_new does. */
Label shared_mark(const char *name);

/* Whether that is the store's own player. */
bool shared_is_own(const Store *store, uid_t owner, const char *player);

#endif
