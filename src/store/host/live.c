#include "store/host/live.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "store/host/broadcast.h"
#include "store/load.h"
#include "store/locks.h"

enum { FEEDS_AN_OWNER = 500, BYTES_A_POLL = 64 * 1024 };

typedef struct {
    Row row;
    int64_t modified, size; /* which of two feeds of one game is further on */
} LiveGame;

typedef LIST_OF(LiveGame) LiveGames;

static bool read_header(int fd, Result *result)
{
    char text[ENTRY_NAME_SIZE + HEADER_TEXT_SIZE];
    ssize_t count = pread(fd, text, sizeof text - 1, 0);
    Game game;
    Error error;

    text[count > 0 ? count : 0] = '\0';
    for (char *at = text; (at = strpbrk(at, "\r\n"));)
        if (isdigit((unsigned char)*++at))
            *at = '\0';

    bool is_valid = record_parse(text, &game, NULL, &error);
    if (is_valid)
        *result = result_of(&game);
    game_free(&game);
    return is_valid;
}

static int open_live(const Store *store, const Entry *entry, struct stat *status)
{
    if (entry->kind != ENTRY_LIVE || entry_is_own_feed(entry))
        return -1;

    int fd = entry_open(store, entry, status);
    if (fd >= 0 && !entry_is_held(fd))
        file_close(&fd);
    return fd;
}

/* Returns whether the feed was alive, and so counts against its owner's limit. */
static bool add_game(const Store *store, const Entry *entry, LiveGames *games)
{
    struct stat status;
    Result result;
    int fd = open_live(store, entry, &status);

    if (fd < 0)
        return false;
    if (read_header(fd, &result))
        LIST_ADD(games,
                 (LiveGame){entry_row(store, entry, &result), status.st_mtime, status.st_size});
    close(fd);
    return true;
}

static int by_owner(const void *left, const void *right)
{
    const Entry *a = left, *b = right;

    return ORDER(a->owner, b->owner);
}

static int compare_games(const Row *a, const Row *b)
{
    int order = strcmp(a->player, b->player);

    if (order == 0)
        order = strcmp(a->result.rules->name, b->result.rules->name);
    if (order == 0)
        order = ORDER(b->result.started, a->result.started);
    return order ? order : ORDER(a->result.seed, b->result.seed);
}

static int by_game_and_progress(const void *left, const void *right)
{
    const LiveGame *a = left, *b = right;
    int order = compare_games(&a->row, &b->row);

    if (order == 0)
        order = ORDER(b->modified, a->modified);
    return order ? order : ORDER(b->size, a->size);
}

/* It frees the entries. */
static Rows list_feeds(const Store *store, Entries entries)
{
    LiveGames games = {0};
    Rows rows = {0};
    int read = 0;

    LIST_SORT(&entries, by_owner);
    for (size_t i = 0; i < entries.count; i++) {
        if (i > 0 && entries.items[i].owner != entries.items[i - 1].owner)
            read = 0;
        /* One owner has all of an arcade's feeds, and its seats bound them. */
        if (store->is_arcade || read < FEEDS_AN_OWNER)
            read += add_game(store, &entries.items[i], &games);
    }
    /* A stopped process keeps its feed after its game has been taken over, so one may have two. */
    LIST_SORT(&games, by_game_and_progress);
    for (size_t i = 0; i < games.count; i++)
        if (i == 0 || compare_games(&games.items[i - 1].row, &games.items[i].row) != 0)
            LIST_ADD(&rows, games.items[i].row);
    LIST_FREE(&games);
    LIST_FREE(&entries);
    return rows;
}

Rows live_list(const Store *store)
{
    return list_feeds(store, entries_find(store, ".live."));
}

/* Only an arcade shows its players by the very names that their files have. A guest has none. */
Rows live_list_for(const Store *store, const char *player)
{
    Entries entries = store->is_arcade ? entries_of_player(store, player) : (Entries){0};

    if (entries.count > 0)
        return list_feeds(store, entries);
    LIST_FREE(&entries);
    return live_list(store);
}

bool feed_open(Feed *feed, const Store *store, const Row *game)
{
    Reader *reader = &feed->reader;
    struct stat status = {0};
    Entry entry;

    *feed = (Feed){.fd = -1};
    reader_init(reader, &feed->game, &feed->moves);
    if (entry_parse_name(game->file, &entry))
        feed->fd = open_live(store, &entry, &status);
    if (feed->fd >= 0 && load_more(reader, feed->fd, status.st_size)) {
        if (reader->stage == READING_MOVES)
            return true;
        /* A reader waits for a first move to end the header, but a feed's header is whole. */
        reader->bytes -= reader_drop_partial_line(reader);
        if (reader_finish(reader))
            return true;
    }
    feed_close(feed);
    return false;
}

FeedNews feed_poll(Feed *feed)
{
    /* Asked first, so that the moves made just before the end are not missed. */
    bool is_live = entry_is_held(feed->fd);
    uint32_t played = feed->game.played;
    off_t limit = (off_t)feed->reader.bytes + BYTES_A_POLL;
    struct stat status;

    if (feed->reader.stage == READING_FAILED || fstat(feed->fd, &status) != 0 ||
        status.st_size > HOST_RECORD_MAX)
        return FEED_CLOSED;

    bool is_valid =
        load_more(&feed->reader, feed->fd, status.st_size < limit ? status.st_size : limit);
    if (feed->game.played != played)
        return FEED_MOVED;
    return is_live && is_valid ? FEED_QUIET : FEED_CLOSED;
}

bool feed_is_paused(const Feed *feed)
{
    struct flock holder;

    return lock_find(feed->fd, FEED_PAUSE_BYTE, 1, &holder);
}

void feed_close(Feed *feed)
{
    file_close(&feed->fd);
    game_free(&feed->game);
    LIST_FREE(&feed->moves);
}
