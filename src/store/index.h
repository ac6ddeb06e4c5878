/*
 * The text of the caches in index/. Each line starts with a checksum, so a damaged line is simply
 * a missing one.
 */
#ifndef STORE_INDEX_H
#define STORE_INDEX_H

#include <stdio.h>

#include "store/files.h"
#include "store/result.h"

/* NULL if it cannot be opened with these flags of open(2). */
FILE *index_open(const Store *store, const char *name, int flags);

void index_write_numbers(FILE *file, const uint64_t numbers[], int count, const char *rest);

/* Reads the next line. False if it is damaged, or at the end of the file. */
bool index_read_numbers(FILE *file, uint64_t numbers[], int count, char rest[RESULT_NAME_SIZE]);

/* A result without rules stands for a file that is not a record. */
void index_write_result(FILE *file, const Result *result);
bool index_read_result(FILE *file, Result *result);

#endif
