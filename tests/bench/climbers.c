#include "bench/climbers.h"

#include "modes/modes.h"

/* A climb this long is taken never to end, and a player who does nothing so often to be stuck. */
enum { LINES_MAX = 50000, IDLE_TURNS_MAX = 500 };

static Turn plan_turn(const Climber *climber, const Game *game)
{
    Model model = *mode_model(game->setup.rules);

    model.ratings = climber->ratings;
    if (climber->abuse)
        model.plan = climber->abuse->plan;
    return model_plan(
        &model, climber->abuse && climb_is_choosing(&game->state) ? SKILL_EXPERT : climber->skill,
        game);
}

Ascent climber_play(const Climber *climber, int seed)
{
    Ascent ascent = {0};
    Setup setup = climber->setup;
    Game game;
    const State *state = &game.state;

    setup.seed = (uint64_t)seed;
    game_start(&game, &setup);
    for (int idle = 0;
         idle < IDLE_TURNS_MAX && game.played < LINES_MAX && state->status == STATUS_PLAYING;) {
        Attempt *attempt = &ascent.levels[state->climb.level];
        Turn turn = plan_turn(climber, &game);

        for (int boon = 0; boon < BOONS_MAX; boon++) {
            attempt->boons |= (uint32_t)(climb_held(state, boon) > 0) << boon;
            attempt->upgrades |= (uint32_t)(climb_held(state, boon) > 1) << boon;
        }
        if (!climb_is_choosing(state))
            attempt->boss = climb_boss_here(state);
        ascent.passes += turn.plan.moves[0].verb == VERB_PASS;
        ascent.replacements += turn.plan.moves[0].verb == VERB_REPLACE;
        idle = turn_play(&turn, &game, NULL) ? 0 : idle + 1;
        if (idle > 0)
            game_play(&game, (Move){.verb = VERB_WAIT, .time = state->clock + turn.think}, NULL);
    }
    ascent.levels[state->climb.level].is_lost = state->status != STATUS_WON;
    ascent.turns = (int)game.turns;
    ascent.end = *state;
    game_free(&game);
    return ascent;
}
