#include "cli/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "store/store.h"

int output_fail(int status, const char *format, ...)
{
    char line[PATH_SIZE + CAUSE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(line, sizeof line, format, list);
    va_end(list);
    text_defuse(line);
    fprintf(stderr, "quadrille: %s\n", line);
    return status;
}

void output_error(const char *path, const Error *error)
{
    char name[PATH_SIZE];

    text_format(name, sizeof name, "%s", path);
    text_defuse(name);
    if (error->line == 0)
        output_fail(EXIT_FAILURE, "cannot read %s: %s", name, error->cause);
    else
        fprintf(stderr, "%s:%" PRIu32 ": %s\n", name, error->line, error->cause);
}

int output_finish(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        return output_fail(EXIT_FAILURE, "cannot write the output: %s", strerror(errno));
    return EXIT_SUCCESS;
}
