/* What the first release stored must open whole. tests/release/README describes the files. */
#include <fcntl.h>
#include <pwd.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/fixture.h"

#define FROZEN "tests/release/format-1"
#define WAITING(mode) SANDBOX_STATE "/current/" mode ".qdr"
#define DISPLACED SANDBOX_STATE "/games/20261225-082000-298137808-5213-get47.qdr"
#define ADA "account/quadrille/players/ada"
#define THAT_EVENING "2026-12-25T20:00:00Z"

enum { INDEXED_TIME = 1798200000, KEY_INTERVAL_MS = 300 };

typedef struct {
    const char *path; /* under FROZEN, and in the home */
    const char *report, *words;
    const char *keys; /* they make a move, by the frozen config */
} Unfinished;

static const Unfinished ordinary_games[] = {
    {WAITING("pipes"), "verify-pipes", "pipes", "c"},
    {WAITING("get47"), "verify-get47", "get47", "c"},
    {WAITING("diamond"), "verify-diamond", "diamond", " "},
    {WAITING("sword"), "verify-sword", "sword", "c"},
};

static const Unfinished dailies[] = {
    {WAITING("cluster"), "verify-cluster", "cluster --daily", "15"},
    {DISPLACED, "verify-displaced", "get47 --daily", "c"},
};

static const char *frozen_path(const char *path)
{
    char *folder = realpath(FROZEN, NULL);

    harness_check(folder ? 0 : -1, FROZEN);
    harness_defer(free, folder);
    return harness_format("%s/%s", folder, path);
}

static const char *replace_all(const char *text, const char *old, const char *new)
{
    const char *done = "";

    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        done = harness_format("%s%.*s%s", done, (int)(at - text), text, new);
    return harness_format("%s%s", done, text);
}

/* Entries carry their owner's number, and the tables that owner's name. */
static const char *as_this_user(const char *text)
{
    const struct passwd *user = getpwuid(geteuid());
    const char *number = harness_format("%u", (unsigned)geteuid());

    text = replace_all(text, "#4242", user ? user->pw_name : harness_format("#%s", number));
    return replace_all(text, ".4242.@", harness_format(".%s.@", number));
}

static const char *frozen(const Sandbox *box, const char *path)
{
    return as_this_user(sandbox_read(box, frozen_path(path)));
}

/* The files under `top`, as paths that begin with it. */
static Listing files_under(const Sandbox *box, const char *top)
{
    const char *names =
        capture_launch(box, &(Launch){.program = "find", .args = LIST(top, "-type", "f")}).out;
    Listing files = {.paths = harness_alloc((strlen(names) + 1) * sizeof *files.paths)};

    for (const char *end; (end = strchr(names, '\n')); names = end + 1)
        files.paths[files.count++] = harness_format("%.*s", (int)(end - names), names);
    assert_true(files.count > 0);
    return files;
}

static Listing frozen_files(const Sandbox *box)
{
    const char *top = frozen_path("");
    Listing files = files_under(box, top);

    for (int i = 0; i < files.count; i++)
        files.paths[i] += strlen(top);
    return files;
}

static const char *place_of_copy(const Sandbox *box, const char *path)
{
    const size_t length = strlen("shared");

    if (strncmp(path, "shared", length) == 0)
        return harness_format("%s%s", box->shared, as_this_user(path + length));
    return sandbox_path(box, path);
}

static Sandbox *unpack(Sandbox *box)
{
    const struct timespec times[] = {{.tv_sec = INDEXED_TIME}, {.tv_sec = INDEXED_TIME}};
    const Listing files = frozen_files(box);

    sandbox_set_date(box, THAT_EVENING);
    sandbox_make_shared(box);
    for (int i = 0; i < files.count; i++) {
        const char *copy = place_of_copy(box, files.paths[i]);

        sandbox_write(box, copy, frozen(box, files.paths[i]));
        harness_check(utimensat(AT_FDCWD, copy, times, 0), copy);
    }
    return box;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The only record under `top` that begins as the frozen one does. */
static const char *find_record(const Sandbox *box, const char *top, const char *path)
{
    const char *start = frozen(box, path);
    const Listing files = files_under(box, top);
    const char *found = NULL;

    for (int i = 0; i < files.count; i++) {
        if (!starts_with(sandbox_read(box, files.paths[i]), start))
            continue;
        if (found)
            harness_fail("%s is both %s and %s", path, found, files.paths[i]);
        found = files.paths[i];
    }
    if (!found)
        harness_fail("%s is lost", path);
    return found;
}

static bool is_unfinished_daily(const char *path)
{
    for (int i = 0; i < COUNT_OF(dailies); i++)
        if (strcmp(path, dailies[i].path) == 0)
            return true;
    return false;
}

/* A file may grow. The index is only a cache, and an unfinished daily may move to be played. */
static void assert_nothing_is_lost(const Sandbox *box)
{
    const Listing files = frozen_files(box);

    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i];

        if (is_unfinished_daily(path))
            find_record(box, "state", path);
        else if (!strstr(path, "/index/") &&
                 !starts_with(sandbox_read(box, place_of_copy(box, path)), frozen(box, path)))
            harness_fail("%s has changed", path);
    }
}

/* The same rows in the same order, though a later release may add columns at the end. */
static void assert_scores(const Sandbox *box, const Launch *launch, const char *printed)
{
    const Capture scores = capture_launch(box, launch);
    const char *expected = frozen(box, harness_format("printed/%s", printed));
    const char *row = scores.out;

    assert_string_equal(scores.err, "");
    assert_int_equal(scores.status, 0);
    for (const char *end; (end = strchr(expected, '\n')); expected = end + 1) {
        const size_t length = (size_t)(end - expected);

        if (strncmp(row, expected, length) != 0 || (row[length] != '\t' && row[length] != '\n'))
            harness_fail("the next row should be\n%.*s\nbut these follow:\n%s", (int)length,
                         expected, row);
        row += strcspn(row, "\n") + 1;
    }
    assert_string_equal(row, "");
}

static const char *verify(const Sandbox *box, const char *path)
{
    const Capture report = capture_launch(box, &(Launch){.args = LIST("verify", path)});

    assert_string_equal(report.err, "");
    return report.out;
}

static long moves_in(const char *report)
{
    const char *line = strstr(report, "\nmoves ");

    assert_non_null(line);
    return strtol(line + strlen("\nmoves "), NULL, 10);
}

static bool has_begun(Pty *pty, const void *context)
{
    (void)context;
    return pty_modes(pty).alternate_screen;
}

/* Presses again and again, so as to need nothing from the screen, which may show a pause first. */
static void press_until_moves_change(const Sandbox *box, Pty *pty, const Unfinished *game)
{
    const char *top = harness_format("%.*s", (int)strcspn(game->path, "/"), game->path);
    const long before = moves_in(frozen(box, harness_format("printed/%s", game->report)));
    const double give_up = harness_now() + PATIENCE_MS;

    pty_wait_until(pty, has_begun, NULL, "the first screen");
    do {
        if (harness_now() > give_up)
            pty_fail(pty, harness_format("%s took no move", game->path));
        pty_send(pty, game->keys);
        for (const double next = harness_now() + KEY_INTERVAL_MS; harness_now() < next;)
            pty_pump(pty, 1);
    } while (moves_in(verify(box, find_record(box, top, game->path))) == before);
    pty_hang_up(pty);
    pty_wait_exit(pty);
}

static void resume(const Sandbox *box, const Unfinished *game)
{
    const char *report = frozen(box, harness_format("printed/%s", game->report));

    assert_true(starts_with(verify(box, find_record(box, "state", game->path)), report));
    press_until_moves_change(box, pty_start(box, game->words), game);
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
    const Sandbox *box = unpack(*state);

    /* The second time, they come from whatever the first left in the index. */
    for (int round = 0; round < 2; round++) {
        assert_scores(box, &(Launch){.words = "scores", .env = LIST("QUADRILLE_SHARED=")},
                      "scores-alone");
        assert_scores(box, &(Launch){.words = "scores"}, "scores-on-host");
    }
    assert_nothing_is_lost(box);
}

static void every_waiting_game_goes_on_in_its_record(void **state)
{
    const Sandbox *box = unpack(*state);

    for (int i = 0; i < COUNT_OF(ordinary_games); i++)
        resume(box, &ordinary_games[i]);
    assert_nothing_is_lost(box);
    assert_scores(box, &(Launch){.words = "scores"}, "scores-on-host");
}

static void the_waiting_and_the_displaced_daily_go_on(void **state)
{
    const Sandbox *box = unpack(*state);

    for (int i = 0; i < COUNT_OF(dailies); i++)
        resume(box, &dailies[i]);
    resume(box, &ordinary_games[1]);
}

static void an_added_key_undoes_a_move_of_the_first_sitting(void **state)
{
    const Sandbox *box = unpack(*state);

    resume(box, &(Unfinished){WAITING("pipes"), "verify-pipes", "pipes", "y"});
    assert_in_range(moves_in(verify(box, WAITING("pipes"))), 0, 2);
}

static bool matches(Pty *pty, const void *pattern)
{
    regex_t regex;

    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB), 0);

    const bool is_shown = regexec(&regex, pty_text(pty), 0, NULL, 0) == 0;

    regfree(&regex);
    return is_shown;
}

static void the_menu_shows_the_streak_and_the_bests(void **state)
{
    const Sandbox *box = unpack(*state);
    Pty *pty = pty_start(box, "");

    pty_wait_until(pty, matches, "streak:? +3|3.days? streak", "a streak of 3");
    pty_wait_until(pty, matches, "1,?600", "the best of pipes");
    pty_wait_until(pty, matches, "5,?036", "the best of cluster");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    assert_nothing_is_lost(box);
}

static void a_named_player_keeps_their_game_keys_and_scores(void **state)
{
    const Sandbox *box = unpack(*state);
    const Unfinished game = {ADA "/current/pipes.qdr", "verify-ada", "host --player ada", "g"};
    const Launch playing = {.words = game.words, .env = account_environment(box, "pipes")};
    const Launch asking = {.words = game.words, .env = account_environment(box, "scores")};

    assert_true(starts_with(verify(box, game.path), frozen(box, "printed/verify-ada")));
    press_until_moves_change(box, pty_launch(box, &playing), &game);
    assert_scores(box, &asking, "scores-of-ada");
    assert_nothing_is_lost(box);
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
