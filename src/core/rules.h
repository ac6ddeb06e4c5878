/* What a mode's rules provide, and what a game starts from. Rules are pure functions. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/error.h"
#include "core/option.h"
#include "core/rivals.h"
#include "core/state.h"

enum { OPTIONS_MAX = 6, FACTS_MAX = 2, PUZZLE_NAME_MAX = 32, MEDAL_COUNT = 3 };

typedef struct Rules Rules;
typedef struct Climb Climb;
typedef struct Racing Racing;

/* The ways to play one game. Each has a Rules of its own, under the same name. */
typedef enum { FORM_ORDINARY, FORM_PUZZLE, FORM_CLIMB, FORM_MINUTE, FORM_COUNT } Form;

/* A minute is the daily of a game without puzzles. Its medals are percentages of this option. */
enum { MINUTE_OPTION_GOLD };

/* Where the seed came from, which decides whether a game can be ranked. */
typedef enum { ORIGIN_CHOSEN, ORIGIN_RANDOM, ORIGIN_DAILY, ORIGIN_COUNT } Origin;

/* A record's header, and who plays. */
typedef struct {
    const Rules *rules;
    uint64_t seed;
    int options[OPTIONS_MAX]; /* in the order of rules->options */
    int rank;                 /* of a climb that has ranks, from 1; otherwise 0 */
    Origin origin;
    int64_t started; /* seconds since 1970, UTC; 0 if unknown */
    Board board;     /* hand-built; it has no rows if the seed deals the opening */
    Supply supply;
    char puzzle[PUZZLE_NAME_MAX + 1]; /* a puzzle's name; "" in any other form */
    int par;                          /* a puzzle's fewest turns; 0 if unknown */
    int line, limit; /* a race's finish line and its seconds, or both 0: see core/racing.h */
    Rivals rivals;   /* in a race, fewer than RACERS_MAX */
    uint32_t given;  /* how many of the first moves were taken over from another record */
    bool is_guest;   /* nothing of a guest's is stored, so no record says this */
} Setup;

/* A tile is one that a supply may hold. */
typedef enum {
    TAKES_NOTHING,
    TAKES_CELL,
    TAKES_CELL_AND_DIRECTION,
    TAKES_CELL_AND_TILE,
    TAKES_BOON,
    TAKES_TWO_BOONS,
} Arguments;

typedef struct {
    const char *name;
    Arguments arguments;
} Verb;

/* What a hand-built board and supply may hold. Tile n is written as symbols[n]. */
typedef struct {
    int columns, rows;
    const char *symbols; /* starts with '.', for empty */
    bool allows_empty;
    const char *supply_symbols; /* also starts with '.', which a supply cannot hold; or NULL */
} Shape;

/* A `KEY VALUE` line of `verify`. */
typedef struct {
    const char *key;
    char value[16];
} Fact;

typedef enum { RANK_BY_SCORE, RANK_BY_FEWEST_MOVES } Ranking;

/* Why a setup cannot be played, and the key of the header line to blame. */
typedef struct {
    const char *key;
    char cause[CAUSE_SIZE];
} Flaw;

struct Rules {
    const char *name;
    Form form;
    const Rules *earlier;  /* the revision that this one replaced, or NULL in revision 1 */
    const Climb *climb;    /* its boons and levels; NULL in any other form */
    const char *long_name; /* a second spelling, or NULL */
    const char *summary;   /* how it plays, in a line */
    const Option *options;
    int option_count;
    const Option *untimed_option; /* the one of them that does away with the clock, or NULL */
    const Verb *verbs;            /* verbs[0] is VERB_OWN */
    int verb_count;
    /* If a turn takes several moves, the verb that ends one. Left out, every move is a turn. */
    uint8_t turn_verb;
    /* If not 0, verbs from this one on are marks: undone like moves, but not counted. */
    uint8_t first_mark_verb;
    bool has_undo;
    bool has_heap;       /* its tiles fall and nothing refills, so a board may be written smaller */
    bool has_free_moves; /* a puzzle whose moves and par are not shown, and decide no medal */
    Ranking ranking;
    int medals[MEDAL_COUNT];         /* what bronze, silver and gold take: see core/medal.h */
    int untimed_medals[MEDAL_COUNT]; /* the same where untimed_option is the only one changed */
    const char *symbols;             /* writes State.board */

    Shape (*shape)(const Setup *setup);
    /* Why a hand-built board of the right shape cannot be played, or NULL. Optional. */
    const char *(*check_board)(const Board *board);
    /* The same for a whole setup, which in a puzzle has a board. False if flawed. Optional. */
    bool (*check_setup)(const Setup *setup, Flaw *flaw);
    /* `state` comes zeroed but for its dealer and an empty board of the right shape. */
    void (*start)(State *state, const Setup *setup);
    /* Makes a move whose cell is on the board, or changes nothing and returns why not. */
    const char *(*move)(State *state, const Setup *setup, Move move, Events *events);
    /* When the clock next changes the game, or PLAY_TIME_NEVER. NULL if it never does. */
    PlayTime (*deadline)(const State *state, const Setup *setup);
    /* Makes that change; state->clock is the deadline. */
    void (*tick)(State *state, const Setup *setup, Events *events);
    /* Why a puzzle that is not won plainly cannot go on, in a few words, or NULL. Optional. */
    const char *(*dead_end)(const State *state, const Setup *setup);
    /* A word of at most seven letters for a win that is as good as can be, or NULL. Optional. */
    const char *(*triumph)(const State *state);
    /* Sets a minute's options, gold among them, to suit its seed. NULL in any other form. */
    void (*tune)(Setup *setup);
    /* Fills in the mode's own lines for `verify` and returns their number. Optional. */
    int (*facts)(const State *state, Fact facts[FACTS_MAX]);
};

/* From 1. Each revision has its own tables and medals. */
int rules_revision(const Rules *rules);

void rules_default_options(const Rules *rules, int options[OPTIONS_MAX]);

bool options_are_default(const Rules *rules, const int options[OPTIONS_MAX]);

/* Puts the default options first, and other sets in the order of their values. */
int options_compare(const Rules *rules, const int a[OPTIONS_MAX], const int b[OPTIONS_MAX]);

/* Default options, the lowest rank and a chosen seed. */
void setup_init(Setup *setup, const Rules *rules, uint64_t seed);

bool setup_is_hand_built(const Setup *setup);

/* Whether it is the form in which its game's daily is played. */
static inline bool rules_make_dailies(const Rules *rules)
{
    return rules->form == FORM_PUZZLE || rules->form == FORM_MINUTE;
}

static inline bool setup_is_puzzle(const Setup *setup)
{
    return setup->rules->form == FORM_PUZZLE;
}

static inline bool setup_is_climb(const Setup *setup)
{
    return setup->rules->form == FORM_CLIMB;
}

static inline bool setup_is_minute(const Setup *setup)
{
    return setup->rules->form == FORM_MINUTE;
}

static inline bool setup_is_race(const Setup *setup)
{
    return setup->line > 0;
}

/* Tells puzzles apart by game, options, board and supply. It is stored, so it can never change. */
uint64_t setup_fingerprint(const Setup *setup);

/* The position before any move. */
State setup_opening(const Setup *setup);

/* Fills in `flaw` and returns false. */
bool flaw_set(Flaw *flaw, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* A check_setup for games in which tiles fall: there are some, and none has a gap below it. */
bool rules_check_heap(const Setup *setup, Flaw *flaw);

/* A climb, and options that differ from their defaults, as flags: "--climb --life 6", or "". */
Label rules_flags(const Rules *rules, const int options[OPTIONS_MAX]);

/* Any verb that `rules` know, the shared ones included. */
const Verb *rules_verb(const Rules *rules, int verb);

/* Whether one of the mode's own moves completes a turn. */
static inline bool rules_ends_turn(const Rules *rules, Move move)
{
    return !rules->turn_verb || move.verb == rules->turn_verb;
}

static inline bool rules_is_mark(const Rules *rules, Move move)
{
    return rules->first_mark_verb && move.verb >= rules->first_mark_verb;
}

static inline bool verb_takes_cell(const Verb *verb)
{
    return verb->arguments >= TAKES_CELL && verb->arguments <= TAKES_CELL_AND_TILE;
}

/* Whether any move names a cell, so that the player needs a cursor. */
bool rules_use_cells(const Rules *rules);

/* Takes `cells` away, lets the board fall and refills it from 1..kinds, unless that is 0. */
void rules_collapse(State *state, const Setup *setup, const CellSet *cells, int kinds,
                    Events *events);

Fact fact_number(const char *key, int value);

const char *status_name(Status status);

#endif
