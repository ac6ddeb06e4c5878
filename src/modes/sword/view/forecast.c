#include "modes/sword/view/forecast.h"

bool scene_has_piece(const Scene *scene)
{
    const Rules *rules = scene->setup->rules;

    return !scene->event && scene->state->status == STATUS_PLAYING &&
           !(rules->dead_end && rules->dead_end(scene->state, scene->setup));
}

Forecast forecast_launch(const State *state)
{
    Forecast forecast = {.landing = piece_dropped(&SWORD(state)->piece, &state->board),
                         .well = state->board,
                         .after = *state};

    piece_stamp(&forecast.landing, &forecast.well);
    battle_fill_gaps(state, &forecast.well);
    forecast.draws = sword_reaches_scabbard(&forecast.well);
    battle_land_piece(&forecast.after, NULL);
    return forecast;
}

Piece forecast_tip(const Scene *scene)
{
    const Plan *plan = &scene->tip->plan;
    State steered = scene->tip->from;

    for (int i = 0; i < plan->count && plan->moves[i].verb != SWORD_LAUNCH; i++)
        scene->setup->rules->move(&steered, scene->setup, plan->moves[i], NULL);
    return piece_dropped(&SWORD(&steered)->piece, &steered.board);
}

bool forecast_matches(const Piece *a, const Piece *b)
{
    Board first = board_empty(WELL_COLUMNS, WELL_ROWS);
    Board second = first;

    piece_stamp(a, &first);
    piece_stamp(b, &second);
    return memcmp(&first, &second, sizeof first) == 0;
}
