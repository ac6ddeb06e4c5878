/* Prints each bot's strength against its goal, and its time, over seeds 1 to 200. */
#include <stdio.h>
#include <time.h>

#include "core/text.h"
#include "modes/cluster/rules.h"
#include "modes/diamond/rules.h"
#include "modes/get47/rules.h"
#include "modes/modes.h"
#include "modes/pipes/rules.h"
#include "modes/sword/rules.h"

enum { SEEDS = 200 };

typedef struct {
    const Rules *rules;
    const char *measure;
    double (*result)(const Game *game);
    double goal;
    bool is_ceiling; /* the mean should be under the goal, not at or over it */
    bool is_untimed;
} Trial;

static double score(const Game *game)
{
    return (double)game->state.score;
}

static double moves(const Game *game)
{
    return game->moves;
}

static double percent_won(const Game *game)
{
    return game->state.status == STATUS_WON ? 100 : 0;
}

static double diamond_level(const Game *game)
{
    return DIAMOND(&game->state)->level;
}

static double cluster_level(const Game *game)
{
    return CLUSTER(&game->state)->level;
}

/* Processor time, so that a busy machine gives the same figures. */
static double milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Returns the time of the slowest turn. */
static double play(Game *game)
{
    double slowest = 0;

    for (bool goes_on = true; goes_on;) {
        double began = milliseconds();

        goes_on = bot_take_turn(mode_bot(game->setup.rules), game, NULL);

        double taken = milliseconds() - began;
        slowest = taken > slowest ? taken : slowest;
    }
    return slowest;
}

static void run(const Trial *trial)
{
    double began = milliseconds();
    double slowest = 0;
    double sum = 0;
    Setup setup;

    setup_init(&setup, trial->rules, 0);
    if (trial->is_untimed)
        setup.options[SWORD_OPTION_UNTIMED] = true;
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        Game game;

        game_start(&game, &setup);

        double turn = play(&game);
        slowest = turn > slowest ? turn : slowest;
        sum += trial->result(&game);
        game_free(&game);
    }

    double mean = sum / SEEDS;
    Label name;
    text_format(name.text, sizeof name.text, "%s %s", trial->rules->name,
                rules_flags(trial->rules, setup.options).text);
    printf("%-16s %-11s %8.2f %2s %4.0f %-6s %9.1f %14.1f\n", name.text, trial->measure, mean,
           trial->is_ceiling ? "<" : ">=", trial->goal,
           (mean < trial->goal) == trial->is_ceiling ? "met" : "MISSED",
           (milliseconds() - began) / SEEDS, slowest);
    fflush(stdout);
}

int main(void)
{
    static const Trial trials[] = {
        {&pipes_rules, "mean score", score, .goal = 1570},
        {&get47_rules, "% won", percent_won, .goal = 100},
        {&get47_rules, "mean moves", moves, .goal = 5, .is_ceiling = true},
        {&diamond_rules, "mean level", diamond_level, .goal = 6},
        {&cluster_rules, "mean level", cluster_level, .goal = 11},
        {&sword_rules, "% won", percent_won, .goal = 97, .is_untimed = true},
        {&sword_rules, "% won", percent_won, .goal = 97},
    };

    printf("\n%-16s %-11s %8s %7s %-6s %9s %14s\n", "bot, 200 seeds", "measure", "result", "goal",
           "", "game, ms", "worst plan, ms");
    for (int i = 0; i < COUNT_OF(trials); i++)
        run(&trials[i]);
    return 0;
}
