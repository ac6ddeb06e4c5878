/*
 * fcntl locks on single bytes. They end with their process, however it ends, and also as soon as
 * it closes any descriptor of the file.
 */
#ifndef STORE_LOCKS_H
#define STORE_LOCKS_H

#include <fcntl.h>
#include <stdbool.h>

/*
 * Sets F_WRLCK, F_RDLCK or F_UNLCK without waiting. False only if another process is in the way,
 * so that a file system without locks stops nobody.
 */
bool lock_set(int fd, off_t byte, short type);

/* Tries for F_WRLCK for a while, but not for ever: the holder may have been stopped. */
bool lock_within(int fd, off_t byte, int milliseconds);

/* Finds another process's write lock on any of `count` bytes. Only a writer can hold one. */
bool lock_find(int fd, off_t first, off_t count, struct flock *found);

#endif
