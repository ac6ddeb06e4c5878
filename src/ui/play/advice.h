/* Finding a tip: from the bot, or in a puzzle from the solver. */
#ifndef UI_PLAY_ADVICE_H
#define UI_PLAY_ADVICE_H

#include "ui/play/session.h"

/*
 * Notes the tip in the record, and shows it on the board or says why there is none. In a puzzle the
 * first at each position is a nudge, and the next is the move.
 */
void advice_show(Session *session, const Input *input);

#endif
