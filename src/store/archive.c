#include "store/archive.h"

#include <errno.h>
#include <stdio.h>
#include <time.h>

#include "store/catalog.h"
#include "store/locks.h"

enum { LOCK_PATIENCE_MS = 500, BACKDATE_SECONDS = 4 };
#define ANY_DAY UINT32_MAX

/* A turn at the caches. Without the lock they are only read. */
typedef struct {
    const Store *store;
    Path folder;
    struct stat status; /* the folder's */
    int lock;           /* or -1 */
    bool has_summary;   /* one that is up to date */
    Summary summary;
} Turn;

static Path games_folder(const Store *store)
{
    return path_in(store->state, "games");
}

Path archive_path(const Store *store, const char *name)
{
    return path_in(games_folder(store).text, "%s", name);
}

/* False if there is no games/, in which case nothing is created. */
static bool begin_turn(Turn *turn, const Store *store)
{
    *turn = (Turn){.store = store, .folder = games_folder(store), .lock = -1};
    if (stat(turn->folder.text, &turn->status) != 0)
        return false;
    turn->lock = file_create(path_in(store->state, "index/lock").text, O_RDWR);
    if (turn->lock >= 0 && !lock_within(turn->lock, 0, LOCK_PATIENCE_MS))
        file_close(&turn->lock);
    turn->has_summary = stat(turn->folder.text, &turn->status) == 0 &&
                        summary_load(store, &turn->status, &turn->summary);
    return true;
}

/*
 * A folder's time is too coarse to show a change that comes just after ours. Once it has been set
 * back a little, any change shows. False if no summary may be saved.
 */
static bool backdate_folder(Turn *turn)
{
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                                     {.tv_sec = time(NULL) - BACKDATE_SECONDS}};

    if (turn->lock < 0)
        return false;
    summary_discard(turn->store);
    return utimensat(AT_FDCWD, turn->folder.text, times, 0) == 0 &&
           stat(turn->folder.text, &turn->status) == 0;
}

static void save_changed_summary(Turn *turn)
{
    if (backdate_folder(turn))
        summary_save(turn->store, &turn->status, &turn->summary);
}

static bool move_in(const Store *store, const Claim *claim, Result *result)
{
    struct stat status;

    if (!file_is_at(claim->fd, claim->path.text) || fstat(claim->fd, &status) != 0) {
        errno = EBUSY;
        return false;
    }
    catalog_name(result);
    result->size = status.st_size;
    result->modified = status.st_mtime;
    return rename(claim->path.text, archive_path(store, result->name).text) == 0;
}

bool archive_add(const Store *store, const Claim *claim, Result *result)
{
    Turn turn;

    if (!begin_turn(&turn, store) &&
        (!file_make_parents(archive_path(store, "").text) || !begin_turn(&turn, store)))
        return false;

    bool is_moved = move_in(store, claim, result);
    if (is_moved && turn.lock >= 0) {
        if (turn.has_summary && summary_add(&turn.summary, result))
            save_changed_summary(&turn);
        catalog_append(store, result);
    }
    file_close(&turn.lock);
    return is_moved;
}

bool archive_find_displaced(const Store *store, const Rules *rules, Day day, Result *daily)
{
    Summary summary;

    archive_summary(store, day, &summary);

    const Result *highlights = summary.highlights[mode_index(rules)];
    *daily = highlights[HIGHLIGHT_DISPLACED];
    return daily->seed == day && highlights[HIGHLIGHT_DAILY].seed != day;
}

bool archive_withdraw(const Store *store, const Result *daily, const Path *to)
{
    Turn turn;
    bool is_moved = begin_turn(&turn, store) && file_make_parents(to->text) &&
                    rename(archive_path(store, daily->name).text, to->text) == 0;

    if (is_moved && turn.has_summary) {
        turn.summary.highlights[mode_index(daily->rules)][HIGHLIGHT_DISPLACED] = (Result){0};
        turn.summary.disk_use -= result_disk_use(daily);
        save_changed_summary(&turn);
    }
    file_close(&turn.lock);
    return is_moved;
}

void archive_list(const Store *store, const Rules *checked, Results *games)
{
    Turn turn;

    *games = (Results){0};
    if (!begin_turn(&turn, store))
        return;

    /* Before the folder is read, so that a change made meanwhile shows next time. */
    bool may_save = turn.has_summary ? turn.lock >= 0 : backdate_folder(&turn);
    bool was_stale = catalog_list(store, turn.folder.text, checked, turn.lock >= 0, games);

    if (may_save && (was_stale || !turn.has_summary)) {
        summary_of(games, ANY_DAY, &turn.summary);
        summary_save(store, &turn.status, &turn.summary);
    }
    file_close(&turn.lock);
}

static bool looks_ahead(const Summary *summary, Day today)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (summary->highlights[mode][HIGHLIGHT_DISPLACED].seed > today)
            return true;
    return summary->streak_end > today;
}

void archive_summary(const Store *store, Day today, Summary *summary)
{
    struct stat folder;
    Results games = {0};

    if (stat(games_folder(store).text, &folder) == 0) {
        if (summary_load(store, &folder, summary) && !looks_ahead(summary, today))
            return;
        archive_list(store, NULL, &games);
    }
    summary_of(&games, today, summary);
    results_free(&games);
}
