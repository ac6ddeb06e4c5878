#include "store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/archive.h"
#include "store/history.h"
#include "store/load.h"
#include "store/quota.h"
#include "store/shared.h"

enum { BEGIN_ATTEMPTS_MAX = 8 };

/* What became of the file in current/. */
typedef enum {
    SAVED_NONE,    /* there is none, or no longer */
    SAVED_CLAIMED, /* its game is ready to go on */
    SAVED_STUCK,   /* it can be neither written nor moved; errno says why */
} Saved;

static Path current_path(const Store *store, const Rules *rules)
{
    return path_in(store->state, "current/%s" RECORD_SUFFIX, rules->name);
}

void journal_init(Journal *journal, const Store *store)
{
    *journal =
        (Journal){.store = store, .status = JOURNAL_UNSAVED, .claim.fd = -1, .broadcast.fd = -1};
}

static void let_go(Journal *journal, JournalStatus status)
{
    journal_set_public(journal, false);
    file_close(&journal->claim.fd);
    journal->status = status;
    journal->is_filed = false;
}

static void turn_to(Journal *journal, const Rules *rules)
{
    let_go(journal, JOURNAL_UNSAVED);
    journal->rules = rules;
    journal->claim.path = current_path(journal->store, rules);
}

static void tell(Journal *journal, const char *sentence)
{
    text_append(journal->notice, sizeof journal->notice, "%s%s", *journal->notice ? " " : "",
                sentence);
}

static void stop_saving(Journal *journal, int cause)
{
    char sentence[NOTICE_SIZE];

    let_go(journal, JOURNAL_UNSAVED);
    if (journal->has_warned || store_is_guest(journal->store))
        return;
    journal->has_warned = true;
    text_format(sentence, sizeof sentence, "This game is not being saved: %s.",
                *journal->store->state ? strerror(cause) : "HOME is not set");
    tell(journal, sentence);
}

static Saved set_aside(Journal *journal, const Error *error)
{
    char sentence[NOTICE_SIZE] = "The saved game could not be read";
    struct stat status;
    Path aside;
    int number = 0;

    do
        aside = path_in(journal->store->state, "current/%s-unreadable-%d" RECORD_SUFFIX,
                        journal->rules->name, ++number);
    while (lstat(aside.text, &status) == 0);
    if (rename(journal->claim.path.text, aside.text) != 0)
        return SAVED_STUCK;

    if (journal->store->is_hosted)
        text_append(sentence, sizeof sentence, " and has been set aside.");
    else
        text_append(sentence, sizeof sentence, " and is kept as %s.", aside.text);
    if (error->line > 0)
        text_append(sentence, sizeof sentence, " Line %" PRIu32 ": %s.", error->line, error->cause);
    text_defuse(sentence);
    tell(journal, sentence);
    return SAVED_NONE;
}

/* Moves the claimed record to games/. */
static bool file_away(Journal *journal, const Game *game)
{
    Result result = result_of(game);
    Day today = day_today();

    if (!archive_add(journal->store, &journal->claim, &result))
        return false;
    if (result.is_ranked)
        shared_publish(journal->store, &result, today);
    if (journal->store->is_hosted)
        quota_enforce(journal->store, today);
    return true;
}

/* If false, `game` needs no freeing. */
static bool load_mode(int fd, off_t *size, const Rules *rules, Game *game, Error *error)
{
    if (!load_torn_record(fd, size, game, error))
        return false;
    if (game->setup.rules == rules)
        return true;
    game_free(game);
    return false;
}

static bool peek_at(const Path *path, const Rules *rules, Game *game)
{
    struct stat status;
    Error error;
    int fd = file_open_regular(AT_FDCWD, path->text, O_RDONLY, &status);
    bool is_read = fd >= 0 && load_mode(fd, &status.st_size, rules, game, &error);

    file_close(&fd);
    if (is_read && game->state.status != STATUS_PLAYING) {
        game_free(game);
        return false;
    }
    return is_read;
}

bool journal_peek(const Store *store, const Rules *rules, Game *game)
{
    Path path = current_path(store, rules);

    return peek_at(&path, rules, game);
}

bool journal_peek_result(const Store *store, const Rules *rules, Result *result)
{
    Game game;

    if (!journal_peek(store, rules, &game))
        return false;
    *result = result_of(&game);
    game_free(&game);
    return game.played > 0;
}

static Saved explain_failed_claim(Journal *journal)
{
    struct stat status;
    int cause = errno;

    if (cause == ENOENT)
        return SAVED_NONE;
    if (cause == EINVAL || cause == EISDIR || access(journal->claim.path.text, R_OK) != 0)
        return lstat(journal->claim.path.text, &status) == 0 ? set_aside(journal, &(Error){0})
                                                             : SAVED_STUCK;
    errno = cause;
    return SAVED_STUCK;
}

static Saved replay_claimed(Journal *journal, Game *game)
{
    Claim *claim = &journal->claim;
    off_t size = claim->size;
    Error error = {0};

    if (size == 0) /* its process was killed before it could write the header */
        return unlink(claim->path.text) == 0 ? SAVED_NONE : SAVED_STUCK;
    if (!load_mode(claim->fd, &size, journal->rules, game, &error))
        return set_aside(journal, &error);

    bool is_mended = claim_mend(claim, size);
    if (is_mended && game->state.status == STATUS_PLAYING)
        return SAVED_CLAIMED;

    Saved saved = is_mended && file_away(journal, game) ? SAVED_NONE : SAVED_STUCK;
    game_free(game);
    return saved;
}

/* `game` needs freeing only after SAVED_CLAIMED. */
static Saved claim_saved(Journal *journal, Game *game)
{
    if (!claim_take(&journal->claim, JOURNAL_TAKEN_SIGNAL))
        return explain_failed_claim(journal);

    Saved saved = replay_claimed(journal, game);
    if (saved != SAVED_CLAIMED)
        file_close(&journal->claim.fd);
    return saved;
}

/* Leaves current/ free for another game of the mode. */
static bool displace_saved(Journal *journal)
{
    Game game = {0};
    Saved saved = claim_saved(journal, &game);

    if (saved != SAVED_CLAIMED)
        return saved == SAVED_NONE;

    bool is_worth_keeping = game.played > 0 || game.setup.origin == ORIGIN_DAILY;
    bool is_gone =
        is_worth_keeping ? file_away(journal, &game) : unlink(journal->claim.path.text) == 0;

    journal->has_displaced |= is_gone && game.played > 0;
    game_free(&game);
    file_close(&journal->claim.fd);
    return is_gone;
}

static bool resume_unsaved(Journal *journal, const Path *path, Game *game)
{
    int cause = errno;

    if (!peek_at(path, journal->rules, game))
        return false;
    stop_saving(journal, cause);
    return true;
}

static bool resume_saved(Journal *journal, Game *game)
{
    Saved saved = claim_saved(journal, game);

    if (saved == SAVED_STUCK)
        return resume_unsaved(journal, &journal->claim.path, game);
    if (saved == SAVED_CLAIMED)
        journal->status = JOURNAL_SAVING;
    return saved == SAVED_CLAIMED;
}

/* A repeat of a finished daily has a chosen seed, and is then the puzzle to go on with. */
static bool saved_game_is_daily(const Journal *journal, Day day)
{
    Game game;

    if (!journal_peek(journal->store, journal->rules, &game))
        return false;

    Result result = result_of(&game);
    bool is_same_deal = result.seed == day && !setup_is_hand_built(&game.setup) &&
                        options_are_default(result.rules, result.options);

    game_free(&game);
    return is_same_deal && (result.origin == ORIGIN_DAILY ||
                            history_daily_is_done(journal->store, journal->rules, day));
}

static bool resume_displaced_daily(Journal *journal, Day day, Game *game)
{
    Result daily;

    if (!archive_find_displaced(journal->store, journal->rules, day, &daily))
        return false;
    if (displace_saved(journal) && archive_withdraw(journal->store, &daily, &journal->claim.path))
        return resume_saved(journal, game);

    Path filed = archive_path(journal->store, daily.name);
    return resume_unsaved(journal, &filed, game);
}

bool journal_resume(Journal *journal, const Rules *rules, Day daily, Game *game)
{
    turn_to(journal, rules);
    if (daily && !saved_game_is_daily(journal, daily))
        return resume_displaced_daily(journal, daily, game);
    return resume_saved(journal, game);
}

static bool create_record(Journal *journal)
{
    for (int attempt = 0; attempt < BEGIN_ATTEMPTS_MAX; attempt++) {
        if (claim_create(&journal->claim))
            return true;
        if (errno != EEXIST || !displace_saved(journal))
            break;
    }
    return false;
}

static bool append(Journal *journal, const char *text, size_t length)
{
    if (journal->store->is_hosted && journal->claim.size + (off_t)length > HOST_RECORD_MAX) {
        errno = EFBIG;
        return false;
    }
    return claim_append(&journal->claim, text, length);
}

static bool write_opening(Journal *journal, const Setup *setup, const MoveList *moves)
{
    char text[HEADER_TEXT_SIZE];
    size_t length = record_format_header(setup, text);

    for (size_t i = 0; moves && i < moves->count; i++) {
        if (length + MOVE_TEXT_SIZE > sizeof text) {
            if (!append(journal, text, length))
                return false;
            length = 0;
        }
        length += record_format_move(setup->rules, moves->items[i], text + length);
    }
    return append(journal, text, length);
}

void journal_begin(Journal *journal, const Setup *setup, const MoveList *moves)
{
    turn_to(journal, setup->rules);
    if (create_record(journal) && write_opening(journal, setup, moves)) {
        journal->status = JOURNAL_SAVING;
        return;
    }

    int cause = errno;
    if (file_is_at(journal->claim.fd, journal->claim.path.text))
        unlink(journal->claim.path.text);
    stop_saving(journal, cause);
}

static bool is_writing(const Journal *journal)
{
    return journal->status == JOURNAL_SAVING && !journal->is_filed;
}

void journal_check(Journal *journal)
{
    if (!is_writing(journal) || claim_is_held(&journal->claim))
        return;
    /* No other process removes the folder: that was done by hand. */
    if (access(path_in(journal->store->state, "current").text, X_OK) != 0)
        stop_saving(journal, errno);
    else
        let_go(journal, JOURNAL_TAKEN);
}

void journal_append(Journal *journal, Move move)
{
    char text[MOVE_TEXT_SIZE];

    journal_check(journal);
    if (!is_writing(journal))
        return;

    size_t length = record_format_move(journal->rules, move, text);
    if (!append(journal, text, length))
        stop_saving(journal, errno);
    journal_check(journal);
    if (journal->is_public)
        journal->is_public = broadcast_append(&journal->broadcast, text, length);
}

void journal_set_public(Journal *journal, bool is_public)
{
    if (!is_public)
        broadcast_stop(&journal->broadcast);
    else if (!journal->is_public && is_writing(journal))
        broadcast_start(&journal->broadcast, journal->store, journal->rules, journal->claim.fd);
    journal->is_public = journal->broadcast.fd >= 0;
}

void journal_finish(Journal *journal, const Game *game)
{
    journal_check(journal);
    if (!is_writing(journal))
        return;
    journal_set_public(journal, false);
    /* A record that cannot be moved is whole where it is, and the next start files it. */
    file_away(journal, game);
    journal->is_filed = true;
}

int journal_open_record(const Journal *journal)
{
    int fd = journal->status == JOURNAL_SAVING ? dup(journal->claim.fd) : -1;

    if (fd >= 0)
        lseek(fd, 0, SEEK_SET);
    return fd;
}

void journal_close(Journal *journal)
{
    bool was_playing = is_writing(journal);

    let_go(journal, journal->status == JOURNAL_TAKEN ? JOURNAL_TAKEN : JOURNAL_UNSAVED);
    if (was_playing)
        shared_publish(journal->store, NULL, day_today());
}
