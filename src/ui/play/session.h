/* A game being played for real: the player, the play clock and the journal, kept in step. */
#ifndef UI_PLAY_SESSION_H
#define UI_PLAY_SESSION_H

#include "store/journal.h"
#include "ui/play/player.h"

typedef enum {
    START_FRESH,
    START_RESUME, /* the mode's unfinished game, or else afresh */
    START_DAILY,
} StartKind;

typedef struct {
    StartKind kind;
    Setup setup;
    MoveList moves; /* already made in a fresh game */
} Start;

typedef struct {
    Player player;
    Journal journal;
    PlayTime clock;
    Instant clock_read_at, last_input_at;
    const char *pause; /* why a timed game stands still, or NULL */
    bool
        is_unseen; /* a stall paused it, so keys typed before that was drawn are not to resume it */
} Session;

/* A game on a new random seed, with default options. */
void start_init(Start *start, StartKind kind, const Rules *rules);

/* A timed game comes paused. */
void session_open(Session *session, Ui *ui, const Start *start);
void session_close(Session *session);

/* Runs the clock up to ui->now. It pauses the game if the player cannot be watching. */
void session_sync(Session *session);

/* Makes a move now, and saves it before it can be shown. */
bool session_move(Session *session, Move move);

/* Does nothing to a game without a clock. */
void session_pause(Session *session, const char *reason);
void session_resume(Session *session);

Instant session_deadline(const Session *session);

#endif
