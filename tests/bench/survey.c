/* What boons are really worth, alone, in pairs and against bosses, from climbs with random tastes.
 */
#include <math.h>
#include <stdio.h>

#include "bench/climbers.h"
#include "harness/harness.h"
#include "modes/modes.h"

/* A finding is shown if it is this many standard errors from what was expected. */
#define NOTABLE 2.0

typedef struct {
    double lost, expected;
} Count;

typedef struct {
    Count boons[BOONS_MAX], bosses[BOSSES_MAX];
    Count pairs[BOONS_MAX][BOONS_MAX], answers[BOONS_MAX][BOSSES_MAX];
} Counts;

/* One loss is added to both, so that a rare case stays near 1. */
static double risk_of(Count count)
{
    return (count.lost + 1) / (count.expected + 1);
}

static void add(Count *count, const Attempt *attempt, double expected)
{
    count->lost += attempt->is_lost;
    count->expected += expected;
}

static void count_attempt(Counts *counts, const Attempt *attempt, double expected)
{
    if (attempt->boss != NO_BOSS)
        add(&counts->bosses[attempt->boss], attempt, expected);
    for (int boon = 0; boon < BOONS_MAX; boon++) {
        if (!(attempt->boons >> boon & 1))
            continue;
        add(&counts->boons[boon], attempt, expected);
        if (attempt->boss != NO_BOSS)
            add(&counts->answers[boon][attempt->boss], attempt, expected);
        for (int other = 0; other < boon; other++)
            if (attempt->boons >> other & 1)
                add(&counts->pairs[boon][other], attempt, expected);
    }
}

static void print_finding(const char *boon, const char *joint, const char *other, Count count,
                          double risk_apart)
{
    count.expected *= risk_apart;
    if (count.expected > 0 &&
        2 * fabs(sqrt(count.lost + 0.375) - sqrt(count.expected + 0.375)) >= NOTABLE)
        printf("  %-10s %-7s %-10s %5.2f  (%.0f lost, %.0f expected)\n", boon, joint, other,
               risk_of(count), count.lost, count.expected);
}

static void print_survey(const Rules *rules, const Counts *counts)
{
    const Climb *climb = rules->climb;
    Setup setup;

    setup_init(&setup, rules, 0);

    State opening = setup_opening(&setup);
    printf("  %-10s %5s %6s\n", "", "risk", "rated");
    for (int i = 0; i < climb->boon_count; i++)
        if (climb->boons[i].name)
            printf("  %-10s %5.2f %6d\n", climb->boons[i].name, risk_of(counts->boons[i]),
                   mode_model(rules)->rate_boon(&opening, i));
    for (int i = 0; i < climb->boss_count; i++)
        printf("  %-10s %5.2f   boss\n", climb->bosses[i].name, risk_of(counts->bosses[i]));
    puts("  Risk together, over that of the two apart. One case in twenty is here by chance:");
    for (int i = 0; i < climb->boon_count; i++) {
        double risk = risk_of(counts->boons[i]);

        for (int other = 0; other < i; other++)
            print_finding(climb->boons[i].name, "with", climb->boons[other].name,
                          counts->pairs[i][other], risk * risk_of(counts->boons[other]));
        for (int boss = 0; boss < climb->boss_count; boss++)
            print_finding(climb->boons[i].name, "against", climb->bosses[boss].name,
                          counts->answers[i][boss], risk * risk_of(counts->bosses[boss]));
    }
}

void survey_boons(const Climber *climber, int climbs, double risks[BOONS_MAX], bool prints)
{
    Ascent *ascents = harness_alloc((size_t)climbs * sizeof *ascents);
    double played[SUMMIT_LEVEL + 1] = {0}, lost[SUMMIT_LEVEL + 1] = {0};
    Counts counts = {0};
    int order[BOONS_MAX];
    Climber random = *climber;
    Rng rng = {1};

    /* The worths are far apart, so that a model's errors do not keep changing the build. */
    random.order = order;
    for (int i = 0; i < climbs; i++) {
        for (int boon = 0; boon < BOONS_MAX; boon++)
            order[boon] = 1000 + rng_below(&rng, 10000);
        ascents[i] = climber_play(&random, 1000 + i);
        for (int level = 1; level <= ascents[i].end.climb.level; level++) {
            played[level]++;
            lost[level] += ascents[i].levels[level].is_lost;
        }
    }
    for (int i = 0; i < climbs; i++)
        for (int level = 1; level <= ascents[i].end.climb.level; level++)
            count_attempt(&counts, &ascents[i].levels[level], lost[level] / played[level]);
    for (int boon = 0; boon < BOONS_MAX; boon++)
        risks[boon] = risk_of(counts.boons[boon]);
    if (prints)
        print_survey(climber->setup.rules, &counts);
}
