/* The climb of pipes: bring the water to every tap, on boards that grow and grow crowded. */
#ifndef MODES_PIPES_CLIMB_RULES_H
#define MODES_PIPES_CLIMB_RULES_H

#include "core/climb.h"
#include "modes/pipes/climb/site.h"

enum { PIPES_TURN = PIPES_DISCARD + 1, PIPES_HOLD };

/* The first three are tools, which can be used only so often in a level. */
typedef enum {
    PIPES_BOON_TURN,
    PIPES_BOON_REPLACE,
    PIPES_BOON_DRILL,
    PIPES_BOON_HOLD,
    PIPES_BOON_CROSS,
    PIPES_BOON_SPRING,
    PIPES_BOON_FUNNEL,
    PIPES_BOON_SPARES,
    PIPES_BOON_LOOPS,
    PIPES_BOON_TIDY,
    PIPES_BOON_COUNT,
} PipesBoon;

enum { PIPES_TOOL_COUNT = PIPES_BOON_DRILL + 1, PIPES_DISCARDS_MAX = 9 };

typedef struct {
    Tile queue[PIPES_QUEUE]; /* the first is the one to use */
    Tile held;
    bool is_turned; /* the pipe in hand has been paid for, so more turns of it are free */
    uint8_t uses[PIPES_TOOL_COUNT];  /* left in this level */
    uint8_t undealt[PIPE_KINDS + 1]; /* how many of each pipe the level's solution still holds */
    CellSet fixed;
    int32_t dealt;    /* in this level */
    int32_t discards; /* left */
} PipesClimb;

#define PIPES_CLIMB(state) STATE_OWN(PipesClimb, state)

/* How a board stands, and what it would earn if the level ended now. */
typedef struct {
    int taps, wet_taps;
    int wet_pipes;
    int dry_pipes; /* of the player's own */
    int loops;
    bool is_doubled;
    int pay, discards;
} PipesTally;

extern const Rules pipes_climb_rules;

/* A level's board, with the boons that `state` holds. */
Site pipes_site(const State *state, uint64_t seed);

PipesTally pipes_tally(const State *state);

/* The taps that water could not reach even if every gap held a cross. */
CellSet pipes_cut_off_taps(const Board *board);

/* Whether the pipe in hand may go on that cell. */
bool pipes_can_place(const State *state, Cell cell);

#endif
