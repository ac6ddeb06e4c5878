#include "store/saves/slot.h"

#include <fcntl.h>
#include <unistd.h>

#include "store/load.h"

Path slot_path(const Store *store, const Rules *rules, Slot slot)
{
    static const char *const suffixes[] = {
        [SLOT_ORDINARY] = "",      [SLOT_DAILY] = "-daily", [SLOT_PRACTICE] = "-practice",
        [SLOT_PUZZLE] = "-puzzle", [SLOT_CLIMB] = "-climb", [SLOT_RACE] = "-race"};
    const char *suffix = slot == SLOT_RACE && rules->climb ? "-climb-race" : suffixes[slot];
    Path usual = path_in(store->state, "current/%s%s" RECORD_SUFFIX, rules->name, suffix);
    Path beside = path_in(store->state, "current/%s%s-older" RECORD_SUFFIX, rules->name, suffix);
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, usual.text, O_RDONLY, &status);

    /* A game that was begun beside a newer one goes on there when that one has gone. */
    bool goes_beside = fd >= 0 ? load_is_newer(fd) : access(beside.text, F_OK) == 0;
    file_close(&fd);
    return goes_beside ? beside : usual;
}

bool slot_load(const Path *path, const Rules *rules, Game *game, MoveList *moves)
{
    struct stat status;
    Error error;
    int fd = file_open_regular(AT_FDCWD, path->text, O_RDONLY, &status);
    bool is_read = fd >= 0 && load_torn_record(fd, &status.st_size, game, moves, &error);

    file_close(&fd);
    if (!is_read || (game->setup.rules == rules && game->state.status == STATUS_PLAYING))
        return is_read;
    game_free(game);
    if (moves)
        LIST_FREE(moves);
    return false;
}

bool slot_peek(const Store *store, const Rules *rules, Slot slot, Result *result)
{
    Path path = slot_path(store, rules, slot);
    Game game;

    if (!slot_load(&path, rules, &game, NULL))
        return false;
    *result = result_of(&game);
    game_free(&game);
    return game.played > 0;
}
