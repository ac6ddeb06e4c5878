/*
 * A solver that reasons as a person does and never guesses. It ignores the player's marks, and
 * starts afresh for each pipe.
 */
#ifndef MODES_PIPES_PUZZLE_DEDUCE_H
#define MODES_PIPES_PUZZLE_DEDUCE_H

#include "modes/pipes/puzzle/choices.h"
#include "puzzle/search.h"

/* In rising difficulty. Each may be combined with those before it. */
typedef enum {
    BY_NEIGHBOURS, /* walls, rocks and laid pipes leave a cell one shape */
    BY_TRAY,       /* only one of the shapes that fit is left in the tray */
    BY_PLACE,      /* a shape fits no more cells than the tray has of it */
    BY_SIDES,      /* all that fits a cell agrees on a side, which binds the empty cell there */
    BY_ISLANDS,    /* a choice would cut some pipes off from the water */
    BY_COUNTING,   /* some cells use up two or three shapes, or those shapes fill some cells */
    TECHNIQUE_COUNT,
} Technique;

/* No person follows a longer chain than this without notes. */
enum { LINKS_MAX = 3 };

typedef struct {
    Technique hardest;
    int links; /* how many times choices may be ruled out on the way to one pipe */
} Ability;

/* The solver picks a tip's pipe and the view gives its reason, so they must reason alike. */
#define FULL_ABILITY ((Ability){BY_COUNTING, LINKS_MAX})

typedef struct {
    Placement placement;
    Technique technique;
    int links;
    int openings;     /* how many cells could be filled as easily */
    bool is_by_place; /* in the end the shape has no other cell, not the cell no other shape */
} Deduction;

typedef struct {
    bool is_solved;
    int uses[TECHNIQUE_COUNT]; /* pipes for which nothing easier would do */
    int effort;                /* grows with the techniques, and with how well hidden steps are */
} Grade;

/*
 * The easiest next pipe, if `ability` finds one. Of several, it is the nearest to `near`. It is
 * only right if the position can be won. The work comes out of `budget`, but does not stop for it.
 */
bool deduce_next(const Choices *position, Ability ability, Cell near, Budget *budget,
                 Deduction *found);

/*
 * One round of ruling out choices, then its two hardest techniques on their own. A group has a bit,
 * 1 << pipe, for each shape.
 */
void deduce_link(Choices *choices, Technique technique, Budget *budget);
bool deduce_makes_island(const Choices *choices, Placement placement);
void deduce_count_group(const Choices *before, unsigned group, Choices *after);

/* Deduces as far as it can from a position that can be won. */
Grade deduce_all(const Choices *position, Ability ability, Budget *budget);

#endif
