/* What a player is told of those who watch their game. */
#ifndef UI_HOST_AUDIENCE_H
#define UI_HOST_AUDIENCE_H

#include "ui/loop.h"

/* All zeroes is a game that nobody watches. */
typedef struct {
    Instant look_at;
    int count;
    Label names;
    Message warning; /* that games can be watched, which is said once to each player */
    Instant warning_ends;
} Audience;

/* Looks again if that is due, and returns when a game that has no input should wake for it. */
Instant audience_update(Audience *audience, Ui *ui, bool is_public);

/* Adds "ada is watching" or "3 watching" to a title. */
void audience_add(const Audience *audience, Label *title, bool is_narrow);

#endif
