#include "cli/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "store/store.h"

static void PRINTF_LIKE(3, 0) print(FILE *out, const char *prefix, const char *format, va_list list)
{
    char line[2 * PATH_SIZE + CAUSE_SIZE];

    vsnprintf(line, sizeof line, format, list);
    text_defuse(line);
    fprintf(out, "%s%s\n", prefix, line);
}

void output_line(const char *format, ...)
{
    va_list list;

    va_start(list, format);
    print(stdout, "", format, list);
    va_end(list);
}

int output_fail(int status, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    print(stderr, "quadrille: ", format, list);
    va_end(list);
    return status;
}

bool output_refuse(const char *format, ...)
{
    va_list list;

    va_start(list, format);
    print(stderr, "quadrille: ", format, list);
    va_end(list);
    return false;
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
