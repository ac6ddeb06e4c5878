/* A day's games in this run of the program: which comes next, and the card that is left behind. */
#ifndef UI_PLAY_DAILIES_H
#define UI_PLAY_DAILIES_H

#include "store/history/days.h"
#include "ui/play/session.h"

/* Keeps a finished game for the card, if it is a daily. */
void dailies_note(Ui *ui, const Game *game);

/* With those of this run, which a guest's history lacks. The history must be ready. */
DayResults dailies_results(const Ui *ui, Day day);

/* For one of a day's games: the day that it leads on to, which is nearly always its own. */
Day dailies_day(const Session *session);

/* The game that such a one leads to. False if all are done. The history must be ready. */
bool dailies_next(const Session *session, Start *start);

/* Adds the card of ui->card_day, if there is one, to the lines that stay in the terminal. */
void dailies_leave_card(Ui *ui);

#endif
