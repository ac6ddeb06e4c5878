/* A record's header lines, turned into a Setup. They may come in any order. */
#ifndef CORE_HEADER_H
#define CORE_HEADER_H

#include "core/rules.h"
#include "core/util.h"

enum { HEADER_LINES_MAX = 16, HEADER_WORD_SIZE = 128, CAUSE_SIZE = 200 };

/* What is wrong with a file, in words that are safe to print. */
typedef struct {
    uint32_t line; /* from 1; 0 if the fault is not in any line */
    char cause[CAUSE_SIZE];
} Fault;

typedef struct {
    uint32_t line;
    char key[40], value[HEADER_WORD_SIZE];
} HeaderLine;

/* What a line means depends on the mode and its options, so all are kept until the last. */
typedef struct {
    int count;
    HeaderLine lines[HEADER_LINES_MAX];
    char supply[SUPPLY_MAX + 1]; /* the one value too long for a HeaderLine */
} Header;

/* Fills in `fault` and returns false. */
bool fault_set(Fault *fault, uint32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* The fault of a value that `option` does not allow. */
bool fault_bad_value(Fault *fault, uint32_t line, const Option *option, const char *word);

bool header_add(Header *header, uint32_t line, const char *key, const char *value, Fault *fault);

/* A missing line is blamed on `last_line`. */
bool header_to_setup(const Header *header, uint32_t last_line, Setup *setup, Fault *fault);

#endif
