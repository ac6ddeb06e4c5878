#include <locale.h>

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
    KeyText list = keymap_words(map, action);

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
    static const char *const refused[] = {"",   "escape", "none", "qq",
                                          "éé", "\351",   "\001", "\302\233"};
    static const Key beyond[] = {U'й', U'あ', U'🙂', 0xA0, CHARACTER_MAX, LEFT_KEY, DELETE_KEY};

    for (Key key = ' '; key <= BACKSPACE_KEY; key++)
        if (key < 'A' || key > 'Z')
            assert_int_equal(key_named(key_word(key).text), key);
    for (int i = 0; i < COUNT_OF(beyond); i++)
        assert_int_equal(key_named(key_word(beyond[i]).text), beyond[i]);
    assert_int_equal(key_named("Й"), U'й');
    assert_int_equal(key_named("Q"), 'q');
    assert_int_equal(key_named("PageUp"), PAGE_UP_KEY);
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(key_named(refused[i]), NO_KEY);
}

TEST(binding_takes_keys_from_other_actions)
{
    Keymap map = usual();

    assert_int_equal(keymap_bind(&map, ACTION_UNDO, (Key[KEYS_AN_ACTION]){'h', 'g', 'h'}),
                     ACTION_NONE);
    assert_keys(&map, ACTION_UNDO, "g h");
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
                        keymap_labels(&map, ACTION_UNDO)};
    assert_string_equal(labels[0].text, "Bksp");
    assert_string_equal(labels[1].text, "Esc");
    assert_string_equal(labels[2].text, "Bksp PgDn ← u");
}

static void assert_act_as(const Character *letters, const char *latin)
{
    Keymap map = usual();

    for (; *letters; letters++, latin++) {
        assert_int_not_equal(keymap_action(&map, (Key)*latin), ACTION_NONE);
        assert_int_equal(keymap_action(&map, character_fold(*letters)),
                         keymap_action(&map, (Key)*latin));
    }
    assert_string_equal(latin, "");
}

TEST(other_alphabets_act_by_place)
{
    assert_act_as(U"ролдцфывчягетзйщукмьибю", "hjklwasdxzutnpqoervmb,.");
    assert_act_as(U"РОЛДЙБЮіІ", "hjklq,.ss");
    assert_act_as(U"ηξκλςασδχζθτνποερωμβ\u037E", "hjklwasdxzutnpoervmbq");
    assert_act_as(U"ΗΞΚΛΣΩ", "hjklsv");
}

TEST(a_letter_that_is_bound_keeps_its_own_action)
{
    Keymap map = usual();

    assert_int_equal(keymap_bind(&map, ACTION_UNDO, (Key[KEYS_AN_ACTION]){U'й', ';'}), ACTION_NONE);
    assert_int_equal(keymap_action(&map, U'й'), ACTION_UNDO);
    assert_int_equal(keymap_action(&map, 0x37E), ACTION_UNDO);
    assert_keys(&map, ACTION_QUIT, "q");
    assert_int_equal(keymap_action(&map, U'г'), ACTION_NONE);
    assert_int_equal(keymap_action(&map, U'ж'), ACTION_UNDO);
}

TEST(a_french_digit_row_gives_digits)
{
    for (int digit = 0; digit <= 9; digit++) {
        assert_int_equal(key_digit((Key)('0' + digit)), digit);
        assert_int_equal(key_digit(U"à&é\"'(-è_ç"[digit]), digit);
    }
    assert_int_equal(key_digit(U'§'), 6);
    assert_int_equal(key_digit('!'), 8);
    assert_int_equal(key_digit(U'э'), -1);
    assert_int_equal(key_digit(NO_KEY), -1);
}

static void assert_labels(const Keymap *map, Action action, const char *first, const char *all)
{
    KeyText labels[] = {keymap_label(map, action), keymap_labels(map, action)};

    assert_string_equal(labels[0].text, first);
    assert_string_equal(labels[1].text, all);
}

TEST(what_does_not_fit_one_column_is_labelled_by_number)
{
    Keymap map = usual();

    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        skip();
    keymap_bind(&map, ACTION_UNDO, (Key[KEYS_AN_ACTION]){U'あ', U'🙂', 0x301, U'й'});
    keymap_bind(&map, ACTION_TIP, (Key[KEYS_AN_ACTION]){U'é', '#'});
    assert_labels(&map, ACTION_UNDO, "й", "U+3042 U+1F642 U+0301 й");
    assert_labels(&map, ACTION_TIP, "é", "é #");
    map.is_ascii = true;
    assert_labels(&map, ACTION_UNDO, "U+3042", "U+3042 U+1F642 U+0301 U+0439");
    assert_labels(&map, ACTION_TIP, "#", "U+00E9 #");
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
        cmocka_unit_test(other_alphabets_act_by_place),
        cmocka_unit_test(a_letter_that_is_bound_keeps_its_own_action),
        cmocka_unit_test(a_french_digit_row_gives_digits),
        cmocka_unit_test(what_does_not_fit_one_column_is_labelled_by_number),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
