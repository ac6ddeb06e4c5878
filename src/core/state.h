/* A position, a move, and the events by which rules tell what a move did. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include <stdalign.h>
#include <stdint.h>

#include "core/board.h"
#include "core/util.h"

/* Play time, in milliseconds since the game began. */
typedef uint32_t PlayTime;
#define PLAY_TIME_MAX UINT32_C(3600000000) /* 1,000 hours */
#define PLAY_TIME_NEVER UINT32_MAX

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_OVER } Status;

enum { STATE_OWN_SIZE = 128, BOONS_MAX = 32, SLOT_COUNT = 5, OFFER_SIZE = 3 };

/* A boon that is held, and what it has done since it was taken. */
typedef struct {
    int32_t earned, just_earned; /* in all, and in the last move */
    uint16_t times;              /* the moves in which it fired */
    uint8_t boon;
    bool has_fired; /* in the last move */
} BoonSlot;

/*
 * How far a climb has come: see core/climb.h. It is all zeroes in any other form. It has no
 * padding, and a set of boons or bosses is a bit for each.
 */
typedef struct {
    BoonSlot slots[SLOT_COUNT];
    uint32_t last_offer, bosses_beaten;
    int32_t best_move;
    uint16_t level; /* from 1; it rises when the boon is taken */
    uint8_t best_move_level;
    int8_t fallen_boss; /* at an offer, `boss` as it was in the level */
    uint8_t rank;       /* 0 in revision 1, which uses no slots */
    int8_t boss;        /* of this act, or at an offer of the next level's */
    bool is_level_complete;
    uint8_t slot_count, offer_count;
    uint8_t offer[OFFER_SIZE];
    uint8_t held[BOONS_MAX], uses[BOONS_MAX];
} ClimbState;

/* Flat, so that a copy is an assignment. */
typedef struct {
    Status status;
    PlayTime clock;
    int64_t score;
    Dealer dealer;
    Board board;
    ClimbState climb;
    alignas(int64_t) unsigned char own[STATE_OWN_SIZE];
} State;

/* The mode's own part of a state, as const as the state is. */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses
#define STATE_OWN(Type, state)                                                                     \
    _Generic((state), State * : (Type *)(state)->own, const State * : (const Type *)(state)->own)
// NOLINTEND(bugprone-macro-parentheses)

/* Verbs that the game loop handles. A mode numbers its own from VERB_OWN. */
enum {
    VERB_WAIT,
    VERB_TIP,  /* a move was given away */
    VERB_HINT, /* a puzzle told only where to look */
    VERB_UNDO,
    VERB_REDO,
    VERB_RESTART,
    VERB_BOON, /* these three answer a climb's offer */
    VERB_REPLACE,
    VERB_PASS,
    VERB_OWN,
};

typedef struct {
    PlayTime time;
    uint8_t verb;
    union {
        uint8_t column; /* from 0, like the row */
        uint8_t given_up;
    };
    uint8_t row;
    union {
        uint8_t direction;
        Tile tile;
        uint8_t boon;
    };
} Move;

typedef LIST_OF(Move) MoveList;

enum { PLAN_MAX = 24 };

/* Moves that belong together, such as those that bring one piece to its place. */
typedef struct {
    int count;
    Move moves[PLAN_MAX];
} Plan;

/* Events that several games share. A mode numbers its own from EVENT_OWN. */
enum {
    EVENT_REFUSED, /* `move` was not allowed */
    EVENT_CLEARED, /* `cells` are about to go, for `gain` and `loss` */
    EVENT_FELL,    /* `cells` went, and the board has fallen and refilled */
    EVENT_DEALT,   /* the board is new */
    EVENT_LEVEL,   /* a level is complete, for a bonus of `gain` */
    EVENT_BOON,    /* `move` answers an offer; no view has to know this one */
    EVENT_OWN,
};

typedef uint8_t EventKind;

typedef struct {
    EventKind kind;
    Move move;
    CellSet cells;
    int gain, loss;
    State state; /* the position to show while the event plays */
} Event;

enum { EVENTS_MAX = 24 };

typedef struct {
    int count;
    Event items[EVENTS_MAX];
} Events;

static inline Move move_at(int verb, Cell cell)
{
    return (Move){.verb = (uint8_t)verb, .column = (uint8_t)cell.column, .row = (uint8_t)cell.row};
}

static inline Cell move_cell(Move move)
{
    return (Cell){move.column, move.row};
}

static inline void plan_add(Plan *plan, Move move)
{
    if (plan->count < PLAN_MAX)
        plan->moves[plan->count++] = move;
}

/*
 * Notes an event with a picture of `state`. `events` is NULL when nobody watches. A cascade too
 * long for the list loses only the end of its animation.
 */
static inline void events_add(Events *events, const State *state, const Event *event)
{
    if (events && events->count < EVENTS_MAX) {
        events->items[events->count] = *event;
        events->items[events->count++].state = *state;
    }
}

/* Spares a replay or a bot's search from building events that nobody will see. */
#define EMIT(events, state, ...)                                                                   \
    ((events) ? events_add(events, state, &(Event){__VA_ARGS__}) : (void)0)

#endif
