/* What the commands say outside the screen. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "core/error.h"

/* One line on stdout, with any control character replaced. */
void output_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same on stderr. They return `status`, and false. */
int output_fail(int status, const char *format, ...) PRINTF_LIKE(2, 3);
bool output_refuse(const char *format, ...) PRINTF_LIKE(1, 2);

/* FILE:LINE: cause */
void output_error(const char *path, const Error *error);

/* Flushes stdout, and returns the exit status that this earns. */
int output_finish(void);

#endif
