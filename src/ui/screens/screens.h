/* Each screen runs until the player leaves it, and calls the screens that open from it. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "store/history.h"
#include "ui/session.h"

typedef enum { NEXT_LEAVE, NEXT_MENU, NEXT_NEW_GAME, NEXT_SAME_SEED } Next;

void menu_screen(Ui *ui);

/* Plays game after game. Returns NEXT_LEAVE or NEXT_MENU. */
Next play_screen(Ui *ui, const Start *start);

/*
 * A new game costs the unfinished one, so it takes two presses. Returns true, having asked for the
 * second, on the first. `was_asked` is its memory.
 */
bool must_confirm_new(Ui *ui, const Input *input, bool *was_asked);

/* `first` is the input that cut the last animation short, or NULL. */
Next result_screen(const Session *session, const Input *first);

/* For a daily, leaves a result in the terminal that can be pasted into a chat. */
void result_add_parting(Ui *ui, const Game *game);

void help_screen(Ui *ui, const Rules *rules);

/* Edits `options`. Returns whether the player asked to start. */
bool options_screen(Ui *ui, const Rules *rules, int options[OPTIONS_MAX]);

/* Both return whether the player wants to go on to the game. */
bool lesson_offer_screen(Ui *ui, const Rules *rules);
bool lesson_screen(Ui *ui, const Rules *rules);

void daily_screen(Ui *ui);
void scores_screen(Ui *ui);
void settings_screen(Ui *ui);

/* Both play on if the player takes over. replay_file closes `fd`, which may be -1. */
Next replay_screen(Ui *ui, const Setup *setup, const MoveList *moves, const char *whose);
Next replay_file(Ui *ui, int fd, const char *whose);

/* Lists the games in progress; with a `player`, goes straight to theirs. */
void watch_screen(Ui *ui, const char *player);

/* Changes a setting now, and in the config file. */
void settings_change(Ui *ui, Setting setting, int value);

#endif
