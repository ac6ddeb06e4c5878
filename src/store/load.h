/* Replaying records from files that may be torn, or may grow while they are read. */
#ifndef STORE_LOAD_H
#define STORE_LOAD_H

#include <sys/types.h>

#include "core/reader.h"

/* The longest record that a play account saves, or that the shared folder holds. */
enum { HOST_RECORD_MAX = 1024 * 1024 };

/* Feeds the reader the file's bytes from where it has got to, up to `end`. */
bool load_more(Reader *reader, int fd, off_t end);

/* Replays the first `size` bytes. If false, `game` needs no freeing. */
bool load_record(int fd, off_t size, Game *game, Error *error);

/* The same, but it leaves out a torn last line, and takes that off *size. */
bool load_torn_record(int fd, off_t *size, Game *game, Error *error);

#endif
