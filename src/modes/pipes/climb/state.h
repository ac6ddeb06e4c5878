/* What a climb of pipes keeps, and the numbers of its boons, bosses and hardships. */
#ifndef MODES_PIPES_CLIMB_STATE_H
#define MODES_PIPES_CLIMB_STATE_H

#include "core/climb.h"
#include "modes/pipes/layout.h"

typedef enum {
    PIPES_BOON_TURN,
    PIPES_BOON_REPLACE, /* only in revision 1 */
    PIPES_BOON_DRILL,
    PIPES_BOON_HOLD,
    PIPES_BOON_CROSS,
    PIPES_BOON_SPRING,
    PIPES_BOON_FUNNEL,
    PIPES_BOON_SPARES,
    PIPES_BOON_LOOPS, /* only in revision 1 */
    PIPES_BOON_TIDY,
    PIPES_BOON_WELD, /* from here on, only in revision 2 */
    PIPES_BOON_TEES,
    PIPES_BOON_FORGE,
    PIPES_BOON_SCRAP,
    PIPES_BOON_GRATE,
    PIPES_BOON_BLAST,
    PIPES_BOON_FLUSH,
    PIPES_BOON_STREAK,
    PIPES_BOON_SURGE,
    PIPES_BOON_COUNT,
} PipesBoon;

typedef enum {
    PIPES_RULER,
    PIPES_GREMLIN,
    PIPES_WARDEN,
    PIPES_KRAKEN,
    PIPES_MEDUSA,
    PIPES_BARON,
    PIPES_RAT,
    PIPES_GOLEM,
    PIPES_BOSS_COUNT,
} PipesBoss;

/* The rank that brings each hardship. */
enum {
    PIPES_RANK_ROCKFALL = 2,
    PIPES_RANK_SMALL_STOCK,
    PIPES_RANK_BOSSES,
    PIPES_RANK_CROWDED,
    PIPES_RANK_DEAR_DRAINS,
    PIPES_RANK_TOOLS,
    PIPES_RANK_STRAIGHTS,
};

/* In each of these events, `cells` are about to change. */
enum { PIPES_BLASTED = PIPES_FLOWED + 1, PIPES_DRAINED, PIPES_FLUSHED, PIPES_STONED, PIPES_FELL };

enum { PIPES_FIRST_TOOLS = PIPES_BOON_DRILL + 1 };

typedef struct {
    Bits fixed;
    Bits threatened;         /* the cell on which a rock is about to fall, if any */
    Tile queue[PIPES_QUEUE]; /* the first is the one to use */
    Tile held;
    bool is_turned;  /* the pipe in hand has been paid for, so more turns of it are free */
    bool is_drained; /* a drain took more discards than there were */
    uint8_t fall_in; /* pipes until the rock falls */
    uint8_t streak;  /* pipes in a row that were wet as they were laid */
    uint8_t forged;  /* discards since the last that made a cross */
    uint8_t uses_kept[PIPES_FIRST_TOOLS]; /* from the last level, for revision 1 */
    uint8_t undealt[PIPE_KINDS + 1]; /* how many of each pipe the level's solution still holds */
    int32_t dealt;                   /* in this level */
    int32_t discards;                /* left */
} PipesClimb;

#define PIPES_CLIMB(state) STATE_OWN(PipesClimb, state)

static inline bool pipes_is_revised(const State *state)
{
    return climb_has_rank(state, 1);
}

static inline bool pipes_faces(const State *state, PipesBoss boss)
{
    return climb_boss_here(state) == (int)boss;
}

#endif
