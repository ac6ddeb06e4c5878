/* What a game is called, above its board and where it waits. The usual case goes unsaid. */
#ifndef UI_PLAY_TITLES_H
#define UI_PLAY_TITLES_H

#include "store/saves/waiting.h"
#include "ui/play/puzzle.h"

/* "climb", "puzzle 12", "unranked · seed 5" or "". */
Label game_title(const Game *game, PuzzlePlace place);

/* "cluster climb", and then "level 4 · 2310 points · yesterday". */
Label waiting_title(const WaitingGame *waiting);
Label waiting_details(const WaitingGame *waiting);

/* Adds a part to one of those lines, unless it is "". */
void title_add(Label *title, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds those that differ from their defaults: "size 6". A puzzle's are left out. */
void title_add_options(Label *title, const Rules *rules, const int options[OPTIONS_MAX]);

#endif
