/* A ticket is put in a shared folder under the name on its first line, and read as a rival would.
 */
#include <fcntl.h>
#include <unistd.h>

#include "core/text.h"
#include "fuzz/fuzz.h"
#include "store/lobby/agreement.h"
#include "store/lobby/race_feed.h"

/* As in an arcade, the file's owner need not be the one in its name. */
static Store store = {.shared = "/tmp/quadrille-fuzz-XXXXXX", .is_arcade = true};

static void remove_folder(void)
{
    rmdir(store.shared);
}

static void check_moves(const Ticket *ticket, const Heat *heat, int fd, const char *rest,
                        size_t size)
{
    WallTime start = heat->setup.started * 1000;
    RaceFeed feed;

    race_feed_open(&feed, &(Room){.store = &store}, ticket, &heat->setup);
    race_feed_poll(&feed, start + 5000);

    size_t seen = feed.moves.count;
    REQUIRE(file_write(fd, rest, size));
    race_feed_poll(&feed, start + 5100);
    REQUIRE(feed.moves.count == feed.game.played);
    for (size_t i = 0; i < feed.moves.count; i++) {
        const Move *move = &feed.moves.items[i];

        REQUIRE(i == 0 || move->time >= move[-1].time);
        REQUIRE(i < seen || move->verb == VERB_WAIT || move->time >= 4000);
    }
    race_feed_close(&feed);
}

/* The last quarter of the file comes late. */
static void check_race(const Ticket *ticket, const Heat *heat, const char *text, size_t size)
{
    size_t early = size - (size - ticket->head_size) / 4;
    int fd = open(ticket_path(&store, ticket).text, O_WRONLY | O_CREAT | O_EXCL, 0600);

    REQUIRE(fd >= 0 && fchmod(fd, 0644) == 0 && file_write(fd, text, early));
    check_moves(ticket, heat, fd, text + early, size - early);
    unlink(ticket_path(&store, ticket).text);
    close(fd);
}

static void check_ticket(Ticket *ticket, const char *text, size_t size)
{
    Tickets tickets = {ticket, 1, 1};
    Heat heat;

    ticket->is_held = true;
    REQUIRE(fuzz_is_message(ticket_holder(&store, ticket).text));
    REQUIRE(ticket->head_size <= size);

    Seating seating = agreement_seat(&tickets, ticket, &(Roster){0}, ticket->pledged_at);
    REQUIRE(seating.roster.count + seating.roster.bots.count <= ROSTER_MAX);
    if (agreement_find_heat(&tickets, ticket, &heat))
        REQUIRE(heat.count == 1 && heat.bots.count > 0 && heat.bots.count < ROSTER_MAX);
    heat = agreement_recall_heat(&tickets, ticket);
    if (ticket->started)
        check_race(ticket, &heat, text, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size), name[TICKET_NAME_SIZE];
    Ticket ticket;

    if (strstr(store.shared, "XXXXXX")) {
        REQUIRE(mkdtemp(store.shared) && atexit(remove_folder) == 0);
        store.keeper = geteuid();
    }

    const char *first = text + strspn(text, "# ");
    text_format(name, sizeof name, "%.*s", (int)strcspn(first, "\n"), first);
    if (ticket_parse_name(&ticket, name, "") && ticket_parse_head(&ticket, text))
        check_ticket(&ticket, (const char *)data, size);
    free(text);
    return 0;
}
