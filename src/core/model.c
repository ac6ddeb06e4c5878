#include "core/model.h"

#include <string.h>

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

    *sight = (Sight){game->state, game->setup, skill, false, rng_branch(game->setup.seed, branch)};
    sight->state.dealer = dealer_imagined(rng_next(&sight->rng));
    sight->setup.seed = 0;
    sight->setup.supply = (Supply){0};
    if (model->look)
        model->look(&game->state, &game->setup, sight);
}

/* The ratings by number, as one player sees them at one offer. */
typedef struct {
    int alone[BOONS_MAX];
    int with[BOONS_MAX][BOONS_MAX];
} Worths;

static void judge_boons(const Model *model, Sight *sight, Worths *worths)
{
    const Climb *climb = sight->setup.rules->climb;
    const char *boss = climb->bosses ? climb->bosses[sight->state.climb.boss].name : "";

    *worths = (Worths){0};
    for (int boon = 0; boon < BOONS_MAX; boon++) {
        worths->alone[boon] = rng_below(&sight->rng, choosers[sight->skill].error);
        worths->with[boon][boon] = worths->alone[boon] / 2;
    }
    for (const BoonRating *rating = model->ratings; rating->boon; rating++) {
        int boon = climb_find_boon(climb, rating->boon);
        int other = rating->with ? climb_find_boon(climb, rating->with) : NO_BOON;

        if (boon != NO_BOON && other != NO_BOON)
            worths->with[boon][other] += rating->worth;
        else if (boon != NO_BOON && (!rating->with || strcmp(rating->with, boss) == 0))
            worths->alone[boon] += rating->worth;
    }
}

static int rate_build(const Worths *worths, const State *state)
{
    const BoonSlot *slots = state->climb.slots, *end = slots + state->climb.slot_count;
    int worth = 0;

    for (const BoonSlot *slot = slots; slot < end; slot++) {
        worth += worths->alone[slot->boon];
        for (const BoonSlot *other = slots; other < end; other++)
            if (other != slot || climb_held(state, slot->boon) > 1)
                worth += worths->with[slot->boon][other->boon];
    }
    return worth;
}

/* Tries every build that the offer allows, against the one in hand and what a pass brings. */
static Move choose_build(const Model *model, const Worths *worths, const State *state)
{
    Move best = {.verb = VERB_PASS};
    int best_worth = rate_build(worths, state) + model->rate_pass(state);

    for (int i = 0; i < state->climb.offer_count; i++) {
        int boon = state->climb.offer[i];
        bool replaces = climb_needs_room(state, boon);

        for (int slot = 0; slot < (replaces ? SLOT_COUNT : 1); slot++) {
            int given_up = replaces ? state->climb.slots[slot].boon : NO_BOON;
            State after = *state;

            climb_put_boon(&after, given_up, boon);

            int worth = rate_build(worths, &after);
            if (worth > best_worth) {
                best_worth = worth;
                best = replaces ? climb_replace_move(given_up, boon) : climb_boon_move(boon);
            }
        }
    }
    return best;
}

/* Revision 1 has no slots to weigh. */
static Move choose_boon(const Worths *worths, const ClimbState *progress)
{
    int best = progress->offer[0];

    for (int i = 1; i < progress->offer_count; i++)
        if (worths->alone[progress->offer[i]] > worths->alone[best])
            best = progress->offer[i];
    return climb_boon_move(best);
}

static Turn plan_turn(const Model *model, Skill skill, const Game *game, bool is_for_tip)
{
    Turn turn = {0};
    Sight sight;

    look(model, skill, game, &sight);
    sight.is_for_tip = is_for_tip;
    if (climb_is_choosing(&game->state)) {
        Worths worths;

        judge_boons(model, &sight, &worths);
        plan_add(&turn.plan, rules_have_summit(game->setup.rules)
                                 ? choose_build(model, &worths, &sight.state)
                                 : choose_boon(&worths, &sight.state.climb));
        turn.think = model_time(&sight, choosers[skill].time);
    } else {
        model->plan(&sight, &turn);
    }
    return turn;
}

Turn model_plan(const Model *model, Skill skill, const Game *game)
{
    return plan_turn(model, skill, game, false);
}

Plan model_advise(const Model *model, const Game *game)
{
    return plan_turn(model, SKILL_EXPERT, game, true).plan;
}

bool model_take_turn(const Model *model, Skill skill, Game *game, MoveList *moves)
{
    if (game->state.status != STATUS_PLAYING)
        return false;

    Turn turn = model_plan(model, skill, game);
    return turn_play(&turn, game, moves);
}
