/* Replays may be deleted, but every result is kept. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/score_sheet.h"
#include "core/calendar.h"
#include "core/rng.h"
#include "store/hash.h"
#include "store/history/days.h"
#include "store/history/prune.h"
#include "store/history/results_file.h"
#include "store_scene.h"

enum { BLOCK = 4096, YEAR = 365, SHEET_SIZE = 128 * 1024 };

static Store ada;

static int set_up(void **state)
{
    int status = scene_set_up(state);

    ada = scene_hosted("ada");
    *ada.shared = '\0';
    return status;
}

static Path past(const char *name)
{
    return history_path(&ada, name);
}

static void save_as(int number, Script script)
{
    script_save(script, path_in(ada.state, "games/%05d.qdr", number));
}

static void save_some(int first, int count)
{
    for (int i = first; i < first + count; i++)
        save_as(i, (Script){.seed = 7, .pace = 100 + i});
}

static void prune_to(int all_blocks, int needed_blocks)
{
    prune_history(scene_history(&ada), scene.today,
                  (ReplayRoom){(int64_t)all_blocks * BLOCK, (int64_t)needed_blocks * BLOCK});
}

static size_t played(void)
{
    return stats_played(scene_history(&ada), &pipes_rules);
}

/* All that the player is told of their past, as one number. */
static uint32_t digest_figures(void)
{
    static char text[SHEET_SIZE];
    FILE *out = fmemopen(text, sizeof text, "w");
    const History *history = scene_history(&ada);

    score_sheet_print(out, &ada, NULL, scene.today, true);
    fprintf(out, "%d %d", stats_streak(history, scene.today).days,
            stats_streak(history, scene.today).best);
    for (int days_ago = 0; days_ago <= YEAR; days_ago += 28) {
        MonthResults month = days_month(history, day_add(scene.today, -days_ago));

        for (int i = 0; i < MONTH_DAYS_MAX; i++)
            fprintf(out, " %d", month.finished[i]);
    }
    assert_in_range(ftell(out), 1, SHEET_SIZE - 2);
    fclose(out);
    return hash_text(text);
}

/* Six games a day, one of them the daily, take more than the quota. */
static void save_a_year(int missed_days_ago, int missed)
{
    for (int days_ago = 0; days_ago < YEAR; days_ago++) {
        int number = 6 * (YEAR - days_ago);
        Day day = day_add(scene.today, -days_ago);

        if (days_ago < missed_days_ago || days_ago >= missed_days_ago + missed)
            save_as(number, (Script){.seed = day, .pace = number, .is_daily = true});
        save_some(number + 1, 5);
    }
}

static void expect_pruning_to_change_nothing(Day clock_day)
{
    uint32_t before = digest_figures();
    int replays = scene_count(past("*"));

    scene_publish(&ada, clock_day);
    assert_in_range(scene_count(past("*")), 1, replays - YEAR);
    assert_int_equal(digest_figures(), before);
    scene_remove(path_in(ada.state, "index"));
    assert_int_equal(digest_figures(), before);
}

static void a_year_with_two_days_missed_keeps_its_best_streak(void **state)
{
    (void)state;
    save_a_year(19, 2);
    expect_pruning_to_change_nothing(scene.today);
    assert_int_equal(stats_streak(scene_history(&ada), scene.today).best, 344);
    assert_int_equal(stats_streak(scene_history(&ada), scene.today).days, 19);
    assert_int_equal(played(), 6 * YEAR - 2);
}

static void a_fast_clock_costs_no_streak(void **state)
{
    (void)state;
    save_a_year(0, 0);
    expect_pruning_to_change_nothing(day_add(scene.today, 2));
    assert_int_equal(stats_streak(scene_history(&ada), scene.today).days, YEAR);
}

static void a_daily_that_is_finished_late_mends_the_streak(void **state)
{
    (void)state;
    save_a_year(1, 2);
    expect_pruning_to_change_nothing(scene.today);
    script_play((Script){.seed = day_before(scene.today), .pace = 5, .is_daily = true}, &ada);
    assert_int_equal(stats_streak(scene_history(&ada), scene.today).days, YEAR - 1);
}

static void replays_that_tables_need_go_last(void **state)
{
    (void)state;
    save_some(1, 30);
    save_as(40, (Script){.seed = 7, .pace = 1, .size = 5});
    save_as(41, (Script){.seed = day_add(scene.today, -6), .pace = 2, .is_daily = true});
    scene_write(past("newer.qdr"), "quadrille 999\n");

    Path best = past(
        stats_best(scene_history(&ada), &pipes_rules, script_setup((Script){0}).options)->name);
    prune_to(20, 20);
    assert_int_equal(scene_count(past("0*")), 15);
    assert_int_equal(scene_count(past("0000[1-9].qdr")), 9);
    assert_int_equal(scene_count(past("00030.qdr")), 1);
    prune_to(0, 20);
    assert_in_range(scene_count(past("0*")), 2, 3);
    assert_int_equal(scene_count(past("0004[01].qdr")) + scene_count(best), 3);
    prune_to(0, 1);
    assert_string_equal(scene_find(past("0*")).text, best.text);
    prune_to(0, 0);
    assert_string_equal(scene_find(past("*")).text, past("newer.qdr").text);
    assert_int_equal(played(), 32);

    Rows rows = stats_games(scene_history(&ada), &pipes_rules);
    assert_string_equal(rows.items[0].file, "");
    LIST_FREE(&rows);
}

static void a_kill_before_the_deletion_counts_each_game_once(void **state)
{
    (void)state;
    save_some(1, 3);
    assert_true(results_file_add(&ada, &scene_history(&ada)->games));
    assert_int_equal(played(), 3);
    scene_remove(path_in(ada.state, "index"));
    assert_int_equal(played(), 3);
    assert_true(scene_history(&ada)->games.items[0].has_replay);

    size_t length = strlen(scene_read(results_file_path(&ada)).text);
    prune_to(0, 0);
    assert_int_equal(scene_count(past("*")), 0);
    assert_int_equal(played(), 3);
    assert_in_range(strlen(scene_read(results_file_path(&ada)).text), length, length + 1);
}

static void a_name_that_is_used_again_is_another_game(void **state)
{
    (void)state;
    script_save((Script){.seed = 7, .pace = 10}, past("my 100%41\nbest.qdr"));
    assert_true(results_file_add(&ada, &scene_history(&ada)->games));
    assert_int_equal(played(), 1);
    script_save((Script){.seed = 777, .pace = 10}, past("my 100%41\nbest.qdr"));
    assert_int_equal(played(), 2);
}

static void no_replay_goes_unless_its_result_is_written(void **state)
{
    (void)state;
    save_some(1, 10);
    scene_fill_disk(500);
    prune_to(0, 0);
    scene_free_disk();
    assert_int_equal(scene_count(past("*")), 10);
    assert_int_equal(played(), 10);
    prune_to(0, 0);
    assert_int_equal(scene_count(past("*")), 0);
    assert_int_equal(played(), 10);
}

static void damage_costs_only_its_own_line(void **state)
{
    (void)state;
    save_some(1, 3);
    prune_to(0, 0);
    assert_int_equal(results_file_find_damage(&ada), 0);

    const Contents whole = scene_read(results_file_path(&ada));
    const char *line = strchr(whole.text + 1, '\n') + 1;
    for (const char *at = line; *at != '\n'; at++) {
        Contents damaged = whole;

        damaged.text[at - whole.text] ^= 1;
        scene_write(results_file_path(&ada), damaged.text);
        assert_int_equal(played(), 2);
        assert_int_equal(results_file_find_damage(&ada), 3);
    }

    /* A power cut can end the file in half a line, and then NULs. */
    scene_write(results_file_path(&ada), whole.text);
    assert_int_equal(truncate(results_file_path(&ada).text, (off_t)strlen(whole.text) - 20), 0);
    assert_int_equal(truncate(results_file_path(&ada).text, BLOCK), 0);
    save_some(4, 1);
    prune_to(0, 0);
    assert_int_equal(played(), 3);
}

static void add_line(const char *fields)
{
    char line[256];

    text_format(line, sizeof line, "%s check=%08" PRIx32 "\n", fields, hash_text(fields));
    scene_append(results_file_path(&ada), line);
}

static void a_newer_release_may_say_more(void **state)
{
    (void)state;
    add_line("file=a mode=chess status=won");
    add_line("file=b mode=pipes form=relay status=won");
    add_line("file=c mode=pipes revision=99 status=won");
    add_line("file=d mode=pipes --walls=3 status=won");
    add_line("file=e mode=pipes --size=99 status=won");
    add_line("file=f mode=pipes origin=weekly status=won");
    add_line("file=g mode=pipes status=drawn");
    add_line("file=h mode=pipes status=won moves=4294967296");
    add_line("file=i mode=pipes status=won rivals=bob,cy%20d score=5");
    assert_int_equal(scene_history(&ada)->games.count, 1);
    assert_int_equal(scene_history(&ada)->games.items->result.score, 5);
    assert_int_equal(results_file_find_damage(&ada), 0);

    const Contents before = scene_read(results_file_path(&ada));
    save_some(1, 1);
    prune_to(0, 0);
    assert_int_equal(played(), 2);
    assert_memory_equal(scene_read(results_file_path(&ada)).text, before.text, strlen(before.text));
}

/* These lines are a stored format, here as an editor on Windows would save them. */
static void stored_lines_read_as_they_always_have(void **state)
{
    (void)state;
    scene_write(results_file_path(&ada),
                "\xEF\xBB\xBF"
                "file=a%20b.qdr mode=pipes --size=5 origin=daily status=over seed=20231225 "
                "started=1700000000 score=1540 moves=25 undos=2 time=61000 ranked=1 "
                "filed=1700000061 check=dfc2af00\r\n"
                "\r\n"
                "file=c.qdr mode=sword form=climb origin=random status=playing tips=1 "
                "filed=1700000062 check=ca81db27\r\n"
                "file=d.qdr mode=get47 form=puzzle origin=chosen status=won "
                "fingerprint=18446744073709551615 score=-3 filed=1700000063 check=0090421c");

    const PastGames *games = &scene_history(&ada)->games;
    assert_int_equal(games->count, 3);

    const Result *first = &games->items[0].result, *second = &games->items[1].result;
    assert_string_equal(games->items[0].name, "a b.qdr");
    assert_true(first->rules->form == FORM_ORDINARY && first->options[PIPES_OPTION_SIZE] == 5);
    assert_true(first->origin == ORIGIN_DAILY && first->status == STATUS_OVER && first->is_ranked);
    assert_true(first->seed == 20231225 && first->started == 1700000000 && first->score == 1540);
    assert_true(first->moves == 25 && first->undos == 2 && first->time == 61000);
    assert_string_equal(second->rules->name, "sword");
    assert_true(second->rules->form == FORM_CLIMB && rules_revision(second->rules) == 1);
    assert_true(second->status == STATUS_PLAYING && second->tips == 1 && !second->is_ranked);
    assert_true(games->items[2].result.fingerprint == UINT64_MAX);
    assert_true(games->items[2].result.score == -3);
}

/* It fills every byte, so that a member of Result which has no key fails here. */
static void fill_at_random(Result *result, const Rules *rules, Rng *rng)
{
    memset(result, 1 + rng_below(rng, 255), sizeof *result);
    memset(result->options, 0, sizeof result->options);
    result->rules = rules;
    for (int i = 0; i < rules->option_count; i++)
        result->options[i] = rules->options[i].min +
                             rng_below(rng, rules->options[i].max - rules->options[i].min + 1);
    result->origin = (Origin)rng_below(rng, ORIGIN_COUNT);
    result->status = (Status)rng_below(rng, STATUS_OVER + 1);
    result->is_ranked = rng_below(rng, 2);
}

static void expect_round_trip(const Rules *rules, Rng *rng)
{
    PastGame game = {.name = (char[]){(char)(1 + rng_below(rng, 255)), '%', '4', '1', '\0'}};
    PastGames read = {0};
    Contents line;
    FILE *file = fmemopen(line.text, sizeof line.text, "w+");

    fill_at_random(&game.result, rules, rng);
    past_game_write(file, PAST_RESULTS, &game);
    rewind(file);
    assert_int_equal(past_game_read(file, PAST_RESULTS, &read), PAST_LINE_READ);
    assert_string_equal(read.items->name, game.name);
    assert_memory_equal(&read.items->result, &game.result, offsetof(Result, is_ranked) + 1);
    past_games_free(&read);
    fclose(file);
}

static void every_result_comes_back_from_its_line(void **state)
{
    Rng rng = {1};

    (void)state;
    for (int i = 0; i < 50 * MODE_COUNT; i++) {
        for (Form form = 0; form < FORM_COUNT; form++) {
            const Rules *latest = mode_form(mode_at(i % MODE_COUNT), form);

            if (latest)
                expect_round_trip(
                    mode_revision(latest, 1 + rng_below(&rng, rules_revision(latest))), &rng);
        }
    }
}

static void prune_when_told(int unused)
{
    History *history = scene_history(&ada);

    (void)unused;
    actor_pause();
    prune_history(history, scene.today, (ReplayRoom){0});
}

static void a_reader_misses_nothing_that_others_prune(void **state)
{
    History history = {.store = &ada};

    (void)state;
    save_some(1, 40);

    Actor pruners[] = {actor_start(prune_when_told, 0), actor_start(prune_when_told, 0)};
    history_read(&history, -1);
    actor_resume(&pruners[0]);
    actor_resume(&pruners[1]);
    do {
        history_refresh(&history);
        history_read(&history, -1);
        assert_int_equal(stats_played(&history, &pipes_rules), 40);
    } while (prune_disk_use(&history) > 0);
    actor_finish(pruners[0]);
    actor_finish(pruners[1]);
    history_close(&history);
    assert_int_equal(played(), 40);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, scene_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_year_with_two_days_missed_keeps_its_best_streak),
        TEST(a_fast_clock_costs_no_streak),
        TEST(a_daily_that_is_finished_late_mends_the_streak),
        TEST(replays_that_tables_need_go_last),
        TEST(a_kill_before_the_deletion_counts_each_game_once),
        TEST(a_name_that_is_used_again_is_another_game),
        TEST(no_replay_goes_unless_its_result_is_written),
        TEST(damage_costs_only_its_own_line),
        TEST(a_newer_release_may_say_more),
        TEST(stored_lines_read_as_they_always_have),
        cmocka_unit_test(every_result_comes_back_from_its_line),
        TEST(a_reader_misses_nothing_that_others_prune),
    };

    return cmocka_run_group_tests_name("store pruning", tests, NULL, NULL);
}
