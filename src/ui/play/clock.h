/* When a player's clock is held. A timed game's runs only while the player can be watching it. */
#ifndef UI_PLAY_CLOCK_H
#define UI_PLAY_CLOCK_H

#include "match/match.h"
#include "ui/play/player.h"

typedef struct {
    const char *pause; /* why a timed game stands still, or NULL */
    Instant input_at;
    bool is_waiting;  /* for its board to arrive, or for a late answer */
    bool has_stalled; /* that is the reason for the pause */
} Clock;

/* Whether the time matters: in a timed game, and in a day's puzzle, which has no limit. */
bool clock_counts(const Game *game);

/* A timed game comes paused. */
Clock clock_new(const Game *game, Instant now);

/* Whether the match is to stand still from now until the next input. */
bool clock_is_held(const Clock *clock, const Player *player);

/* When clock_check is next needed. */
Instant clock_deadline(const Clock *clock, const Player *player);

/*
 * Follows each input, which was due by `deadline`. Returns why the game should now pause, or NULL.
 * After a stall it holds the match, so that the time lost does not count.
 */
const char *clock_check(Clock *clock, const Player *player, Match *match, Instant deadline);

/* When the game or its view next changes with no move made. */
PlayTime clock_next_change(const Game *game);

/* Whether input was typed blind: after a stall, and before its pause reached the screen. */
bool clock_is_unseen(const Clock *clock, const Player *player);

/* Ends the pause. The time runs once the board has arrived. */
void clock_resume(Clock *clock, const Player *player);

#endif
