/* A game being played for real: the player, the play clock and the saved record, kept in step. */
#ifndef UI_PLAY_SESSION_H
#define UI_PLAY_SESSION_H

#include "store/host/broadcast.h"
#include "store/saves/start.h"
#include "ui/play/player.h"

typedef struct {
    Player player;
    Slot slot;
    Save save;
    Broadcast broadcast;
    PlayTime clock;
    Instant clock_read_at, last_input_at;
    const char *pause; /* why a timed game stands still, or NULL */
    bool
        is_unseen; /* a stall paused it, so keys typed before that was drawn are not to resume it */
} Session;

/* A timed game comes paused. False, with nothing to close, if the player leaves before it starts.
 */
bool session_open(Session *session, Ui *ui, Start *start);
void session_close(Session *session);

/* Notices a takeover, and brings any watchers' feed in line with the record and the settings. */
void session_check(Session *session);

/* Files the ended game. */
void session_finish(Session *session);

static inline bool session_is_public(const Session *session)
{
    return session->broadcast.fd >= 0;
}

/* Runs the clock up to ui->now. It pauses the game if the player cannot be watching. */
void session_sync(Session *session);

/* Makes a move now, and saves it before it can be shown. */
bool session_move(Session *session, Move move);

/* Does nothing to a game without a clock. */
void session_pause(Session *session, const char *reason);
void session_resume(Session *session);

Instant session_deadline(const Session *session);

#endif
