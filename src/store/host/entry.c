#include "store/host/entry.h"

#include <dirent.h>
#include <inttypes.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/load.h"

enum { NAMES_REMEMBERED = 128 };
enum { PUBLIC_FILE = 0644, FIRST_LINE_SIZE = ENTRY_NAME_SIZE + sizeof "# \n" };

bool entry_is_own(const Store *store, const Entry *entry)
{
    return entry->owner == geteuid() && !store_is_guest(store) &&
           strcmp(entry->player, store->player) == 0;
}

Path entry_path(const Store *store, const Entry *entry)
{
    return path_in(store->shared, "%s", entry->name);
}

static size_t format_first_line(const Entry *entry, char line[FIRST_LINE_SIZE])
{
    text_format(line, FIRST_LINE_SIZE, "# %s\n", entry->name);
    return strlen(line);
}

static bool starts_with_its_name(int fd, const Entry *entry)
{
    char expected[FIRST_LINE_SIZE], found[FIRST_LINE_SIZE];
    size_t length = format_first_line(entry, expected);

    return pread(fd, found, length, 0) == (ssize_t)length && memcmp(found, expected, length) == 0;
}

/* In an arcade's folder, the UID in a name may be from before the folder was restored. */
static uid_t owner_of(const Store *store, const Entry *entry)
{
    return store->is_arcade ? store->keeper : entry->owner;
}

static bool is_fit_to_read(const struct stat *status, uid_t owner)
{
    return S_ISREG(status->st_mode) && (status->st_mode & S_IROTH) && status->st_uid == owner &&
           status->st_size <= HOST_RECORD_MAX + FIRST_LINE_SIZE;
}

int entry_open(const Store *store, const Entry *entry, struct stat *status)
{
    Path path = entry_path(store, entry);
    uid_t owner = owner_of(store, entry);

    /* Checked before, as merely opening a device can act on it, and after, as files get swapped. */
    if (lstat(path.text, status) != 0 || !is_fit_to_read(status, owner))
        return -1;

    int fd = file_open_regular(AT_FDCWD, path.text, O_RDONLY | O_NOFOLLOW, status);
    if (fd >= 0 && (!is_fit_to_read(status, owner) || !starts_with_its_name(fd, entry)))
        file_close(&fd);
    return fd;
}

int entry_create(const Store *store, Entry *entry, int record)
{
    char line[FIRST_LINE_SIZE];
    struct stat status;
    off_t copied = 0;

    if (fstat(record, &status) != 0 || status.st_size > HOST_RECORD_MAX)
        return -1;
    entry_format_name(entry);

    Path path = entry_path(store, entry);
    int fd = mkstemps(path.text, sizeof RECORD_SUFFIX - 1);
    if (fd < 0)
        return -1;
    text_format(entry->name, sizeof entry->name, "%s", strrchr(path.text, '/') + 1);
    /* Locked while it is still private, when nobody else can be in the way. */
    if (!held_lock(fd, 0, F_WRLCK) || !file_write(fd, line, format_first_line(entry, line)) ||
        !file_copy(record, &copied, fd) || fchmod(fd, PUBLIC_FILE) != 0) {
        unlink(path.text);
        file_close(&fd);
    }
    return fd;
}

void entry_remove(const Store *store, const Entry *entry)
{
    unlink(entry_path(store, entry).text);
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

Row entry_row(const Store *store, const Entry *entry, const Result *result)
{
    Row row = {.result = *result};

    text_format(row.file, sizeof row.file, "%s", entry->name);
    if (store->is_arcade && *entry->player)
        text_format(row.player, PLAYER_SIZE, "%s", entry->player);
    else
        text_format(row.player, PLAYER_SIZE, "%s%s%s", entry->player, *entry->player ? "@" : "",
                    account_name(entry->owner));
    for (char *at = row.player; *at; at++)
        if ((unsigned char)*at <= ' ' || (unsigned char)*at > '~')
            *at = '?';
    return row;
}

void entries_visit(const Store *store, const char *part, EntryVisitor *visit, void *context)
{
    DIR *folder = opendir(store->shared);
    Entry entry;

    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));)
        if (strstr(file->d_name, part) && entry_parse_name(file->d_name, &entry)) {
            entry.owner = owner_of(store, &entry);
            visit(&entry, context);
        }
    closedir(folder);
}

static void add_entry(const Entry *entry, void *context)
{
    Entries *entries = context;

    LIST_ADD(entries, *entry);
}

Entries entries_find(const Store *store, const char *part)
{
    Entries entries = {0};

    entries_visit(store, part, add_entry, &entries);
    return entries;
}

Entries entries_of_player(const Store *store, const char *player)
{
    char part[ENTRY_NAME_SIZE];
    struct stat status;

    text_format(part, sizeof part, ".@%s.", player);

    Entries entries = entries_find(store, part);
    for (size_t i = entries.count; i-- > 0;)
        if (lstat(entry_path(store, &entries.items[i]).text, &status) != 0 ||
            status.st_uid != geteuid())
            entries.items[i] = entries.items[--entries.count];
    return entries;
}
