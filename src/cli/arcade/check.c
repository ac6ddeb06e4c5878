/* `arcade check` names what is wrong, and `arcade mend` puts right what can be worked out again. */
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade/plan.h"
#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "core/text.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/moderate.h"
#include "store/arcade/welcome.h"
#include "store/history/results_file.h"
#include "store/host/entry.h"
#include "store/load.h"
#include "ui/settings/config.h"

#define SERVE "start arcade serve again"
#define MEND "run arcade mend"
#define DISCARD "restore it from a copy, or remove it"

enum { OTHERS_WRITE = S_IWGRP | S_IWOTH, OTHERS_ANY = S_IRWXG | S_IRWXO, ALL_MODES = 07777 };

static int fault_count; /* nftw passes no context */

static void report(const char *path, const char *fault, const char *cure)
{
    output_line("%s: %s; cure: %s", path, fault, cure);
    fault_count++;
}

static void report_damage(const char *path, const Error *error, const char *cure)
{
    char fault[2 * CAUSE_SIZE];

    text_format(fault, sizeof fault, "damaged at line %" PRIu32 ": %s", error->line, error->cause);
    report(path, fault, cure);
}

static void check_roots(const char *dir, const char *name, mode_t mode)
{
    Path path = path_in(dir, "%s", name);
    mode_t forbidden = (mode & S_IROTH) ? OTHERS_WRITE : OTHERS_ANY;
    char cure[32];
    struct stat status;

    text_format(cure, sizeof cure, "chmod %o", (unsigned)mode);
    if (lstat(path.text, &status) != 0)
        report(path.text, "missing", SERVE);
    else if (S_ISLNK(status.st_mode))
        report(path.text, "a link", "put the file itself there");
    else if (status.st_uid != 0)
        report(path.text, "not root's", "chown root");
    else if (status.st_mode & forbidden || (status.st_mode & mode & S_IRWXO) != (mode & S_IRWXO))
        report(path.text, "wrong mode", cure);
}

static void check_top(const char *dir)
{
    Path state = path_in(dir, ARCADE_STATE);
    struct stat status;

    check_roots(dir, ".", 0755);
    check_roots(dir, ARCADE_HOST_KEY, 0600);
    check_roots(dir, ARCADE_CONFIG, 0600);
    check_roots(dir, ARCADE_BANNER, 0644);
    check_roots(dir, ARCADE_WELCOME, 0644);
    if (access(path_in(dir, ARCADE_PROGRAM).text, F_OK) == 0)
        check_roots(dir, ARCADE_PROGRAM, 0755);
    if (lstat(state.text, &status) != 0 || status.st_uid == 0 || status.st_uid != geteuid())
        report(state.text, "not the arcade account's", SERVE);
    else if ((status.st_mode & ALL_MODES) != S_IRWXU)
        report(state.text, "wrong mode", "chmod 700");
}

/* A game in progress may end in half a line. */
static void check_record(const char *path)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, path, O_RDONLY | O_NOFOLLOW, &status);
    Error error;
    Game game;

    if (fd < 0)
        return;
    if (strstr(path, "/current/") ? load_torn_record(fd, &status.st_size, &game, NULL, &error)
                                  : load_record(fd, status.st_size, &game, NULL, &error))
        game_free(&game);
    else if (!error.is_newer)
        report_damage(path, &error, DISCARD);
    file_close(&fd);
}

static int check_own_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    const char *suffix = strrchr(path + place->base, '.');

    if (kind == FTW_NS)
        return 0;

    bool is_folder = S_ISDIR(status->st_mode);
    mode_t needed = is_folder ? S_IRWXU : S_IRUSR | S_IWUSR;

    if (!is_folder && !S_ISREG(status->st_mode))
        report(path, "neither a file nor a folder", "remove it");
    else if (status->st_uid != geteuid())
        report(path, "not the play account's", "chown -h it to that account");
    else if (status->st_mode & OTHERS_WRITE || (status->st_mode & needed) != needed)
        report(path, "wrong mode", is_folder ? "chmod 700" : "chmod 600");
    else if (!is_folder && suffix && strcmp(suffix, RECORD_SUFFIX) == 0)
        check_record(path);
    return 0;
}

static void report_setting(const Error *error, void *path)
{
    if (error->line > 0)
        report_damage(path, error, "mend that line, or remove it");
}

static void check_results(const Store *store, const char *name)
{
    Store theirs = *store;

    store_set_player(&theirs, name);

    uint32_t line = results_file_find_damage(&theirs);
    if (line > 0)
        report_damage(results_file_path(&theirs).text,
                      &(Error){.line = line, .cause = "its checksum is wrong"},
                      "restore that line from a copy, or remove the line");
    if (access(disk_full_mark(store, name).text, F_OK) == 0)
        report(theirs.state, "no room, so this player's new games are not being saved",
               "raise --max-disk or free some disk, and " MEND);
}

static void check_player(const Store *store, const char *name)
{
    Path keys_path = account_path(store, name, "keys"),
         config = account_path(store, name, "config");
    Settings settings;
    Keyring keys;
    Name owner;

    account_read_keys(store, name, &keys);
    if (keys.is_damaged || (keys.count == 0 && access(keys_path.text, R_OK) == 0))
        report(keys_path.text, "damaged", "give it one to eight public keys, one a line");
    for (int i = 0; i < keys.count; i++)
        if (!account_find(store, &keys.items[i], &owner))
            report(keys_path.text, "a key is not in the index", MEND);
        else if (strcmp(owner.text, name) != 0)
            report(keys_path.text, "a key is another player's too", "remove its line");
    settings_reset(&settings);
    config_load(config.text, &settings, report_setting, config.text);
    check_results(store, name);
}

static bool matches_its_name(const Store *store, const Entry *entry)
{
    struct stat status;
    int fd = entry_open(store, entry, &status);
    bool is_true = false;
    Error error;
    Game game;

    if (fd >= 0 && load_record(fd, status.st_size, &game, NULL, &error)) {
        Result result = result_of(&game);

        is_true = result_shares_table(&result, &entry->stated) &&
                  result_compare(&result, &entry->stated) == 0;
        game_free(&game);
    } else if (fd >= 0) {
        is_true = error.is_newer;
    }
    file_close(&fd);
    return is_true;
}

/* Why an entry of one of this account's players has to be made again or dropped, or NULL. */
static const char *find_staleness(const Store *store, const Entry *entry)
{
    struct stat status;

    if (!*entry->player || lstat(entry_path(store, entry).text, &status) != 0 ||
        status.st_uid != geteuid())
        return NULL;
    if (account_status(store, entry->player) != ACCOUNT_GOOD)
        return "its player is gone or banned";
    if (entry->owner != status.st_uid)
        return "named for another UID";

    bool is_readable = entry->kind != ENTRY_LIVE && (status.st_mode & S_IROTH);
    return is_readable && !matches_its_name(store, entry) ? "damaged" : NULL;
}

static void check_entry(const Store *store, const Entry *entry)
{
    const char *staleness = find_staleness(store, entry);
    Path path = entry_path(store, entry);
    struct stat status;

    if (staleness)
        report(path.text, staleness, MEND);
    else if (entry->kind == ENTRY_LIVE || lstat(path.text, &status) != 0)
        return;
    else if (status.st_uid != entry->owner)
        report(path.text, "has the wrong owner",
               "chown -h it to its player's account, or remove it");
    else if (status.st_mode & OTHERS_WRITE || !(status.st_mode & S_IROTH))
        report(path.text, "wrong mode", "chmod 644");
    else if ((!*entry->player || status.st_uid != geteuid()) && !matches_its_name(store, entry))
        report(path.text, "damaged", "remove it");
}

static void check_shared(const Store *store)
{
    struct stat status;

    if (stat(store->shared, &status) != 0) {
        if (store->shared_error)
            report(getenv("QUADRILLE_SHARED"), "no such shared folder",
                   "make it, or mend its name");
        return;
    }

    mode_t mode = status.st_mode & (S_ISVTX | S_IRWXU | OTHERS_ANY);
    bool is_own = status.st_uid == geteuid();

    if (mode != (S_ISVTX | S_IRWXU | OTHERS_ANY) && mode != S_IRWXU)
        report(store->shared, "wrong mode", "chmod 700 for an arcade's own, or else 1777");
    else if (!is_own && mode == S_IRWXU)
        report(store->shared, "not the play account's", "chown it to that account");
    else if (!is_own && status.st_uid != 0)
        report(store->shared, "not root's", "chown root");

    Entries entries = entries_find(store, RECORD_SUFFIX);
    for (size_t i = 0; i < entries.count; i++)
        check_entry(store, &entries.items[i]);
    LIST_FREE(&entries);
}

int arcade_check(const Store *store, const Invocation *invocation)
{
    Names names = accounts_list(store);

    if (invocation->texts[TEXT_DIR])
        check_top(invocation->texts[TEXT_DIR]);
    nftw(store->account, check_own_file, OPEN_FOLDERS_MAX, FTW_PHYS);
    for (size_t i = 0; i < names.count; i++)
        check_player(store, names.items[i].text);
    check_shared(store);
    if (welcome_read(store).is_cut)
        report(welcome_path(store).text, "too long to be shown whole",
               "keep the name to 36 bytes, and the message to 140");
    if (fault_count == 0)
        output_line("All is well, with %zu player%s.", names.count,
                    text_plural((int64_t)names.count));
    if (door_is_closed(store))
        output_line("The doors are closed, until arcade open.");
    LIST_FREE(&names);
    return output_finish() == EXIT_SUCCESS && fault_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int arcade_mend(const Store *store, const Invocation *invocation)
{
    Entries entries = entries_find(store, RECORD_SUFFIX);
    Names names = accounts_list(store);
    Keyring keys;

    for (size_t i = 0; i < names.count; i++) {
        account_read_keys(store, names.items[i].text, &keys);
        account_index(store, names.items[i].text, &keys);
        unlink(disk_full_mark(store, names.items[i].text).text);
    }
    for (size_t i = 0; i < entries.count; i++)
        if (find_staleness(store, &entries.items[i]))
            moderate_republish(store, entries.items[i].player);
    disk_recount(store);
    LIST_FREE(&entries);
    LIST_FREE(&names);
    return arcade_check(store, invocation);
}
