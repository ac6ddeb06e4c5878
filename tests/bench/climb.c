/*
 * Sets each climb against its goals. The arguments are games and figures to keep to, and any of
 * seeds=N, first=N, rank=N, skill=NAME and untimed.
 */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "bench/figures.h"
#include "bench/fit.h"
#include "harness/harness.h"
#include "modes/modes.h"

enum { KEY_TIME = 150, FIT_TIMES = 3, TELLING_RANK = 6 };

#define DECLARE(name) extern const Abuse name##_abuses[];
#define ENTRY(name) [MODE_NUMBER_##name] = name##_abuses,
CLIMB_MODES(DECLARE)
static const Abuse *const own_abuses[MODE_COUNT] = {CLIMB_MODES(ENTRY)};

static const Option seeds_option = {.name = "seeds", .min = 2, .max = 100000};
static const Option first_option = {.name = "first", .min = 1, .max = 100000};

typedef struct {
    Ascent *items; /* one for each seed */
    double wins;   /* percent */
    double cpu_ms; /* for one */
} Run;

typedef struct {
    Setup setup;
    int seeds, first;
    int rank, skill; /* 0 and -1 unless they were given */
    Run runs[SKILL_COUNT][RANK_COUNT + 1];
} Bench;

static bool is_won(const Ascent *ascent)
{
    return ascent->end.status == STATUS_WON;
}

static Climber climber_for(const Bench *bench, Skill skill, int rank)
{
    Climber climber = {bench->setup, skill, mode_model(bench->setup.rules)->ratings, NULL};

    climber.setup.rank = rank;
    return climber;
}

static Run run_seeds(const Bench *bench, const Climber *climber)
{
    Run run = {.items = harness_alloc((size_t)bench->seeds * sizeof *run.items)};
    clock_t began = clock();

    fflush(stdout);
    for (int i = 0; i < bench->seeds; i++) {
        run.items[i] = climber_play(climber, bench->first + i);
        run.wins += is_won(&run.items[i]);
    }
    run.wins *= 100.0 / bench->seeds;
    run.cpu_ms = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / bench->seeds;
    return run;
}

/* Figures share their runs. */
static const Run *run_of(Bench *bench, Skill skill, int rank)
{
    Climber climber = climber_for(bench, skill, rank);

    if (!bench->runs[skill][rank].items)
        bench->runs[skill][rank] = run_seeds(bench, &climber);
    return &bench->runs[skill][rank];
}

static Skill skill_or(const Bench *bench, Skill usual)
{
    return bench->skill < 0 ? usual : (Skill)bench->skill;
}

static void print_goal(const char *name, double figure, double low, double high)
{
    printf("  %-6s %-46s %7.2f   goal %g to %g\n",
           figure >= low && figure <= high ? "met" : "MISSED", name, figure, low, high);
}

static double percent_lost_in(const Bench *bench, const Run *run, int level)
{
    int count = 0;

    for (int i = 0; i < bench->seeds; i++)
        count += run->items[i].levels[level].is_lost;
    return 100.0 * count / bench->seeds;
}

static void print_losses_heading(void)
{
    printf("  %-16s %5s  lost in", "percent", "won");
    for (int level = 1; level <= SUMMIT_LEVEL; level++)
        printf(" %3d", level);
    puts("  cpu ms");
}

static void print_losses(Bench *bench, Skill skill, int rank)
{
    const Run *run = run_of(bench, skill, rank);

    printf("  %-8s rank %d  %5.1f         ", skill_names[skill], rank, run->wins);
    for (int level = 1; level <= SUMMIT_LEVEL; level++)
        printf(" %3.0f", percent_lost_in(bench, run, level));
    printf(" %7.1f\n", run->cpu_ms);
}

static void print_bosses(Bench *bench, Skill skill, int rank)
{
    const Climb *climb = bench->setup.rules->climb;
    const Run *run = run_of(bench, skill, rank);

    printf("  the %s loses to", skill_names[skill]);
    for (int boss = 0; boss < climb->boss_count; boss++) {
        int met = 0, lost = 0;

        for (const Ascent *ascent = run->items; ascent < run->items + bench->seeds; ascent++) {
            for (int level = 1; level <= ascent->end.climb.level; level++) {
                met += ascent->levels[level].boss == boss;
                lost += ascent->levels[level].boss == boss && ascent->levels[level].is_lost;
            }
        }
        printf(" %s %d/%d", climb->bosses[boss].name, lost, met);
    }
    putchar('\n');
}

static void measure_wins(Bench *bench)
{
    static const double goals[SKILL_COUNT][2] = {{2, 15}, {30, 60}, {85, 100}};
    int rank = max_int(1, bench->rank);

    print_losses_heading();
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
        if (skill_or(bench, skill) == skill)
            print_losses(bench, skill, rank);
    print_bosses(bench, skill_or(bench, SKILL_REGULAR), rank);
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT && rank == 1; skill++)
        if (skill_or(bench, skill) == skill)
            print_goal(harness_format("the %s's wins, %%", skill_names[skill]),
                       run_of(bench, skill, 1)->wins, goals[skill][0], goals[skill][1]);
    if (rank == 1 && skill_or(bench, SKILL_NOVICE) == SKILL_NOVICE)
        print_goal("novices who pass level 1, %",
                   100 - percent_lost_in(bench, run_of(bench, SKILL_NOVICE, 1), 1), 90, 100);
}

static void measure_ranks(Bench *bench)
{
    Skill skill = skill_or(bench, SKILL_EXPERT);
    int harder = 0;

    print_losses_heading();
    for (int rank = 1; rank <= RANK_COUNT; rank++) {
        print_losses(bench, skill, rank);
        harder +=
            rank > 1 && run_of(bench, skill, rank)->wins < run_of(bench, skill, rank - 1)->wins;
    }
    print_goal("ranks with fewer wins than the last", harder, RANK_COUNT - 1, RANK_COUNT - 1);
    if (skill == SKILL_EXPERT)
        print_goal("the expert's wins at rank 8, %", run_of(bench, skill, RANK_COUNT)->wins, 10,
                   35);
}

static void measure_time(Bench *bench)
{
    const Run *run = run_of(bench, SKILL_REGULAR, 1);
    Samples minutes = {0}, turns = {0};

    for (const Ascent *ascent = run->items; ascent < run->items + bench->seeds; ascent++) {
        if (is_won(ascent)) {
            samples_add(&minutes, ascent->end.clock / 60000.0);
            samples_add(&turns, ascent->turns);
        }
    }
    print_goal(harness_format("a regular's win (%.0f moves), minutes",
                              turns.count ? samples_median(&turns) : 0),
               minutes.count ? samples_median(&minutes) : 0, 8, 15);
}

static const Run *run_of_builds(Bench *bench)
{
    return run_of(bench, skill_or(bench, SKILL_EXPERT), max_int(1, bench->rank));
}

static void measure_overlap(Bench *bench)
{
    const Run *run = run_of_builds(bench);
    double sum = 0, pairs = 0;

    for (const Ascent *one = run->items; one < run->items + bench->seeds; one++) {
        for (const Ascent *other = run->items; other < one; other++) {
            uint32_t a = one->levels[SUMMIT_LEVEL].boons, b = other->levels[SUMMIT_LEVEL].boons;

            if (a && b) {
                sum += (double)count_bits(a & b) / count_bits(a | b);
                pairs++;
            }
        }
    }
    print_goal("overlap of two final builds, shared over all", pairs ? sum / pairs : 1, 0, 0.4);
}

typedef struct {
    double share, upgraded; /* percent of the wins */
    double times, earned;   /* in a win that has it */
} Presence;

static Presence presence_in_wins(const Bench *bench, const Run *run, int boon)
{
    int wins = 0, held = 0;
    Presence sum = {0};

    for (const Ascent *ascent = run->items; ascent < run->items + bench->seeds; ascent++) {
        const BoonSlot *slot = climb_slot_of(&ascent->end, boon);

        wins += is_won(ascent);
        if (is_won(ascent) && slot) {
            held++;
            sum.upgraded += climb_held(&ascent->end, boon) > 1;
            sum.times += slot->times;
            sum.earned += slot->earned;
        }
    }
    return (Presence){100.0 * held / max_int(wins, 1), 100 * sum.upgraded / max_int(wins, 1),
                      sum.times / max_int(held, 1), sum.earned / max_int(held, 1)};
}

static void measure_boons(Bench *bench)
{
    const Climb *climb = bench->setup.rules->climb;
    const Run *run = run_of_builds(bench);
    double least = 100, most = 0, passes = 0, replacements = 0;

    printf("  %-10s %9s %9s %6s %7s\n", "", "% of wins", "upgraded", "fired", "earned");
    for (int i = 0; i < climb->boon_count; i++) {
        const Boon *boon = &climb->boons[i];
        Presence presence = presence_in_wins(bench, run, i);

        if (!boon->name)
            continue;
        printf("  %-10s %9.0f %9.0f %6.1f %7.0f %s\n", boon->name, presence.share,
               presence.upgraded, presence.times, presence.earned, boon->earns ? boon->earns : "");
        least = presence.share < least ? presence.share : least;
        most = presence.share > most ? presence.share : most;
    }
    for (int i = 0; i < bench->seeds; i++) {
        passes += run->items[i].passes;
        replacements += run->items[i].replacements;
    }
    printf("  a climb has %.1f passes and %.1f replacements\n", passes / bench->seeds,
           replacements / bench->seeds);
    print_goal("the rarest boon, % of wins", least, 5, 60);
    print_goal("the commonest boon, % of wins", most, 5, 60);
}

/* The rank at which the climber wins nearest to half, found by halving. */
static int find_even_rank(const Bench *bench, Climber climber)
{
    int best = 1;
    double best_gap = 100;

    for (int low = 1, high = RANK_COUNT; low <= high;) {
        int rank = climber.setup.rank = (low + high) / 2;
        double wins = run_seeds(bench, &climber).wins;
        double gap = wins > 50 ? wins - 50 : 50 - wins;

        if (gap < best_gap) {
            best_gap = gap;
            best = rank;
        }
        low = wins > 50 ? rank + 1 : low;
        high = wins > 50 ? high : rank - 1;
    }
    return best;
}

/* The boons in the order of how often they are in wins, where winning is hard. */
static const BoonRating *order_by_share(Bench *bench, Skill skill)
{
    enum { LEAST_WORTH = 30 };
    const Climb *climb = bench->setup.rules->climb;
    const Run *run = run_of(bench, skill, TELLING_RANK);
    BoonRating *const ratings = harness_alloc((2 * BOONS_MAX + 1) * sizeof *ratings);
    BoonRating *next = ratings;

    for (int i = 0; i < climb->boon_count; i++) {
        const char *name = climb->boons[i].name;
        const int worth = LEAST_WORTH + (int)presence_in_wins(bench, run, i).share;

        if (name) {
            *next++ = (BoonRating){name, NULL, worth};
            *next++ = (BoonRating){name, name, worth / 2};
        }
    }
    return ratings;
}

static void measure_choice(Bench *bench)
{
    enum { SHARE, FITTED, ORDER_COUNT };
    static const char *const names[ORDER_COUNT] = {"by share of wins", "fitted to the losses"};
    Skill skill = skill_or(bench, SKILL_EXPERT);
    Climber fixed = climber_for(bench, skill, bench->rank ? bench->rank : TELLING_RANK);
    const BoonRating *orders[ORDER_COUNT];
    int rank = bench->rank;
    double best = 0;

    orders[SHARE] = fixed.ratings = order_by_share(bench, skill);
    orders[FITTED] = fit_ratings(&fixed, FIT_ORDER, FIT_TIMES * bench->seeds);
    /* The best order is the one that wins half at the highest rank. */
    for (int order = 0; order < ORDER_COUNT && !bench->rank; order++) {
        fixed.ratings = orders[order];
        rank = max_int(rank, find_even_rank(bench, fixed));
    }
    fixed.setup.rank = rank;

    double minded = run_of(bench, skill, rank)->wins;
    printf("  at rank %d the %s wins %.1f%%\n", rank, skill_names[skill], minded);
    for (int order = 0; order < ORDER_COUNT; order++) {
        fixed.ratings = orders[order];

        double wins = run_seeds(bench, &fixed).wins;
        printf("  with a fixed order %s, %.1f%%\n", names[order], wins);
        best = wins > best ? wins : best;
    }
    print_goal("wins, over those of the best fixed order", best ? minded / best : 0, 1.25, 9);
}

static void press_any_key(Sight *sight, Turn *turn)
{
    const Board *board = &sight->state.board;
    int verb = VERB_OWN + rng_below(&sight->rng, sight->setup.rules->verb_count);
    int column = rng_below(&sight->rng, board->columns);
    Move move = move_at(verb, (Cell){column, rng_below(&sight->rng, board->rows)});

    move.direction = (uint8_t)rng_below(&sight->rng, DIRECTION_COUNT);
    plan_add(&turn->plan, move);
    turn->think = KEY_TIME;
}

static void hammer_one_key(Sight *sight, Turn *turn)
{
    const Rules *rules = sight->setup.rules;

    plan_add(&turn->plan, (Move){.verb = rules->turn_verb ? rules->turn_verb : VERB_OWN});
    turn->think = KEY_TIME;
}

static void measure_abuses(const Bench *bench, const Abuse abuses[])
{
    Climber climber = climber_for(bench, SKILL_NOVICE, 1);

    for (climber.abuse = abuses; climber.abuse->name; climber.abuse++) {
        Run run = run_seeds(bench, &climber);
        Samples levels = {0};

        for (int i = 0; i < bench->seeds; i++)
            samples_add(&levels, run.items[i].end.climb.level);
        print_goal(
            harness_format("%s (level %.0f), %% won", climber.abuse->name, samples_median(&levels)),
            run.wins, 0, 9.9);
    }
}

static void measure_mindless(Bench *bench)
{
    static const Abuse shared[] = {
        {"one key", hammer_one_key}, {"random keys", press_any_key}, {0}};

    measure_abuses(bench, shared);
    measure_abuses(bench, own_abuses[mode_index(bench->setup.rules)]);
}

static const struct {
    const char *name;
    void (*measure)(Bench *bench);
} figures[] = {
    {"wins", measure_wins},         {"ranks", measure_ranks}, {"time", measure_time},
    {"overlap", measure_overlap},   {"boons", measure_boons}, {"choice", measure_choice},
    {"mindless", measure_mindless},
};

static bool take_value(const char *word, const Option *option, int *value)
{
    size_t length = strlen(option->name);

    return strncmp(word, option->name, length) == 0 && word[length] == '=' &&
           option_parse(option, word + length + 1, value);
}

static uint32_t figure_named(const char *word)
{
    for (int i = 0; i < COUNT_OF(figures); i++)
        if (strcmp(figures[i].name, word) == 0)
            return UINT32_C(1) << i;
    return 0;
}

static void measure(Bench bench, const Rules *rules, uint32_t wanted, bool is_untimed)
{
    setup_init(&bench.setup, rules, 0);
    if (is_untimed && rules->untimed_option)
        bench.setup.options[rules->untimed_option - rules->options] = 1;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (!wanted || wanted >> i & 1) {
            printf("\n%s: %s, over %d seeds\n", rules->name, figures[i].name, bench.seeds);
            figures[i].measure(&bench);
        }
    }
}

int main(int argc, char *argv[])
{
    Bench bench = {.seeds = 200, .first = 1, .skill = -1};
    uint32_t games = 0, wanted = 0;
    bool is_untimed = false;

    for (int i = 1; i < argc; i++) {
        if (mode_named(argv[i]))
            games |= UINT32_C(1) << mode_index(mode_named(argv[i]));
        else if (figure_named(argv[i]))
            wanted |= figure_named(argv[i]);
        else if (strcmp(argv[i], "untimed") == 0)
            is_untimed = true;
        else if (!take_value(argv[i], &seeds_option, &bench.seeds) &&
                 !take_value(argv[i], &first_option, &bench.first) &&
                 !take_value(argv[i], &rank_option, &bench.rank) &&
                 !take_value(argv[i], &skill_option, &bench.skill))
            harness_fail("%s is no game, figure or setting; see tests/bench/README", argv[i]);
    }
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_form(mode_at(i), FORM_CLIMB);

        if (rules && rules_have_summit(rules) && (!games || games >> i & 1))
            measure(bench, rules, wanted, is_untimed);
    }
    harness_cleanup();
    return 0;
}
