/* Eight processes race at pipes. Seven make the bot's moves, and the eighth is measured. */
#include <string.h>

#include "bench/figures.h"
#include "bench/probe.h"
#include "core/racing.h"
#include "core/record/reader.h"
#include "modes/modes.h"

enum {
    RIVALS = 7,
    SIGHTINGS = 200,
    TURN_MS = 500,
    PACED_MS = 10000,
    POLL_MS = 100,
};

typedef struct {
    Pty *pty;
    Game game; /* as its process has it */
} Pacer;

typedef struct {
    const Sandbox *box;
    Pty *own;
    Pacer rivals[RIVALS];
} Track;

static void pass_time(double milliseconds)
{
    for (double end = harness_now() + milliseconds; harness_now() < end;)
        pty_pump_all(1);
}

static Launch visit(const char *player, const char *const *env)
{
    return (Launch){.words = harness_format("host --player %s", player), .env = env};
}

static void release(void *thing)
{
    Track *track = thing;

    for (int i = 0; i < RIVALS; i++)
        game_free(&track->rivals[i].game);
}

static Track *start_race(int columns, int rows)
{
    const char *const *env = LIST("SSH_ORIGINAL_COMMAND=race pipes");
    Track *track = harness_alloc(sizeof *track);
    Launch launch = visit("me", env);
    Error error;

    harness_defer(release, track);
    track->box = sandbox_new();
    sandbox_make_shared(track->box);
    launch.columns = columns;
    launch.rows = rows;
    track->own = pty_launch(track->box, &launch);
    track->own->is_mute = true; /* so that it drops no frames */
    for (int i = 0; i < RIVALS; i++) {
        launch = visit(harness_format("p%d", i), env);
        track->rivals[i].pty = pty_launch(track->box, &launch);
        pty_wait_for(track->own, harness_format("p%d@", i));
    }
    for (int i = 0; i < RIVALS; i++) {
        pty_wait_for(track->rivals[i].pty, "not ready");
        pty_send(track->rivals[i].pty, " ");
    }
    pty_send(track->own, " ");
    pty_wait_for(track->own, "Go!");
    pty_wait_gone(track->own, "Go!");

    const char *header =
        sandbox_read(track->box, SANDBOX_STATE "/players/me/current/pipes-race.qdr");
    for (int i = 0; i < RIVALS; i++)
        if (!record_parse(header, &track->rivals[i].game, NULL, &error))
            harness_fail("%s", error.cause);
    return track;
}

static void take_turn(Pacer *rival)
{
    MoveList moves = {0};

    mode_take_turn(&rival->game, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        Move move = moves.items[i];
        bool is_placed = strcmp(rules_verb(rival->game.setup.rules, move.verb)->name, "place") == 0;

        pty_send(rival->pty,
                 is_placed ? harness_format("%d%d ", move.column + 1, move.row + 1) : "x");
    }
    LIST_FREE(&moves);
}

static bool shows_places(Pty *pty, const void *context)
{
    const Pacer *rivals = ((const Track *)context)->rivals;

    for (int i = 0; i < RIVALS; i++) {
        char label[] = {'1', ' ', 'p', (char)('0' + i), '\0'};

        for (int j = 0; j < RIVALS; j++)
            if (racing_progress(&rivals[j].game) > racing_progress(&rivals[i].game))
                label[0]++;
        if (!pty_shows(pty, label))
            return false;
    }
    return true;
}

/* The one most likely to overtake, or NULL once anyone's race has ended. */
static Pacer *find_last(Track *track)
{
    Pacer *last = track->rivals;

    for (Pacer *rival = track->rivals; rival < track->rivals + RIVALS; rival++) {
        if (rival->game.state.status != STATUS_PLAYING)
            return NULL;
        if (racing_progress(&rival->game) < racing_progress(&last->game))
            last = rival;
    }
    return last;
}

/* A move counts if it changes someone's place, since it then has to change the screen. */
static void time_sightings(Samples *delays, Rng *rng)
{
    Track *track = start_race(80, 24);

    while (delays->count < SIGHTINGS && find_last(track)) {
        Pacer *rival = find_last(track);
        double began = harness_now();

        take_turn(rival);
        if (shows_places(track->own, track))
            continue;
        pty_wait_until(track->own, shows_places, track, "the new places");
        samples_add(delays, harness_now() - began);
        pass_time(rng_below(rng, POLL_MS));
    }
    probe_stop(track->own);
    for (int i = 0; i < RIVALS; i++)
        probe_stop(track->rivals[i].pty);
}

static double count_bytes(int columns, int rows)
{
    Track *track = start_race(columns, rows);
    double began = harness_now();

    pty_mark(track->own);
    for (int turn = 0; harness_now() < began + PACED_MS; turn++) {
        take_turn(&track->rivals[turn % RIVALS]);
        pass_time((double)TURN_MS / RIVALS);
    }

    double rate = (double)track->own->byte_count * 1000 / (harness_now() - began);
    harness_cleanup();
    return rate;
}

static void time_discard(Pty *pty, Samples *samples)
{
    probe_settle(pty);

    Reply reply = probe_press(pty, "x");
    if (reply.bytes == 0)
        harness_fail("a discard drew nothing");
    samples_add(samples, 1000 * reply.first);
}

static void report_keys(void)
{
    Track *track = start_race(80, 24);
    Pty *alone = probe_start(sandbox_new(), (Launch){.words = "pipes"}, NULL);
    Samples racing = {0}, playing = {0};

    alone->is_mute = true;
    for (int turn = 0; turn < PACED_MS / TURN_MS * RIVALS; turn++) {
        take_turn(&track->rivals[turn % RIVALS]);
        pass_time((double)TURN_MS / RIVALS / 2);
        time_discard(track->own, &racing);
        pass_time((double)TURN_MS / RIVALS / 2);
        time_discard(alone, &playing);
    }
    table_begin("Own key to screen, microseconds", 0);
    table_row("playing alone", samples_median(&playing), (Goal){NO_GOAL, 0}, "");
    table_row("among eight racers", samples_median(&racing),
              (Goal){AT_MOST, 2 * samples_median(&playing)}, "");
    harness_cleanup();
}

int main(void)
{
    Samples delays = {0};
    Rng rng = {1};

    while (delays.count < SIGHTINGS)
        time_sightings(&delays, &rng);
    table_begin("A rival's key to one's own screen, ms", 0);
    table_row("median", samples_median(&delays), (Goal){NO_GOAL, 0}, "");
    table_row("99th percentile", samples_percentile(&delays, 99), (Goal){AT_MOST, 250}, "");
    harness_cleanup();

    double usual = count_bytes(80, 24), large = count_bytes(160, 50);
    table_begin("Seven rivals, bytes a second", 0);
    table_row("80x24", usual, (Goal){AT_MOST, 1500}, "");
    table_row("160x50", large, (Goal){AT_MOST, 1500}, "");
    report_keys();
    return 0;
}
