/* Revision 2 of pipes' climb: what follows a pipe, and the board that a level begins with. */
#include "playing.h"

#include "modes/pipes/climb/levels.h"
#include "modes/pipes/climb/rules.h"

#define BOON(name) PIPES_BOON_##name

/* The last row of most boards. */
#define TAP "/...l"

static Game *start(const char *board, const char *supply, int boon, int boss)
{
    Game *game = playing_start("mode pipes\nseed 1\nclimb yes\nrevision 2\nboard %s\nsupply %s",
                               board, supply);

    if (boon != NO_BOON) {
        climb_put_boon(&game->state, NO_BOON, boon);
        game->state.climb.uses[boon] = 1;
    }
    if (boss != NO_BOSS) {
        game->state.climb.level = ACT_LEVELS;
        game->state.climb.boss = (int8_t)boss;
    }
    return game;
}

TEST(each_move_leaves_the_board_and_the_discards_that_the_manual_says)
{
    static const struct {
        const char *board, *supply, *moves, *left;
        int boon, boss, discards;
    } cases[] = {
        {".o../..../...." TAP, "3", "0 place 1 1", "3x../..../...." TAP, NO_BOON, NO_BOSS, 2},
        {".o../..../...." TAP, "3", "0 place 1 1", "3x../..../...." TAP, NO_BOON, PIPES_RAT, 0},
        {".o../..../...." TAP, "3", "0 place 2 1", ".3../..../...." TAP, BOON(DRILL), NO_BOSS, 4},
        {"3.x./.o../...." TAP, "3", "0 place 2 1", "33../..../...." TAP, BOON(BLAST), NO_BOSS, 4},
        {"1.../..../...." TAP, "2", "0 place 1 1", "3.../..../...." TAP, BOON(WELD), NO_BOSS, 4},
        {".333/3.../...." TAP, "3", "0 place 1 1", "3333/3.../...." TAP, BOON(SURGE), NO_BOSS, 6},
        {".333/..../...." TAP, "3", "0 place 1 1", "3333/..../...." TAP, BOON(SURGE), NO_BOSS, 4},
        {"..../..../...." TAP, "33331",
         "0 place 1 1\n0 place 2 1\n0 place 3 1\n0 place 4 1\n0 place 1 3", "3333/..../3..." TAP,
         BOON(STREAK), NO_BOSS, 5},
        {"..../..../...." TAP, "13", "0 discard\n0 discard", "..../..../...." TAP, BOON(SCRAP),
         NO_BOSS, 3},
        {"..../..../...." TAP, "1111", "0 discard\n0 discard\n0 discard\n0 place 1 1",
         "3.../..../...." TAP, BOON(FORGE), NO_BOSS, 1},
        {"11.l/..../..../....", "1", "0 place 3 1", "111l/..../..../....", NO_BOON, NO_BOSS, 5},
        {"11.l/..../..../....", "1", "0 place 3 1", "111l/..../..../....", BOON(TIDY), NO_BOSS, 6},
        {"33.l/..../...." TAP, "21", "0 place 1 3\n0 place 3 1", "331l/..../2..." TAP, BOON(TIDY),
         NO_BOSS, 5},
        {"33.l/..../...." TAP, "221", "0 place 1 3\n0 place 2 3\n0 place 3 1", "331l/..../22.." TAP,
         BOON(TIDY), NO_BOSS, 4},
        {"33.l/..../...." TAP, "21", "0 place 1 3\n0 place 3 1", "331l/..../...." TAP, BOON(FLUSH),
         NO_BOSS, 4},
        {"33.l/..../...." TAP, "21", "0 place 1 3\n0 place 3 1", "331l/..../x..." TAP, NO_BOON,
         PIPES_MEDUSA, 4},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(cases[i].board, cases[i].supply, cases[i].boon, cases[i].boss);

        playing_moves(game, "%s", cases[i].moves);
        if (strcmp(playing_board(game), cases[i].left) != 0 ||
            PIPES_CLIMB(&game->state)->discards != cases[i].discards)
            fail_msg("case %d leaves %s and %d", i, playing_board(game),
                     PIPES_CLIMB(&game->state)->discards);
    }
}

TEST(a_drain_that_cannot_be_paid_ends_the_climb)
{
    Game *game = start(".o../..../...." TAP, "1113", NO_BOON, NO_BOSS);

    playing_moves(game, "0 discard\n0 discard\n0 discard\n0 place 1 1");
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(the_warden_and_the_gremlin_refuse)
{
    playing_refuses(start("1.../..../...." TAP, "1", NO_BOON, PIPES_WARDEN), "0 place 3 1",
                    "the warden allows a pipe only next to the water");
    playing_refuses(start("1.../..../...." TAP, "1", BOON(HOLD), PIPES_GREMLIN), "0 hold",
                    "no tool works for the gremlin");
}

/* The level begins with 7 discards in stock. */
static Game *reach(int level, int rank, int boon, int boss)
{
    Game *game = start("..../..../...." TAP, "1", boon, boss);

    game->setup.supply.count = 0;
    game->state.climb.level = (uint16_t)level;
    game->state.climb.rank = (uint8_t)rank;
    PIPES_CLIMB(&game->state)->discards = 7;
    pipes_climb_rules.climb->begin_level(&game->state, &game->setup, NULL);
    return game;
}

TEST(prices_bosses_and_hardships_set_the_taps_and_the_discards)
{
    static const struct {
        int level, rank, boon, boss, taps, discards;
    } cases[] = {
        {5, 1, NO_BOON, NO_BOSS, 3, 6},          {5, 1, BOON(CROSS), NO_BOSS, 4, 6},
        {5, 1, BOON(SPRING), NO_BOSS, 3, 6},     {4, 1, BOON(SPRING), PIPES_RULER, 6, 6},
        {4, 1, BOON(FUNNEL), PIPES_RULER, 4, 6}, {5, 1, BOON(SPARES), NO_BOSS, 3, 9},
        {5, 1, BOON(FORGE), NO_BOSS, 3, 5},      {4, 1, NO_BOON, PIPES_KRAKEN, 5, 6},
        {4, 1, NO_BOON, PIPES_BARON, 3, 2},      {5, 3, NO_BOON, NO_BOSS, 3, 4},
        {4, 4, BOON(SURGE), PIPES_RULER, 3, 3},  {4, 6, NO_BOON, PIPES_RULER, 3, 3},
        {5, 5, NO_BOON, NO_BOSS, 5, 4},          {5, 1, BOON(BLAST), NO_BOSS, 3, 4},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const State *state =
            &reach(cases[i].level, cases[i].rank, cases[i].boon, cases[i].boss)->state;
        int taps = bits_count(layout_of(&state->board).taps);

        if (taps != cases[i].taps || PIPES_CLIMB(state)->discards != cases[i].discards)
            fail_msg("case %d has %d taps and %d discards", i, taps, PIPES_CLIMB(state)->discards);
    }
}

TEST(the_ruler_the_gremlin_and_tees_change_the_queue)
{
    const Tile *queue = PIPES_CLIMB(&reach(4, 1, NO_BOON, PIPES_GREMLIN)->state)->queue;

    assert_true(queue[0] == queue[1] && queue[2] == queue[3]);
    queue = PIPES_CLIMB(&reach(4, 1, NO_BOON, PIPES_RULER)->state)->queue;
    assert_true(queue[1] <= PIPES_UPRIGHT && queue[3] <= PIPES_UPRIGHT);
    assert_true(PIPES_CLIMB(&reach(2, 8, NO_BOON, NO_BOSS)->state)->queue[2] <= PIPES_UPRIGHT);
    queue = PIPES_CLIMB(&reach(4, 1, BOON(TEES), PIPES_RULER)->state)->queue;
    assert_int_equal(count_bits(pipe_openings(queue[1])), 3);
}

TEST(the_golem_drops_a_rock_on_the_marked_cell_unless_it_is_filled)
{
    for (int fills = 0; fills < 2; fills++) {
        Game *game = reach(8, 1, NO_BOON, PIPES_GOLEM);
        Cell marked = bits_cell(PIPES_CLIMB(&game->state)->threatened);
        Cell cell = fills ? marked : (Cell){0, 0};

        PIPES_CLIMB(&game->state)->queue[0] = PIPES_CROSS;
        playing_moves(game, "0 place %d %d", cell.column + 1, cell.row + 1);
        assert_int_equal(board_at(&game->state.board, marked), fills ? PIPES_CROSS : PIPES_ROCK);
    }
}

TEST(scrap_is_not_offered_beside_tees)
{
    int offers[2] = {0};

    for (int trial = 0; trial < 100; trial++) {
        Game *game = start("11.l/..../..../....", "3", trial % 2 ? BOON(TEES) : NO_BOON, NO_BOSS);

        game->setup.seed = (uint64_t)trial;
        playing_moves(game, "0 place 3 1");
        offers[trial % 2] += memchr(game->state.climb.offer, BOON(SCRAP), OFFER_SIZE) != NULL;
    }
    assert_true(offers[0] > 0 && offers[1] == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_leaves_the_board_and_the_discards_that_the_manual_says),
        cmocka_unit_test(a_drain_that_cannot_be_paid_ends_the_climb),
        cmocka_unit_test(the_warden_and_the_gremlin_refuse),
        cmocka_unit_test(prices_bosses_and_hardships_set_the_taps_and_the_discards),
        cmocka_unit_test(the_ruler_the_gremlin_and_tees_change_the_queue),
        cmocka_unit_test(the_golem_drops_a_rock_on_the_marked_cell_unless_it_is_filled),
        cmocka_unit_test(scrap_is_not_offered_beside_tees),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
