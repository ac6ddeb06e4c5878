#include "core/model.h"
#include "modes/modes.h"

#define DECLARE(name) extern const Bot name##_bot;
#define LIST(name) &name##_bot,

MODES(DECLARE)

const Bot *mode_bot(const Rules *rules)
{
    static const Bot *const bots[MODE_COUNT] = {MODES(LIST)};

    return bots[mode_index(rules)];
}

Plan mode_plan(const Game *game)
{
    const Rules *rules = game->setup.rules;
    Plan plan = {0};

    if (setup_is_climb(&game->setup))
        return model_advise(mode_model(rules), game);
    mode_bot(rules)->plan(&game->state, &game->setup, &plan);
    return plan;
}

bool mode_take_turn(Game *game, MoveList *moves)
{
    const Rules *rules = game->setup.rules;

    return setup_is_climb(&game->setup)
               ? model_take_turn(mode_model(rules), SKILL_EXPERT, game, moves)
               : bot_take_turn(mode_bot(rules), game, moves);
}
