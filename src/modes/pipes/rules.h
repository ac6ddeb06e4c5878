/* pipes: fill the board from a queue, then see how far the water gets. */
#ifndef MODES_PIPES_RULES_H
#define MODES_PIPES_RULES_H

#include "core/rules.h"

enum { PIPE_KINDS = 11, PIPES_QUEUE = 4, PIPES_WET_SCORE = 100, PIPES_DISCARD_COST = 30 };
enum { PIPES_ACROSS = 1, PIPES_UPRIGHT, PIPES_CROSS };

/* Tiles that an ordinary game does not have. */
enum {
    PIPES_ROCK = PIPE_KINDS + 1,                /* has no openings */
    PIPES_TAP,                                  /* plus the Direction of its one opening */
    PIPES_FUNNEL = PIPES_TAP + DIRECTION_COUNT, /* a tap that is open on every side */
    PIPES_SPRING,                               /* a second source, open on every side */
    PIPES_DRAIN,                                /* takes water from any side, and passes none on */
    PIPES_TILE_COUNT,
};

enum { PIPES_OPTION_SIZE };
enum { PIPES_PLACE = VERB_OWN, PIPES_DISCARD };
enum { PIPES_FLOWED = EVENT_OWN /* the water ran */ };

typedef struct {
    Tile queue[PIPES_QUEUE]; /* the first is the one to use */
    int32_t discards;
    int32_t wet; /* 0 until the water has run */
} Pipes;

#define PIPES(state) STATE_OWN(Pipes, state)

/* How water would spread from the source over the pipes laid so far. */
typedef struct {
    int count, longest;
    uint8_t distance[BOARD_MAX_ROWS][BOARD_MAX_COLUMNS]; /* 1 at a source; 0 stays dry */
} Flow;

extern const Rules pipes_rules;

/* A bit, 1 << Direction, for each side on which a pipe is open. */
unsigned pipe_openings(Tile pipe);

static inline bool pipe_opens(Tile pipe, Direction side)
{
    return pipe_openings(pipe) >> side & 1;
}

static inline bool pipes_is_pipe(Tile tile)
{
    return tile != TILE_EMPTY && tile <= PIPE_KINDS;
}

static inline bool pipes_is_tap(Tile tile)
{
    return tile >= PIPES_TAP && tile <= PIPES_FUNNEL;
}

/* Water enters cell 1 1 from the left. */
static inline bool pipes_is_source(Cell cell, Direction side)
{
    return cell.column == 0 && cell.row == 0 && side == LEFT;
}

/* Whether what lies in the first cell keeps the water out. */
static inline bool pipes_is_shut(const Board *board)
{
    return board->tiles[0][0] != TILE_EMPTY && !pipe_opens(board->tiles[0][0], LEFT);
}

/* Whether the pipe at `cell` and its neighbour on `side` open to each other. */
bool pipes_joined(const Board *board, Cell cell, Direction side);

Flow pipes_flow(const Board *board);

#endif
