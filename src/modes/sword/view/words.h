/* What the message line and the result say about sword. */
#ifndef MODES_SWORD_VIEW_WORDS_H
#define MODES_SWORD_VIEW_WORDS_H

#include "ui/view/view.h"

void sword_preview(const Scene *scene, Message *message);
void sword_narrate(const Event *event, Message *message);
Label sword_verdict(const State *state);

/* "Wave", or in a climb "Level". */
const char *sword_wave_noun(const State *state);

/* The name of the boon or the trick behind an event, or NULL. */
const char *sword_event_word(const Event *event);

/* A puzzle has no points to tell of. */
void sword_narrate_puzzle(const Event *event, Message *message);
Label sword_puzzle_verdict(const State *state);

#endif
