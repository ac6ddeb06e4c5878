/*
 * Held files. A process holds one by an fcntl lock on a byte of it, which ends when the process
 * does, however it ends.
 *
 * The system also drops a process's locks when it closes any descriptor of the file. This module
 * hides that: a lock belongs to the descriptor that took it, and lasts until that one is closed.
 * For this to work, a file that may be held is closed only by file_close, and is never given to
 * fdopen. file_holder asks about a file by its path.
 */
#ifndef STORE_HELD_H
#define STORE_HELD_H

#include <fcntl.h>
#include <stdbool.h>

typedef enum { HELD_BY_NOBODY, HELD_HERE, HELD_ELSEWHERE } Holder;

/*
 * Sets F_WRLCK, F_RDLCK or F_UNLCK without waiting. False only if another descriptor is in the way,
 * in this process or another, so that a file system without locks stops nobody.
 */
bool held_lock(int fd, off_t byte, short type);

/* Tries for F_WRLCK for a while, but not for ever: the holder may have been stopped. */
bool held_lock_within(int fd, off_t byte, int milliseconds);

/*
 * Who has a write lock on any of `count` bytes, or with 0 on any from `first` on. Only a writer can
 * have one. Another process is named before this one.
 */
Holder held_by(int fd, off_t first, off_t count);

/* Finds where another process has such a lock, and which process it is. */
bool held_find_other(int fd, off_t first, off_t count, struct flock *found);

/* The rest is for files.c. */

/* Ends the descriptor's locks, and closes it as soon as no other lock would go with it. */
void held_close(int fd);

/* A descriptor of that file that waits to be closed, for reading it again; or -1. */
int held_reuse(int folder, const char *name, int flags);

#endif
