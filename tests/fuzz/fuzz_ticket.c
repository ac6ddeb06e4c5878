/*
 * The first line is put in a shared folder as eve's ticket, and the rest as her copy of the race's
 * record. A ready player then reads both, as a rival would.
 */
#include <fcntl.h>
#include <unistd.h>

#include "core/text.h"
#include "fuzz/fuzz.h"
#include "match/entrants.h"
#include "modes/modes.h"
#include "store/lobby/lobby.h"

enum { NOW = 100000 };

static Store store = {
    .shared = "/tmp/quadrille-fuzz-XXXXXX", .player = "ada", .is_hosted = true, .is_arcade = true};

static void remove_folder(void)
{
    file_remove_tree(store.shared);
}

static int plant(const char *name, const char *bytes, size_t size)
{
    HostAccount self = shared_join(&store);

    shared_make_parents(&self, name);

    int fd = open(shared_own_path(&self, name).text, O_RDWR | O_CREAT | O_TRUNC, 0600);
    REQUIRE(fd >= 0 && fchmod(fd, PUBLIC_FILE) == 0 && file_write(fd, bytes, size) &&
            held_lock(fd, 0, F_WRLCK));
    return fd;
}

/* Bots are left out, as they are slow and read nothing of eve's. */
static void check_race(const Ticket *ticket, const char *record, size_t size)
{
    static Entrants entrants;
    Setup setup = ticket_setup(ticket, NULL);
    Match match = match_new(CLOCK_STEADY, racing_limit(&setup) + RACE_GRACE, NOW);
    Path name = path_in("races", "%jd.%ju@eve", (intmax_t)setup.started, (uintmax_t)setup.seed);
    HostAccount self = shared_self(&store);
    int fd = plant(name.text, record, size);

    setup.rivals = (Rivals){1, {ticket->person}};
    entrants_open(&entrants, &store, &match, &setup, NULL, NULL);
    match_seek(&match, match.lanes, SIZE_MAX);
    entrants_update(&entrants);
    REQUIRE(race_is_over(&entrants.race));
    REQUIRE(entrants.race.racers->progress <= setup.line);
    match_free(&match);
    entrants_close(&entrants);
    unlink(shared_own_path(&self, name.text).text);
    file_close(&fd);
}

static void check_lobby(Ticket ticket)
{
    Lobby lobby = {.store = &store, .own.rules = mode_at(0)};
    char text[TICKET_SIZE];
    Ticket again = {.person = ticket.person};

    ticket.room = room_mark("", &ticket.person);
    ticket_format(&ticket, text);

    int fd = plant(LOBBY_FOLDER "/@eve", text, sizeof text);
    REQUIRE(ticket_parse(&again, text) && ticket_has_same_terms(&again, &ticket));
    lobby_set_stance(&lobby, STANCE_READY, NOW - LOBBY_SETTLE);
    lobby_update(&lobby, NOW, true);
    REQUIRE(lobby.seated + lobby_bot_count(&lobby) <= RACERS_MAX);
    if (lobby.own.stance >= STANCE_PLEDGED) {
        Setup setup = ticket_setup(&lobby.own, &lobby.own.person);

        REQUIRE(setup.rivals.count > 0 && setup.rivals.count < RACERS_MAX);
        REQUIRE(fuzz_is_message(rivals_name(&setup.rivals, 40).text));
    }
    lobby_close(&lobby);
    file_close(&fd);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    size_t line = strcspn(text, "\n");
    Ticket ticket = {.person = rival_new(RIVAL_PLAYER, "eve")};

    if (strstr(store.shared, "XXXXXX"))
        REQUIRE(mkdtemp(store.shared) && atexit(remove_folder) == 0);
    if (ticket_parse(&ticket, text)) {
        check_lobby(ticket);
        if (ticket.terms.racers.count > 0)
            check_race(&ticket, (const char *)data + line, size - line);
    }
    free(text);
    return 0;
}
