#include "store/claim.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "store/locks.h"

/* Two newcomers at once take turns by the second byte. */
enum { HOLDER_BYTE, NEWCOMER_BYTE };
enum { NEWCOMER_PATIENCE_MS = 200, ATTEMPTS_MAX = 16 };

bool claim_create(Claim *claim)
{
    claim->size = 0;
    claim->fd = file_create(claim->path.text, O_RDWR | O_APPEND | O_EXCL);
    if (claim->fd >= 0)
        lock_set(claim->fd, HOLDER_BYTE, F_WRLCK);
    return claim->fd >= 0;
}

static bool copy_into_place(int old, int copy, const char *draft, const char *path)
{
    off_t copied = 0;

    if (fcntl(copy, F_SETFL, O_APPEND) != 0 || !file_copy(old, &copied, copy))
        return false;
    if (!file_is_at(old, path)) {
        errno = EAGAIN;
        return false;
    }
    return rename(draft, path) == 0 && file_copy(old, &copied, copy);
}

static int replace_with_copy(int old, const char *path, int signal_number)
{
    Path draft;
    struct flock holder;

    lock_within(old, NEWCOMER_BYTE, NEWCOMER_PATIENCE_MS);

    int copy = file_create_draft(path, &draft);
    if (copy < 0)
        return -1;
    lock_set(copy, HOLDER_BYTE, F_WRLCK);
    lock_set(copy, NEWCOMER_BYTE, F_WRLCK);
    if (!copy_into_place(old, copy, draft.text, path)) {
        int cause = errno;

        unlink(draft.text);
        close(copy);
        errno = cause;
        return -1;
    }
    lock_set(copy, NEWCOMER_BYTE, F_UNLCK);
    if (lock_find(old, HOLDER_BYTE, 1, &holder) && holder.l_pid > 0)
        kill(holder.l_pid, signal_number);
    return copy;
}

/* Fails with EAGAIN if another newcomer was quicker. */
static int take_once(const char *path, int signal_number)
{
    struct stat status;
    int old = file_open_regular(AT_FDCWD, path, O_RDWR | O_APPEND, &status);

    if (old >= 0 && lock_set(old, HOLDER_BYTE, F_WRLCK) && file_is_at(old, path))
        return old;
    if (old < 0 && errno != ENOENT)
        old = file_open_regular(AT_FDCWD, path, O_RDONLY, &status);
    if (old < 0)
        return -1;

    int copy = replace_with_copy(old, path, signal_number);
    file_close(&old);
    return copy;
}

bool claim_take(Claim *claim, int signal_number)
{
    for (int attempt = 0; attempt < ATTEMPTS_MAX; attempt++) {
        claim->fd = take_once(claim->path.text, signal_number);
        if (claim->fd >= 0) {
            claim->size = lseek(claim->fd, 0, SEEK_END);
            return true;
        }
        if (errno != EAGAIN)
            break;
    }
    return false;
}

bool claim_mend(Claim *claim, off_t size)
{
    char last;

    if (size < claim->size && ftruncate(claim->fd, size) != 0)
        return false;
    claim->size = size;
    return pread(claim->fd, &last, 1, size - 1) == 1 &&
           (last == '\n' || claim_append(claim, "\n", 1));
}

/*
 * This process drops the lock if it so much as reads the file and closes it. So the lock is taken
 * again, and the size shows whether a newcomer came and went in between.
 */
bool claim_is_held(const Claim *claim)
{
    struct stat status;

    return file_is_at(claim->fd, claim->path.text) && lock_set(claim->fd, HOLDER_BYTE, F_WRLCK) &&
           fstat(claim->fd, &status) == 0 && status.st_size == claim->size;
}

bool claim_append(Claim *claim, const char *bytes, size_t count)
{
    if (file_write(claim->fd, bytes, count)) {
        claim->size += (off_t)count;
        return true;
    }

    int cause = errno;
    if (ftruncate(claim->fd, claim->size) == 0)
        errno = cause;
    return false;
}
