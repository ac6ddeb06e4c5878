/* Paths, and the few things that the store does with whole files. Failures set errno. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include <dirent.h>
#include <stdbool.h>
#include <sys/stat.h>

#include "core/util.h"
#include "store/held.h"
#include "store/store.h"

#define RECORD_SUFFIX ".qdr"

/* For nftw. */
enum { OPEN_FOLDERS_MAX = 16 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* "", which names no file, if `folder` is "" or the whole is too long. */
Path path_in(const char *folder, const char *format, ...) PRINTF_LIKE(2, 3);

/* Makes the folders that lead to `path`, for the user alone. */
bool file_make_parents(const char *path);

/* Opens with O_CREAT and `flags`, for the user alone, making any missing folders. */
int file_create(const char *path, int flags);

/* Opens a regular file, and never waits on anything else. `folder` is as for openat. */
int file_open_regular(int folder, const char *name, int flags, struct stat *status);

/* Creates a file of a new name beside `path`, to be renamed over it. */
int file_create_draft(const char *path, Path *draft);

/* Reads as much of a regular file as fits, following no link. On failure `text` is "". */
bool file_read_text(const char *path, char *text, size_t size);

/* The next name that has no dot in front. At the end it closes *folder, which may be NULL. */
const char *file_next_name(DIR **folder);

bool file_write(int fd, const char *bytes, size_t count);

/* Writes all that `from` holds past *offset to `to`, and moves *offset on. */
bool file_copy(int from, off_t *offset, int to);

/* Whether `path` still names the open file. */
bool file_is_at(int fd, const char *path);

/* Closes *fd if it is open and sets it to -1, leaving errno alone. Only its own locks end. */
void file_close(int *fd);

/* Who holds any part of the file. Asking disturbs no lock. */
Holder file_holder(const char *path);

/*
 * Renames a file or folder once its contents are on the disk. After a plain rename, a power cut can
 * leave an empty file under the new name, so that is only for what can be worked out again.
 */
bool file_move(const char *from, const char *to);

/* Gives `path`, or the file that it links to, these contents: all of them or none. */
bool file_replace(const char *path, const char *bytes, size_t count);

/* Removes a file, or a folder and all in it, following no link. */
void file_remove_tree(const char *path);

#endif
