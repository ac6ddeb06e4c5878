/* What the first release stored must open whole. tests/release/README describes the files. */
#include <string.h>

#include "terminal/frozen.h"

#define WAITING(mode) SANDBOX_STATE "/current/" mode ".qdr"
#define DISPLACED SANDBOX_STATE "/games/20261225-082000-298137808-5213-get47.qdr"

static const Release release = {"tests/release/format-1", "2026-12-25T20:00:00Z", 1798200000};

typedef struct {
    const char *path; /* where the release left it */
    const char *report, *words;
    const char *keys; /* they make a move, by the frozen config */
} Unfinished;

static const Unfinished ordinary_games[] = {
    {WAITING("pipes"), "verify-pipes", "pipes", "c"},
    {WAITING("get47"), "verify-get47", "get47", "c"},
    {WAITING("diamond"), "verify-diamond", "diamond", "  "},
    {WAITING("sword"), "verify-sword", "sword", " c"},
};

static const Unfinished dailies[] = {
    {WAITING("cluster"), "verify-cluster", "cluster --daily", "15"},
    {DISPLACED, "verify-displaced", "get47 --daily", "c"},
};

static void resume_with(Frozen frozen, const Unfinished *game, const char *const *env)
{
    const char *report = frozen_read(frozen, harness_format("printed/%s", game->report));

    assert_memory_equal(frozen_verify(frozen, game->path), report, strlen(report));
    frozen_play_on(frozen, &(Launch){.words = game->words, .env = env}, game->path, game->keys);
}

static void resume(Frozen frozen, const Unfinished *game)
{
    resume_with(frozen, game, NULL);
}

static const char *const *account_environment(const Sandbox *box, const char *words)
{
    const char **list = harness_alloc(3 * sizeof *list);

    list[0] = harness_format("XDG_STATE_HOME=%s", sandbox_path(box, "account"));
    list[1] = harness_format("SSH_ORIGINAL_COMMAND=%s", words);
    return list;
}

static void the_scores_are_the_same(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    /* The second time, they come from whatever the first left in the index. */
    for (int round = 0; round < 2; round++) {
        frozen_assert_scores(frozen, &(Launch){.words = "scores", .env = LIST("QUADRILLE_SHARED=")},
                             "scores-alone");
        frozen_assert_scores(frozen, &(Launch){.words = "scores"}, "scores-on-host");
    }
    frozen_assert_nothing_is_lost(frozen);
}

static void every_waiting_game_goes_on_in_its_record(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    for (int i = 0; i < COUNT_OF(ordinary_games); i++)
        resume(frozen, &ordinary_games[i]);
    frozen_assert_nothing_is_lost(frozen);
    frozen_assert_scores(frozen, &(Launch){.words = "scores"}, "scores-on-host");
}

static void the_waiting_and_the_displaced_daily_go_on(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    for (int i = 0; i < COUNT_OF(dailies); i++)
        resume(frozen, &dailies[i]);
    resume(frozen, &ordinary_games[1]);
}

static void an_added_key_undoes_a_move_of_the_first_sitting(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    resume(frozen, &(Unfinished){WAITING("pipes"), "verify-pipes", "pipes", "y"});
    assert_true(frozen_matches(frozen_verify(frozen, WAITING("pipes")), "^moves [0-2]$"));
}

static void the_menu_shows_the_streak_and_the_bests(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    Pty *pty = pty_start(frozen.box, "");

    frozen_wait_for_match(pty, "streak:? +3|3.days? streak");
    frozen_wait_for_match(pty, "1,?600");
    frozen_wait_for_match(pty, "5,?036");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    frozen_assert_nothing_is_lost(frozen);
}

static void a_named_player_keeps_their_game_keys_and_scores(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    const Unfinished game = {"account/quadrille/players/ada/current/pipes.qdr", "verify-ada",
                             "host --player ada", "g"};
    const Launch asking = {.words = game.words, .env = account_environment(frozen.box, "scores")};

    resume_with(frozen, &game, account_environment(frozen.box, "pipes"));
    frozen_assert_scores(frozen, &asking, "scores-of-ada");
    frozen_assert_nothing_is_lost(frozen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_scores_are_the_same),
        sandboxed_test(every_waiting_game_goes_on_in_its_record),
        sandboxed_test(the_waiting_and_the_displaced_daily_go_on),
        sandboxed_test(an_added_key_undoes_a_move_of_the_first_sitting),
        sandboxed_test(the_menu_shows_the_streak_and_the_bests),
        sandboxed_test(a_named_player_keeps_their_game_keys_and_scores),
    };

    return run_side_by_side(tests);
}
