#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "core/util.h"

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: it is not true that %s\n", file, line, condition);
    abort();
}

Rng fuzz_rng(const uint8_t *data, size_t size)
{
    Rng rng = {size};

    for (size_t i = 0; i < size; i++)
        rng.state = rng.state * 31 + data[i];
    return rng;
}

bool fuzz_is_message(const char *text)
{
    for (const char *at = text; *at; at++)
        if (*at < ' ' || *at > '~')
            return false;
    return *text != '\0';
}

bool fuzz_is_in_range(const Option *option, int value)
{
    return value >= option->min && value <= option->max;
}

char *fuzz_string(const uint8_t *data, size_t size)
{
    char *text = memcpy(resize_array(NULL, size + 1, 1), data, size);

    text[size] = '\0';
    return text;
}

FILE *sink_begin(Sink *sink)
{
    sink->file = open_memstream(&sink->bytes, &sink->length);
    REQUIRE(sink->file);
    return sink->file;
}

void sink_end(Sink *sink)
{
    REQUIRE(fclose(sink->file) == 0);
}
