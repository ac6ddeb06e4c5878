#include "bench/skill.h"
#include "modes/cluster/climb/rules.h"
#include "modes/modes.h"

/* Plays the group that `prefers` puts highest, the last of equals. */
static void clear_by(Sight *sight, Turn *turn, int (*prefers)(const State *, const MoveResult *))
{
    int best = -1;

    turn->think = 300;
    FOR_EACH_CELL (cell, &sight->state.board) {
        Move move = move_at(CLUSTER_CLEAR, cell);
        MoveResult result;

        if (!cluster_climb_foresee(&sight->state, move, &result) &&
            prefers(&sight->state, &result) >= best) {
            best = prefers(&sight->state, &result);
            turn->plan = (Plan){1, {move}};
        }
    }
}

static int any(const State *state, const MoveResult *result)
{
    (void)state;
    (void)result;
    return 0;
}

static int size(const State *state, const MoveResult *result)
{
    (void)state;
    return bits_count(result->group);
}

static void clear_lowest(Sight *sight, Turn *turn)
{
    clear_by(sight, turn, any);
}

static void clear_largest(Sight *sight, Turn *turn)
{
    clear_by(sight, turn, size);
}

const Abuse cluster_abuses[] = {
    {"the largest group", clear_largest}, {"always the lowest group", clear_lowest}, {0}};
