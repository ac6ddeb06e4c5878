/* Waves beaten, and the share of this one that is cut. A new try begins its wave again. */
#include "core/racing.h"
#include "modes/sword/rules.h"

static int progress(const State *state, const Setup *setup)
{
    const Army *army = &SWORD(state)->army;
    int whole = 0;
    int left = 0;

    (void)setup;
    for (int i = 0; i < army->size; i++) {
        if (army->units[i].kind != UNIT_MONK) {
            whole += unit_type(army->units[i].kind)->hit_points;
            left += army->units[i].hit_points;
        }
    }
    return (SWORD(state)->wave - 1) * WAVE_PROGRESS +
           WAVE_PROGRESS * (whole - left) / max_int(1, whole);
}

static Label describe(int hundredths)
{
    return racing_count_tenths(hundredths * 10 / WAVE_PROGRESS, "wave");
}

static void retry(State *state, const Setup *setup)
{
    Sword *sword = SWORD(state);

    state->board = board_empty(WELL_COLUMNS, WELL_ROWS);
    sword->army = army_for_wave(sword->wave, &state->dealer.rng);
    sword->life = (uint8_t)setup->options[SWORD_OPTION_LIFE];
    sword->piece = piece_new(sword->next[0]);
    sword->hover_ends = state->clock + SWORD_HOVER_TIME;
    sword->moved_at = state->clock;
    sword->rested = 0;
}

const Racing sword_racing = {
    .line = 6 * WAVE_PROGRESS,
    .rule = "Running out of life costs a try, and the wave begins again.",
    .progress = progress,
    .describe = describe,
    .retry = retry,
};
