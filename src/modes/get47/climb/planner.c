#include "modes/get47/climb/planner.h"

#include <limits.h>

enum { NO_WAY = INT_MIN / 2 };

static const struct {
    int time;    /* milliseconds for a target's first move; the others take a third of that */
    int sees[3]; /* percent of the moves tried, with one, two and three to go */
} skills[SKILL_COUNT] = {{10000, {70, 24, 6}}, {12000, {85, 30, 9}}, {18000, {100, 42, 15}}};

/* Of the tools, only a pluck that hits and a nudge that makes a run come to mind. */
static int list_moves(const State *state, Move moves[GET47_SWAPS_MAX + 2 * BOARD_MAX_CELLS])
{
    const Get47Climb *climb = GET47_CLIMB(state);
    int count = get47_list_swaps(&state->board, moves);
    bool has_pluck = false;

    FOR_EACH_CELL (cell, &state->board) {
        int digit = board_at(&state->board, cell);
        Board nudged = state->board;

        if (!has_pluck && climb_uses_left(state, GET47_PLUCKS) > 0 && digit <= GET47_DIGITS &&
            get47_climb_is_hit(state,
                               climb->total + (climb->target > climb->total ? digit : -digit))) {
            moves[count++] = move_at(GET47_PLUCK, cell);
            has_pluck = true;
        }
        if (climb_uses_left(state, GET47_NUDGES) == 0 || digit > GET47_DIGITS)
            continue;
        board_set(&nudged, cell, (Tile)(digit % GET47_DIGITS + 1));
        if (get47_runs(&nudged, &(Runs){0}))
            moves[count++] = move_at(GET47_NUDGE, cell);
    }
    return count;
}

/* The most moves that can be left after a hit within `depth` moves, or NO_WAY. */
/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static int best_line(Sight *sight, const State *state, int depth, int attention, Move *first)
{
    const Get47Climb *climb = GET47_CLIMB(state);
    Move moves[GET47_SWAPS_MAX + 2 * BOARD_MAX_CELLS];
    int best = NO_WAY;

    for (int i = list_moves(state, moves) - 1; i >= 0; i--) {
        bool is_scouted = get47_climb_is_scouting(state) && moves[i].row == climb->first_row &&
                          moves[i].verb == GET47_SWAP;
        State after = *state;
        Move next;

        if (!is_scouted && !sight->is_for_tip &&
            !model_chance(sight, attention * skills[sight->skill].sees[depth - 1]))
            continue;
        if (depth == 1 && moves[i].verb == GET47_SWAP &&
            !get47_climb_is_hit(state, climb->total + get47_first_sum(state, moves[i])))
            continue;
        sight->setup.rules->move(&after, &sight->setup, moves[i], NULL);

        int left = GET47_CLIMB(&after)->bank;
        if (GET47_CLIMB(&after)->hits == climb->hits)
            left = depth > 1 && after.status == STATUS_PLAYING
                       ? best_line(sight, &after, depth - 1, attention, &next)
                       : NO_WAY;
        if (left > best) {
            best = left;
            *first = moves[i];
        }
    }
    return best;
}

/* One who has begun a line remembers most of it. One who sees no way asks for a new board. */
void get47_plan_target(Sight *sight, Turn *turn)
{
    const State *state = &sight->state;
    bool has_begun = GET47_CLIMB(state)->total != 0;
    Move move = {.verb = GET47_DEAL};

    if (best_line(sight, state, 2, 1 + has_begun, &move) == NO_WAY)
        best_line(sight, state, 3, 1, &move);
    plan_add(&turn->plan, move);
    turn->think = model_time(sight, skills[sight->skill].time / (has_begun ? 3 : 1));
}
