/* The frame of climbs with a summit, tried on a toy: offers, slots, bosses, results and choosers.
 */
#include "playing.h"

#include <string.h>

#include "core/record/record.h"
#include "store/history/stats.h"
#include "toy_climb.h"
#include "ui/play/choice.h"

enum { B = 1, C = 2, E = 4, F = 5, G = 6, H = 7, I = 8, SEEDS = 50 };

static Game start(uint64_t seed, int rank)
{
    Setup setup;
    Game game;

    setup_init(&setup, &toy_climb_rules, seed);
    setup.rank = rank;
    setup.origin = ORIGIN_RANDOM;
    game_start(&game, &setup);
    return game;
}

static void complete_level(Game *game)
{
    STATE_OWN(Toy, &game->state)->way = 1;
    playing_moves(game, "0 step");
}

/* It holds a, b, c, e and f, and is offered b, g and h. */
static Game start_full(void)
{
    static const uint8_t held[] = {TOY_TOOL, B, C, E, F}, offer[] = {B, G, H};
    Game game = start(1, 1);

    complete_level(&game);
    for (int i = 0; i < COUNT_OF(held); i++)
        climb_put_boon(&game.state, NO_BOON, held[i]);
    memcpy(game.state.climb.offer, offer, sizeof offer);
    return game;
}

static void assert_reports(const Game *game, const char *lines)
{
    if (!strstr(playing_report(game), lines))
        fail_msg("no \"%s\" in:\n%s", lines, playing_report(game));
}

TEST(a_sixth_boon_replaces_one_that_is_held)
{
    Game game = start_full();

    playing_refuses(&game, "0 boon g", "five boons are held; replace one, or pass");
    playing_refuses(&game, "0 replace i g", "the boon to replace is not held");
    playing_refuses(&game, "0 replace c i", "that boon is not on offer");
    playing_refuses(&game, "0 replace c b", "there is room for that boon, so it replaces none");
    playing_refuses(&game, "0 replace g", "replace takes the boon to give up and the boon to take");
    playing_refuses(&game, "0 jump",
                    "a move in toy is step, boon, replace, pass, tip or wait, not 'jump'");
    playing_moves(&game, "0 replace a g");
    assert_reports(&game, "\nlevel 2\nboons b c e f g\nrank 1\nboss ");
    assert_int_equal(game.state.climb.slots[0].boon, G);
    assert_int_equal(climb_uses_left(&game.state, TOY_TOOL), 0);
    playing_refuses(&game, "0 pass", "a boon comes only after a level of a climb");
}

TEST(an_upgrade_takes_no_slot_and_a_pass_brings_something_small)
{
    Game upgraded = start_full(), passed = start_full();

    playing_moves(&upgraded, "0 boon b");
    playing_moves(&passed, "0 pass");
    assert_reports(&upgraded, "\nboons a b c e f\nupgraded b\nrank 1\n");
    assert_reports(&passed, "\nlevel 2\nboons a b c e f\nrank 1\n");
    assert_int_equal(STATE_OWN(Toy, &passed.state)->moves,
                     STATE_OWN(Toy, &upgraded.state)->moves + 2);
}

TEST(the_choices_are_written_as_they_are_read)
{
    char line[MOVE_TEXT_SIZE];

    record_format_move(&toy_climb_rules, climb_replace_move(C, G), line);
    assert_string_equal(line, "0 replace c g\n");
    record_format_move(&toy_climb_rules, (Move){.verb = VERB_PASS}, line);
    assert_string_equal(line, "0 pass\n");
}

TEST(a_boon_counts_its_uses_and_what_it_earns)
{
    Game game = start_full();
    const BoonSlot *tool = climb_slot_of(&game.state, TOY_TOOL);

    playing_moves(&game, "0 pass");
    STATE_OWN(Toy, &game.state)->way = 1000;
    playing_moves(&game, "0 step\n0 step");
    assert_true(tool->has_fired && tool->just_earned == 1);
    playing_moves(&game, "0 step");
    assert_true(!tool->has_fired && tool->just_earned == 0);
    assert_true(tool->times == 2 && tool->earned == 2);
    assert_int_equal(climb_slot_of(&game.state, C)->earned, 9);
    assert_int_equal(game.state.climb.best_move_level, 2);
    complete_level(&game);
    playing_moves(&game, "0 pass");
    assert_int_equal(climb_uses_left(&game.state, TOY_TOOL), 2);
}

TEST(three_bosses_are_each_known_for_their_act_and_the_last_is_the_summit)
{
    uint32_t met = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game game = start(seed, 1);
        const ClimbState *progress = &game.state.climb;

        for (int level = 1; level <= SUMMIT_LEVEL; level++) {
            int boss = (int)progress->boss;
            bool is_boss = level % ACT_LEVELS == 0;

            assert_int_equal(climb_boss_here(&game.state), is_boss ? boss : NO_BOSS);
            assert_true(climb_act_of(level) >= toy_climb_rules.climb->bosses[boss].from_act);
            complete_level(&game);
            assert_int_equal(climb_boss_here(&game.state), is_boss ? boss : NO_BOSS);
            assert_int_equal(progress->boss != boss, is_boss && level < SUMMIT_LEVEL);
            assert_int_equal(count_bits(progress->bosses_beaten), level / ACT_LEVELS);
            if (level < SUMMIT_LEVEL)
                playing_moves(&game, "0 pass");
        }
        assert_reports(&game, "\nstatus won\n");
        assert_reports(&game, "\nlevel 12\nboons none\nrank 1\n");
        assert_false(climb_is_choosing(&game.state));
        met |= progress->bosses_beaten;
    }
    assert_int_equal(count_bits(met), toy_climb_rules.climb->boss_count);
}

TEST(offers_come_from_a_pool_of_the_seeds_own_and_do_not_repeat_at_once)
{
    uint32_t ever = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game game = start(seed, 1);
        uint32_t early = 0, last = 0;

        for (int level = 1; level < SUMMIT_LEVEL; level++) {
            uint32_t offered = 0;

            complete_level(&game);
            for (int i = 0; i < OFFER_SIZE; i++)
                offered |= UINT32_C(1) << game.state.climb.offer[i];
            assert_true(count_bits(offered) == OFFER_SIZE && !(offered & last));
            early |= climb_act_of(level + 1) < ACT_COUNT ? offered : 0;
            ever |= last = offered;
            playing_moves(&game, "0 pass");
        }
        assert_true(count_bits(early) <= toy_climb_rules.climb->pool && !(early >> TOY_LATE & 1));
    }
    assert_int_equal(ever, (1U << TOY_BOON_COUNT) - 1 - (1U << TOY_DROPPED));
}

static Result result_after(int levels, int rank, int64_t score)
{
    Game game = start(1, rank);

    for (int level = 1; level <= levels; level++) {
        complete_level(&game);
        if (level < SUMMIT_LEVEL)
            assert_null(game_play(&game,
                                  level == 1 ? climb_boon_move(game.state.climb.offer[0])
                                             : (Move){.verb = VERB_PASS},
                                  NULL));
    }
    game.state.status = levels < SUMMIT_LEVEL ? STATUS_OVER : game.state.status;
    game.state.score = score;
    return result_of(&game);
}

TEST(one_table_goes_by_bosses_then_rank_then_score_and_so_do_the_medals)
{
    const struct {
        Result result;
        Medal medal;
    } table[] = {
        {result_after(12, 7, 10), MEDAL_GOLD},   {result_after(12, 5, 20), MEDAL_GOLD},
        {result_after(12, 4, 40), MEDAL_SILVER}, {result_after(12, 4, 30), MEDAL_SILVER},
        {result_after(11, 8, 50), MEDAL_BRONZE}, {result_after(4, 1, 60), MEDAL_BRONZE},
        {result_after(3, 8, 70), MEDAL_NONE},
    };

    for (int i = 0; i < COUNT_OF(table); i++) {
        assert_int_equal(result_medal(&table[i].result), table[i].medal);
        assert_true(result_shares_table(&table[0].result, &table[i].result));
        assert_true(i == 0 || result_compare(&table[i - 1].result, &table[i].result) < 0);
    }
}

TEST(only_a_win_opens_the_next_rank)
{
    PastGame games[] = {{.result = result_after(11, 6, 0)},
                        {.result = result_after(12, 3, 0)},
                        {.result = result_after(12, 1, 0)},
                        {.result = result_after(12, 8, 0)}};
    static const int open_ranks[] = {1, 1, 4, 4, 8};
    History history = {.games.items = games};

    for (; history.games.count < COUNT_OF(open_ranks); history.games.count++)
        assert_int_equal(stats_climbs(&history, &toy_climb_rules).open_rank,
                         open_ranks[history.games.count]);
    history.games.count = 3;

    ClimbRecord record = stats_climbs(&history, &toy_climb_rules);
    assert_int_equal(record.ranks_won, 1 << 1 | 1 << 3);
    assert_int_equal(count_bits(record.bosses_beaten), ACT_COUNT);
    assert_int_equal(count_bits(record.summit_boons), 1);
}

static void assert_chooses(const Game *game, Model model, const char *line)
{
    char chosen[MOVE_TEXT_SIZE];

    record_format_move(&toy_climb_rules, model_plan(&model, SKILL_EXPERT, game).plan.moves[0],
                       chosen);
    assert_string_equal(chosen, line);
}

TEST(a_model_chooses_by_its_build_and_the_boss)
{
    Game game = start_full();
    const Boss *bosses = toy_climb_rules.climb->bosses;
    const char *boss = bosses[game.state.climb.boss].name;
    const char *other_boss = bosses[game.state.climb.boss + 1].name;
    BoonRating ratings[] = {
        {"h", boss, 0},  {"g", boss, 0},  {"g", other_boss, 999}, {"a", NULL, 20}, {"b", NULL, 24},
        {"b", "b", 22},  {"c", NULL, 28}, {"e", NULL, 36},        {"f", NULL, 40}, {"g", NULL, 44},
        {"h", NULL, 48}, {"g", "f", 50},  {"a", "e", 50},         {"b", "e", 50},  {0}};
    Model model = toy_model;

    model.ratings = ratings;
    assert_chooses(&game, model, "0 replace c g\n");
    ratings[0].worth = 99;
    assert_chooses(&game, model, "0 replace c h\n");
    ratings[0].worth = ratings[1].worth = -99;
    assert_chooses(&game, model, "0 boon b\n");
    game.state.climb.offer[0] = G;
    assert_chooses(&game, model, "0 pass\n");
}

/* Digits, ' ' for Space, '>' and '<' for arrows and 'e' for Esc. Returns the first move made. */
static const char *press(const Game *game, const char *keys)
{
    static char line[MOVE_TEXT_SIZE];
    Choice choice = {0};

    for (; *keys; keys++) {
        Action action = *keys == ' '   ? ACTION_SELECT
                        : *keys == '>' ? ACTION_RIGHT
                        : *keys == '<' ? ACTION_LEFT
                        : *keys == 'e' ? ACTION_CANCEL
                                       : ACTION_NONE;
        Input input = {.kind = INPUT_KEY, .key = (Key)*keys, .action = action, .item = NO_ITEM};
        Plan plan = choice_handle(&choice, &game->state, &input);

        if (plan.count > 0) {
            record_format_move(&toy_climb_rules, plan.moves[0], line);
            return line;
        }
    }
    return "";
}

TEST(no_key_pressed_over_and_over_replaces_or_passes)
{
    Game game = start_full();

    assert_string_equal(press(&game, ">    "), "");
    assert_string_equal(press(&game, "2222"), "");
    assert_string_equal(press(&game, "4444"), "");
    assert_string_equal(press(&game, "23 "), "0 replace c g\n");
    assert_string_equal(press(&game, ">> >> "), "0 replace b h\n");
    assert_string_equal(press(&game, "23e1"), "0 boon b\n");
    assert_string_equal(press(&game, "4 "), "0 pass\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sixth_boon_replaces_one_that_is_held),
        cmocka_unit_test(an_upgrade_takes_no_slot_and_a_pass_brings_something_small),
        cmocka_unit_test(the_choices_are_written_as_they_are_read),
        cmocka_unit_test(a_boon_counts_its_uses_and_what_it_earns),
        cmocka_unit_test(three_bosses_are_each_known_for_their_act_and_the_last_is_the_summit),
        cmocka_unit_test(offers_come_from_a_pool_of_the_seeds_own_and_do_not_repeat_at_once),
        cmocka_unit_test(one_table_goes_by_bosses_then_rank_then_score_and_so_do_the_medals),
        cmocka_unit_test(only_a_win_opens_the_next_rank),
        cmocka_unit_test(a_model_chooses_by_its_build_and_the_boss),
        cmocka_unit_test(no_key_pressed_over_and_over_replaces_or_passes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
