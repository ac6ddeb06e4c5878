#include <string.h>

#include "modes/sword/puzzle/army.h"
#include "modes/sword/puzzle/search.h"
#include "playing.h"
#include "puzzle/ladder.h"
#include "puzzle/seen.h"
#include "puzzle/survey.h"

/* `floor` is the lowest row. A square that is launched where it appears covers columns 2 and 3. */
static Game *start(const char *floor, const char *supply, int life)
{
    return playing_start("mode sword\npuzzle test\nlife %d\nsupply %s\n"
                         "board ...../...../...../...../...../...../...../...../...../%s",
                         life, supply, floor);
}

static void launch(Game *game, int pieces)
{
    while (pieces-- > 0)
        playing_moves(game, "0 launch");
}

TEST(slaying_every_foe_wins_even_with_the_last_piece)
{
    Game *game = start(".ii.m", "1111", 10);

    launch(game, 3);
    assert_int_equal(game->state.status, STATUS_PLAYING);
    launch(game, 1);
    assert_int_equal(game->state.status, STATUS_WON);
    assert_int_equal(game->turns, 4);
}

TEST(there_is_no_clock)
{
    Game *game = start(".i...", "1111", 10);

    playing_moves(game, "600000 wait");
    assert_int_equal(SWORD(&game->state)->piece.row, 0);
    assert_int_equal(SWORD(&game->state)->pieces_used, 0);
}

static void assert_dead_end(Game *game, const char *cause)
{
    assert_int_equal(game->state.status, STATUS_PLAYING);
    assert_string_equal(game_dead_end(game), cause);
    playing_refuses(game, "0 left", cause);
    playing_refuses(game, "0 launch", cause);
    playing_moves(game, "0 undo");
    assert_null(game_dead_end(game));
}

TEST(cutting_a_monk_is_a_dead_end_though_every_foe_dies)
{
    Game *game = start(".im.m", "11111", 10);

    launch(game, 4);
    assert_dead_end(game, "the sword cut the monk");
}

TEST(losing_the_last_life_is_a_dead_end)
{
    Game *game = start("....a", "111111", 1);

    launch(game, 5);
    assert_dead_end(game, "the foes took your last life");
}

TEST(using_the_last_piece_is_a_dead_end)
{
    Game *game = start("....i", "11", 10);

    launch(game, 2);
    assert_dead_end(game, "no pieces are left");
}

TEST(undo_takes_back_a_whole_piece)
{
    Game *game = start("....i", "253", 10);

    launch(game, 1);
    State before = game->state;
    playing_moves(game, "0 cw\n0 right\n0 down\n0 launch\n0 undo");
    playing_assert_same_state(&game->state, &before);
}

static void assert_flaw(const char *floor, int pieces, const char *key, const char *cause)
{
    Setup setup = start(".i...", "1", 10)->setup;
    Flaw flaw;

    for (int column = 0; column < WELL_COLUMNS; column++)
        setup.board.tiles[WELL_ROWS - 1][column] =
            (Tile)strcspn(UNIT_SYMBOLS, (char[]){floor[column], 0});
    setup.supply.count = (uint16_t)pieces;
    assert_false(setup.rules->check_setup(&setup, &flaw));
    assert_string_equal(flaw.key, key);
    assert_string_equal(flaw.cause, cause);
}

TEST(a_puzzle_needs_a_foe_and_some_pieces)
{
    assert_flaw("..m..", 3, "board", "the board has no foe to slay");
    assert_flaw("..i..", 0, "supply", "a sword puzzle needs a supply line with its pieces");
    assert_flaw("..i..", 25, "supply", "the supply has 25 pieces, but a puzzle has 24 at most");
}

/* Blocks strewn anyhow make more overhangs and mazes than play ever does. */
static Board strew_blocks(Rng *rng)
{
    Board well = board_empty(WELL_COLUMNS, WELL_ROWS);
    int sparseness = 3 + rng_below(rng, 8);

    FOR_EACH_CELL (cell, &well)
        if (cell.row >= SCABBARD_ROWS && rng_below(rng, sparseness) == 0)
            board_set(&well, cell, BLOCK_STEEL);
    return well;
}

static bool is_new(Seen *seen, const void *bytes, size_t size)
{
    size_t count = seen->keys.count;

    return seen_number(seen, search_hash(0, bytes, size)) == count;
}

/* Returns whether the piece comes to rest in a way that is new. */
static bool note_landing(Seen *landings, const State *state)
{
    Board well = state->board;
    Piece landed = piece_dropped(&SWORD(state)->piece, &well);

    piece_stamp(&landed, &well);
    return is_new(landings, &well, sizeof well);
}

/* Presses every key in every place that the piece can get to. */
static Seen land_by_brute_force(const State *opening, const Setup *setup)
{
    LIST_OF(State) states = {0};
    Seen poses = {0};
    Seen landings = {0};

    LIST_ADD(&states, *opening);
    for (size_t i = 0; i < states.count; i++) {
        note_landing(&landings, &states.items[i]);
        for (int verb = SWORD_LEFT; verb < SWORD_LAUNCH; verb++) {
            State next = states.items[i];

            if (!setup->rules->move(&next, setup, (Move){.verb = (uint8_t)verb}, NULL) &&
                is_new(&poses, &SWORD(&next)->piece, sizeof(Piece)))
                LIST_ADD(&states, next);
        }
    }
    LIST_FREE(&states);
    seen_free(&poses);
    return landings;
}

TEST(the_turns_are_just_the_landings_that_the_keys_can_reach)
{
    const Setup *setup = &start("....i", "1", 10)->setup;
    Rng rng = {1};

    for (int round = 0; round < 700; round++) {
        State state = setup_opening(setup);
        Plan turns[SEARCH_TURNS_MAX];
        Seen listed = {0};

        state.board = strew_blocks(&rng);
        SWORD(&state)->piece = piece_new((Tile)(1 + round % PIECE_KINDS_WITH_MIRRORS));
        for (int keys = rng_below(&rng, 6); keys > 0; keys--)
            sword_steer(&SWORD(&state)->piece, &state.board,
                        SWORD_LEFT + rng_below(&rng, SWORD_LAUNCH - SWORD_LEFT));

        Seen landings = land_by_brute_force(&state, setup);
        int count = sword_search.list_turns(&state, setup, turns);
        assert_int_equal(count, landings.keys.count);
        for (const Plan *turn = turns; turn < turns + count; turn++) {
            State steered = state;

            for (const Move *move = turn->moves; move->verb != SWORD_LAUNCH; move++)
                assert_null(setup->rules->move(&steered, setup, *move, NULL));
            assert_true(note_landing(&listed, &steered));
            assert_false(note_landing(&landings, &steered));
        }
        seen_free(&landings);
        seen_free(&listed);
    }
}

/* The shortest way to one of this well's landings takes 24 moves, and then the launch. */
TEST(a_maze_gives_no_turn_too_long_for_a_plan)
{
    static const Cell blocks[] = {{0, 3}, {2, 4}, {4, 5}, {1, 6}, {3, 7}, {1, 8}};
    Game *game = start("....i", "5", 10);
    Plan turns[SEARCH_TURNS_MAX];
    int longest = 0;

    for (int i = 0; i < COUNT_OF(blocks); i++)
        board_set(&game->state.board, blocks[i], BLOCK_STEEL);
    for (int i = sword_search.list_turns(&game->state, &game->setup, turns); i-- > 0;)
        longest = max_int(longest, turns[i].count);
    assert_in_range(longest, PLAN_MAX / 2, PLAN_MAX);
}

static uint64_t whole_key(const State *state)
{
    return search_hash(search_hash(0, &state->board, sizeof state->board), state->own,
                       sizeof state->own);
}

/* Any army, with any wounds and counts, some way into a game of any pieces. */
static State random_position(Setup *setup, int pieces_left, Rng *rng)
{
    static const char *const armies[] = {"i", "f", "O", "K", "am", "fi", "Oa", "ffm", "iiia"};
    int played = rng_below(rng, 4);

    setup->board = sword_draw_up(armies[rng_below(rng, COUNT_OF(armies))], false, rng);
    setup->options[SWORD_OPTION_LIFE] = 1 + rng_below(rng, 3);
    setup->supply.count = (uint16_t)(played + pieces_left);
    for (int i = 0; i < setup->supply.count; i++)
        setup->supply.tiles[i] = (Tile)(1 + rng_below(rng, PIECE_KINDS_WITH_MIRRORS));

    State state = setup_opening(setup);
    Unit *first = SWORD(&state)->army.units;
    first->hit_points = (uint8_t)(1 + rng_below(rng, first->hit_points));
    while (played-- > 0 && state.status == STATUS_PLAYING &&
           !setup->rules->dead_end(&state, setup)) {
        Plan turns[SEARCH_TURNS_MAX];
        int count = sword_search.list_turns(&state, setup, turns);

        state = search_after(&state, setup, &turns[rng_below(rng, count)]);
    }
    return state;
}

TEST(the_bound_and_the_key_lose_no_win)
{
    Search plain = {
        .list_turns = sword_search.list_turns, .key = whole_key, .appeal = sword_search.appeal};
    Setup setup = start("....i", "1", 10)->setup;
    Rng rng = {2};
    int winnable = 0;

    for (int round = 0; round < 120; round++) {
        State state = random_position(&setup, 2 + round % 2, &rng);
        Budget budget = INT32_MAX;
        Survey quick;
        Survey slow;

        if (state.status != STATUS_PLAYING)
            continue;
        assert_true(survey_take(&sword_search, &state, &setup, SEARCH_DEPTH_MAX, &budget, &quick));
        assert_true(survey_take(&plain, &state, &setup, SEARCH_DEPTH_MAX, &budget, &slow));
        assert_int_equal(quick.start.par, slow.start.par);
        assert_int_equal(quick.start.solutions, slow.start.solutions);
        assert_true(search_at_least(&sword_search, &state, &setup) <= slow.start.par);
        winnable += slow.start.par != SEARCH_NEVER;
    }
    assert_true(winnable >= 20);
}

TEST(no_puzzle_of_the_ladder_is_won_by_launching_alone)
{
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Setup setup;

        assert_true(ladder_puzzle(&sword_rules, number, &setup));

        State state = setup_opening(&setup);
        for (int piece = 0; piece < setup.supply.count && state.status == STATUS_PLAYING; piece++)
            setup.rules->move(&state, &setup, (Move){.verb = SWORD_LAUNCH}, NULL);
        assert_int_not_equal(state.status, STATUS_WON);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slaying_every_foe_wins_even_with_the_last_piece),
        cmocka_unit_test(there_is_no_clock),
        cmocka_unit_test(cutting_a_monk_is_a_dead_end_though_every_foe_dies),
        cmocka_unit_test(losing_the_last_life_is_a_dead_end),
        cmocka_unit_test(using_the_last_piece_is_a_dead_end),
        cmocka_unit_test(undo_takes_back_a_whole_piece),
        cmocka_unit_test(a_puzzle_needs_a_foe_and_some_pieces),
        cmocka_unit_test(the_turns_are_just_the_landings_that_the_keys_can_reach),
        cmocka_unit_test(a_maze_gives_no_turn_too_long_for_a_plan),
        cmocka_unit_test(the_bound_and_the_key_lose_no_win),
        cmocka_unit_test(no_puzzle_of_the_ladder_is_won_by_launching_alone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
