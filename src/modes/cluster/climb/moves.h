/* What a move in cluster's climb would take and count, with the boons held and the level's boss. */
#ifndef MODES_CLUSTER_CLIMB_MOVES_H
#define MODES_CLUSTER_CLIMB_MOVES_H

#include "modes/bits.h"
#include "modes/cluster/climb/tables.h"
#include "modes/cluster/rules.h"

enum { CLUSTER_PURGE = CLUSTER_CLEAR + 1, CLUSTER_WAND };

/* The tiles up to CLUSTER_GEMS make groups, which a wild joins. A boulder cracks into a stone. */
enum { CLUSTER_GEMS = 5, CLUSTER_STONE, CLUSTER_BOULDER, CLUSTER_WILD };

enum { CLUSTER_GROUPS_MAX = CLUSTER_SIZE * CLUSTER_SIZE };

typedef struct {
    Cluster tally; /* first, so that CLUSTER serves for both forms */
    int32_t moves_at_start;
    Tile last_kind, kind_before; /* of this level's last two moves, picks apart */
    uint8_t last_size;
    bool has_passed; /* at the offer, until the level begins */
} ClusterClimb;

#define CLUSTER_CLIMB(state) STATE_OWN(ClusterClimb, state)

typedef struct {
    Move move;
    Bits group;
    Bits gone;             /* stones included */
    Bits cracked;          /* boulders */
    int tiles;             /* toward the goal */
    int times;             /* what they were multiplied by, which may be 0 */
    const char *barred_by; /* the boss or the boon that made it so */
    int points;
    bool is_pick, is_free;
    int earned[CLUSTER_BOON_COUNT];
} MoveResult;

/* For a clear or a purge. Fills in `result`, or returns why the move is not allowed. */
const char *cluster_climb_foresee(const State *state, Move move, MoveResult *result);

/* A clear of each group of three or more. Returns their number. */
int cluster_climb_groups(const State *state, MoveResult results[CLUSTER_GROUPS_MAX]);

bool cluster_climb_has_group(const Board *board);

#endif
