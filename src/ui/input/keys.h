/* Keys, the actions that they stand for, and the player's map from one to the other. */
#ifndef UI_INPUT_KEYS_H
#define UI_INPUT_KEYS_H

#include <stdbool.h>

#include "ui/input/character.h"

/* A key that types a character is that character, in lower case. */
typedef Character Key;
enum {
    NO_KEY = 0,
    TAB_KEY = '\t',
    ENTER_KEY = '\r',
    ESCAPE_KEY = 0x1B,
    BACKSPACE_KEY = 0x7F,
    LEFT_KEY = CHARACTER_MAX + 1,
    RIGHT_KEY,
    UP_KEY,
    DOWN_KEY,
    HOME_KEY,
    END_KEY,
    PAGE_UP_KEY,
    PAGE_DOWN_KEY,
    DELETE_KEY,
};

/* The first four are in the order of Direction. */
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_SELECT,
    ACTION_SPECIAL,
    ACTION_REVERSE,
    ACTION_DRAW,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_TIP,
    ACTION_NEW,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_OPTIONS,
    ACTION_LESSON,
    ACTION_RETRY,
    ACTION_REPLAY,
    ACTION_MENU,
    ACTION_COPY,
    ACTION_ACCEPT,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PUBLIC,
    ACTION_COUNT,
    ACTION_CANCEL, /* always Esc */
    ACTION_NONE,
} Action;

enum { KEYS_AN_ACTION = 4 };

typedef struct {
    const char *name; /* of its line in the config file */
    const char *help;
    Key defaults[KEYS_AN_ACTION];
    bool is_optional; /* a config file may use its key for something else, and leave it none */
} ActionInfo;

typedef struct {
    Key keys[ACTION_COUNT][KEYS_AN_ACTION]; /* NO_KEY fills the rest */
    bool is_ascii; /* the screen is, so labels spell other characters by number */
} Keymap;

typedef struct {
    char text[48];
} KeyText;

const ActionInfo *action_info(Action action);

/* ACTION_NONE if there is none. */
Action action_named(const char *name);

static inline bool action_is_arrow(Action action)
{
    return action <= ACTION_DOWN;
}

/* As the config file spells it: "u", "space", "left". */
KeyText key_word(Key key);

/* As a screen shows it: "u", "Space", "←"; or "U+3042" if it cannot be shown in one column. */
KeyText key_label(Key key, bool is_ascii);

/* NO_KEY unless `name` is a key that can be bound. */
Key key_named(const char *name);

/* Esc always cancels. */
bool key_can_be_bound(Key key);

/* The key as it is bound, where the decoder tells two apart that are typed alike. */
Key key_as_bound(Key key);

/* The digit that a key stands for when it has no action, or -1. */
int key_digit(Key key);

void keymap_reset(Keymap *map);

/* A letter of another alphabet that is not bound acts as the key in the same place. */
Action keymap_action(const Keymap *map, Key key);
int keymap_count(const Keymap *map, Action action);

/* Gives `action` these keys, taking them from any action that has them. Returns an action that this
 * leaves with no key, or ACTION_NONE. */
Action keymap_bind(Keymap *map, Action action, const Key keys[KEYS_AN_ACTION]);

/* All of an action's keys with spaces between, as words or as labels. */
KeyText keymap_words(const Keymap *map, Action action);
KeyText keymap_labels(const Keymap *map, Action action);

/* The label of an action's first key that can be shown, or else of its first. */
KeyText keymap_label(const Keymap *map, Action action);

#endif
