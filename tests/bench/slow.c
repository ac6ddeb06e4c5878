#include "bench/slow.h"

#include "bench/figures.h"
#include "bench/probe.h"
#include "bench/typist.h"

enum {
    SEEDS = 3,
    GAMES = MODE_COUNT * SEEDS,
    TURNS = 15,
    TURN_MS = 1000,
    QUIET_MS = 60,
    OPENING_MS = 3000,
    SLOW_SPEED = 2400,
    LONG_ROUND_TRIP = 300,
    CLOCK_FROM_FOOT = 4,
};

typedef struct {
    const char *keys;
    uint64_t board; /* what it is to leave on the screen */
    double typed_at;
} Step;

typedef struct {
    Typist *typist;
    const Sandbox *box;
    Pty *pty;
    bool is_timed;
    int count, typed, shown;
    Step steps[TURNS];
} Run;

static void script(Run *run, int index)
{
    Turn turn;

    *run = (Run){.typist = typist_new(mode_at(index / SEEDS), (uint64_t)(1 + index % SEEDS))};
    run->is_timed = game_is_timed(&run->typist->game);
    for (; run->count < TURNS && typist_take_turn(run->typist, &turn); run->count++)
        run->steps[run->count].keys = turn_keys(&turn);
}

static void start(Run *run, const char *flag)
{
    run->box = sandbox_new();
    run->pty = pty_start(run->box, harness_format("%s %s", typist_words(run->typist), flag));
    run->typed = run->shown = 0;
}

static void finish(Run *run)
{
    probe_stop(run->pty);
    typist_check(run->typist, run->box);
}

/* The left half of the screen, without diamond's clock, which lies under its board. */
static uint64_t hash_board(Pty *pty)
{
    const int foot = pty_find(pty, "meter").x < 0 ? -1 : pty->rows - CLOCK_FROM_FOOT;
    uint64_t hash = 0;

    for (int y = 0; y < pty->rows; y++) {
        for (int x = 0; y != foot && x < pty->columns / 2; x++) {
            PtyCell cell = pty_cell(pty, x, y);

            hash = (hash * 31 + cell.character) * 31 + (uint64_t)cell.background;
        }
    }
    return hash;
}

static void press_and_settle(Pty *pty, const char *keys)
{
    pty_send(pty, keys);
    pty_pump(pty, TURN_MS);
    while (pty_pump(pty, QUIET_MS)) {
        /* The frame is still coming. */
    }
}

static void learn_boards(Run *run)
{
    start(run, "--no-animation");
    press_and_settle(run->pty, "");
    if (run->is_timed)
        press_and_settle(run->pty, " ");
    for (Step *step = run->steps; step < run->steps + run->count; step++) {
        press_and_settle(run->pty, step->keys);
        step->board = hash_board(run->pty);
    }
    finish(run);
}

/* A turn that is never shown is behind until a later one is. */
static void look(Run *run, Samples *lags)
{
    if (pty_shows(run->pty, "Paused"))
        harness_fail("%s paused on a live link", typist_words(run->typist));
    if (!lags || run->shown == run->typed)
        return;

    uint64_t board = hash_board(run->pty);
    for (int turn = run->shown; turn < run->typed; turn++)
        while (run->steps[turn].board == board && run->shown <= turn)
            samples_add(lags, harness_now() - run->steps[run->shown++].typed_at);
}

static void pass_time(Run runs[], Samples lags[], int milliseconds)
{
    for (double end = harness_now() + milliseconds; harness_now() < end;) {
        pty_pump_all(2);
        for (int i = 0; i < GAMES; i++)
            look(&runs[i], lags ? &lags[i / SEEDS] : NULL);
    }
}

/* The games run side by side. `lags` has a list for each mode, or is NULL. */
static void play_all(Run runs[], int bytes_a_second, int round_trip, Samples lags[])
{
    for (Run *run = runs; run < runs + GAMES; run++) {
        start(run, "");
        run->pty->bytes_a_second = bytes_a_second;
        run->pty->round_trip = round_trip;
        pty_pump_all(QUIET_MS);
    }
    pass_time(runs, NULL, OPENING_MS);
    for (Run *run = runs; run < runs + GAMES; run++)
        if (run->is_timed)
            pty_send(run->pty, " ");
    pass_time(runs, NULL, OPENING_MS);
    for (int turn = 0; turn < TURNS; turn++) {
        for (Run *run = runs; run < runs + GAMES; run++) {
            if (turn == 0)
                pty_mark(run->pty);
            if (turn >= run->count)
                continue;
            run->steps[run->typed++].typed_at = harness_now();
            pty_send(run->pty, run->steps[turn].keys);
        }
        pass_time(runs, lags, TURN_MS);
    }
    pass_time(runs, lags, OPENING_MS);
    for (Run *run = runs; run < runs + GAMES; run++) {
        if (lags && run->shown < run->count)
            harness_fail("%s never caught up", typist_words(run->typist));
        finish(run);
    }
}

void report_slow_link(void)
{
    static Run runs[GAMES];
    Samples lags[MODE_COUNT] = {0};

    for (int i = 0; i < GAMES; i++) {
        script(&runs[i], i);
        learn_boards(&runs[i]);
    }
    play_all(runs, SLOW_SPEED, 0, lags);
    table_begin("Worst lag at 2,400 bytes a second, ms", 0);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        table_row(mode_at(mode)->name, samples_percentile(&lags[mode], 100),
                  (Goal){AT_MOST, TURN_MS},
                  harness_format("median %.0f", samples_median(&lags[mode])));
}

void report_long_link(void)
{
    static Run runs[GAMES];
    double near[MODE_COUNT] = {0};
    double far[MODE_COUNT] = {0};

    for (int i = 0; i < GAMES; i++)
        script(&runs[i], i);
    play_all(runs, 0, 0, NULL);
    for (int i = 0; i < GAMES; i++)
        near[i / SEEDS] += (double)runs[i].pty->byte_count;
    play_all(runs, 0, LONG_ROUND_TRIP, NULL);
    for (int i = 0; i < GAMES; i++)
        far[i / SEEDS] += (double)runs[i].pty->byte_count;
    table_begin("Output dropped at 300 ms round trip, %", 1);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        table_row(mode_at(mode)->name, 100 - 100 * far[mode] / near[mode], (Goal){AT_MOST, 5}, "");
}
