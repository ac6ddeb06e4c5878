/* A mode's lesson: hand-built boards, played through the real rules, one idea a step. */
#ifndef UI_PLAY_LESSON_H
#define UI_PLAY_LESSON_H

#include "modes/modes.h"
#include "ui/view/tip.h"

typedef enum { ATTEMPT_UNDER_WAY, ATTEMPT_RIGHT, ATTEMPT_WRONG } Attempt;

typedef struct {
    /* Record lines that set up a new board, after `mode` and `seed`. NULL goes on from the last. */
    const char *board;
    /* What to do and why. {select} and the like stand for the player's keys. */
    const char *words;
    /* Record lines that do it, at time 0. Any moves that end in the same position will do. */
    const char *moves;
    /*
     * If set, the player is unaided: no tip is shown, this judges each position, and `moves` is
     * only one of the solutions. As any of them may be played, no step goes on from this one.
     */
    Attempt (*judge)(const State *state);
    bool is_timed; /* the game's clock runs, from the player's first key */
} LessonStep;

struct Lesson {
    const LessonStep *steps;
    int step_count;
    const char *last_words;
    const Lesson *for_puzzles; /* where they are played with other keys and to other ends */
};

/* The form in which the lesson for this form of a game is played. */
const Rules *lesson_rules(const Rules *rules);

/* Sets up the position at which a step begins, and the moves that it asks for. */
void lesson_prepare(const Rules *rules, int step, Game *game, Tip *answer);

/* Judges `game`, which was prepared for `step` and has been played on since. */
Attempt lesson_judge(const Rules *rules, int step, const Game *game);

#endif
