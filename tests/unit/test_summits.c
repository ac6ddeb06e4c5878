/* What must hold for every climb that has a summit. */
#include "playing.h"

#include <string.h>

#include "modes/modes.h"
#include "toy_climb.h"

/* A check stops at the first trial that shows what it looks for. */
enum { TRIALS = 300, WIN_TRIALS = 12 };

static void for_each_summit(void (*check)(const Rules *rules, const Model *model))
{
    check(&toy_climb_rules, &toy_model);
    FOR_EACH_RANKED (rules)
        if (rules_have_summit(rules))
            check(rules, mode_model(rules));
}

static void check_name(const char *name)
{
    assert_in_range(strlen(name), 1, BOON_NAME_MAX);
    assert_int_equal(strspn(name, "abcdefghijklmnopqrstuvwxyz"), strlen(name));
}

static void check_boons(const Rules *rules, const Model *model)
{
    const Climb *climb = rules->climb;
    bool is_deep = strcmp(rules->name, "sword") == 0 || strcmp(rules->name, "cluster") == 0;
    int count = 0, priced = 0, early = 0, families = 0;
    uint32_t keys = 0;

    while (climb->families[families])
        check_name(climb->families[families++]);
    assert_true(families >= 3 && climb->boon_count <= BOONS_MAX);
    for (int i = 0; i < climb->boon_count; i++) {
        const Boon *boon = &climb->boons[i];

        if (!boon->name)
            continue;
        check_name(boon->name);
        assert_int_equal(climb_find_boon(climb, boon->name), i);
        assert_true(boon->most == 0 && boon->family < families && boon->from_act <= ACT_COUNT);
        if (boon->key != BOON_KEY_NONE && keys >> boon->key & 1)
            fail_msg("%s: %s shares its key with another boon", rules->name, boon->name);
        keys |= UINT32_C(1) << boon->key;
        count++;
        priced += boon->price != NULL;
        early += boon->from_act <= 1;
    }
    assert_true(count >= (is_deep ? 24 : 16));
    assert_in_range(priced, count / 4, count / 2);
    assert_in_range(climb->pool, SLOT_COUNT + OFFER_SIZE, early);
    assert_true(climb->pass && climb->pass_text && climb->move_unit && model->rate_pass);
}

TEST(each_has_enough_boons_and_about_a_third_have_a_price)
{
    for_each_summit(check_boons);
}

static void check_bosses(const Rules *rules, const Model *model)
{
    const Climb *climb = rules->climb;
    int early = 0;

    (void)model;
    assert_in_range(climb->boss_count, 6, BOSSES_MAX);
    for (int i = 0; i < climb->boss_count; i++) {
        check_name(climb->bosses[i].name);
        assert_true(climb->bosses[i].from_act <= ACT_COUNT);
        early += climb->bosses[i].from_act <= 1;
        for (int other = 0; other < i; other++)
            assert_string_not_equal(climb->bosses[i].name, climb->bosses[other].name);
    }
    assert_true(early >= ACT_COUNT);
    for (int rank = 0; rank <= RANK_COUNT; rank++)
        assert_int_equal(climb->hardships[rank] != NULL, rank > 1);
}

TEST(each_has_six_bosses_or_more_and_a_hardship_for_each_higher_rank)
{
    for_each_summit(check_bosses);
}

static void check_ratings(const Rules *rules, const Model *model)
{
    const Climb *climb = rules->climb;

    for (const BoonRating *rating = model->ratings; rating->boon; rating++) {
        int meanings = !rating->with || climb_find_boon(climb, rating->with) != NO_BOON;

        for (int i = 0; i < climb->boss_count && rating->with; i++)
            meanings += strcmp(rating->with, climb->bosses[i].name) == 0;
        if (meanings != 1 || climb_find_boon(climb, rating->boon) == NO_BOON)
            fail_msg("%s: a rating of %s has a wrong name", rules->name, rating->boon);
    }
}

TEST(each_name_in_the_ratings_is_one_boon_or_one_boss)
{
    for_each_summit(check_ratings);
}

static Game start(const Rules *rules, uint64_t seed, int rank)
{
    Setup setup;
    Game game;

    setup_init(&setup, rules, seed);
    setup.rank = rank;
    game_start(&game, &setup);
    return game;
}

static void check_win(const Rules *rules, const Model *model)
{
    for (uint64_t seed = 1; seed <= WIN_TRIALS; seed++) {
        Game game = start(rules, seed, 2);
        const ClimbState *progress = &game.state.climb;
        MoveList moves = {0};

        while (model_take_turn(model, SKILL_EXPERT, &game, &moves)) {
            int held = 0;

            for (int i = 0; i < BOONS_MAX; i++)
                held += progress->held[i] > 0;
            assert_true(held == progress->slot_count && held <= SLOT_COUNT);
        }
        if (rules != &toy_climb_rules)
            playing_assert_replays(&game, &moves);
        LIST_FREE(&moves);
        if (game.state.status == STATUS_WON) {
            assert_int_equal(progress->level, SUMMIT_LEVEL);
            assert_int_equal(count_bits(progress->bosses_beaten), ACT_COUNT);
            assert_true(progress->best_move > 0);
            return;
        }
    }
    fail_msg("%s: the expert never reaches the summit", rules->name);
}

TEST(the_expert_reaches_the_summit_with_five_boons_at_most)
{
    for_each_summit(check_win);
}

/* At the offer before `level`, with some boons that are not `left_out`. False if level 1 is lost.
 */
static bool jump_to(Game *game, const Model *model, int level, int left_out)
{
    const Climb *climb = game->setup.rules->climb;
    Rng rng = {game->setup.seed};

    while (!climb_is_choosing(&game->state))
        if (!model_take_turn(model, SKILL_REGULAR, game, NULL))
            return false;
    game->state.climb.level = (uint16_t)(level - 1);
    while (game->state.climb.slot_count < SLOT_COUNT - 1) {
        int boon = rng_below(&rng, climb->boon_count);

        if (climb->boons[boon].name && boon != left_out && !climb_held(&game->state, boon))
            climb_put_boon(&game->state, NO_BOON, boon);
    }
    return true;
}

/* Passes the offers, and plays two levels. */
static void play_on(Game *game, const Model *model)
{
    int last = game->state.climb.level + 2;

    while (game->state.status == STATUS_PLAYING) {
        if (!climb_is_choosing(&game->state))
            assert_true(model_take_turn(model, SKILL_REGULAR, game, NULL));
        else if (game->state.climb.level == last)
            return;
        else
            assert_null(
                game_play(game, (Move){.time = game->state.clock, .verb = VERB_PASS}, NULL));
    }
}

/* Whether they come to differ in something that a player would see. A climb's copy shares nothing.
 */
static bool play_apart(Game *one, Game *other, const Model *model)
{
    const Rules *rules = one->setup.rules;
    Fact facts[2][FACTS_MAX] = {0};

    play_on(one, model);
    play_on(other, model);
    if (rules->facts) {
        rules->facts(&one->state, facts[0]);
        rules->facts(&other->state, facts[1]);
    }
    for (int i = 0; i < FACTS_MAX; i++)
        if (strcmp(facts[0][i].value, facts[1][i].value) != 0)
            return true;
    return one->state.status != other->state.status || one->state.score != other->state.score ||
           one->moves != other->moves ||
           memcmp(&one->state.board, &other->state.board, sizeof(Board)) != 0;
}

static int level_for(int trial)
{
    return 2 + trial % (SUMMIT_LEVEL - 1);
}

/* With `held` 1, it is the upgrade that is tried. */
static bool boon_matters(const Rules *rules, const Model *model, int boon, int held)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Game without = start(rules, (uint64_t)trial, 1);

        if (!jump_to(&without, model, level_for(trial), boon))
            continue;
        if (held)
            climb_put_boon(&without.state, NO_BOON, boon);

        Game with = without;
        climb_put_boon(&with.state, NO_BOON, boon);
        if (play_apart(&with, &without, model) && climb_slot_of(&with.state, boon)->times > 0)
            return true;
    }
    return false;
}

static void check_boons_matter(const Rules *rules, const Model *model)
{
    for (int i = 0; i < rules->climb->boon_count; i++) {
        const Boon *boon = &rules->climb->boons[i];

        if (boon->name && !boon_matters(rules, model, i, 0))
            fail_msg("%s: %s never fires, or changes nothing", rules->name, boon->name);
        if (boon->upgrade.to && !boon_matters(rules, model, i, 1))
            fail_msg("%s: the upgrade of %s changes nothing", rules->name, boon->name);
    }
}

TEST(each_boon_fires_and_changes_some_outcome_and_so_does_its_upgrade)
{
    for_each_summit(check_boons_matter);
}

static bool boss_matters(const Rules *rules, const Model *model, int boss)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Game with = start(rules, (uint64_t)trial, 1);

        if (!jump_to(&with, model, SUMMIT_LEVEL, NO_BOON))
            continue;

        Game without = with;
        with.state.climb.boss = (int8_t)boss;
        without.state.climb.boss = NO_BOSS;
        if (play_apart(&with, &without, model))
            return true;
    }
    return false;
}

static bool hardship_matters(const Rules *rules, const Model *model, int rank)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Game with = start(rules, (uint64_t)trial, rank);
        Game without = start(rules, (uint64_t)trial, rank - 1);

        if (jump_to(&with, model, level_for(trial), NO_BOON) &&
            jump_to(&without, model, level_for(trial), NO_BOON) &&
            play_apart(&with, &without, model))
            return true;
    }
    return false;
}

static void check_threats_matter(const Rules *rules, const Model *model)
{
    for (int boss = 0; boss < rules->climb->boss_count; boss++)
        if (!boss_matters(rules, model, boss))
            fail_msg("%s: %s changes nothing", rules->name, rules->climb->bosses[boss].name);
    for (int rank = 2; rank <= RANK_COUNT; rank++)
        if (!hardship_matters(rules, model, rank))
            fail_msg("%s: rank %d changes nothing", rules->name, rank);
}

TEST(each_boss_and_each_hardship_changes_some_outcome)
{
    for_each_summit(check_threats_matter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_enough_boons_and_about_a_third_have_a_price),
        cmocka_unit_test(each_has_six_bosses_or_more_and_a_hardship_for_each_higher_rank),
        cmocka_unit_test(each_name_in_the_ratings_is_one_boon_or_one_boss),
        cmocka_unit_test(the_expert_reaches_the_summit_with_five_boons_at_most),
        cmocka_unit_test(each_boon_fires_and_changes_some_outcome_and_so_does_its_upgrade),
        cmocka_unit_test(each_boss_and_each_hardship_changes_some_outcome),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
