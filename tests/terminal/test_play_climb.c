/* A climb on the screen and on the command line. */
#include <ctype.h>
#include <string.h>

#include "terminal/link_play.h"
#include "terminal/play_look.h"

#define SLOT SANDBOX_STATE "/current/cluster-climb.qdr"

/* Each of the first two moves at 1 1 clears the whole board, and the second ends the level. */
#define ONES "1111111"
#define HEADER                                                                                     \
    "quadrille 2\nmode cluster\nseed 1\nclimb yes\norigin random\n"                                \
    "board " ONES "/" ONES "/" ONES "/" ONES "/" ONES "/" ONES "/" ONES "\n"                       \
    "supply " ONES ONES ONES ONES ONES ONES ONES "\n"
#define NEARLY_UP HEADER "0 clear 1 1\n"
#define AT_OFFER NEARLY_UP "0 clear 1 1\n"

static Pty *resume(const Sandbox *box, const char *record, const char *words, const char *sign)
{
    sandbox_write(box, SLOT, record);

    Pty *pty = pty_start(box, words);
    pty_wait_for(pty, sign);
    return pty;
}

static void assert_took(Pty *pty, const Sandbox *box, const char *boon)
{
    pty_wait_for(pty, "Stones count for nothing");
    pty_wait_for(pty, "0 of 75");
    pty_wait_for(pty, harness_format("%c%s", toupper((unsigned char)*boon), boon + 1));
    assert_non_null(strstr(sandbox_read(box, SLOT), harness_format(" boon %s\n", boon)));
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void a_boon_is_taken_by_arrows_a_digit_or_a_click(void **state)
{
    Pty *pty = resume(*state, AT_OFFER, "cluster --climb", "Take a boon");

    pty_send(pty, PTY_RIGHT " ");
    assert_took(pty, *state, "purge");
    pty = resume(*state, AT_OFFER, "cluster --climb", "Take a boon");
    pty_send(pty, "43");
    assert_took(pty, *state, "corners");
    pty = resume(*state, AT_OFFER, "cluster --climb", "Take a boon");
    pty_click(pty, pty_wait_for(pty, "Purge"));
    assert_took(pty, *state, "purge");
}

static void keys_that_follow_the_levels_last_move_take_nothing(void **state)
{
    sandbox_stop_clock(*state);

    Pty *pty = resume(*state, NEARLY_UP, "cluster --climb --no-animation", "49 of 60");

    pty_send(pty, "  11 2" PTY_RIGHT " ");
    link_advance(pty, *state, 700);
    pty_wait_for(pty, "▸ Encore");
    assert_null(strstr(sandbox_read(*state, SLOT), "boon"));
    pty_send(pty, " ");
    assert_took(pty, *state, "encore");
}

static void the_help_explains_the_boons_held(void **state)
{
    Pty *pty = resume(*state, AT_OFFER "0 boon encore\n", "cluster --climb", "0 of 75");

    pty_send(pty, "?");
    pty_wait_for(pty, "The same kind twice running counts four tiles more.");
}

static void a_new_game_in_a_climb_is_another_climb(void **state)
{
    Pty *pty = resume(*state, NEARLY_UP, "cluster --climb", "49 of 60");

    pty_send(pty, "nn");
    pty_wait_gone(pty, "49");
    assert_non_null(strstr(sandbox_read(*state, SLOT), "\nclimb yes\n"));
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current/cluster.qdr"));
}

static void a_replay_shows_the_offer(void **state)
{
    sandbox_write(*state, "a.qdr", AT_OFFER);

    Pty *pty = pty_start(*state, "replay a.qdr");
    pty_wait_for(pty, "Take a boon");
    pty_wait_for(pty, "Corners");
}

static void the_menu_resumes_a_climb(void **state)
{
    Pty *pty = resume(*state, NEARLY_UP, "", "sword");

    pty_send(pty, PTY_HOME PTY_DOWN PTY_DOWN PTY_DOWN PTY_RIGHT PTY_RIGHT);
    pty_wait_for(pty, "Continue at level 1");
    play_press(pty, " ", "waiting at level 1");
    play_press(pty, " ", "49 of 60");
}

static void a_ranked_climb_has_tables_of_its_own_at_home_and_on_the_host(void **state)
{
    const char *record = capture_run(*state, "solve cluster --climb --seed 1 --skill novice").out;

    sandbox_make_shared(*state);
    sandbox_write(*state, SANDBOX_STATE "/games/20261201-000000-0-1-cluster.qdr",
                  harness_format("quadrille 3\norigin random\n%s", strchr(record, '\n')));

    const char *sheet = capture_run(*state, "scores cluster").out;
    assert_non_null(strstr(sheet, "own\tbest\tcluster\t--climb\t1\t"));
    assert_null(strstr(sheet, "\tbest\tcluster\t-\t"));

    Pty *pty = pty_start(*state, "");
    pty_click(pty, pty_wait_for(pty, "scores"));
    pty_wait_for(pty, "yours");
    pty_click(pty, pty_wait_for(pty, "best"));
    pty_wait_for(pty, "Nothing here yet");
    pty_click(pty, pty_wait_for(pty, "climbs"));
    pty_wait_for(pty, "yours");
    assert_non_null(
        strstr(capture_run(*state, "scores cluster").out, "host\tbest\tcluster\t--climb\t1\t"));
}

static void assert_refused(const Sandbox *box, const char *words, const char *cause)
{
    Capture run = capture_run(box, words);

    assert_int_equal(run.status, 2);
    assert_non_null(strstr(run.err, cause));
}

static void flags_that_do_not_go_with_a_climb_are_refused_in_any_order(void **state)
{
    assert_refused(*state, "cluster --climb --daily", "--climb and --daily are two ways");
    assert_refused(*state, "solve cluster --puzzle 1 --climb", "--climb and --puzzle are two ways");
    assert_refused(*state, "sword --endless --climb", "sword's climb has no --endless");
    assert_refused(*state, "solve sword --climb --endless", "sword's climb has no --endless");
    assert_refused(*state, "solve cluster --puzzle 1 --skill expert", "do not play puzzles");
    assert_refused(*state, "solve cluster --skill master", "novice, regular or expert");
}

static void solve_keeps_a_climbs_options_and_plays_on_from_a_file(void **state)
{
    const char *record = capture_run(*state, "solve sword --untimed --climb --skill novice").out;

    assert_non_null(strstr(record, "\nclimb yes\n"));
    assert_non_null(strstr(record, "\nuntimed yes\n"));
    sandbox_write(*state, "a.qdr", AT_OFFER);
    record = capture_run(*state, "solve a.qdr").out;
    assert_non_null(strstr(record, " boon "));
    assert_string_equal(record, capture_run(*state, "solve a.qdr --skill expert").out);
    assert_string_not_equal(record, capture_run(*state, "solve --skill novice a.qdr").out);
}

static void a_timed_level_waits_for_its_player_after_the_boon(void **state)
{
    const char *record = capture_run(*state, "solve sword --climb --seed 1").out;
    const char *end = strstr(record, " boon ");

    while (*end != '\n')
        end--;
    sandbox_write(*state, "a.qdr", harness_format("%.*s\n", (int)(end - record), record));

    Pty *pty = pty_start(*state, "play a.qdr");
    pty_wait_for(pty, "Take a boon");
    pty_send(pty, "1");
    pty_wait_for(pty, "Ready?");
    pty_send(pty, " ");
    pty_wait_gone(pty, "Ready?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_boon_is_taken_by_arrows_a_digit_or_a_click),
        sandboxed_test(keys_that_follow_the_levels_last_move_take_nothing),
        sandboxed_test(the_help_explains_the_boons_held),
        sandboxed_test(a_new_game_in_a_climb_is_another_climb),
        sandboxed_test(a_replay_shows_the_offer),
        sandboxed_test(the_menu_resumes_a_climb),
        sandboxed_test(a_ranked_climb_has_tables_of_its_own_at_home_and_on_the_host),
        sandboxed_test(flags_that_do_not_go_with_a_climb_are_refused_in_any_order),
        sandboxed_test(solve_keeps_a_climbs_options_and_plays_on_from_a_file),
        sandboxed_test(a_timed_level_waits_for_its_player_after_the_boon),
    };

    return run_side_by_side(tests);
}
