#include "toy_climb.h"

enum { LEVEL_MOVES = 8, PASS_MOVES = 2, BOSS_COUNT = 6 };

#define BOON(word, ...)                                                                            \
    {                                                                                              \
        word, "A step goes further.", .earns = "paces", __VA_ARGS__                                \
    }

static const Boon boons[TOY_BOON_COUNT] = {
    BOON("a", .uses = 2, .key = BOON_KEY_SPECIAL, .upgrade = {"further", "twice as far"}),
    BOON("b", .upgrade = {"further", "twice as far"}),
    BOON("c", .upgrade = {"further", "twice as far"}),
    [TOY_DROPPED + 1] = BOON("e", .price = "It costs dear."),
    BOON("f", .price = "It costs dear."),
    BOON("g", .price = "It costs dear."),
    BOON("h", .price = "It costs dear."),
    BOON("i", .family = 1),
    BOON("j", .family = 1),
    BOON("k", .family = 1),
    BOON("l", .family = 1),
    BOON("m", .family = 2),
    BOON("n", .family = 2),
    BOON("o", .family = 2),
    BOON("p", .family = 2),
    BOON("q", .from_act = 3),
};

static const Boss bosses[BOSS_COUNT] = {
    {"ant", "The goal is further.", 0}, {"bee", "The goal is further.", 0},
    {"cat", "The goal is further.", 0}, {"dog", "The goal is further.", 0},
    {"elk", "The goal is further.", 0}, {"fox", "The goal is further.", 3},
};

static void begin_level(State *state, const Setup *setup, Events *events)
{
    (void)setup;
    (void)events;
    STATE_OWN(Toy, state)->moves += LEVEL_MOVES;
    STATE_OWN(Toy, state)->way =
        (30 + 2 * state->climb.rank) * state->climb.level + 20 * (1 + climb_boss_here(state));
}

static void pass(State *state)
{
    STATE_OWN(Toy, state)->moves += PASS_MOVES;
}

static void start(State *state, const Setup *setup)
{
    begin_level(state, setup, NULL);
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){1, 1, ".", true, NULL};
}

static const char *step(State *state, const Setup *setup, Move move, Events *events)
{
    Toy *toy = STATE_OWN(Toy, state);
    int paces = 5 + rng_below(&state->dealer.rng, 10);

    (void)setup;
    (void)move;
    for (int boon = 0; boon < TOY_BOON_COUNT; boon++)
        if (boon != TOY_TOOL || climb_use(state, boon))
            paces += climb_earn(state, boon, (boon + 1) * climb_held(state, boon));
    climb_note_move(state, paces);
    state->score += paces;
    toy->moves--;
    toy->way -= paces;
    if (toy->way <= 0)
        climb_complete_level(state, 0, events);
    else if (toy->moves == 0)
        state->status = STATUS_OVER;
    return NULL;
}

static const Climb climb = {
    .boons = boons,
    .boon_count = TOY_BOON_COUNT,
    .begin_level = begin_level,
    .families = (const char *const[]){"low", "middle", "high", NULL},
    .pool = 10,
    .bosses = bosses,
    .boss_count = BOSS_COUNT,
    .hardships = {[2] = "Far.", "Far.", "Far.", "Far.", "Far.", "Far.", "Far."},
    .pass_text = "2 more moves",
    .pass = pass,
    .move_unit = "paces",
};

const Rules toy_climb_rules = {
    .name = "toy",
    .form = FORM_CLIMB,
    .climb = &climb,
    .verbs = (const Verb[]){{"step", TAKES_NOTHING}},
    .verb_count = 1,
    .symbols = ".",
    .shape = shape,
    .start = start,
    .move = step,
};

static void plan(Sight *sight, Turn *turn)
{
    (void)sight;
    plan_add(&turn->plan, (Move){.verb = VERB_OWN});
}

static const BoonRating ratings[] = {{"a", NULL, 20},
                                     {"b", NULL, 24},
                                     {"c", NULL, 28},
                                     {"e", NULL, 36},
                                     {"f", NULL, 40},
                                     {"g", NULL, 44},
                                     {"h", NULL, 48},
                                     {"i", NULL, 52},
                                     {"j", NULL, 56},
                                     {"k", NULL, 60},
                                     {"l", NULL, 64},
                                     {"m", NULL, 68},
                                     {"n", NULL, 72},
                                     {"o", NULL, 76},
                                     {"p", NULL, 80},
                                     {"q", NULL, 84},
                                     {0}};

static int rate_pass(const State *state)
{
    (void)state;
    return 5;
}

const Model toy_model = {.plan = plan, .ratings = ratings, .rate_pass = rate_pass};
