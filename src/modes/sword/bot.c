/* Places the piece and both previews, by straight drops. */
#include "core/bot.h"
#include "modes/sword/tactics.h"

enum { BEAM_WIDTH = 32 };

static void choose(const State *state, const Setup *setup, Plan *plan)
{
    const Beam beam = {1 + SWORD_PREVIEWS, BEAM_WIDTH, sword_list_drops, sword_judge};
    State seen = *state;

    seen.dealer = dealer_imagined(0);
    SWORD(&seen)->in_bag = 0;
    *plan = beam_search(&beam, &seen, setup);
}

static bool retires(const State *state)
{
    return SWORD(state)->wave > SWORD_LAST_WAVE_TRIED;
}

const Bot sword_bot = {.pace = 150, .plan = choose, .retires = retires, .idle_verb = SWORD_LAUNCH};
