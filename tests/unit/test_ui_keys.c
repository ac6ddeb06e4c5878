#include "ui/input/keys.h"
#include "unit/playing.h"

static Keymap usual(void)
{
    Keymap map;

    keymap_reset(&map);
    return map;
}

static void assert_keys(const Keymap *map, Action action, const char *words)
{
    KeyText list = keymap_list(map, action, key_word);

    assert_string_equal(list.text, words);
}

TEST(every_action_has_a_name_and_keys_of_its_own)
{
    Keymap map = usual();

    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_equal(action_named(action_info(action)->name), action);
        assert_true(keymap_count(&map, action) > 0);
        for (int i = 0; i < keymap_count(&map, action); i++) {
            assert_true(key_can_be_bound(map.keys[action][i]));
            assert_int_equal(keymap_action(&map, map.keys[action][i]), action);
        }
    }
    assert_int_equal(action_named("KEY-Quit"), ACTION_QUIT);
    assert_int_equal(action_named("quit"), ACTION_NONE);
}

TEST(the_usual_keys_are_the_manuals)
{
    Keymap map = usual();

    assert_keys(&map, ACTION_LEFT, "left h a");
    assert_keys(&map, ACTION_DOWN, "down j s");
    assert_keys(&map, ACTION_SELECT, "space enter");
    assert_keys(&map, ACTION_QUIT, "q");
    assert_int_equal(keymap_action(&map, ESCAPE_KEY), ACTION_CANCEL);
    assert_int_equal(keymap_action(&map, '5'), ACTION_NONE);
    assert_int_equal(keymap_action(&map, NO_KEY), ACTION_NONE);
}

TEST(a_key_reads_back_from_its_word)
{
    static const char *const refused[] = {"",       "0",    "9",  "#", "[",
                                          "escape", "none", "qq", "é", "\001"};

    for (int key = ' '; key <= DELETE_KEY; key++)
        if (key_can_be_bound((Key)key) && (key < 'A' || key > 'Z'))
            assert_int_equal(key_named(key_word((Key)key).text), key);
    assert_int_equal(key_named("Q"), 'q');
    assert_int_equal(key_named("PageUp"), PAGE_UP_KEY);
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(key_named(refused[i]), NO_KEY);
}

TEST(binding_takes_keys_from_other_actions)
{
    Keymap map = usual();

    assert_int_equal(keymap_bind(&map, ACTION_UNDO, (Key[KEYS_AN_ACTION]){'h', 'y', 'h'}),
                     ACTION_NONE);
    assert_keys(&map, ACTION_UNDO, "y h");
    assert_keys(&map, ACTION_LEFT, "left a");
    assert_int_equal(keymap_action(&map, 'u'), ACTION_NONE);
}

TEST(binding_tells_who_lost_a_last_key)
{
    Keymap map = usual();

    assert_int_equal(keymap_bind(&map, ACTION_UNDO, (Key[KEYS_AN_ACTION]){'q'}), ACTION_QUIT);
    assert_keys(&map, ACTION_QUIT, "none");
    assert_int_equal(keymap_bind(&map, ACTION_TIP, (Key[KEYS_AN_ACTION]){'t', 't'}), ACTION_NONE);
}

TEST(labels_follow_the_first_key)
{
    Keymap map = usual();

    keymap_bind(&map, ACTION_UNDO,
                (Key[KEYS_AN_ACTION]){BACKSPACE_KEY, PAGE_DOWN_KEY, LEFT_KEY, 'u'});

    KeyText labels[] = {keymap_label(&map, ACTION_UNDO), keymap_label(&map, ACTION_CANCEL),
                        keymap_list(&map, ACTION_UNDO, key_label)};
    assert_string_equal(labels[0].text, "Bksp");
    assert_string_equal(labels[1].text, "Esc");
    assert_string_equal(labels[2].text, "Bksp PgDn ← u");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_name_and_keys_of_its_own),
        cmocka_unit_test(the_usual_keys_are_the_manuals),
        cmocka_unit_test(a_key_reads_back_from_its_word),
        cmocka_unit_test(binding_takes_keys_from_other_actions),
        cmocka_unit_test(binding_tells_who_lost_a_last_key),
        cmocka_unit_test(labels_follow_the_first_key),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
