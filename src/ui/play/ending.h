/* What there is to say of a finished game: its medal, and how it stands beside the player's past.
 */
#ifndef UI_PLAY_ENDING_H
#define UI_PLAY_ENDING_H

#include "match/match.h"
#include "ui/loop.h"
#include "ui/view/result_card.h"

typedef struct {
    const Game *game;
    Result result;
    bool has_standing, is_best;
    Label standing;
    bool wants_bot; /* the caller may set it; the bot plays only if it is set */
    Game bot;       /* on the same seed */
    MoveList bot_moves;
    Match match;
} Ending;

/* It must stay where it is until it is closed. */
void ending_open(Ending *ending, const Game *game);
void ending_close(Ending *ending);

/* The bot and the history can both be slow, so this does a slice of the work at each call. */
void ending_work(Ending *ending, const Ui *ui);

/* Whether the bot is wanted, and has yet to finish. */
bool ending_awaits_bot(const Ending *ending);

/* Says as much as is known so far. The caller adds the choices. */
ResultCard ending_card(const Ending *ending);

#endif
