/*
 * The sole right to append to a saved game, and how it passes from one process to the next.
 *
 * The holder keeps a lock on the file. If a newcomer gets that lock, it carries on in place. If
 * not, it renames a copy over the file, adds whatever the holder appended meanwhile, and signals
 * the holder. The holder checks around each write that the path still names its file, so a move
 * that it has shown is always in the copy, and nobody has to wait for it.
 */
#ifndef STORE_SAVES_SAVE_FILE_H
#define STORE_SAVES_SAVE_FILE_H

#include <signal.h>

#include "store/files.h"

/* Tells a process that its game has been taken over. Ignored by default, so a stray is harmless. */
#define TAKEOVER_SIGNAL SIGURG

typedef struct {
    Path path;
    int fd; /* -1 unless this process holds the file */
    off_t size;
} SaveFile;

/* Starts an empty file at file->path. Fails with EEXIST if there is one. */
bool save_file_create(SaveFile *file);

/* Takes the file at file->path, signalling a holder in another process. Failure changes nothing. */
bool save_file_take(SaveFile *file);

/* Cuts the file to `size`, and ends its last line if that lacks a newline. */
bool save_file_mend(SaveFile *file, off_t size);

bool save_file_is_held(const SaveFile *file);

/* Appends all of the bytes or none. */
bool save_file_append(SaveFile *file, const char *bytes, size_t count);

#endif
