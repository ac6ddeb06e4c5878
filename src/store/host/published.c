#include "store/host/published.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "core/text.h"
#include "store/files.h"

static Path list_path(const Store *store)
{
    return path_in(store->state, "published");
}

/* Without the owner, which changes in a restore. */
static Path line_of(Entry entry)
{
    Path line = {""};

    entry.owner = 0;
    entry_format_name(&entry);
    text_format(line.text, sizeof line.text, "\n%s\n", entry.name);
    return line;
}

void published_begin(const Store *store, Published *list)
{
    struct stat folder = {0};

    stat(store->shared, &folder);
    text_format(list->text, sizeof list->text, "%ju %s\n", (uintmax_t)folder.st_ino, store->player);
}

void published_load(const Store *store, bool has_entries, Published *list)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, list_path(store).text, O_RDONLY, &status);
    ssize_t count = fd < 0 ? 0 : read(fd, list->text, sizeof list->text - 1);
    Published empty;

    file_close(&fd);
    list->text[count > 0 ? count : 0] = '\0';
    published_begin(store, &empty);
    if (!*list->text || (!has_entries && strncmp(list->text, empty.text, strlen(empty.text)) != 0))
        *list = empty;
}

bool published_has(const Published *list, const Entry *entry)
{
    return strstr(list->text, line_of(*entry).text) != NULL;
}

void published_add(Published *list, const Entry *entry)
{
    text_append(list->text, sizeof list->text, "%s", line_of(*entry).text + 1);
}

void published_save(const Store *store, const Published *list)
{
    int fd = file_create(list_path(store).text, O_WRONLY | O_TRUNC);

    file_write(fd, list->text, strlen(list->text));
    file_close(&fd);
}

void published_forget(const Store *store)
{
    unlink(list_path(store).text);
}
