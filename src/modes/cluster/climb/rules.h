/* cluster's climb: a growing goal, on one stock of moves, among stones. */
#ifndef MODES_CLUSTER_CLIMB_RULES_H
#define MODES_CLUSTER_CLIMB_RULES_H

#include "core/climb.h"
#include "modes/cluster/rules.h"

enum { CLUSTER_PURGE = CLUSTER_CLEAR + 1 };

/* The tiles up to CLUSTER_GEMS make groups. A boulder cracks into a stone. */
enum { CLUSTER_GEMS = 5, CLUSTER_STONE, CLUSTER_BOULDER };

enum {
    CLUSTER_BOON_PICK,
    CLUSTER_BOON_PURGE,
    CLUSTER_BOON_CORNERS,
    CLUSTER_BOON_SWEEP,
    CLUSTER_BOON_PLUNGE,
    CLUSTER_BOON_BLAST,
    CLUSTER_BOON_ENCORE,
    CLUSTER_BOON_THRIFT,
    CLUSTER_BOON_INTEREST,
    CLUSTER_BOON_JACKPOT,
    CLUSTER_BOON_COUNT
};

typedef struct {
    Cluster tally; /* first, so that CLUSTER serves for both forms */
    int32_t moves_at_start;
    uint8_t picks, purges; /* left in this level */
    Tile last_kind;        /* of the last group, in this level */
} ClusterClimb;

#define CLUSTER_CLIMB(state) STATE_OWN(ClusterClimb, state)

/* What a move would do. */
typedef struct {
    CellSet gone;    /* stones included */
    CellSet cracked; /* boulders */
    int tiles;       /* toward the goal */
    int points;
    bool is_pick, is_free, is_encore, is_jackpot;
} MoveResult;

extern const Rules cluster_climb_rules;

int cluster_climb_goal(int level);

/* Fills in `result`, or returns why the move is not allowed. */
const char *cluster_climb_foresee(const State *state, Move move, MoveResult *result);

/* The board with gaps for its stones and boulders. */
Board cluster_climb_gems(const Board *board);

#endif
