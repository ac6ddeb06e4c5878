#include "store/live.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "store/entry.h"
#include "store/load.h"
#include "store/veil.h"

enum { FEEDS_AN_OWNER = 500, BYTES_A_POLL = 64 * 1024 };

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

/* Returns whether the entry was a live one, and so cost its owner a reading. */
static bool list_feed(const Store *store, const Entry *entry, Day today, Results *games)
{
    struct stat status;
    Result game;
    int fd = open_live(store, entry, &status);

    if (fd < 0)
        return false;
    if (read_header(fd, &game)) {
        entry_label(entry, &game);
        game.is_veiled = veil_covers(store, &game, today);
        game.size = status.st_size;
        game.modified = status.st_mtime;
        results_add(games, &game);
    }
    close(fd);
    return true;
}

static int by_owner(const void *left, const void *right)
{
    const Entry *a = left, *b = right;

    return ORDER(a->owner, b->owner);
}

static int compare_games(const Result *a, const Result *b)
{
    int order = strcmp(a->player, b->player);

    if (order == 0)
        order = strcmp(a->rules->name, b->rules->name);
    if (order == 0)
        order = ORDER(b->started, a->started);
    return order ? order : ORDER(a->seed, b->seed);
}

static int by_game_and_progress(const void *left, const void *right)
{
    const Result *a = left, *b = right;
    int order = compare_games(a, b);

    if (order == 0)
        order = ORDER(b->modified, a->modified);
    return order ? order : ORDER(b->size, a->size);
}

/* A stopped process keeps its feed after its game has been taken over. */
static void drop_superseded(Results *games)
{
    size_t kept = 0;

    results_sort(games, by_game_and_progress);
    for (size_t i = 0; i < games->count; i++)
        if (kept == 0 || compare_games(&games->items[kept - 1], &games->items[i]) != 0)
            games->items[kept++] = games->items[i];
    games->count = kept;
}

void live_list(const Store *store, Day today, Results *games)
{
    Entries entries;
    int read = 0;

    *games = (Results){0};
    entries_find(store, ".live.", &entries);
    entries_sort(&entries, by_owner);
    for (size_t i = 0; i < entries.count; i++) {
        if (i > 0 && entries.items[i].owner != entries.items[i - 1].owner)
            read = 0;
        if (read < FEEDS_AN_OWNER)
            read += list_feed(store, &entries.items[i], today, games);
    }
    entries_free(&entries);
    drop_superseded(games);
}

bool feed_open(Feed *feed, const Store *store, const Result *game)
{
    Reader *reader = &feed->reader;
    struct stat status;
    Entry entry;

    reader_init(reader, &feed->game, NULL);
    feed->fd = -1;
    if (!game->is_veiled && entry_parse(game->name, &entry))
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

FeedNews feed_poll(Feed *feed, Events *events)
{
    /* Asked first, so that the moves made just before the end are not missed. */
    bool is_live = entry_is_held(feed->fd);
    uint32_t played = feed->game.played;
    off_t limit = (off_t)feed->reader.bytes + BYTES_A_POLL;
    struct stat status;

    if (feed->reader.stage == READING_FAILED || fstat(feed->fd, &status) != 0 ||
        status.st_size > HOST_RECORD_MAX)
        return FEED_CLOSED;
    feed->reader.events = events;

    bool is_valid =
        load_more(&feed->reader, feed->fd, status.st_size < limit ? status.st_size : limit);
    if (feed->game.played != played)
        return FEED_MOVED;
    return is_live && is_valid ? FEED_QUIET : FEED_CLOSED;
}

void feed_close(Feed *feed)
{
    file_close(&feed->fd);
    game_free(&feed->game);
}
