#include "store/arcade/accounts.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "store/hash.h"

enum { KEYS_FILE_SIZE = KEYS_AN_ACCOUNT * KEY_SIZE + 1 };

Path account_path(const Store *store, const char *name, const char *file)
{
    return path_in(store->account, "players/%s%s%s", name, file ? "/" : "", file ? file : "");
}

Path account_removed_path(const Store *store, const char *name)
{
    return path_in(store->account, "removed/%s", name);
}

static Path bucket_path(const Store *store, const PublicKey *key)
{
    return path_in(store->account, "keys/%08" PRIx32, hash_text(key->text));
}

/* Where a folder is made before it gets its name, and where one goes to be emptied. */
static Path fresh_scratch(const Store *store)
{
    Path scratch = path_in(store->account, "scratch");

    file_remove_tree(scratch.text);
    return scratch;
}

static bool exists(Path path)
{
    struct stat status;

    return lstat(path.text, &status) == 0;
}

AccountStatus account_status(const Store *store, const char *name)
{
    if (exists(account_removed_path(store, name)))
        return ACCOUNT_REMOVED;
    if (exists(account_path(store, name, "banned")))
        return ACCOUNT_BANNED;
    return exists(account_path(store, name, NULL)) ? ACCOUNT_GOOD : ACCOUNT_NONE;
}

static Names names_in(Path path)
{
    DIR *folder = opendir(path.text);
    Names names = {0};
    Name name = {""};

    for (const char *file; (file = file_next_name(&folder));)
        if (store_is_player_name(file) && text_format(name.text, sizeof name.text, "%s", file))
            LIST_ADD(&names, name);
    return names;
}

Names accounts_list(const Store *store)
{
    return names_in(path_in(store->account, "players"));
}

Names accounts_list_removed(const Store *store)
{
    return names_in(path_in(store->account, "removed"));
}

/* A reserved name has no date in its file. */
NameState account_name_state(const Store *store, const char *name)
{
    Path path = path_in(store->account, "reserved/%s", name);
    int64_t until = note_number(path.text);

    return until > time(NULL) ? NAME_RESTING : !until && exists(path) ? NAME_RESERVED : NAME_FREE;
}

bool account_set_name_state(const Store *store, const char *name, NameState state)
{
    Path path = path_in(store->account, "reserved/%s", name);

    if (state == NAME_FREE)
        return unlink(path.text) == 0 || !exists(path);
    if (state == NAME_RESERVED)
        return note_write(path.text, "");
    return account_name_state(store, name) == NAME_RESERVED ||
           note_set_number(path.text, time(NULL) + GRACE_SECONDS);
}

void account_read_keys(const Store *store, const char *name, Keyring *keys)
{
    char text[KEYS_FILE_SIZE];

    if (!file_read_text(path_in(account_removed_path(store, name).text, "keys").text, text,
                        sizeof text))
        file_read_text(account_path(store, name, "keys").text, text, sizeof text);
    keyring_parse(text, keys);
}

bool account_find(const Store *store, const PublicKey *key, Name *name)
{
    Names candidates = names_in(bucket_path(store, key));
    bool is_found = false;
    Keyring keys;

    for (size_t i = 0; i < candidates.count && !is_found; i++) {
        account_read_keys(store, candidates.items[i].text, &keys);
        for (int k = 0; k < keys.count; k++)
            is_found |= strcmp(keys.items[k].text, key->text) == 0;
        if (is_found)
            *name = candidates.items[i];
    }
    LIST_FREE(&candidates);
    return is_found;
}

static bool index_key(const Store *store, const char *name, const PublicKey *key)
{
    int fd =
        file_create(path_in(bucket_path(store, key).text, "%s", name).text, O_WRONLY | O_NOFOLLOW);

    return fd >= 0 && close(fd) == 0;
}

bool account_index(const Store *store, const char *name, const Keyring *keys)
{
    for (int i = 0; i < keys->count; i++)
        if (!index_key(store, name, &keys->items[i]))
            return false;
    return true;
}

void account_unindex(const Store *store, const char *name, const Keyring *keys)
{
    for (int i = 0; i < keys->count; i++) {
        Path bucket = bucket_path(store, &keys->items[i]);

        unlink(path_in(bucket.text, "%s", name).text);
        rmdir(bucket.text);
    }
}

bool account_create(const Store *store, const char *name, const PublicKey *key)
{
    Path draft = fresh_scratch(store), folder = account_path(store, name, NULL);
    char line[KEY_SIZE + 1];

    text_format(line, sizeof line, "%s\n", key->text);
    return index_key(store, name, key) && file_make_parents(folder.text) &&
           note_write(path_in(draft.text, "keys").text, line) && file_move(draft.text, folder.text);
}

/* Writes the player's keys with `key` among them or not, unless that leaves none or too many. */
static bool rewrite_keys(const Store *store, const char *name, const PublicKey *key, bool has_key)
{
    char text[KEYS_FILE_SIZE] = "";
    int count = has_key;
    Keyring keys;

    account_read_keys(store, name, &keys);
    for (int i = 0; i < keys.count; i++)
        if (strcmp(keys.items[i].text, key->text) != 0)
            count += text_append(text, sizeof text, "%s\n", keys.items[i].text);
    if (has_key)
        text_append(text, sizeof text, "%s\n", key->text);
    return count > 0 && count <= KEYS_AN_ACCOUNT &&
           note_write(account_path(store, name, "keys").text, text);
}

bool account_add_key(const Store *store, const char *name, const PublicKey *key)
{
    return index_key(store, name, key) && rewrite_keys(store, name, key, true);
}

/* The index keeps its hint, which another of the player's keys may share. */
bool account_revoke_key(const Store *store, const char *name, const PublicKey *key)
{
    return rewrite_keys(store, name, key, false);
}

bool account_erase(const Store *store, const char *name)
{
    Path scratch = fresh_scratch(store), folder = account_path(store, name, NULL);
    Keyring keys;

    account_read_keys(store, name, &keys);
    if (account_status(store, name) == ACCOUNT_REMOVED) {
        file_remove_tree(folder.text);
        folder = account_removed_path(store, name);
    }
    if (rename(folder.text, scratch.text) != 0)
        return false;
    account_unindex(store, name, &keys);
    file_remove_tree(scratch.text);
    return true;
}

void account_note_visit(const Store *store, const char *name)
{
    utimensat(AT_FDCWD, account_path(store, name, "keys").text, NULL, AT_SYMLINK_NOFOLLOW);
}

/* A player whom the operator has named has no keys here, but their games tell. */
int64_t account_last_visit(const Store *store, const char *name)
{
    static const char *const files[] = {"keys", "current", "games"};
    int64_t latest = 0;
    struct stat status;

    for (int i = 0; i < COUNT_OF(files); i++)
        if (lstat(account_path(store, name, files[i]).text, &status) == 0 &&
            status.st_mtime > latest)
            latest = status.st_mtime;
    return latest;
}
