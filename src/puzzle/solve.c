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

static bool is_lost(const Solution *solution, const Nudger *nudger)
{
    return solution->outcome == UNSOLVABLE ||
           (solution->outcome == SOLVED && solution->moves.items[0].verb == nudger->mending_verb);
}

Advice puzzle_advise(const Game *game)
{
    const Setup *setup = &game->setup;
    const Nudger *nudger = mode_puzzles(setup->rules)->nudger;
    Budget budget = mode_puzzles(setup->rules)->budget / TIP_SHARE, for_nudge = budget / 2;
    Solution solution = puzzle_solve(&game->state, setup, &budget);
    Advice advice = {.plan = first_turn(setup->rules, &solution.moves)};
    size_t first = game->past.count - undo_standing(&game->past).steps; /* the latest restart */

    if (is_lost(&solution, nudger))
        nudger->explain_loss(&game->state, setup, &for_nudge, &advice.nudge);
    else if (solution.outcome == SOLVED)
        nudger->point(&game->state, setup, &solution.moves, &for_nudge, &advice.nudge);
    for (size_t moves = game->past.count; is_lost(&solution, nudger) && moves > first;) {
        moves = undo_count_moves(&game->past, setup->rules, ++advice.undos);

        State earlier = undo_position(&game->past, setup, moves);
        LIST_FREE(&solution.moves);
        solution = puzzle_solve(&earlier, setup, &budget);
    }
    advice.outcome = solution.outcome;
    if (advice.undos == 1)
        nudge_say(&advice.nudge, " Undo once");
    else if (advice.undos > 1)
        nudge_say(&advice.nudge, " Undo %d times", advice.undos);
    if (advice.undos > 0)
        nudge_say(&advice.nudge, solution.outcome == GAVE_UP ? " or more." : ".");
    LIST_FREE(&solution.moves);
    return advice;
}
