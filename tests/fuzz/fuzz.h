/* What the targets share. Each fuzz_NAME.c defines the entry point; quadrille's promises are
 * REQUIREd. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "core/option.h"
#include "core/rng.h"

/* Unlike assert, it does not heed NDEBUG. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

/* Text that is written through `file`. It must stay in one place until it is ended. */
typedef struct {
    FILE *file;
    char *bytes; /* for the caller to free */
    size_t length;
} Sink;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Chance that depends on the input alone, so that every run of it is the same. */
Rng fuzz_rng(const uint8_t *data, size_t size);

/* Whether it is one line of printable ASCII, and not empty. */
bool fuzz_is_message(const char *text);

bool fuzz_is_in_range(const Option *option, int value);

/* The input as a string, for the caller to free. */
char *fuzz_string(const uint8_t *data, size_t size);

FILE *sink_begin(Sink *sink);
void sink_end(Sink *sink);

#endif
