/* What every climb and every model player must do, and the frame that they share. */
#include "playing.h"

#include <string.h>

#include "core/medal.h"
#include "core/model.h"
#include "modes/modes.h"

enum { LINES_MAX = 50000 };

/* A climb in which `step` completes a level, and so does the clock after a second. */
static const Boon toy_boons[] = {
    {"a", "", .most = 1}, {"b", "", .most = 2}, {"c", "", .most = 1}, {"d", "", .most = 1}};

static void toy_begin(State *state, const Setup *setup, Events *events)
{
    (void)setup;
    (void)events;
    *STATE_OWN(PlayTime, state) = state->clock + 1000;
}

static void toy_start(State *state, const Setup *setup)
{
    toy_begin(state, setup, NULL);
}

static Shape toy_shape(const Setup *setup)
{
    (void)setup;
    return (Shape){1, 1, ".", true, NULL};
}

static void toy_tick(State *state, const Setup *setup, Events *events)
{
    (void)setup;
    climb_complete_level(state, 10, events);
}

static const char *toy_move(State *state, const Setup *setup, Move move, Events *events)
{
    (void)move;
    toy_tick(state, setup, events);
    return NULL;
}

static PlayTime toy_deadline(const State *state, const Setup *setup)
{
    (void)setup;
    return *STATE_OWN(PlayTime, state);
}

static const Rules toy = {
    .name = "toy",
    .form = FORM_CLIMB,
    .climb = &(const Climb){toy_boons, COUNT_OF(toy_boons), .begin_level = toy_begin},
    .verbs = (const Verb[]){{"step", TAKES_NOTHING}},
    .verb_count = 1,
    .symbols = ".",
    .shape = toy_shape,
    .start = toy_start,
    .move = toy_move,
    .deadline = toy_deadline,
    .tick = toy_tick,
};

static Game start(const Rules *rules, uint64_t seed)
{
    Setup setup;
    Game game;

    setup_init(&setup, rules, seed);
    game_start(&game, &setup);
    return game;
}

TEST(between_levels_only_a_boon_on_offer_or_a_wait_is_accepted)
{
    Game game = start(&toy, 1);

    playing_refuses(&game, "0 boon a", "a boon comes only after a level of a climb");
    playing_moves(&game, "5 step");
    assert_string_equal(playing_report(&game), "mode toy\nstatus playing\nscore 10\nmoves 1\n"
                                               "board .\nlevel 1\nboons none\noffer c b a\n");
    playing_refuses(&game, "6 step", "a boon must be taken first");
    playing_refuses(&game, "6 tip", "a boon must be taken first");
    playing_refuses(&game, "6 boon d", "that boon is not on offer");
    playing_refuses(&game, "6 boon e", "toy has no boon called 'e'");
    playing_refuses(&game, "6 boon", "boon takes a boon's name");
    playing_refuses(&game, "6 jump", "a move in toy is step, boon, tip or wait, not 'jump'");
    playing_moves(&game, "7 wait\n8 BOON C");
    assert_non_null(strstr(playing_report(&game), "moves 1\nboard .\nlevel 2\nboons c\n"));
    assert_null(strstr(playing_report(&game), "offer"));
}

TEST(no_clock_runs_until_the_boon_is_taken)
{
    Game game = start(&toy, 1);

    playing_moves(&game, "90000 wait");
    assert_true(climb_is_choosing(&game.state));
    assert_int_equal(game.state.score, 10);
    assert_false(game_is_timed(&game));
    playing_moves(&game, "95000 boon c");
    assert_int_equal(game_deadline(&game), 96000);
}

TEST(the_offer_shrinks_as_boons_run_out_and_then_levels_follow_at_once)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Game game = start(&toy, seed);
        const ClimbState *progress = &game.state.climb;

        for (int level = 1; level <= 5; level++) {
            int left = 0;

            for (int i = 0; i < COUNT_OF(toy_boons); i++)
                left += progress->held[i] < toy_boons[i].most;
            playing_moves(&game, "0 step");
            assert_int_equal(progress->offer_count, min_int(left, 3));
            assert_null(game_play(&game, climb_boon_move(progress->offer[0]), NULL));
        }
        playing_moves(&game, "0 step\n0 step\n1000 wait");
        assert_non_null(strstr(playing_report(&game), "level 9\nboons a b b c d\n"));
    }
}

static void check_header(const char *text, uint32_t line, const char *cause)
{
    Game game;
    Error error;

    assert_false(record_parse(text, &game, NULL, &error));
    assert_string_equal(error.cause, cause);
    assert_int_equal(error.line, line);
    game_free(&game);
}

TEST(a_header_says_clearly_what_is_wrong_with_its_climb)
{
    check_header("quadrille 1\nmode cluster\nseed 1\nclimb yes", 4,
                 "a climb needs 'quadrille 3' as the first line");
    check_header("quadrille 2\nmode cluster\nclimb yes\npuzzle a", 3, "a puzzle cannot be a climb");
    check_header("quadrille 3\nmode cluster\nclimb yes\nrank 2", 4,
                 "a rank needs 'climb yes' and 'revision 2'");
    check_header("quadrille 3\nmode cluster\nseed 1\nclimb yes\n0 pass", 5,
                 "a move in cluster is clear, purge, boon, tip or wait, not 'pass'");
    check_header("quadrille 2\nmode cluster\nseed 1\nclimb up", 4,
                 "climb must be yes or no, not 'up'");
    check_header("quadrille 2\nmode cluster\nseed 1\nclimb no\n0 boon pick", 5,
                 "a move in cluster is clear, undo, tip or wait, not 'boon'");
}

static void for_each_climb(void (*check)(const Rules *rules))
{
    FOR_EACH_RANKED (rules)
        if (rules->climb)
            check(rules);
}

static void check_tables(const Rules *rules)
{
    const Rules *game = mode_form(rules, FORM_ORDINARY);
    const Climb *climb = rules->climb;

    assert_false(rules->has_undo);
    assert_int_equal(rules->ranking, RANK_BY_SCORE);
    assert_in_range(climb->boon_count, 8, BOONS_MAX);
    for (int i = 0; i < climb->boon_count && !rules_have_summit(rules); i++) {
        const Boon *boon = &climb->boons[i];

        assert_in_range(strlen(boon->name), 1, BOON_NAME_MAX);
        assert_int_equal(strspn(boon->name, "abcdefghijklmnopqrstuvwxyz"), strlen(boon->name));
        assert_int_equal(climb_find_boon(climb, boon->name), i);
        assert_in_range(boon->most, 1, 9);
    }
    for (int i = 0; i < rules->option_count; i++) {
        int same = option_find(game->options, game->option_count, rules->options[i].name);

        assert_true(same >= 0);
        assert_int_equal(rules->options[i].min, game->options[same].min);
        assert_int_equal(rules->options[i].max, game->options[same].max);
    }
}

TEST(every_climb_has_a_sound_table_of_boons_and_some_of_its_games_options)
{
    for_each_climb(check_tables);
}

/* Each skill plays each form once, and a record of it must replay. */
static void check_models_finish(const Rules *climb)
{
    const Rules *forms[] = {mode_form(climb, FORM_ORDINARY), climb};

    for (int i = climb->earlier ? 1 : 0; i < COUNT_OF(forms); i++) {
        for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
            Game game = start(forms[i], 1 + skill);
            MoveList moves = {0};

            while (model_take_turn(mode_model(climb), skill, &game, &moves))
                assert_true(game.played < LINES_MAX);
            assert_int_not_equal(game.state.status, STATUS_PLAYING);
            if (forms[i] == climb && !rules_have_summit(climb))
                assert_int_equal(game.state.status, STATUS_OVER);
            playing_assert_replays(&game, &moves);
            LIST_FREE(&moves);
            game_free(&game);
        }
    }
}

TEST(every_model_player_finishes_both_forms)
{
    for_each_climb(check_models_finish);
}

static void assert_same_turn(const Turn *a, const Turn *b)
{
    assert_int_equal(a->think, b->think);
    assert_int_equal(a->plan.count, b->plan.count);
    assert_memory_equal(a->plan.moves, b->plan.moves, sizeof a->plan.moves);
}

/* Where the screen shows what comes next, it is put in a supply, which the dealer takes first. */
static void hide_another_future(Game *game, uint64_t future)
{
    const Model *model = mode_model(game->setup.rules);
    Sight sight = {.state = game->state, .setup = game->setup};

    if (model->look)
        model->look(&game->state, &game->setup, &sight);
    game->setup.supply = sight.setup.supply;
    game->state.dealer = (Dealer){.rng = {future}};
}

static void check_sight(const Rules *climb)
{
    enum { TURNS = 12 };
    const Model *model = mode_model(climb);

    for (int round = 0; round < 2 * SKILL_COUNT; round++) {
        Game game = start(round % 2 ? climb : mode_form(climb, FORM_ORDINARY), (uint64_t)round);
        Skill skill = (Skill)(round / 2);

        for (int i = 0; i < TURNS && game.state.status == STATUS_PLAYING; i++) {
            Turn turn = model_plan(model, skill, &game);
            Game other = game;

            hide_another_future(&other, (uint64_t)i);

            Turn other_turn = model_plan(model, skill, &other);
            assert_same_turn(&turn, &other_turn);
            assert_true(turn_play(&turn, &game, NULL));
        }
        game_free(&game);
    }
}

TEST(a_future_that_the_screen_does_not_show_changes_no_models_move)
{
    for_each_climb(check_sight);
}

/* The rules are tried bare, as a search would, since game_play hides a change by a refused move. */
static void try_any_move(Game *game, Rng *rng, MoveList *moves)
{
    static Events events;
    Move move = playing_random_move(game, rng);
    State tried = game->state;

    if (!climb_is_choosing(&tried) && game->setup.rules->move(&tried, &game->setup, move, NULL))
        playing_assert_same_state(&tried, &game->state);
    events.count = 0;
    if (!game_play(game, move, &events))
        LIST_ADD(moves, move);
}

/* A model's turns take the climb to later levels, and random moves try whatever it finds there. */
static void check_random_play(const Rules *climb)
{
    enum { GAMES = 8 };

    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Setup setup = playing_random_setup(climb, seed);
        MoveList moves = {0};
        Rng rng = {seed};
        Game game;

        game_start(&game, &setup);
        while (game.state.status == STATUS_PLAYING) {
            int level = game.state.climb.level;

            if (rng_below(&rng, 10) < min_int(level, 7))
                try_any_move(&game, &rng, &moves);
            else
                assert_true(model_take_turn(mode_model(climb), SKILL_REGULAR, &game, &moves));
            assert_true(game.state.climb.level >= level);
            assert_true(game.state.score >= 0 && game.played < LINES_MAX);
        }
        playing_assert_replays(&game, &moves);
        LIST_FREE(&moves);
    }
}

TEST(a_climb_with_random_moves_in_it_ends_and_equals_its_replay)
{
    for_each_climb(check_random_play);
}

static const int no_options[OPTIONS_MAX];

TEST(a_score_earns_a_medal_from_its_figure_up)
{
    const Rules rules = {.medals = {100, 200, 300}};

    assert_int_equal(medal_earned(&rules, no_options, 99), MEDAL_NONE);
    assert_int_equal(medal_earned(&rules, no_options, 100), MEDAL_BRONZE);
    assert_int_equal(medal_earned(&rules, no_options, 299), MEDAL_SILVER);
    assert_int_equal(medal_earned(&rules, no_options, 5000), MEDAL_GOLD);
    assert_int_equal(medal_next(&rules, no_options, 0), MEDAL_BRONZE);
    assert_int_equal(medal_next(&rules, no_options, 200), MEDAL_GOLD);
    assert_int_equal(medal_next(&rules, no_options, 300), MEDAL_NONE);
    assert_string_equal(medal_name(MEDAL_SILVER), "silver");
}

TEST(moves_earn_a_medal_from_its_figure_down)
{
    const Rules rules = {.ranking = RANK_BY_FEWEST_MOVES, .medals = {12, 8, 5}};

    assert_int_equal(medal_earned(&rules, no_options, 5), MEDAL_GOLD);
    assert_int_equal(medal_earned(&rules, no_options, 6), MEDAL_SILVER);
    assert_int_equal(medal_earned(&rules, no_options, 13), MEDAL_NONE);
    assert_int_equal(medal_next(&rules, no_options, 4), MEDAL_GOLD);
    assert_int_equal(medal_next(&rules, no_options, 5), MEDAL_SILVER);
    assert_int_equal(medal_next(&rules, no_options, 12), MEDAL_NONE);
}

TEST(untimed_alone_has_medals_of_its_own)
{
    const Rules *forms[] = {mode_named("sword"),
                            mode_revision(mode_form(mode_named("sword"), FORM_CLIMB), 1)};

    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Rules *rules = forms[i];
        int options[OPTIONS_MAX];

        rules_default_options(rules, options);
        assert_int_equal(medal_earned(rules, options, rules->medals[0]), MEDAL_BRONZE);
        options[rules->untimed_option - rules->options] = 1;
        assert_int_equal(medal_earned(rules, options, rules->medals[0]), MEDAL_NONE);
        assert_int_equal(medal_earned(rules, options, rules->untimed_medals[1]), MEDAL_SILVER);
        options[0]++;
        assert_false(medal_is_offered(rules, options));
        assert_int_equal(medal_earned(rules, options, INT64_MAX), MEDAL_NONE);
    }
}

TEST(a_game_without_medals_earns_none)
{
    assert_int_equal(medal_earned(&toy, no_options, 1000), MEDAL_NONE);
    assert_int_equal(medal_next(&toy, no_options, 0), MEDAL_NONE);
    assert_false(medal_is_offered(&toy, no_options));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(between_levels_only_a_boon_on_offer_or_a_wait_is_accepted),
        cmocka_unit_test(no_clock_runs_until_the_boon_is_taken),
        cmocka_unit_test(the_offer_shrinks_as_boons_run_out_and_then_levels_follow_at_once),
        cmocka_unit_test(a_header_says_clearly_what_is_wrong_with_its_climb),
        cmocka_unit_test(every_climb_has_a_sound_table_of_boons_and_some_of_its_games_options),
        cmocka_unit_test(every_model_player_finishes_both_forms),
        cmocka_unit_test(a_future_that_the_screen_does_not_show_changes_no_models_move),
        cmocka_unit_test(a_climb_with_random_moves_in_it_ends_and_equals_its_replay),
        cmocka_unit_test(a_score_earns_a_medal_from_its_figure_up),
        cmocka_unit_test(moves_earn_a_medal_from_its_figure_down),
        cmocka_unit_test(untimed_alone_has_medals_of_its_own),
        cmocka_unit_test(a_game_without_medals_earns_none),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
