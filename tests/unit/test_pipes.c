#include "playing.h"

#include <string.h>

#include "core/racing.h"
#include "modes/modes.h"
#include "modes/pipes/rules.h"

static const char *queue_of(const Game *game)
{
    return strstr(playing_report(game), "queue ");
}

TEST(each_pipe_opens_on_the_sides_that_it_is_drawn_with)
{
    static const char *const sides[] = {"",   "lr", "ud",  "lrud", "ld",  "ru",
                                        "rd", "lu", "rud", "lru",  "lrd", "lud"};

    for (int pipe = 0; pipe <= PIPE_KINDS; pipe++)
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            assert_int_equal(pipe_opens((Tile)pipe, side), !!strchr(sides[pipe], "lrud"[side]));
}

TEST(the_board_starts_empty_at_its_size)
{
    assert_string_equal(playing_board(playing_start("mode pipes\nseed 1")), "..../..../..../....");
    for (int size = 4; size <= 8; size++) {
        const Board *board = &playing_start("mode pipes\nseed 1\nsize %d", size)->state.board;

        assert_int_equal(board->columns, size);
        assert_int_equal(board_count_empty(board), size * size);
    }
}

TEST(placing_and_discarding_both_move_the_queue_up)
{
    Game *game = playing_start("mode pipes\nseed 1\nsupply 1234ab");

    assert_string_equal(queue_of(game), "queue 1234\n");
    playing_moves(game, "0 place 3 2");
    assert_string_equal(queue_of(game), "queue 234a\n");
    playing_moves(game, "0 discard");
    assert_string_equal(queue_of(game), "queue 34ab\n");
    assert_string_equal(playing_board(game), "..../..1./..../....");
    playing_refuses(game, "0 place 3 2", "that cell already has a pipe");
}

TEST(undo_takes_back_a_discard_and_its_cost)
{
    Game *game = playing_start("mode pipes\nseed 1\nboard 3333/3333/3333/333.\nsupply 3111");

    playing_moves(game, "0 discard\n0 undo\n0 place 4 4");
    assert_int_equal(game->state.score, 1600);
}

TEST(water_runs_only_when_the_last_cell_is_filled)
{
    Game *game = playing_start("mode pipes\nseed 1\nboard 3333/3333/3333/33..\nsupply 33");

    playing_moves(game, "0 place 3 4");
    assert_int_equal(game->state.status, STATUS_PLAYING);
    assert_int_equal(PIPES(&game->state)->wet, 0);
    assert_int_equal(playing_events()->count, 0);
    playing_moves(game, "0 place 4 4");
    assert_int_equal(playing_event(PIPES_FLOWED)->state.status, STATUS_WON);
}

TEST(wet_pipes_give_the_score_the_result_and_a_pass_in_a_race)
{
    static const struct {
        const char *board;
        int wet;
        bool passes;
    } cases[] = {
        {"8333/3333/3333/3333", 0, false}, /* shut to the source */
        {"1233/3333/3333/3333", 1, false}, /* both neighbours must open */
        {"3333/3333/1111/3333", 8, false},  {"3331/3332/1111/3333", 7, false},
        {"3333/3331/3332/1111", 11, false}, /* one short of three quarters */
        {"3333/3333/3333/1111", 12, true},  {"3333/3333/3333/3336", 15, true},
        {"3333/3333/3333/3333", 16, true}, /* loops, and ends open to the walls */
        {"1114/6117/5114/1117", 16, true}, /* one line, winding back */
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const State *state = &playing_start("mode pipes\nseed 1\nboard %s", cases[i].board)->state;

        assert_int_equal(PIPES(state)->wet, cases[i].wet);
        assert_int_equal(state->score, 100 * cases[i].wet);
        assert_int_equal(mode_racing(&pipes_rules)->passes(state), cases[i].passes);
        assert_int_equal(state->status, cases[i].wet == 16 ? STATUS_WON : STATUS_OVER);
    }
}

TEST(discards_cost_thirty_each_down_to_nothing)
{
    const int scores[] = {100, 70, 40, 10, 0, 0};

    for (int discards = 0; discards < COUNT_OF(scores); discards++) {
        Game *game = playing_start("mode pipes\nseed 1\nboard 1222/2222/2222/222.");

        for (int i = 0; i < discards; i++)
            playing_moves(game, "0 discard");
        playing_moves(game, "0 place 4 4");
        assert_int_equal(game->state.score, scores[discards]);
    }
}

TEST(water_spreads_by_the_shortest_way)
{
    const Game *game = playing_start("mode pipes\nseed 1\nboard a14./2.2./517./...3");
    const uint8_t distances[4][4] = {{1, 2, 3, 0}, {2, 0, 4, 0}, {3, 4, 5, 0}, {0}};
    Flow flow = pipes_flow(&game->state.board);

    assert_int_equal(flow.count, 8);
    assert_int_equal(flow.longest, 5);
    for (int row = 0; row < 4; row++)
        assert_memory_equal(flow.distance[row], distances[row], 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pipe_opens_on_the_sides_that_it_is_drawn_with),
        cmocka_unit_test(the_board_starts_empty_at_its_size),
        cmocka_unit_test(placing_and_discarding_both_move_the_queue_up),
        cmocka_unit_test(undo_takes_back_a_discard_and_its_cost),
        cmocka_unit_test(water_runs_only_when_the_last_cell_is_filled),
        cmocka_unit_test(wet_pipes_give_the_score_the_result_and_a_pass_in_a_race),
        cmocka_unit_test(discards_cost_thirty_each_down_to_nothing),
        cmocka_unit_test(water_spreads_by_the_shortest_way),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
