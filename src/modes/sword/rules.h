/* sword: cover the foes with falling blocks, then stack into the scabbard to cut them. */
#ifndef MODES_SWORD_RULES_H
#define MODES_SWORD_RULES_H

#include "core/rules.h"
#include "modes/sword/army.h"
#include "modes/sword/piece.h"

enum { SWORD_PREVIEWS = 2, SWORD_HOVER_TIME = 2000, SWORD_LOCK_TIME = 500 };
enum { SWORD_OPTION_LIFE, SWORD_OPTION_MIRRORS, SWORD_OPTION_ENDLESS, SWORD_OPTION_UNTIMED };
enum { SWORD_LEFT = VERB_OWN, SWORD_RIGHT, SWORD_DOWN, SWORD_CW, SWORD_CCW, SWORD_LAUNCH };
enum { SWORD_VERB_COUNT = SWORD_LAUNCH + 1 - VERB_OWN };
enum {
    SWORD_LOCKED = EVENT_OWN, /* a piece came to rest on `cells` */
    SWORD_DRAWN,              /* the sword is about to cut `cells`, for `gain` */
    SWORD_STRUCK,             /* the foes on `cells` took `loss` from the player */
};

/* State.board holds the locked blocks. */
typedef struct {
    int32_t wave;
    int32_t pieces_used; /* in this wave */
    PlayTime hover_ends;
    PlayTime moved_at; /* when the piece last moved */
    uint16_t rested;   /* milliseconds, up to moved_at */
    uint8_t life;
    bool hurt; /* in this wave */
    Piece piece;
    Tile next[SWORD_PREVIEWS];
    uint8_t in_bag;
    Tile bag[PIECE_KINDS_WITH_MIRRORS];
    Army army;
} Sword;

#define SWORD(state) STATE_OWN(Sword, state)

extern const Rules sword_rules;

/* The parts of those rules that a puzzle has too. */
extern const Option sword_options[];
extern const Verb sword_verbs[SWORD_VERB_COUNT];
Shape sword_shape(const Setup *setup);
const char *sword_check_board(const Board *board);

/* Drops and locks the piece, and draws the sword if it reaches the scabbard. */
void sword_land_piece(State *state, Events *events);

/* Foes pace, count down and strike, which may leave no life. */
void sword_let_foes_act(State *state, Events *events);

/* Shifts or turns `piece` by any verb but SWORD_LAUNCH. False if it does not fit. */
bool sword_steer(Piece *piece, const Board *well, int verb);

bool sword_row_is_full(const Board *well, int row);

/* Whether these blocks draw the sword. */
bool sword_reaches_scabbard(const Board *well);

/* What a draw would take from `unit`, at most its hit points. */
int sword_damage(const Board *well, const Unit *unit);

/* What a draw would score. */
int sword_draw_points(const Board *well, const Army *army);

#endif
