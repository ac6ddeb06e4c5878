/* What follows a lock in sword: the draw, the end of a wave and the foes' turn. */
#include "playing.h"

#include <string.h>

#include "modes/sword/rules.h"

/* A game of squares, steel over gold, whose units are in the lowest two rows. */
static Game *battle(const char *two_rows, const char *more_header)
{
    return playing_start("mode sword\nseed 1\nuntimed yes\nsupply 11111111111111111111\n%s\n"
                         "board ...../...../...../...../...../...../...../...../%s",
                         more_header, two_rows);
}

static Unit *unit_of(Game *game, int index)
{
    return &SWORD(&game->state)->army.units[index];
}

/* Locks a square in the scabbard, on a block that covers nobody. */
static void draw(Game *game)
{
    game->state.board.tiles[3][1] = BLOCK_STEEL;
    playing_moves(game, "0 launch");
}

static void fill_row(Game *game, int row)
{
    memset(game->state.board.tiles[row], BLOCK_STEEL, WELL_COLUMNS);
}

/* Lets the foes act once, and takes away the square that fell in columns 2 and 3. */
static void pass_turn(Game *game)
{
    game->state.board.tiles[5][1] = BLOCK_STEEL;
    playing_moves(game, "0 launch");
    game->state.board = board_empty(WELL_COLUMNS, WELL_ROWS);
}

TEST(pieces_pass_through_units_and_full_rows_stay)
{
    Game *game = battle(".O.../.....", "");

    game->state.board.tiles[9][0] = game->state.board.tiles[9][3] = BLOCK_STEEL;
    game->state.board.tiles[9][4] = BLOCK_STEEL;
    playing_moves(game, "0 launch\n0 launch\n0 launch");
    assert_string_equal(playing_board(game),
                        "...../...../...../...../.11../.22../.11../.22../.11../12211");
    assert_int_equal(unit_of(game, 0)->hit_points, 3);
}

TEST(a_block_in_row_four_does_not_draw_and_one_in_row_three_does)
{
    Game *game = battle("....O/.....", "");

    game->state.board.tiles[5][1] = BLOCK_STEEL;
    playing_moves(game, "0 launch");
    assert_int_equal(board_count_empty(&game->state.board), 45);

    game = battle("....O/.....", "");
    game->state.board.tiles[4][1] = BLOCK_STEEL;
    playing_moves(game, "0 launch");
    assert_int_equal(playing_event(SWORD_DRAWN)->gain, 0);
    assert_int_equal(board_count_empty(&game->state.board), 50);
}

TEST(the_draw_cuts_once_under_a_block_and_twice_in_a_full_row)
{
    Game *game = battle("O...O/O.m.i", "");
    const int hit_points[] = {2, 3, 1, 0, 0};

    game->state.board.tiles[8][0] = BLOCK_STEEL;
    fill_row(game, 9);
    fill_row(game, 6);
    draw(game);
    for (int i = 0; i < COUNT_OF(hit_points); i++)
        assert_int_equal(unit_of(game, i)->hit_points, hit_points[i]);
    /* The imp had only one to lose, and the monk's is no foe's. */
    assert_int_equal(game->state.score, 10 * (1 + 2 + 1) * (1 + 2));
    assert_int_equal(cells_count(&playing_event(SWORD_DRAWN)->cells), 4);
}

TEST(a_wave_pays_for_speed_for_no_hurt_and_for_the_monk)
{
    static const struct {
        const char *rows;
        int pieces_before;
        bool hurt;
        int life_before, bonus, life;
    } cases[] = {
        {"...../i....", 0, false, 10, 100 + 290 + 100, 10},
        {"...../i....", 9, true, 5, 100 + 200, 6},
        {"...../i....", 40, true, 5, 100, 6},
        {"....m/i....", 29, true, 5, 100 + 100, 8},
        {"....m/i....", 29, false, 9, 100 + 100 + 100, 10},
        {"m..../i....", 29, true, 5, 100, 6},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = battle(cases[i].rows, "");
        Sword *sword = SWORD(&game->state);

        sword->pieces_used = cases[i].pieces_before;
        sword->hurt = cases[i].hurt;
        sword->life = (uint8_t)cases[i].life_before;
        game->state.board.tiles[8][0] = game->state.board.tiles[9][0] = BLOCK_STEEL;
        draw(game);
        assert_int_equal(game->state.score, 10 + cases[i].bonus);
        assert_int_equal(sword->life, cases[i].life);
        assert_int_equal(sword->wave, 2);
        assert_int_equal(sword->pieces_used, 0);
        assert_false(sword->hurt);
        assert_int_equal(unit_of(game, 0)->count, 7); /* the new wave has not acted */
    }
}

TEST(the_twelfth_wave_wins_unless_the_game_is_endless)
{
    for (int endless = 0; endless <= 1; endless++) {
        Game *game = battle("...../i....", endless ? "endless yes" : "");

        SWORD(&game->state)->wave = 12;
        fill_row(game, 9);
        draw(game);
        assert_int_equal(game->state.status, endless ? STATUS_PLAYING : STATUS_WON);
        assert_int_equal(SWORD(&game->state)->wave, 12 + endless);
    }
}

TEST(each_foe_strikes_whenever_its_count_runs_out)
{
    static const struct {
        const char *rows;
        int hit_points, count, strike;
    } foes[] = {{"m..../i....", 1, 7, 1},
                {"m..../a....", 1, 5, 1},
                {"m..../O....", 3, 8, 2},
                {"m..../f....", 2, 6, 1},
                {"m..../K....", 6, 5, 2}};

    for (int i = 0; i < COUNT_OF(foes); i++) {
        Game *game = battle(foes[i].rows, "life 20");
        const Sword *sword = SWORD(&game->state);

        assert_int_equal(unit_of(game, 1)->hit_points, foes[i].hit_points);
        for (int turn = 1; turn <= 2 * foes[i].count; turn++) {
            pass_turn(game);
            assert_int_equal(sword->life, 20 - turn / foes[i].count * foes[i].strike);
            assert_int_equal(sword->hurt, turn >= foes[i].count);
        }
        assert_int_equal(playing_event(SWORD_STRUCK)->loss, foes[i].strike);
    }
}

TEST(life_stops_at_nothing_and_the_game_is_over)
{
    Game *game = battle("...../O....", "life 1");

    unit_of(game, 0)->count = 1;
    pass_turn(game);
    assert_int_equal(SWORD(&game->state)->life, 0);
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(only_a_gold_cell_pins_and_only_until_the_draw)
{
    Game *game = battle(".f.../.f...", "");

    playing_moves(game, "0 launch");
    assert_int_equal(unit_of(game, 0)->count, 5);
    assert_int_equal(unit_of(game, 0)->column, 2); /* blocks never stop it */
    assert_int_equal(unit_of(game, 1)->count, 6);
    assert_int_equal(unit_of(game, 1)->column, 1);
    draw(game);
    assert_int_equal(unit_of(game, 1)->count, 5);
    assert_int_equal(unit_of(game, 1)->column, 2);
}

TEST(a_pacer_turns_at_walls_and_living_units)
{
    static const struct {
        const char *rows;
        int pacer;
        const char *path; /* its column and facing, from the start */
    } cases[] = {
        {"...../..f..", 0, "3>4>5>4<3<2<1<2>"},
        {"...../...K.", 0, "4<3<2<1<2>"},
        {"...../.f.m.", 0, "2>3>2<1<2>"},
        {"...../ifi..", 1, "2>2>2>"},
        {"...../...if", 1, "5<5<5<"},
        {"...../f.f..", 0, "1>2>3>4>3<"}, /* it acts first, so the other is still in its way */
        {"...../..i..", 0, "3>3>3>"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = battle(cases[i].rows, "");
        const Unit *unit = unit_of(game, cases[i].pacer);
        char path[32] = "";

        while (strlen(path) < strlen(cases[i].path)) {
            text_append(path, sizeof path, "%d%c", unit->column + 1, unit->faces_right ? '>' : '<');
            pass_turn(game);
        }
        assert_string_equal(path, cases[i].path);
    }
}

TEST(the_dead_neither_strike_nor_stand_in_the_way)
{
    Game *game = battle("...../fi...", "");

    unit_of(game, 1)->hit_points = 0;
    unit_of(game, 1)->count = 1;
    pass_turn(game);
    assert_int_equal(unit_of(game, 0)->column, 1);
    assert_int_equal(SWORD(&game->state)->life, 10);
}

static const char *units_of_wave(int wave)
{
    static char symbols[ARMY_MAX + 1];
    Rng rng = {1};
    Army army = army_for_wave(wave, &rng);

    memset(symbols, 0, sizeof symbols);
    for (int i = 0; i < army.size; i++)
        symbols[i] = UNIT_SYMBOLS[army.units[i].kind];
    return symbols;
}

TEST(each_wave_has_its_units_in_their_order)
{
    static const char *const waves[] = {
        "ii",         "iiia",       "Oiia",       "ffiam",     "OOaai",
        "KOii",       "Offaam",     "OOfaai",     "fffaaai",   "OOOfaam",
        "OOffaai",    "KOOfaa",     "fffaaaif",   "OOOfaamf",  "OOffaaif",
        "KOOfaaf",    "fffaaaiff",  "OOOfaamff",  "OOffaaiff", "KOOfaaff",
        "fffaaaifff", "OOOfaamfff", "OOffaaifff", "KOOfaafff", "fffaaaifff",
    };

    for (int i = 0; i < COUNT_OF(waves); i++)
        assert_string_equal(units_of_wave(i + 1), waves[i]);
    assert_string_equal(units_of_wave(1000), "KOOfaaffff");
}

TEST(units_start_apart_on_every_cell_of_their_rows_and_no_other)
{
    static const struct {
        UnitKind kind;
        int first_row, last_row;
    } kinds[] = {{UNIT_IMP, 5, 10}, {UNIT_ARCHER, 4, 6}, {UNIT_OGRE, 7, 10},
                 {UNIT_FOX, 6, 9},  {UNIT_KING, 7, 9},   {UNIT_MONK, 6, 9}};
    CellSet starts[UNIT_MONK + 1] = {0};
    Rng rng = {1};

    for (int round = 0; round < 3000; round++) {
        Army army = army_for_wave(1 + round % 30, &rng);

        for (int i = 0; i < army.size; i++) {
            const Unit *unit = &army.units[i];

            assert_ptr_equal(army_at(&army, unit_cell(unit)), unit);
            assert_int_equal(unit->faces_right, unit->column + 1 <= 3);
            cells_add(&starts[unit->kind], unit_cell(unit));
        }
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        for (int row = 1; row <= WELL_ROWS; row++) {
            bool is_its_row = row >= kinds[i].first_row && row <= kinds[i].last_row;

            assert_int_equal(starts[kinds[i].kind].rows[row - 1], is_its_row ? 0x1F : 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_pass_through_units_and_full_rows_stay),
        cmocka_unit_test(a_block_in_row_four_does_not_draw_and_one_in_row_three_does),
        cmocka_unit_test(the_draw_cuts_once_under_a_block_and_twice_in_a_full_row),
        cmocka_unit_test(a_wave_pays_for_speed_for_no_hurt_and_for_the_monk),
        cmocka_unit_test(the_twelfth_wave_wins_unless_the_game_is_endless),
        cmocka_unit_test(each_foe_strikes_whenever_its_count_runs_out),
        cmocka_unit_test(life_stops_at_nothing_and_the_game_is_over),
        cmocka_unit_test(only_a_gold_cell_pins_and_only_until_the_draw),
        cmocka_unit_test(a_pacer_turns_at_walls_and_living_units),
        cmocka_unit_test(the_dead_neither_strike_nor_stand_in_the_way),
        cmocka_unit_test(each_wave_has_its_units_in_their_order),
        cmocka_unit_test(units_start_apart_on_every_cell_of_their_rows_and_no_other),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
