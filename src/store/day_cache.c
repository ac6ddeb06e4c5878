#include "store/day_cache.h"

#include <string.h>
#include <unistd.h>

#include "core/kind.h"
#include "core/record/record.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/daily.h"
#include "store/files.h"
#include "store/load.h"

/* It shows that a file is whole, and that this version made it. */
#define LAST_LINE "# made by " QUADRILLE_VERSION "\n"

enum { TEXT_SIZE = HEADER_TEXT_SIZE + sizeof LAST_LINE, PATIENCE = 5000 };

/* A day takes the file of the same day two months before, so the folder never grows. */
static Path path_of(const Store *store, const Rules *rules, Day day)
{
    return path_in(store->is_hosted ? store->account : store->state, "days/%s-%u-%02u", rules->name,
                   (unsigned)(day / 100 % 2), (unsigned)(day % 100));
}

static bool read_game(int fd, const Rules *rules, Day day, Setup *setup)
{
    char text[TEXT_SIZE] = "";
    ssize_t size = pread(fd, text, sizeof text - 1, 0);
    Error error;
    Game game;

    if (!strstr(text, LAST_LINE) || !load_record(fd, size, &game, NULL, &error))
        return false;
    *setup = game.setup;
    game_free(&game);
    return setup->seed == day && setup_kind(setup) == KIND_PRACTICE &&
           mode_index(setup->rules) == mode_index(rules);
}

bool day_cache_find(const Store *store, const Rules *rules, Day day, Setup *setup)
{
    int fd =
        file_open_regular(AT_FDCWD, path_of(store, rules, day).text, O_RDONLY, &(struct stat){0});
    bool is_found = read_game(fd, rules, day, setup);

    file_close(&fd);
    return is_found;
}

Setup day_cache_get(const Store *store, const Rules *rules, Day day)
{
    Setup setup;

    if (day_cache_find(store, rules, day, &setup))
        return setup;

    int fd = file_create(path_of(store, rules, day).text, O_RDWR);
    bool is_held = fd >= 0 && held_lock_within(fd, 0, PATIENCE);

    if (!read_game(fd, rules, day, &setup)) {
        char text[TEXT_SIZE];

        setup = daily_make(rules, day);
        record_format_header(&setup, text);
        text_append(text, sizeof text, LAST_LINE);
        if (is_held && ftruncate(fd, 0) == 0)
            file_write(fd, text, strlen(text));
    }
    file_close(&fd);
    return setup;
}
