#include "store/host/live.h"

#include <ctype.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "store/host/broadcast.h"
#include "store/host/claim.h"
#include "store/load.h"

enum { FEEDS_AN_ACCOUNT = 500, BYTES_A_POLL = 64 * 1024, EMPTY_FILE_SECONDS = 60 };

static bool read_header(int fd, Result *result)
{
    char text[HEADER_TEXT_SIZE];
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

/* Whether the file in live/, a feed or a draft, is `player`'s. */
static bool is_of(const char *file, const char *player)
{
    return strcspn(file + 1, ".") == strlen(player) &&
           strncmp(file + 1, player, strlen(player)) == 0;
}

/* A new file is empty until it is held. */
static void remove_if_dead(const HostAccount *self, const char *file)
{
    Path path = shared_own_path(self, path_in("live", "%s", file).text);
    struct stat status;

    if (lstat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
        (status.st_size > 0 || status.st_mtime < time(NULL) - EMPTY_FILE_SECONDS) &&
        file_holder(path.text) == HELD_BY_NOBODY)
        unlink(path.text);
}

void live_sweep(const HostAccount *self)
{
    DIR *folder = shared_open_folder(self, "live");

    for (const char *file; (file = file_next_name(&folder));)
        if (is_of(file, self->store->player))
            remove_if_dead(self, file);
}

/* Returns whether another process holds the feed. */
static bool add_game(const HostAccount *account, int folder, const char *file, Rows *games)
{
    char name[PLAYER_SIZE];
    Result result;

    text_format(name, sizeof name, "%.*s", (int)strcspn(file, "."), file);

    const char *player = claim_player(name);
    int fd = player ? shared_open_in(folder, file, account->owner, &(struct stat){0}) : -1;
    bool is_live = fd >= 0 && held_by(fd, 0, 1) == HELD_ELSEWHERE;

    if (is_live && read_header(fd, &result)) {
        LIST_ADD(games, shared_row(account->store, account->owner, player,
                                   path_in(account->folder, "live/%s", file).text));
        games->items[games->count - 1].result = result;
    }
    file_close(&fd);
    return is_live;
}

/* The seats bound this account's own feeds. With NULL for `player`, it adds everyone's. */
static void add_games(const HostAccount *account, const char *player, size_t most, Rows *games)
{
    DIR *folder = shared_open_folder(account, "live");
    bool is_own = account->owner == geteuid();
    int count = 0;

    for (const char *file; (file = file_next_name(&folder));)
        if (games->count < most && (!player || is_of(file, player)) &&
            (is_own || count++ < FEEDS_AN_ACCOUNT) &&
            !add_game(account, dirfd(folder), file, games) && is_own)
            remove_if_dead(account, file);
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
static Rows list_games(const Store *store, const char *player, size_t most)
{
    HostAccounts accounts = shared_accounts(store);
    Rows games = {0};
    size_t kept = 0;

    for (size_t i = 0; i < accounts.count; i++)
        add_games(&accounts.items[i], player, most, &games);
    LIST_FREE(&accounts);
    LIST_SORT(&games, by_game);
    for (size_t i = 0; i < games.count; i++) {
        if (kept == 0 || by_game(&games.items[kept - 1], &games.items[i]) != 0)
            games.items[kept++] = games.items[i];
        else if (is_further_on(store, &games.items[i], &games.items[kept - 1]))
            games.items[kept - 1] = games.items[i];
    }
    games.count = kept;
    return games;
}

Rows live_list(const Store *store, size_t most)
{
    return list_games(store, NULL, most);
}

/* Only an arcade shows its players by the very names that their files have. */
Rows live_list_for(const Store *store, const char *player)
{
    return list_games(store, store->is_arcade && store_is_player_name(player) ? player : NULL,
                      SIZE_MAX);
}

bool feed_open(Feed *feed, const Store *store, const Row *game)
{
    Reader *reader = &feed->reader;
    struct stat status = {0};

    *feed = (Feed){.fd = shared_open(store, game->owner, game->file, &status)};
    reader_init(reader, &feed->game, &feed->moves);
    if (held_by(feed->fd, 0, 1) == HELD_ELSEWHERE && load_more(reader, feed->fd, status.st_size)) {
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
