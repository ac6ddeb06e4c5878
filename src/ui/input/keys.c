#include "ui/input/keys.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

static const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_LEFT] = {"key-left", "left", {LEFT_KEY, 'h', 'a'}},
    [ACTION_RIGHT] = {"key-right", "right", {RIGHT_KEY, 'l', 'd'}},
    [ACTION_UP] = {"key-up", "up", {UP_KEY, 'k', 'w'}},
    [ACTION_DOWN] = {"key-down", "down", {DOWN_KEY, 'j', 's'}},
    [ACTION_SELECT] = {"key-select", "place, pick, launch", {' ', ENTER_KEY}},
    [ACTION_SPECIAL] = {"key-special", "discard, deal, turn", {'x'}},
    [ACTION_REVERSE] = {"key-reverse", "turn back", {'z'}},
    [ACTION_UNDO] = {"key-undo", "undo", {'u'}},
    [ACTION_TIP] = {"key-tip", "tip", {'t'}},
    [ACTION_NEW] = {"key-new", "new game", {'n'}},
    [ACTION_PAUSE] = {"key-pause", "pause", {'p'}},
    [ACTION_HELP] = {"key-help", "help", {'?'}},
    [ACTION_QUIT] = {"key-quit", "leave; the game is kept", {'q'}},
    [ACTION_OPTIONS] = {"key-options", "a game's options", {'o'}},
    [ACTION_LESSON] = {"key-lesson", "a game's lesson", {'e'}},
    [ACTION_RETRY] = {"key-retry", "same seed again", {'r'}},
    [ACTION_REPLAY] = {"key-replay", "watch the replay", {'v'}},
    [ACTION_MENU] = {"key-menu", "menu, after a game", {'m'}},
    [ACTION_FIRST] = {"key-first", "jump to the start", {HOME_KEY, ','}},
    [ACTION_LAST] = {"key-last", "jump to the end", {END_KEY, '.'}},
    [ACTION_PUBLIC] = {"key-public", "allow watchers or not", {'b'}},
};

static const struct {
    Key key;
    const char *name, *label;
} named_keys[] = {
    {' ', "space", "Space"},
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

static KeyText spell_key(Key key, bool as_label)
{
    KeyText out = {{(char)key}};

    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            text_format(out.text, sizeof out.text, "%s",
                        as_label ? named_keys[i].label : named_keys[i].name);
    return out;
}

KeyText key_word(Key key)
{
    return spell_key(key, false);
}

KeyText key_label(Key key)
{
    return spell_key(key, true);
}

bool key_can_be_bound(Key key)
{
    return key != NO_KEY && key != ESCAPE_KEY && !strchr("0123456789#[", key);
}

Key key_named(const char *name)
{
    Key key = NO_KEY;

    if (name[0] > ' ' && name[0] <= '~' && !name[1])
        key = (Key)tolower((unsigned char)name[0]);
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (strcasecmp(named_keys[i].name, name) == 0)
            key = named_keys[i].key;
    return key_can_be_bound(key) ? key : NO_KEY;
}

void keymap_reset(Keymap *map)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(map->keys[action], actions[action].defaults, KEYS_AN_ACTION);
}

Action keymap_action(const Keymap *map, Key key)
{
    for (Action action = 0; key != NO_KEY && action < ACTION_COUNT; action++)
        if (memchr(map->keys[action], key, KEYS_AN_ACTION))
            return action;
    return key == ESCAPE_KEY ? ACTION_CANCEL : ACTION_NONE;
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
    Action owner = keymap_action(map, key);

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

    memset(map->keys[action], NO_KEY, KEYS_AN_ACTION);
    for (int i = 0; i < KEYS_AN_ACTION && keys[i] != NO_KEY; i++) {
        Action owner = unbind(map, keys[i]);

        map->keys[action][keymap_count(map, action)] = keys[i];
        if (owner != ACTION_NONE && keymap_count(map, owner) == 0)
            robbed = owner;
    }
    return robbed;
}

KeyText keymap_list(const Keymap *map, Action action, KeyText (*spell)(Key))
{
    KeyText list = spell(map->keys[action][0]);

    for (int i = 1; i < keymap_count(map, action); i++)
        text_append(list.text, sizeof list.text, " %s", spell(map->keys[action][i]).text);
    return list;
}

KeyText keymap_label(const Keymap *map, Action action)
{
    return key_label(action == ACTION_CANCEL ? ESCAPE_KEY : map->keys[action][0]);
}
