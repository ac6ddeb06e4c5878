/* What the commands say outside the screen. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "core/error.h"

/* One line on stderr. Returns `status`. */
int output_fail(int status, const char *format, ...) PRINTF_LIKE(2, 3);

/* FILE:LINE: cause */
void output_error(const char *path, const Error *error);

/* Flushes stdout, and returns the exit status that this earns. */
int output_finish(void);

#endif
