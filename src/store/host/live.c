#include "store/host/live.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "store/host/broadcast.h"
#include "store/load.h"

enum { FEEDS_AN_OWNER = 500, BYTES_A_POLL = 64 * 1024 };

typedef struct {
    uid_t owner;
    int feeds; /* that were found alive */
} Share;

typedef struct {
    const Store *store;
    Rows games;
    // cppcheck-suppress unusedStructMember ; LIST_ADD uses its capacity
    LIST_OF(Share) shares;
} Listing;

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
    if (entry->kind != ENTRY_LIVE)
        return -1;

    int fd = entry_open(store, entry, status);
    if (fd >= 0 && held_by(fd, 0, 1) != HELD_ELSEWHERE)
        file_close(&fd);
    return fd;
}

/* NULL until a feed of theirs is found alive, since a name alone can claim any owner. */
static Share *share_of(const Listing *listing, uid_t owner)
{
    for (size_t i = 0; i < listing->shares.count; i++)
        if (listing->shares.items[i].owner == owner)
            return &listing->shares.items[i];
    return NULL;
}

static void add_game(const Entry *entry, void *context)
{
    Listing *listing = context;
    const Store *store = listing->store;
    Share *share = share_of(listing, entry->owner);
    struct stat status;
    Result result;

    /* One owner has all of an arcade's feeds, and its seats bound them. */
    if (!store->is_arcade && share && share->feeds == FEEDS_AN_OWNER)
        return;

    int fd = open_live(store, entry, &status);
    if (fd < 0)
        return;
    if (share)
        share->feeds++;
    else
        LIST_ADD(&listing->shares, (Share){entry->owner, 1});
    if (read_header(fd, &result))
        LIST_ADD(&listing->games, entry_row(store, entry, &result));
    file_close(&fd);
}

static int by_game(const void *left, const void *right)
{
    const Row *a = left, *b = right;
    int order = strcmp(a->player, b->player);

    if (order == 0)
        order = strcmp(a->result.rules->name, b->result.rules->name);
    if (order == 0)
        order = ORDER(b->result.started, a->result.started);
    return order ? order : ORDER(a->result.seed, b->result.seed);
}

static bool is_further_on(const Store *store, const Row *feed, const Row *other)
{
    struct stat a = {0}, b = {0};

    lstat(path_in(store->shared, "%s", feed->file).text, &a);
    lstat(path_in(store->shared, "%s", other->file).text, &b);
    return a.st_mtime != b.st_mtime ? a.st_mtime > b.st_mtime : a.st_size > b.st_size;
}

/* A stopped process keeps its feed after its game has been taken over, so one game may have two. */
static Rows finish_listing(Listing *listing)
{
    Row *games = listing->games.items;
    size_t kept = 0;

    LIST_SORT(&listing->games, by_game);
    for (size_t i = 0; i < listing->games.count; i++) {
        if (kept == 0 || by_game(&games[kept - 1], &games[i]) != 0)
            games[kept++] = games[i];
        else if (is_further_on(listing->store, &games[i], &games[kept - 1]))
            games[kept - 1] = games[i];
    }
    listing->games.count = kept;
    LIST_FREE(&listing->shares);
    return listing->games;
}

Rows live_list(const Store *store)
{
    Listing listing = {.store = store};

    entries_visit(store, ".live.", add_game, &listing);
    return finish_listing(&listing);
}

/* Only an arcade shows its players by the very names that their files have. A guest has none. */
Rows live_list_for(const Store *store, const char *player)
{
    Entries entries = store->is_arcade ? entries_of_player(store, player) : (Entries){0};
    Listing listing = {.store = store};
    bool is_known = entries.count > 0;

    for (size_t i = 0; i < entries.count; i++)
        add_game(&entries.items[i], &listing);
    LIST_FREE(&entries);
    return is_known ? finish_listing(&listing) : live_list(store);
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
    bool is_live = held_by(feed->fd, 0, 1) == HELD_ELSEWHERE;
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
    return held_by(feed->fd, FEED_PAUSE_BYTE, 1) == HELD_ELSEWHERE;
}

void feed_close(Feed *feed)
{
    file_close(&feed->fd);
    game_free(&feed->game);
    LIST_FREE(&feed->moves);
}
