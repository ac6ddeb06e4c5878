/* Where files are, replacing and holding one, and a play account's seats. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/arcade/notes.h"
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

static Path held_file(void)
{
    return path_in(scene.root.text, "held");
}

static void expect_holder(int holder)
{
    assert_int_equal(file_holder(held_file().text), holder);
}

static int lowest_free_descriptor(void)
{
    int fd = dup(STDERR_FILENO);

    close(fd);
    return fd;
}

static void looking_at_a_held_file_costs_no_lock_and_no_descriptors(void **state)
{
    int before = lowest_free_descriptor(), fd = file_create(held_file().text, O_RDWR);

    (void)state;
    expect_holder(HELD_BY_NOBODY);
    assert_true(held_lock(fd, 3, F_WRLCK));
    for (int i = 0; i < 100; i++)
        expect_holder(HELD_HERE);
    assert_in_range(lowest_free_descriptor(), 0, before + 2);
    actor_finish(actor_start(expect_holder, HELD_ELSEWHERE));
    file_close(&fd);
    assert_int_equal(lowest_free_descriptor(), before);
    assert_int_equal(fcntl(before + 1, F_GETFD), -1);
    expect_holder(HELD_BY_NOBODY);
    actor_finish(actor_start(expect_holder, HELD_BY_NOBODY));
}

static void lock_byte(int byte)
{
    assert_true(held_lock(file_create(held_file().text, O_RDWR), byte, F_WRLCK));
}

static void a_lock_belongs_to_its_descriptor(void **state)
{
    int one = file_create(held_file().text, O_RDWR), other = file_create(held_file().text, O_RDWR);

    (void)state;
    assert_true(held_lock(one, 0, F_WRLCK));
    assert_false(held_lock(other, 0, F_WRLCK));
    assert_true(held_lock(other, 1, F_WRLCK));
    file_close(&one);
    assert_int_equal(held_by(other, 0, 1), HELD_BY_NOBODY);
    actor_finish(actor_start(lock_byte, 0));
    actor_finish(actor_start(expect_holder, HELD_ELSEWHERE));
    file_close(&other);
}

static struct stat synced;
static bool was_in_place;

/* Takes the place of the C library's, to see what is synced and when. */
int fsync(int fd)
{
    was_in_place = file_is_at(fd, held_file().text);
    return fstat(fd, &synced);
}

static void expect_synced_before_its_rename(void)
{
    struct stat status;

    assert_int_equal(stat(held_file().text, &status), 0);
    assert_int_equal(synced.st_ino, status.st_ino);
    assert_int_equal(synced.st_size, status.st_size);
    assert_false(was_in_place);
}

static void whatever_replaces_a_file_is_synced_first(void **state)
{
    SaveFile old = {.path = held_file()}, new = old;

    (void)state;
    assert_true(save_file_create(&old) && save_file_append(&old, "a game\n", 7));
    assert_true(save_file_take(&new));
    assert_false(save_file_is_held(&old));
    expect_synced_before_its_rename();
    file_close(&old.fd);
    file_close(&new.fd);
    assert_true(file_replace(held_file().text, "settings", 8));
    expect_synced_before_its_rename();
    assert_true(note_write(held_file().text, "keys"));
    expect_synced_before_its_rename();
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
        SCENE_TEST(looking_at_a_held_file_costs_no_lock_and_no_descriptors),
        SCENE_TEST(a_lock_belongs_to_its_descriptor),
        SCENE_TEST(whatever_replaces_a_file_is_synced_first),
        SCENE_TEST(seats_run_out_and_come_back),
        SCENE_TEST(a_returning_player_shares_their_seat),
    };

    return cmocka_run_group_tests_name("store files", tests, NULL, NULL);
}
