/* Tries the pipe in hand in each cell, misjudges a little, and may think of the next pipe too. */
#include "core/model.h"
#include "modes/pipes/prospect.h"

static const struct {
    int time;  /* milliseconds a move */
    int error; /* points by which it may overrate a move */
    bool looks_ahead;
} skills[SKILL_COUNT] = {{4200, 130, false}, {3200, 40, false}, {2400, 4, true}};

static int list_moves(const State *state, Move moves[])
{
    int count = 0;

    FOR_EACH_CELL (cell, &state->board)
        if (board_at(&state->board, cell) == TILE_EMPTY)
            moves[count++] = move_at(PIPES_PLACE, cell);
    moves[count++] = (Move){.verb = PIPES_DISCARD};
    return count;
}

static State after(State state, const Setup *setup, Move move)
{
    setup->rules->move(&state, setup, move, NULL);
    return state;
}

static int64_t best_prospect(const State *state, const Setup *setup)
{
    Move moves[BOARD_MAX_CELLS + 1];
    int64_t best = INT64_MIN;

    for (int i = list_moves(state, moves); i-- > 0;) {
        State next = after(*state, setup, moves[i]);
        int64_t value = pipes_prospect(&next);

        best = value > best ? value : best;
    }
    return best;
}

static void plan(Sight *sight, Turn *turn)
{
    Move moves[BOARD_MAX_CELLS + 1];
    int count = list_moves(&sight->state, moves);
    int64_t best = INT64_MIN;

    for (int i = 0; i < count; i++) {
        State next = after(sight->state, &sight->setup, moves[i]);
        bool goes_on = skills[sight->skill].looks_ahead && next.status == STATUS_PLAYING;
        int64_t value = (goes_on ? best_prospect(&next, &sight->setup) : pipes_prospect(&next)) +
                        rng_below(&sight->whim, PROSPECT_POINT * skills[sight->skill].error);

        if (value > best) {
            best = value;
            turn->plan = (Plan){1, {moves[i]}};
        }
    }
    turn->think = model_time(sight, skills[sight->skill].time);
}

const Model pipes_model = {.plan = plan};
