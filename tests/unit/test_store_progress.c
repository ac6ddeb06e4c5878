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

/* Plays the shortest solution, or only its first `most` moves. */
static void file_solution(const Store *store, Setup setup, bool has_tip, int most)
{
    Save save;
    Game game;

    game_start(&game, &setup);
    save_init(&save, store);
    save_begin(&save, &setup, NULL);
    if (has_tip)
        save_append(&save, (Move){.verb = VERB_TIP});
    for (; most > 0 && game.state.status == STATUS_PLAYING; most--) {
        Move move = puzzle_advise(&game).plan.moves[0];

        assert_null(game_play(&game, move, NULL));
        save_append(&save, move);
    }
    save_close(&save, &game);
    game_free(&game);
}

static void solve(Setup setup, bool has_tip)
{
    file_solution(&scene.store, setup, has_tip, INT32_MAX);
}

static LadderProgress progress(void)
{
    return progress_of(scene_history(&scene.store), &cluster_rules);
}

/* A letter for each of the first puzzles: locked, open, solved or perfect. */
static void expect_marks(const char *marks)
{
    LadderProgress now = progress();
    char found[LADDER_LENGTH + 1] = "";

    for (int i = 0; marks[i]; i++)
        found[i] = "-osP"[now.puzzles[i].mark];
    assert_string_equal(found, marks);
    assert_int_equal(progress_count_solved(scene_history(&scene.store), &cluster_rules),
                     now.solved);
}

static void each_solution_opens_one_more(void **state)
{
    (void)state;
    expect_marks("oooo----");
    solve(puzzle(3), true);
    expect_marks("oosoo---");
    solve(puzzle(1), false);
    solve(puzzle(1), true);
    expect_marks("Posooo--");
    scene_remove(path_in(scene.store.state, "index"));
    expect_marks("Posooo--");
    assert_int_equal(progress().solved, 2);
    assert_int_equal(progress().perfect, 1);
    assert_int_equal(stats_played(scene_history(&scene.store), &cluster_rules), 0);
}

static void an_unfinished_puzzle_counts_for_nothing(void **state)
{
    (void)state;
    file_solution(&scene.store, puzzle(30), false, 1);
    solve(puzzle(2), false);
    assert_int_equal(progress().solved, 1);
    assert_int_equal(progress().others_solved, 0);
}

static void a_puzzle_is_known_by_its_board_and_not_its_name(void **state)
{
    Setup renamed = puzzle(2), made;

    (void)state;
    text_format(renamed.puzzle, sizeof renamed.puzzle, "ladder-1");
    solve(renamed, false);
    puzzle_generate(&cluster_rules, 1, 5, &made);
    text_format(made.puzzle, sizeof made.puzzle, "ladder-3");
    solve(made, false);
    expect_marks("oPooo-");
    assert_int_equal(progress().others_solved, 1);
}

static void the_next_puzzle_is_an_open_one_or_follows_a_solved_one(void **state)
{
    (void)state;
    solve(puzzle(2), false);
    solve(puzzle(20), false);

    LadderProgress now = progress();
    assert_int_equal(progress_next(&now, 0), 1);
    assert_int_equal(progress_next(&now, 1), 3);
    assert_int_equal(progress_next(&now, 5), 1);
    assert_int_equal(progress_next(&now, 20), 21);
    assert_int_equal(progress_next(&now, 21), 1);
}

static void pruning_keeps_the_progress(void **state)
{
    Store ada = scene_hosted("ada");
    char name[32];

    (void)state;
    file_solution(&ada, puzzle(1), false, INT32_MAX);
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
    assert_int_equal(progress_of(scene_history(&ada), &cluster_rules).perfect, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(each_solution_opens_one_more),
        SCENE_TEST(an_unfinished_puzzle_counts_for_nothing),
        SCENE_TEST(a_puzzle_is_known_by_its_board_and_not_its_name),
        SCENE_TEST(the_next_puzzle_is_an_open_one_or_follows_a_solved_one),
        SCENE_TEST(pruning_keeps_the_progress),
    };

    return cmocka_run_group_tests_name("store progress", tests, NULL, NULL);
}
