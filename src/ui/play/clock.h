/* The time of a game in play. A timed game's runs only while the player can be watching it. */
#ifndef UI_PLAY_CLOCK_H
#define UI_PLAY_CLOCK_H

#include "ui/play/player.h"

typedef struct {
    PlayTime time;
    const char *pause; /* why a timed game stands still, or NULL */
    Instant read_at, input_at;
    bool is_waiting;  /* for its board to arrive, or for a late answer */
    bool has_stalled; /* that is the reason for the pause */
} Clock;

/* A timed game comes paused. */
void clock_init(Clock *clock, const Player *player);

/* Runs it up to ui->now. Returns why the game should now pause, or NULL. */
const char *clock_read(Clock *clock, const Player *player);

/* When it is next to be read, for its own sake or the animation's. */
Instant clock_deadline(const Clock *clock, const Player *player);

/* When the game or its view next changes with no move made. */
PlayTime clock_next_change(const Game *game);

/* Whether input was typed blind: after a stall, and before its pause reached the screen. */
bool clock_is_unseen(const Clock *clock, const Player *player);

/* Ends the pause. The time runs once the board has arrived. */
void clock_resume(Clock *clock, const Player *player);

#endif
