#include "store/host/entry.h"

#include <ctype.h>
#include <unistd.h>

#include "core/text.h"
#include "store/host/index.h"
#include "store/load.h"

void entry_add_tables(const HostAccount *self, const char *period, TableNames *tables)
{
    DIR *folder = opendir(shared_own_path(self, period).text);
    TableName table = {""};

    for (const char *name; (name = file_next_name(&folder));)
        if (text_format(table.text, sizeof table.text, "%s/%s", period, name))
            LIST_ADD(tables, table);
}

TableNames entry_tables(const HostAccount *self, const char *period)
{
    DIR *folder = period ? NULL : opendir(shared_own_path(self, "").text);
    TableNames tables = {0};

    entry_add_tables(self, period ? period : BEST_PERIOD, &tables);
    for (const char *name; (name = file_next_name(&folder));)
        if (isdigit((unsigned char)*name) || strcmp(name, MADE_PERIOD) == 0)
            entry_add_tables(self, name, &tables);
    return tables;
}

Path entry_path(const Entry *entry)
{
    static const char *const suffixes[] = {
        [ENTRY_SHOWN] = "", [ENTRY_BANNED] = ".banned", [ENTRY_STRUCK] = ".struck"};
    Path path = path_in(entry->table.text, "@%s%s", entry->player, suffixes[entry->state]);

    return shared_own_path(entry->self, path.text);
}

bool entry_exists(const Entry *entry)
{
    return access(entry_path(entry).text, F_OK) == 0;
}

/* Leaves the offset of the record in *start. */
static int open_entry(const Entry *entry, Claim *claim, off_t *start, struct stat *status)
{
    int fd = shared_open_in(AT_FDCWD, entry_path(entry).text, entry->self->owner, status);

    if (fd >= 0 && (*start = (off_t)claim_read(fd, claim)) == 0)
        file_close(&fd);
    return fd;
}

bool entry_read(const Entry *entry, Claim *claim)
{
    int fd = open_entry(entry, claim, &(off_t){0}, &(struct stat){0});
    bool is_read = fd >= 0;

    file_close(&fd);
    return is_read;
}

bool entry_is_sound(const Entry *entry)
{
    struct stat status = {0};
    Result result;
    Claim claim = {0};
    int fd = open_entry(entry, &claim, &(off_t){0}, &status);
    bool is_sound =
        fd >= 0 &&
        (strstr(entry->table.text, MEDALS_TABLE) || strcmp(entry->table.text, STREAK_TABLE) == 0 ||
         claim_verify(fd, status.st_size, entry->table.text, &claim.key, &result) != CLAIM_FALSE);

    file_close(&fd);
    return is_sound;
}

static bool has_rest(int fd, off_t start, int record)
{
    char ours[4096], theirs[sizeof ours];

    for (off_t at = 0;; at += (off_t)sizeof ours) {
        ssize_t count = pread(fd, ours, sizeof ours, start + at);

        if (count < 0 || pread(record, theirs, sizeof theirs, at) != count ||
            memcmp(ours, theirs, (size_t)count) != 0)
            return false;
        if (count < (ssize_t)sizeof ours)
            return true;
    }
}

bool entry_is_copy(const Entry *entry, const Claim *claim, int record)
{
    off_t start;
    Claim found;
    int fd = open_entry(entry, &found, &start, &(struct stat){0});
    bool is_copy = fd >= 0 && rank_key_compare(&found.key, &claim->key) == 0 &&
                   found.medal == claim->medal && (record < 0 || has_rest(fd, start, record));

    file_close(&fd);
    return is_copy;
}

bool entry_write(const Entry *entry, const Claim *claim, int record)
{
    Path draft;
    off_t copied = 0;
    int fd = shared_create(entry->self, '+', &draft);
    /* Not file_move: the wait for the disk comes before the table is locked. */
    bool is_written =
        fd >= 0 && claim_write(fd, claim) && (record < 0 || file_copy(record, &copied, fd)) &&
        copied <= HOST_RECORD_MAX && fchmod(fd, PUBLIC_FILE) == 0 && fsync(fd) == 0 &&
        index_move(entry->self, entry->table.text, draft.text, entry_path(entry).text);

    if (fd >= 0 && !is_written)
        unlink(draft.text);
    file_close(&fd);
    return is_written;
}

bool entry_move(const Entry *entry, const Entry *to)
{
    return !entry_exists(entry) ||
           index_move(entry->self, entry->table.text, entry_path(entry).text,
                      to ? entry_path(to).text : NULL);
}
