#include "core/climb.h"

#include <string.h>
#include <strings.h>

void climb_complete_level(State *state, int bonus, Events *events)
{
    state->score += bonus;
    state->climb.is_level_complete = true;
    EMIT(events, state, .kind = EVENT_LEVEL, .gain = bonus);
}

static void begin_next_level(State *state, const Setup *setup, Events *events)
{
    ClimbState *progress = &state->climb;

    progress->level++;
    progress->is_level_complete = false;
    progress->offer_count = 0;
    memset(progress->offer, 0, sizeof progress->offer);
    setup->rules->climb->begin_level(state, setup, events);
}

/* The whole table is drawn from, so that players who hold different boons see much the same. */
void climb_make_offer(State *state, const Setup *setup, Events *events)
{
    const Climb *climb = setup->rules->climb;
    ClimbState *progress = &state->climb;
    Rng rng = rng_branch(setup->seed, progress->level);
    uint8_t undrawn[BOONS_MAX] = {0};

    for (int i = 0; i < climb->boon_count; i++)
        undrawn[i] = (uint8_t)i;
    for (int left = climb->boon_count; left > 0 && progress->offer_count < OFFER_SIZE; left--) {
        int place = rng_below(&rng, left);
        uint8_t boon = undrawn[place];

        undrawn[place] = undrawn[left - 1];
        if (progress->held[boon] < climb->boons[boon].most)
            progress->offer[progress->offer_count++] = boon;
    }
    if (progress->offer_count == 0)
        begin_next_level(state, setup, events);
}

const char *climb_take_boon(State *state, const Setup *setup, int boon, Events *events)
{
    ClimbState *progress = &state->climb;

    if (!climb_is_choosing(state))
        return "a boon comes only after a level of a climb";
    if (!memchr(progress->offer, boon, progress->offer_count))
        return "that boon is not on offer";
    EMIT(events, state, .kind = EVENT_BOON, .move = climb_boon_move(boon));
    progress->held[boon]++;
    begin_next_level(state, setup, events);
    return NULL;
}

int climb_find_boon(const Climb *climb, const char *name)
{
    for (int i = 0; i < climb->boon_count; i++)
        if (strcasecmp(climb->boons[i].name, name) == 0)
            return i;
    return -1;
}
