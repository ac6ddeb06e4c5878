#include "store/held.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/util.h"

/* A lock of this process or, with F_UNLCK, a spare descriptor that waits to be closed. */
typedef struct {
    int fd;
    dev_t device;
    ino_t inode;
    off_t byte;
    short type;
} Hold;

static LIST_OF(Hold) holds;
static pid_t holder; /* a child has none of its parent's locks */

static bool has_holds(void)
{
    if (holds.count > 0 && holder != getpid())
        holds.count = 0;
    return holds.count > 0;
}

static bool is_on(const Hold *hold, const struct stat *file)
{
    return hold->inode == file->st_ino && hold->device == file->st_dev;
}

static void forget(size_t index)
{
    holds.items[index] = holds.items[--holds.count];
}

static bool set_lock(int fd, off_t byte, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

    return fcntl(fd, F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

/* The index of this process's lock on any of those bytes, or holds.count. */
static size_t find_own(const struct stat *file, off_t first, off_t count)
{
    if (!has_holds())
        return 0;
    for (size_t i = 0; i < holds.count; i++) {
        const Hold *hold = &holds.items[i];

        if (hold->type != F_UNLCK && is_on(hold, file) && hold->byte >= first &&
            (count == 0 || hold->byte - first < count))
            return i;
    }
    return holds.count;
}

bool held_lock(int fd, off_t byte, short type)
{
    struct stat file;

    if (fstat(fd, &file) != 0)
        return true;

    size_t own = find_own(&file, byte, 1);
    if ((own < holds.count && holds.items[own].fd != fd) || !set_lock(fd, byte, type))
        return false;
    if (own < holds.count)
        forget(own);
    if (type != F_UNLCK)
        LIST_ADD(&holds, (Hold){fd, file.st_dev, file.st_ino, byte, type});
    holder = getpid();
    return true;
}

bool held_lock_within(int fd, off_t byte, int milliseconds)
{
    for (int waited = 0; !held_lock(fd, byte, F_WRLCK); waited++) {
        if (waited == milliseconds)
            return false;
        poll(NULL, 0, 1);
    }
    return true;
}

bool held_find_other(int fd, off_t first, off_t count, struct flock *found)
{
    *found =
        (struct flock){.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
    /* The BSDs also report flock(2), which any reader can take, as held by process -1. */
    return fcntl(fd, F_GETLK, found) == 0 && found->l_type == F_WRLCK && found->l_pid != -1;
}

Holder held_by(int fd, off_t first, off_t count)
{
    struct flock other;
    struct stat file;

    if (held_find_other(fd, first, count, &other))
        return HELD_ELSEWHERE;
    if (!has_holds() || fstat(fd, &file) != 0)
        return HELD_BY_NOBODY;

    size_t own = find_own(&file, first, count);
    return own < holds.count && holds.items[own].type == F_WRLCK ? HELD_HERE : HELD_BY_NOBODY;
}

void held_close(int fd)
{
    struct stat file;

    if (!has_holds() || fstat(fd, &file) != 0) {
        close(fd);
        return;
    }
    for (size_t i = holds.count; i-- > 0;)
        if (holds.items[i].fd == fd) {
            set_lock(fd, holds.items[i].byte, F_UNLCK);
            forget(i);
        }
    LIST_ADD(&holds, (Hold){fd, file.st_dev, file.st_ino, 0, F_UNLCK});
    if (find_own(&file, 0, 0) < holds.count)
        return;
    for (size_t i = holds.count; i-- > 0;)
        if (is_on(&holds.items[i], &file)) {
            close(holds.items[i].fd);
            forget(i);
        }
}

/* Without this, a page that looks at a held file every second would run out of descriptors. */
int held_reuse(int folder, const char *name, int flags)
{
    for (size_t i = 0; (flags & O_ACCMODE) == O_RDONLY && has_holds() && i < holds.count; i++) {
        Hold spare = holds.items[i];
        struct stat file;

        if (spare.type == F_UNLCK &&
            fstatat(folder, name, &file, (flags & O_NOFOLLOW) ? AT_SYMLINK_NOFOLLOW : 0) == 0 &&
            is_on(&spare, &file) && (fcntl(spare.fd, F_GETFL) & O_ACCMODE) != O_WRONLY &&
            lseek(spare.fd, 0, SEEK_SET) == 0) {
            forget(i);
            return spare.fd;
        }
    }
    return -1;
}
