/*
 * The sole right to append to a saved game, and how it passes from one process to the next.
 *
 * The holder keeps a lock on the file. If a newcomer gets that lock, it carries on in place. If
 * not, it renames a copy over the file, adds whatever the holder appended meanwhile, and signals
 * the holder. The holder checks around each write that the path still names its file, so a move
 * that it has shown is always in the copy, and nobody has to wait for it.
 */
#ifndef STORE_CLAIM_H
#define STORE_CLAIM_H

#include "store/files.h"

typedef struct {
    Path path;
    int fd; /* -1 if there is no claim */
    off_t size;
} Claim;

/* Starts an empty file at claim->path. Fails with EEXIST if there is one. */
bool claim_create(Claim *claim);

/* Takes the file at claim->path, sending its holder `signal_number`. Failure changes nothing. */
bool claim_take(Claim *claim, int signal_number);

/* Cuts the file to `size`, and ends its last line if that lacks a newline. */
bool claim_mend(Claim *claim, off_t size);

bool claim_is_held(const Claim *claim);

/* Appends all of the bytes or none. */
bool claim_append(Claim *claim, const char *bytes, size_t count);

#endif
