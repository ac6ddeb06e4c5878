/* Ranking, past games and their cache, and a hosted player's quota. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

#include "core/calendar.h"
#include "modes/get47/rules.h"
#include "store/history/prune.h"
#include "store/saves/waiting.h"
#include "store_scene.h"

static Path past(const char *name)
{
    return history_path(&scene.store, name);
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

static const PastGame *best_of(const Store *store)
{
    return stats_best(scene_history(store), &pipes_rules, script_setup((Script){0}).options);
}

static int streak_of(const Store *store)
{
    return stats_streak(scene_history(store), scene.today).days;
}

static const PastGame *todays(void)
{
    return stats_daily(scene_history(&scene.store), &pipes_rules, scene.today);
}

static void expect_overview(uint32_t played, int best_pace)
{
    const PastGame *best = best_of(&scene.store);

    assert_int_equal(best ? best->result.time : 0, best_pace * SCENE_CELLS);
    assert_int_equal(stats_played(scene_history(&scene.store), &pipes_rules), played);
}

static void results_rank_by_figure_then_undos_then_time(void **state)
{
    const Result best_first[][4] = {
        {{.rules = &pipes_rules, .score = 900, .undos = 3, .time = 9, .moves = 30},
         {.rules = &pipes_rules, .score = 800, .undos = 0, .time = 9},
         {.rules = &pipes_rules, .score = 800, .undos = 1, .time = 1},
         {.rules = &pipes_rules, .score = 800, .undos = 1, .time = 2}},
        {{.rules = &get47_rules, .moves = 1, .undos = 3, .time = 9},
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
    assert_true(result_compare(&best_first[0][3],
                               &(Result){.rules = &pipes_rules, .score = 1600, .undos = 4}) < 0);
    assert_string_equal(result_headline(&best_first[0][0]).text, "900");
    assert_string_equal(result_headline(&best_first[1][0]).text, "1 move");
    assert_string_equal(result_headline(&best_first[1][1]).text, "4 moves");
}

static void tables_hold_the_best_ten_with_the_defaults_first(void **state)
{
    History history = {0};

    (void)state;
    for (uint32_t i = 0; i < 45; i++)
        LIST_ADD(&history.games, (PastGame){.result = {.rules = &get47_rules,
                                                       .options = {(int[]){100, 5, 47}[i % 3]},
                                                       .moves = i * 7 % 45,
                                                       .is_ranked = i != 0},
                                            .name = strdup("a.qdr")});

    Rows rows = stats_tables(&history, &get47_rules);
    assert_int_equal(rows.count, 3 * TABLE_SIZE);
    for (int i = 0; i < 3 * TABLE_SIZE; i++) {
        assert_int_equal(rows.items[i].result.options[0], ((int[]){47, 5, 100}[i / TABLE_SIZE]));
        assert_int_equal(rows.items[i].place, i % TABLE_SIZE + 1);
    }
    for (int place = 0; place < TABLE_SIZE; place++)
        assert_int_equal(rows.items[2 * TABLE_SIZE + place].result.moves, 3 * (place + 1));
    LIST_FREE(&rows);
    history_close(&history);
}

static void only_ranked_default_games_can_be_the_best(void **state)
{
    (void)state;
    expect_overview(0, 0);
    assert_int_equal(scene_count(path_in(scene.root.text, "home")), 0);
    play(30);
    script_play((Script){.seed = 7, .pace = 1, .is_chosen = true}, &scene.store);
    script_play((Script){.seed = 7, .pace = 2, .size = 5}, &scene.store);
    play(20);
    play(40);
    expect_overview(5, 20);

    Rows rows = stats_games(scene_history(&scene.store), &pipes_rules);
    assert_int_equal(rows.count, 5);
    assert_int_equal(rows.items[0].result.time, 40 * SCENE_CELLS);
    assert_int_equal(rows.items[4].result.time, 30 * SCENE_CELLS);
    assert_int_equal(scene_count(past(rows.items[0].file)), 1);
    LIST_FREE(&rows);
    assert_int_equal(stats_played(scene_history(&scene.store), &get47_rules), 0);
}

static void a_cached_game_is_not_replayed(void **state)
{
    struct stat status;

    (void)state;
    play(30);

    /* The same size and time, but no longer a record. */
    Path path = scene_find(past("*"));
    Contents contents = scene_read(path);
    assert_int_equal(stat(path.text, &status), 0);
    *contents.text = '?';
    scene_write(path, contents.text);
    assert_int_equal(utime(path.text, &(struct utimbuf){0, status.st_mtime}), 0);
    expect_overview(1, 30);
    scene_remove(path_in(scene.store.state, "index"));
    expect_overview(0, 0);
}

static void a_reading_can_be_stopped_and_taken_up_again(void **state)
{
    enum { GAMES = 60 };
    History history = {.store = &scene.store};
    char name[32];

    (void)state;
    for (int i = 0; i < GAMES; i++) {
        text_format(name, sizeof name, "%d.qdr", i);
        script_save((Script){.seed = 7, .pace = 100 - i}, past(name));
        history_refresh(&history);
        history_read(&history, 0);
        if (i % 7 == 0)
            history_close(&history);
    }
    history_refresh(&history);
    assert_true(history_read(&history, -1));
    assert_int_equal(history.games.count, GAMES);
    history_close(&history);
    expect_overview(GAMES, 100 - (GAMES - 1));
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
    assert_string_equal(best_of(&scene.store)->name, "best.qdr");
    script_save((Script){.seed = 7, .pace = 5}, past("notes.qdr"));
    expect_overview(3, 5);

    scene_remove(past("notes.qdr"));
    play(40);
    expect_overview(3, 20);
}

static void a_damaged_cache_is_rebuilt(void **state)
{
    Path path = path_in(scene.store.state, "index/results");

    (void)state;
    play(30);
    play(20);

    const Contents whole = scene_read(path);
    /* The last newline is left alone, since nothing is lost with it. */
    for (size_t at = 0; at + 1 < strlen(whole.text); at += 3) {
        Contents damaged = whole;

        damaged.text[at] = (char)(at % 2 ? '\0' : damaged.text[at] ^ 1);
        scene_write(path, damaged.text);
        expect_overview(2, 20);
        assert_string_equal(scene_read(path).text, whole.text);
    }
    scene_remove(path_in(scene.store.state, "index"));
    expect_overview(2, 20);
}

static void the_streak_forgives_one_missed_day_but_not_two(void **state)
{
    (void)state;
    script_play(daily_script(6, 10), &scene.store);
    script_play(daily_script(3, 10), &scene.store);
    assert_int_equal(streak_of(&scene.store), 0);
    script_play(daily_script(2, 10), &scene.store);
    assert_int_equal(streak_of(&scene.store), 2);
    assert_null(todays());
    script_play(daily_script(0, 10), &scene.store);
    assert_int_equal(streak_of(&scene.store), 3);
    script_play(daily_script(4, 10), &scene.store);
    assert_int_equal(streak_of(&scene.store), 5);
    script_play((Script){.seed = DAY_LAST, .pace = 10, .is_daily = true}, &scene.store);
    assert_int_equal(streak_of(&scene.store), 5);
    assert_non_null(todays());
}

static void the_first_finished_daily_counts(void **state)
{
    Script other_size = daily_script(0, 5);

    (void)state;
    other_size.size = 5;
    script_play(other_size, &scene.store);
    script_play(daily_script(0, 30), &scene.store);
    script_play(daily_script(1, 20), &scene.store);
    script_play(daily_script(0, 10), &scene.store);
    assert_int_equal(todays()->result.time, 30 * SCENE_CELLS);

    scene_remove(path_in(scene.store.state, "index"));

    Rows dailies = stats_dailies(scene_history(&scene.store), &pipes_rules);
    assert_int_equal(dailies.count, 2);
    assert_int_equal(dailies.items[0].result.time, 30 * SCENE_CELLS);
    assert_int_equal(dailies.items[1].result.time, 20 * SCENE_CELLS);
    LIST_FREE(&dailies);
}

enum { FINISHERS = 6, GAMES_EACH = 20 };

static void file_games(int finisher)
{
    actor_pause();
    for (int i = 0; i < GAMES_EACH; i++) {
        SaveFile file = {.path = path_in(scene.store.state, "ended-%d", finisher)};

        script_save((Script){.seed = 7, .pace = 50, .is_chosen = true}, file.path);
        assert_true(save_file_take(&file));
        assert_true(waiting_file_away(&scene.store, &(Setup){.rules = &pipes_rules}, &file));
        close(file.fd);
        scene_history(&scene.store);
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
}

static void save_padded(const Store *store, Script script, const char *name)
{
    static char padding[QUOTA_BYTES / 50];
    Path path = history_path(store, name);

    script_save(script, path);
    scene_append(path, memset(padding, '\n', sizeof padding - 1));
}

static void the_quota_keeps_the_best_games_and_the_streak(void **state)
{
    Store ada = scene_hosted("ada");
    char name[32];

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

    scene_write(history_path(&ada, "newer.qdr"), "quadrille 9\n");

    Path best = history_path(&ada, best_of(&ada)->name);
    script_play((Script){.seed = 7, .pace = 999}, &ada);
    assert_in_range(prune_disk_use(scene_history(&ada)), QUOTA_BYTES / 2, QUOTA_BYTES);
    assert_int_equal(scene_count(best), 1);
    assert_int_equal(scene_count(history_path(&ada, "newer.qdr")), 1);
    assert_int_equal(streak_of(&ada), 3);
    assert_int_equal(scene_count(history_path(&ada, "game-0[1-7].qdr")), 7);
    assert_int_equal(scene_count(history_path(&ada, "other.qdr")), 1);
    assert_int_equal(scene_count(history_path(&ada, "game-11.qdr")), 0);
    assert_int_equal(scene_count(history_path(&ada, "game-70.qdr")), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_rank_by_figure_then_undos_then_time),
        cmocka_unit_test(tables_hold_the_best_ten_with_the_defaults_first),
        SCENE_TEST(only_ranked_default_games_can_be_the_best),
        SCENE_TEST(a_cached_game_is_not_replayed),
        SCENE_TEST(a_reading_can_be_stopped_and_taken_up_again),
        SCENE_TEST(changes_by_hand_are_noticed),
        SCENE_TEST(a_damaged_cache_is_rebuilt),
        SCENE_TEST(the_streak_forgives_one_missed_day_but_not_two),
        SCENE_TEST(the_first_finished_daily_counts),
        SCENE_TEST(games_that_finish_at_once_are_all_counted),
        SCENE_TEST(the_quota_keeps_the_best_games_and_the_streak),
    };

    return cmocka_run_group_tests_name("store history", tests, NULL, NULL);
}
