/* Feeds: who is listed, what a watcher sees, and what a watcher cannot do. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "store/host/broadcast.h"
#include "store/host/live.h"
#include "store/saves/start.h"
#include "store_scene.h"

static const Script plain = {.seed = 7, .pace = 10};

static Broadcast broadcast = {.fd = -1};

/* The one game that is listed, or a row without rules if none is. */
static Row only_game(void)
{
    Rows games = live_list(&scene.store, SIZE_MAX);
    Row game = games.count > 0 ? games.items[0] : (Row){0};

    assert_in_range(games.count, 0, 1);
    LIST_FREE(&games);
    return game;
}

static Path feeds(void)
{
    return scene_entries("live/*");
}

static void update_feed(const Save *save)
{
    if (save->status == SAVE_TAKEN)
        return;
    broadcast.store = save->store;
    broadcast_update(&broadcast, save->file.fd);
    assert_true(broadcast.fd >= 0);
}

/* Pauses with no moves made, then with three, and then finishes. */
static void perform(int seed)
{
    Script script = {.seed = (uint64_t)seed, .pace = 10, .is_chosen = true};
    Store ada = scene_hosted("ada");
    Save save;
    Game game;

    save_init(&save, &ada);
    script_begin(script, &save, &game, 0);
    update_feed(&save);
    actor_pause();
    script_continue(script, &save, &game, 3);
    update_feed(&save);
    actor_pause();
    script_continue(script, &save, &game, SCENE_CELLS - 3);
    update_feed(&save);
    broadcast_stop(&broadcast);
}

static void a_watcher_follows_the_game_to_its_end(void **state)
{
    Actor ada = actor_start(perform, 7);
    Row game = only_game();
    Feed feed, late;

    (void)state;
    assert_memory_equal(game.player, "ada@", 4);
    assert_int_equal(game.result.seed, 7);
    assert_true(feed_open(&feed, &scene.store, &game));
    assert_int_equal(feed_poll(&feed), FEED_QUIET);

    actor_resume(&ada);
    actor_await(&ada);
    assert_int_equal(feed_poll(&feed), FEED_MOVED);
    assert_int_equal(feed.game.moves, 3);
    assert_int_equal(only_game().result.moves, 0);
    assert_true(feed_open(&late, &scene.store, &game));
    assert_int_equal(late.game.moves, 3);
    feed_close(&late);

    actor_finish(ada);
    assert_int_equal(feed_poll(&feed), FEED_MOVED);
    assert_int_not_equal(feed.game.state.status, STATUS_PLAYING);
    assert_int_equal(feed.moves.count, feed.game.played);
    assert_int_equal(feed_poll(&feed), FEED_CLOSED);
    feed_close(&feed);
    assert_false(feed_open(&feed, &scene.store, &game));
    assert_int_equal(scene_count(feeds()), 0);
}

static void a_dead_feed_leaves_the_list_and_is_cleared(void **state)
{
    Actor ada = actor_start(perform, 7);
    Store hers = scene_hosted("ada");

    (void)state;
    script_play(plain, &hers);
    assert_non_null(only_game().result.rules);
    actor_kill(ada);
    assert_int_equal(scene_count(feeds()), 1);
    assert_null(only_game().result.rules);
    assert_int_equal(scene_count(feeds()), 0);

    actor_kill(actor_start(perform, 8));
    scene_publish(&hers, scene.today);
    assert_int_equal(scene_count(feeds()), 0);
}

static void expect_listed(int count)
{
    assert_int_equal(only_game().result.rules != NULL, count);
}

static void the_player_can_switch_it_off_and_on(void **state)
{
    Save save;
    Game game;

    (void)state;
    save_init(&save, &scene.store);
    script_begin(plain, &save, &game, 2);
    update_feed(&save);
    update_feed(&save);
    script_continue(plain, &save, &game, 1);
    update_feed(&save);
    assert_non_null(strstr(scene_read(scene_find(feeds())).text, "20 place 2 1\n30 place 3 1\n"));
    broadcast_stop(&broadcast);
    assert_int_equal(scene_count(feeds()), 0);

    /* Looking at the folder must not cost this process its own lock. */
    update_feed(&save);
    expect_listed(0);
    scene_publish(&scene.store, scene.today);
    actor_finish(actor_start(expect_listed, 1));
    broadcast_stop(&broadcast);
    save_close(&save, &game);
    assert_int_equal(scene_count(feeds()), 0);
    game_free(&game);
}

static void take_over(int count)
{
    Store ada = scene_hosted("ada");
    Save save;
    Game game;

    save_init(&save, &ada);
    Start start = start_for(RESUME_LATEST, &pipes_rules);
    assert_true(start_resume(&start, &save, scene.today, &game));
    update_feed(&save);
    script_continue(plain, &save, &game, count);
    update_feed(&save);
    actor_pause();
}

static void a_game_that_was_taken_over_is_listed_once(void **state)
{
    Actor old = actor_start(perform, 7), new = actor_start(take_over, 5);
    Row game = only_game();
    Feed feed;

    (void)state;
    assert_true(feed_open(&feed, &scene.store, &game));
    assert_int_equal(feed.game.moves, 5);
    feed_close(&feed);
    actor_finish(old);
    actor_finish(new);
}

static void a_feed_that_turns_to_nonsense_is_closed(void **state)
{
    Actor ada = actor_start(perform, 7);
    Row game = only_game();
    Feed feed;

    (void)state;
    assert_true(feed_open(&feed, &scene.store, &game));
    scene_append(scene_find(feeds()), "10 place 1");
    assert_int_equal(feed_poll(&feed), FEED_QUIET);
    scene_append(scene_find(feeds()), " 1\n\033[2J\n");
    assert_int_equal(feed_poll(&feed), FEED_MOVED);
    assert_int_equal(feed_poll(&feed), FEED_CLOSED);
    feed_close(&feed);
    actor_kill(ada);
}

static void perform_as_user(int user)
{
    scene_become((uid_t)user);
    perform(7);
}

static void try_to_lock_the_feed(int user)
{
    scene_become((uid_t)user);
    expect_listed(1);

    int fd = open(scene_find(feeds()).text, O_RDONLY);
    assert_int_equal(open(scene_find(feeds()).text, O_RDWR), -1);
    assert_false(held_lock(fd, 0, F_RDLCK));
    actor_pause();
    assert_true(held_lock(fd, 0, F_RDLCK));
    actor_pause();
}

static void a_watcher_cannot_keep_a_dead_feed_alive(void **state)
{
    (void)state;
    scene_need_root();

    Actor player = actor_start(perform_as_user, FIRST_STRANGER);
    Actor watcher = actor_start(try_to_lock_the_feed, FIRST_STRANGER + 1);

    assert_string_equal(only_game().player, "ada@#61000");
    actor_kill(player);
    actor_resume(&watcher);
    actor_await(&watcher);
    expect_listed(0);
    actor_finish(watcher);
}

static void perform_as_a_crowd(int count)
{
    Store player = scene_hosted("ada");
    Save save;
    Game game;

    save_init(&save, &player);
    script_begin(plain, &save, &game, 1);
    for (int i = 0; i < count; i++) {
        text_format(player.player, sizeof player.player, "player%d", i);
        broadcast.fd = -1;
        update_feed(&save);
    }
    actor_pause();
}

static size_t count_listed(void)
{
    Rows games = live_list(&scene.store, SIZE_MAX);
    size_t count = games.count;

    LIST_FREE(&games);
    return count;
}

static void count_as_a_stranger(int user)
{
    scene_become((uid_t)user);
    assert_int_equal(count_listed(), 500);
}

static void only_its_own_account_has_all_of_a_crowd_listed(void **state)
{
    Actor crowd = actor_start(perform_as_a_crowd, 501);

    (void)state;
    if (geteuid() == 0)
        actor_finish(actor_start(count_as_a_stranger, FIRST_STRANGER));
    scene.store.is_arcade = true;
    assert_int_equal(count_listed(), 501);

    Rows games = live_list_for(&scene.store, "player7");
    assert_int_equal(games.count, 1);
    assert_string_equal(games.items[0].player, "player7");
    LIST_FREE(&games);
    actor_kill(crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_watcher_follows_the_game_to_its_end),
        SCENE_TEST(a_dead_feed_leaves_the_list_and_is_cleared),
        SCENE_TEST(the_player_can_switch_it_off_and_on),
        SCENE_TEST(a_game_that_was_taken_over_is_listed_once),
        SCENE_TEST(a_feed_that_turns_to_nonsense_is_closed),
        SCENE_TEST(a_watcher_cannot_keep_a_dead_feed_alive),
        SCENE_TEST(only_its_own_account_has_all_of_a_crowd_listed),
    };

    return cmocka_run_group_tests_name("store live", tests, NULL, NULL);
}
