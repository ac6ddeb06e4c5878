/* What all puzzles share: the header, turns, the search, the survey, tips and twins. */
#include "playing.h"

#include <string.h>

#include "modes/cluster/puzzle/rules.h"
#include "modes/cluster/puzzle/search.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"
#include "puzzle/survey.h"
#include "puzzle/twins.h"

#define HEAD "quadrille 2\nmode cluster\npuzzle a\n"
#define SKY "......./......./......./......./"

/* Clearing the 1s first strands the one on top; clearing the 2s first brings it down to them. */
#define WAITS SKY "......./..1..../222111."

static Game *parse(const char *text)
{
    static Game game;
    Error error;

    game_free(&game);
    if (!record_parse(text, &game, NULL, &error))
        fail_msg("line %u: %s", (unsigned)error.line, error.cause);
    return &game;
}

static Game *heap(const char *board)
{
    char text[HEADER_TEXT_SIZE];

    text_format(text, sizeof text, HEAD "board %s\n", board);
    return parse(text);
}

TEST(a_puzzle_that_cannot_be_right_is_blamed_on_its_line)
{
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"quadrille 1\nmode cluster\npuzzle a\nseed 0\n", 3,
         "a puzzle needs 'quadrille 3' as the first line"},
        {"quadrille 2\npuzzle a\nmode diamond\n", 2, "diamond has no puzzles"},
        {"quadrille 2\nmode cluster\npar 3\nseed 1\n", 3,
         "only a puzzle has a par; add 'puzzle NAME'"},
        {HEAD "par 2\n", 3, "a puzzle needs a board line"},
        {HEAD "par 0\nboard " WAITS, 4, "par must be a number from 1 to 999, not '0'"},
        {HEAD "board " SKY "..1..../......./111....\npar 2\n", 4,
         "the tile in column 3, row 5 floats over a gap"},
        {HEAD "board " SKY "......./......./.......\npar 2\n", 4, "the board has no tiles"},
        {HEAD "supply 12\nboard " WAITS, 4, "a cluster puzzle has no supply"},
        {"quadrille 2\nmode cluster\npuzzle a\033b\n", 3, "a puzzle's name must be plain ASCII"},
        {"quadrille 2\nmode cluster\npuzzle 123456789012345678901234567890123\n", 3,
         "a puzzle's name cannot be over 32 characters"},
        {HEAD "board " WAITS "\n0 clear 1 1\n", 5, "there is no tile there"},
        {HEAD "board " WAITS "\n0 clear 3 6\n", 5, "a group needs three tiles or more"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game game;
        Error error;

        assert_false(record_parse(cases[i].text, &game, NULL, &error));
        assert_string_equal(error.cause, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
        game_free(&game);
    }
}

TEST(a_header_is_written_as_it_was_read)
{
    char text[HEADER_TEXT_SIZE];

    record_format_header(
        &parse("Quadrille 2\nBOARD " WAITS "\nPar 2\nPuzzle Mine\nmode CLUSTER")->setup, text);
    assert_string_equal(text,
                        "quadrille 3\nmode cluster\nseed 0\npuzzle Mine\npar 2\nboard " WAITS "\n");
}

TEST(a_form_is_the_same_game)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const Rules *rules = mode_form(mode_at(mode), FORM_PUZZLE);
        LadderEntry entries[LADDER_LENGTH];

        assert_int_equal(rules != NULL, ladder_list(mode_at(mode), entries) > 0);
        if (rules) {
            assert_string_equal(rules->name, mode_at(mode)->name);
            assert_int_equal(mode_index(rules), mode);
            assert_ptr_equal(mode_form(rules, FORM_ORDINARY), mode_at(mode));
            assert_true(rules->has_undo && !rules->deadline);
        }
    }
}

TEST(a_dead_end_is_still_in_play_and_can_be_undone)
{
    Game *game = parse(HEAD "par 2\nboard " WAITS "\n0 clear 4 7\n0 clear 1 7");

    assert_string_equal(playing_report(game),
                        "mode cluster\nstatus playing\nscore 12\nmoves 2\nboard " SKY
                        "......./......./..1....\ncleared 6\nleft 1\npuzzle a\npar 2\nturns 2\n"
                        "perfect no\ndead-end no group of three is left\n"
                        "code cluster-1a82vcj0ynfg\n");
    playing_moves(game, "0 undo\n0 undo");
    assert_null(game_dead_end(game));
    assert_int_equal(game->turns, 0);
    playing_moves(game, "0 clear 1 7\n0 clear 4 7");
    assert_true(game_is_perfect(game));
    assert_null(game_dead_end(game));
    assert_false(game_is_ranked(game));
}

TEST(a_win_is_perfect_only_in_par_and_with_no_tip)
{
    static const char *const wins[] = {
        HEAD "par 2\nboard " WAITS "\n0 tip\n0 clear 1 7\n0 clear 4 7",
        HEAD "par 1\nboard " WAITS "\n0 clear 1 7\n0 clear 4 7",
        HEAD "board " WAITS "\n0 clear 1 7\n0 clear 4 7",
    };

    for (int i = 0; i < COUNT_OF(wins); i++) {
        const Game *game = parse(wins[i]);

        assert_int_equal(game->state.status, STATUS_WON);
        assert_false(game_is_perfect(game));
    }
}

/* Stored progress depends on these numbers. */
TEST(a_fingerprint_never_changes_and_ignores_name_par_and_seed)
{
    const uint64_t expected = UINT64_C(0xCE99862C2337E911);

    assert_int_equal(setup_fingerprint(&heap(WAITS)->setup), expected);
    assert_int_equal(
        setup_fingerprint(
            &parse("quadrille 2\nmode cluster\npuzzle b\npar 9\nseed 5\nboard " WAITS)->setup),
        expected);
    assert_int_equal(
        setup_fingerprint(
            &playing_start(
                 "mode pipes\nseed 1\nsize 5\nsupply 1b\nboard 1..../...../...../...../....a")
                 ->setup),
        UINT64_C(0xF023477F54E9ECD9));
}

static Solution solve(const Game *game, Budget budget)
{
    return search_solve(&cluster_search, &game->state, &game->setup, &budget);
}

TEST(a_search_solves_or_refutes_or_gives_up)
{
    Solution solution = solve(heap(WAITS), 100);

    assert_int_equal(solution.outcome, SOLVED);
    assert_int_equal(solution.turns, 2);
    assert_int_equal(solution.moves.items[0].column, 0);
    LIST_FREE(&solution.moves);
    assert_int_equal(solve(heap(WAITS), 1).outcome, GAVE_UP);
    assert_int_equal(solve(heap(SKY "......./2121.../1212..."), 100).outcome, UNSOLVABLE);
}

static Survey survey(const Search *search, const Game *game, int horizon)
{
    Budget budget = 100;
    Survey taken;

    assert_true(survey_take(search, &game->state, &game->setup, horizon, &budget, &taken));
    return taken;
}

TEST(a_survey_counts_solutions_and_chances)
{
    /* The 3s can go at any time, but the 2s must go before the 1s, which are the most. */
    const Game *game = heap(SKY "....1.3/..1.1.3/2221113");
    Survey all = survey(&cluster_search, game, SEARCH_DEPTH_MAX);

    assert_int_equal(survey(&cluster_search, game, 2).start.par, SEARCH_NEVER);
    assert_int_equal(all.start.par, 3);
    assert_int_equal(all.first_turns, 3);
    assert_int_equal(all.winning_first_turns, 2);
    assert_int_equal(all.start.solutions, 3);
    /* Taking the 1s too soon plainly strands a tile, so the model hardly ever does. */
    assert_in_range(all.start.chance, SURVEY_CERTAIN / 100 * 95, SURVEY_CERTAIN - 1);
    assert_int_equal(all.start.tries, 0);
    assert_false(survey_take(&cluster_search, &game->state, &game->setup, 3, &(Budget){4}, &all));
}

TEST(a_tip_gives_a_move_or_the_fewest_undos)
{
    Game *game = heap(SKY "....1.3/..1.1.3/2221113");

    playing_moves(game, "0 clear 7 7");
    assert_int_equal(puzzle_advise(game).undos, 0);
    assert_int_equal(puzzle_advise(game).plan.moves[0].column, 0);
    playing_moves(game, "0 clear 4 7");
    assert_int_equal(puzzle_advise(game).undos, 1);
    playing_moves(game, "0 clear 1 7");
    assert_int_equal(puzzle_advise(game).undos, 2);
    assert_int_equal(puzzle_advise(game).outcome, SOLVED);
    assert_int_equal(puzzle_advise(game).plan.count, 0);

    game = heap(SKY "......./......./2221...");
    playing_moves(game, "0 clear 1 7");
    assert_int_equal(puzzle_advise(game).outcome, UNSOLVABLE);
}

TEST(twins_are_known_mirrored_moved_relabelled_or_retouched)
{
    Board board = heap(SKY "12...../1231.../3322...")->setup.board;

    assert_true(twins_boards(&board, &heap(SKY ".....21/...1321/...2233")->setup.board));
    assert_true(twins_boards(&board, &heap(SKY "..23.../..2342./..4433.")->setup.board));
    assert_true(twins_boards(&board, &heap(SKY "12...../1231.../3321...")->setup.board));
    assert_false(twins_boards(&board, &heap(SKY "11...../1111.../3322...")->setup.board));
    assert_false(twins_boards(&board, &heap(SKY "12...../1231222/3322111")->setup.board));
}

static bool needs(Ideas idea, const char *board)
{
    return course_fits(&cluster_course, (Syllabus){.needs = idea}, &heap(board)->setup,
                       &(Budget){1000});
}

TEST(a_stray_tile_calls_for_waiting_and_no_other_idea)
{
    assert_true(needs(CLUSTER_WAITING, WAITS));
    assert_false(needs(CLUSTER_HASTE, WAITS));
    assert_false(needs(CLUSTER_BREAKING, WAITS));
}

TEST(clusters_chapters_need_their_ideas_and_none_that_comes_later)
{
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Setup setup;

        assert_true(ladder_puzzle(&cluster_rules, number, &setup));
        assert_true(course_fits(&cluster_course, cluster_course.chapters[chapter_of(number) - 1],
                                &setup, &(Budget){100000}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_that_cannot_be_right_is_blamed_on_its_line),
        cmocka_unit_test(a_header_is_written_as_it_was_read),
        cmocka_unit_test(a_form_is_the_same_game),
        cmocka_unit_test(a_dead_end_is_still_in_play_and_can_be_undone),
        cmocka_unit_test(a_win_is_perfect_only_in_par_and_with_no_tip),
        cmocka_unit_test(a_fingerprint_never_changes_and_ignores_name_par_and_seed),
        cmocka_unit_test(a_search_solves_or_refutes_or_gives_up),
        cmocka_unit_test(a_survey_counts_solutions_and_chances),
        cmocka_unit_test(a_tip_gives_a_move_or_the_fewest_undos),
        cmocka_unit_test(twins_are_known_mirrored_moved_relabelled_or_retouched),
        cmocka_unit_test(a_stray_tile_calls_for_waiting_and_no_other_idea),
        cmocka_unit_test(clusters_chapters_need_their_ideas_and_none_that_comes_later),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
