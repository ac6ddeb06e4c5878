/* A person at a board: their game, what they hold and what they are shown. No clock, no files. */
#ifndef UI_PLAY_PLAYER_H
#define UI_PLAY_PLAYER_H

#include "ui/loop.h"
#include "ui/play/choice.h"
#include "ui/play/launch.h"
#include "ui/play/stage.h"

typedef struct {
    Ui *ui;
    Game game;
    Control control;
    Choice choice;
    Tip tip;
    Nudge nudge; /* for the tip's position */
    Animation animation;

    /* player_next and player_plan keep the rest. */
    LaunchKey launch;
    Instant locked_at;   /* when a piece last locked by itself */
    Instant last_key_at; /* of the last key or click that was planned for */
    bool has_next;
    Input next; /* comes once the launches before it have */
} Player;

/* Starts on some events of `rules`, as the player's settings would have them shown. */
void ui_animate(const Ui *ui, Animation *animation, const Rules *rules, const Events *events);

/* As past_next, but it forgets an old first digit, and gives a held key's repeats as wakes. */
bool player_next(Player *player, DrawScreen *draw, void *screen, Instant deadline, Input *input);

/* Forgets the launch key's presses so far, which must not end a pause that came after them. */
void player_forget_launches(Player *player);

/* The moves that an input asks for. */
Plan player_plan(Player *player, const Input *input, bool has_caption);

/* Makes a move and starts its animation, or shows why not. Returns whether it was made. */
bool player_move(Player *player, Move move);

/* The nudge if it still applies, or NULL. */
static inline const Nudge *player_nudge(const Player *player)
{
    return *player->nudge.words && same_position(&player->tip.from, &player->game.state)
               ? &player->nudge
               : NULL;
}

/* A stage for the game, with the mode's own keys in its key bar. */
Stage player_stage(const Player *player);

#endif
