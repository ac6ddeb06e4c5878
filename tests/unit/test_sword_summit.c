/* Revision 2 of sword's climb: each boon, boss and hardship, and the waves of a level. */
#include "playing.h"

#include "modes/sword/climb/rules.h"
#include "modes/sword/climb/waves.h"

enum { TOUGH = 9, NONE = NO_BOON };

/* Squares, steel over gold, fall in columns 2 and 3. Each unit but an imp has 9 hit points. */
static Game *battle(const char *two_rows, int boon)
{
    Game *game = playing_start("mode sword\nseed 1\nclimb yes\nrevision 2\nuntimed yes\n"
                               "supply 1111111111\n"
                               "board ...../...../...../...../...../...../...../...../%s",
                               two_rows);
    Army *army = &SWORD(&game->state)->army;

    for (Unit *unit = army->units; unit < army->units + army->size; unit++)
        unit->hit_points = unit->kind == UNIT_IMP ? 1 : TOUGH;
    if (boon != NONE) {
        climb_put_boon(&game->state, NO_BOON, boon);
        game->state.climb.uses[boon] = (uint8_t)sword_boons[boon].uses;
    }
    return game;
}

static Unit *unit_of(Game *game, int index)
{
    return &SWORD(&game->state)->army.units[index];
}

/* Each unit's hit points, as one figure. */
static const char *hit_points(Game *game)
{
    static char figures[ARMY_MAX + 1];

    memset(figures, 0, sizeof figures);
    for (int i = 0; i < SWORD(&game->state)->army.size; i++)
        figures[i] = (char)('0' + unit_of(game, i)->hit_points);
    return figures;
}

/* Lays blocks in the lowest rows, which are written as `verify` does. */
static void lay(Game *game, const char *rows)
{
    int first = WELL_ROWS - (int)(strlen(rows) + 1) / (WELL_COLUMNS + 1);

    for (int i = 0; rows[i]; i++)
        if (rows[i] == '1' || rows[i] == '2')
            game->state.board.tiles[first + i / (WELL_COLUMNS + 1)][i % (WELL_COLUMNS + 1)] =
                (Tile)(rows[i] - '0');
}

/* Locks a square on a block that covers nobody: in the scabbard, or under it. */
static void land_on(Game *game, int row)
{
    board_set(&game->state.board, (Cell){1, row}, BLOCK_STEEL);
    playing_moves(game, "0 launch");
}

enum { HIGH = SCABBARD_ROWS, LOW = SCABBARD_ROWS + 2 };

TEST(each_draw_takes_what_the_manual_says)
{
    static const struct {
        int boon, copies;
        const char *units, *blocks, *left;
    } cases[] = {
        {NONE, 0, "O...O/O....", "1..../11111", "897"},
        {NONE, 0, "O..../O....", "1..../11111", "76"},
        {SWORD_PIERCE, 1, ".Om.O/..O..", ".....", "7997"},
        {SWORD_PIERCE, 2, ".Om.O/..O..", ".....", "6996"},
        {SWORD_ECHO, 1, "....O/iO...", "11...", "906"},
        {SWORD_ECHO, 2, "....O/iO...", "11...", "905"},
        {SWORD_ECHO, 1, "....O/OO...", "11...", "988"},
        {SWORD_BURST, 1, "m...O/iiO..", "1....", "99007"},
        {SWORD_BURST, 2, "m...O/iiO..", "1....", "99005"},
        {SWORD_BURST, 1, ".O..O/i....", "1....", "790"},
        {SWORD_FLICK, 1, "....O/O....", "1....", "96"},
        {SWORD_DUEL, 1, "....O/iOO..", "11111", "9028"},
        {SWORD_RAZOR, 1, "....O/Om...", "11...", "968"},
        {SWORD_HEFT, 1, "OO..O/O....", "12.../11111", "9893"},
        {SWORD_QUAKE, 1, "....O/O....", "11111/...../...../11111", "75"},
        {SWORD_QUAKE, 2, "....O/O....", "11111/...../...../11111", "64"},
        {SWORD_QUAKE, 1, "....O/O....", "11111", "97"},
        {SWORD_BRAND, 1, "....O/OO...", "12...", "985"},
        {SWORD_RAGE, 1, "....O/O....", "1....", "98"},
        {NONE, 0, "G...O/G....", "1..../11111", "997"},
        {SWORD_RAZOR, 1, "....O/GH...", "11...", "968"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = battle(cases[i].units, cases[i].boon);

        if (cases[i].copies > 1)
            climb_put_boon(&game->state, NO_BOON, cases[i].boon);
        lay(game, cases[i].blocks);
        land_on(game, HIGH);
        if (strcmp(hit_points(game), cases[i].left) != 0)
            fail_msg("case %d leaves %s", i, hit_points(game));
    }
}

TEST(covering_every_foe_draws_the_sword_at_once)
{
    Game *game = battle("....m/.OO..", NONE);

    playing_moves(game, "0 launch");
    assert_string_equal(hit_points(game), "977");
    assert_int_equal(board_count_empty(&game->state.board), WELL_COLUMNS * WELL_ROWS);

    game = battle("....O/.O...", NONE);
    playing_moves(game, "0 launch");
    assert_string_equal(hit_points(game), "99");
}

TEST(covering_the_last_foe_slays_it_unless_it_is_a_boss)
{
    Game *game = battle("....m/.O...", NONE);

    playing_moves(game, "0 launch");
    assert_int_equal(SWORD(&game->state)->waves_beaten, 1);

    game = battle("....m/.D...", NONE);
    playing_moves(game, "0 launch");
    assert_string_equal(hit_points(game), "97");
}

TEST(only_the_piece_that_is_swapped_in_has_more_gold)
{
    Game *game = battle("....O/.O...", SWORD_HOLD);
    Piece plain = boons_piece(&game->state, 4, false), next, held;

    playing_moves(game, "0 hold");
    next = boons_piece(&game->state, 4, false);
    held = boons_piece(&game->state, 4, true);
    assert_memory_equal(next.cells, plain.cells, sizeof plain.cells);
    assert_memory_not_equal(held.cells, plain.cells, sizeof plain.cells);
}

TEST(flick_needs_a_draw_within_four_moves)
{
    for (int moves = 4; moves <= 5; moves++) {
        Game *game = battle("....O/O....", SWORD_FLICK);

        SWORD(&game->state)->stacked = (uint8_t)(moves - 1);
        lay(game, "1....");
        land_on(game, HIGH);
        assert_string_equal(hit_points(game), moves == 4 ? "96" : "98");
    }
}

TEST(burn_anvil_and_ember_need_no_draw)
{
    Game *game = battle(".O..O/.O...", SWORD_BURN);

    playing_moves(game, "0 launch");
    assert_string_equal(hit_points(game), "997");

    game = battle(".O..O/.O...", SWORD_ANVIL);
    playing_moves(game, "0 launch");
    assert_string_equal(hit_points(game), "898");

    game = battle(".O..O/.O...", SWORD_EMBER);
    playing_moves(game, "0 launch\n0 launch");
    assert_string_equal(hit_points(game), "999");
    playing_moves(game, "0 launch");
    assert_string_equal(hit_points(game), "998");
}

TEST(a_lunge_cuts_and_keeps_the_blocks_and_the_turn)
{
    Game *game = battle("....O/O....", SWORD_LUNGE);
    const char *refusal = "that takes a use of the lunge boon, and a foe to cut";

    playing_refuses(game, "0 draw", refusal);
    lay(game, "1....");
    playing_moves(game, "0 draw\n0 draw\n0 draw");
    assert_string_equal(hit_points(game), "96");
    assert_int_equal(unit_of(game, 0)->count, 8);
    playing_refuses(game, "0 draw", refusal);
}

TEST(mortar_silt_and_footing_add_steel)
{
    Game *game = battle("....O/.....", SWORD_MORTAR);

    lay(game, "2..2.");
    playing_moves(game, "0 launch");
    assert_string_equal(strstr(playing_board(game), ".11"), ".11../22221");

    game = battle("....O/.....", SWORD_SILT);
    lay(game, ".1.../.....");
    playing_moves(game, "0 launch");
    assert_string_equal(strstr(playing_board(game), ".11"), ".11../.22../.11../.....");

    game = battle("....O/.....", SWORD_FOOTING);
    land_on(game, HIGH);
    assert_string_equal(strstr(playing_board(game), "1"), "11111");
}

static int gold_in(const Game *game, Tile kind)
{
    Piece piece = boons_piece(&game->state, kind, false);
    int gold = 0;

    for (int i = 0; i < PIECE_CELLS; i++)
        gold += piece.cells[i].block == BLOCK_GOLD;
    return gold;
}

TEST(gild_quarry_silt_and_the_robber_change_the_pieces)
{
    assert_int_equal(gold_in(battle("...../O....", NONE), 3), 2);
    assert_int_equal(gold_in(battle("...../O....", SWORD_GILD), 3), 3);
    assert_int_equal(gold_in(battle("...../O....", SWORD_SILT), 3), 1);
    assert_int_equal(gold_in(battle("...../R....", SWORD_GILD), 3), 0);

    Game *game = battle("...../O....", SWORD_QUARRY);
    assert_int_equal(gold_in(game, 3), 4);
    assert_int_equal(boons_piece(&game->state, 3, false).width, 2);
    assert_int_equal(boons_piece(&game->state, 4, false).width, 3);
}

TEST(pins_and_dazes_hold_the_counts_back)
{
    static const struct {
        int boon, row;
        const char *units, *blocks;
        int count;
    } cases[] = {
        {NONE, LOW, "O..../....O", ".2.../.....", 3},
        {SWORD_GLARE, LOW, "O..../....O", ".2.../.....", 4},
        {SWORD_TOMB, LOW, "O..../....O", "11111/...../.....", 4},
        {SWORD_TOMB, LOW, "O..../i...O", "11111", 3},
        {SWORD_DAZE, HIGH, "O..../....O", "1..../.....", 4},
        {SWORD_DAZE, HIGH, "O..../....O", "....1", 3},
        {NONE, LOW, "D..../....O", "2..../.....", 3},
        {NONE, HIGH, "S..../....O", "1..../.....", 3},
        {NONE, HIGH, "S..../....O", ".....", 8},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = battle(cases[i].units, cases[i].boon);

        unit_of(game, 0)->count = 4;
        lay(game, cases[i].blocks);
        land_on(game, cases[i].row);
        if (unit_of(game, 0)->count != cases[i].count)
            fail_msg("case %d leaves a count of %d", i, unit_of(game, 0)->count);
    }
}

static Game *struck_by_first(const char *two_rows, int boon)
{
    Game *game = battle(two_rows, boon);

    unit_of(game, 0)->count = 1;
    land_on(game, LOW);
    return game;
}

TEST(parry_thorns_and_rage_answer_a_strike)
{
    Game *game = struck_by_first("...../O...O", SWORD_PARRY);

    assert_string_equal(hit_points(game), "79");
    assert_int_equal(SWORD(&game->state)->life, 10);

    game = struck_by_first("...../O.m.O", SWORD_THORNS);
    assert_string_equal(hit_points(game), "898");
    assert_int_equal(SWORD(&game->state)->life, 8);

    game = struck_by_first("...../O...O", SWORD_RAGE);
    for (int draws = 0; draws < 2; draws++) {
        lay(game, "1....");
        land_on(game, HIGH);
        assert_string_equal(hit_points(game), draws ? "39" : "49");
    }
}

TEST(the_witch_summons_and_the_titan_smashes)
{
    assert_string_equal(hit_points(struck_by_first("...../W...O", NONE)), "991");
    assert_int_equal(board_count_empty(&struck_by_first("...../T...O", NONE)->state.board),
                     WELL_COLUMNS * WELL_ROWS);
    assert_int_equal(board_count_empty(&struck_by_first("...../T...O", SWORD_PARRY)->state.board),
                     WELL_COLUMNS * WELL_ROWS - 5);
}

TEST(thirst_heals_for_two_foes_at_once)
{
    Game *game = battle("....O/ii...", SWORD_THIRST);

    SWORD(&game->state)->life = 5;
    lay(game, "11...");
    land_on(game, HIGH);
    assert_int_equal(SWORD(&game->state)->life, 6);
}

static void win_wave(Game *game)
{
    for (int i = 0; i < SWORD(&game->state)->army.size; i++)
        unit_of(game, i)->hit_points = 0;
    playing_moves(game, "0 launch");
}

/* At the start of a level whose boss would be the dragon. */
static Game *reach(int level, int rank, int boon)
{
    Game *game = battle("...../O....", boon);

    win_wave(game);
    win_wave(game);
    game->state.climb.level = (uint16_t)(level - 1);
    game->state.climb.rank = (uint8_t)rank;
    game->state.climb.boss = SWORD_BOSS(UNIT_DRAGON);
    playing_moves(game, "0 pass");
    return game;
}

TEST(waves_bosses_and_passes_heal)
{
    static const struct {
        int level, rank, boon, life;
    } cases[] = {
        {2, 1, NONE, 2},       {2, SWORD_RANK_LESS_REST, NONE, 1}, {2, 1, SWORD_FOOTING, 1},
        {2, 1, SWORD_PACT, 9}, {4, SWORD_RANK_LESS_REST, NONE, 8},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = reach(cases[i].level, cases[i].rank, cases[i].boon);

        SWORD(&game->state)->life = 1;
        win_wave(game);
        assert_int_equal(SWORD(&game->state)->life, cases[i].life);
        assert_int_equal(climb_is_choosing(&game->state), cases[i].level == ACT_LEVELS);
    }

    Game *game = reach(ACT_LEVELS, 1, NONE);
    win_wave(game);
    SWORD(&game->state)->life = 1;
    playing_moves(game, "0 pass");
    assert_int_equal(SWORD(&game->state)->life, 4);
    assert_int_equal(SWORD(&reach(2, 1, SWORD_BURN)->state)->full_life, 8);
}

/* Each unit's symbol and hit points, and then the first one's count and strike. */
static const char *describe(Game *game)
{
    static char text[64];
    const Army *army = &SWORD(&game->state)->army;

    *text = '\0';
    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        text_append(text, sizeof text, "%c%d", (UNIT_SYMBOLS_WITH_BOSSES)[unit->kind],
                    unit->hit_points);
    text_append(text, sizeof text, " %d %d", army->units[0].count,
                army_strike(army, army->units[0].kind));
    return text;
}

TEST(acts_prices_and_hardships_make_the_waves)
{
    static const struct {
        int level, rank, boon;
        const char *army;
    } cases[] = {
        {4, 1, NONE, "D8O3O3i1i1i1a1 7 3"},
        {12, 1, NONE, "D23O8O8f7i6a6a6 7 5"},
        {4, 1, SWORD_RAZOR, "D8O3O3i1i1i1a1 7 4"},
        {4, 1, SWORD_BRAND, "D8O3O3i1i1i1a1 6 3"},
        {4, 1, SWORD_RAGE, "D8O3O3i1i1i1a1i1 7 3"},
        {4, 2, NONE, "D8O3O3i1i1i1a1a1 7 3"},
        {4, 3, NONE, "D8O5O5i1i1i1a1a1 7 3"},
        {4, 4, NONE, "D15O5O5i1i1i1a1a1 7 3"},
        {4, 6, NONE, "D15O5O5i1i1i1a1O5O5a1 7 3"},
        {4, 8, NONE, "D15O5O5i1i1i1a1O5O5a1 7 3"},
        {12, 8, NONE, "D30O10O10f7i6a6a6O10O10a6 6 5"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(describe(reach(cases[i].level, cases[i].rank, cases[i].boon)),
                            cases[i].army);
    for (int rank = SWORD_RANK_AMBUSH - 1; rank <= SWORD_RANK_AMBUSH; rank++) {
        Game *game = reach(2, rank, NONE);

        assert_int_equal(unit_of(game, 0)->count, 7);
        win_wave(game);
        assert_int_equal(unit_of(game, 0)->count, rank == SWORD_RANK_AMBUSH ? 6 : 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_draw_takes_what_the_manual_says),
        cmocka_unit_test(covering_every_foe_draws_the_sword_at_once),
        cmocka_unit_test(covering_the_last_foe_slays_it_unless_it_is_a_boss),
        cmocka_unit_test(only_the_piece_that_is_swapped_in_has_more_gold),
        cmocka_unit_test(flick_needs_a_draw_within_four_moves),
        cmocka_unit_test(burn_anvil_and_ember_need_no_draw),
        cmocka_unit_test(a_lunge_cuts_and_keeps_the_blocks_and_the_turn),
        cmocka_unit_test(mortar_silt_and_footing_add_steel),
        cmocka_unit_test(gild_quarry_silt_and_the_robber_change_the_pieces),
        cmocka_unit_test(pins_and_dazes_hold_the_counts_back),
        cmocka_unit_test(parry_thorns_and_rage_answer_a_strike),
        cmocka_unit_test(the_witch_summons_and_the_titan_smashes),
        cmocka_unit_test(thirst_heals_for_two_foes_at_once),
        cmocka_unit_test(waves_bosses_and_passes_heal),
        cmocka_unit_test(acts_prices_and_hardships_make_the_waves),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
