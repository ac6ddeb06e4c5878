#include "ui/input/keys.h"

#include <string.h>
#include <strings.h>
#include <wchar.h>

#include "core/text.h"
#include "ui/input/layout.h"

enum { NO_BREAK_SPACE = 0xA0 };

static const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_LEFT] = {"key-left", "left", .defaults = {LEFT_KEY, 'h', 'a'}},
    [ACTION_RIGHT] = {"key-right", "right", .defaults = {RIGHT_KEY, 'l', 'd'}},
    [ACTION_UP] = {"key-up", "up", .defaults = {UP_KEY, 'k', 'w'}},
    [ACTION_DOWN] = {"key-down", "down", .defaults = {DOWN_KEY, 'j', 's'}},
    [ACTION_SELECT] = {"key-select", "choose, play", .defaults = {' ', ENTER_KEY}},
    [ACTION_SPECIAL] = {"key-special", "discard, deal, rotate", .defaults = {'x'}},
    [ACTION_REVERSE] = {"key-reverse", "rotate back", .defaults = {'z'}},
    [ACTION_DRAW] = {"key-draw", "draw pipe", .defaults = {'f'}, .is_optional = true},
    [ACTION_UNDO] = {"key-undo", "undo", .defaults = {'u'}},
    [ACTION_REDO] = {"key-redo", "redo", .defaults = {'y'}, .is_optional = true},
    [ACTION_TIP] = {"key-tip", "tip", .defaults = {'t'}},
    [ACTION_NEW] = {"key-new", "new game", .defaults = {'n'}},
    [ACTION_PAUSE] = {"key-pause", "pause", .defaults = {'p'}},
    [ACTION_HELP] = {"key-help", "help", .defaults = {'?'}},
    [ACTION_QUIT] = {"key-quit", "leave", .defaults = {'q'}},
    [ACTION_OPTIONS] = {"key-options", "options", .defaults = {'o'}},
    [ACTION_LESSON] = {"key-lesson", "lesson", .defaults = {'e'}},
    [ACTION_RETRY] = {"key-retry", "restart, play again", .defaults = {'r'}},
    [ACTION_REPLAY] = {"key-replay", "watch the replay", .defaults = {'v'}},
    [ACTION_MENU] = {"key-menu", "menu", .defaults = {'m'}},
    [ACTION_COPY] = {"key-copy", "copy or enter a code", .defaults = {'c'}, .is_optional = true},
    [ACTION_ACCEPT] = {"key-accept", "accept a race", .defaults = {TAB_KEY}, .is_optional = true},
    [ACTION_FIRST] = {"key-first", "jump to the start", .defaults = {HOME_KEY, ','}},
    [ACTION_LAST] = {"key-last", "jump to the end", .defaults = {END_KEY, '.'}},
    [ACTION_PUBLIC] = {"key-public", "hide from watchers", .defaults = {'b'}},
};

typedef struct {
    Key key;
    const char *name, *label;
} NamedKey;

static const NamedKey named_keys[] = {
    {' ', "space", "Space"},
    {NO_BREAK_SPACE, "nbsp", "Nbsp"},
    {'#', "hash", "#"},
    {ENTER_KEY, "enter", "Enter"},
    {TAB_KEY, "tab", "Tab"},
    {BACKSPACE_KEY, "backspace", "Bksp"},
    {LEFT_KEY, "left", "←"},
    {RIGHT_KEY, "right", "→"},
    {UP_KEY, "up", "↑"},
    {DOWN_KEY, "down", "↓"},
    {HOME_KEY, "home", "Home"},
    {END_KEY, "end", "End"},
    {PAGE_UP_KEY, "pageup", "PgUp"},
    {PAGE_DOWN_KEY, "pagedown", "PgDn"},
    {DELETE_KEY, "delete", "Del"},
    {ESCAPE_KEY, "escape", "Esc"},
    {NO_KEY, "none", "none"},
};

const ActionInfo *action_info(Action action)
{
    return &actions[action];
}

Action action_named(const char *name)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (strcasecmp(actions[action].name, name) == 0)
            return action;
    return ACTION_NONE;
}

static const NamedKey *name_of(Key key)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return &named_keys[i];
    return NULL;
}

KeyText key_word(Key key)
{
    const NamedKey *named = name_of(key);
    KeyText word = {""};

    text_format(word.text, sizeof word.text, "%s",
                named ? named->name : character_write(key).bytes);
    return word;
}

/* A canvas holds characters of 16 bits, one to a column. */
static bool can_be_shown(Key key, bool is_ascii)
{
    return key <= '~' || name_of(key) ||
           (!is_ascii && key <= UINT16_MAX && wcwidth((wchar_t)key) == 1);
}

KeyText key_label(Key key, bool is_ascii)
{
    const NamedKey *named = name_of(key);
    KeyText label = {""};

    /* Every frame asks for a key bar's worth of these, and formatting them would be slow. */
    if (named)
        strncat(label.text, named->label, sizeof label.text - 1);
    else if (can_be_shown(key, is_ascii))
        strncat(label.text, character_write(key).bytes, sizeof label.text - 1);
    else
        text_format(label.text, sizeof label.text, "U+%04X", (unsigned)key);
    return label;
}

bool key_can_be_bound(Key key)
{
    return key != NO_KEY && key != ESCAPE_KEY;
}

Key key_as_bound(Key key)
{
    return key == GREEK_QUESTION_MARK ? ';' : key;
}

int key_digit(Key key)
{
    return key >= '0' && key <= '9' ? (int)(key - '0') : layout_french_digit(key);
}

Key key_named(const char *name)
{
    Key key = key_as_bound(character_fold(character_read(name)));

    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (strcasecmp(named_keys[i].name, name) == 0)
            key = named_keys[i].key;
    return key_can_be_bound(key) ? key : NO_KEY;
}

void keymap_reset(Keymap *map)
{
    *map = (Keymap){0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(map->keys[action], actions[action].defaults, sizeof map->keys[action]);
}

static Action owner_of(const Keymap *map, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < keymap_count(map, action); i++)
            if (map->keys[action][i] == key)
                return action;
    return key == ESCAPE_KEY ? ACTION_CANCEL : ACTION_NONE;
}

Action keymap_action(const Keymap *map, Key key)
{
    Action owner = owner_of(map, key_as_bound(key));

    return owner != ACTION_NONE ? owner : owner_of(map, layout_same_place(key));
}

int keymap_count(const Keymap *map, Action action)
{
    int count = 0;

    while (count < KEYS_AN_ACTION && map->keys[action][count] != NO_KEY)
        count++;
    return count;
}

/* Returns the action that had it. */
static Action unbind(Keymap *map, Key key)
{
    Action owner = owner_of(map, key);

    if (owner >= ACTION_COUNT)
        return ACTION_NONE;

    Key *keys = map->keys[owner];
    int kept = 0;
    for (int i = 0; i < KEYS_AN_ACTION; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    keys[KEYS_AN_ACTION - 1] = NO_KEY;
    return owner;
}

Action keymap_bind(Keymap *map, Action action, const Key keys[KEYS_AN_ACTION])
{
    Action robbed = ACTION_NONE;

    memset(map->keys[action], NO_KEY, sizeof map->keys[action]);
    for (int i = 0; i < KEYS_AN_ACTION && keys[i] != NO_KEY; i++) {
        Action owner = unbind(map, keys[i]);

        map->keys[action][keymap_count(map, action)] = keys[i];
        if (owner != ACTION_NONE && keymap_count(map, owner) == 0)
            robbed = owner;
    }
    return robbed;
}

static KeyText list_keys(const Keymap *map, Action action, bool as_labels)
{
    KeyText list = {""};

    for (int i = 0; i < max_int(keymap_count(map, action), 1); i++) {
        Key key = map->keys[action][i];
        KeyText spelled = as_labels ? key_label(key, map->is_ascii) : key_word(key);

        text_append(list.text, sizeof list.text, "%s%s", i > 0 ? " " : "", spelled.text);
    }
    return list;
}

KeyText keymap_words(const Keymap *map, Action action)
{
    return list_keys(map, action, false);
}

KeyText keymap_labels(const Keymap *map, Action action)
{
    return list_keys(map, action, true);
}

KeyText keymap_label(const Keymap *map, Action action)
{
    if (action == ACTION_CANCEL)
        return key_label(ESCAPE_KEY, map->is_ascii);
    for (int i = 0; i < keymap_count(map, action); i++)
        if (can_be_shown(map->keys[action][i], map->is_ascii))
            return key_label(map->keys[action][i], map->is_ascii);
    return key_label(map->keys[action][0], map->is_ascii);
}
