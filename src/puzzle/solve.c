#include "modes/modes.h"
#include "puzzle/puzzles.h"

Solution puzzle_solve(const State *start, const Setup *setup, Budget *budget)
{
    const Puzzles *puzzles = mode_puzzles(setup->rules);

    if (puzzles->search)
        return search_solve(puzzles->search, start, setup, budget);
    return puzzles->solve(start, setup, budget);
}

const char *puzzle_dead_end(const Game *game)
{
    const Search *search = mode_puzzles(game->setup.rules)->search;
    const char *cause = game_dead_end(game);

    if (!cause && search && search_at_least(search, &game->state, &game->setup) == SEARCH_NEVER)
        return search->hopeless;
    return cause;
}

static Plan first_turn(const Rules *rules, const MoveList *moves)
{
    Plan plan = {0};

    for (size_t i = 0; i < moves->count; i++) {
        plan_add(&plan, moves->items[i]);
        if (rules_ends_turn(rules, moves->items[i]))
            break;
    }
    return plan;
}

Advice puzzle_advise(const Game *game)
{
    const Setup *setup = &game->setup;
    Budget budget = mode_puzzles(setup->rules)->budget / TIP_SHARE;
    Solution solution = puzzle_solve(&game->state, setup, &budget);
    Advice advice = {.plan = first_turn(setup->rules, &solution.moves)};
    size_t first = game->past.count - undo_standing(&game->past).steps; /* the latest restart */

    for (size_t moves = game->past.count; solution.outcome == UNSOLVABLE && moves > first;) {
        moves = undo_count_moves(&game->past, setup->rules, ++advice.undos);

        State earlier = undo_position(&game->past, setup, moves);
        solution = puzzle_solve(&earlier, setup, &budget);
    }
    advice.outcome = solution.outcome;
    LIST_FREE(&solution.moves);
    return advice;
}
