#include "modes/pipes/puzzle/solver.h"

#include "modes/pipes/puzzle/deduce.h"

/* A depth-first search that can be asked for one solution after another. */
typedef struct {
    int count;
    Choices untried[BOARD_MAX_CELLS]; /* each has fewer empty cells than the one before */
} Walk;

/* Every opening but the source has a partner, so a tray that breaks this needs no search. */
static bool is_balanced(const Board *board, const Tray *tray)
{
    int openings[DIRECTION_COUNT] = {0};

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        FOR_EACH_CELL (cell, board)
            openings[side] += pipe_opens(board_at(board, cell), side);
        FOR_EACH_PIPE (pipe)
            openings[side] += pipe_opens(pipe, side) * tray->counts[pipe];
    }
    return openings[LEFT] == openings[RIGHT] + 1 && openings[UP] == openings[DOWN];
}

static void walk_begin(Walk *walk, const State *state)
{
    const Tray *tray = &PIPES_PUZZLE(state)->tray;

    walk->untried[0] = choices_begin(&state->board, tray);
    walk->count = is_balanced(&state->board, tray);
}

/* Narrows the choices as far as the sides go. Returns whether a win still looks possible. */
static bool narrow(Choices *choices, Budget *budget)
{
    choices_narrow_to_tray(choices);
    do
        --*budget;
    while (choices_narrow_by_sides(choices));
    FOR_EACH_PIPE (pipe)
        if (bits_count(choices->places[pipe] & choices->empty) < choices->tray.counts[pipe])
            return false;
    return !choices_have_gap(choices) && !choices_have_island(choices);
}

static bool find_forced(const Choices *choices, Placement *forced)
{
    Bits settled = bits_first(choices_settled(choices));

    if (settled) {
        *forced = (Placement){bits_cell(settled), choices_first(choices, settled)};
        return true;
    }
    FOR_EACH_PIPE (pipe) {
        Bits needed = choices_needed(choices, pipe);

        if (needed) {
            *forced = (Placement){bits_cell(needed), pipe};
            return true;
        }
    }
    return false;
}

/* The cell with the fewest choices, and its most plentiful pipe, which is the likeliest to fit. */
static Placement choose_guess(const Choices *choices)
{
    Placement best = {0};
    int fewest = PIPE_KINDS + 1;

    for (Bits left = choices->empty; left && fewest > 2; left &= left - 1) {
        Tile likeliest = TILE_EMPTY;
        int count = 0;

        FOR_EACH_PIPE (pipe) {
            if (choices->places[pipe] & bits_first(left)) {
                count++;
                if (choices->tray.counts[pipe] > choices->tray.counts[likeliest])
                    likeliest = pipe;
            }
        }
        if (count < fewest) {
            fewest = count;
            best = (Placement){bits_cell(left), likeliest};
        }
    }
    return best;
}

/* Fills the empty cells of `board` with the next solution. UNSOLVABLE once there are no more. */
static Outcome walk_on(Walk *walk, Budget *budget, Board *board)
{
    while (walk->count > 0) {
        Choices *choices = &walk->untried[walk->count - 1];
        Placement next;

        if (*budget <= 0)
            return GAVE_UP;
        if (!narrow(choices, budget)) {
            walk->count--;
        } else if (!choices->empty) {
            for (Bits left = choices->cells; left; left &= left - 1)
                board_set(board, bits_cell(left), choices_first(choices, bits_first(left)));
            walk->count--;
            return SOLVED;
        } else if (find_forced(choices, &next)) {
            choices_lay(choices, next);
        } else {
            next = choose_guess(choices);
            walk->untried[walk->count] = *choices;
            choices->places[next.pipe] &= ~bits_of(next.cell);
            choices_lay(&walk->untried[walk->count++], next);
        }
    }
    return UNSOLVABLE;
}

int pipes_count_solutions(const Setup *setup, int most, Budget *budget)
{
    State opening = setup_opening(setup);
    Outcome outcome = SOLVED;
    Walk walk;
    int count = 0;

    walk_begin(&walk, &opening);
    while (count < most && (outcome = walk_on(&walk, budget, &opening.board)) == SOLVED)
        count++;
    return outcome == GAVE_UP ? -1 : count;
}

static Bits find_wrong(const Board *board, const Board *solved)
{
    Bits wrong = 0;

    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) != TILE_EMPTY && board_at(board, cell) != board_at(solved, cell))
            wrong |= bits_of(cell);
    return wrong;
}

/* Finds the solution that keeps the most of the pipes laid so far. */
static Outcome find_nearest(const State *start, const Setup *setup, Budget *budget, Board *nearest)
{
    State opening = setup_opening(setup);
    int fewest = BOARD_MAX_CELLS;
    Walk walk;

    walk_begin(&walk, start);

    Outcome outcome = walk_on(&walk, budget, nearest);
    if (outcome != UNSOLVABLE ||
        board_count_empty(&start->board) == board_count_empty(&opening.board))
        return outcome;
    /* Some pipe must be lifted, so a solution that lifts only one cannot be bettered. */
    walk_begin(&walk, &opening);
    while (fewest > 1 && (outcome = walk_on(&walk, budget, &opening.board)) == SOLVED) {
        int wrong = bits_count(find_wrong(&start->board, &opening.board));

        if (wrong < fewest) {
            fewest = wrong;
            *nearest = opening.board;
        }
    }
    return outcome == UNSOLVABLE && fewest < BOARD_MAX_CELLS ? SOLVED : outcome;
}

/* Where reasoning finds no next pipe, the solution gives one. */
static void add_puts(Choices choices, const Board *solved, MoveList *moves)
{
    Budget unlimited = 0;

    for (Cell cell = {0, 0}; choices.empty;) {
        Deduction step;

        cell = deduce_next(&choices, FULL_ABILITY, cell, &unlimited, &step)
                   ? step.placement.cell
                   : bits_cell(choices.empty);
        choices_lay(&choices, (Placement){cell, board_at(solved, cell)});
        LIST_ADD(moves, pipes_put(cell, board_at(solved, cell)));
    }
}

Solution pipes_solve(const State *start, const Setup *setup, Budget *budget)
{
    Board solved = start->board;
    Solution solution = {.outcome = find_nearest(start, setup, budget, &solved)};
    State state = *start;

    if (solution.outcome != SOLVED)
        return solution;
    for (Bits wrong = find_wrong(&start->board, &solved); wrong; wrong &= wrong - 1) {
        Move lift = move_at(PIPES_LIFT, bits_cell(wrong));

        setup->rules->move(&state, setup, lift, NULL);
        LIST_ADD(&solution.moves, lift);
    }
    add_puts(choices_begin(&state.board, &PIPES_PUZZLE(&state)->tray), &solved, &solution.moves);
    solution.turns = (int)solution.moves.count;
    return solution;
}
