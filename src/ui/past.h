/* How screens use ui->history without waiting for it. */
#ifndef UI_PAST_H
#define UI_PAST_H

#include "store/history/stats.h"
#include "ui/loop.h"

static inline bool past_is_ready(const Ui *ui)
{
    return ui->history.stage == HISTORY_READY;
}

static inline bool past_would_spoil(const Ui *ui, const Result *game)
{
    return stats_would_spoil(&ui->history, game, day_today());
}

/* Reads it again if any of the games would, as the daily may have been finished elsewhere. */
void past_catch_up_with(Ui *ui, const Rows *games);

/* ui_next, but until the history is ready it reads some more whenever no input is waiting. */
bool past_next(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input);

/* Reads it afresh, on a screen of its own if that takes long. False if the player leaves. */
bool past_await(Ui *ui);

/*
 * Follows a change to the past games: reads them again, publishes them and keeps to any quota. If
 * the reading is slow, the rest is done when it ends.
 */
void past_update(Ui *ui);

/* Finishes any such update, and closes the history. */
void past_close(Ui *ui);

#endif
