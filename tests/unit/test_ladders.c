/* What must hold for every game's ladder and generator. */
#include "playing.h"

#include <string.h>

#include "alike.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"
#include "puzzle/seen.h"
#include "puzzle/twins.h"

/* The plain search goes through at most this many positions of a puzzle. */
enum { PLAIN_POSITIONS_MAX = 150 };

typedef LIST_OF(State) States;

typedef struct {
    const Puzzles *puzzles;
    int count;
    Setup setups[LADDER_LENGTH];
    Solution solutions[LADDER_LENGTH]; /* each found with no more than a tip may spend */
} Ladder;

static Ladder ladders[MODE_COUNT + 1]; /* ends with one that has no puzzles */

#define CHECK(condition, setup)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("%s %s: %s", (setup)->rules->name, (setup)->puzzle, #condition);              \
    } while (0)

static Solution solve(const Setup *setup)
{
    State opening = setup_opening(setup);
    Budget budget = mode_puzzles(setup->rules)->budget / TIP_SHARE;

    return puzzle_solve(&opening, setup, &budget);
}

static int read_ladders(void **unused)
{
    (void)unused;
    for (int mode = 0, count = 0; mode < MODE_COUNT; mode++) {
        Ladder *ladder = &ladders[count];

        if (!(ladder->puzzles = mode_puzzles(mode_at(mode))))
            continue;
        count++;
        for (int i = 0;
             i < LADDER_LENGTH && ladder_puzzle(mode_at(mode), i + 1, &ladder->setups[i]); i++)
            ladder->solutions[ladder->count++] = solve(&ladder->setups[i]);
    }
    return 0;
}

static int free_ladders(void **unused)
{
    (void)unused;
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++)
        for (int i = 0; i < ladder->count; i++)
            LIST_FREE(&ladder->solutions[i].moves);
    return 0;
}

static void check_solution(const Setup *setup, const Solution *solution)
{
    Game game;

    CHECK(solution->outcome == SOLVED && solution->turns == setup->par, setup);
    game_start(&game, setup);
    for (size_t i = 0; i < solution->moves.count; i++)
        CHECK(!game_dead_end(&game) && !game_play(&game, solution->moves.items[i], NULL), setup);
    CHECK(game_is_perfect(&game) && game.turns == (uint32_t)setup->par, setup);
    playing_assert_replays(&game, &solution->moves);
    game_free(&game);
}

TEST(each_par_is_proved_and_its_solution_replays)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++)
        for (int i = 0; i < ladder->count; i++)
            check_solution(&ladder->setups[i], &ladder->solutions[i]);
}

TEST(a_ladder_is_listed_as_it_is_read)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        const Rules *rules = ladder->puzzles->rules;
        LadderEntry entries[LADDER_LENGTH];
        Setup none;

        assert_int_equal(ladder_list(rules, entries), ladder->count);
        assert_false(ladder_puzzle(rules, 0, &none));
        assert_false(ladder_puzzle(rules, LADDER_LENGTH + 1, &none));
        for (int i = 0; i < ladder->count; i++) {
            Label name;

            text_format(name.text, sizeof name.text, "ladder-%d", i + 1);
            assert_string_equal(ladder->setups[i].puzzle, name.text);
            assert_ptr_equal(ladder->setups[i].rules, rules);
            assert_int_equal(entries[i].fingerprint, setup_fingerprint(&ladder->setups[i]));
            assert_int_equal(entries[i].par, ladder->setups[i].par);
        }
    }
}

static int sum_pars(const Ladder *ladder, int chapter)
{
    int sum = 0;

    for (int i = 0; i < ladder->count; i++)
        sum += chapter_of(i + 1) == chapter ? ladder->setups[i].par : 0;
    return sum;
}

TEST(a_ladder_rises_through_six_named_chapters)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        assert_int_equal(ladder->count, LADDER_LENGTH);
        assert_true(2 * sum_pars(ladder, CHAPTER_COUNT) >= 3 * sum_pars(ladder, 1));
        for (int i = 0; i < CHAPTER_COUNT; i++) {
            assert_in_range(strlen(ladder->puzzles->chapters[i].name), 1, CHAPTER_NAME_MAX);
            assert_in_range(strlen(ladder->puzzles->chapters[i].idea), 1, CHAPTER_IDEA_MAX);
        }
        for (int number = 1; number <= CHAPTER_LENGTH; number++)
            assert_in_range(strlen(puzzle_idea(ladder->puzzles, 1, number)), 1, CHAPTER_IDEA_MAX);
    }
}

static Rating rate(const Setup *setup)
{
    Budget budget = mode_puzzles(setup->rules)->budget / 10;

    return puzzle_rate(setup, &budget);
}

TEST(the_chapters_deepen_and_no_puzzle_is_too_heavy)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        int depths[CHAPTER_COUNT] = {0};

        for (int i = 0; i < ladder->count; i++) {
            const Setup *setup = &ladder->setups[i];
            Rating rating = rate(setup);

            CHECK(rating.is_measured && rating.par == setup->par && !rating.is_too_heavy, setup);
            CHECK(i >= 3 || rating.grade == 1, setup);
            CHECK(i < LADDER_LENGTH - 5 || rating.grade == CHAPTER_COUNT, setup);
            depths[i / CHAPTER_LENGTH] += rating.depth;
        }
        /* The model sees at a glance what cluster's second chapter teaches. */
        assert_true(depths[2] > depths[0]);
        for (int chapter = 2; chapter < CHAPTER_COUNT; chapter++)
            assert_true(depths[chapter] > depths[chapter - 1]);
    }
}

static Rating rate_text(const char *mode, const char *lines)
{
    return rate(&playing_start("mode %s\npuzzle test\n%s", mode, lines)->setup);
}

#define SKY "board ......./......./......./......./"
#define WELL "board ...../...../...../...../"

TEST(drudgery_is_too_heavy)
{
    static const char *const cases[][2] = {
        /* Five sums make 47, and nothing tells them apart. */
        {"get47", "board ......./......./......./...1.../..157../7575715/5151175"},
        /* Two archers and a fox, with one life. */
        {"sword", "life 1\nsupply 3431521\n" WELL "i...i/...../...../..f../.a.a./....."},
        {"cluster", "board ......./2.....2/2143322/1214433/4413243/3441111/3344344"},
        /* It takes counting four times. */
        {"pipes", "size 6\nsupply 1114444555567777788889aab\nboard "
                  "..1.../....../..xx64/..xx22/..a.../.1...."},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_true(rate_text(cases[i][0], cases[i][1]).is_too_heavy);
}

TEST(another_order_of_the_same_turns_is_not_another_way)
{
    assert_true(rate_text("cluster", SKY "......./......./111.222").has_one_way);
    assert_true(rate_text("get47", "target 9\n" SKY "......./..1.2../1131322").has_one_way);
    assert_false(rate_text("get47", "target 3\n" SKY "......./..1.1../1132311").has_one_way);
    assert_true(rate_text("sword", "supply 35434\n" WELL ".i.i./..i../...../..a../...../.....")
                    .has_one_way);
    assert_false(
        rate_text("sword", "supply 253\n" WELL "...../..i../...../...../...../.....").has_one_way);
    assert_true(rate_text("pipes", "supply 5a\nboard .464/.b5b/6342/5757").has_one_way);
}

TEST(a_rating_says_what_it_could_not_find_out)
{
    const Setup *setup =
        &playing_start("mode cluster\npuzzle test\n" SKY "......./3331114/1112224")->setup;

    assert_int_equal(rate(setup).outcome, UNSOLVABLE);
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        const Setup *last = &ladder->setups[LADDER_LENGTH - 1];
        State opening = setup_opening(last);
        Budget left = INT32_MAX;
        Solution solution = puzzle_solve(&opening, last, &left);
        Rating proved = puzzle_rate(last, &(Budget){INT32_MAX - left + 1});

        assert_int_equal(puzzle_rate(last, &(Budget){1}).outcome, GAVE_UP);
        CHECK(proved.outcome == SOLVED && proved.par == last->par, last);
        CHECK(!proved.is_measured || !ladder->puzzles->search, last);
        LIST_FREE(&solution.moves);
    }
}

TEST(no_two_puzzles_are_twins)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        for (const Setup *a = ladder->setups; a < ladder->setups + ladder->count; a++) {
            CHECK(twins_puzzles(a, a) && look_alike(a, a), a);
            for (const Setup *b = ladder->setups; b < a; b++)
                CHECK(!twins_puzzles(b, a) && !look_alike(b, a) &&
                          setup_fingerprint(a) != setup_fingerprint(b),
                      a);
        }
    }
}

/* All of a position, whatever the game's own key leaves out. */
static bool is_new(Seen *seen, const State *state)
{
    size_t count = seen->keys.count;
    uint64_t hash = search_hash((uint64_t)state->score, &state->board, sizeof state->board);

    hash = search_hash(hash + state->dealer.supplied, state->own, sizeof state->own);
    return seen_number(seen, hash) == count;
}

static MoveList list_all_moves(const Rules *rules, const Board *board)
{
    MoveList moves = {0};

    for (int verb = VERB_OWN; verb < VERB_OWN + rules->verb_count; verb++) {
        Arguments arguments = rules_verb(rules, verb)->arguments;
        int cells = arguments == TAKES_NOTHING ? 1 : board->columns * board->rows;
        int sides = arguments == TAKES_CELL_AND_DIRECTION ? DIRECTION_COUNT : 1;

        for (int i = 0; i < cells * sides; i++) {
            Move move = move_at(verb, (Cell){i % board->columns, i % cells / board->columns});

            move.direction = (uint8_t)(i / cells);
            LIST_ADD(&moves, move);
        }
    }
    return moves;
}

/* Adds each position that a turn can reach, by trying every move that a record could hold. */
static void try_every_move(State start, const Setup *setup, Seen *reached, States *ends)
{
    MoveList moves = list_all_moves(setup->rules, &start.board);
    States begun = {0};
    Seen seen = {0};

    LIST_ADD(&begun, start);
    for (size_t i = 0; i < begun.count; i++) {
        for (const Move *move = moves.items; move < moves.items + moves.count; move++) {
            State after = begun.items[i];
            bool ends_turn = rules_ends_turn(setup->rules, *move);

            if (!setup->rules->move(&after, setup, *move, NULL) &&
                is_new(ends_turn ? reached : &seen, &after))
                LIST_ADD(ends_turn ? ends : &begun, after);
        }
    }
    seen_free(&seen);
    LIST_FREE(&begun);
    LIST_FREE(&moves);
}

/* Compares the search's turns with the rules', and returns any position in play that they reach. */
static bool check_turns(const Search *search, State *state, const Setup *setup, Rng *rng)
{
    static Plan turns[SEARCH_TURNS_MAX];
    int count = search->list_turns(state, setup, turns);
    Seen listed = {0};
    Seen reached = {0};
    States ends = {0};

    for (int i = 0; i < count; i++) {
        State after = *state;

        for (int move = 0; move < turns[i].count; move++) {
            CHECK(!setup->rules->move(&after, setup, turns[i].moves[move], NULL), setup);
            CHECK(rules_ends_turn(setup->rules, turns[i].moves[move]) ==
                      (move + 1 == turns[i].count),
                  setup);
        }
        seen_number(&listed, search->key(&after));
    }

    size_t listed_count = listed.keys.count;
    try_every_move(*state, setup, &reached, &ends);
    for (size_t i = 0; i < ends.count; i++)
        CHECK(seen_number(&listed, search->key(&ends.items[i])) < listed_count, setup);
    CHECK((count == 0) == (setup->rules->dead_end(state, setup) != NULL), setup);
    if (ends.count > 0)
        *state = ends.items[rng_below(rng, (int)ends.count)];
    seen_free(&listed);
    seen_free(&reached);
    LIST_FREE(&ends);
    return count > 0 && state->status == STATUS_PLAYING;
}

TEST(a_search_tries_every_turn_that_the_rules_allow)
{
    Rng rng = {1};

    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        for (int i = 0; ladder->puzzles->search && i < ladder->count; i++) {
            State state = setup_opening(&ladder->setups[i]);

            while (check_turns(ladder->puzzles->search, &state, &ladder->setups[i], &rng)) {
            }
        }
    }
}

/* Breadth first and by the rules alone. Returns 0 if there are too many positions. */
static int find_par_plainly(const Setup *setup)
{
    States states = {0};
    Seen seen = {0};
    size_t level_end = 1;
    int turns = 0;
    int par = 0;

    LIST_ADD(&states, setup_opening(setup));
    for (size_t i = 0; par == 0 && i < states.count && i < PLAIN_POSITIONS_MAX; i++) {
        size_t first_new = states.count;

        try_every_move(states.items[i], setup, &seen, &states);
        for (size_t next = first_new; next < states.count; next++)
            par = states.items[next].status == STATUS_WON ? turns + 1 : par;
        if (i + 1 == level_end) {
            level_end = states.count;
            turns++;
        }
    }
    seen_free(&seen);
    LIST_FREE(&states);
    return par;
}

TEST(a_plain_search_agrees_on_the_small_puzzles)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        int agreed = 0;

        for (int i = 0; ladder->puzzles->search && i < 2 * CHAPTER_LENGTH; i++) {
            int par = find_par_plainly(&ladder->setups[i]);

            CHECK(par == 0 || par == ladder->setups[i].par, &ladder->setups[i]);
            agreed += par > 0;
        }
        assert_true(agreed > 0 || !ladder->puzzles->search);
    }
}

/* A bound that is too high would hide a shorter win, so a search without one must agree. */
static int check_bound(const Search *search, const Setup *setup, const Solution *solution)
{
    Search unbounded = *search;
    State state = setup_opening(setup);
    int agreed = 0;
    int left = solution->turns;

    unbounded.at_least = NULL;
    for (size_t i = 0; i < solution->moves.count; i++) {
        if (i == 0 || rules_ends_turn(setup->rules, solution->moves.items[i - 1])) {
            Budget budget = 1000;
            Solution plain = search_solve(&unbounded, &state, setup, &budget);

            CHECK(search_at_least(search, &state, setup) <= left, setup);
            CHECK(plain.outcome == GAVE_UP || plain.turns == left, setup);
            agreed += plain.outcome == SOLVED;
            left--;
            LIST_FREE(&plain.moves);
        }
        setup->rules->move(&state, setup, solution->moves.items[i], NULL);
    }
    return agreed;
}

TEST(a_lower_bound_hides_no_win)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++)
        for (int i = 0; ladder->puzzles->search && i < ladder->count; i++)
            CHECK(check_bound(ladder->puzzles->search, &ladder->setups[i], &ladder->solutions[i]) >
                      0,
                  &ladder->setups[i]);
}

static void make_random_moves(Game *game, int count, Rng *rng)
{
    for (int tries = 0; tries < 500 && game->moves < (uint32_t)count; tries++) {
        Move move = playing_random_move(game, rng);

        if (rules_verb(game->setup.rules, move.verb)->arguments == TAKES_CELL_AND_TILE)
            move.tile = game->setup.supply.tiles[rng_below(rng, game->setup.supply.count)];
        move.time = 0;
        game_play(game, move, NULL);
    }
}

static void follow_tips(Game *game)
{
    for (int tips = 0; game->state.status == STATUS_PLAYING; tips++) {
        Advice advice = puzzle_advise(game);

        CHECK(advice.outcome == SOLVED && tips < 4 * game->setup.par, &game->setup);
        CHECK(advice.plan.count > 0 || (advice.undos > 0 && tips == 0), &game->setup);
        /* In pipes the plan lifts a wrong pipe, which is the other way out. */
        for (int i = 0; advice.plan.count == 0 && i < advice.undos; i++)
            assert_null(game_play(game, (Move){.verb = VERB_UNDO}, NULL));
        for (int i = 0; i < advice.plan.count; i++)
            CHECK(!game_play(game, advice.plan.moves[i], NULL), &game->setup);
    }
}

TEST(tips_lead_from_any_mistake_to_a_win)
{
    Rng rng = {2};

    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        for (int i = 0; i < ladder->count; i += 3) {
            Game game;

            game_start(&game, &ladder->setups[i]);
            make_random_moves(&game, 1 + rng_below(&rng, 12), &rng);
            follow_tips(&game);
            game_free(&game);
        }
    }
}

/* The fingerprints pin the generator, since a seed must give one puzzle on every machine. */
TEST(every_grade_is_generated_with_its_true_par_and_a_fair_load)
{
    uint64_t all = 0;

    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        for (int grade = 1; grade <= CHAPTER_COUNT; grade++) {
            Setup setup;

            puzzle_generate(ladder->puzzles->rules, grade, 1, &setup);

            Solution solution = solve(&setup);
            Rating rating = rate(&setup);
            check_solution(&setup, &solution);
            CHECK(rating.grade == grade && !rating.is_too_heavy, &setup);
            all = rng_next(&(Rng){all}) ^ setup_fingerprint(&setup);
            LIST_FREE(&solution.moves);
        }
    }
    assert_int_equal(all, UINT64_C(0x1fefc3509f42760));
}

TEST(a_seed_decides_what_is_generated)
{
    for (Ladder *ladder = ladders; ladder->puzzles; ladder++) {
        Setup made[3];

        for (int i = 0; i < COUNT_OF(made); i++)
            puzzle_generate(ladder->puzzles->rules, 1, (uint64_t)i / 2, &made[i]);
        assert_string_equal(made[0].puzzle, "grade-1");
        assert_int_equal(setup_fingerprint(&made[0]), setup_fingerprint(&made[1]));
        assert_int_not_equal(setup_fingerprint(&made[0]), setup_fingerprint(&made[2]));

        Solution solution = solve(&made[2]);
        check_solution(&made[2], &solution);
        LIST_FREE(&solution.moves);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_par_is_proved_and_its_solution_replays),
        cmocka_unit_test(a_ladder_is_listed_as_it_is_read),
        cmocka_unit_test(a_ladder_rises_through_six_named_chapters),
        cmocka_unit_test(the_chapters_deepen_and_no_puzzle_is_too_heavy),
        cmocka_unit_test(drudgery_is_too_heavy),
        cmocka_unit_test(another_order_of_the_same_turns_is_not_another_way),
        cmocka_unit_test(a_rating_says_what_it_could_not_find_out),
        cmocka_unit_test(no_two_puzzles_are_twins),
        cmocka_unit_test(a_search_tries_every_turn_that_the_rules_allow),
        cmocka_unit_test(a_plain_search_agrees_on_the_small_puzzles),
        cmocka_unit_test(a_lower_bound_hides_no_win),
        cmocka_unit_test(tips_lead_from_any_mistake_to_a_win),
        cmocka_unit_test(every_grade_is_generated_with_its_true_par_and_a_fair_load),
        cmocka_unit_test(a_seed_decides_what_is_generated),
    };

    return cmocka_run_group_tests(tests, read_ladders, free_ladders);
}
