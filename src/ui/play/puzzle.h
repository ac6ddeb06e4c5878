/* Where a puzzle belongs in its game's ladder, and which one comes next. */
#ifndef UI_PLAY_PUZZLE_H
#define UI_PLAY_PUZZLE_H

#include "store/history/progress.h"
#include "store/saves/start.h"
#include "ui/loop.h"

/* A generated puzzle has only a grade, and one that somebody wrote has neither. */
typedef struct {
    int grade, number;
} PuzzlePlace;

PuzzlePlace puzzle_place(const Setup *setup);

/* "puzzle 12", "new: Patience", or the name that its author gave it. */
Label puzzle_title(const Setup *setup, PuzzlePlace place);

/* The next unsolved puzzle, or a generated one after another such and after the whole ladder. */
PuzzlePlace puzzle_place_after(const LadderProgress *progress, PuzzlePlace last);

/* Says on the screen that it is busy if it has to generate the puzzle. */
Start puzzle_start(Ui *ui, const Rules *rules, PuzzlePlace place);

/* For a puzzle from outside: finds its true par if it can, and says if there is no win. */
void puzzle_prove(Ui *ui, Setup *setup);

/* The line to send a friend, which plays the puzzle here or, on an arcade, over ssh. */
Message puzzle_invitation(const Setup *setup);

/* Offers that line to the clipboard, and shows it. */
void puzzle_copy(Ui *ui, const Setup *setup);

#endif
