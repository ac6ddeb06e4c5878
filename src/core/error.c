#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"

bool error_set(Error *error, uint32_t line, const char *format, ...)
{
    va_list list;

    *error = (Error){.line = line};
    va_start(list, format);
    vsnprintf(error->cause, sizeof error->cause, format, list);
    va_end(list);
    return false;
}

bool error_bad_value(Error *error, uint32_t line, const Option *option, const char *word)
{
    return error_set(error, line, "%s must be %s, not %s", option->name,
                     option_allowed(option).text, text_quote(word).text);
}
