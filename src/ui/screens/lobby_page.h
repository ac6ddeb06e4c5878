/* How the lobby looks. */
#ifndef UI_SCREENS_LOBBY_PAGE_H
#define UI_SCREENS_LOBBY_PAGE_H

#include "ui/loop.h"

typedef struct {
    Ui *ui;
    const Rules *rules; /* the game that the next two are for, or NULL until they are known */
    bool is_new;        /* the player has never been taught it */
    Row ghost;          /* the one to offer, if it has a file */
} LobbyPage;

void lobby_page_draw(Canvas *canvas, void *page);

#endif
