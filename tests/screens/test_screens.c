/* Compares the real program's screens with the files in expected/, or with REDRAW set writes them.
 */
#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "harness/fixture.h"
#include "screens/picture.h"
#include "screens/shots.h"

#define EXPECTED "tests/screens/expected/"
#define RELEASE_STATE "tests/release/format-1/" SANDBOX_STATE

/* A screen that is being redrawn counts as finished after this long without a change. */
enum { QUIET_MS = 500, CASES_MAX = 200 };

typedef struct {
    Also also; /* 0 for the usual terminal */
    const char *suffix;
    Launch launch;
} Terminal;

static const Terminal terminals[] = {
    {0, "", {.columns = 80, .rows = 24}},
    {ALSO_SMALL, "-40x16", {.columns = 40, .rows = 16}},
    {ALSO_LARGE, "-120x40", {.columns = 120, .rows = 40}},
    {ALSO_8_COLORS, "-8-colors", {.term = "xterm"}},
    {ALSO_NO_COLOR, "-no-color", {.env = LIST("NO_COLOR=1")}},
    {ALSO_ASCII, "-ascii", {.locale = "C"}},
};

typedef struct {
    const Shot *shot;
    const Terminal *terminal;
    char name[64];
} Case;

static Case cases[CASES_MAX];
static int case_count;

/* One wrong screen seldom comes alone, so the ones after it are not waited for so long. */
static bool has_failed;

static char *read_file(const char *path)
{
    FILE *file = fopen(path, "r");
    char *text = NULL;
    size_t size = 0;

    if (!file || getdelim(&text, &size, '\0', file) < 0)
        harness_fail("cannot read %s", path);
    fclose(file);
    harness_defer(free, text);
    return text;
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");

    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        harness_fail("cannot write %s", path);
}

static const char *first_moves(char *record, int moves)
{
    char *line = record;

    while (*line && moves > 0) {
        moves -= isdigit((unsigned char)*line) != 0;
        line += strcspn(line, "\n") + 1;
    }
    if (line > record)
        *line = '\0';
    return record;
}

static void copy_past(const Sandbox *box)
{
    glob_t found;

    assert_int_equal(glob(RELEASE_STATE "/*/*.qdr", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        sandbox_write(box, strstr(found.gl_pathv[i], SANDBOX_STATE), read_file(found.gl_pathv[i]));
    globfree(&found);
}

static void seat_neighbour(const Sandbox *box)
{
    const Launch launch = {.words = "host --player ada",
                           .env = LIST("SSH_ORIGINAL_COMMAND=get47 --seed 1")};

    pty_wait_for(pty_launch(box, &launch), "quit");
}

static Pty *reach(const Case *test)
{
    const Shot *shot = test->shot;
    Sandbox *box = sandbox_new();
    Launch launch = test->terminal->launch;

    sandbox_set_date(box, "2026-12-25T20:00:00Z");
    if (shot->record)
        sandbox_write(box, "game.qdr",
                      first_moves(read_file(harness_format("tests/records/%s.qdr", shot->record)),
                                  shot->moves));
    if (shot->has_past || shot->has_neighbour)
        sandbox_make_shared(box);
    /* An arcade's folder, in which names do not depend on who runs the tests. */
    if (strncmp(shot->words, "host", strlen("host")) == 0)
        assert_int_equal(chmod(box->shared, 0755), 0);
    if (shot->has_past)
        copy_past(box);
    if (shot->has_neighbour)
        seat_neighbour(box);
    launch.words = harness_format("--no-animation %s", shot->words);

    Pty *pty = pty_launch(box, &launch);
    pty_wait_for(pty, " q ");
    pty_send(pty, shot->keys);
    return pty;
}

/* A watcher's title has the name of the account that runs the tests. */
static char *take_picture(const Case *test, Pty *pty)
{
    return picture_take(pty, test->shot->has_neighbour ? "watching" : NULL);
}

static bool comes_to_show(const Case *test, Pty *pty, const char *expected)
{
    double deadline = harness_now() + (has_failed ? QUIET_MS : PATIENCE_MS);
    bool is_same;

    do {
        pty_pump(pty, 10);

        char *picture = take_picture(test, pty);
        is_same = strcmp(picture, expected) == 0;
        free(picture);
    } while (!is_same && harness_now() < deadline);
    return is_same;
}

static void print_differences(const char *expected, const char *shown)
{
    while (*expected || *shown) {
        int expected_length = (int)strcspn(expected, "\n");
        int shown_length = (int)strcspn(shown, "\n");

        if (expected_length != shown_length || memcmp(expected, shown, (size_t)shown_length) != 0)
            fprintf(stderr, "-%.*s\n+%.*s\n", expected_length, expected, shown_length, shown);
        expected += expected_length + (expected[expected_length] != '\0');
        shown += shown_length + (shown[shown_length] != '\0');
    }
}

static void check_screen(void **state)
{
    const Case *test = *state;
    const char *path = harness_format(EXPECTED "%s.txt", test->name);
    bool redraws = getenv("REDRAW") != NULL;
    Pty *pty = reach(test);
    bool is_right = redraws || comes_to_show(test, pty, read_file(path));

    while (redraws && pty_pump(pty, QUIET_MS))
        continue;

    char *picture = take_picture(test, pty);
    harness_defer(free, picture);
    if (redraws)
        write_file(path, picture);
    if (!is_right) {
        has_failed = true;
        print_differences(read_file(path), picture);
        harness_fail("the screen is not %s. If the change is meant, run `make screens`.", path);
    }
    /* Leaving by the key lets leaks and coverage be reported. */
    pty_send(pty, "qqq");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void no_file_is_left_over(void **state)
{
    glob_t found;

    (void)state;
    assert_int_equal(glob(EXPECTED "*", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, case_count);
    globfree(&found);
}

int main(void)
{
    static struct CMUnitTest tests[CASES_MAX + 1];

    for (const Shot *shot = shots; shot < shots + shot_count; shot++) {
        for (int i = 0; i < COUNT_OF(terminals); i++) {
            if (terminals[i].also && !(shot->also & terminals[i].also))
                continue;
            if (case_count == CASES_MAX)
                harness_fail("there are more than %d screens", CASES_MAX);

            Case *test = &cases[case_count];
            *test = (Case){shot, &terminals[i], ""};
            snprintf(test->name, sizeof test->name, "%s%s", shot->name, terminals[i].suffix);
            tests[case_count++] =
                (struct CMUnitTest){test->name, check_screen, NULL, fixture_teardown, test};
        }
    }
    tests[case_count] = (struct CMUnitTest)cmocka_unit_test(no_file_is_left_over);
    harness_on_failure(fixture_fail);
    return _cmocka_run_group_tests("screens", tests, (size_t)case_count + 1, NULL, NULL);
}
