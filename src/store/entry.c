#include "store/entry.h"

#include <dirent.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "modes/modes.h"
#include "store/load.h"
#include "store/locks.h"

enum { NAMES_REMEMBERED = 128 };
enum { PUBLIC_FILE = 0644, FIRST_LINE_SIZE = ENTRY_NAME_SIZE + sizeof "# \n" };

typedef enum {
    PART_MODE,
    PART_BOARD,
    PART_OWNER,
    PART_PLAYER,
    PART_OPTIONS,
    PART_FIGURE,
    PART_UNDOS,
    PART_TIME,
    PART_RANDOM,
    PART_SUFFIX,
    PART_COUNT
} Part;

Entry entry_for(const Store *store, EntryKind kind, const Result *result)
{
    bool is_by_score = result->rules->ranking == RANK_BY_SCORE;
    Entry entry = {
        .rules = result->rules,
        .kind = kind,
        .day = kind == ENTRY_DAILY ? result_day(result) : 0,
        .owner = geteuid(),
        .figure = is_by_score ? (uint64_t)result->score : result->moves,
        .undos = result->undos,
        .time = result->time,
    };

    text_format(entry.player, sizeof entry.player, "%s", store->player);
    memcpy(entry.options, result->options, sizeof entry.options);
    return entry;
}

static void format_template(const Entry *entry, char name[ENTRY_NAME_SIZE])
{
    text_format(name, ENTRY_NAME_SIZE, "%s.", entry->rules->name);
    if (entry->kind == ENTRY_DAILY)
        text_append(name, ENTRY_NAME_SIZE, "%" PRIu32, entry->day);
    else
        text_append(name, ENTRY_NAME_SIZE, "%s", entry->kind == ENTRY_BEST ? "best" : "live");
    text_append(name, ENTRY_NAME_SIZE, ".%ju.@%s", (uintmax_t)entry->owner, entry->player);
    for (int i = 0; i < 4; i++)
        text_append(name, ENTRY_NAME_SIZE, "%c%d", i ? '-' : '.', entry->options[i]);
    text_append(name, ENTRY_NAME_SIZE, ".%" PRIu64 ".%" PRIu32 ".%" PRIu32 ".XXXXXX" RECORD_SUFFIX,
                entry->figure, entry->undos, entry->time);
}

/* Cuts `text` into exactly `count` parts, in place. */
static bool split(char *text, char separator, char *parts[], int count)
{
    for (int i = 0; i < count; i++) {
        if (!text)
            return false;
        parts[i] = text;
        text = strchr(text, separator);
        if (text)
            *text++ = '\0';
    }
    return !text;
}

static bool parse_uint32(const char *word, uint32_t *number)
{
    uint64_t wide = 0;
    bool is_number = text_to_number(word, UINT32_MAX, &wide);

    *number = (uint32_t)wide;
    return is_number;
}

static bool parse_board(const char *word, Entry *entry)
{
    if (parse_uint32(word, &entry->day)) {
        entry->kind = ENTRY_DAILY;
        return true;
    }
    entry->kind = strcmp(word, "live") == 0 ? ENTRY_LIVE : ENTRY_BEST;
    return entry->kind == ENTRY_LIVE || strcmp(word, "best") == 0;
}

static bool parse_player(const char *word, Entry *entry)
{
    if (*word++ != '@' || (*word && !store_is_player_name(word)))
        return false;
    memcpy(entry->player, word, strlen(word) + 1);
    return true;
}

static bool parse_options(char *word, Entry *entry)
{
    char *values[OPTIONS_MAX];
    uint64_t value;

    if (!split(word, '-', values, 4))
        return false;
    for (int i = 0; i < 4; i++) {
        if (!text_to_number(values[i], INT32_MAX, &value))
            return false;
        entry->options[i] = (int)value;
    }
    return true;
}

bool entry_parse(const char *name, Entry *entry)
{
    char copy[ENTRY_NAME_SIZE], *parts[PART_COUNT];
    size_t size = strlen(name) + 1;
    uint32_t owner;

    if (size > sizeof copy || !split(memcpy(copy, name, size), '.', parts, PART_COUNT) ||
        !parse_uint32(parts[PART_OWNER], &owner))
        return false;
    *entry = (Entry){.rules = mode_named(parts[PART_MODE]), .owner = (uid_t)owner};
    memcpy(entry->name, name, size);
    return entry->rules && parse_board(parts[PART_BOARD], entry) &&
           parse_player(parts[PART_PLAYER], entry) && parse_options(parts[PART_OPTIONS], entry) &&
           text_to_number(parts[PART_FIGURE], UINT64_MAX, &entry->figure) &&
           parse_uint32(parts[PART_UNDOS], &entry->undos) &&
           parse_uint32(parts[PART_TIME], &entry->time);
}

int entry_compare(const Entry *a, const Entry *b)
{
    int order = ORDER(a->figure, b->figure) * (a->rules->ranking == RANK_BY_SCORE ? -1 : 1);

    if (order == 0)
        order = ORDER(a->undos, b->undos);
    return order ? order : ORDER(a->time, b->time);
}

bool entry_is_own_feed(const Entry *entry)
{
    return entry->kind == ENTRY_LIVE && entry->owner == geteuid() &&
           entry->figure == (uint64_t)getpid();
}

static Path entry_path(const Store *store, const Entry *entry)
{
    return path_in(store->shared, "%s", entry->name);
}

static size_t format_first_line(const Entry *entry, char line[FIRST_LINE_SIZE])
{
    text_format(line, FIRST_LINE_SIZE, "# %s\n", entry->name);
    return strlen(line);
}

static bool knows_its_name(int fd, const Entry *entry)
{
    char expected[FIRST_LINE_SIZE], found[FIRST_LINE_SIZE];
    size_t length = format_first_line(entry, expected);

    return pread(fd, found, length, 0) == (ssize_t)length && memcmp(found, expected, length) == 0;
}

static bool is_fit_to_read(const struct stat *status, const Entry *entry)
{
    return S_ISREG(status->st_mode) && (status->st_mode & S_IROTH) &&
           status->st_uid == entry->owner && status->st_size <= HOST_RECORD_MAX + FIRST_LINE_SIZE;
}

int entry_open(const Store *store, const Entry *entry, struct stat *status)
{
    Path path = entry_path(store, entry);

    /* Checked before, as merely opening a device can act on it, and after, as files get swapped. */
    if (lstat(path.text, status) != 0 || !is_fit_to_read(status, entry))
        return -1;

    int fd = file_open_regular(AT_FDCWD, path.text, O_RDONLY | O_NOFOLLOW, status);
    if (fd >= 0 && (!is_fit_to_read(status, entry) || !knows_its_name(fd, entry)))
        file_close(&fd);
    return fd;
}

bool entry_is_held(int fd)
{
    struct flock holder;

    return lock_find(fd, 0, 1, &holder);
}

int entry_create(const Store *store, Entry *entry, int record)
{
    char line[FIRST_LINE_SIZE];
    struct stat status;
    off_t copied = 0;

    if (fstat(record, &status) != 0 || status.st_size > HOST_RECORD_MAX)
        return -1;
    format_template(entry, entry->name);

    Path path = entry_path(store, entry);
    int fd = mkstemps(path.text, sizeof RECORD_SUFFIX - 1);
    if (fd < 0)
        return -1;
    text_format(entry->name, sizeof entry->name, "%s", strrchr(path.text, '/') + 1);
    /* Locked while it is still private, when nobody else can be in the way. */
    if (!lock_set(fd, 0, F_WRLCK) || !file_write(fd, line, format_first_line(entry, line)) ||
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

void entry_label(const Entry *entry, Result *result)
{
    text_format(result->name, sizeof result->name, "%s", entry->name);
    text_format(result->player, PLAYER_SIZE, "%s%s%s", entry->player, *entry->player ? "@" : "",
                account_name(entry->owner));
    for (char *at = result->player; *at; at++)
        if ((unsigned char)*at <= ' ' || (unsigned char)*at > '~')
            *at = '?';
}

void entries_find(const Store *store, const char *part, Entries *entries)
{
    DIR *folder = opendir(store->shared);
    Entry entry;

    *entries = (Entries){0};
    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));)
        if (strstr(file->d_name, part) && entry_parse(file->d_name, &entry))
            entries_add(entries, &entry);
    closedir(folder);
}

void entries_add(Entries *entries, const Entry *entry)
{
    if (entries->count == entries->capacity) {
        entries->capacity = entries->capacity ? 2 * entries->capacity : 16;
        entries->items = resize_array(entries->items, entries->capacity, sizeof *entries->items);
    }
    entries->items[entries->count++] = *entry;
}

void entries_sort(Entries *entries, int (*compare)(const void *, const void *))
{
    if (entries->count > 1)
        qsort(entries->items, entries->count, sizeof *entries->items, compare);
}

void entries_free(Entries *entries)
{
    free(entries->items);
    *entries = (Entries){0};
}
