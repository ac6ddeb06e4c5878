/* Progress up a ladder of puzzles, from the records alone. */
#include <unistd.h>

#include "modes/cluster/rules.h"
#include "modes/modes.h"
#include "store/history/progress.h"
#include "store/history/prune.h"
#include "store_scene.h"

static Setup puzzle(int number)
{
    Setup setup;

    assert_true(ladder_puzzle(&cluster_rules, number, &setup));
    return setup;
}

#define UNAIDED VERB_WAIT

/* Plays the shortest solution, or only its first `most` moves. */
static void file_solution(const Store *store, Setup setup, uint8_t help, int most)
{
    Save save;
    Game game;

    game_start(&game, &setup);
    save_init(&save, store);
    save_begin(&save, &setup, NULL);
    save_append(&save, (Move){.verb = help});
    for (; most > 0 && game.state.status == STATUS_PLAYING; most--) {
        Move move = puzzle_advise(&game).plan.moves[0];

        assert_null(game_play(&game, move, NULL));
        save_append(&save, move);
    }
    save_close(&save, &game);
    game_free(&game);
}

static void solve(Setup setup, uint8_t help)
{
    file_solution(&scene.store, setup, help, INT32_MAX);
}

static LadderProgress progress(void)
{
    return progress_of(scene_history(&scene.store), &cluster_rules);
}

/* A letter for each of the first puzzles: locked, open, bronze, silver or gold. */
static void expect_marks(const char *marks)
{
    LadderProgress now = progress();
    char found[LADDER_LENGTH + 1] = "";

    for (int i = 0; marks[i]; i++)
        found[i] = "-obsg"[now.puzzles[i].is_locked ? 0 : 1 + now.puzzles[i].medal];
    assert_string_equal(found, marks);
}

static void each_solution_opens_one_more_of_its_chapter(void **state)
{
    (void)state;
    expect_marks("oooo------oooo------oooo-");
    solve(puzzle(3), VERB_TIP);
    solve(puzzle(12), VERB_HINT);
    expect_marks("ooboo-----osooo-");
    solve(puzzle(1), UNAIDED);
    solve(puzzle(1), VERB_TIP);
    expect_marks("gobooo----osooo-");
    scene_remove(path_in(scene.store.state, "index"));
    expect_marks("gobooo----osooo-");
    assert_int_equal(progress().solved, 3);
    assert_int_equal(progress().medals[MEDAL_GOLD], 1);
    assert_int_equal(stats_played(scene_history(&scene.store), &cluster_rules), 0);
}

static void gold_takes_par_except_in_pipes(void **state)
{
    const Rules *cluster = puzzle(1).rules, *pipes = mode_form(mode_named("pipes"), FORM_PUZZLE);

    (void)state;
    assert_int_equal(medal_of_puzzle(cluster, 0, 0, 5, 5), MEDAL_GOLD);
    assert_int_equal(medal_of_puzzle(cluster, 0, 0, 6, 5), MEDAL_SILVER);
    assert_int_equal(medal_of_puzzle(cluster, 0, 0, 5, 0), MEDAL_SILVER);
    assert_int_equal(medal_of_puzzle(pipes, 0, 0, 9, 5), MEDAL_GOLD);
    assert_int_equal(medal_of_puzzle(pipes, 0, 1, 5, 5), MEDAL_SILVER);
    assert_int_equal(medal_of_puzzle(pipes, 1, 0, 5, 5), MEDAL_BRONZE);
}

static void a_puzzle_that_is_replaced_keeps_its_medal(void **state)
{
    LadderEntry entries[LADDER_LENGTH];

    (void)state;
    solve(puzzle(2), VERB_TIP);
    solve(puzzle(2), UNAIDED);
    ladder_list(&cluster_rules, entries);
    entries[1].fingerprint++;

    LadderProgress later = progress_on(scene_history(&scene.store), &cluster_rules, entries);
    assert_int_equal(later.puzzles[1].medal, MEDAL_NONE);
    assert_int_equal(later.medals[MEDAL_GOLD], 1);
    assert_int_equal(later.solved, 1);
    assert_int_equal(later.count, LADDER_LENGTH + 1);
}

static void a_tip_is_forgotten_only_after_a_rest(void **state)
{
    const Setup first = puzzle(1), second = puzzle(2);

    (void)state;
    solve(first, VERB_HINT);

    const History *history = scene_history(&scene.store);
    int64_t then = history->games.items[0].filed;
    assert_int_equal(progress_recent_help(history, &first, then + 599), VERB_HINT);
    assert_int_equal(progress_recent_help(history, &first, then + 600), UNAIDED);
    assert_int_equal(progress_recent_help(history, &second, then), UNAIDED);
}

static void an_unfinished_puzzle_counts_for_nothing(void **state)
{
    (void)state;
    file_solution(&scene.store, puzzle(30), UNAIDED, 1);
    solve(puzzle(2), UNAIDED);
    assert_int_equal(progress().solved, 1);
}

static void a_puzzle_is_known_by_its_board_and_not_its_name(void **state)
{
    Setup renamed = puzzle(2), made;

    (void)state;
    text_format(renamed.puzzle, sizeof renamed.puzzle, "ladder-1");
    solve(renamed, UNAIDED);
    puzzle_generate(&cluster_rules, 1, 5, &made);
    text_format(made.puzzle, sizeof made.puzzle, "ladder-3");
    solve(made, UNAIDED);
    expect_marks("ogooo-");
    assert_int_equal(progress().solved, 1);
}

static void the_next_puzzle_is_an_open_one_or_follows_a_solved_one(void **state)
{
    (void)state;
    solve(puzzle(2), UNAIDED);
    solve(puzzle(20), UNAIDED);

    LadderProgress now = progress();
    assert_int_equal(progress_next(&now, 0), 1);
    assert_int_equal(progress_next(&now, 1), 3);
    assert_int_equal(progress_next(&now, 5), 11);
    assert_int_equal(progress_next(&now, 20), 21);
    assert_int_equal(progress_next(&now, 32), 33);
    assert_int_equal(progress_next(&now, 37), 38);
    assert_int_equal(progress_next(&now, 54), 1);
}

static void pruning_keeps_the_progress(void **state)
{
    Store ada = scene_hosted("ada");
    char name[32];

    (void)state;
    file_solution(&ada, puzzle(1), UNAIDED, INT32_MAX);
    file_solution(&ada, puzzle(2), VERB_HINT, INT32_MAX);
    for (int i = 0; i < 10; i++) {
        text_format(name, sizeof name, "29990101-00000%d.qdr", i);
        script_save((Script){.seed = 7, .pace = 1, .is_chosen = true}, history_path(&ada, name));
        assert_int_equal(truncate(history_path(&ada, name).text, QUOTA_BYTES / 8 - 8192), 0);
    }
    for (int i = 0; i < 20; i++) {
        text_format(name, sizeof name, "29980101-0000%02d.qdr", i);
        script_save((Script){.seed = 7, .pace = 1, .is_chosen = true}, history_path(&ada, name));
    }
    scene_publish(&ada, scene.today);
    assert_in_range(scene_count(history_path(&ada, "2998*")), 1, 19);
    prune_history(scene_history(&ada), scene.today, (ReplayRoom){0});
    assert_int_equal(scene_count(history_path(&ada, "*")), 0);
    assert_int_equal(progress_of(scene_history(&ada), &cluster_rules).medals[MEDAL_GOLD], 1);
    assert_int_equal(progress_of(scene_history(&ada), &cluster_rules).medals[MEDAL_SILVER], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(each_solution_opens_one_more_of_its_chapter),
        SCENE_TEST(gold_takes_par_except_in_pipes),
        SCENE_TEST(a_puzzle_that_is_replaced_keeps_its_medal),
        SCENE_TEST(a_tip_is_forgotten_only_after_a_rest),
        SCENE_TEST(an_unfinished_puzzle_counts_for_nothing),
        SCENE_TEST(a_puzzle_is_known_by_its_board_and_not_its_name),
        SCENE_TEST(the_next_puzzle_is_an_open_one_or_follows_a_solved_one),
        SCENE_TEST(pruning_keeps_the_progress),
    };

    return cmocka_run_group_tests_name("store progress", tests, NULL, NULL);
}
