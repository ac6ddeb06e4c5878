/* How the usual races go for the model players, and for racers who hammer keys. */
#include <stdio.h>

#include "bench/figures.h"
#include "core/model.h"
#include "core/racing.h"
#include "harness/harness.h"
#include "modes/modes.h"
#include "unit/hammer.h"

enum { SEEDS = 200, RACER_COUNT = SKILL_COUNT + HAMMER_COUNT };

typedef struct {
    int progress;
    PlayTime time;
    Status status;
} Finish;

static Finish race(const Rules *rules, int racer, uint64_t seed)
{
    Setup setup = racing_setup(rules, seed);
    Game game;

    game_start(&game, &setup);
    if (racer >= SKILL_COUNT)
        hammer_race(&game, (Hammer)(racer - SKILL_COUNT));
    while (racer < SKILL_COUNT && model_take_turn(mode_model(rules), (Skill)racer, &game, NULL))
        continue;

    Finish finish = {racing_progress(&game), game.state.clock, game.state.status};
    game_free(&game);
    return finish;
}

static bool beats(Finish a, Finish b)
{
    return a.status == STATUS_WON && b.status == STATUS_WON ? a.time < b.time
                                                            : a.progress > b.progress;
}

static void print_racer(const char *name, const Finish own[SEEDS], const Finish novice[SEEDS],
                        const Finish regular[SEEDS])
{
    Samples seconds = {0};
    int finished = 0, out = 0, over_novice = 0, over_regular = 0;

    for (int seed = 0; seed < SEEDS; seed++) {
        samples_add(&seconds, own[seed].time / 1000.0);
        finished += own[seed].status == STATUS_WON;
        out += own[seed].status == STATUS_OVER && own[seed].time < RACE_LIMIT * 1000;
        over_novice += beats(own[seed], novice[seed]);
        over_regular += beats(own[seed], regular[seed]);
    }
    printf("  %-10s %7d%% %4d%% %5.0f %4.0f %4.0f %12d%% %7d%%\n", name, 100 * finished / SEEDS,
           100 * out / SEEDS, samples_percentile(&seconds, 20), samples_median(&seconds),
           samples_percentile(&seconds, 80), 100 * over_novice / SEEDS, 100 * over_regular / SEEDS);
}

static void measure(const Rules *rules)
{
    static const char *const hammers[HAMMER_COUNT] = {"one key", "anywhere", "at random"};
    static Finish finishes[RACER_COUNT][SEEDS];

    for (int racer = 0; racer < RACER_COUNT; racer++)
        for (int seed = 0; seed < SEEDS; seed++)
            finishes[racer][seed] = race(rules, racer, (uint64_t)seed + 1);
    printf("%-12s finishes   out  seconds: 20/50/80  beats novice  regular\n", rules->name);
    for (int racer = 0; racer < RACER_COUNT; racer++)
        print_racer(racer < SKILL_COUNT ? skill_names[racer] : hammers[racer - SKILL_COUNT],
                    finishes[racer], finishes[SKILL_NOVICE], finishes[SKILL_REGULAR]);
}

int main(int argc, char *argv[])
{
    for (int i = 0; i < MODE_COUNT; i++)
        if (argc < 2 || mode_named(argv[1]) == mode_at(i))
            measure(mode_at(i));
    harness_cleanup();
    return 0;
}
