/* The games. Nothing outside this folder names one. */
#ifndef MODES_MODES_H
#define MODES_MODES_H

#include "core/bot.h"
#include "core/rules.h"

/* In the menu's order. NAME has NAME_rules, NAME_bot, NAME_view and NAME_lesson in NAME/. */
// clang-format off
#define MODES(X) \
    X(pipes)     \
    X(get47)     \
    X(diamond)   \
    X(cluster)   \
    X(sword)

/* These also have NAME_puzzle_rules, NAME_puzzles, NAME_puzzle_view, NAME_editor and a ladder.txt. */
#define PUZZLE_MODES(X) \
    X(pipes)            \
    X(get47)            \
    X(cluster)          \
    X(sword)

/* These also have NAME_climb_rules, NAME_climb_view and NAME_model. */
#define CLIMB_MODES(X) \
    X(pipes)           \
    X(get47)           \
    X(diamond)         \
    X(cluster)         \
    X(sword)

/* Those without puzzles have NAME_minute_rules and NAME_minute_view, for the daily. */
#define MINUTE_MODES(X) X(diamond)
// clang-format on

#define MODE_NUMBER(name) MODE_NUMBER_##name,
enum { MODES(MODE_NUMBER) MODE_COUNT };
#undef MODE_NUMBER

typedef struct Model Model;
typedef struct Puzzles Puzzles;
typedef struct View View;
typedef struct Lesson Lesson;

/* In its ordinary form. */
const Rules *mode_at(int index);

/* The same for every form and revision of a game. */
int mode_index(const Rules *rules);

/* The latest revision of the same game in any form, or NULL if it has no such form. */
const Rules *mode_form(const Rules *rules, Form form);

/* The form in which the game's daily is played: its puzzle, or else its minute. */
const Rules *mode_daily(const Rules *rules);

/* Another revision of the same form, or NULL if there is no such revision. */
const Rules *mode_revision(const Rules *rules, int revision);

/* Visits the Rules that have tables: each game's ordinary form, then its climbs, latest first. */
const Rules *mode_next_ranked(const Rules *rules);
#define FOR_EACH_RANKED(rules)                                                                     \
    for (const Rules *(rules) = mode_at(0); (rules); (rules) = mode_next_ranked(rules))

/* By either spelling, in any case. NULL if there is none. */
const Rules *mode_named(const char *name);

/* "pipes, get47, ... or sword" */
Label mode_names(void);

/* Each is in a file of its own, so that a program can link the rules and nothing else. */
const Bot *mode_bot(const Rules *rules);         /* plays the ordinary form and the minute */
const Model *mode_model(const Rules *rules);     /* plays those and the climb */
const Puzzles *mode_puzzles(const Rules *rules); /* NULL for a game that has none */
const View *mode_view(const Rules *rules);       /* each form has its own */
const Lesson *mode_lesson(const Rules *rules);
const Racing *mode_racing(const Rules *rules); /* of the ordinary form */

/* The strongest player there is, but for a puzzle: the bot, or in a climb the expert. */
Plan mode_plan(const Game *game);
bool mode_take_turn(Game *game, MoveList *moves);

#endif
