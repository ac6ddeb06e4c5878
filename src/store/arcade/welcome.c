#include "store/arcade/welcome.h"

#include <string.h>

#include "core/text.h"
#include "store/arcade/notes.h"

enum { WELCOME_FILE_SIZE = 4096 };

/* Returns whether all of them fit. */
static bool add_words(char *text, size_t size, char *line)
{
    char *rest = NULL;
    bool fits = true;

    for (char *word = strtok_r(line, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest))
        fits &= text_append(text, size, "%s%s", *text ? " " : "", word);
    return fits;
}

Path welcome_path(const Store *store)
{
    const char *chosen = getenv("QUADRILLE_WELCOME");
    Path path = path_in(store->account, "welcome");

    if (chosen)
        text_format(path.text, sizeof path.text, "%s", chosen);
    return path;
}

Welcome welcome_read(const Store *store)
{
    char text[WELCOME_FILE_SIZE];
    Welcome welcome = {0};

    file_read_text(welcome_path(store).text, text, sizeof text);
    for (char *rest = text_skip_bom(text), *line; (line = strsep(&rest, "\r\n"));) {
        if (*line == '#')
            continue;
        if (*welcome.name)
            welcome.is_cut |= !add_words(welcome.message, ARCADE_MESSAGE_MAX + 1, line);
        else
            welcome.is_cut |= !add_words(welcome.name, ARCADE_NAME_MAX + 1, line);
    }
    text_defuse(welcome.name);
    text_defuse(welcome.message);
    return welcome;
}

SshLine welcome_ssh_line(const char *words)
{
    const char *address = getenv("QUADRILLE_ADDRESS");
    SshLine line = {""};

    if (address && *address)
        text_format(line.text, sizeof line.text, "ssh %s%s%s%s", *words ? "-t " : "", address,
                    *words ? " " : "", words);
    text_defuse(line.text);
    return line;
}
