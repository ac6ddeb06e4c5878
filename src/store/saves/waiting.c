#include "store/saves/waiting.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/history/history.h"
#include "store/load.h"
#include "store/saves/slot.h"

bool waiting_file_away(const Store *store, const Rules *rules, const SaveFile *file)
{
    bool is_race = strcmp(file->path.text, slot_path(store, rules, SLOT_RACE).text) == 0;
    /* Races have no place among the past games. Each game's latest is kept. */
    Path filed = is_race ? path_in(store->state, "races/%s" RECORD_SUFFIX, rules->name)
                         : history_new_path(store, rules);

    errno = EBUSY;
    return file_make_parents(filed.text) && file_is_at(file->fd, file->path.text) &&
           file_move(file->path.text, filed.text);
}

static Waiting set_aside(const Store *store, const Rules *rules, const SaveFile *file,
                         const Error *error, char notice[NOTICE_SIZE])
{
    struct stat status;
    Path aside;
    int number = 0;

    do
        aside =
            path_in(store->state, "current/%s-unreadable-%d" RECORD_SUFFIX, rules->name, ++number);
    while (lstat(aside.text, &status) == 0);
    if (rename(file->path.text, aside.text) != 0)
        return WAITING_STUCK;

    text_append(notice, NOTICE_SIZE, "The saved game could not be read and %s%s. ",
                store->is_hosted ? "has been set aside" : "is kept as ",
                store->is_hosted ? "" : aside.text);
    if (error->line > 0)
        text_append(notice, NOTICE_SIZE, "Line %" PRIu32 ": %s. ", error->line, error->cause);
    return WAITING_NONE;
}

/* Whether the file could not be taken because it is no regular file, or cannot be read. */
static bool is_unreadable(const Path *path)
{
    struct stat status;
    int cause = errno;
    bool is_odd = cause == EINVAL || cause == EISDIR || access(path->text, R_OK) != 0;
    bool exists = lstat(path->text, &status) == 0;

    errno = cause;
    return is_odd && exists;
}

static Waiting replay_held(const Store *store, const Rules *rules, SaveFile *file, Game *game,
                           char notice[NOTICE_SIZE])
{
    off_t size = file->size;
    Error error = {0};

    if (size == 0) /* its process was killed before it could write the header */
        return unlink(file->path.text) == 0 ? WAITING_NONE : WAITING_STUCK;
    if (!load_torn_record(file->fd, &size, game, NULL, &error))
        return set_aside(store, rules, file, &error, notice);

    Waiting waiting = WAITING_STUCK;
    if (game->setup.rules != rules)
        waiting = set_aside(store, rules, file, &(Error){0}, notice);
    else if (!save_file_mend(file, size))
        waiting = WAITING_STUCK;
    else if (game->state.status == STATUS_PLAYING)
        return WAITING_TAKEN;
    else if (waiting_file_away(store, rules, file))
        waiting = WAITING_NONE;
    game_free(game);
    return waiting;
}

Waiting waiting_take(const Store *store, const Rules *rules, SaveFile *file, Game *game,
                     char notice[NOTICE_SIZE])
{
    if (!save_file_take(file)) {
        if (errno == ENOENT)
            return WAITING_NONE;
        return is_unreadable(&file->path) ? set_aside(store, rules, file, &(Error){0}, notice)
                                          : WAITING_STUCK;
    }

    Waiting waiting = replay_held(store, rules, file, game, notice);
    if (waiting != WAITING_TAKEN)
        file_close(&file->fd);
    return waiting;
}

Waiting waiting_displace(const Store *store, const Rules *rules, SaveFile *file,
                         char notice[NOTICE_SIZE])
{
    Game game = {0};
    Waiting waiting = waiting_take(store, rules, file, &game, notice);

    if (waiting != WAITING_TAKEN)
        return waiting;
    if (game.played > 0)
        waiting = waiting_file_away(store, rules, file) ? WAITING_DISPLACED : WAITING_STUCK;
    else
        waiting = unlink(file->path.text) == 0 ? WAITING_NONE : WAITING_STUCK;
    game_free(&game);
    file_close(&file->fd);
    return waiting;
}
