#include "modes/pipes/climb/levels.h"

enum {
    FIRST_FUNNELS = 2,
    FUNNELS = 3,
    GRATES = 6,
    KRAKEN_TAPS = 2,
    FALL_PERIOD = 4,
    GOLEM_PERIOD = 1
};

/* Offers branch from the seed by the level, so the boards' branches start far beyond. */
enum { FIRST_SITE_BRANCH = 1 << 16 };

typedef struct {
    SitePlan plan;
    const char *news;
} Level;

static const char rocks[] = "Rocks are in the way.";
static const char fixed[] = "The darker pipes are fixed. Use them or go round.";

static const Level first_levels[PIPES_FIRST_LEVELS] = {
    {{4, 4, 1, 0, 0, 35, 0}, NULL},
    {{5, 4, 2, 2, 0, 30, 0}, rocks},
    {{5, 5, 3, 4, 2, 25, 0}, fixed},
    {{5, 5, 5, 4, 2, 22, 0}, NULL},
    {{6, 5, 6, 4, 2, 18, 0}, "From here on, fewer and fewer pipes branch."},
    {{6, 5, 7, 5, 2, 14, 0}, NULL},
    {{6, 6, 9, 5, 2, 8, 0}, NULL},
    {{7, 6, 13, 4, 2, 2, 0}, NULL},
    {{8, 8, 24, 4, 1, 0, 0}, NULL},
};

static const Level levels[SUMMIT_LEVEL] = {
    {{4, 4, 1, 0, 0, 40, 0}, NULL},
    {{5, 4, 2, 2, 0, 40, 0}, rocks},
    {{5, 5, 3, 3, 2, 35, 0}, fixed},
    {{5, 5, 3, 3, 1, 30, 0}, NULL},
    {{5, 5, 3, 2, 1, 20, 2}, "Water that runs into a drain costs you discards."},
    {{6, 5, 4, 2, 1, 14, 4}, NULL},
    {{6, 5, 5, 2, 1, 8, 5}, NULL},
    {{6, 5, 6, 2, 0, 4, 4}, NULL},
    {{6, 6, 7, 1, 0, 0, 7},
     "A rock falls on the marked cell in that many pipes, unless you fill it."},
    {{6, 6, 8, 1, 0, 0, 7}, NULL},
    {{6, 6, 9, 1, 0, 0, 7}, NULL},
    {{6, 6, 8, 2, 0, 0, 6}, NULL},
};

const char *pipes_first_news(int level)
{
    if (level == PIPES_FIRST_LEVELS + 1)
        return "From here on, discards and tools are not renewed.";
    return level <= PIPES_FIRST_LEVELS ? first_levels[level - 1].news : NULL;
}

const char *pipes_news(int level)
{
    return level <= SUMMIT_LEVEL ? levels[level - 1].news : NULL;
}

static SitePlan plan_of(const State *state)
{
    if (!pipes_is_revised(state))
        return first_levels[min_int(state->climb.level, PIPES_FIRST_LEVELS) - 1].plan;

    SitePlan plan = levels[state->climb.level - 1].plan;
    plan.taps +=
        climb_held(state, PIPES_BOON_CROSS) + KRAKEN_TAPS * pipes_faces(state, PIPES_KRAKEN);
    if (climb_boss_here(state) != NO_BOSS)
        plan.taps +=
            climb_held(state, PIPES_BOON_FUNNEL) + 3 * climb_held(state, PIPES_BOON_SPRING);
    if (climb_has_rank(state, PIPES_RANK_CROWDED) && state->climb.level > ACT_LEVELS) {
        plan.taps += 2;
        plan.drains += 2;
    }
    if (pipes_faces(state, PIPES_RAT)) {
        plan.drains += plan.rocks;
        plan.rocks = 0;
    }
    return plan;
}

/* A drain that a funnel or the water already points at is a mere rock. */
static void cover_drains(State *state, Board *board)
{
    PipesLayout layout = layout_of(board);

    for (int i = 0; i < GRATES && layout.drains && climb_held(state, PIPES_BOON_GRATE); i++) {
        climb_fire(state, PIPES_BOON_GRATE);
        board_set(board, bits_cell(layout.drains), PIPES_CROSS);
        layout = layout_of(board);
    }
    bits_fill(board, layout.drains & layout_faced(&layout, layout_wet(&layout) | layout.taps),
              PIPES_ROCK);
}

Site pipes_site(State *state, uint64_t seed)
{
    Rng rng = rng_branch(seed, FIRST_SITE_BRANCH + 2U * state->climb.level);
    SitePlan plan = plan_of(state);
    Site site = site_make(&plan, &rng);
    int funnels = pipes_is_revised(state) ? FUNNELS : FIRST_FUNNELS;

    if (climb_held(state, PIPES_BOON_SPRING))
        site_add_spring(&site);
    for (int i = 0; i < funnels * climb_held(state, PIPES_BOON_FUNNEL); i++)
        site_add_funnel(&site);
    climb_fire(state, PIPES_BOON_SPRING);
    climb_fire(state, PIPES_BOON_FUNNEL);
    cover_drains(state, &site.opening);
    return site;
}

Rng pipes_level_dealer(const State *state, uint64_t seed)
{
    return rng_branch(seed, FIRST_SITE_BRANCH + 2U * state->climb.level + 1);
}

int pipes_fall_period(const State *state)
{
    if (pipes_faces(state, PIPES_GOLEM))
        return GOLEM_PERIOD;
    if (climb_has_rank(state, PIPES_RANK_ROCKFALL) && state->climb.level > ACT_LEVELS)
        return FALL_PERIOD / 2;
    return pipes_is_revised(state) && climb_act_of(state->climb.level) == ACT_COUNT ? FALL_PERIOD
                                                                                    : 0;
}
