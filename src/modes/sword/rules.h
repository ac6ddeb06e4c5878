/* sword: cover the foes with falling blocks, then stack into the scabbard to cut them. */
#ifndef MODES_SWORD_RULES_H
#define MODES_SWORD_RULES_H

#include "core/rules.h"
#include "modes/sword/army.h"
#include "modes/sword/piece.h"

enum { WAVE_PROGRESS = 100 }; /* what a wave counts for in a race */
enum { SWORD_POINTS_A_HIT = 10, SWORD_MONK_HEALS = 2 };
enum { SWORD_PREVIEWS = 2, SWORD_HOVER_TIME = 2000, SWORD_LOCK_TIME = 500 };
enum { SWORD_OPTION_LIFE, SWORD_OPTION_MIRRORS, SWORD_OPTION_ENDLESS, SWORD_OPTION_UNTIMED };
enum { SWORD_LEFT = VERB_OWN, SWORD_RIGHT, SWORD_DOWN, SWORD_CW, SWORD_CCW, SWORD_LAUNCH };
enum { SWORD_VERB_COUNT = SWORD_LAUNCH + 1 - VERB_OWN };
enum {
    SWORD_LOCKED = EVENT_OWN, /* a piece came to rest on `cells` */
    SWORD_DRAWN,              /* the sword is about to cut `cells`, for `gain` */
    SWORD_STRUCK,             /* the foes on `cells` took `loss` from the player */
    SWORD_EVENT_COUNT,
};

/* State.board holds the locked blocks. */
typedef struct {
    int32_t wave;
    int32_t pieces_used; /* in this wave */
    PlayTime hover_ends;
    PlayTime moved_at; /* when the piece last moved */
    uint16_t rested;   /* milliseconds, up to moved_at */
    uint8_t life, full_life;
    bool hurt; /* in this wave */
    Piece piece;
    Tile kind; /* of that piece */
    Tile next[SWORD_PREVIEWS];
    uint8_t in_bag;
    Tile bag[PIECE_KINDS_WITH_MIRRORS];
    Army army;
    /* Only a climb uses these. */
    Tile put_aside;
    bool has_swapped;     /* since the last piece locked */
    bool is_enraged;      /* struck at since the last draw */
    uint8_t waves_beaten; /* in this level */
    uint8_t stacked;      /* pieces since the well was emptied */
} Sword;

#define SWORD(state) STATE_OWN(Sword, state)

extern const Rules sword_rules;

/* The parts of those rules that a puzzle or a climb has too. */
// clang-format off
#define SWORD_LIFE_OPTION {"life", OPTION_NUMBER, 1, 30, 10, "life; 16 is easy, 6 is hard", NULL}
#define SWORD_MIRRORS_OPTION {"mirrors", OPTION_SWITCH, 0, 1, 0, "add two mirrored pieces", NULL}
#define SWORD_UNTIMED_OPTION {"untimed", OPTION_SWITCH, 0, 1, 0, "no gravity: take your time", NULL}
#define SWORD_VERBS \
    {"left", TAKES_NOTHING}, {"right", TAKES_NOTHING}, {"down", TAKES_NOTHING}, \
    {"cw", TAKES_NOTHING}, {"ccw", TAKES_NOTHING}, {"launch", TAKES_NOTHING}
// clang-format on
extern const Option sword_options[];
extern const Verb sword_verbs[SWORD_VERB_COUNT];
Shape sword_shape(const Setup *setup);
const char *sword_check_board(const Board *board);
void sword_start(State *state, const Setup *setup);
const char *sword_move(State *state, const Setup *setup, Move move, Events *events);
PlayTime sword_deadline(const State *state, const Setup *setup);
void sword_tick(State *state, const Setup *setup, Events *events);

bool sword_is_untimed(const Setup *setup);

/* Both put a piece at the top of the well, to hover. */
void sword_bring_piece(State *state, Tile kind);
void sword_bring_next_piece(State *state, const Setup *setup);

/* Drops and locks the piece, and returns its cells. */
CellSet sword_drop_piece(State *state, Events *events);

/* Cuts every covered unit, and empties the well. */
void sword_draw(State *state, Events *events);

/* Drops the piece, and draws the sword if it reaches the scabbard. */
void sword_land_piece(State *state, Events *events);

/* Foes pace, count down and strike, which may leave no life. */
void sword_let_foes_act(State *state, Events *events);

/* The foes on `strikers` take `damage` from the player, if that is not 0. */
void sword_take_strikes(State *state, const CellSet *strikers, int damage, Events *events);

/* Heals the player for a wave that is beaten, and returns its bonus. */
int sword_reward_wave(State *state);

/* Shifts or turns `piece` by any verb but SWORD_LAUNCH. False if it does not fit. */
bool sword_steer(Piece *piece, const Board *well, int verb);

bool sword_row_is_full(const Board *well, int row);
int sword_full_rows(const Board *well);

/* Whether these blocks draw the sword. */
bool sword_reaches_scabbard(const Board *well);

/* What a draw would take from `unit`, at most its hit points. */
int sword_damage(const Board *well, const Unit *unit);

/* What a draw would score. */
int sword_draw_points(const Board *well, const Army *army);

#endif
