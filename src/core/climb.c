#include "core/climb.h"

#include <string.h>
#include <strings.h>

void climb_complete_level(State *state, int bonus, Events *events)
{
    state->score += bonus;
    state->ascent.is_level_complete = true;
    EMIT(events, state, .kind = EVENT_LEVEL, .gain = bonus);
}

static void begin_next_level(State *state, const Setup *setup, Events *events)
{
    Ascent *ascent = &state->ascent;

    ascent->level++;
    ascent->is_level_complete = false;
    ascent->offer_count = 0;
    memset(ascent->offer, 0, sizeof ascent->offer);
    setup->rules->climb->begin_level(state, setup, events);
}

/* The whole table is drawn from, so that players who hold different boons see much the same. */
void climb_make_offer(State *state, const Setup *setup, Events *events)
{
    const Climb *climb = setup->rules->climb;
    Ascent *ascent = &state->ascent;
    Rng rng = rng_branch(setup->seed, ascent->level);
    uint8_t undrawn[BOONS_MAX] = {0};

    for (int i = 0; i < climb->boon_count; i++)
        undrawn[i] = (uint8_t)i;
    for (int left = climb->boon_count; left > 0 && ascent->offer_count < OFFER_SIZE; left--) {
        int place = rng_below(&rng, left);
        uint8_t boon = undrawn[place];

        undrawn[place] = undrawn[left - 1];
        if (ascent->held[boon] < climb->boons[boon].most)
            ascent->offer[ascent->offer_count++] = boon;
    }
    if (ascent->offer_count == 0)
        begin_next_level(state, setup, events);
}

const char *climb_take_boon(State *state, const Setup *setup, int boon, Events *events)
{
    Ascent *ascent = &state->ascent;

    if (!climb_is_choosing(state))
        return "a boon comes only after a level of a climb";
    if (!memchr(ascent->offer, boon, ascent->offer_count))
        return "that boon is not on offer";
    EMIT(events, state, .kind = EVENT_BOON, .move = climb_boon_move(boon));
    ascent->held[boon]++;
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
