#include "bench/moves.h"

#include <poll.h>

#include "bench/figures.h"
#include "bench/peers.h"
#include "bench/typist.h"

enum {
    SEEDS = 6,
    GAMES = MODE_COUNT * SEEDS,
    TURNS = 24,
    PEER_STEPS = 40,
    LAST_FRAME_MS = 30,
    SIDEWAYS_GOAL = 600,
};

typedef struct {
    Typist *typist;
    const Sandbox *box;
    Pty *pty; /* NULL once it is over */
    int turns;
    long aiming_bytes, move_bytes; /* of the latest turn: before its last key, and from it on */
    double due;                    /* when its animation is over */
} Sitting;

typedef struct {
    Samples whole, last_key;
} MoveBytes;

static Sitting sit_down(int mode, int seed, const char *flag)
{
    Sitting sitting = {.typist = typist_new(mode_at(mode), (uint64_t)seed), .box = sandbox_new()};
    Launch launch = {.words = harness_format("%s %s", typist_words(sitting.typist), flag)};

    sitting.pty = probe_start(sitting.box, launch, NULL);
    if (game_is_timed(&sitting.typist->game))
        probe_press(sitting.pty, " ");
    return sitting;
}

/* Returns false, and ends the sitting, when there is no turn left to measure. */
static bool play_turn(Sitting *sitting, bool is_animated)
{
    Turn turn;

    if (sitting->turns++ == TURNS || !typist_take_turn(sitting->typist, &turn)) {
        probe_stop(sitting->pty);
        sitting->pty = NULL;
        typist_check(sitting->typist, sitting->box);
        return false;
    }
    sitting->aiming_bytes = sitting->move_bytes = 0;
    for (int i = 0; i < turn.count; i++) {
        sitting->aiming_bytes += sitting->move_bytes;
        sitting->move_bytes = probe_press(sitting->pty, turn.keys[i]).bytes;
    }
    /* A launch straight after another waits, in case the key is being held. */
    if (sitting->move_bytes == 0)
        sitting->move_bytes = probe_await_output(sitting->pty);
    sitting->due = harness_now() + (is_animated ? turn.animation_time + LAST_FRAME_MS : 0);
    return true;
}

/* To the right edge, and from there to the left one. */
static void sweep(Sitting *sitting, Samples *bytes)
{
    for (int side = RIGHT; side >= LEFT; side--)
        for (const char *key; (key = typist_step(sitting->typist, (Direction)side));)
            samples_add(bytes, (double)probe_press(sitting->pty, key).bytes);
}

static void print_spread(const char *name, Samples *bytes, Goal goal)
{
    table_row(name, samples_median(bytes), goal,
              harness_format("p90 %.0f", samples_percentile(bytes, 90)));
}

static void report_peer_sideways(const Peer *peer)
{
    Pty *pty = peer_play(peer, sandbox_new());
    Samples bytes = {0};

    for (int i = 0; i < PEER_STEPS; i++) {
        long sent = probe_press(pty, i / 2 % 2 ? peer->left : peer->right).bytes;

        if (sent > 0)
            samples_add(&bytes, (double)sent);
    }
    probe_stop(pty);
    print_spread(peer->name, &bytes, (Goal){NO_GOAL, 0});
}

void report_sideways(void)
{
    table_begin("Bytes for a sideways move", 0);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        Samples bytes = {0};

        for (int seed = 1; seed <= SEEDS; seed++) {
            Sitting sitting = sit_down(mode, seed, "--no-animation");

            while (play_turn(&sitting, false))
                sweep(&sitting, &bytes);
        }
        print_spread(mode_at(mode)->name, &bytes, (Goal){AT_MOST, SIDEWAYS_GOAL});
    }
    for (int i = 0; i < PEER_COUNT; i++)
        if (peer_path(&peers[i]))
            report_peer_sideways(&peers[i]);
}

static void add_turn(MoveBytes *bytes, const Sitting *sitting)
{
    samples_add(&bytes->whole, (double)(sitting->aiming_bytes + sitting->move_bytes));
    samples_add(&bytes->last_key, (double)sitting->move_bytes);
}

static void print_moves(const char *name, MoveBytes *bytes)
{
    table_row(name, samples_median(&bytes->whole), (Goal){NO_GOAL, 0},
              harness_format("last key %.0f", samples_median(&bytes->last_key)));
}

/* The games run side by side, so that their animations take the time of one. */
static void report_moves(const char *title, bool is_animated)
{
    Sitting sittings[GAMES];
    MoveBytes by_mode[MODE_COUNT] = {0};
    MoveBytes all = {0};

    for (int i = 0; i < GAMES; i++)
        sittings[i] = sit_down(i / SEEDS, 1 + i % SEEDS, is_animated ? "" : "--no-animation");
    for (int playing = GAMES; playing > 0; poll(NULL, 0, 1)) {
        for (int i = 0; i < GAMES; i++) {
            Sitting *sitting = &sittings[i];

            if (!sitting->pty)
                continue;
            sitting->move_bytes += probe_take(sitting->pty);
            if (harness_now() < sitting->due)
                continue;
            sitting->move_bytes += probe_settle(sitting->pty);
            if (sitting->turns > 0) {
                add_turn(&by_mode[i / SEEDS], sitting);
                add_turn(&all, sitting);
            }
            playing -= !play_turn(sitting, is_animated);
        }
    }
    table_begin(title, 0);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        print_moves(mode_at(mode)->name, &by_mode[mode]);
    print_moves("all games", &all);
}

void report_plain_moves(void)
{
    report_moves("Bytes for a whole move, --no-animation", false);
}

void report_animated_moves(void)
{
    report_moves("Bytes for a whole move, animated", true);
}
