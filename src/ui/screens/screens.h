/* Each screen runs until the player leaves it, and calls the screens that open from it. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "store/host/news.h"
#include "ui/past.h"
#include "ui/play/session.h"

typedef enum {
    NEXT_LEAVE,
    NEXT_MENU,
    NEXT_DAILY, /* the daily's page, at ui->card_day */
    NEXT_NEW_GAME,
    NEXT_SAME_SEED,
    NEXT_UNTIMED,
    NEXT_TAKE_OVER,
} Next;

void menu_screen(Ui *ui);

/* Plays game after game, using `start` up. Returns NEXT_LEAVE, NEXT_MENU or NEXT_DAILY. */
Next play_screen(Ui *ui, Start *start);

/* `first` is the input that cut the last animation short, or NULL. NEXT_TAKE_OVER fills in `start`.
 */
Next result_screen(const Session *session, const Input *first, Start *start);

/* Returns the action of a key that was clicked in its list, or ACTION_NONE. */
Action help_screen(Ui *ui, const Rules *rules);
Action help_game_screen(Ui *ui, const Game *game); /* with a climb's boons */

/* Edits `options`. Returns whether the player asked to start. */
bool options_screen(Ui *ui, const Rules *rules, int options[OPTIONS_MAX]);

/* Whether the game's lesson is still to be offered, and noting that it has been. */
bool lesson_is_new(const Ui *ui, const Rules *rules);
void lesson_note_offered(Ui *ui, const Rules *rules);

/* Both take any form of a game, and return whether the player wants to go on to the game. */
bool lesson_offer_if_new(Ui *ui, const Rules *rules);
bool lesson_screen(Ui *ui, const Rules *rules);

/* The map of a game's puzzles. `rules` may be any form of a game that has them. */
void ladder_screen(Ui *ui, const Rules *rules);

/* Edits the draft of that number, or with 0 a new one, which begins as `puzzle` unless NULL. */
void editor_screen(Ui *ui, const Rules *rules, int number, const Setup *puzzle);

/* Asks for a puzzle's code, unless `first` is the paste of one. False if the player goes back. */
bool code_screen(Ui *ui, const Input *first, Setup *puzzle);

/* Leads to a climb with a summit. `waiting` is the one to continue, or NULL. */
void climb_screen(Ui *ui, const Rules *rules, const WaitingGame *waiting);

/* Opens at `day`. Returns NEXT_LEAVE or NEXT_MENU. */
Next daily_screen(Ui *ui, Day day);

void scores_screen(Ui *ui);
void settings_screen(Ui *ui);
void keys_screen(Ui *ui);

/*
 * Replays the game in `start`. True if the player takes over, and `start` is then that game;
 * otherwise its moves are freed. `whose` is NULL if the replay is the program's first screen.
 */
bool replay_screen(Ui *ui, Start *start, const char *whose);

/* The same for the record in `fd`, which it closes, and which may be -1. */
bool replay_file(Ui *ui, int fd, const char *whose, Start *start);

/* The host's people. Returns NEXT_LEAVE or NEXT_MENU, as does the answer to a piece of news. */
Next players_screen(Ui *ui, bool opens_news);
Next players_answer(Ui *ui, Deed deed, const Row *row);

/* Follow a game in progress, and its player's next ones. The history must be ready. */
void watch_screen(Ui *ui, const Row *game);
void watch_player(Ui *ui, const char *player);

#endif
