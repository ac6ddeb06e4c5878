#include "modes/get47/rules.h"

#include "core/util.h"

static const char symbols[] = GET47_SYMBOLS;

const Option get47_options[GET47_OPTION_COUNT] = {
    [GET47_OPTION_TARGET] = {"target", OPTION_NUMBER, 1, 999, 47, "the score to land on", NULL},
};

static const Verb verbs[] = {{"swap", TAKES_CELL_AND_DIRECTION}, {"deal", TAKES_NOTHING}};

static int sum_digits(const Board *board, const CellSet *cells)
{
    int sum = 0;

    for (int row = 0; row < board->rows; row++)
        for (int column = 0; cells->rows[row] >> column; column++)
            sum += (cells->rows[row] >> column & 1) * board->tiles[row][column];
    return sum;
}

bool get47_runs(const Board *board, Runs *runs)
{
    runs->gain = runs->loss = 0;
    if (!board_runs(board, &runs->across, &runs->down))
        return false;
    runs->gain = sum_digits(board, &runs->across);
    runs->loss = sum_digits(board, &runs->down);
    return true;
}

/* How many tiles of `digit` lie in a row on one side of `cell`. */
static int count_beside(const Board *board, Cell cell, Direction side, Tile digit)
{
    int count = 0;

    for (cell = cell_step(cell, side); board_has(board, cell) && board_at(board, cell) == digit;
         cell = cell_step(cell, side))
        count++;
    return count;
}

static int add_runs(const Board *board, const CellSet *cells, Direction along, Run runs[])
{
    int count = 0;

    for (int row = 0; row < board->rows; row++) {
        for (Cell cell = {0, row}; cells->rows[row] >> cell.column; cell.column++) {
            Tile digit = board_at(board, cell);

            if (cells_have(cells, cell) &&
                count_beside(board, cell, direction_opposite(along), digit) == 0)
                runs[count++] =
                    (Run){cell, along, 1 + count_beside(board, cell, along, digit), digit};
        }
    }
    return count;
}

int get47_list_runs(const Board *board, Run runs[GET47_RUNS_MAX])
{
    CellSet across;
    CellSet down;

    board_runs(board, &across, &down);

    int count = add_runs(board, &across, RIGHT, runs);
    return count + add_runs(board, &down, DOWN, runs + count);
}

/* Whether the tile at `from` is in a run once it has gone one step, to a different digit's cell. */
static bool lands_in_run(const Board *board, Cell from, Direction direction)
{
    Cell to = cell_step(from, direction);
    Tile digit = board_at(board, from);
    Direction sideways = direction == LEFT || direction == RIGHT ? UP : LEFT;
    int in_line = 1 + count_beside(board, to, direction, digit);
    int crosswise = 1 + count_beside(board, to, sideways, digit) +
                    count_beside(board, to, direction_opposite(sideways), digit);

    return in_line >= RUN_LENGTH || crosswise >= RUN_LENGTH;
}

bool get47_can_swap(const Board *board, Cell cell, Direction direction)
{
    Cell other = cell_step(cell, direction);

    return board_has(board, other) && board_at(board, cell) != board_at(board, other) &&
           board_at(board, cell) != TILE_EMPTY && board_at(board, other) != TILE_EMPTY &&
           (lands_in_run(board, cell, direction) ||
            lands_in_run(board, other, direction_opposite(direction)));
}

bool get47_has_swap(const Board *board)
{
    FOR_EACH_CELL (cell, board)
        if (get47_can_swap(board, cell, RIGHT) || get47_can_swap(board, cell, DOWN))
            return true;
    return false;
}

/* In reading order, drawing again for a digit that would end a run. */
int get47_list_swaps(const Board *board, Move swaps[GET47_SWAPS_MAX])
{
    int count = 0;

    FOR_EACH_CELL (cell, board) {
        if (get47_can_swap(board, cell, RIGHT))
            swaps[count++] = get47_swap(cell, RIGHT);
        if (get47_can_swap(board, cell, DOWN))
            swaps[count++] = get47_swap(cell, DOWN);
    }
    return count;
}

void get47_deal(State *state, Events *events)
{
    Board *board = &state->board;

    do {
        FOR_EACH_CELL (cell, board) {
            Tile digit;

            do
                digit = (Tile)(1 + rng_below(&state->dealer.rng, GET47_DIGITS));
            while (1 + count_beside(board, cell, LEFT, digit) >= RUN_LENGTH ||
                   1 + count_beside(board, cell, UP, digit) >= RUN_LENGTH);
            board_set(board, cell, digit);
        }
    } while (!get47_has_swap(board));
    EMIT(events, state, .kind = EVENT_DEALT);
}

static void cascade(State *state, const Setup *setup, int refill_digits, Events *events)
{
    Runs runs;

    while (state->status == STATUS_PLAYING && get47_runs(&state->board, &runs)) {
        CellSet gone = cells_union(&runs.across, &runs.down);

        state->score += runs.gain - runs.loss;
        EMIT(events, state, .kind = EVENT_CLEARED, .cells = gone, .gain = runs.gain,
             .loss = runs.loss);
        rules_collapse(state, setup, &gone, refill_digits, events);
        if (state->score == setup->options[GET47_OPTION_TARGET])
            state->status = STATUS_WON;
    }
}

const char *get47_swap_tiles(State *state, Move move, Events *events)
{
    Cell cell = move_cell(move);
    Cell other = cell_step(cell, move.direction);

    if (board_at(&state->board, cell) == TILE_EMPTY)
        return "there is no tile there";
    if (!board_has(&state->board, other) || board_at(&state->board, other) == TILE_EMPTY)
        return "there is no tile on that side";
    if (!get47_can_swap(&state->board, cell, move.direction))
        return "that swap makes no run of three";
    EMIT(events, state, .kind = GET47_SWAPPED, .move = move);
    board_swap(&state->board, cell, other);
    return NULL;
}

const char *get47_make_swap(State *state, const Setup *setup, Move move, int refill_digits,
                            Events *events)
{
    const char *refusal = get47_swap_tiles(state, move, events);

    if (!refusal)
        cascade(state, setup, refill_digits, events);
    return refusal;
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){GET47_SIZE, GET47_SIZE, symbols, false, symbols};
}

static void start(State *state, const Setup *setup)
{
    if (setup->board.rows > 0)
        state->board = setup->board;
    else
        get47_deal(state, NULL);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (move.verb == GET47_DEAL) {
        get47_deal(state, events);
        return NULL;
    }
    return get47_make_swap(state, setup, move, GET47_DIGITS, events);
}

const Rules get47_rules = {
    .name = "get47",
    .summary = "Swap digits to land on exactly 47",
    .options = get47_options,
    .option_count = GET47_OPTION_COUNT,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .has_undo = true,
    .ranking = RANK_BY_FEWEST_MOVES,
    .medals = {50, 16, 8},
    .symbols = symbols,
    .shape = shape,
    .start = start,
    .move = make_move,
};
