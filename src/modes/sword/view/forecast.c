#include "modes/sword/view/forecast.h"

bool scene_has_piece(const Scene *scene)
{
    const Rules *rules = scene->setup->rules;

    return !scene->event && scene->state->status == STATUS_PLAYING &&
           !(rules->dead_end && rules->dead_end(scene->state, scene->setup));
}

Forecast forecast_launch(const Scene *scene)
{
    const State *state = scene->state;
    Forecast forecast = {.well = state->board, .after = *state};

    if (!scene_has_piece(scene))
        return forecast;
    forecast.landing = piece_dropped(&SWORD(state)->piece, &state->board);

    State placed = *state;
    battle_place_piece(&placed, NULL);
    forecast.well = placed.board;
    forecast.draws = battle_land_piece(&forecast.after, NULL);
    return forecast;
}

/* Pins are as the launch would leave them, so a foe that a draw would free is not calm. */
Outlook forecast_outlook(const Scene *scene, const Forecast *forecast, int unit_index)
{
    const Unit *unit = &SWORD(scene->state)->army.units[unit_index];
    const Unit *after = &SWORD(&forecast->after)->army.units[unit_index];
    Board pins = boons_pins(&forecast->after);
    Outlook outlook = {.cover = board_at(&forecast->well, unit_cell(unit)),
                       .is_hit = after->hit_points < unit->hit_points,
                       .is_pinned = unit_is_pinned(unit, &pins)};
    Army acted = SWORD(&forecast->after)->army;
    CellSet strikers;

    outlook.loss = outlook.is_hit || forecast->draws
                       ? unit->hit_points - after->hit_points
                       : boons_cut(&forecast->after, !scene->event).losses[unit_index];
    if (!scene_has_piece(scene) || !unit_is_living_foe(after))
        return outlook;
    army_act(&acted, &pins, &strikers);
    outlook.strikes = cells_have(&strikers, unit_cell(&acted.units[unit_index]));
    outlook.step = acted.units[unit_index].column - unit->column;
    return outlook;
}

/* The rules themselves are run, so that parries and the bosses' tricks are counted. */
int forecast_strikes(const Forecast *forecast, Strike strikes[STRIKES_FORESEEN])
{
    enum { MOVES_FORESEEN = 9 };
    State state = forecast->after;
    Sword *sword = SWORD(&state);
    int count = 0;

    /* An imp that has yet to be summoned must not give the real dealer away. */
    state.dealer = dealer_imagined(0);
    for (int moves = 1; moves <= MOVES_FORESEEN && count < STRIKES_FORESEEN; moves++) {
        int parries = climb_uses_left(&state, SWORD_PARRY);

        sword->life = UINT8_MAX;
        battle_let_foes_act(&state, NULL);
        if (sword->life < UINT8_MAX || climb_uses_left(&state, SWORD_PARRY) < parries)
            strikes[count++] = (Strike){moves, UINT8_MAX - sword->life};
    }
    return count;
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
