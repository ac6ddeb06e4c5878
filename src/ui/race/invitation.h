/* Keeping the player's place in the lobby behind any screen, and telling who else wants a race. */
#ifndef UI_RACE_INVITATION_H
#define UI_RACE_INVITATION_H

#include "ui/loop.h"

/* What the menu says of races. */
typedef struct {
    Instant look_at;
    Setup own_race; /* from which the player was cut off, if it has rules */

    /* invitation_update keeps the rest. */
    Message news;
    const char *deed;   /* what the key for it does, or NULL if there is none */
    const Rules *rules; /* of the race */
} Invitation;

/* In milliseconds, so that the first screen does not wait. */
enum { INVITATION_FIRST_LOOK = 200 };

/* Looks again, if that is due. */
void invitation_update(Invitation *invitation, Ui *ui);

/* Changes the player's stance. Unless that is STANCE_OUT, the loop then keeps ui->lobby fresh. */
void invitation_set_stance(Ui *ui, Stance stance);

/* "ada wants to race pipes", or no text if nobody does. */
Message invitation_words(const Lobby *lobby);

/* Until the next race of the lobby, rounded up and never under 1. */
int invitation_seconds_left(const Ui *ui);

#endif
