/*
 * Iterative deepening. Each position remembers the fewest turns in which it might still be won, and
 * every failure raises that number, so a later pass skips whatever is known to take too long.
 */
#include "puzzle/search.h"

#include <string.h>

#include "puzzle/seen.h"

/* A table of this many takes about 70 MB. */
enum { POSITIONS_MAX = 4000000 };

typedef struct {
    State state;
    size_t number; /* in the table */
    int count, tried;
    int at_least; /* the lowest bound among the positions that the tried turns led to */
    Plan turns[SEARCH_TURNS_MAX];
} Step;

// cppcheck-suppress unusedStructMember ; LIST_ADD uses its capacity
typedef LIST_OF(uint8_t) Bounds;

typedef struct {
    const Search *search;
    const Setup *setup;
    Budget budget;
    Seen seen;
    Bounds at_least; /* by a position's number */
    Step *line;
} Solver;

State search_after(const State *state, const Setup *setup, const Plan *turn)
{
    State after = *state;

    for (int i = 0; i < turn->count; i++)
        setup->rules->move(&after, setup, turn->moves[i], NULL);
    return after;
}

int search_at_least(const Search *search, const State *state, const Setup *setup)
{
    if (state->status == STATUS_WON)
        return 0;
    return search->at_least ? clamp_int(search->at_least(state, setup), 1, SEARCH_NEVER) : 1;
}

uint64_t search_hash(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += sizeof hash) {
        uint64_t word = 0;

        memcpy(&word, (const char *)bytes + at,
               count - at < sizeof word ? count - at : sizeof word);
        hash = rng_next(&(Rng){hash}) ^ word;
    }
    return rng_next(&(Rng){hash});
}

static size_t look_up(Solver *solver, const State *state)
{
    size_t number = seen_number(&solver->seen, solver->search->key(state));

    if (number == POSITIONS_MAX)
        solver->budget = 0;
    if (number == solver->at_least.count)
        LIST_ADD(&solver->at_least, (uint8_t)search_at_least(solver->search, state, solver->setup));
    return number;
}

static void begin_step(const Solver *solver, Step *step, const State *state, size_t number)
{
    step->state = *state;
    step->number = number;
    step->count = solver->search->list_turns(state, solver->setup, step->turns);
    step->tried = 0;
    step->at_least = SEARCH_NEVER;
}

/*
 * On success, solver->line holds the win. On failure, either the start's lower bound has been
 * raised or the budget is spent.
 */
static bool wins_within(Solver *solver, const State *start, int limit)
{
    int depth = 0;

    begin_step(solver, solver->line, start, look_up(solver, start));
    while (depth >= 0 && solver->budget > 0) {
        Step *step = &solver->line[depth];

        if (step->tried == step->count) {
            int at_least = min_int(step->at_least + 1, SEARCH_NEVER);

            solver->at_least.items[step->number] = (uint8_t)at_least;
            if (depth-- > 0)
                step[-1].at_least = min_int(step[-1].at_least, at_least);
            continue;
        }

        State after = search_after(&step->state, solver->setup, &step->turns[step->tried++]);
        solver->budget--;
        if (after.status == STATUS_WON)
            return true;

        size_t number = look_up(solver, &after);
        if (depth + 1 + solver->at_least.items[number] <= limit)
            begin_step(solver, &solver->line[++depth], &after, number);
        else
            step->at_least = min_int(step->at_least, solver->at_least.items[number]);
    }
    return false;
}

static Solution read_line(const Step line[], int turns)
{
    Solution solution = {.outcome = SOLVED, .turns = turns};

    for (const Step *step = line; step < line + turns; step++)
        for (int i = 0; i < step->turns[step->tried - 1].count; i++)
            LIST_ADD(&solution.moves, step->turns[step->tried - 1].moves[i]);
    return solution;
}

static Solution deepen(Solver *solver, const State *start)
{
    size_t first = look_up(solver, start);

    for (;;) {
        int limit = solver->at_least.items[first];

        if (limit == SEARCH_NEVER)
            return (Solution){.outcome = UNSOLVABLE};
        if (limit > SEARCH_DEPTH_MAX || solver->budget <= 0)
            return (Solution){.outcome = GAVE_UP};
        solver->line = resize_array(solver->line, (size_t)limit, sizeof *solver->line);
        if (wins_within(solver, start, limit))
            return read_line(solver->line, limit);
    }
}

Solution search_solve(const Search *search, const State *start, const Setup *setup, Budget *budget)
{
    Solver solver = {.search = search, .setup = setup, .budget = *budget};
    Solution solution = deepen(&solver, start);

    *budget = solver.budget;
    seen_free(&solver.seen);
    LIST_FREE(&solver.at_least);
    free(solver.line);
    return solution;
}

Outcome search_outcome(const Search *search, const State *start, const Setup *setup, Budget *budget)
{
    if (start->status == STATUS_WON)
        return SOLVED;

    Solution solution = search_solve(search, start, setup, budget);
    LIST_FREE(&solution.moves);
    return solution.outcome;
}
