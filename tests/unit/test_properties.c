/* What must hold of any play at all, tried on seeded random games of every mode. */
#include "playing.h"

#include "modes/cluster/rules.h"
#include "modes/modes.h"

enum { GAMES_A_MODE = 40, TRIES_A_GAME = 1500 };

/* Now and then a wait, a tip or an undo. */
static Move any_line(const Game *game, Rng *rng)
{
    Move move = playing_random_move(game, rng);

    if (rng_below(rng, 40) == 0)
        return (Move){.time = move.time, .verb = (uint8_t)rng_below(rng, VERB_OWN)};
    return move;
}

/* game_play gives the rules a copy, which would hide a change, but the bots' searches do not. */
static void check_bare_refusal(const Game *game, Move move)
{
    static Events events;
    State before = game->state;

    if (move.time < game_deadline(game))
        before.clock = move.time;

    State after = before;

    events.count = 0;
    if (move.verb >= VERB_OWN && game->setup.rules->move(&after, &game->setup, move, &events)) {
        playing_assert_same_state(&after, &before);
        assert_int_equal(events.count, 0);
    }
}

/* Checks on the way that a refused move changes nothing. */
static MoveList play_at_random(Game *game, int round)
{
    static Events events;
    Setup setup = playing_random_setup(mode_at(round % MODE_COUNT), (uint64_t)round);
    Rng rng = {(uint64_t)round};
    MoveList moves = {0};

    game_start(game, &setup);
    for (int i = 0; i < TRIES_A_GAME && game->state.status == STATUS_PLAYING; i++) {
        Move move = any_line(game, &rng);
        State before = game->state;
        uint32_t standing = game->moves;

        check_bare_refusal(game, move);
        events.count = 0;
        if (game_play(game, move, &events)) {
            playing_assert_same_state(&game->state, &before);
            assert_int_equal(game->moves, standing);
            assert_int_equal(events.count, 0);
        } else {
            LIST_ADD(&moves, move);
        }
        assert_int_equal(game->played, moves.count);
    }
    assert_true(moves.count > 0);
    return moves;
}

TEST(random_play_equals_its_replay)
{
    for (int round = 0; round < MODE_COUNT * GAMES_A_MODE; round++) {
        Game game;
        MoveList moves = play_at_random(&game, round);

        playing_assert_replays(&game, &moves);
        LIST_FREE(&moves);
        game_free(&game);
    }
}

TEST(stopping_the_clock_at_each_deadline_changes_nothing)
{
    for (int round = 0; round < MODE_COUNT * GAMES_A_MODE; round++) {
        Game game;
        MoveList moves = play_at_random(&game, round);
        Game stepped;

        game_start(&stepped, &game.setup);
        for (size_t i = 0; i < moves.count; i++) {
            Move move = moves.items[i];

            while (move.verb != VERB_WAIT && game_deadline(&stepped) <= move.time)
                assert_null(game_play(&stepped, (Move){.time = game_deadline(&stepped)}, NULL));
            assert_null(game_play(&stepped, move, NULL));
        }
        playing_assert_same_state(&stepped.state, &game.state);
        LIST_FREE(&moves);
        game_free(&game);
        game_free(&stepped);
    }
}

enum { DEEPEST = 500 };

/* A random legal move that does not end the game. */
static void go_on(Game *game, Rng *rng)
{
    const Rules *rules = game->setup.rules;
    State tried;
    Move move;

    do {
        tried = game->state;
        move = playing_random_move(game, rng);
        move.time = 0;
    } while (rules->move(&tried, &game->setup, move, NULL) || tried.status != STATUS_PLAYING);
    assert_null(game_play(game, move, NULL));
}

/* Wanders between random depths, and at last back to the start. */
static void check_undo(Game *game)
{
    static State past[DEEPEST];
    Rng rng = {1};

    for (int leg = 0; leg <= 60; leg++) {
        uint32_t depth = leg == 60 ? 0 : (uint32_t)rng_below(&rng, DEEPEST + 1);

        while (game->moves < depth) {
            past[game->moves] = game->state;
            go_on(game, &rng);
        }
        while (game->moves > depth) {
            assert_null(game_play(game, (Move){.verb = VERB_UNDO}, NULL));
            playing_assert_same_state(&game->state, &past[game->moves]);
        }
    }
}

TEST(undo_restores_every_position_exactly)
{
    check_undo(playing_start("mode pipes\nseed 1\nsize 8\nsupply 123456789ab"));
    check_undo(playing_start("mode get47\nseed 1\nsupply 7654321"));

    /* Random play would run out of moves long before that depth. */
    Game *game = playing_start("mode cluster\nseed 1");
    *CLUSTER(&game->state) = (Cluster){
        .level = 4, .cleared = -CLUSTER_SIZE * CLUSTER_SIZE * DEEPEST, .moves_left = 2 * DEEPEST};
    check_undo(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_equals_its_replay),
        cmocka_unit_test(stopping_the_clock_at_each_deadline_changes_nothing),
        cmocka_unit_test(undo_restores_every_position_exactly),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
