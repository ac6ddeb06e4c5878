/* Keys, the actions that they stand for, and the player's map from one to the other. */
#ifndef UI_INPUT_KEYS_H
#define UI_INPUT_KEYS_H

#include <stdbool.h>
#include <stdint.h>

/* A printable key is its lower-case ASCII character. */
typedef uint8_t Key;
enum {
    NO_KEY = 0,
    TAB_KEY = '\t',
    ENTER_KEY = '\r',
    ESCAPE_KEY = 0x1B,
    BACKSPACE_KEY = 0x7F,
    LEFT_KEY,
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
    ACTION_UNDO,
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
} ActionInfo;

typedef struct {
    Key keys[ACTION_COUNT][KEYS_AN_ACTION]; /* NO_KEY fills the rest */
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

/* As a screen shows it: "u", "Space", "←". */
KeyText key_label(Key key);

/* NO_KEY unless `name` is a key that can be bound. */
Key key_named(const char *name);

/* Digits aim, Esc cancels, '#' starts a comment, and '[' may be the tail of a split arrow. */
bool key_can_be_bound(Key key);

void keymap_reset(Keymap *map);
Action keymap_action(const Keymap *map, Key key);
int keymap_count(const Keymap *map, Action action);

/* Gives `action` these keys, taking them from any action that has them. Returns an action that this
 * leaves with no key, or ACTION_NONE. */
Action keymap_bind(Keymap *map, Action action, const Key keys[KEYS_AN_ACTION]);

/* All of an action's keys, each spelled by `spell`, with spaces between. */
KeyText keymap_list(const Keymap *map, Action action, KeyText (*spell)(Key));

/* The label of an action's first key. */
KeyText keymap_label(const Keymap *map, Action action);

#endif
