/* Help, and every kind of wrong usage. */
#include <string.h>

#include "harness/fixture.h"

#define GAMES "pipes, get47, diamond, cluster or sword"

static const char *const subcommands[] = {"pipes", "get47",  "diamond", "cluster",
                                          "sword", "play",   "verify",  "replay",
                                          "solve", "scores", "watch",   "host"};

static void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text);
}

static const char *output_of(const Sandbox *box, const char *words)
{
    Capture run = capture_run(box, words);

    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

static void assert_refused(Capture run, int status, const char *cause)
{
    assert_has(run.err, cause);
    assert_ptr_equal(strstr(run.err, "quadrille: "), run.err);
    assert_string_equal(strchr(run.err, '\n'), "\n");
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, status);
}

static void assert_fits_80_columns(const char *text)
{
    for (; *text; text = strchr(text, '\n') + 1)
        assert_in_range(strcspn(text, "\n"), 0, 80);
}

static void every_subcommand_has_help_and_a_version(void **state)
{
    const char *overview = output_of(*state, "--help");

    assert_fits_80_columns(overview);
    assert_string_equal(output_of(*state, "-h"), overview);
    assert_string_equal(output_of(*state, "--version"), "quadrille " QUADRILLE_VERSION "\n");
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        const char *name = subcommands[i];
        const char *help = output_of(*state, harness_format("%s --help", name));

        assert_has(overview, harness_format("\n  %s ", name));
        assert_has(help, harness_format("usage: quadrille %s ", name));
        assert_has(help, "--theme NAME");
        assert_fits_80_columns(help);
        assert_string_equal(output_of(*state, harness_format("--help %s", name)), help);
        assert_has(output_of(*state, harness_format("%s --version", name)), QUADRILLE_VERSION);
    }
    assert_false(sandbox_has(*state, SANDBOX_STATE));
}

static void help_gives_ranges_and_only_what_applies(void **state)
{
    const char *solving = output_of(*state, "solve sword --help");

    assert_has(output_of(*state, "pipes --help"), "(4..8, default 4)");
    assert_has(output_of(*state, "host --help"), "--player NAME");
    assert_has(solving, "--life N");
    assert_null(strstr(solving, "--lesson"));
}

static void long_spellings_and_capitals_name_the_same_games(void **state)
{
    static const char *const names[][2] = {{"pipe-connect", "pipes"},
                                           {"diamond-hunter", "diamond"},
                                           {"sword-formula", "sword"},
                                           {"Cluster", "cluster"}};

    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(output_of(*state, harness_format("%s --help", names[i][0])),
                            output_of(*state, harness_format("%s --help", names[i][1])));
}

static void wrong_usage_gets_one_line_that_says_what_is_allowed(void **state)
{
    static const char *const cases[][2] = {
        {"pips", "'pips' is not a game or a command; try pipes, get47, diamond, cluster, sword, "
                 "play, verify, replay, solve, daily, scores, watch, race, host or arcade"},
        {"\033[2J", "'?[2J' is not a game"},
        {"pipes --size 3", "--size must be a number from 4 to 8, not '3'"},
        {"pipes --size=9", "from 4 to 8, not '9'"},
        {"pipes --size", "--size needs a number from 4 to 8"},
        {"get47 --target 1000", "from 1 to 999"},
        {"diamond --kinds four", "from 4 to 7"},
        {"diamond --level 0", "from 1 to 20"},
        {"sword --life 31", "from 1 to 30"},
        {"sword --untimed=yes", "--untimed takes no value"},
        {"cluster --seed -1", "from 0 to 18446744073709551615, not '-1'"},
        {"cluster --seed 18446744073709551616", "from 0 to 18446744073709551615"},
        {"cluster --seed", "--seed needs a value"},
        {"--theme pink", "--theme must be default, colorblind or mono, not 'pink'"},
        {"cluster --size 4", "unknown option '--size'; allowed here: --seed --daily"},
        {"pipes --siz 4", "unknown option '--siz'; allowed here: --size"},
        {"-x", "unknown option '-x'; allowed here: --theme --[no-]ascii"},
        {"--life=3 sword", "'--life=3' goes after the name of a game, such as sword"},
        {"solve --seed 3 pipes", "'--seed' goes after the name of a game"},
        {"solve a.qdr --seed 3", "unknown option '--seed'"},
        {"pipes --daily --seed 1", "--daily is the same game for everyone"},
        {"pipes --size 5 --daily", "--daily is the same game for everyone"},
        {"cluster --puzzle 61", "--puzzle must be a number from 1 to 60, not '61'"},
        {"solve get47 --puzzle 1 --target 9", "--puzzle is a whole game in itself"},
        {"diamond --puzzle 1", "unknown option '--puzzle'"},
        {"pipes sword", "'sword' is one word too many; see quadrille pipes --help"},
        {"verify a -- b", "'b' is one word too many; see quadrille verify --help"},
        {"verify", "verify needs a FILE"},
        {"play", "play needs a FILE or a puzzle's CODE"},
        {"replay", "replay needs a FILE"},
        {"solve", "solve needs a FILE or a game: " GAMES},
        {"solve pips", "'pips' is not a file or a game; try " GAMES},
        {"scores pips", "'pips' is not a game; try " GAMES},
        {"host --player Ann", "--player must be 1 to 20 of a-z, 0-9, _ and -, not 'Ann'"},
        {"host --player ../ann", "--player must be"},
        {"host --player=", "--player must be"},
        {"host --player abcdefghijklmnopqrstu", "--player must be"},
        {"host --max-players 0", "--max-players must be a number from 1"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(capture_run(*state, cases[i][0]), 2, cases[i][1]);
}

static void what_needs_a_terminal_or_a_shared_folder_says_so(void **state)
{
    assert_refused(capture_run(*state, ""), 1, "no terminal");
    assert_refused(capture_run(*state, "sword --seed 1"), 1, "no terminal");
    assert_refused(capture_run(*state, "watch"), 1, "no shared folder");
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current"));
}

static Capture visit(const Sandbox *box, const char *words)
{
    return capture_launch(box,
                          &(Launch){.words = "host --player ann",
                                    .env = LIST(harness_format("SSH_ORIGINAL_COMMAND=%s", words))});
}

static void a_visitor_is_refused_all_that_is_not_offered(void **state)
{
    const char *const refused[] = {"verify a",
                                   "play a",
                                   "replay a",
                                   "solve pipes",
                                   "host",
                                   "--player bob",
                                   "--help",
                                   "internal-sftp",
                                   "scp -t .",
                                   "sh",
                                   "pipes; id",
                                   "pipes|id",
                                   "pipes $HOME",
                                   "pipes `id`",
                                   "pipes\nid",
                                   "pipes #",
                                   "watch ../a",
                                   "watch \033[2J",
                                   harness_format("pipes%196s", "")};

    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_refused(visit(*state, refused[i]), 2,
                       "offers only daily, scores, watch, race, play CODE and the games " GAMES);
    assert_refused(visit(*state, "pipes --player bob"), 2, "unknown option '--player'");
    assert_refused(visit(*state, "scores --idle-timeout 0"), 2, "unknown option");
    assert_refused(visit(*state, "pipes --size 9"), 2, "from 4 to 8");
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/*").count, 1);
    assert_true(sandbox_has(*state, SANDBOX_STATE "/log"));
}

static void a_visitor_without_a_terminal_gets_scores_or_advice(void **state)
{
    assert_string_equal(visit(*state, "scores sword").out, output_of(*state, "scores sword"));
    assert_refused(visit(*state, ""), 1, "ssh -t");
    assert_refused(visit(*state, "sword --daily"), 1, "ssh -t");
    assert_refused(visit(*state, harness_format("pipes%195s", "")), 1, "ssh -t");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_subcommand_has_help_and_a_version),
        sandboxed_test(help_gives_ranges_and_only_what_applies),
        sandboxed_test(long_spellings_and_capitals_name_the_same_games),
        sandboxed_test(wrong_usage_gets_one_line_that_says_what_is_allowed),
        sandboxed_test(what_needs_a_terminal_or_a_shared_folder_says_so),
        sandboxed_test(a_visitor_is_refused_all_that_is_not_offered),
        sandboxed_test(a_visitor_without_a_terminal_gets_scores_or_advice),
    };

    return run_side_by_side(tests);
}
