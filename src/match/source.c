#include "match/source.h"

#include "modes/modes.h"

void source_open(Source *source, const Setup *setup)
{
    if (source->kind == SOURCE_BOT)
        game_start(&source->ahead, setup);
}

void source_close(Source *source)
{
    game_free(&source->ahead);
    LIST_FREE(&source->planned);
}

/* A model player sees no seed, but draws its whims from it. */
static void plan_turn(Source *source)
{
    Game *game = &source->ahead;

    if (source->skill == SKILL_BEST) {
        mode_take_turn(game, &source->planned);
    } else if (game->state.status == STATUS_PLAYING) {
        Game seen = *game;

        seen.setup.seed += source->character;

        Turn turn = model_plan(mode_model(game->setup.rules), source->skill, &seen);
        turn_play(&turn, game, &source->planned);
    }
}

bool source_peek(Source *source, const Game *game, Move *move)
{
    const MoveList *moves = source->kind == SOURCE_BOT ? &source->planned : source->moves;

    if (source->kind == SOURCE_KEYBOARD) {
        *move = (Move){.time = source->next_wait ? source->next_wait(game) : game_deadline(game),
                       .verb = VERB_WAIT};
        return move->time != PLAY_TIME_NEVER;
    }
    if (source->kind == SOURCE_BOT && game->played == moves->count)
        plan_turn(source);
    if (game->played >= moves->count)
        return false;
    *move = moves->items[game->played];
    return true;
}
