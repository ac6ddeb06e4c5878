/* Runs the real program as a user would. Tests include fixture.h, which brings in the rest. */
#ifndef HARNESS_HARNESS_H
#define HARNESS_HARNESS_H

#include <stddef.h>

#include "core/util.h"

/* How long any wait lasts before it fails. Only a broken run ever takes this long. */
enum { PATIENCE_MS = 30000 };

/* A list of strings that ends in NULL. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Prints the message and calls the handler. Without one, it cleans up and exits. */
_Noreturn void harness_fail(const char *format, ...) PRINTF_LIKE(1, 2);
void harness_on_failure(void (*handler)(void));

/* Everything that the harness hands out lasts until harness_cleanup, which also runs at exit. */
void harness_defer(void (*release)(void *), void *thing);
void harness_cleanup(void);
void *harness_alloc(size_t size);
char *harness_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* The program under test, from the environment variable QUADRILLE. */
const char *harness_program(void);

/* Milliseconds on a clock that never goes back. */
double harness_now(void);

/* The result of a system call, which must not be negative. */
int harness_check(int result, const char *what);

#endif
