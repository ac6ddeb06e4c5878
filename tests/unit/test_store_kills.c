/* The migration and the operator's tools, killed at each change that they make to the disk. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/record/reader.h"
#include "store/arcade/moderate.h"
#include "store/host/standings.h"
#include "store/host/tables.h"
#include "store/migrate.h"
#include "store_scene.h"

/* These three take the place of the C library's. */

static int changes_left = -1;

static void count_change(void)
{
    if (changes_left-- == 0)
        raise(SIGKILL);
}

int rename(const char *old, const char *new)
{
    count_change();

    int result = renameat(AT_FDCWD, old, AT_FDCWD, new);
    count_change();
    return result;
}

int unlink(const char *name)
{
    if (access(name, F_OK) == 0)
        count_change();
    return unlinkat(AT_FDCWD, name, 0);
}

int fsync(int fd)
{
    return fd < 0 ? -1 : 0;
}

/* Returns whether the work had more changes to make than that. */
static bool is_killed_after(int changes, bool (*work)(const Store *store), const Store *store)
{
    pid_t child = fork();
    int status;

    if (child == 0) {
        changes_left = changes;
        _exit(work(store) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

static void start_again(void)
{
    scene_tear_down(NULL);
    scene_set_up(NULL);
}

static void add_name(Contents *view, const char *player, int figure)
{
    text_append(view->text, sizeof view->text, " %.*s:%d", (int)strcspn(player, "@"), player,
                figure);
}

/* The best games and today's, each with its pace, and the games counted in the standings. */
static Contents view_of_host(void)
{
    MedalCounts counts = host_standings(&scene.store, scene.today);
    Contents view = {""};

    for (int i = 0; i < 2; i++) {
        Rows rows = host_tables(&scene.store, &pipes_rules, i ? scene.today : 0);

        text_append(view.text, sizeof view.text, i ? "; daily" : "best");
        for (size_t j = 0; j < rows.count; j++)
            add_name(&view, rows.items[j].player,
                     (int)(rows.items[j].result.time / rows.items[j].result.moves));
        LIST_FREE(&rows);
    }
    text_append(view.text, sizeof view.text, "; medals");
    for (size_t i = 0; i < counts.count; i++) {
        const int *medals = counts.items[i].medals;

        add_name(&view, counts.items[i].player, medals[0] + medals[1] + medals[2] + medals[3]);
    }
    LIST_FREE(&counts);
    return view;
}

typedef enum { STANDING, TAKEN_DOWN, ZEROED, FORGOTTEN } Fate;

/* A past game, with its entry and its line in `published` as version 2 left them. */
static void add_old_entry(const Store *store, Day day, int pace, Fate fate)
{
    Script script = {.seed = day ? day : 7, .pace = pace, .is_daily = day != 0};
    Path past = path_in(store->state, "games/%u-%d.qdr", (unsigned)day, pace);
    Path list = path_in(store->state, "published");
    char table[16] = "best", rest[128], name[200], text[SCENE_TEXT_SIZE];
    struct stat folder;
    Game game;
    Error error;

    script_save(script, past);
    assert_true(record_parse(scene_read(past).text, &game, NULL, &error));
    if (day)
        text_format(table, sizeof table, "%u", (unsigned)day);
    text_format(rest, sizeof rest, "@%s.4-0-0-0.%d.0.%d", store->player, (int)game.state.score,
                pace * SCENE_CELLS);
    game_free(&game);

    assert_int_equal(stat(store->shared, &folder), 0);
    text_format(text, sizeof text, "%ju %s\n", (uintmax_t)folder.st_ino, store->player);
    if (access(list.text, F_OK) != 0)
        scene_write(list, text);
    text_format(text, sizeof text, "pipes.%s.0.%s.XXXXXX.qdr\n", table, rest);
    if (fate != FORGOTTEN)
        scene_append(list, text);
    if (fate == TAKEN_DOWN || fate == FORGOTTEN)
        return;

    text_format(name, sizeof name, "pipes.%s.%u.%s.abcdef.qdr", table, (unsigned)geteuid(), rest);
    text_format(text, sizeof text, "# %s\n%s", name, scene_read(past).text);
    scene_write(path_in(store->shared, "%s", name), fate == ZEROED ? "" : text);
    assert_int_equal(chmod(path_in(store->shared, "%s", name).text, PUBLIC_FILE), 0);
}

static const char *const players[] = {"ada", "bob", "cy", "dee"};

static void make_old_folder(void)
{
    Store ada = scene_hosted("ada"), bob = scene_hosted("bob"), cy = scene_hosted("cy"),
          dee = scene_hosted("dee");

    add_old_entry(&ada, 0, 10, STANDING);
    add_old_entry(&ada, 0, 11, STANDING);
    add_old_entry(&ada, scene.today, 12, STANDING);
    add_old_entry(&bob, 0, 20, TAKEN_DOWN);
    add_old_entry(&bob, scene.today, 21, STANDING);
    add_old_entry(&bob, day_add(scene.today, -DAYS_A_WEEK), 22, FORGOTTEN);
    add_old_entry(&cy, 0, 30, ZEROED);
    add_old_entry(&cy, scene.today, 31, TAKEN_DOWN);
    add_old_entry(&dee, 0, 40, TAKEN_DOWN);
    scene_write(path_in(dee.state, "banned"), "");
    scene_write(path_in(scene.store.shared, "pipes.live.%u.@ada.4-0-0-0.9.0.0.abcdef.qdr",
                        (unsigned)geteuid()),
                "");
}

#define OLD_TABLES "best ada:10; daily ada:12 bob:21;"

static void a_migration_can_be_killed_at_any_point(void **state)
{
    int changes = 0;

    (void)state;
    for (bool is_killed = true; is_killed; changes++, start_again()) {
        Store guest = scene_hosted(NULL);

        make_old_folder();
        assert_string_equal(view_of_host().text, OLD_TABLES " medals ada:1 bob:1");
        is_killed = is_killed_after(changes, migrate_store, &guest);
        assert_memory_equal(view_of_host().text, OLD_TABLES, strlen(OLD_TABLES));

        /* No player has to come back for it. */
        assert_true(migrate_store(&guest));
        assert_string_equal(view_of_host().text, OLD_TABLES " medals ada:1 bob:1");
        assert_int_equal(scene_count(path_in(guest.shared, "*")), 1);

        assert_true(moderate_unban(&guest, "dee") && moderate_rename(&guest, "bob", "bo"));
        for (int i = 0; i < COUNT_OF(players); i++) {
            Store store = scene_hosted(players[i]);

            scene_publish(&store, scene.today);
        }
        assert_string_equal(view_of_host().text,
                            "best ada:10 cy:30 dee:40; daily ada:12 bo:21; medals ada:1 bo:1");
        assert_int_equal(scene_count(scene_entries("2*/pipes/@bo")), 1);
    }
    assert_true(changes > 15);
}

static void leave_old_entries(int user)
{
    scene_become((uid_t)user);
    add_old_entry(&scene.store, 0, 5, STANDING);
    add_old_entry(&scene.store, scene.today, 6, STANDING);
}

static void come_back(int user)
{
    scene_become((uid_t)user);
    assert_true(migrate_store(&scene.store));
}

static void an_absent_users_entries_stay_where_they_are_and_count(void **state)
{
    static const char whole[] =
        "best #61000:5 ada:10; daily #61000:6 ada:12 bob:21; medals #61000:1 ada:1 bob:1";
    Store guest = scene_hosted(NULL);

    (void)state;
    scene_need_root();
    actor_finish(actor_start(leave_old_entries, FIRST_STRANGER));
    make_old_folder();
    assert_true(migrate_store(&guest));
    assert_int_equal(scene_count(path_in(guest.shared, "*.qdr")), 2);
    assert_string_equal(view_of_host().text, whole);
    actor_finish(actor_start(come_back, FIRST_STRANGER));
    assert_int_equal(scene_count(path_in(guest.shared, "*.qdr")), 0);
    assert_string_equal(view_of_host().text, whole);
}

static bool rename_ada(const Store *store)
{
    return moderate_rename(store, "ada", "cy");
}

static bool ban_ada(const Store *store)
{
    return moderate_ban(store, "ada");
}

static bool unban_ada(const Store *store)
{
    return moderate_unban(store, "ada");
}

static bool remove_ada(const Store *store)
{
    return moderate_remove(store, "ada") && moderate_erase_games(store, "ada");
}

/* Her replays have gone, so the entries themselves must be kept. */
static void make_account(void)
{
    Store ada = scene_hosted("ada");

    script_play((Script){.seed = 7, .pace = 10}, &ada);
    scene_play_puzzle(&ada, scene_daily(&pipes_rules, scene.today), 10, NULL);
    for (int i = 0; i < 2; i++)
        scene_remove(scene_find(path_in(ada.state, "games/*.qdr")));
}

static void the_next_visitor_finishes_a_tool_that_was_killed(void **state)
{
    bool (*const tools[])(const Store *) = {rename_ada, ban_ada, unban_ada, remove_ada};

    (void)state;
    for (int i = 0; i < COUNT_OF(tools); i++) {
        int changes = 0;

        for (bool is_killed = true; is_killed; changes++, start_again()) {
            Store guest = scene_hosted(NULL);

            make_account();
            assert_true(tools[i] != unban_ada || ban_ada(&guest));
            is_killed = is_killed_after(changes, tools[i], &guest);
            moderate_recover(&guest);
            assert_string_equal(view_of_host().text, account_status(&guest, "ada") == ACCOUNT_GOOD
                                                         ? "best ada:10; daily ada:10; medals ada:1"
                                                     : account_status(&guest, "cy") == ACCOUNT_GOOD
                                                         ? "best cy:10; daily cy:10; medals cy:1"
                                                         : "best; daily; medals");
            if (!moderate_has_kept_games(&guest, "ada"))
                assert_int_equal(scene_count(path_in(guest.account, "removed/ada/*")), 0);
        }
        assert_true(changes > 6);
    }
}

static bool publish(const Store *store)
{
    scene_publish(store, scene.today);
    return true;
}

static void a_killed_writer_leaves_no_index_that_is_believed_and_wrong(void **state)
{
    enum { CROWD = 16 };
    char name[PLAYER_SIZE];
    bool is_killed = true;

    (void)state;
    for (int i = 0; i < CROWD; i++) {
        text_format(name, sizeof name, "p%d", i);

        Store store = scene_hosted(name);
        script_play((Script){.seed = 7, .pace = 50}, &store);
    }
    for (int changes = 0; is_killed; changes++) {
        text_format(name, sizeof name, "new%d", changes);

        Store store = scene_hosted(name);
        view_of_host();
        assert_int_equal(scene_count(scene_entries("best/pipes/index")), 1);
        script_save((Script){.seed = 7, .pace = 40 - changes}, path_in(store.state, "games/a.qdr"));
        is_killed = is_killed_after(changes, publish, &store);

        Rows rows = host_tables(&store, &pipes_rules, 0);
        assert_int_equal(rows.items[0].is_own,
                         scene_count(scene_entries(path_in("best/pipes", "@%s", name).text)));
        assert_true(is_killed || rows.items[0].is_own);
        LIST_FREE(&rows);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_migration_can_be_killed_at_any_point),
        SCENE_TEST(an_absent_users_entries_stay_where_they_are_and_count),
        SCENE_TEST(the_next_visitor_finishes_a_tool_that_was_killed),
        SCENE_TEST(a_killed_writer_leaves_no_index_that_is_believed_and_wrong),
    };

    return cmocka_run_group_tests_name("store kills", tests, NULL, NULL);
}
