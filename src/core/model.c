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

static void choose_boon(const Model *model, Sight *sight, Turn *turn)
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
    plan_add(&turn->plan, climb_boon_move(progress->offer[best]));
    turn->think = model_time(sight, choosers[sight->skill].time);
}

Turn model_plan(const Model *model, Skill skill, const Game *game)
{
    Turn turn = {0};
    Sight sight;

    look(model, skill, game, &sight);
    if (climb_is_choosing(&game->state))
        choose_boon(model, &sight, &turn);
    else
        model->plan(&sight, &turn);
    return turn;
}

bool model_take_turn(const Model *model, Skill skill, Game *game, MoveList *moves)
{
    if (game->state.status != STATUS_PLAYING)
        return false;

    Turn turn = model_plan(model, skill, game);
    return turn_play(&turn, game, moves);
}
