/* What there is to say of a solved puzzle: how it stands beside its par, and in its ladder. */
#ifndef UI_PLAY_PUZZLE_ENDING_H
#define UI_PLAY_PUZZLE_ENDING_H

#include "ui/play/puzzle.h"
#include "ui/view/result_card.h"

/* Says nothing of the ladder until the history is ready. The caller adds the choices. */
ResultCard puzzle_ending_card(const Ui *ui, const Game *game, PuzzlePlace place);

#endif
