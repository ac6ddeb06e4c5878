/* Lines, words and numbers as people write them, and strings that cannot overflow. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/util.h"

enum { QUOTE_MAX = 32, LABEL_SIZE = 64 };

typedef struct {
    char text[LABEL_SIZE];
} Label;

typedef struct {
    char text[QUOTE_MAX + sizeof "'...'"];
} Quoted;

/* Formats into `buffer`, cutting what does not fit. Returns whether all of it did. */
bool text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same, after what `buffer` already holds. */
bool text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

Label label_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* What goes before item `index` of `count` in "a, b or c". */
const char *text_separator(int index, int count);

const char *text_plural(int64_t count);

/* A stranger's word, fit for a message: in quotes, short, and printable ASCII only. */
Quoted text_quote(const char *word);

/* Replaces control characters, C1 included, and broken UTF-8 with '?'. For file names. */
void text_defuse(char *text);

/* Reads plain decimal digits, refusing a sign, a blank or a value over `max`. */
bool text_to_number(const char *word, uint64_t max, uint64_t *number);

/* Skips a byte order mark. */
char *text_skip_bom(char *line);

/*
 * Cuts `line` into words, in place, up to any '#'. Stores at most `max` of them and returns how
 * many there are.
 */
int text_split(char *line, char *words[], int max);

#endif
