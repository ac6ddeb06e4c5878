/* Replaying records from files that may be torn, or may grow while they are read. */
#ifndef STORE_LOAD_H
#define STORE_LOAD_H

#include <sys/types.h>

#include "core/record/reader.h"

/* The longest record that a play account saves, or that the shared folder holds. */
enum { HOST_RECORD_MAX = 1024 * 1024 };

/* Feeds the reader the file's bytes from where it has got to, up to `end`. */
bool load_more(Reader *reader, int fd, off_t end);

/* Replays the first `size` bytes. `moves` may be NULL. If false, there is nothing to free. */
bool load_record(int fd, off_t size, Game *game, MoveList *moves, Error *error);

/* The same, but it leaves out a torn last line and all from a NUL on, and takes that off *size. */
bool load_torn_record(int fd, off_t *size, Game *game, MoveList *moves, Error *error);

/* Whether the record is in a format that only a newer release knows. It reads one block. */
bool load_is_newer(int fd);

#endif
