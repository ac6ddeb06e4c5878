#include "store/arcade/welcome.h"

#include <string.h>

#include "core/text.h"
#include "store/arcade/notes.h"

enum { WELCOME_FILE_SIZE = 4096 };

static void add_words(char *text, size_t size, char *line)
{
    char *rest = NULL;

    for (char *word = strtok_r(line, " \t\r", &rest); word; word = strtok_r(NULL, " \t\r", &rest))
        text_append(text, size, "%s%s", *text ? " " : "", word);
}

Welcome welcome_read(const Store *store)
{
    const char *chosen = getenv("QUADRILLE_WELCOME");
    char text[WELCOME_FILE_SIZE];
    Welcome welcome = {"", ""};

    note_read(chosen ? chosen : path_in(store->account, "welcome").text, text, sizeof text);
    for (char *rest = text_skip_bom(text), *line; (line = strsep(&rest, "\n"));) {
        if (*line == '#')
            continue;
        if (*welcome.name)
            add_words(welcome.message, sizeof welcome.message, line);
        else
            add_words(welcome.name, sizeof welcome.name, line);
    }
    text_defuse(welcome.name);
    text_defuse(welcome.message);
    return welcome;
}
