/* The small text files in which an arcade keeps its accounts, and the one lock over them. */
#ifndef STORE_ARCADE_NOTES_H
#define STORE_ARCADE_NOTES_H

#include <stddef.h>
#include <stdint.h>

#include "store/files.h"

/* How long a login or a change waits for the lock, in milliseconds. */
enum { LOCK_PATIENCE = 15000 };

typedef enum { LOCK_TO_READ, LOCK_TO_CHANGE } LockKind;

/* Locks the play account's folder until the result is closed. -1, with errno, if it cannot. */
int notes_lock(const Store *store, LockKind kind, int milliseconds);

/* Replaces the file in one step, following no link. The caller holds the lock to change. */
bool note_write(const char *path, const char *text);

/* The same for a figure that can be worked out again, so it does not wait for the disk. */
bool note_set_number(const char *path, int64_t number);

/* 0 unless the file holds a number. */
int64_t note_number(const char *path);

/* The same for two numbers. */
bool note_set_pair(const char *path, const int64_t numbers[2]);
void note_pair(const char *path, int64_t numbers[2]);

#endif
