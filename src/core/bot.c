#include "core/bot.h"

static bool play_at(Game *game, Move move, PlayTime time, MoveList *moves)
{
    move.time = time;
    if (game_play(game, move, NULL))
        return false;
    if (moves)
        LIST_ADD(moves, move);
    return true;
}

static bool wait_for_deadline(Game *game, MoveList *moves)
{
    return play_at(game, (Move){.verb = VERB_WAIT}, game_deadline(game), moves);
}

bool bot_take_turn(const Bot *bot, Game *game, MoveList *moves)
{
    if (game->state.status != STATUS_PLAYING)
        return false;

    uint32_t played_before = game->played;
    Plan plan = {0};

    if (!bot->retires || !bot->retires(&game->state))
        bot->plan(&game->state, &game->setup, &plan);
    else if (game_is_timed(game))
        return wait_for_deadline(game, moves);
    else
        plan_add(&plan, (Move){.verb = bot->idle_verb});
    for (int i = 0; i < plan.count; i++) {
        PlayTime time = game->state.clock + bot->pace;

        /* Once the clock has changed the game, the rest of the plan is for another position. */
        if (game_deadline(game) <= time) {
            wait_for_deadline(game, moves);
            break;
        }
        if (!play_at(game, plan.moves[i], time < PLAY_TIME_MAX ? time : PLAY_TIME_MAX, moves))
            break;
    }
    return game->played > played_before;
}
