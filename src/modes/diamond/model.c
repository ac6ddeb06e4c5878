/* Takes the best group that it notices. A large group catches the eye more often than a pair. */
#include "core/model.h"
#include "modes/diamond/rules.h"
#include "modes/groups.h"

enum { KINDS = 7 };

static const struct {
    int time;    /* milliseconds a clear */
    int notices; /* percent, for each gem of a group */
    int slips;   /* percent of clicks that land on some other gem */
} skills[SKILL_COUNT] = {{2500, 8, 4}, {1500, 14, 2}, {800, 24, 1}};

static void plan(Sight *sight, Turn *turn)
{
    Bits by_tile[KINDS + 1] = {0};
    Bits groups[GROUPS_MAX];
    Cell best = {rng_below(&sight->whim, DIAMOND_SIZE), rng_below(&sight->whim, DIAMOND_SIZE)};
    int best_size = 0;

    bits_sort_tiles(&sight->state.board, by_tile);
    if (!model_chance(sight, skills[sight->skill].slips)) {
        for (int i = groups_list(by_tile, KINDS, groups) - 1; i >= 0; i--) {
            int size = bits_count(groups[i]);

            if (best_size == 0 ||
                (size > best_size && model_chance(sight, size * skills[sight->skill].notices))) {
                best = bits_cell(groups[i]);
                best_size = size;
            }
        }
    }
    plan_add(&turn->plan, move_at(DIAMOND_CLEAR, best));
    turn->think = model_time(sight, skills[sight->skill].time);
}

const Model diamond_model = {.plan = plan};
