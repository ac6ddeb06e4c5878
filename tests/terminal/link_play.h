/* Short plays for tests whose subject is the link or the terminal rather than the game. */
#ifndef TERMINAL_LINK_PLAY_H
#define TERMINAL_LINK_PLAY_H

#include "harness/fixture.h"

#define SAVED_GAME(mode) SANDBOX_STATE "/current/" mode ".qdr"

/* The key bar is the last line to be drawn, so with this word a first frame is all there. */
#define KEY_BAR "quit"

/* A game, keys that make a move in it, and the moves that its record then holds. */
typedef struct {
    const char *words, *keys, *path, *moves;
} Opening;

enum { OPENING_COUNT = 5 };

extern const Opening link_openings[OPENING_COUNT];

/* These return once the first screen is drawn. */
Pty *link_start(const Sandbox *box, const char *words);
Pty *link_launch(const Sandbox *box, const Launch *launch);

/* Plays the opening in a home of its own, under the conditions in `launch`. */
Pty *link_play_opening(const Opening *opening, Launch launch);

/* A record's moves without their times or the waits, as in "place 1 1, discard". */
const char *link_moves(const Sandbox *box, const char *path);

/* Sends the keys, and waits until the record holds just these moves. */
void link_play(Pty *pty, const char *keys, const Sandbox *box, const char *path, const char *moves);

/* The time of a record's last move, or 0. */
long link_clock(const Sandbox *box, const char *path);

/* Waits until a game of pipes shows that it has had so many discards. */
void link_wait_discards(Pty *pty, int count);

/* Fills what is left of a 4x4 game of pipes, and waits for the result. */
void link_finish_pipes(Pty *pty);

/* Waits until the terminal has been cleared and painted again, with all earlier keys acted on. */
void link_repaint(Pty *pty);

/* Waits until the screen reads just so. */
void link_wait_screen(Pty *pty, const char *text);

/* Whether the screen says this, even if it wraps. */
bool link_says(Pty *pty, const char *words);
void link_wait_says(Pty *pty, const char *words);

/* A shell with job control, at its prompt, which is "$ ". */
Pty *link_shell(const Sandbox *box);

/* Stops or restarts the terminal's output, as a link with full buffers does. */
void link_stall(const Pty *pty, bool is_stalled);

/* Lets time pass, where time itself is what the test does to the program. */
void link_pass_time(int milliseconds);

/* Waits until the terminal owes the program no answer. */
void link_await_answers(Pty *pty);

/* After sandbox_stop_clock: lets the program act on the keys so far, and then moves its clock on.
 */
void link_advance(Pty *pty, Sandbox *box, int milliseconds);

const char *link_repeat(const char *text, int count);

void link_assert_contains(const char *text, const char *part);
void link_assert_one_line(const char *text, const char *part);

#endif
