/* Takes the largest group that it notices. */
#include "core/model.h"
#include "modes/cluster/climb_rules.h"

static const struct {
    int time, notices; /* in milliseconds a move, and percent */
} skills[SKILL_COUNT] = {{4000, 10}, {3500, 40}, {3000, 100}};

static void plan(Sight *sight, Turn *turn)
{
    const Board *board = &sight->state.board;
    Cell best = {0, 0};
    int best_size = 0;

    FOR_EACH_CELL (cell, board) {
        CellSet group = board_flood(board, cell);
        int size = cells_count(&group);

        if (size >= CLUSTER_SMALLEST_GROUP && size > best_size &&
            (best_size == 0 || model_chance(sight, skills[sight->skill].notices))) {
            best = cell;
            best_size = size;
        }
    }
    plan_add(&turn->plan, move_at(CLUSTER_CLEAR, best));
    turn->think = model_time(sight, skills[sight->skill].time);
}

static int rate_boon(const State *state, int boon)
{
    static const int worths[CLUSTER_BOON_COUNT] = {10, 50, 60, 70};

    (void)state;
    return worths[boon];
}

const Model cluster_model = {.plan = plan, .rate_boon = rate_boon};
