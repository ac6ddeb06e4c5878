#include "store/saves/save_file.h"

#include <errno.h>
#include <unistd.h>

/* Two newcomers at once take turns by the second byte. */
enum { HOLDER_BYTE, NEWCOMER_BYTE };
enum { NEWCOMER_PATIENCE_MS = 200, ATTEMPTS_MAX = 16 };

bool save_file_create(SaveFile *file)
{
    file->size = 0;
    file->fd = file_create(file->path.text, O_RDWR | O_APPEND | O_EXCL);
    if (file->fd >= 0)
        held_lock(file->fd, HOLDER_BYTE, F_WRLCK);
    return file->fd >= 0;
}

static bool copy_into_place(int old, int copy, const char *draft, const char *path)
{
    off_t copied = 0;

    /* The long wait for the disk comes before the check, since the holder plays on meanwhile. */
    if (fcntl(copy, F_SETFL, O_APPEND) != 0 || !file_copy(old, &copied, copy) || fsync(copy) != 0)
        return false;
    if (!file_is_at(old, path)) {
        errno = EAGAIN;
        return false;
    }
    return file_move(draft, path) && file_copy(old, &copied, copy);
}

static int replace_with_copy(int old, const char *path)
{
    Path draft;
    struct flock holder;

    held_lock_within(old, NEWCOMER_BYTE, NEWCOMER_PATIENCE_MS);

    int copy = file_create_draft(path, &draft);
    if (copy < 0)
        return -1;
    held_lock(copy, HOLDER_BYTE, F_WRLCK);
    held_lock(copy, NEWCOMER_BYTE, F_WRLCK);
    if (!copy_into_place(old, copy, draft.text, path)) {
        int cause = errno;

        unlink(draft.text);
        file_close(&copy);
        errno = cause;
        return -1;
    }
    held_lock(copy, NEWCOMER_BYTE, F_UNLCK);
    if (held_find_other(old, HOLDER_BYTE, 1, &holder) && holder.l_pid > 0)
        kill(holder.l_pid, TAKEOVER_SIGNAL);
    return copy;
}

/* Fails with EAGAIN if another newcomer was quicker. */
static int take_once(const char *path)
{
    struct stat status;
    int old = file_open_regular(AT_FDCWD, path, O_RDWR | O_APPEND, &status);

    if (old >= 0 && held_lock(old, HOLDER_BYTE, F_WRLCK) && file_is_at(old, path))
        return old;
    if (old < 0 && errno != ENOENT)
        old = file_open_regular(AT_FDCWD, path, O_RDONLY, &status);
    if (old < 0)
        return -1;

    int copy = replace_with_copy(old, path);
    file_close(&old);
    return copy;
}

bool save_file_take(SaveFile *file)
{
    for (int attempt = 0; attempt < ATTEMPTS_MAX; attempt++) {
        file->fd = take_once(file->path.text);
        if (file->fd >= 0) {
            file->size = lseek(file->fd, 0, SEEK_END);
            return true;
        }
        if (errno != EAGAIN)
            break;
    }
    return false;
}

bool save_file_mend(SaveFile *file, off_t size)
{
    char last;

    if (size < file->size && ftruncate(file->fd, size) != 0)
        return false;
    file->size = size;
    return pread(file->fd, &last, 1, size - 1) == 1 &&
           (last == '\n' || save_file_append(file, "\n", 1));
}

/* Where the file system has no locks, only the size shows that a newcomer has written. */
bool save_file_is_held(const SaveFile *file)
{
    struct stat status;

    return file_is_at(file->fd, file->path.text) && fstat(file->fd, &status) == 0 &&
           status.st_size == file->size;
}

bool save_file_append(SaveFile *file, const char *bytes, size_t count)
{
    if (file_write(file->fd, bytes, count)) {
        file->size += (off_t)count;
        return true;
    }

    int cause = errno;
    if (ftruncate(file->fd, file->size) == 0)
        errno = cause;
    return false;
}
