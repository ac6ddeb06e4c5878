/*
 * A logistic regression. The odds of losing a level are a product of terms: one for its height, one
 * for its boss, and one for each rating that applies. Each round of climbs chooses by the last
 * round's ratings and by random tastes, so that likely builds are tried most, and all are tried.
 */
#include "bench/fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "harness/harness.h"

enum { ROUNDS = 4, SWEEPS = 150, FIRST_SEED = 1000000, TASTE = 30, LINKS_A_BOON = 5 };

/* In points of a rating: a factor of e in the odds, and how far a term is expected to move. */
#define E_FOLD 25.0
#define USUAL_DOUBT 15.0
#define OWN_DOUBT 30.0
#define NO_IDEA 500.0

typedef struct {
    BoonRating rating;        /* with no boon, for a height or a boss */
    uint32_t boons, upgrades; /* what a level must have for the term to apply */
    int boss, level;          /* NO_BOSS and 0 for any */
    double worth, prior, doubt;
    double weight; /* how much it would be missed */
    bool is_dropped;
    LIST_OF(size_t) rows;
} Term;

typedef struct {
    bool is_lost;
    double odds;
} Row;

typedef struct {
    LIST_OF(Term) terms;
    LIST_OF(Row) rows;
} Fit;

static bool is_link(const Term *term)
{
    return term->rating.boon && term->rating.with && !term->upgrades;
}

static bool names_match(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void add_term(Fit *fit, const BoonRating *known, Term term)
{
    const char *boon = term.rating.boon, *with = term.rating.with;

    for (; known->boon; known++)
        if ((names_match(known->boon, boon) && names_match(known->with, with)) ||
            (names_match(known->boon, with) && names_match(known->with, boon)))
            term.worth = term.prior = known->worth;
    term.doubt = !boon ? NO_IDEA : with ? USUAL_DOUBT : OWN_DOUBT;
    LIST_ADD(&fit->terms, term);
}

static void list_terms(Fit *fit, const Climb *climb, const BoonRating *known, FitScope scope)
{
    for (int level = 1; level <= SUMMIT_LEVEL; level++)
        add_term(fit, known, (Term){.boss = NO_BOSS, .level = level});
    for (int boss = 0; boss < climb->boss_count; boss++)
        add_term(fit, known, (Term){.boss = boss});
    for (int i = 0; i < climb->boon_count; i++) {
        const char *name = climb->boons[i].name;
        const uint32_t own = UINT32_C(1) << i;

        if (!name)
            continue;
        add_term(fit, known, (Term){{name, NULL, 0}, own, .boss = NO_BOSS});
        if (climb->boons[i].upgrade.to)
            add_term(fit, known, (Term){{name, name, 0}, own, own, .boss = NO_BOSS});
        for (int other = 0; other < i && scope == FIT_ALL; other++)
            if (climb->boons[other].name)
                add_term(fit, known,
                         (Term){{name, climb->boons[other].name, 0},
                                own | UINT32_C(1) << other,
                                .boss = NO_BOSS});
        for (int boss = 0; boss < climb->boss_count && scope == FIT_ALL; boss++)
            add_term(fit, known, (Term){{name, climb->bosses[boss].name, 0}, own, .boss = boss});
    }
}

static void add_row(Fit *fit, const Attempt *attempt, int level)
{
    Row row = {attempt->is_lost, 1};

    for (Term *term = fit->terms.items; term < fit->terms.items + fit->terms.count; term++) {
        if (!(term->boons & ~attempt->boons) && !(term->upgrades & ~attempt->upgrades) &&
            (term->boss == NO_BOSS || term->boss == attempt->boss) &&
            (term->level == 0 || term->level == level)) {
            LIST_ADD(&term->rows, fit->rows.count);
            row.odds *= exp(-term->worth / E_FOLD);
        }
    }
    LIST_ADD(&fit->rows, row);
}

static void shift(Fit *fit, Term *term, double points)
{
    const double factor = exp(-points / E_FOLD);

    term->worth += points;
    for (size_t i = 0; i < term->rows.count; i++)
        fit->rows.items[term->rows.items[i]].odds *= factor;
}

/* One step of Newton's method, for one term. A long step could overshoot. */
static void improve(Fit *fit, Term *term)
{
    const double pull = 1 / (term->doubt * term->doubt);
    double slope = pull * (term->prior - term->worth), curve = pull;

    for (size_t i = 0; i < term->rows.count; i++) {
        const Row *row = &fit->rows.items[term->rows.items[i]];
        const double chance = row->odds / (1 + row->odds);

        slope += (chance - row->is_lost) / E_FOLD;
        curve += chance * (1 - chance) / (E_FOLD * E_FOLD);
    }
    shift(fit, term, fmax(-E_FOLD, fmin(E_FOLD, slope / curve)));
    term->weight = term->worth * term->worth * sqrt(curve);
}

static void settle(Fit *fit)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (Term *term = fit->terms.items; term < fit->terms.items + fit->terms.count; term++)
            if (!term->is_dropped)
                improve(fit, term);
}

/* The game carries the ratings, so it gets only the links that would be missed most. */
static void drop_links(Fit *fit, int kept)
{
    Term *const first = fit->terms.items, *const end = first + fit->terms.count;

    for (Term *term = first; term < end; term++) {
        int heavier = 0;

        for (const Term *other = first; other < end; other++)
            heavier += is_link(other) && other->weight > term->weight;
        term->is_dropped = is_link(term) && heavier >= kept;
        if (term->is_dropped)
            shift(fit, term, -term->worth);
    }
}

/* `tastes` may be NULL. */
static void write_ratings(const Fit *fit, Rng *tastes, BoonRating ratings[])
{
    for (const Term *term = fit->terms.items; term < fit->terms.items + fit->terms.count; term++) {
        *ratings = term->rating;
        ratings->worth = (int)lround(term->worth);
        if (tastes && !ratings->with)
            ratings->worth += rng_below(tastes, 2 * TASTE + 1) - TASTE;
        ratings += ratings->boon && ratings->worth != 0;
    }
    *ratings = (BoonRating){0};
}

const BoonRating *fit_ratings(const Climber *climber, FitScope scope, int climbs)
{
    const Climb *climb = climber->setup.rules->climb;
    Climber explorer = *climber;
    Fit fit = {0};
    Rng tastes = {1};

    list_terms(&fit, climb, climber->ratings, scope);

    BoonRating *ratings = harness_alloc((fit.terms.count + 1) * sizeof *ratings);
    explorer.ratings = ratings;
    for (int round = 0, seed = FIRST_SEED; round < ROUNDS; round++) {
        for (int i = 0; i < climbs / ROUNDS; i++) {
            write_ratings(&fit, &tastes, ratings);

            const Ascent ascent = climber_play(&explorer, seed++);
            for (int level = 1; level <= ascent.end.climb.level; level++)
                add_row(&fit, &ascent.levels[level], level);
        }
        settle(&fit);
    }
    drop_links(&fit, LINKS_A_BOON * climb->boon_count);
    settle(&fit);
    write_ratings(&fit, NULL, ratings);
    for (size_t i = 0; i < fit.terms.count; i++)
        LIST_FREE(&fit.terms.items[i].rows);
    LIST_FREE(&fit.terms);
    LIST_FREE(&fit.rows);
    return ratings;
}
