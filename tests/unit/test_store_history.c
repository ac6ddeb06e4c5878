/* Ranking, past games and their caches, and a hosted player's quota. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "modes/get47/rules.h"
#include "store/archive.h"
#include "store/history.h"
#include "store/locks.h"
#include "store/quota.h"
#include "store_scene.h"

static Path past(const char *name)
{
    return archive_path(&scene.store, name);
}

static void play(int pace)
{
    script_play((Script){.seed = 7, .pace = pace}, &scene.store);
}

static Script daily_script(int days_ago, int pace)
{
    Day day = scene.today;

    while (days_ago-- > 0)
        day = day_before(day);
    return (Script){.seed = day, .pace = pace, .is_daily = true};
}

static Overview overview_of(const Store *store)
{
    Overview overview;

    history_overview(store, scene.today, &overview);
    return overview;
}

static ModeOverview pipes_overview(const Store *store)
{
    return overview_of(store).modes[mode_index(&pipes_rules)];
}

static void expect_overview(uint32_t played, int best_pace)
{
    ModeOverview pipes = pipes_overview(&scene.store);

    assert_int_equal(pipes.played, played);
    assert_int_equal(pipes.has_best, best_pace > 0);
    assert_int_equal(pipes.best.time, best_pace * SCENE_CELLS);
}

static size_t listed(void)
{
    Results history;

    history_list(&scene.store, &pipes_rules, &history);

    size_t count = history.count;
    results_free(&history);
    return count;
}

static void results_rank_by_figure_then_undos_then_time(void **state)
{
    const Result best_first[][4] = {
        {{.rules = &pipes_rules, .score = 900, .undos = 5, .time = 9, .moves = 30},
         {.rules = &pipes_rules, .score = 800, .undos = 0, .time = 9},
         {.rules = &pipes_rules, .score = 800, .undos = 1, .time = 1},
         {.rules = &pipes_rules, .score = 800, .undos = 1, .time = 2}},
        {{.rules = &get47_rules, .moves = 1, .undos = 5, .time = 9},
         {.rules = &get47_rules, .moves = 4, .undos = 0, .time = 9, .score = 47},
         {.rules = &get47_rules, .moves = 4, .undos = 1, .time = 1},
         {.rules = &get47_rules, .moves = 4, .undos = 1, .time = 2}},
    };

    (void)state;
    for (int mode = 0; mode < 2; mode++)
        for (int a = 0; a < 4; a++)
            for (int b = 0; b < 4; b++)
                assert_int_equal(result_compare(&best_first[mode][a], &best_first[mode][b]) < 0,
                                 a < b);
    assert_string_equal(result_headline(&best_first[0][0]).text, "900");
    assert_string_equal(result_headline(&best_first[1][0]).text, "1 move");
    assert_string_equal(result_headline(&best_first[1][1]).text, "4 moves");
}

static void tables_hold_the_best_ten_with_the_defaults_first(void **state)
{
    Results results = {0};
    Tables tables;

    (void)state;
    for (uint32_t i = 0; i < 45; i++)
        results_add(&results, &(Result){.rules = &get47_rules,
                                        .options = {(int[]){100, 5, 47}[i % 3]},
                                        .moves = i * 7 % 45,
                                        .is_ranked = i != 0});
    tables_from_results(&results, &tables);
    assert_int_equal(tables.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(tables.items[i].options[0], ((int[]){47, 5, 100}[i]));
        assert_int_equal(tables.items[i].count, TABLE_SIZE);
    }
    for (int place = 0; place < TABLE_SIZE; place++)
        assert_int_equal(tables.items[2].best[place].moves, 3 * (place + 1));
    tables_free(&tables);
    results_free(&results);
}

static void only_ranked_default_games_can_be_the_best(void **state)
{
    Results history;

    (void)state;
    expect_overview(0, 0);
    assert_int_equal(scene_count(path_in(scene.root.text, "home")), 0);
    play(30);
    script_play((Script){.seed = 7, .pace = 1, .is_chosen = true}, &scene.store);
    script_play((Script){.seed = 7, .pace = 2, .size = 5}, &scene.store);
    play(20);
    play(40);
    expect_overview(5, 20);

    history_list(&scene.store, &pipes_rules, &history);
    assert_int_equal(history.count, 5);
    assert_int_equal(history.items[0].time, 30 * SCENE_CELLS);
    assert_int_equal(history.items[4].time, 40 * SCENE_CELLS);

    int fd = result_open(&scene.store, &history.items[0]);
    assert_true(fd >= 0);
    close(fd);
    results_free(&history);
    history_list(&scene.store, &get47_rules, &history);
    assert_int_equal(history.count, 0);
}

/* Reading the folder again would write the catalog again. */
static void the_overview_needs_only_the_summary_after_a_game(void **state)
{
    Path catalog = path_in(scene.store.state, "index/catalog");

    (void)state;
    play(30);
    expect_overview(1, 30);
    *scene.store.shared = '\0';
    play(20);
    scene_remove(catalog);
    expect_overview(2, 20);
    assert_int_equal(scene_count(catalog), 0);
}

static void changes_by_hand_are_noticed(void **state)
{
    (void)state;
    play(30);
    expect_overview(1, 30);
    script_save((Script){.seed = 7, .pace = 20}, past("my best\ngame.QDR"));
    scene_write(past("notes.qdr"), "not a record");
    script_save((Script){.seed = 7, .pace = 1}, past("backup.qdr~"));
    assert_int_equal(mkfifo(past("fifo.qdr").text, 0600), 0);
    expect_overview(2, 20);

    assert_int_equal(rename(past("my best\ngame.QDR").text, past("best.qdr").text), 0);
    assert_string_equal(pipes_overview(&scene.store).best.name, "best.qdr");
    script_save((Script){.seed = 7, .pace = 5}, past("notes.qdr"));
    assert_int_equal(listed(), 3);
    expect_overview(3, 5);

    scene_remove(past("notes.qdr"));
    play(40);
    expect_overview(3, 20);
}

static void damaged_caches_are_rebuilt(void **state)
{
    static const char *const names[] = {"summary", "catalog"};

    (void)state;
    play(30);
    play(20);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Path path = path_in(scene.store.state, "index/%s", names[i]);

        expect_overview(2, 20);
        const Contents whole = scene_read(path);
        for (size_t at = 0; at < strlen(whole.text); at += 7) {
            Contents damaged = whole;

            damaged.text[at] = (char)(at % 2 ? '\0' : damaged.text[at] ^ 1);
            scene_write(path, damaged.text);
            expect_overview(2, 20);
            assert_int_equal(listed(), 2);
        }
    }
    scene_remove(path_in(scene.store.state, "index"));
    expect_overview(2, 20);
}

static void the_streak_counts_days_in_a_row(void **state)
{
    (void)state;
    script_play(daily_script(4, 10), &scene.store);
    script_play(daily_script(2, 10), &scene.store);
    assert_int_equal(overview_of(&scene.store).streak, 0);
    script_play(daily_script(1, 10), &scene.store);
    assert_int_equal(overview_of(&scene.store).streak, 2);
    assert_false(pipes_overview(&scene.store).daily_is_done);
    script_play(daily_script(0, 10), &scene.store);
    assert_int_equal(overview_of(&scene.store).streak, 3);
    script_play(daily_script(3, 10), &scene.store);
    assert_int_equal(overview_of(&scene.store).streak, 5);
    script_play((Script){.seed = DAY_LAST, .pace = 10, .is_daily = true}, &scene.store);
    assert_int_equal(overview_of(&scene.store).streak, 5);
    assert_true(pipes_overview(&scene.store).daily_is_done);
}

static void the_first_finished_daily_counts(void **state)
{
    Script other_size = daily_script(0, 5);
    Results history, dailies;

    (void)state;
    other_size.size = 5;
    script_play(other_size, &scene.store);
    script_play(daily_script(0, 30), &scene.store);
    script_play(daily_script(1, 20), &scene.store);
    script_play(daily_script(0, 10), &scene.store);
    assert_int_equal(pipes_overview(&scene.store).daily.time, 30 * SCENE_CELLS);

    scene_remove(path_in(scene.store.state, "index"));
    history_list(&scene.store, &pipes_rules, &history);
    history_dailies(&history, &dailies);
    assert_int_equal(dailies.count, 2);
    assert_int_equal(dailies.items[0].time, 30 * SCENE_CELLS);
    assert_int_equal(dailies.items[1].time, 20 * SCENE_CELLS);
    results_free(&dailies);
    results_free(&history);
}

enum { FINISHERS = 6, GAMES_EACH = 20 };

static void file_games(int finisher)
{
    actor_pause();
    for (int i = 0; i < GAMES_EACH; i++) {
        Claim claim = {.path = path_in(scene.store.state, "ended-%d", finisher)};
        Result result = {.rules = &pipes_rules, .status = STATUS_OVER};

        script_save((Script){.seed = 7, .pace = 50, .is_chosen = true}, claim.path);
        assert_true(claim_take(&claim, 0));
        assert_true(archive_add(&scene.store, &claim, &result));
        close(claim.fd);
    }
}

static void games_that_finish_at_once_are_all_counted(void **state)
{
    Actor finishers[FINISHERS];

    (void)state;
    play(10);
    for (int i = 0; i < FINISHERS; i++)
        finishers[i] = actor_start(file_games, i);
    for (int i = 0; i < FINISHERS; i++)
        actor_resume(&finishers[i]);
    for (int i = 0; i < FINISHERS; i++)
        actor_finish(finishers[i]);
    expect_overview(FINISHERS * GAMES_EACH + 1, 10);
    assert_int_equal(listed(), FINISHERS * GAMES_EACH + 1);
}

static void hold_the_caches(int byte)
{
    int fd = open(path_in(scene.store.state, "index/lock").text, O_RDWR);

    assert_true(fd >= 0 && lock_set(fd, byte, F_WRLCK));
    actor_pause();
}

static void a_stuck_process_keeps_no_game_from_being_filed(void **state)
{
    (void)state;
    play(30);
    *scene.store.shared = '\0';

    Actor stuck = actor_start(hold_the_caches, 0);
    play(20);
    expect_overview(2, 20);
    actor_finish(stuck);
    expect_overview(2, 20);
}

static void save_padded(const Store *store, Script script, const char *name)
{
    static char padding[QUOTA_BYTES / 50];
    Path path = archive_path(store, name);

    script_save(script, path);
    scene_append(path, memset(padding, '\n', sizeof padding - 1));
}

static void the_quota_keeps_the_best_games_and_the_streak(void **state)
{
    Store ada = scene_hosted("ada");
    char name[32];
    Summary summary;

    (void)state;
    for (int i = 1; i <= 70; i++) {
        text_format(name, sizeof name, "game-%02d.qdr", i);
        save_padded(&ada, (Script){.seed = 7, .pace = 100 + i, .is_chosen = i > 10}, name);
    }
    save_padded(&ada, (Script){.seed = 7, .pace = 1, .size = 5}, "other.qdr");
    for (int days_ago = 0; days_ago < 3; days_ago++) {
        text_format(name, sizeof name, "daily-%d.qdr", days_ago);
        save_padded(&ada, daily_script(days_ago, 1), name);
    }

    Result best = pipes_overview(&ada).best;
    script_play((Script){.seed = 7, .pace = 999}, &ada);
    archive_summary(&ada, scene.today, &summary);
    assert_in_range(summary.disk_use, QUOTA_BYTES / 2, QUOTA_BYTES);
    assert_string_equal(pipes_overview(&ada).best.name, best.name);
    assert_int_equal(overview_of(&ada).streak, 3);
    assert_int_equal(scene_count(archive_path(&ada, "game-0[1-7].qdr")), 7);
    assert_int_equal(scene_count(archive_path(&ada, "other.qdr")), 1);
    assert_int_equal(scene_count(archive_path(&ada, "game-11.qdr")), 0);
    assert_int_equal(scene_count(archive_path(&ada, "game-70.qdr")), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_rank_by_figure_then_undos_then_time),
        cmocka_unit_test(tables_hold_the_best_ten_with_the_defaults_first),
        SCENE_TEST(only_ranked_default_games_can_be_the_best),
        SCENE_TEST(the_overview_needs_only_the_summary_after_a_game),
        SCENE_TEST(changes_by_hand_are_noticed),
        SCENE_TEST(damaged_caches_are_rebuilt),
        SCENE_TEST(the_streak_counts_days_in_a_row),
        SCENE_TEST(the_first_finished_daily_counts),
        SCENE_TEST(games_that_finish_at_once_are_all_counted),
        SCENE_TEST(a_stuck_process_keeps_no_game_from_being_filed),
        SCENE_TEST(the_quota_keeps_the_best_games_and_the_streak),
    };

    return cmocka_run_group_tests_name("store history", tests, NULL, NULL);
}
