/* A game being played for real: the player, their match and the saved record, kept in step. */
#ifndef UI_PLAY_SESSION_H
#define UI_PLAY_SESSION_H

#include "store/host/broadcast.h"
#include "ui/host/audience.h"
#include "ui/play/clock.h"
#include "ui/play/puzzle.h"

typedef struct {
    Player player;
    Kind kind;
    PuzzlePlace place;
    Save save;
    Broadcast broadcast;
    Audience audience;
    Match match;         /* its first lane is the player's, so a session must stay where it is */
    Clock clock;         /* idle in a race */
    MoveList race_moves; /* all that the player has made in one */
} Session;

/* A timed game comes paused. False, with nothing to close, if the player leaves first. */
bool session_open(Session *session, Ui *ui, Start *start);
void session_close(Session *session);

/* Notices a takeover, and brings any watchers' feed in line with the record and the settings. */
void session_check(Session *session);

/* What stands at the right of the title: see titles.h. */
Label session_describe(const Session *session, bool is_narrow);

/* Files the game, which has ended or is given up. */
void session_finish(Session *session);

static inline bool session_is_public(const Session *session)
{
    return session->broadcast.fd >= 0;
}

/* Gives the next input, with the clock run up to it, or paused if nobody can be watching. */
bool session_next(Session *session, DrawScreen *draw, void *screen, Input *input);

/* Makes a move now, and saves it before it can be shown. */
bool session_move(Session *session, Move move);

/* Makes the moves that an input on the board asks for. */
void session_steer(Session *session, const Input *input);

/* If the game has gone on in another process, says so and returns true. */
bool session_is_taken(const Session *session);

/* Takes an input between two levels of a climb. A timed level then comes paused. */
void session_choose(Session *session, const Input *input);

/* Does nothing to a race, or to a game whose time does not count. */
void session_pause(Session *session, const char *reason);

#endif
