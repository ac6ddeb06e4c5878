#include "modes/sword/puzzle/army.h"

#include <string.h>

#include "modes/sword/puzzle/cells.h"
#include "modes/sword/puzzle/ideas.h"
#include "modes/sword/puzzle/turns.h"

enum { FOES_UNDER_TUCK = 2 };

/* What choosing a turn costs, as positions of a search. */
enum { CHOOSING_COST = 8 };

typedef struct {
    WellCells blocks;
    WellCells tucked; /* those of the last piece that slid under another */
} Stack;

static UnitKind kind_of(char symbol)
{
    return (UnitKind)strcspn(UNIT_SYMBOLS, (char[]){symbol, '\0'});
}

static Cell mirrored(Cell cell)
{
    return (Cell){WELL_COLUMNS - 1 - cell.column, cell.row};
}

Board sword_draw_up(const char *army, bool in_formation, Rng *rng)
{
    Board board = board_empty(WELL_COLUMNS, WELL_ROWS);

    while (*army) {
        bool is_pair = in_formation && army[0] == army[1];
        Cell cell = {WELL_COLUMNS / 2, SCABBARD_ROWS + rng_below(rng, WELL_ROWS - SCABBARD_ROWS)};

        if (is_pair || !in_formation)
            cell.column = rng_below(rng, is_pair ? WELL_COLUMNS / 2 : WELL_COLUMNS);
        if (board_at(&board, cell) != TILE_EMPTY)
            continue;
        board_set(&board, cell, (Tile)kind_of(*army++));
        if (is_pair)
            board_set(&board, mirrored(cell), (Tile)kind_of(*army++));
    }
    return board;
}

/* A turn that slides the piece under another if there is one, and otherwise any. */
static Plan choose_turn(const State *state, const Setup *setup, Rng *rng, bool *is_tuck)
{
    Plan turns[SEARCH_TURNS_MAX];
    int count = sword_list_turns(state, setup, turns);
    int first = rng_below(rng, count);

    for (int i = 0; i < count; i++) {
        const Plan *turn = &turns[(first + i) % count];

        *is_tuck = sword_course.ideas_of(state, setup, turn, SWORD_TUCK) == SWORD_TUCK;
        if (*is_tuck)
            return *turn;
    }
    return turns[first];
}

static bool stack_pieces(const Setup *setup, Rng *rng, Budget *budget, Stack *stack)
{
    State state = setup_opening(setup);
    Piece *piece = &SWORD(&state)->piece;

    for (int i = 0; i < setup->supply.count; i++) {
        bool is_tuck = false;

        *piece = piece_new(setup->supply.tiles[i]);
        *budget -= CHOOSING_COST;

        Plan turn = choose_turn(&state, setup, rng, &is_tuck);
        for (const Move *move = turn.moves; move->verb != SWORD_LAUNCH; move++)
            sword_steer(piece, &state.board, move->verb);
        *piece = piece_dropped(piece, &state.board);
        piece_stamp(piece, &state.board);
        if (sword_reaches_scabbard(&state.board) != (i + 1 == setup->supply.count))
            return false;
        if (is_tuck)
            stack->tucked = well_blocks(&state.board) & ~stack->blocks;
        stack->blocks = well_blocks(&state.board);
    }
    return stack->tucked != 0;
}

/* Puts a unit on any of `cells` that is free. There must be one. */
static void post(UnitKind kind, WellCells cells, Rng *rng, Board *board)
{
    for (;;) {
        int index = rng_below(rng, WELL_CELLS);
        Cell cell = {index % WELL_COLUMNS, index / WELL_COLUMNS};

        if (cell.row >= SCABBARD_ROWS && (cells & ~well_blocks(board) & well_cell(cell))) {
            board_set(board, cell, (Tile)kind);
            return;
        }
    }
}

bool sword_draw_up_for_tuck(const char *army, Rng *rng, Budget *budget, Setup *setup)
{
    Stack stack = {0};

    setup->board = board_empty(WELL_COLUMNS, WELL_ROWS);
    if (!stack_pieces(setup, rng, budget, &stack))
        return false;
    for (int i = 0; army[i]; i++) {
        WellCells cells = i < FOES_UNDER_TUCK ? stack.tucked : stack.blocks;

        if (kind_of(army[i]) == UNIT_MONK)
            cells = well_spread(stack.blocks) & ~stack.blocks;
        post(kind_of(army[i]), cells, rng, &setup->board);
    }
    return true;
}
