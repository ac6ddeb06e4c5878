#include "modes/pipes/puzzle/edges.h"

bool edge_is_free(const Board *board, Cell cell, Direction side)
{
    Cell next = cell_step(cell, side);

    return board_has(board, next) && board_at(board, cell) == TILE_EMPTY &&
           board_at(board, next) == TILE_EMPTY;
}

Edge edge_at(const State *state, Cell cell, Direction side)
{
    const PipesPuzzle *puzzle = PIPES_PUZZLE(state);
    Cell next = cell_step(cell, side);

    if (!board_has(&state->board, next))
        return pipes_is_source(cell, side) ? EDGE_OPEN : EDGE_SHUT;

    Tile beyond = board_at(&state->board, next);
    if (beyond != TILE_EMPTY)
        return pipe_opens(beyond, direction_opposite(side)) ? EDGE_OPEN : EDGE_SHUT;
    if (puzzle->open[side] & bits_of(cell))
        return EDGE_OPEN;
    return (puzzle->shut[side] & bits_of(cell)) ? EDGE_SHUT : EDGE_UNKNOWN;
}

unsigned edges_of(const State *state, Cell cell, Edge kind)
{
    unsigned sides = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        sides |= (unsigned)(edge_at(state, cell, side) == kind) << side;
    return sides;
}

bool edges_fit(const State *state, Cell cell, Tile pipe)
{
    return !(edges_of(state, cell, EDGE_OPEN) & ~pipe_openings(pipe)) &&
           !(edges_of(state, cell, EDGE_SHUT) & pipe_openings(pipe));
}

static void mark_side(PipesPuzzle *puzzle, Bits cell, Direction side, Edge kind)
{
    puzzle->open[side] = (puzzle->open[side] & ~cell) | (kind == EDGE_OPEN ? cell : 0);
    puzzle->shut[side] = (puzzle->shut[side] & ~cell) | (kind == EDGE_SHUT ? cell : 0);
}

static void set_mark(State *state, Cell cell, Direction side, Edge kind)
{
    mark_side(PIPES_PUZZLE(state), bits_of(cell), side, kind);
    mark_side(PIPES_PUZZLE(state), bits_step(bits_of(cell), side), direction_opposite(side), kind);
}

const char *edge_mark(State *state, Cell cell, Direction side, Edge kind)
{
    if (!edge_is_free(&state->board, cell, side))
        return "a mark goes between two empty cells";
    set_mark(state, cell, side, kind);
    PIPES_PUZZLE(state)->waiting &= ~(bits_of(cell) | bits_of(cell_step(cell, side)));
    return NULL;
}

/* The pipe that has just the open sides of `cell`, or TILE_EMPTY if they are fewer than two. */
static Tile drawn_pipe(const State *state, Cell cell)
{
    unsigned sides = edges_of(state, cell, EDGE_OPEN);
    Tile pipe = PIPE_KINDS;

    while (pipe != TILE_EMPTY && pipe_openings(pipe) != sides)
        pipe--;
    return pipe;
}

/* A pipe that lacks the opening goes back to the tray, and leaves its sides as marks. */
static void make_way(State *state, Cell cell, Direction opening)
{
    Tile pipe = board_at(&state->board, cell);

    if (pipe == TILE_EMPTY || pipe_opens(pipe, opening))
        return;
    pipes_exchange(state, cell, TILE_EMPTY);
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        if (edge_is_free(&state->board, cell, side))
            set_mark(state, cell, side, pipe_opens(pipe, side) ? EDGE_OPEN : EDGE_UNKNOWN);
}

/* Lays each waiting pipe that the tray now has. Its marks are erased, so lifting it leaves none. */
static void lay_waiting(State *state)
{
    for (Bits left = PIPES_PUZZLE(state)->waiting; left; left &= left - 1) {
        Cell cell = bits_cell(left);
        Tile pipe = drawn_pipe(state, cell);

        if (pipe == TILE_EMPTY || PIPES_PUZZLE(state)->tray.counts[pipe] == 0)
            continue;
        pipes_exchange(state, cell, pipe);
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (pipe_opens(pipe, side))
                set_mark(state, cell, side, EDGE_UNKNOWN);
    }
}

static bool can_open(const State *state, Cell cell, Direction side)
{
    return board_has(&state->board, cell) && (!cells_have(&PIPES_PUZZLE(state)->fixed, cell) ||
                                              pipe_opens(board_at(&state->board, cell), side));
}

const char *edge_draw(State *state, Cell cell, Direction side)
{
    const Cell ends[] = {cell, cell_step(cell, side)};

    if (!can_open(state, cell, side) || !can_open(state, ends[1], direction_opposite(side)))
        return "no pipe can run there";
    make_way(state, cell, side);
    make_way(state, ends[1], direction_opposite(side));
    if (edge_is_free(&state->board, cell, side))
        set_mark(state, cell, side, EDGE_OPEN);
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (board_at(&state->board, ends[i]) == TILE_EMPTY && drawn_pipe(state, ends[i]))
            PIPES_PUZZLE(state)->waiting |= bits_of(ends[i]);
    lay_waiting(state);
    return NULL;
}
