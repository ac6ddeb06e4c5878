#include "modes/modes.h"
#include "modes/pipes/puzzle/deduce.h"
#include "modes/pipes/puzzle/network.h"
#include "modes/pipes/puzzle/solver.h"
#include "playing.h"
#include "puzzle/ladder.h"

#define HEAD "mode pipes\npuzzle test\n"
#define SEVEN_GAPS HEAD "board 4x.4/..b./2287/...x\nsupply 2256679"

enum { PLENTY = 1000000 };

static const Ability expert = {BY_COUNTING, LINKS_MAX};

static Choices choices_of(const State *state)
{
    return choices_begin(&state->board, &PIPES_PUZZLE(state)->tray);
}

TEST(each_step_is_named_for_the_easiest_technique_that_finds_it)
{
    static const struct {
        const char *lines;
        Technique technique;
        Placement placement;
    } steps[] = {
        /* ┘ is the only shape for a cell with a wall to its right and a rock below. */
        {"board 1114/6a1b/25../517x\nsupply 7a", BY_NEIGHBOURS, {{3, 2}, 7}},
        /* │ or ├ would fit, and the tray has no ├. */
        {"board 464x/..34/545b/x517\nsupply 25", BY_TRAY, {{0, 1}, 2}},
        /* ├ would fit too, but ┴ fits no other cell. */
        {"board 464x/...4/22.7/597x\nsupply 2689", BY_PLACE, {{2, 1}, 9}},
        /* The cell above takes │ or ┌, and both open downward. */
        {"board ..4x/..94/2..7/5.7x\nsupply 112669a", BY_SIDES, {{1, 3}, 9}},
        /* └ would close the loop in the corner. */
        {"size 5\nboard 46114/5b6a7/x257x/63464/5...7\nsupply 579", BY_ISLANDS, {{3, 4}, 9}},
    };

    for (int i = 0; i < COUNT_OF(steps); i++) {
        Choices choices = choices_of(&playing_start(HEAD "%s", steps[i].lines)->state);
        Placement wanted = steps[i].placement;
        Deduction step;

        assert_true(deduce_next(&choices, expert, wanted.cell, &(Budget){0}, &step));
        assert_int_equal(step.technique, steps[i].technique);
        assert_true(cell_equal(step.placement.cell, wanted.cell));
        assert_int_equal(step.placement.pipe, wanted.pipe);
    }
}

static void take_at_random(Setup *setup, Rng *rng, int most)
{
    for (int i = 0; i < 3 * most && setup->supply.count < most; i++) {
        Cell cell = network_random_cell(rng, setup->board.columns);

        if (pipe_openings(board_at(&setup->board, cell))) {
            setup->supply.tiles[setup->supply.count++] = board_at(&setup->board, cell);
            board_set(&setup->board, cell, TILE_EMPTY);
        }
    }
}

static Setup random_puzzle(Rng *rng, int size, int most_taken, Board *solved)
{
    Setup setup;

    setup_init(&setup, &pipes_puzzle_rules, 0);
    setup.options[PIPES_OPTION_SIZE] = size;
    while (!network_deal(size, rng, solved))
        continue;
    setup.board = *solved;
    take_at_random(&setup, rng, most_taken);
    return setup;
}

/* Plays every way to fill the board that does not leak, by the rules alone. */
static int count_by_playing(const Setup *setup)
{
    LIST_OF(State) stack = {0};
    int wins = 0;

    LIST_ADD(&stack, setup_opening(setup));
    while (stack.count > 0) {
        State state = stack.items[--stack.count];
        Bits empty = choices_of(&state).empty;

        wins += state.status == STATUS_WON;
        FOR_EACH_PIPE (pipe) {
            State next = state;
            Cell leak;

            if (empty &&
                !setup->rules->move(&next, setup, pipes_put(bits_cell(empty), pipe), NULL) &&
                !pipes_find_leak(&next.board, &leak) && !pipes_is_shut(&next.board))
                LIST_ADD(&stack, next);
        }
    }
    LIST_FREE(&stack);
    return wins;
}

TEST(the_search_counts_what_plain_play_finds)
{
    int with_several = 0;
    Rng rng = {1};

    for (int round = 0; round < 150; round++) {
        Board solved;
        Setup setup = random_puzzle(&rng, 4 + round % 2, 16, &solved);
        int wins = count_by_playing(&setup);

        assert_true(wins > 0);
        assert_int_equal(pipes_count_solutions(&setup, PLENTY, &(Budget){PLENTY}), wins);
        with_several += wins > 1;
    }
    assert_true(with_several >= 10);
}

/* A guess would sooner or later differ from the network that the puzzle was cut from. */
TEST(a_deduction_is_never_a_guess)
{
    int uses[TECHNIQUE_COUNT] = {0};
    Rng rng = {2};

    for (int round = 0; round < 150; round++) {
        Board solved;
        Setup setup = random_puzzle(&rng, 6, 26, &solved);
        State opening = setup_opening(&setup);
        Choices choices = choices_of(&opening);
        Deduction step;

        while (deduce_next(&choices, expert, (Cell){0, 0}, &(Budget){0}, &step)) {
            assert_int_equal(step.placement.pipe, board_at(&solved, step.placement.cell));
            choices_lay(&choices, step.placement);
            uses[step.technique]++;
        }
        if (!choices.empty)
            assert_int_equal(pipes_count_solutions(&setup, 2, &(Budget){PLENTY}), 1);
    }
    for (int i = 0; i < TECHNIQUE_COUNT; i++)
        assert_true(uses[i] > 0);
}

static int turns_to_win(Game *game)
{
    Solution solution = pipes_solve(&game->state, &game->setup, &(Budget){PLENTY});

    assert_int_equal(solution.outcome, SOLVED);
    for (size_t i = 0; i < solution.moves.count; i++)
        assert_null(game_play(game, solution.moves.items[i], NULL));
    assert_int_equal(game->state.status, STATUS_WON);
    LIST_FREE(&solution.moves);
    return solution.turns;
}

TEST(only_wrong_pipes_are_lifted)
{
    assert_int_equal(turns_to_win(playing_start(SEVEN_GAPS)), 7);
    assert_int_equal(turns_to_win(playing_start(SEVEN_GAPS "\n0 put 1 2 2")), 6);
    assert_int_equal(turns_to_win(playing_start(SEVEN_GAPS "\n0 put 1 2 2\n0 put 2 2 9")), 7);
}

/* Two pipes of a solved board are swapped. Whatever other solutions it has, two lifts mend it. */
TEST(of_several_solutions_the_nearest_is_chosen)
{
    Rng rng = {3};

    for (int round = 0; round < 40; round++) {
        Board laid;
        Setup setup = random_puzzle(&rng, 5, 25, &laid);
        State state = setup_opening(&setup);
        Bits empty = choices_of(&state).empty;

        board_swap(&laid, bits_cell(empty), bits_cell(empty & (empty - 1)));
        for (; empty; empty &= empty - 1)
            assert_null(setup.rules->move(
                &state, &setup, pipes_put(bits_cell(empty), board_at(&laid, bits_cell(empty))),
                NULL));

        Solution solution = pipes_solve(&state, &setup, &(Budget){PLENTY});
        assert_int_equal(solution.outcome, SOLVED);
        assert_int_equal(solution.turns, state.status == STATUS_WON ? 0 : 4);
        LIST_FREE(&solution.moves);
    }
}

TEST(it_tells_no_solution_from_no_time)
{
    Game *game = playing_start(HEAD "board 4x.4/..b./2287/...x\nsupply 1256679");

    assert_int_equal(pipes_solve(&game->state, &game->setup, &(Budget){PLENTY}).outcome,
                     UNSOLVABLE);
    game = playing_start(SEVEN_GAPS);
    assert_int_equal(pipes_solve(&game->state, &game->setup, &(Budget){3}).outcome, GAVE_UP);
    assert_int_equal(pipes_count_solutions(&game->setup, 2, &(Budget){3}), -1);
}

static void assert_needs(const Setup *setup, Technique idea)
{
    State opening = setup_opening(setup);
    Choices choices = choices_of(&opening);

    assert_int_equal(pipes_count_solutions(setup, 2, &(Budget){PLENTY}), 1);
    assert_true(deduce_all(&choices, (Ability){idea, LINKS_MAX}, &(Budget){0}).is_solved);
    if (idea > BY_NEIGHBOURS)
        assert_false(deduce_all(&choices, (Ability){idea - 1, PLENTY}, &(Budget){0}).is_solved);
}

TEST(each_puzzle_of_the_ladder_has_one_solution_and_needs_its_chapters_idea)
{
    static const Technique first_steps[CHAPTER_LENGTH] = {
        [5] = BY_TRAY, BY_TRAY, BY_PLACE, BY_PLACE, BY_SIDES};

    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Setup setup;

        assert_true(ladder_puzzle(&pipes_puzzle_rules, number, &setup));
        assert_needs(&setup, number <= CHAPTER_LENGTH ? first_steps[number - 1]
                                                      : (Technique)(chapter_of(number) - 1));
    }
}

TEST(so_does_a_fresh_one)
{
    const Puzzles *puzzles = mode_puzzles(&pipes_puzzle_rules);
    Rng rng = {4};

    for (int chapter = 1; chapter <= CHAPTER_COUNT; chapter++) {
        Budget budget = puzzles->budget;
        Candidate candidate;

        while (
            !puzzle_propose(puzzles, (chapter - 1) * CHAPTER_LENGTH + 1, &rng, &budget, &candidate))
            assert_true(budget > 0);
        assert_needs(&candidate.setup, (Technique)max_int(chapter - 1, BY_TRAY));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_named_for_the_easiest_technique_that_finds_it),
        cmocka_unit_test(the_search_counts_what_plain_play_finds),
        cmocka_unit_test(a_deduction_is_never_a_guess),
        cmocka_unit_test(only_wrong_pipes_are_lifted),
        cmocka_unit_test(of_several_solutions_the_nearest_is_chosen),
        cmocka_unit_test(it_tells_no_solution_from_no_time),
        cmocka_unit_test(each_puzzle_of_the_ladder_has_one_solution_and_needs_its_chapters_idea),
        cmocka_unit_test(so_does_a_fresh_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
