/* Revision 1 of sword's climb: each boon, each boss, the waves and the model players. */
#include "playing.h"

#include <string.h>

#include "core/model.h"
#include "modes/modes.h"
#include "modes/sword/climb/rules.h"
#include "modes/sword/climb/waves.h"

/* Squares, steel over gold, fall in columns 2 and 3 on the units of the lowest two rows. */
static Game *battle(const char *two_rows, int boon)
{
    Game *game = playing_start("mode sword\nseed 1\nclimb yes\nuntimed yes\nsupply 1111111111\n"
                               "board ...../...../...../...../...../...../...../...../%s",
                               two_rows);

    if (boon != NO_BOON)
        game->state.climb.held[boon] = 1;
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

static void cover(Game *game, int column, int row, Tile block)
{
    board_set(&game->state.board, (Cell){column, row}, block);
}

/* Locks a square in the scabbard, on a block that covers nobody. */
static void draw(Game *game)
{
    cover(game, 1, 3, BLOCK_STEEL);
    playing_moves(game, "0 launch");
}

static void pass_turn(Game *game)
{
    cover(game, 1, 5, BLOCK_STEEL);
    playing_moves(game, "0 launch");
    game->state.board = board_empty(WELL_COLUMNS, WELL_ROWS);
}

/* Ends the level, and takes `boon` whatever the seed offers. */
static void win_and_take(Game *game, int boon)
{
    for (int i = 0; i < SWORD(&game->state)->army.size; i++)
        unit_of(game, i)->hit_points = 0;
    playing_moves(game, "0 launch");
    game->state.climb.offer[0] = (uint8_t)boon;
    playing_moves(game, "0 boon %s", game->setup.rules->climb->boons[boon].name);
}

TEST(pierce_stabs_the_columns_that_reach_the_scabbard_but_never_the_monk)
{
    Game *game = battle("OOm../..OO.", SWORD_PIERCE);

    draw(game);
    assert_string_equal(hit_points(game), "32123");
    assert_int_equal(playing_event(SWORD_PIERCED)->gain, 20);
    game->state.climb.held[SWORD_PIERCE] = 2;
    draw(game);
    assert_string_equal(hit_points(game), "30103");
}

TEST(gold_burns_once_as_it_lands_and_can_end_a_level)
{
    Game *game = battle(".O.../.Om..", SWORD_BURN);

    playing_moves(game, "0 launch\n0 launch");
    assert_string_equal(hit_points(game), "321");

    game = battle("...../.i...", SWORD_BURN);
    playing_moves(game, "0 launch");
    assert_true(climb_is_choosing(&game->state));
    assert_int_equal(game->state.score, 10 + 100 + 290 + 100);
    playing_moves(game, "0 boon %s",
                  game->setup.rules->climb->boons[game->state.climb.offer[0]].name);
    assert_int_equal(board_count_empty(&game->state.board), WELL_COLUMNS * WELL_ROWS);
}

TEST(echo_cuts_the_covered_again_only_after_a_slaying)
{
    Game *game = battle("...../iK..O", SWORD_ECHO);

    cover(game, 1, 9, BLOCK_GOLD);
    draw(game);
    assert_string_equal(hit_points(game), "153");
    cover(game, 0, 9, BLOCK_STEEL);
    cover(game, unit_of(game, 1)->column, 9, BLOCK_STEEL);
    draw(game);
    assert_string_equal(hit_points(game), "033");
}

TEST(a_burst_runs_from_foe_to_foe_and_spares_the_monk)
{
    Game *game = battle("mO..i/iiiO.", SWORD_BURST);

    cover(game, 0, 9, BLOCK_STEEL);
    draw(game);
    assert_string_equal(hit_points(game), "1210002");
    assert_int_equal(game->state.score, 50);
}

TEST(hold_swaps_once_for_each_piece_and_costs_no_turn)
{
    Game *game = playing_start("mode sword\nseed 1\nclimb yes\nsupply 12345");
    const Sword *sword = SWORD(&game->state);

    playing_refuses(game, "0 hold", "that takes the hold boon");
    game->state.climb.held[SWORD_HOLD] = 1;
    playing_moves(game, "0 hold");
    assert_int_equal(sword->put_aside, 1);
    assert_int_equal(sword->kind, 2);
    assert_int_equal(unit_of(game, 0)->count, 7);
    playing_refuses(game, "0 hold", "this piece must be played first");
    playing_moves(game, "0 launch\n1000 hold");
    assert_int_equal(sword->put_aside, 3);
    assert_int_equal(sword->kind, 1);
    assert_int_equal(sword->next[0], 4);
    assert_int_equal(game_deadline(game), 4000);
}

TEST(mortar_fills_a_last_gap_and_gild_turns_steel_to_gold)
{
    Game *game = battle("...../....O", SWORD_MORTAR);

    cover(game, 0, 9, BLOCK_GOLD);
    cover(game, 3, 9, BLOCK_GOLD);
    cover(game, 0, 8, BLOCK_GOLD);
    game->state.climb.held[SWORD_GILD] = 1;
    playing_moves(game, "0 launch\n0 launch");
    assert_string_equal(playing_board(game),
                        "...../...../...../...../...../...../.21../.22../211../22221");
}

TEST(a_parry_stops_one_strike_hits_back_and_returns_with_the_level)
{
    Game *game = battle("...../O...O", SWORD_PARRY);
    Sword *sword = SWORD(&game->state);

    game->state.climb.uses[SWORD_PARRY] = 1;
    unit_of(game, 0)->count = unit_of(game, 1)->count = 1;
    pass_turn(game);
    assert_string_equal(hit_points(game), "23");
    assert_int_equal(sword->life, 8);
    assert_int_equal(climb_uses_left(&game->state, SWORD_PARRY), 0);
    win_and_take(game, SWORD_PARRY);
    assert_int_equal(climb_uses_left(&game->state, SWORD_PARRY), 2);
}

TEST(thirst_heals_for_two_foes_at_once_and_vigor_adds_life)
{
    Game *game = battle("....O/iii..", SWORD_THIRST);
    Sword *sword = SWORD(&game->state);

    sword->life = 5;
    cover(game, 0, 9, BLOCK_STEEL);
    draw(game);
    assert_int_equal(sword->life, 5);
    cover(game, 1, 9, BLOCK_STEEL);
    cover(game, 2, 9, BLOCK_STEEL);
    draw(game);
    assert_int_equal(sword->life, 6);
    win_and_take(game, SWORD_VIGOR);
    assert_int_equal(sword->life, 6 + 1 + 3);
    assert_int_equal(sword->full_life, 13);
}

TEST(daze_delays_only_the_wounded)
{
    Game *game = battle("...../O...O", SWORD_DAZE);

    unit_of(game, 0)->count = unit_of(game, 1)->count = 3;
    cover(game, 0, 9, BLOCK_STEEL);
    draw(game);
    assert_int_equal(unit_of(game, 0)->count, 4);
    assert_int_equal(unit_of(game, 1)->count, 2);
}

TEST(the_witch_summons_with_each_strike_until_the_army_is_full)
{
    Game *game = battle("OOOO./OOOOW", NO_BOON);

    for (int strikes = 0; strikes < 2; strikes++) {
        unit_of(game, 8)->count = 1;
        pass_turn(game);
        assert_string_equal(hit_points(game), "3333333341");
    }
    assert_int_equal(SWORD(&game->state)->life, 8);
}

TEST(only_a_double_hit_harms_the_golem)
{
    Game *game = battle("...../.G...", SWORD_PIERCE);

    cover(game, 1, 9, BLOCK_GOLD);
    draw(game);
    assert_string_equal(hit_points(game), "3");
    memset(game->state.board.tiles[9], BLOCK_STEEL, WELL_COLUMNS);
    draw(game);
    assert_string_equal(hit_points(game), "1");
}

TEST(gold_does_not_pin_the_dragon)
{
    Game *game = battle("...../.D...", NO_BOON);

    playing_moves(game, "0 launch");
    assert_int_equal(unit_of(game, 0)->count, 6);
    assert_int_equal(unit_of(game, 0)->column, 2);
}

TEST(the_shade_strikes_after_a_draw_that_misses_it)
{
    Game *game = battle("...../S....", NO_BOON);

    cover(game, 0, 9, BLOCK_STEEL);
    draw(game);
    assert_int_equal(SWORD(&game->state)->life, 10);
    draw(game);
    assert_int_equal(SWORD(&game->state)->life, 8);
}

TEST(points_are_multiplied_after_each_boss)
{
    static const int levels[] = {4, 5, 9};

    for (int i = 0; i < COUNT_OF(levels); i++) {
        Game *game = battle("...../i....", NO_BOON);

        game->state.climb.level = (uint16_t)levels[i];
        cover(game, 0, 9, BLOCK_STEEL);
        draw(game);
        assert_int_equal(game->state.score, (i + 1) * (10 + 100 + 290 + 100));
    }
}

TEST(every_fourth_wave_has_a_boss_in_turn_and_the_foes_grow)
{
    Rng rng = rng_branch(1, 1);

    for (int wave = 2; wave <= 40; wave++) {
        Army army = climb_wave_army(wave, &rng);
        char leader = (UNIT_SYMBOLS_WITH_BOSSES)[army.units[0].kind];

        if (wave % 4 == 0)
            assert_int_equal(leader, "SWGD"[wave / 4 % 4]);
        else
            assert_null(strchr("SWGD", leader));
    }

    Army army = climb_wave_army(14, &rng);
    assert_int_equal(army.units[0].kind, UNIT_OGRE);
    assert_int_equal(army.units[0].hit_points, 6);
    assert_int_equal(army.units[0].count, 7);
    assert_int_equal(army_strike(&army, UNIT_OGRE), 4);

    /* No packed game comes this far, where a count would drop below 1. */
    army = climb_wave_army(36, &rng);
    assert_int_equal(army_full_count(&army, UNIT_WITCH), 1);
}

TEST(the_bag_changes_no_model_players_move)
{
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        Game *game = playing_start("mode sword\nseed 7\nclimb yes");

        game->state.climb.held[SWORD_HOLD] = 1;
        for (int turn = 0; turn < 30; turn++) {
            Game other = *game;

            SWORD(&other.state)->in_bag = 1;
            SWORD(&other.state)->bag[0] = 2;
            rng_next(&other.state.dealer.rng);

            Plan seen = model_plan(mode_model(game->setup.rules), skill, game).plan;
            Plan changed = model_plan(mode_model(game->setup.rules), skill, &other).plan;
            assert_int_equal(seen.count, changed.count);
            for (int i = 0; i < seen.count; i++)
                assert_int_equal(seen.moves[i].verb, changed.moves[i].verb);
            assert_true(model_take_turn(mode_model(game->setup.rules), skill, game, NULL));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pierce_stabs_the_columns_that_reach_the_scabbard_but_never_the_monk),
        cmocka_unit_test(gold_burns_once_as_it_lands_and_can_end_a_level),
        cmocka_unit_test(echo_cuts_the_covered_again_only_after_a_slaying),
        cmocka_unit_test(a_burst_runs_from_foe_to_foe_and_spares_the_monk),
        cmocka_unit_test(hold_swaps_once_for_each_piece_and_costs_no_turn),
        cmocka_unit_test(mortar_fills_a_last_gap_and_gild_turns_steel_to_gold),
        cmocka_unit_test(a_parry_stops_one_strike_hits_back_and_returns_with_the_level),
        cmocka_unit_test(thirst_heals_for_two_foes_at_once_and_vigor_adds_life),
        cmocka_unit_test(daze_delays_only_the_wounded),
        cmocka_unit_test(the_witch_summons_with_each_strike_until_the_army_is_full),
        cmocka_unit_test(only_a_double_hit_harms_the_golem),
        cmocka_unit_test(gold_does_not_pin_the_dragon),
        cmocka_unit_test(the_shade_strikes_after_a_draw_that_misses_it),
        cmocka_unit_test(points_are_multiplied_after_each_boss),
        cmocka_unit_test(every_fourth_wave_has_a_boss_in_turn_and_the_foes_grow),
        cmocka_unit_test(the_bag_changes_no_model_players_move),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
