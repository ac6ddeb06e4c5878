/* Reading the screen by its words and colours, wherever the layout has put them. */
#ifndef TERMINAL_PLAY_LOOK_H
#define TERMINAL_PLAY_LOOK_H

#include "harness/fixture.h"
#include "ui/draw/canvas.h"

typedef struct {
    int columns, rows;
} WindowSize;

#define USUAL_WINDOW ((WindowSize){80, 24})
#define SMALLEST_WINDOW ((WindowSize){SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT})

/* These leave by the quit key when the test ends, so that leaks and coverage are reported. */
Pty *play_launch_as(const Sandbox *box, const Launch *launch);
Pty *play_launch(const Sandbox *box, const char *words, WindowSize size);
Pty *play_start(const Sandbox *box, const char *words);

/* Sends keys, and waits for the words that answer them. */
void play_press(Pty *pty, const char *keys, const char *answer);

/* In a puzzle that has had no tip: confirms one, and goes past its nudge to the move. */
void play_see_move(Pty *pty);

/* Waits for words, and clicks on them. */
void play_click_on(Pty *pty, const char *words);

/* Waits for a line that matches an extended regular expression. */
void play_wait_line(Pty *pty, const char *format, ...) PRINTF_LIKE(2, 3);

/* Waits for a label with exactly this number after it, or under it in large figures. */
void play_wait_figure(Pty *pty, const char *label, long long number);

/* Waits for every word of a text, in order, wherever its lines are broken. */
void play_wait_prose(Pty *pty, const char *text);

/* What the default theme makes of an ink, in 256 colours. */
int play_color(Ink ink);

/* Waits for words that start in this ink. */
void play_wait_ink(Pty *pty, const char *words, Ink ink);

/* The menu, once it is shown. */
Pty *play_menu(const Sandbox *box, const char *flags, WindowSize size);
void play_wait_menu(Pty *pty);

/* Moves the menu's mark by keys to a game, or to "daily", "scores", "settings" or "players". */
void play_menu_go_to(Pty *pty, const char *entry);

/* Waits for the offer of a lesson, and chooses to play without it. */
void play_decline_lesson(Pty *pty);

/* Opens a fresh menu, and that entry from it. */
Pty *play_menu_open(const Sandbox *box, const char *entry, WindowSize size);

#endif
