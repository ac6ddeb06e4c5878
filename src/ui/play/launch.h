/*
 * The key that drops a piece for good, guarded against two slips: holding it down, and pressing it
 * for a piece that has just locked by itself.
 *
 * Terminals report no releases, so a held key shows only in that its presses keep coming. A press
 * soon after another therefore waits a moment, and counts only if no more follow. A tap is never
 * lost that way, nor is the key of a script that waits for the screen.
 */
#ifndef UI_PLAY_LAUNCH_H
#define UI_PLAY_LAUNCH_H

#include "ui/input/input.h"

/* All zeroes is a key that has not been pressed. */
typedef struct {
    Instant run_ends;     /* a press before this may be a repeat of the last */
    Instant pressed_at;   /* the last press */
    bool is_held;         /* some time in this run */
    int waiting;          /* presses that came together, and have yet to count */
    Instant waiting_from; /* when they came */
} LaunchKey;

/* Whether a press counts at once. If not, it waits or is a repeat. Take what is due first. */
bool launch_press(LaunchKey *key, Instant at);

/* Another key ends any repeating, so the presses that wait are due. */
void launch_interrupt(LaunchKey *key);

/* When the presses that wait are due, or NEVER. */
Instant launch_deadline(const LaunchKey *key);

/* Takes one press that is due. */
bool launch_take_due(LaunchKey *key, Instant now);

/* Whether a launch at `at` was meant for the piece that locked by itself at `locked_at`. */
bool launch_is_late(Instant at, Instant locked_at);

#endif
