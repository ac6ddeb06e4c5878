#include "core/turn.h"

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

/* Returns whether the plan holds at `time`. */
static bool wait_until(const Turn *turn, const State *planned, PlayTime time, Game *game,
                       MoveList *moves)
{
    while (game_deadline(game) <= time)
        if (!wait_for_deadline(game, moves) || !turn->holds || !turn->holds(planned, &game->state))
            return false;
    return true;
}

bool turn_play(const Turn *turn, Game *game, MoveList *moves)
{
    uint32_t played_before = game->played;
    State planned = game->state;

    if (turn->plan.count == 0)
        return wait_for_deadline(game, moves);
    for (int i = 0; i < turn->plan.count; i++) {
        PlayTime time = game->state.clock + (i == 0 ? turn->think : turn->pace);

        if (!wait_until(turn, &planned, time, game, moves) ||
            !play_at(game, turn->plan.moves[i], time < PLAY_TIME_MAX ? time : PLAY_TIME_MAX, moves))
            break;
    }
    return game->played > played_before;
}
