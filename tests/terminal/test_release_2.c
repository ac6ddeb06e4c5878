/*
 * What the second release stored must open whole. tests/release/README describes the files.
 *
 * The keys and the words to look for may change with the screens. The games and figures may not.
 */
#include <string.h>

#include "terminal/frozen.h"
#include "terminal/link_play.h"

#define WAITING(name) SANDBOX_STATE "/current/" name ".qdr"
#define FILED(name) SANDBOX_STATE "/games/" name ".qdr"

static const Release release = {"tests/release/format-2", "2027-01-08T20:00:00Z", 1799420400};

typedef struct {
    const char *words;
    const char *path; /* where the release left the game */
    const char *keys; /* they make a move; the frozen config has c in the place of x */
} Unfinished;

static const Unfinished ordinary_games[] = {
    {"pipes", WAITING("pipes"), "c"},
    {"get47 --seed 42", WAITING("get47"), "c"},
    {"diamond --kinds 5", WAITING("diamond"), "  "},
    {"sword", WAITING("sword"), "  "},
    {"cluster", WAITING("cluster-older"), "11"},
};

static const Unfinished climbs[] = {
    {"pipes --climb", WAITING("pipes-climb"), "c"},
    {"get47 --climb", WAITING("get47-climb"), "c"},
    {"diamond --climb", WAITING("diamond-climb"), "  "},
    {"cluster --climb", WAITING("cluster-climb"), "1"},
    {"sword --climb", WAITING("sword-climb"), "  "},
};

static const Unfinished puzzles[] = {
    {"pipes --puzzle 2", WAITING("pipes-puzzle"), "y"},
    {"sword --puzzle 12", WAITING("sword-puzzle"), " "},
    {"play mine.qdr", WAITING("cluster-puzzle"), "17"},
    {"play fresh.qdr", WAITING("get47-puzzle"), "y"},
    {"get47 --puzzle 25", FILED("20270108-100036-157684667-27106-get47"), "45 j"},
};

static const Unfinished practice[] = {
    {"get47 --seed 20270108", WAITING("get47-practice"), "c"},
    {"cluster --seed 20270105", WAITING("cluster-practice"), "11"},
};

/* What only a screen shows: a command, the keys to press there, and a pattern to see. */
static const struct {
    const char *words, *keys, *pattern;
} sights[] = {
    {"", "", "streak 5"}, /* the missed 4th is now forgiven */
    {"", "", "8,?788"},   /* cluster's best */
    {"daily", "", "best 5"},    {"", ",jl ", "3 of 60"},
    {"", ",jjjl ", "2 of 60"},  {"", ",l ", "gold +1 "}, /* pipes' puzzles */
    {"", ",jl ", "gold +2 "},                            /* get47's: one had a tip */
    {"", ",jjjl ", "gold +1 "}, /* cluster's: one had a tip, and one was fresh */
};

static void assert_matches(const char *text, const char *pattern)
{
    if (!frozen_matches(text, pattern))
        harness_fail("nothing matches \"%s\" in:\n%s", pattern, text);
}

static void assert_own_scores(Frozen frozen)
{
    frozen_assert_scores(frozen, &(Launch){.words = "scores", .env = LIST("QUADRILLE_SHARED=")},
                         "scores-alone");
    frozen_assert_scores(frozen, &(Launch){.words = "scores"}, "scores-on-host");
}

/* Leaving a game publishes, so this also shows that the entry for --target 20 stays down. */
static void resume_each(Frozen frozen, const Unfinished games[], int count)
{
    for (const Unfinished *game = games; game < games + count; game++)
        frozen_play_on(frozen, &(Launch){.words = game->words}, game->path, game->keys);
    frozen_assert_nothing_is_lost(frozen);
    assert_own_scores(frozen);
}

static void the_scores_and_the_card_are_the_same(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    /* The second time, they come from whatever the first left behind. */
    for (int round = 0; round < 2; round++) {
        const char *card = frozen_output(frozen, &(Launch){.words = "daily --card"});

        assert_matches(card, "streak 5");
        assert_matches(card, "get47.* 4 moves");
        assert_own_scores(frozen);
    }
    frozen_assert_nothing_is_lost(frozen);
}

static void ordinary_games_go_on_and_a_newer_file_is_left_alone(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    resume_each(frozen, ordinary_games, COUNT_OF(ordinary_games));
    assert_string_equal(sandbox_read(frozen.box, WAITING("cluster")),
                        frozen_read(frozen, WAITING("cluster")));
}

static void climbs_go_on(void **state)
{
    resume_each(frozen_unpack(*state, &release), climbs, COUNT_OF(climbs));
}

static void puzzles_go_on(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    const char *fresh = frozen_read(frozen, WAITING("get47-puzzle"));

    /* No command names a fresh puzzle, but its header does. */
    sandbox_write(frozen.box, "fresh.qdr",
                  harness_format("%.*s", (int)(strstr(fresh, "1818 swap") - fresh), fresh));
    resume_each(frozen, puzzles, COUNT_OF(puzzles));
}

static void practice_goes_on_and_does_not_count(void **state)
{
    resume_each(frozen_unpack(*state, &release), practice, COUNT_OF(practice));
}

static void the_waiting_daily_still_counts(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    frozen_finish(frozen, &(Launch){.words = "pipes --daily"}, WAITING("pipes-daily"), "43 ");

    const char *scores = frozen_output(frozen, &(Launch){.words = "scores"});
    assert_matches(scores, "^own\tdaily\tpipes\t.*\t1600\t16\t.*\tyes\t2027-01-08\t.*\tgold");
    assert_matches(scores, "^host\tdaily\tpipes\t.*\t1600\t16\t.*\t2027-01-08\t");
}

static void a_waiting_climb_ends_by_its_own_rules_and_is_ranked(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    frozen_finish(frozen, &(Launch){.words = "get47 --climb"}, WAITING("get47-climb"),
                  link_repeat("c", 22));
    assert_matches(frozen_output(frozen, &(Launch){.words = "scores"}),
                   "^own\tbest\tget47\t--climb.*\t1\t-\t415\t29\t.*\tover\tyes\t");
}

static void racing_again_loses_no_race(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    Pty *pty = pty_start(frozen.box, "race pipes --bot regular");

    pty_wait_for(pty, "regular");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    frozen_assert_nothing_is_lost(frozen);
    assert_matches(frozen_verify(frozen, SANDBOX_STATE "/races/get47.qdr"), "^status won$");
    assert_false(sandbox_has(frozen.box, SANDBOX_STATE "/races"));
    assert_false(sandbox_has(frozen.box, SANDBOX_STATE "/current/cluster-climb-race.qdr"));
    assert_int_equal(sandbox_list(frozen.box, harness_format("%s/*.qdt", frozen.box->shared)).count,
                     0);
    assert_own_scores(frozen);
}

static void the_screens_show_the_streak_the_bests_and_the_puzzles_solved(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    for (int i = 0; i < COUNT_OF(sights); i++) {
        Pty *pty = pty_start(frozen.box, sights[i].words);

        pty_wait_for(pty, "streak");
        pty_send(pty, sights[i].keys);
        frozen_wait_for_match(pty, sights[i].pattern);
        pty_hang_up(pty);
        pty_wait_exit(pty);
    }
    frozen_assert_nothing_is_lost(frozen);
    assert_own_scores(frozen);
}

static void a_named_player_keeps_their_climb_and_scores(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    const char *account = harness_format("XDG_STATE_HOME=%s", sandbox_path(frozen.box, "account"));
    const Launch playing = {.words = "host --player ada",
                            .env = LIST(account, "SSH_ORIGINAL_COMMAND=cluster --climb")};
    const Launch asking = {.words = playing.words,
                           .env = LIST(account, "SSH_ORIGINAL_COMMAND=scores")};

    frozen_play_on(frozen, &playing, "account/quadrille/players/ada/current/cluster-climb.qdr",
                   "15");
    frozen_assert_scores(frozen, &asking, "scores-of-ada");
    frozen_assert_nothing_is_lost(frozen);
}

/* As the arcade's sshd runs the program for the key in visitors/KEY. */
static Launch *visit(Frozen frozen, const char *key, const char *words)
{
    const char *home = frozen.box->home;
    const char **env = harness_alloc(6 * sizeof *env);
    Launch *launch = harness_alloc(sizeof *launch);

    env[0] = harness_format("XDG_STATE_HOME=%s/arcade/state", home);
    env[1] = harness_format("QUADRILLE_SHARED=%s/arcade/shared", home);
    env[2] = harness_format("QUADRILLE_WELCOME=%s/arcade/welcome", home);
    env[3] = harness_format("SSH_USER_AUTH=%s/visitors/%s", home, key);
    env[4] = harness_format("SSH_ORIGINAL_COMMAND=%s", words);
    *launch = (Launch){.words = "host --by-key", .env = env};
    return launch;
}

static const char *tool(Frozen frozen, const char *words)
{
    return frozen_output(frozen, &(Launch){.words = harness_format("arcade %s", words),
                                           .env = visit(frozen, "none", "")->env});
}

static void come_and_go(Frozen frozen, const char *key, const char *words, const char *pattern)
{
    Pty *pty = pty_launch(frozen.box, visit(frozen, key, words));

    frozen_wait_for_match(pty, pattern);
    pty_hang_up(pty);
    pty_wait_exit(pty);
}

static void assert_arcade_scores(Frozen frozen)
{
    frozen_assert_scores(frozen, visit(frozen, "ada", "scores"), "arcade-scores-of-ada");
    frozen_assert_scores(frozen, visit(frozen, "bob", "scores"), "arcade-scores-of-bob");
    frozen_assert_scores(frozen, visit(frozen, "eve", "scores"), "arcade-scores-of-eve");
}

static void the_arcade_knows_its_players_and_their_keys(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    const char *players = tool(frozen, "players");

    assert_matches(players, "^ada +away +2027-01-08 +2 .*\nbob +away +2027-01-08 +1 .*\n"
                            "cy +banned +2027-01-08 +1 .*\neve +away +2027-01-08 +1 .*\n"
                            "fay +away +2027-01-08 +1 ");
    assert_matches(tool(frozen, "check"), "5 players");
    assert_arcade_scores(frozen);
    come_and_go(frozen, "fay", "", "The Long Hall");
    come_and_go(frozen, "fay", "", "fay");
    assert_matches(frozen_output(frozen, visit(frozen, "ada", "daily --card")),
                   "streak:? +2|2.days? streak");
    frozen_play_on(frozen, visit(frozen, "ada-laptop", "pipes --climb"),
                   "arcade/state/quadrille/players/ada/current/pipes-climb.qdr", "x");
    assert_arcade_scores(frozen);
    frozen_assert_nothing_is_lost(frozen);
}

static void the_banned_and_the_removed_stay_out(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);
    const Capture banned = capture_launch(frozen.box, visit(frozen, "cy", "scores"));
    const Capture removed = capture_launch(frozen.box, visit(frozen, "dan", "scores"));

    assert_int_equal(banned.status, 1);
    assert_matches(banned.err, "cy .*banned");
    assert_int_equal(removed.status, 1);
    assert_matches(removed.err, "dan .*removed");

    tool(frozen, "unban cy");
    assert_matches(frozen_output(frozen, visit(frozen, "cy", "scores")),
                   "^host\tbest\tpipes\t.*\tcy\t");
}

/* bob has another entry left, and eve has none. */
static void entries_that_the_operator_took_down_stay_down(void **state)
{
    const Frozen frozen = frozen_unpack(*state, &release);

    for (int round = 0; round < 2; round++) {
        come_and_go(frozen, "bob", "", "1,?600");
        come_and_go(frozen, "bob", "cluster", "quit");
        come_and_go(frozen, "eve", "", "4 moves");
        come_and_go(frozen, "eve", "cluster", "quit");
        assert_arcade_scores(frozen);
        tool(frozen, "mend");
        assert_arcade_scores(frozen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_scores_and_the_card_are_the_same),
        sandboxed_test(ordinary_games_go_on_and_a_newer_file_is_left_alone),
        sandboxed_test(climbs_go_on),
        sandboxed_test(puzzles_go_on),
        sandboxed_test(practice_goes_on_and_does_not_count),
        sandboxed_test(the_waiting_daily_still_counts),
        sandboxed_test(a_waiting_climb_ends_by_its_own_rules_and_is_ranked),
        sandboxed_test(racing_again_loses_no_race),
        sandboxed_test(the_screens_show_the_streak_the_bests_and_the_puzzles_solved),
        sandboxed_test(a_named_player_keeps_their_climb_and_scores),
        sandboxed_test(the_arcade_knows_its_players_and_their_keys),
        sandboxed_test(the_banned_and_the_removed_stay_out),
        sandboxed_test(entries_that_the_operator_took_down_stay_down),
    };

    return run_side_by_side(tests);
}
