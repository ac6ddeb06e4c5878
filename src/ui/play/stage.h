/* The page on which any game is shown: title, board, panel, message line and key bar. Between two
 * levels of a climb, the boons take the place of the board and the panel. */
#ifndef UI_PLAY_STAGE_H
#define UI_PLAY_STAGE_H

#include "core/game.h"
#include "ui/play/animation.h"
#include "ui/play/choice.h"
#include "ui/view/nudge.h"

typedef struct {
    Rect page, panel;
    Rect head;    /* the title and any blank lines under it */
    Rect body;    /* the board and the panel */
    Rect caption; /* for a lesson's words */
    bool is_race;
    bool hides_game; /* stage_draw drew a climb's offer or boss instead */
    bool is_narrow;  /* the panel is a strip beneath the board */
    int message_gap; /* blank lines above the key bar */
    Grid grid;
} Layout;

typedef struct {
    const Game *game;
    const Animation *animation; /* the pointers from here on may be NULL */
    const Control *control;
    const Choice *choice;
    const Tip *tip;
    const Nudge *nudge;
    const char *aside;     /* at the right of the title */
    const char *caption;   /* a lesson's words */
    const char *best;      /* the player's best result */
    const Message *notice; /* if it has any text, it takes the message line */
    bool is_unsaved;       /* marked beside the title */
    bool has_target;       /* the medal within reach is shown */
    bool hides_board, hides_panel;
    Hints hints;
} Stage;

/* The largest cells that fit. */
Layout stage_layout(const Canvas *canvas, const Game *game, bool has_caption);

Layout stage_draw(Canvas *canvas, const Stage *stage);

#endif
