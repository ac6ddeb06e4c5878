/* What a nudge says is checked against the solver, at every position on the way to a win. */
#include "playing.h"

#include <string.h>

#include "modes/cluster/puzzle/rules.h"
#include "modes/modes.h"
#include "modes/pipes/puzzle/rules.h"
#include "puzzle/ladder.h"

/* Four lines of the narrowest window, and a little for a rare one. */
enum { WORDS_MAX = 170 };

typedef void Check(const Game *game, const Advice *advice);

#define HOLDS(condition, game, advice) holds(condition, #condition, game, advice)

static void holds(bool is_true, const char *condition, const Game *game, const Advice *advice)
{
    if (!is_true)
        fail_msg("%s, move %u: %s: %s", game->setup.puzzle, (unsigned)game->turns,
                 advice->nudge.words, condition);
}

static int claims;

/* Whether the nudge has these words. If a cell follows them, it is read. */
static bool says(const Advice *advice, const char *words, Cell *cell)
{
    const char *at = strstr(advice->nudge.words, words);

    if (at && cell)
        *cell = (Cell){at[strlen(words)] - '1', at[strlen(words) + 2] - '1'};
    claims += at != NULL;
    return at;
}

static Outcome outcome_after(const Game *game, const Plan *turn)
{
    State after = search_after(&game->state, &game->setup, turn);

    return search_outcome(mode_puzzles(game->setup.rules)->search, &after, &game->setup,
                          &(Budget){INT32_MAX});
}

static void check_ladder(const char *name, int step, Check *check)
{
    Setup setup;
    Game game;

    claims = 0;
    for (int number = 1; ladder_puzzle(mode_named(name), number, &setup); number += step) {
        for (game_start(&game, &setup); game.state.status == STATUS_PLAYING;) {
            Advice advice = puzzle_advise(&game);

            HOLDS(advice.plan.count > 0 && cells_count(&advice.nudge.cells) > 0, &game, &advice);
            assert_in_range(strlen(advice.nudge.words), 30, WORDS_MAX);
            check(&game, &advice);
            for (int i = 0; i < advice.plan.count; i++)
                assert_null(game_play(&game, advice.plan.moves[i], NULL));
        }
        game_free(&game);
    }
    assert_true(claims >= 10);
}

static void check_cluster(const Game *game, const Advice *advice)
{
    const Board *board = &game->state.board;
    CellSet move = board_flood(board, move_cell(advice->plan.moves[0]));
    Cell trap;

    if (cells_count(&move) < cluster_tiles_left(board))
        HOLDS(!cells_have(&advice->nudge.cells, move_cell(advice->plan.moves[0])) ||
                  cells_count(&advice->nudge.cells) != cells_count(&move),
              game, advice);
    if (says(advice, "the group at ", &trap))
        HOLDS(outcome_after(game, &(Plan){1, {move_at(CLUSTER_CLEAR, trap)}}) == UNSOLVABLE, game,
              advice);
    if (says(advice, "one of your two moves", NULL))
        HOLDS(cluster_groups(board, (Bits[CLUSTER_GROUPS_MAX]){0}) == 2, game, advice);
}

TEST(in_cluster_a_trap_loses_and_the_move_is_not_marked)
{
    check_ladder("cluster", 1, check_cluster);
}

static void check_get47(const Game *game, const Advice *advice)
{
    int need = game->setup.options[0] - (int)game->state.score;
    Label opening;
    Tile digit = TILE_EMPTY;

    text_format(opening.text, sizeof opening.text, "You need %+d,", need);
    HOLDS(says(advice, opening.text, NULL), game, advice);
    HOLDS(says(advice, "multiples of 3", NULL) == (need % 3 != 0), game, advice);
    FOR_EACH_CELL (cell, &game->state.board) {
        if (cells_have(&advice->nudge.cells, cell)) {
            HOLDS(!digit || digit == board_at(&game->state.board, cell), game, advice);
            digit = board_at(&game->state.board, cell);
        }
    }
    text_format(opening.text, sizeof opening.text, " %ds ", digit);
    HOLDS(says(advice, opening.text, NULL), game, advice);
}

TEST(in_get47_the_sum_is_right_and_the_marks_are_of_the_digit_named)
{
    check_ladder("get47", 1, check_get47);
}

static void check_pipes(const Game *game, const Advice *advice)
{
    static const char *const sides[] = {"open left", "open right", "open up", "open down"};
    Solution win = puzzle_solve(&game->state, &game->setup, &(Budget){INT32_MAX});
    Board solved = game->state.board;
    Cell cell;

    for (size_t i = 0; i < win.moves.count; i++)
        board_set(&solved, move_cell(win.moves.items[i]), win.moves.items[i].tile);
    LIST_FREE(&win.moves);
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        if (says(advice, sides[side], NULL) && says(advice, "Cell ", &cell))
            HOLDS(pipe_opens(board_at(&solved, cell), side) == says(advice, "must open", NULL),
                  game, advice);
    if (says(advice, "Only one shape fits", NULL) || says(advice, "only one of those", NULL))
        HOLDS(cells_have(&advice->nudge.cells, move_cell(advice->plan.moves[0])), game, advice);
    if (says(advice, "Which of the marked cells", NULL))
        HOLDS(cells_count(&advice->nudge.cells) > 1, game, advice);
    HOLDS(!says(advice, "try one", NULL), game, advice);
}

TEST(in_pipes_each_reason_agrees_with_the_solution)
{
    check_ladder("pipes", 1, check_pipes);
}

static void check_sword(const Game *game, const Advice *advice)
{
    const Search *search = mode_puzzles(game->setup.rules)->search;
    Plan turns[SEARCH_TURNS_MAX];

    claims += says(advice, "This piece can", NULL);
    if (!says(advice, "cannot be left", NULL))
        return;
    for (int i = search->list_turns(&game->state, &game->setup, turns); i-- > 0;) {
        State after = search_after(&game->state, &game->setup, &turns[i]);
        bool has_cut = board_count_empty(&after.board) > board_count_empty(&game->state.board);

        FOR_EACH_CELL (cell, &after.board)
            if (cells_have(&advice->nudge.cells, cell) && !board_at(&after.board, cell) && !has_cut)
                HOLDS(outcome_after(game, &turns[i]) == UNSOLVABLE, game, advice);
    }
}

TEST(in_sword_what_cannot_be_left_is_covered_in_every_win)
{
    check_ladder("sword", 3, check_sword);
}

static void assert_nudge(const char *record, const char *words, int marks)
{
    Advice advice = puzzle_advise(playing_start("puzzle a\n%s", record));

    assert_string_equal(advice.nudge.words, words);
    assert_int_equal(cells_count(&advice.nudge.cells), marks);
}

#define STRAY "mode cluster\nboard ..1..../222111.\n"
#define CORNERS "mode pipes\nsupply 5a\nboard .464/.b5b/6342/5757\n"
#define WELL                                                                                       \
    "mode sword\nsupply 25321\nboard ...../...../...../...../...../..i../...../...../...../"

TEST(a_nudge_comes_from_the_position)
{
    assert_nudge(STRAY,
                 "The 4 marked tiles can go as one group. Clearing just the 3 that touch would "
                 "strand the other.",
                 4);
    assert_nudge(CORNERS,
                 "The marked cell is blocked on 2 sides, and a pipe needs two ends. Only one shape "
                 "fits.",
                 1);
    assert_nudge(WELL ".....",
                 "Pieces fall, so a high foe needs a step under it. The next piece can cover the "
                 "marked cell, if this one builds up to it.",
                 1);
}

TEST(a_lost_position_is_told_why_and_how_far_to_undo)
{
    assert_nudge(STRAY "0 clear 5 7\n0 clear 1 7",
                 "No order of moves brings the marked tile into a group of three. Undo 2 times.",
                 1);
    assert_nudge(
        "mode get47\ntarget 9\nboard 1121.3./5515335\n0 swap 3 6 down",
        "No order of the runs that are left lands on 9, though you could reach 19. Undo once.", 0);
    assert_nudge(CORNERS "0 put 1 2 a",
                 "The pipe at 1 2 leaks. The marked pipe is wrong. Undo once.", 1);
    assert_nudge(WELL "..m..\n0 launch",
                 "A block covers the monk, so the sword will cut him. Undo once.", 1);
}

TEST(a_nudge_is_a_verb_of_puzzles_alone_and_outlasts_a_restart)
{
    const Game *game = playing_start("puzzle a\npar 2\n" STRAY
                                     "0 hint\n0 clear 1 7\n0 restart\n0 clear 1 7\n0 clear 3 7");

    assert_int_equal(game->nudges, 1);
    assert_int_equal(game->tips, 0);
    assert_false(game_is_perfect(game));
    playing_refuses(playing_start("mode cluster\nseed 1"), "0 hint", "only a puzzle has nudges");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_cluster_a_trap_loses_and_the_move_is_not_marked),
        cmocka_unit_test(in_get47_the_sum_is_right_and_the_marks_are_of_the_digit_named),
        cmocka_unit_test(in_pipes_each_reason_agrees_with_the_solution),
        cmocka_unit_test(in_sword_what_cannot_be_left_is_covered_in_every_win),
        cmocka_unit_test(a_nudge_comes_from_the_position),
        cmocka_unit_test(a_lost_position_is_told_why_and_how_far_to_undo),
        cmocka_unit_test(a_nudge_is_a_verb_of_puzzles_alone_and_outlasts_a_restart),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
