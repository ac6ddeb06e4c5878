/* Plays a move's events one after another. The game itself is already past them all. */
#ifndef UI_PLAY_ANIMATION_H
#define UI_PLAY_ANIMATION_H

#include "ui/view/view.h"

/* Points on their way into the score. This may outlast the event that won them. */
typedef struct {
    int points;
    Instant began;
    int steps_left;
} Tally;

/* All zeroes is one that is over. */
typedef struct {
    const View *view;
    Events events;
    int current;   /* events.count once it is over */
    Instant began; /* the current event */
    int frame;
    Tally tally;
    Message story;     /* what the events so far have done */
    bool begins_level; /* of a climb, whose news then takes the story's place */
} Animation;

/* Starts on a move's events. Unless `is_shown`, it only tells their story. */
void animation_start(Animation *animation, const View *view, const Events *events, Instant now,
                     bool is_shown);

/* The player has gone on: ends the animation and takes its story off the screen. */
void animation_dismiss(Animation *animation);

/* Moves on to the frame for `now`, passing over any that are late. */
void animation_advance(Animation *animation, Instant now);

static inline bool animation_is_running(const Animation *animation)
{
    return animation->current < animation->events.count;
}

/* Whether a banner is showing, or on its way. */
bool animation_stops_clock(const Animation *animation);

Instant animation_deadline(const Animation *animation);

/* Makes `scene` show the current frame, if there is one, and the points not yet counted. */
void animation_apply(const Animation *animation, Scene *scene);

#endif
