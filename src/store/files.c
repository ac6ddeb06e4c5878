#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"

enum { PRIVATE_FILE = 0600, PRIVATE_FOLDER = 0700, LINKS_MAX = 16 };

Path path_in(const char *folder, const char *format, ...)
{
    Path rest, path = {""};
    va_list list;

    va_start(list, format);
    vsnprintf(rest.text, sizeof rest.text, format, list);
    va_end(list);
    if (!*folder || !text_format(path.text, sizeof path.text, "%s/%s", folder, rest.text))
        *path.text = '\0';
    return path;
}

bool file_make_parents(const char *path)
{
    Path parent;

    text_format(parent.text, sizeof parent.text, "%s", path);
    for (char *slash = parent.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(parent.text, PRIVATE_FOLDER) == 0)
            chmod(parent.text, PRIVATE_FOLDER); /* whatever the umask */
        else if (errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

static int keep_private(int fd)
{
    if (fd >= 0)
        fchmod(fd, PRIVATE_FILE);
    return fd;
}

int file_create(const char *path, int flags)
{
    flags |= O_CREAT | O_CLOEXEC | O_NONBLOCK;

    int fd = open(path, flags, PRIVATE_FILE);
    if (fd < 0 && errno == ENOENT && file_make_parents(path))
        fd = open(path, flags, PRIVATE_FILE);
    return keep_private(fd);
}

int file_open_regular(int folder, const char *name, int flags, struct stat *status)
{
    int fd = held_reuse(folder, name, flags);

    if (fd < 0)
        fd = openat(folder, name, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd >= 0 && (fstat(fd, status) != 0 || !S_ISREG(status->st_mode))) {
        file_close(&fd);
        errno = EINVAL;
    }
    return fd;
}

int file_create_draft(const char *path, Path *draft)
{
    if (!*path || !text_format(draft->text, sizeof draft->text, "%s.XXXXXX", path)) {
        errno = *path ? ENAMETOOLONG : ENOENT;
        return -1;
    }
    return keep_private(mkstemp(draft->text));
}

bool file_read_text(const char *path, char *text, size_t size)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, path, O_RDONLY | O_NOFOLLOW, &status);
    ssize_t count = fd < 0 ? -1 : read(fd, text, size - 1);

    text[count > 0 ? count : 0] = '\0';
    file_close(&fd);
    return count >= 0;
}

const char *file_next_name(DIR **folder)
{
    if (!*folder)
        return NULL;
    for (const struct dirent *file; (file = readdir(*folder));)
        if (*file->d_name != '.')
            return file->d_name;
    closedir(*folder);
    *folder = NULL;
    return NULL;
}

bool file_write(int fd, const char *bytes, size_t count)
{
    while (count > 0) {
        ssize_t written = write(fd, bytes, count);

        if (written < 0)
            return false;
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

bool file_copy(int from, off_t *offset, int to)
{
    char bytes[4096];
    ssize_t count;

    while ((count = pread(from, bytes, sizeof bytes, *offset)) > 0) {
        if (!file_write(to, bytes, (size_t)count))
            return false;
        *offset += count;
    }
    return count == 0;
}

bool file_is_at(int fd, const char *path)
{
    struct stat opened, named;

    return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino &&
           opened.st_dev == named.st_dev;
}

void file_close(int *fd)
{
    int cause = errno;

    if (*fd >= 0)
        held_close(*fd);
    *fd = -1;
    errno = cause;
}

Holder file_holder(const char *path)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, path, O_RDONLY, &status);
    Holder holder = fd < 0 ? HELD_BY_NOBODY : held_by(fd, 0, 0);

    file_close(&fd);
    return holder;
}

bool file_move(const char *from, const char *to)
{
    int fd = open(from, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    bool is_moved = fd >= 0 && fsync(fd) == 0 && rename(from, to) == 0;

    file_close(&fd);
    return is_moved;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, Path *target)
{
    bool fits = text_format(target->text, sizeof target->text, "%s", path);

    for (int links = 0; fits && links < LINKS_MAX; links++) {
        Path link;
        ssize_t length = readlink(target->text, link.text, sizeof link.text);
        char *slash = strrchr(target->text, '/');

        if (length <= 0)
            return true;
        *(slash && *link.text != '/' ? slash + 1 : target->text) = '\0';
        fits = text_append(target->text, sizeof target->text, "%.*s", (int)length, link.text);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

bool file_replace(const char *path, const char *bytes, size_t count)
{
    Path target, draft;
    struct stat old;

    if (!follow_links(path, &target) || !file_make_parents(target.text))
        return false;

    int fd = file_create_draft(target.text, &draft);
    if (fd < 0)
        return false;
    if (stat(target.text, &old) == 0)
        fchmod(fd, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));

    bool is_done = file_write(fd, bytes, count) && file_move(draft.text, target.text);
    int cause = errno;

    if (!is_done)
        unlink(draft.text);
    file_close(&fd);
    errno = cause;
    return is_done;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void file_remove_tree(const char *path)
{
    nftw(path, remove_one, OPEN_FOLDERS_MAX, FTW_PHYS | FTW_DEPTH);
}
