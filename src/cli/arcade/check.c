/* `arcade check` names what is wrong, and `arcade mend` puts right what can be worked out again. */
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade/probe.h"
#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "core/text.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/moderate.h"
#include "store/arcade/welcome.h"
#include "store/history/results_file.h"
#include "store/host/entry.h"
#include "store/host/index.h"
#include "store/host/standings.h"
#include "store/load.h"
#include "store/migrate.h"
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
    Said said = {""};

    check_roots(dir, ".", 0755);
    check_roots(dir, ARCADE_HOST_KEY, 0600);
    check_roots(dir, ARCADE_CONFIG, 0600);
    check_roots(dir, ARCADE_WELCOME, 0644);
    if (access(path_in(dir, ARCADE_BANNER).text, F_OK) == 0)
        check_roots(dir, ARCADE_BANNER, 0644);
    if (access(path_in(dir, ARCADE_PROGRAM).text, F_OK) == 0)
        check_roots(dir, ARCADE_PROGRAM, 0755);
    if (lstat(state.text, &status) != 0 || status.st_uid == 0 || status.st_uid != geteuid())
        report(state.text, "not the arcade account's", SERVE);
    else if ((status.st_mode & ALL_MODES) != S_IRWXU)
        report(state.text, "wrong mode", "chmod 700");
    if (!probe_gets_in(dir, NULL, &said))
        report("nobody can get in", said.text, SERVE);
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

/* Why an entry of this account's should not be on its table, or NULL. */
static const char *find_fault(const Entry *entry)
{
    if (*entry->player && account_status(entry->self->store, entry->player) != ACCOUNT_GOOD)
        return "its player is gone or banned";
    return entry_is_sound(entry) ? NULL : "damaged";
}

static void check_entry(const Entry *entry)
{
    const char *fault = find_fault(entry);

    if (fault)
        report(entry_path(entry).text, fault, MEND);
}

/* For what settling every player has not cured. */
static void drop_if_faulty(const Entry *entry)
{
    if (find_fault(entry) && entry_move(entry, NULL))
        standings_update(entry->self, entry->player, day_today());
}

static void visit_entries(const Store *store, void (*visit)(const Entry *entry))
{
    HostAccount self = shared_self(store);
    TableNames tables = entry_tables(&self, NULL);

    entry_add_tables(&self, SOLVED_PERIOD, &tables);
    for (size_t i = 0; i < tables.count; i++) {
        DIR *folder = shared_open_folder(&self, tables.items[i].text);

        for (const char *file; (file = file_next_name(&folder));)
            if (claim_player(file))
                visit(&(Entry){&self, tables.items[i], claim_player(file), ENTRY_SHOWN});
    }
    LIST_FREE(&tables);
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
    visit_entries(store, check_entry);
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
        output_line("%s, with %zu player%s.",
                    invocation->texts[TEXT_DIR] && !door_is_closed(store) ? "All is well"
                                                                          : "The files are sound",
                    names.count, text_plural((int64_t)names.count));
    if (door_is_closed(store))
        output_line("The doors are closed, until arcade open.");
    LIST_FREE(&names);
    return output_finish() == EXIT_SUCCESS && fault_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int arcade_mend(const Store *store, const Invocation *invocation)
{
    if (!migrate_store(store) || !moderate_finish(store))
        return output_fail(EXIT_FAILURE, "cannot change %s: %s", store->shared, strerror(errno));

    HostAccount self = shared_self(store);
    TableNames tables = entry_tables(&self, NULL);
    Names names = accounts_list(store);
    Keyring keys;

    for (size_t i = 0; i < tables.count; i++)
        index_discard(&self, tables.items[i].text);
    for (size_t i = 0; i < names.count; i++) {
        account_read_keys(store, names.items[i].text, &keys);
        account_index(store, names.items[i].text, &keys);
        unlink(disk_full_mark(store, names.items[i].text).text);
        moderate_settle(store, names.items[i].text);
    }
    visit_entries(store, drop_if_faulty);
    disk_recount(store);
    LIST_FREE(&tables);
    LIST_FREE(&names);
    return arcade_check(store, invocation);
}
