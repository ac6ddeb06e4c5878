/* What is wrong with a file, in words that are safe to print. */
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include <stdint.h>

#include "core/option.h"
#include "core/util.h"

enum { CAUSE_SIZE = 200 };

typedef struct {
    uint32_t line; /* from 1; 0 if the error is not in any line */
    char cause[CAUSE_SIZE];
    bool is_newer; /* the file is not damaged: a newer release wrote it */
} Error;

/* Both fill in `error` and return false. */
bool error_set(Error *error, uint32_t line, const char *format, ...) PRINTF_LIKE(3, 4);
bool error_bad_value(Error *error, uint32_t line, const Option *option, const char *word);

#endif
