#include "store/arcade/accounts.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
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

/* As in authorized_keys, a comment may follow a key. */
void account_read_keys(const Store *store, const char *name, Keyring *keys)
{
    char text[KEYS_FILE_SIZE], *words[2];

    keys->count = 0;
    keys->is_damaged = false;
    if (!file_read_text(path_in(account_removed_path(store, name).text, "keys").text, text,
                        sizeof text))
        file_read_text(account_path(store, name, "keys").text, text, sizeof text);
    for (char *rest = text_skip_bom(text), *line; (line = strsep(&rest, "\n"));) {
        int count = text_split(line, words, 2);
        PublicKey key = {""};

        if (count >= 2 && keys->count < KEYS_AN_ACCOUNT &&
            text_format(key.text, sizeof key.text, "%s %s", words[0], words[1]) &&
            key_is_well_formed(key.text))
            keys->items[keys->count++] = key;
        else if (count > 0)
            keys->is_damaged = true;
    }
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

bool account_add_key(const Store *store, const char *name, const PublicKey *key)
{
    char text[KEYS_FILE_SIZE] = "";
    Keyring keys;

    account_read_keys(store, name, &keys);
    for (int i = 0; i < keys.count; i++)
        text_append(text, sizeof text, "%s\n", keys.items[i].text);
    text_append(text, sizeof text, "%s\n", key->text);
    return keys.count > 0 && keys.count < KEYS_AN_ACCOUNT && index_key(store, name, key) &&
           note_write(account_path(store, name, "keys").text, text);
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
