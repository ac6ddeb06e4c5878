/* A person at a game: their terminal, and the game that it ought to be showing. */
#ifndef TERMINAL_PLAY_SITTING_H
#define TERMINAL_PLAY_SITTING_H

#include "core/date.h"
#include "core/record/reader.h"
#include "modes/modes.h"
#include "terminal/play_look.h"
#include "ui/play/stage.h"

typedef enum { BY_ARROWS, BY_DIGITS, BY_CLICKS, BY_DRAGS } Hand;

typedef struct {
    const Sandbox *box;
    const char *state;  /* the folder of current/ and games/ */
    const char *suffix; /* of its file in current/, such as "-climb" */
    Pty *pty;
    Game game;
    Control control;
    bool is_lesson;
    bool is_onlooker; /* no cursor is shown, as in a replay */
} Sitting;

/* A record: its first two lines, and then `lines`. */
const char *play_record(const char *mode, const char *lines);

/* The record of a day's attempt that counts, with `lines` after its header. */
const char *play_daily(const char *mode, Day day, const char *lines);

/* A bot's game of that record, but for its last turns. */
const char *play_record_by_bot(const char *record, int turns_left);

/* Nothing runs yet, and nothing is saved. */
Sitting *play_imagine(const Sandbox *box, const char *record);

/* Makes `record` the game in progress. Nothing runs yet. */
Sitting *play_save(const Sandbox *box, const char *record);

/* The same, and resumes it with `quadrille MODE FLAGS`. A timed game is left paused. */
Sitting *play_resume(const Sandbox *box, const char *record, const char *flags);

/* Sits down at the game that `pty` is about to begin, once its record has this line. */
Sitting *play_join(const Sandbox *box, Pty *pty, const char *mode, const char *line);

/* The record of the game in progress or, if there is none, of the latest past one. */
const char *play_saved_text(const Sitting *sitting);

/* Waits until the saved record has this text, and takes the game from it. */
void play_wait_saved(Sitting *sitting, const char *text);

Grid play_grid(const Sitting *sitting);
PtyPoint play_point(const Sitting *sitting, Cell cell);

/*
 * Waits for the screen to catch up with the sitting's game. It asks the drawing code what to wait
 * for, so it is no check of how things look: the files in tests/screens/ are that.
 */
void play_wait_board(Sitting *sitting);

/* Wait for a character of a cell. One has this ink on its face or behind it. */
void play_wait_glyph(Sitting *sitting, Cell cell, Glyph glyph);
void play_wait_tint(Sitting *sitting, Cell cell, Ink ink);

/* Waits for the result screen. */
void play_wait_result(Sitting *sitting);

/* Leaves a game that was started by name. */
void play_quit(Sitting *sitting);

#endif
