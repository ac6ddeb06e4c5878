#include "store/host/shared.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text.h"
#include "store/hash.h"
#include "store/load.h"

enum { NAMES_REMEMBERED = 128, LOCK_PATIENCE_MS = 2000 };
enum { AS_FOLDER = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC };

static bool find_account(const Store *store, const char *name, HostAccount *account)
{
    struct stat status;

    if (!isdigit((unsigned char)*name) ||
        lstat(path_in(store->shared, "%s", name).text, &status) != 0 || !S_ISDIR(status.st_mode) ||
        (status.st_mode & (S_IWGRP | S_IWOTH)))
        return false;
    *account = (HostAccount){store, status.st_uid, ""};
    return text_format(account->folder, sizeof account->folder, "%s", name);
}

static Label usual_name(uid_t owner)
{
    return label_of("%ju", (uintmax_t)owner);
}

static int by_owner_and_choice(const void *left, const void *right)
{
    const HostAccount *a = left, *b = right;

    if (a->owner != b->owner)
        return ORDER(a->owner, b->owner);

    Label usual = usual_name(a->owner);
    int order = ORDER(strcmp(a->folder, usual.text) != 0, strcmp(b->folder, usual.text) != 0);
    return order ? order : strcmp(a->folder, b->folder);
}

HostAccounts shared_accounts(const Store *store)
{
    DIR *folder = opendir(store->shared);
    HostAccounts accounts = {0};
    HostAccount account;
    size_t kept = 0;

    for (const char *name; (name = file_next_name(&folder));)
        if (find_account(store, name, &account))
            LIST_ADD(&accounts, account);
    LIST_SORT(&accounts, by_owner_and_choice);
    for (size_t i = 0; i < accounts.count; i++)
        if (kept == 0 || accounts.items[kept - 1].owner != accounts.items[i].owner)
            accounts.items[kept++] = accounts.items[i];
    accounts.count = kept;
    return accounts;
}

HostAccount shared_self(const Store *store)
{
    HostAccount self = {store, geteuid(), ""}, usual;

    if (find_account(store, usual_name(self.owner).text, &usual) && usual.owner == self.owner)
        return usual;

    HostAccounts accounts = shared_accounts(store);
    for (size_t i = 0; i < accounts.count; i++)
        if (accounts.items[i].owner == self.owner)
            self = accounts.items[i];
    LIST_FREE(&accounts);
    return self;
}

HostAccount shared_join(const Store *store)
{
    HostAccount self = shared_self(store);
    Label usual = usual_name(self.owner);

    if (*self.folder)
        return self;
    mkdir(path_in(store->shared, "%s", usual.text).text, PUBLIC_FOLDER);
    self = shared_self(store);

    Path other = path_in(store->shared, "%s.XXXXXX", usual.text);
    if (*self.folder || !mkdtemp(other.text))
        return self;
    self = shared_self(store);
    /* Some file systems give every file the same owner. */
    if (!*self.folder)
        rmdir(other.text);
    return self;
}

Path shared_own_path(const HostAccount *self, const char *path)
{
    return path_in(*self->folder ? self->store->shared : "", "%s/%s", self->folder, path);
}

void shared_make_parents(const HostAccount *self, const char *path)
{
    Path whole = shared_own_path(self, path);
    char *slash = *whole.text ? whole.text + strlen(self->store->shared) : NULL;

    while (slash && (slash = strchr(slash + 1, '/'))) {
        *slash = '\0';
        mkdir(whole.text, PUBLIC_FOLDER);
        chmod(whole.text, PUBLIC_FOLDER); /* whatever the umask */
        *slash = '/';
    }
}

/* The file is private, since whoever can read a file can stand in the way of a lock on it. */
int shared_lock(const HostAccount *self, const char *name)
{
    shared_make_parents(self, "lock");

    int fd = file_create(shared_own_path(self, "lock").text, O_RDWR);
    if (fd >= 0 && !held_lock_within(fd, hash_text(name), LOCK_PATIENCE_MS)) {
        file_close(&fd);
        errno = EBUSY;
    }
    return fd;
}

int shared_create(const HostAccount *self, char prefix, Path *path)
{
    Path stem = shared_own_path(self, path_in("live", "%c%s", prefix, self->store->player).text);

    shared_make_parents(self, "live/");

    int fd = file_create_draft(stem.text, path);
    held_lock(fd, 0, F_WRLCK);
    return fd;
}

/* Takes every step of `path` but the last, which is left in *path. */
static int walk(const Store *store, char **path)
{
    int folder = open(store->shared, AS_FOLDER & ~O_NOFOLLOW);

    while (strchr(*path, '/')) {
        int next = openat(folder, strsep(path, "/"), AS_FOLDER);

        file_close(&folder);
        folder = next;
    }
    return folder;
}

DIR *shared_open_folder(const HostAccount *account, const char *path)
{
    Path steps = path_in(account->folder, "%s/", path);
    int fd = *steps.text ? walk(account->store, &(char *){steps.text}) : -1;

    return fd < 0 ? NULL : fdopendir(fd);
}

static bool is_fit_to_read(const struct stat *status, uid_t owner)
{
    return S_ISREG(status->st_mode) && (status->st_mode & S_IROTH) && status->st_uid == owner;
}

int shared_open_in(int folder, const char *name, uid_t owner, struct stat *status)
{
    /* Checked before, as merely opening a device can act on it, and after, as files get swapped. */
    if (fstatat(folder, name, status, AT_SYMLINK_NOFOLLOW) != 0 || !is_fit_to_read(status, owner))
        return -1;

    int fd = file_open_regular(folder, name, O_RDONLY | O_NOFOLLOW, status);
    if (fd >= 0 && !is_fit_to_read(status, owner))
        file_close(&fd);
    return fd;
}

static bool starts_with_its_name(int fd, const char *name)
{
    char expected[FIRST_LINE_SIZE], found[FIRST_LINE_SIZE];
    bool fits = text_format(expected, sizeof expected, "# %s\n", name);
    size_t length = strlen(expected);

    return fits && pread(fd, found, length, 0) == (ssize_t)length &&
           memcmp(found, expected, length) == 0;
}

int shared_open(const Store *store, uid_t owner, const char *path, struct stat *status)
{
    char steps[PATH_SIZE], *name = steps;

    text_format(steps, sizeof steps, "%s", path);

    int folder = walk(store, &name), fd = shared_open_in(folder, name, owner, status);

    file_close(&folder);
    if (fd >= 0 && (status->st_size > HOST_RECORD_MAX + FIRST_LINE_SIZE ||
                    (!strchr(path, '/') && !starts_with_its_name(fd, path))))
        file_close(&fd);
    return fd;
}

/* In an arcade's folder, the UID in a name may be from before the folder was restored. */
uid_t shared_named_owner(const Store *store, uid_t in_name)
{
    return store->is_arcade ? store->keeper : in_name;
}

/* Names are remembered, since asking for one may go over the network. */
static const char *account_name(uid_t owner)
{
    static struct {
        uid_t owner;
        char name[PLAYER_SIZE];
    } known[NAMES_REMEMBERED];
    const size_t slot = owner % NAMES_REMEMBERED;
    char *name = known[slot].name;

    if (*name && known[slot].owner == owner)
        return name;

    const struct passwd *account = getpwuid(owner);
    known[slot].owner = owner;
    if (account && *account->pw_name)
        text_format(name, PLAYER_SIZE, "%s", account->pw_name);
    else
        text_format(name, PLAYER_SIZE, "#%ju", (uintmax_t)owner);
    return name;
}

Row shared_row(const Store *store, uid_t owner, const char *player, const char *path)
{
    Row row = {.owner = owner, .is_own = shared_is_own(store, owner, player)};

    text_format(row.file, sizeof row.file, "%s", path);
    if (store->is_arcade && *player)
        text_format(row.player, PLAYER_SIZE, "%s", player);
    else
        text_format(row.player, PLAYER_SIZE, "%s%s%s", player, *player ? "@" : "",
                    account_name(owner));
    for (char *at = row.player; *at; at++)
        if ((unsigned char)*at <= ' ' || (unsigned char)*at > '~')
            *at = '?';
    return row;
}

Label shared_own_name(const Store *store)
{
    return label_of("%s", shared_row(store, geteuid(), store->player, "").player);
}

bool shared_find_person(const Store *store, const char *name, Person *person)
{
    HostAccounts accounts = shared_accounts(store);
    char first_part[PLAYER_NAME_MAX + 1];
    bool is_found = false;

    text_format(first_part, sizeof first_part, "%.*s", (int)strcspn(name, "@"), name);
    for (size_t i = 0; i < 2 * accounts.count && !is_found; i++) {
        const char *player = i % 2 == 0 && store_is_player_name(first_part) ? first_part : "";

        person->account = accounts.items[i / 2];
        text_format(person->player, sizeof person->player, "%s", player);
        is_found = strcmp(shared_row(store, person->account.owner, player, "").player, name) == 0;
    }
    LIST_FREE(&accounts);
    return is_found;
}

Label shared_mark(const char *name)
{
    return label_of("%08" PRIx32, hash_text(rival_new(RIVAL_PLAYER, name).name));
}

bool shared_is_own(const Store *store, uid_t owner, const char *player)
{
    return strcmp(player, store->player) == 0 && !store_is_guest(store) && owner == geteuid();
}
