#include "store/host/index.h"

#include <stdio.h>
#include <unistd.h>

#include "core/text.h"

/* A table of fewer entries is as quickly listed. */
enum { INDEXED_MIN = 16, COST_OF_A_FILE = 8 };

/* As a time, every checksum is before 2005. */
enum { CHECKSUM_BITS = 30 };

static time_t checksum(const Claim rows[], size_t count)
{
    uint64_t sum = count, words[sizeof *rows / sizeof sum];

    for (size_t i = 0; i < count; i++) {
        memcpy(words, &rows[i], sizeof words);
        for (int j = 0; j < COUNT_OF(words); j++)
            sum = (sum ^ sum >> 32 ^ words[j]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return (time_t)(sum >> (64 - CHECKSUM_BITS));
}

/* Adds the rows of the index, if it is right and there is room. */
static bool load(int folder, uid_t owner, Claims *claims, int64_t *room)
{
    struct stat table, index;
    bool may_be_right = fstat(folder, &table) == 0 && table.st_mtime < 1 << CHECKSUM_BITS;
    int fd = may_be_right ? shared_open_in(folder, "index", owner, &index) : -1;

    if (fd < 0 || index.st_size / (off_t)sizeof(Claim) > *room) {
        file_close(&fd);
        return false;
    }

    size_t count = (size_t)index.st_size / sizeof(Claim), size = count * sizeof(Claim);
    if (claims->capacity <= claims->count + count) {
        claims->capacity = claims->count + count + 1;
        claims->items = resize_array(claims->items, claims->capacity, sizeof(Claim));
    }

    Claim *rows = claims->items + claims->count;
    bool is_right =
        read(fd, rows, size) == (ssize_t)size && checksum(rows, count) == table.st_mtime;

    file_close(&fd);
    *room -= (int64_t)count;
    for (size_t i = 0; is_right && i < count; i++)
        claims->items[claims->count++].player[PLAYER_NAME_MAX] = '\0';
    return is_right;
}

/* In place, since a new file each time would be sent to the disk each time. */
static void save(int folder, const Claim rows[], size_t count)
{
    int fd = openat(folder, "index", O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, PUBLIC_FILE);
    size_t size = count * sizeof *rows;

    if (fd >= 0 && fchmod(fd, PUBLIC_FILE) == 0 && file_write(fd, (const char *)rows, size) &&
        ftruncate(fd, (off_t)size) == 0)
        futimens(folder,
                 (struct timespec[]){{.tv_nsec = UTIME_OMIT}, {.tv_sec = checksum(rows, count)}});
    file_close(&fd);
}

static bool read_entry(int folder, uid_t owner, const char *file, Claim *claim)
{
    struct stat status;
    int fd = claim_player(file) ? shared_open_in(folder, file, owner, &status) : -1;

    *claim = (Claim){0};

    bool is_read = fd >= 0 && claim_read(fd, claim) &&
                   text_format(claim->player, sizeof claim->player, "%s", claim_player(file));
    file_close(&fd);
    return is_read;
}

static void list(DIR *folder, uid_t owner, Claims *claims, int64_t *room)
{
    size_t first = claims->count;
    Claim claim;

    for (const struct dirent *file; *room > 0 && (file = readdir(folder)); *room -= COST_OF_A_FILE)
        if (read_entry(dirfd(folder), owner, file->d_name, &claim))
            LIST_ADD(claims, claim);
    if (claims->count > first)
        qsort(claims->items + first, claims->count - first, sizeof claim, claim_compare);
}

void index_read(const HostAccount *account, const char *table, Claims *claims, int64_t *room)
{
    DIR *folder = shared_open_folder(account, table);
    size_t first = claims->count;

    if (!folder)
        return;
    if (!load(dirfd(folder), account->owner, claims, room)) {
        int lock = account->owner == geteuid() ? shared_lock(account, table) : -1;

        /* The holder of the lock may have been writing the index. */
        if (lock < 0 || !load(dirfd(folder), account->owner, claims, room)) {
            rewinddir(folder);
            list(folder, account->owner, claims, room);
            if (lock >= 0 && claims->count - first >= INDEXED_MIN)
                save(dirfd(folder), claims->items + first, claims->count - first);
        }
        file_close(&lock);
    }
    closedir(folder);
}

/* Makes the rows agree with the file of the table that has the last part of `path` as its name. */
static void refresh(int folder, const char *path, Claims *rows)
{
    const char *file = strrchr(path, '/') + 1, *player = claim_player(file);
    size_t kept = 0;
    Claim claim;

    if (!player)
        return;
    for (size_t i = 0; i < rows->count; i++)
        if (strcmp(rows->items[i].player, player) != 0)
            rows->items[kept++] = rows->items[i];
    rows->count = kept;
    if (!read_entry(folder, geteuid(), file, &claim))
        return;
    for (LIST_ADD(rows, claim); kept > 0 && claim_compare(&claim, &rows->items[kept - 1]) < 0;
         kept--)
        rows->items[kept] = rows->items[kept - 1];
    rows->items[kept] = claim;
}

bool index_move(const HostAccount *self, const char *table, const char *from, const char *to)
{
    Claims rows = {0};

    shared_make_parents(self, path_in(table, "index").text);

    int lock = shared_lock(self, table);
    int folder = open(shared_own_path(self, table).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_indexed = lock >= 0 && load(folder, self->owner, &rows, &(int64_t){INT64_MAX});
    bool is_moved = lock >= 0 && (to ? rename(from, to) : unlink(from)) == 0;

    if (is_moved && is_indexed) {
        refresh(folder, from, &rows);
        if (to)
            refresh(folder, to, &rows);
        save(folder, rows.items, rows.count);
    }
    LIST_FREE(&rows);
    file_close(&folder);
    file_close(&lock);
    return is_moved;
}

void index_discard(const HostAccount *self, const char *table)
{
    unlink(shared_own_path(self, path_in(table, "index").text).text);
}
