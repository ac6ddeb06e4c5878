#include "core/bot.h"

#include "core/turn.h"

bool bot_take_turn(const Bot *bot, Game *game, MoveList *moves)
{
    Turn turn = {.think = bot->pace, .pace = bot->pace};

    if (game->state.status != STATUS_PLAYING)
        return false;
    if (!bot->retires || !bot->retires(&game->state))
        bot->plan(&game->state, &game->setup, &turn.plan);
    else if (!game_is_timed(game))
        plan_add(&turn.plan, (Move){.verb = bot->idle_verb});
    return turn_play(&turn, game, moves);
}
