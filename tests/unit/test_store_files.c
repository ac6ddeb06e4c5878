/* Where files are, replacing one, and a play account's seats. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/host/seats.h"
#include "store_scene.h"

static void paths_follow_the_environment(void **state)
{
    Store store;

    (void)state;
    setenv("HOME", "/h", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    store_open(&store);
    assert_string_equal(store.state, "/h/.local/state/quadrille");
    assert_string_equal(store.config, "/h/.config/quadrille/config");

    setenv("XDG_STATE_HOME", "/s", 1);
    setenv("XDG_CONFIG_HOME", "/c", 1);
    setenv("QUADRILLE_SHARED", path_in(scene.root.text, "missing").text, 1);
    store_open(&store);
    assert_string_equal(store.state, "/s/quadrille");
    assert_string_equal(store.config, "/c/quadrille/config");
    assert_string_equal(store.shared, "");

    store_open_hosted(&store, "ada");
    assert_string_equal(store.state, "/s/quadrille/players/ada");
    assert_string_equal(store.config, "/s/quadrille/players/ada/config");
}

static void a_missing_or_overlong_home_gives_no_paths(void **state)
{
    char overlong[PATH_SIZE] = "";
    Store store;

    (void)state;
    unsetenv("HOME");
    store_open(&store);
    assert_string_equal(store.state, "");
    assert_string_equal(store.config, "");
    setenv("HOME", memset(overlong, '/', sizeof overlong - 1), 1);
    store_open(&store);
    assert_string_equal(store.state, "");
}

static void a_bad_name_never_becomes_a_path(void **state)
{
    static const char *const bad[] = {"", "..", "a/b", "Ada", "a b", "abcdefghijklmnopqrstu"};

    (void)state;
    assert_true(store_is_player_name("abcdefghijklmnop_-09"));
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Store store = scene_hosted(bad[i]);

        assert_true(store_is_guest(&store));
        assert_string_equal(store.state, "");
    }
}

static void lessons_are_remembered_by_mode(void **state)
{
    (void)state;
    assert_false(store_lesson_was_offered(&scene.store, "pipes"));
    store_note_lesson_offered(&scene.store, "pipes");
    assert_true(store_lesson_was_offered(&scene.store, "pipes"));
    assert_false(store_lesson_was_offered(&scene.store, "sword"));
}

static void replacing_follows_links_and_keeps_the_mode(void **state)
{
    Path link = path_in(scene.root.text, "link"), target = path_in(scene.root.text, "new/config");
    struct stat status;

    (void)state;
    assert_int_equal(symlink("new/config", link.text), 0);
    assert_true(file_replace(link.text, "one", 3));
    assert_int_equal(chmod(target.text, 0640), 0);
    assert_true(file_replace(link.text, "two", 3));
    assert_string_equal(scene_read(target).text, "two");
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void a_failed_replacement_changes_nothing(void **state)
{
    Path path = path_in(scene.root.text, "folder/config"), loop = path_in(scene.root.text, "loop");

    (void)state;
    scene_write(path, "old");
    scene_fill_disk(4);
    bool is_replaced = file_replace(path.text, "much longer", 11);
    int cause = errno;
    scene_free_disk();
    assert_false(is_replaced);
    assert_int_equal(cause, EFBIG);
    assert_string_equal(scene_read(path).text, "old");
    assert_int_equal(scene_count(path_in(scene.root.text, "folder/*")), 1);

    assert_int_equal(symlink("loop", loop.text), 0);
    assert_false(file_replace(loop.text, "", 0));
    assert_int_equal(errno, ELOOP);
    assert_false(file_replace("", "", 0));
    assert_int_equal(errno, ENOENT);
}

enum { GUEST, ADA, BOB };

static bool gets_a_seat(int who)
{
    Store store = scene_hosted((const char *[]){NULL, "ada", "bob"}[who]);

    return seat_take(&store, 2);
}

static void sit_down(int who)
{
    assert_true(gets_a_seat(who));
    actor_pause();
}

static void seats_run_out_and_come_back(void **state)
{
    Actor guest = actor_start(sit_down, GUEST), ada = actor_start(sit_down, ADA);

    (void)state;
    assert_false(gets_a_seat(GUEST));
    assert_false(gets_a_seat(BOB));
    actor_kill(guest);
    assert_true(gets_a_seat(BOB));
    actor_finish(ada);
    assert_int_equal(scene_count(path_in(scene.store.state, "*")), 1);
    assert_string_equal(scene_read(path_in(scene.store.state, "seats")).text, "");
}

static void a_returning_player_shares_their_seat(void **state)
{
    Actor guest = actor_start(sit_down, GUEST), dropped = actor_start(sit_down, ADA);
    Actor returned[8];

    (void)state;
    returned[0] = actor_start(sit_down, ADA);
    actor_kill(dropped);
    assert_false(gets_a_seat(BOB));
    for (int i = 1; i < COUNT_OF(returned); i++)
        returned[i] = actor_start(sit_down, ADA);
    assert_false(gets_a_seat(ADA));
    for (int i = 0; i < COUNT_OF(returned); i++)
        actor_finish(returned[i]);
    actor_finish(guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(paths_follow_the_environment),
        SCENE_TEST(a_missing_or_overlong_home_gives_no_paths),
        SCENE_TEST(a_bad_name_never_becomes_a_path),
        SCENE_TEST(lessons_are_remembered_by_mode),
        SCENE_TEST(replacing_follows_links_and_keeps_the_mode),
        SCENE_TEST(a_failed_replacement_changes_nothing),
        SCENE_TEST(seats_run_out_and_come_back),
        SCENE_TEST(a_returning_player_shares_their_seat),
    };

    return cmocka_run_group_tests_name("store files", tests, NULL, NULL);
}
