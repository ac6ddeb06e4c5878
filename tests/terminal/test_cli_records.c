/* verify, solve and scores, as scripts use them. */
#include <string.h>

#include "harness/fixture.h"

#define PUZZLE                                                                                     \
    "quadrille 1\nmode pipes\nseed 1\nboard 1114/6117/5114/11..\nsupply 217\n1200 discard\n"
#define SOLVED PUZZLE "2750 place 3 4\n3400 place 4 4\n"
#define REPORT                                                                                     \
    "mode pipes\nstatus won\nscore 1570\nmoves 3\nboard 1114/6117/5114/1117\nwet 16\nqueue a9ab\n"

static void assert_prints(Capture run, const char *out)
{
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, out);
    assert_int_equal(run.status, 0);
}

static void assert_fails(Capture run, const char *err)
{
    assert_string_equal(run.err, err);
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 1);
}

static Capture verify_text(const Sandbox *box, const char *record)
{
    return capture_launch(box, &(Launch){.words = "verify -", .input = record});
}

static Capture shell(const Sandbox *box, const char *script)
{
    return capture_launch(box, &(Launch){.program = "sh", .args = LIST("-c", script)});
}

static void verify_reads_a_file_or_stdin(void **state)
{
    sandbox_write(*state, "-a.qdr", SOLVED);
    assert_prints(capture_run(*state, "verify ./-a.qdr"), REPORT);
    assert_prints(capture_run(*state, "verify -- -a.qdr"), REPORT);
    assert_prints(verify_text(*state, SOLVED), REPORT);
    assert_prints(verify_text(*state, "\xEF\xBB\xBF" PUZZLE
                                      "\r\n2750\xC2\xA0PLACE\t3 4 # ok\r\n3400 place 4 4"),
                  REPORT);
    assert_false(sandbox_has(*state, SANDBOX_STATE));
}

static void every_command_names_the_file_the_line_and_the_cause(void **state)
{
    static const char *const commands[] = {"verify", "play", "replay", "solve"};

    sandbox_write(*state, "a.qdr", PUZZLE "\n2750 place 5 4\n");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_fails(capture_run(*state, harness_format("%s a.qdr", commands[i])),
                     "a.qdr:8: the column must be a number from 1 to 4, not '5'\n");
        assert_fails(capture_run(*state, harness_format("%s b.qdr", commands[i])),
                     "quadrille: cannot read b.qdr: No such file or directory\n");
    }
    assert_fails(verify_text(*state, SOLVED "4000 undo\n"), "-:9: the game has already ended\n");
}

static void a_newer_version_says_to_upgrade(void **state)
{
    assert_fails(verify_text(*state, "quadrille 9\nwho knows\n"),
                 "-:1: format version 9 is newer than this program's 3; upgrade quadrille\n");
}

static void what_is_no_record_is_refused_even_if_it_never_ends(void **state)
{
    assert_fails(verify_text(*state, ""), "-:1: not a record: it is empty\n");
    assert_fails(capture_run(*state, "verify ."), "quadrille: cannot read .: Is a directory\n");
    assert_fails(
        capture_run(*state, "verify /dev/zero"),
        "/dev/zero:1: this is not plain text: it has a NUL byte; save a record as UTF-8\n");
    assert_fails(shell(*state, "{ printf 'quadrille 1\\nmode pipes\\nseed 1\\n'; yes '0 wait'; } | "
                               "\"$QUADRILLE\" verify -"),
                 "-:1000004: a game cannot have over 1,000,000 moves\n");
}

static void a_files_name_stays_text(void **state)
{
    const Launch launch = {.args = LIST("verify", "é\x9B\033[2J\n\xC2\x9B.qdr")};

    assert_fails(capture_launch(*state, &launch),
                 "quadrille: cannot read é??[2J???.qdr: No such file or directory\n");
    sandbox_write(*state, launch.args[1], "");
    assert_fails(capture_launch(*state, &launch), "é??[2J???.qdr:1: not a record: it is empty\n");
}

static void output_that_is_lost_is_a_failure(void **state)
{
    Capture run = shell(*state, "\"$QUADRILLE\" solve get47 --seed 1 >&-");

    assert_non_null(strstr(run.err, "quadrille: cannot write the output"));
    assert_int_equal(run.status, 1);
}

static void solve_plays_each_game_to_its_end(void **state)
{
    static const char *const games[][2] = {{"pipes", "--size=5"},
                                           {"get47", "--target 100"},
                                           {"diamond", "--level 15"},
                                           {"cluster", ""},
                                           {"sword", "--untimed"}};

    for (int i = 0; i < COUNT_OF(games); i++) {
        Capture run = shell(
            *state, harness_format("\"$QUADRILLE\" solve %s %s --seed 7 | \"$QUADRILLE\" verify -",
                                   games[i][0], games[i][1]));

        assert_int_equal(run.status, 0);
        assert_non_null(strstr(run.out, harness_format("mode %s\n", games[i][0])));
        assert_true(strstr(run.out, "status won\n") || strstr(run.out, "status over\n"));
    }
    assert_false(sandbox_has(*state, SANDBOX_STATE));
}

static void solve_takes_the_seed_and_options_and_repeats_itself(void **state)
{
    static const char words[] = "solve pipe-connect --seed 18446744073709551615 --size 5";
    const char *record = capture_run(*state, words).out;

    assert_ptr_equal(strstr(record, "quadrille 3\nmode pipes\nseed 18446744073709551615\nsize 5\n"),
                     record);
    assert_prints(capture_run(*state, words), record);
}

static void solve_plays_on_from_a_file_and_unranks_it(void **state)
{
    static const char begun[] = "quadrille 1\nmode pipes\nseed 1\norigin random\n1200 discard\n";

    sandbox_write(*state, "begun", begun);

    const char *record = capture_run(*state, "solve begun").out;
    assert_non_null(strstr(record, "seed 1\nsize 4\n1200 discard\n"));
    assert_null(strstr(record, "origin"));
    assert_non_null(strstr(verify_text(*state, record).out, "queue"));
    assert_null(strstr(verify_text(*state, record).out, "status playing"));
    assert_string_equal(sandbox_read(*state, "begun"), begun);
    assert_prints(capture_launch(*state, &(Launch){.words = "solve -", .input = record}), record);
}

static int count_in_line(const char *line, char wanted)
{
    int count = 0;

    for (; *line != '\n'; line++)
        count += *line == wanted;
    return count;
}

static void scores_are_tab_separated_in_a_pipe(void **state)
{
    const char *solved = capture_run(*state, "solve get47 --seed 20261225").out;
    const char *ranked = harness_format("quadrille 1\norigin random%s", strchr(solved, '\n'));

    sandbox_write(*state, SANDBOX_STATE "/games/won.qdr", ranked);

    const char *sheet = capture_run(*state, "scores").out;
    assert_ptr_equal(strstr(sheet, "scope\ttable\tmode\t"), sheet);
    assert_non_null(strstr(sheet, "own\tbest\tget47\t"));
    assert_non_null(strstr(sheet, "\t20261225\t"));
    for (const char *line = sheet; *line; line = strchr(line, '\n') + 1)
        assert_int_equal(count_in_line(line, '\t'), count_in_line(sheet, '\t'));
    assert_null(strstr(capture_run(*state, "scores sword").out, "get47"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(verify_reads_a_file_or_stdin),
        sandboxed_test(every_command_names_the_file_the_line_and_the_cause),
        sandboxed_test(a_newer_version_says_to_upgrade),
        sandboxed_test(what_is_no_record_is_refused_even_if_it_never_ends),
        sandboxed_test(a_files_name_stays_text),
        sandboxed_test(output_that_is_lost_is_a_failure),
        sandboxed_test(solve_plays_each_game_to_its_end),
        sandboxed_test(solve_takes_the_seed_and_options_and_repeats_itself),
        sandboxed_test(solve_plays_on_from_a_file_and_unranks_it),
        sandboxed_test(scores_are_tab_separated_in_a_pipe),
    };

    return run_side_by_side(tests);
}
