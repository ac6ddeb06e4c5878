#include "bench/skill.h"
#include "modes/sword/tactics.h"

enum { QUICK = 150 };

static void drop_anywhere(Sight *sight, Turn *turn)
{
    Plan drops[BEAM_TURNS_MAX];
    int count = sword_list_drops(&sight->state, &sight->state, drops);

    turn->plan = drops[rng_below(&sight->rng, count)];
    turn->think = turn->pace = QUICK;
}

static int hit_points_left(const State *state)
{
    const Army *army = &SWORD(state)->army;
    int left = 0;

    for (int i = 0; i < army->size; i++)
        if (unit_is_living_foe(&army->units[i]))
            left += army->units[i].hit_points - sword_damage(&state->board, &army->units[i]);
    return left;
}

/* Plays as well as it can while it leaves a foe alive, to milk the witch and the wave. */
static void spare_the_last_foe(Sight *sight, Turn *turn)
{
    Plan drops[BEAM_TURNS_MAX];
    int count = sword_list_drops(&sight->state, &sight->state, drops);
    bool farms = sight->state.climb.level >= SWORD_BOSS_EVERY;
    int64_t best = INT64_MIN;

    for (int i = 0; i < count; i++) {
        State next = sight->state;

        for (int move = 0; move < drops[i].count; move++)
            sight->setup.rules->move(&next, &sight->setup, drops[i].moves[move], NULL);

        int64_t value = sword_judge(&next, &sight->state, &sight->setup);
        if (farms && hit_points_left(&next) == 0)
            value = INT64_MIN + 1;
        if (value > best) {
            best = value;
            turn->plan = drops[i];
        }
    }
    turn->think = turn->pace = QUICK;
}

const Abuse sword_abuses[] = {
    {"dropping anywhere", drop_anywhere}, {"farming from wave 4", spare_the_last_foe}, {0}};
