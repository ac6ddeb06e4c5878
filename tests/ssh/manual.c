#include "ssh/manual.h"

#include <stdlib.h>
#include <string.h>

#include "harness/sandbox.h"

const char *manual_display(const char *beginning)
{
    const char *path = getenv("HOST_MANUAL");

    if (!path || *path != '/')
        harness_fail("set HOST_MANUAL to the absolute path of quadrille-arcade.7");

    char *start = strstr(sandbox_read(NULL, path), harness_format("\n%s", beginning));
    char *end = start ? strstr(start, "\n.Ed\n") : NULL;

    if (end) {
        *end = '\0';
        return start + 1;
    }
    harness_fail("%s has no display that begins with \"%s\"", path, beginning);
}

const char *replace_all(const char *text, const char *old, const char *replacement)
{
    const char *done = "";

    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        done = harness_format("%s%.*s%s", done, (int)(found - text), text, replacement);
    return harness_format("%s%s", done, text);
}
