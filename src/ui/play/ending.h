/* What there is to say of a finished game: how it stands beside the bot's and the player's past. */
#ifndef UI_PLAY_ENDING_H
#define UI_PLAY_ENDING_H

#include "match/match.h"
#include "ui/loop.h"
#include "ui/view/result_card.h"

typedef struct {
    const Game *game;
    Game par; /* the bot, on the same seed */
    Match match;
    bool has_par;
    bool has_standing, is_best;
    Label standing;
} Ending;

void ending_open(Ending *ending, const Game *game);
void ending_close(Ending *ending);

/* The bot and the history can both be slow, so this does a slice of the work at each call. */
void ending_work(Ending *ending, const Ui *ui);

/* Says as much as is known so far. The caller adds the choices. */
ResultCard ending_card(const Ending *ending);

#endif
