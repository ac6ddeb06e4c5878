#include "store/lobby/race_copy.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/text.h"
#include "store/load.h"

#define FOLDER "races"
#define START "# start "
#define GAVE_UP "# gave up\n"

/* An account with more copies than this keeps them only for a while after their race. */
enum { COPIES_KEPT = 200, BUSY_SECONDS = 3 * RACE_LIMIT, PRIVATE_FILE = 0600 };

static Path name_copy(const Setup *setup, const char *player)
{
    return path_in(FOLDER, "%" PRId64 ".%" PRIu64 "@%s", setup->started, setup->seed, player);
}

static Path own_path(const HostAccount *self, const Setup *setup)
{
    return shared_own_path(self, name_copy(setup, ticket_own_player(self->store).text).text);
}

Instant race_copy_start(const Store *store, const Setup *setup)
{
    HostAccount self = shared_self(store);
    char text[LABEL_SIZE] = "";
    uint64_t start = 0;

    file_read_text(own_path(&self, setup).text, text, sizeof text);
    text[strcspn(text, "\n")] = '\0';
    text_to_number(text + strlen(START), INT64_MAX, &start);
    return (Instant)start;
}

/* The monotonic clock starts again with the machine. */
Instant race_copy_clock(const Store *store, const Setup *setup, Instant now)
{
    Instant start = race_copy_start(store, setup);

    return start > 0 && start < now + (Instant)2 * RACE_COUNTDOWN
               ? now - start
               : (time(NULL) - setup->started) * 1000;
}

static void sweep(const HostAccount *self)
{
    DIR *folder = shared_open_folder(self, FOLDER);
    struct stat status;
    int kept = 0;

    for (const char *file; (file = file_next_name(&folder));)
        if (fstatat(dirfd(folder), file, &status, 0) == 0 &&
            time(NULL) - status.st_mtime > (++kept > COPIES_KEPT ? BUSY_SECONDS : RACE_COPY_KEPT) &&
            unlinkat(dirfd(folder), file, 0) == 0)
            kept--;
}

/* A process that comes back writes the same bytes in the same places, so two can never clash. */
static void add_text(RaceCopy *copy, const char *text)
{
    ssize_t length = (ssize_t)strlen(text);

    if (copy->size + length > RACE_COPY_SIZE_MAX ||
        pwrite(copy->fd, text, (size_t)length, copy->size) != length)
        file_close(&copy->fd);
    copy->size += length;
}

RaceCopy race_copy_open(const Store *store, const Setup *setup, Instant start)
{
    HostAccount self = shared_join(store);
    Instant known = race_copy_start(store, setup);
    char text[HEADER_TEXT_SIZE];

    shared_make_parents(&self, FOLDER "/");
    sweep(&self);

    RaceCopy copy = {.fd = open(own_path(&self, setup).text, O_RDWR | O_CREAT, PRIVATE_FILE)};
    /* The earlier process may still hold a byte of its own. */
    held_lock(copy.fd, getpid(), F_WRLCK);
    text_format(text, sizeof text, START "%" PRId64 "\n", known ? known : start);
    add_text(&copy, text);
    record_format_header(setup, text);
    add_text(&copy, text);
    if (copy.fd >= 0)
        fchmod(copy.fd, PUBLIC_FILE);
    return copy;
}

void race_copy_update(RaceCopy *copy, const Rules *rules, const MoveList *moves, bool gives_up)
{
    char line[MOVE_TEXT_SIZE];

    for (; copy->count < moves->count; copy->count++) {
        record_format_move(rules, moves->items[copy->count], line);
        add_text(copy, line);
    }
    if (gives_up && !copy->has_given_up)
        add_text(copy, GAVE_UP);
    copy->has_given_up = gives_up;
}

/* A name is a user's own, or else begins with that of a play account's player. */
void race_feed_open(RaceFeed *feed, const Store *store, const Setup *setup, const Rival *person)
{
    HostAccounts accounts = shared_accounts(store);
    char player[RIVAL_NAME_SIZE];

    *feed = (RaceFeed){.fd = -1, .store = store, .setup = setup};
    reader_init(&feed->reader, &feed->game, &feed->moves);
    text_format(player, sizeof player, "%.*s", (int)strcspn(person->name, "@/"), person->name);
    for (size_t i = 0; i < accounts.count; i++) {
        for (int is_user = 0; is_user <= 1; is_user++) {
            const HostAccount *account = &accounts.items[i];
            Rival named = ticket_person(store, account->owner, is_user ? "" : player);
            Path path =
                path_in(account->folder, "%s", name_copy(setup, is_user ? "" : player).text);

            if (rival_equals(&named, person) && !*feed->path.text) {
                feed->owner = account->owner;
                feed->path = path;
            }
        }
    }
    LIST_FREE(&accounts);
}

static bool has_given_up(int fd, off_t size)
{
    char end[sizeof GAVE_UP - 1];

    return pread(fd, end, sizeof end, size - (off_t)sizeof end) == sizeof end &&
           memcmp(end, GAVE_UP, sizeof end) == 0;
}

void race_feed_poll(RaceFeed *feed)
{
    struct stat status;

    if (feed->fd < 0 && !feed->is_closed)
        feed->fd = shared_open(feed->store, feed->owner, feed->path.text, &status);
    if (feed->fd < 0 || feed->is_closed)
        return;
    feed->is_held = held_by(feed->fd, 0, 0) != HELD_BY_NOBODY;
    feed->is_closed = fstat(feed->fd, &status) != 0 || status.st_size > RACE_COPY_SIZE_MAX ||
                      !load_more(&feed->reader, feed->fd, status.st_size) ||
                      has_given_up(feed->fd, status.st_size) ||
                      feed->game.state.status != STATUS_PLAYING;
    /* The moves are played again under the reader's own terms, so they must be of that game. */
    if (feed->moves.count > 0 && feed->game.setup.rules != feed->setup->rules) {
        feed->moves.count = 0;
        feed->is_closed = true;
    }
}

void race_feed_close(RaceFeed *feed)
{
    file_close(&feed->fd);
    game_free(&feed->game);
    LIST_FREE(&feed->moves);
}
