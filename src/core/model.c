#include "core/model.h"

const char *const skill_names[SKILL_COUNT] = {"novice", "regular", "expert"};

const Option skill_option = {
    .name = "skill",
    .kind = OPTION_CHOICE,
    .max = SKILL_COUNT - 1,
    .help = "a model player",
    .choices = skill_names,
};

/* How long each takes over an offer, and by how much it may overrate a boon. */
static const struct {
    int time, error;
} choosers[SKILL_COUNT] = {{7000, 200}, {5000, 50}, {3000, 10}};

PlayTime model_time(Sight *sight, int usual)
{
    int third = usual / 3;

    return (PlayTime)(usual - third + rng_below(&sight->rng, 2 * third + 1));
}

static void look(const Model *model, Skill skill, const Game *game, Sight *sight)
{
    /* Levels count from 1 and offers branch by them, so these branches start far beyond. */
    uint64_t branch = (uint64_t)(skill + 1) << 32 | (game->played - game->tips);

    *sight = (Sight){game->state, game->setup, skill, rng_branch(game->setup.seed, branch)};
    sight->state.dealer = dealer_imagined(rng_next(&sight->rng));
    sight->setup.seed = 0;
    sight->setup.supply = (Supply){0};
    if (model->look)
        model->look(&game->state, &game->setup, sight);
}

static int rate_build(const Model *model, const State *state, const int errors[BOONS_MAX])
{
    int worth = 0;

    for (int boon = 0; boon < BOONS_MAX; boon++)
        if (climb_held(state, boon))
            worth +=
                (model->rate_boon(state, boon) + errors[boon]) * (1 + climb_held(state, boon)) / 2;
    for (const Pairing *pair = model->pairs; pair && pair->worth; pair++)
        if (climb_held(state, pair->boon) && climb_held(state, pair->other))
            worth += pair->worth;
    for (const Pairing *answer = model->answers; answer && answer->worth; answer++)
        if (climb_held(state, answer->boon) && state->climb.boss == answer->other)
            worth += answer->worth;
    return worth;
}

/* Tries every build that the offer allows, against the one in hand and what a pass brings. */
static Move choose_build(const Model *model, Sight *sight)
{
    const State *state = &sight->state;
    int errors[BOONS_MAX];

    for (int boon = 0; boon < BOONS_MAX; boon++)
        errors[boon] = rng_below(&sight->rng, choosers[sight->skill].error);

    Move best = {.verb = VERB_PASS};
    int best_worth = rate_build(model, state, errors) + model->rate_pass(state);

    for (int i = 0; i < state->climb.offer_count; i++) {
        int boon = state->climb.offer[i];
        bool replaces = climb_needs_room(state, boon);

        for (int slot = 0; slot < (replaces ? SLOT_COUNT : 1); slot++) {
            int given_up = replaces ? state->climb.slots[slot].boon : NO_BOON;
            State after = *state;

            climb_put_boon(&after, given_up, boon);

            int worth = rate_build(model, &after, errors);
            if (worth > best_worth) {
                best_worth = worth;
                best = replaces ? climb_replace_move(given_up, boon) : climb_boon_move(boon);
            }
        }
    }
    return best;
}

/* Revision 1 has no slots to weigh. */
static Move choose_boon(const Model *model, Sight *sight)
{
    const ClimbState *progress = &sight->state.climb;
    int best = 0;
    int best_worth = -1;

    for (int i = 0; i < progress->offer_count; i++) {
        int worth = model->rate_boon(&sight->state, progress->offer[i]) +
                    rng_below(&sight->rng, choosers[sight->skill].error);

        if (worth > best_worth) {
            best_worth = worth;
            best = i;
        }
    }
    return climb_boon_move(progress->offer[best]);
}

Turn model_plan(const Model *model, Skill skill, const Game *game)
{
    Turn turn = {0};
    Sight sight;

    look(model, skill, game, &sight);
    if (climb_is_choosing(&game->state)) {
        plan_add(&turn.plan, rules_have_summit(game->setup.rules) ? choose_build(model, &sight)
                                                                  : choose_boon(model, &sight));
        turn.think = model_time(&sight, choosers[skill].time);
    } else {
        model->plan(&sight, &turn);
    }
    return turn;
}

bool model_take_turn(const Model *model, Skill skill, Game *game, MoveList *moves)
{
    if (game->state.status != STATUS_PLAYING)
        return false;

    Turn turn = model_plan(model, skill, game);
    return turn_play(&turn, game, moves);
}
