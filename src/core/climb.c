#include "core/climb.h"

#include <string.h>
#include <strings.h>

/* The offer after level n is drawn with branch n of the seed, and act n's boss with POOL_BRANCH +
 * n. */
enum { POOL_BRANCH = 100 };

const Option rank_option = {
    "rank", OPTION_NUMBER, 1, RANK_COUNT, 1, "climb at this rank; each adds a hardship", NULL,
};

/* Boons or bosses to draw from. */
typedef struct {
    int count;
    uint8_t items[BOONS_MAX];
} Deck;

static void deck_add(Deck *deck, int item)
{
    deck->items[deck->count++] = (uint8_t)item;
}

static int deck_draw(Deck *deck, Rng *rng)
{
    int place = rng_below(rng, deck->count);
    int item = deck->items[place];

    deck->items[place] = deck->items[--deck->count];
    return item;
}

static int slot_index(const ClimbState *progress, int boon)
{
    int index = 0;

    while (index < progress->slot_count && progress->slots[index].boon != boon)
        index++;
    return index;
}

const BoonSlot *climb_slot_of(const State *state, int boon)
{
    int index = slot_index(&state->climb, boon);

    return index < state->climb.slot_count ? &state->climb.slots[index] : NULL;
}

static void fire(ClimbState *progress, int boon, int amount)
{
    int index = slot_index(progress, boon);

    if (index == progress->slot_count)
        return;

    BoonSlot *slot = &progress->slots[index];
    slot->times += !slot->has_fired;
    slot->has_fired = true;
    slot->just_earned += amount;
    slot->earned += amount;
}

void climb_fire(State *state, int boon)
{
    fire(&state->climb, boon, 0);
}

int climb_earn(State *state, int boon, int amount)
{
    if (amount == 0 || !climb_held(state, boon))
        return 0;
    fire(&state->climb, boon, amount);
    return amount;
}

bool climb_use(State *state, int boon)
{
    if (climb_uses_left(state, boon) == 0)
        return false;
    state->climb.uses[boon]--;
    climb_fire(state, boon);
    return true;
}

void climb_note_move(State *state, int amount)
{
    if (amount > state->climb.best_move) {
        state->climb.best_move = amount;
        state->climb.best_move_level = (uint8_t)state->climb.level;
    }
}

void climb_complete_level(State *state, int bonus, Events *events)
{
    state->score += bonus;
    state->climb.is_level_complete = true;
    EMIT(events, state, .kind = EVENT_LEVEL, .gain = bonus);
}

static void draw_boss(ClimbState *progress, const Setup *setup, int act)
{
    const Climb *climb = setup->rules->climb;
    Rng rng = rng_branch(setup->seed, (uint64_t)POOL_BRANCH + (uint64_t)act);
    Deck bosses = {0};

    for (int i = 0; i < climb->boss_count; i++)
        if (act >= climb->bosses[i].from_act && !(progress->bosses_beaten >> i & 1))
            deck_add(&bosses, i);
    progress->boss = (int8_t)deck_draw(&bosses, &rng);
}

void climb_start(State *state, const Setup *setup)
{
    state->climb.level = 1;
    state->climb.rank = (uint8_t)setup->rank;
    if (rules_have_summit(setup->rules))
        draw_boss(&state->climb, setup, 1);
}

void climb_begin_move(State *state)
{
    for (int i = 0; i < state->climb.slot_count; i++) {
        state->climb.slots[i].has_fired = false;
        state->climb.slots[i].just_earned = 0;
    }
}

static void begin_next_level(State *state, const Setup *setup, Events *events)
{
    const Climb *climb = setup->rules->climb;
    ClimbState *progress = &state->climb;

    progress->level++;
    progress->is_level_complete = false;
    progress->offer_count = 0;
    memset(progress->offer, 0, sizeof progress->offer);
    for (int i = 0; i < climb->boon_count; i++)
        if (climb->boons[i].uses > 0)
            progress->uses[i] = (uint8_t)(climb->boons[i].uses * progress->held[i]);
    climb->begin_level(state, setup, events);
}

static Deck all_boons(const Climb *climb)
{
    Deck boons = {0};

    for (int i = 0; i < climb->boon_count; i++)
        if (climb->boons[i].name)
            deck_add(&boons, i);
    return boons;
}

static void offer_as_in_revision_1(ClimbState *progress, const Setup *setup)
{
    const Climb *climb = setup->rules->climb;
    Rng rng = rng_branch(setup->seed, progress->level);
    Deck boons = all_boons(climb);

    while (boons.count > 0 && progress->offer_count < OFFER_SIZE) {
        int boon = deck_draw(&boons, &rng);

        if (progress->held[boon] < climb->boons[boon].most)
            progress->offer[progress->offer_count++] = (uint8_t)boon;
    }
}

/*
 * Each seed leaves some boons out, so that no favourite can be counted on. Those of a later act
 * push others out of the pool as they arrive.
 */
static uint32_t pool_of(const Setup *setup, int act)
{
    const Climb *climb = setup->rules->climb;
    Rng rng = rng_branch(setup->seed, POOL_BRANCH);
    Deck boons = all_boons(climb);
    uint32_t pool = 0;

    while (boons.count > 0 && count_bits(pool) < climb->pool) {
        int boon = deck_draw(&boons, &rng);

        if (act >= climb->boons[boon].from_act)
            pool |= UINT32_C(1) << boon;
    }
    return pool;
}

/* The boons of the last offer come again only if there are too few others. */
static void offer(ClimbState *progress, const Setup *setup)
{
    const Climb *climb = setup->rules->climb;
    uint32_t pool = pool_of(setup, climb_act_of(progress->level + 1));
    Rng rng = rng_branch(setup->seed, progress->level);
    Deck fresh = {0}, repeats = {0};
    uint32_t held = 0;

    for (int i = 0; i < progress->slot_count; i++)
        held |= UINT32_C(1) << progress->slots[i].boon;
    for (int i = 0; i < climb->boon_count; i++)
        if (progress->held[i] == 0 ? pool >> i & 1 && !(climb->boons[i].spoilers & held)
                                   : progress->held[i] == 1 && climb->boons[i].upgrade.to)
            deck_add(progress->last_offer >> i & 1 ? &repeats : &fresh, i);
    progress->last_offer = 0;
    while (progress->offer_count < OFFER_SIZE) {
        int boon = deck_draw(fresh.count > 0 ? &fresh : &repeats, &rng);

        progress->offer[progress->offer_count++] = (uint8_t)boon;
        progress->last_offer |= UINT32_C(1) << boon;
    }
}

void climb_end_move(State *state, const Setup *setup, Events *events)
{
    ClimbState *progress = &state->climb;

    if (!climb_is_choosing(state))
        return;
    if (!rules_have_summit(setup->rules)) {
        offer_as_in_revision_1(progress, setup);
        if (progress->offer_count == 0)
            begin_next_level(state, setup, events);
        return;
    }
    if (climb_boss_here(state) != NO_BOSS)
        progress->bosses_beaten |= UINT32_C(1) << progress->boss;
    if (progress->level == SUMMIT_LEVEL) {
        progress->is_level_complete = false;
        state->status = STATUS_WON;
        return;
    }
    progress->fallen_boss = progress->boss;
    if (progress->level % ACT_LEVELS == 0)
        draw_boss(progress, setup, climb_act_of(progress->level + 1));
    offer(progress, setup);
}

void climb_put_boon(State *state, int given_up, int boon)
{
    ClimbState *progress = &state->climb;

    if (progress->held[boon]++ > 0 || progress->rank == 0)
        return;

    int index = slot_index(progress, given_up);
    if (given_up == NO_BOON)
        progress->slot_count++;
    else
        progress->held[given_up] = progress->uses[given_up] = 0;
    progress->slots[index] = (BoonSlot){.boon = (uint8_t)boon};
}

static const char *check_choice(const State *state, Move move)
{
    if (!climb_is_choosing(state))
        return "a boon comes only after a level of a climb";
    if (move.verb != VERB_BOON && state->climb.rank == 0)
        return "a boon must be taken first";
    if (move.verb == VERB_PASS)
        return NULL;
    if (!memchr(state->climb.offer, move.boon, state->climb.offer_count))
        return "that boon is not on offer";
    if (move.verb == VERB_BOON)
        return climb_needs_room(state, move.boon) ? "five boons are held; replace one, or pass"
                                                  : NULL;
    if (!climb_needs_room(state, move.boon))
        return "there is room for that boon, so it replaces none";
    return climb_slot_of(state, move.given_up) ? NULL : "the boon to replace is not held";
}

const char *climb_choose(State *state, const Setup *setup, Move move, Events *events)
{
    const char *refusal = check_choice(state, move);

    if (refusal)
        return refusal;
    climb_begin_move(state);
    EMIT(events, state, .kind = EVENT_BOON, .move = move);
    if (move.verb == VERB_PASS)
        setup->rules->climb->pass(state);
    else
        climb_put_boon(state, move.verb == VERB_REPLACE ? move.given_up : NO_BOON, move.boon);
    begin_next_level(state, setup, events);
    return NULL;
}

int climb_find_boon(const Climb *climb, const char *name)
{
    for (int i = 0; i < climb->boon_count; i++)
        if (climb->boons[i].name && strcasecmp(climb->boons[i].name, name) == 0)
            return i;
    return NO_BOON;
}

const char *climb_news(const Climb *climb, int level)
{
    return climb->news ? climb->news(level) : NULL;
}
