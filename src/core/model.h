/* Model players: they play as people of three skills might, from what the screen shows. */
#ifndef CORE_MODEL_H
#define CORE_MODEL_H

#include "core/climb.h"
#include "core/turn.h"

typedef enum { SKILL_NOVICE, SKILL_REGULAR, SKILL_EXPERT, SKILL_COUNT } Skill;

/* All that a model player has to go on. */
typedef struct {
    State state; /* its dealer is imagined */
    Setup setup; /* with no seed and no supply */
    Skill skill;
    bool is_for_tip; /* so a move that solves the board must not be overlooked */
    Rng rng; /* for what it overlooks and how long it takes; the same in the same position */
} Sight;

/*
 * What holding a boon is worth to the expert; the others misjudge it. A build's ratings add up, and
 * each 25 points divide the odds of losing a level by about e.
 */
typedef struct {
    const char *boon; /* NULL ends a list */
    const char *with; /* another boon, the coming boss, or itself once upgraded; or NULL */
    int worth;
} BoonRating;

/* A game's model players, for its ordinary form and its climb. */
typedef struct Model {
    /* Adds what the screen shows of the future, and hides what State.own knows of it. Optional. */
    void (*look)(const State *state, const Setup *setup, Sight *sight);
    /* Fills in a zeroed turn, whose first move is legal. It is pure, and bounded by a count. */
    void (*plan)(Sight *sight, Turn *turn);
    const BoonRating *ratings;
    int (*rate_pass)(const State *state); /* on the scale of the ratings */
} Model;

extern const char *const skill_names[SKILL_COUNT];
extern const Option skill_option;

/* The next turn of a game in play, which may be the choice of a boon. */
Turn model_plan(const Model *model, Skill skill, const Game *game);

/* The expert's next moves, for a tip. */
Plan model_advise(const Model *model, const Game *game);

/* Plans and plays it. False, having done nothing, once the game has ended or cannot go on. */
bool model_take_turn(const Model *model, Skill skill, Game *game, MoveList *moves);

/* A time that is `usual` on average, and up to a third more or less. */
PlayTime model_time(Sight *sight, int usual);

static inline bool model_chance(Sight *sight, int percent)
{
    return rng_below(&sight->rng, 100) < percent;
}

#endif
