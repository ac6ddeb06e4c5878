/* Sets the model players' ordinary games beside the medals, over seeds 1 to 200. */
#include <stdio.h>
#include <time.h>

#include "bench/figures.h"
#include "core/medal.h"
#include "core/model.h"
#include "harness/harness.h"
#include "modes/modes.h"

enum { SEEDS = 200 };

static void measure(Setup setup, Skill skill)
{
    const Rules *rules = setup.rules;
    clock_t began = clock();
    Samples figures = {0}, minutes = {0};
    double seconds = 0, turns = 0;
    int wins = 0;

    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        Game game;

        game_start(&game, &setup);
        while (model_take_turn(mode_model(rules), skill, &game, NULL)) {
        }
        samples_add(&figures,
                    rules->ranking == RANK_BY_SCORE ? (double)game.state.score : game.moves);
        samples_add(&minutes, game.state.clock / 60000.0);
        wins += game.state.status == STATUS_WON;
        seconds += game.state.clock / 1000.0;
        turns += game.turns;
        game_free(&game);
    }
    printf("  %-16s %7.0f %7.0f %7.0f %7d %7.1f %6.1f %7.1f %6.1f\n", skill_names[skill],
           samples_percentile(&figures, 20), samples_median(&figures),
           samples_percentile(&figures, 80),
           medal_figure(rules, setup.options, (Medal)(MEDAL_BRONZE + skill)),
           samples_median(&minutes), seconds / turns, 100.0 * wins / SEEDS,
           1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / SEEDS);
    fflush(stdout);
}

static void measure_skills(const Rules *rules, bool is_untimed)
{
    Setup setup;

    setup_init(&setup, rules, 0);
    if (is_untimed)
        setup.options[rules->untimed_option - rules->options] = 1;
    printf("\n%-8s %-9s %7s %7s %7s %7s %7s %6s %7s %6s\n", rules->name,
           is_untimed ? "untimed" : "", "p20", "median", "p80", "medal", "minutes", "s/move",
           "% won", "cpu ms");
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
        measure(setup, skill);
}

int main(int argc, char *argv[])
{
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);
        bool is_wanted = argc == 1;

        for (int word = 1; word < argc; word++)
            is_wanted |= mode_named(argv[word]) == rules;
        if (is_wanted)
            measure_skills(rules, false);
        if (is_wanted && rules->untimed_option)
            measure_skills(rules, true);
    }
    harness_cleanup();
    return 0;
}
