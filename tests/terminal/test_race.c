/* Races against a bot or a ghost. Most join one that is running, which spares the countdown. */
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "terminal/play_hand.h"

#define SLOT SANDBOX_STATE "/current/pipes-race.qdr"
#define PAST SANDBOX_STATE "/games/*.qdr"
#define VERSUS_NOVICE DEAL "origin random\nrace 3500\nlimit 200\nrivals bot:novice\n"

/* Each straight pipe along the top row is worth 100. */
#define DEAL "mode pipes\nseed 1\nsupply 11111111\n"
#define SLOW_GHOST "quadrille 1\n" DEAL "1000 place 1 1\n150000 place 2 1\n"

static const char *begun_ago(const char *lines, int seconds)
{
    return harness_format("quadrille 3\ndate %s\n%s", date_format(time(NULL) - seconds).text,
                          lines);
}

static void plant_race(const Sandbox *box, const char *lines, int seconds_ago)
{
    sandbox_write(box, SLOT, begun_ago(lines, seconds_ago));
}

static void a_ghost_is_raced_from_the_countdown_to_a_rematch(void **state)
{
    sandbox_write(*state, "ghost.qdr", SLOW_GHOST);

    Pty *pty = play_start(*state, "race ghost.qdr --no-animation");
    play_wait_prose(pty, "First to 200 points");
    pty_wait_for(pty, "three quarters");
    pty_wait_gone(pty, "three quarters");
    play_press(pty, "p", "A race has no pause, undo or tip");
    play_wait_line(pty, "ghost +(━)+►.* 100 points");
    play_wait_line(pty, "you +►");
    pty_send(pty, " " PTY_RIGHT " ");
    pty_wait_for(pty, "rematch");
    pty_wait_for(pty, "2:30.0");

    const char *path = sandbox_list(*state, PAST).paths[0];
    assert_non_null(strstr(sandbox_read(*state, path), "\nrivals ghost\n"));
    assert_non_null(strstr(sandbox_read(*state, path), "\noutcomes won\n"));
    assert_non_null(
        strstr(capture_run(*state, harness_format("verify %s", path)).out, "status won"));
    play_press(pty, " r", "three quarters");
    play_press(pty, "qq", "Against ghost: won 1, lost 1");
    pty_wait_for(pty, "2nd (quit)");
}

static void one_who_comes_back_has_the_same_rival(void **state)
{
    plant_race(*state, DEAL "origin random\nrace 3500\nlimit 200\nrivals bot:expert\n", 30);

    Pty *pty = play_start(*state, "race pipes --bot novice");
    pty_wait_for(pty, "back in the race");
    play_wait_line(pty, "expert bot +(━)+►");
    play_press(pty, "qq", "rematch");
}

static void a_first_race_offers_its_lesson_and_starts_afresh_after_it(void **state)
{
    Pty *pty = play_start(*state, "race pipes --bot novice");

    pty_wait_for(pty, "e lesson first");
    play_press(pty, "e", "lesson 1 of");
    play_press(pty, "n", "against novice");
    assert_false(pty_shows(pty, "lesson first"));
    assert_int_equal(sandbox_list(*state, PAST).count, 0);
    play_press(pty, "qq", "rematch");
}

static void a_past_race_is_listed_and_replayed_but_is_no_game_played(void **state)
{
    sandbox_write(*state, SANDBOX_STATE "/games/a.qdr",
                  "quadrille 3\n" DEAL "race 100\nlimit 60\nrivals player:ada,bot:expert\n"
                  "5 place 1 1\noutcomes lost,won\n");
    assert_null(strstr(capture_run(*state, "scores").out, "recent"));

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_click_on(pty, "recent");
    play_wait_line(pty, "2nd +race");
    pty_wait_for(pty, "against ada and expert");
    play_press(pty, " ", "step");
}

static void a_dropped_link_comes_back_with_the_clock_run_on(void **state)
{
    sandbox_write(*state, SANDBOX_STATE "/current/pipes.qdr", SLOW_GHOST);
    plant_race(*state, VERSUS_NOVICE, 30);

    Pty *pty = pty_start(*state, "race pipes --bot novice");
    pty_wait_for(pty, "joined");
    pty_send(pty, " ");
    play_wait_line(pty, "you .* 100 points");
    pty_hang_up(pty);
    pty_wait_exit(pty);

    pty = play_start(*state, "race pipes --bot novice");
    play_wait_line(pty, "you .* 100 points");
    play_wait_line(pty, "novice bot +(━)+►");
    play_wait_line(pty, "3 tries +2:[0-5][0-9]");
    assert_string_equal(sandbox_read(*state, SANDBOX_STATE "/current/pipes.qdr"), SLOW_GHOST);
    play_press(pty, "qq", "rematch");
}

static void a_second_terminal_takes_the_race_over(void **state)
{
    plant_race(*state, VERSUS_NOVICE, 5);

    Pty *first = pty_start(*state, "race pipes --bot novice");
    pty_wait_for(first, "joined");

    Pty *second = play_start(*state, "race pipes --bot novice");
    assert_int_equal(pty_wait_exit(first), 0);
    pty_wait_for(first, "went on elsewhere");
    pty_wait_for(second, "joined");
    play_press(second, "qq", "rematch");
}

static void the_limit_places_racers_by_progress(void **state)
{
    sandbox_write(*state, "ghost.qdr", "quadrille 2\n" DEAL "race 400\nlimit 900\n5 place 1 1\n");
    plant_race(*state, DEAL "race 400\nlimit 13\nrivals ghost\n1 place 1 1\n2 place 2 1\n", 10);

    Pty *pty = play_launch(*state, "race ghost.qdr --ascii", SMALLEST_WINDOW);
    pty_wait_for(pty, "You win!");
    pty_wait_for(pty, "100 points");
}

static void rivals_show_in_the_smallest_window_of_every_game(void **state)
{
    for (int i = 0; i < MODE_COUNT; i++) {
        Pty *pty = play_launch(*state, harness_format("race %s --bot expert", mode_at(i)->name),
                               SMALLEST_WINDOW);

        play_wait_line(pty, "you .*·");
        play_wait_line(pty, "bot .*·");
        play_press(pty, "qq", "rematch");
    }
}

static void swords_panel_counts_the_waves_of_the_race(void **state)
{
    sandbox_write(*state, SANDBOX_STATE "/current/sword-race.qdr",
                  begun_ago("mode sword\nseed 1\nrace 600\nlimit 200\nrivals bot:novice\n", 1));
    play_wait_line(play_start(*state, "race sword --bot novice"), "wave +1 of 6");
}

static void a_boon_is_taken_in_a_race_against_a_climb(void **state)
{
    const char *header = "mode cluster\nseed 1\nclimb yes\nrace 900000\nlimit 900\n";

    sandbox_write(*state, "start.qdr", "quadrille 2\nmode cluster\nseed 1\nclimb yes\n");

    char *record = harness_format("%s", capture_run(*state, "solve start.qdr").out);
    char *boon = strstr(record, " boon ");

    while (*boon != '\n')
        boon--;
    boon[1] = '\0';

    const char *moves = strstr(record, " clear ");
    while (*moves != '\n')
        moves--;
    sandbox_write(*state, "ghost.qdr", harness_format("quadrille 2\n%s%s", header, moves));
    sandbox_write(*state, SANDBOX_STATE "/current/cluster-climb-race.qdr",
                  begun_ago(harness_format("%srivals ghost\n%s", header, moves), 200));

    Pty *pty = play_start(*state, "race ghost.qdr --no-animation");
    pty_wait_for(pty, "Space take");
    pty_send(pty, " ");
    play_wait_figure(pty, "level", 2);
    play_press(pty, "qq", "rematch");
}

static void a_racer_who_has_used_every_move_is_told_so(void **state)
{
    const char *moves = strstr(capture_run(*state, "solve cluster --seed 1").out, "\n800 ") + 1;
    const char *last = moves;

    for (int turn = 1; turn < 44; turn++)
        last = strchr(last, '\n') + 1;
    sandbox_write(*state, SANDBOX_STATE "/current/cluster-race.qdr",
                  begun_ago(harness_format("mode cluster\nseed 1\norigin random\nrace 2000\n"
                                           "limit 240\nrivals bot:novice\n%.*s",
                                           (int)(last - moves), moves),
                            60));

    Pty *pty = play_start(*state, "race cluster --bot novice");
    const char *cell = strstr(last, "clear ") + strlen("clear ");
    pty_wait_for(pty, "give up");
    play_press(pty, harness_format("%c%c", cell[0], cell[2]), "Out: all 44 moves are used");
}

static void the_menu_offers_the_bots(void **state)
{
    Pty *pty = play_menu(*state, "", USUAL_WINDOW);

    play_click_on(pty, "race");
    pty_wait_for(pty, "take the lesson");
    play_press(pty, PTY_LEFT " ", "against novice");
    play_press(pty, "qq", "rematch");
    play_press(pty, "q", "skill");
}

static void a_row_of_the_scores_is_raced(void **state)
{
    const char *record = play_record_by_bot(play_record("pipes", "seed 5\norigin random"), 0);

    sandbox_make_shared(*state);
    sandbox_write(*state, SANDBOX_STATE "/games/a.qdr", record);

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_press(pty, PTY_END, "yours");
    play_click_on(pty, "r race");
    play_wait_line(pty, "ghost +►");
    play_press(pty, "qq", "rematch");
    play_press(pty, "q", "1 played");
}

static void what_cannot_be_raced_is_refused_with_its_cause(void **state)
{
    static const char *const cases[][2] = {
        {"race --bot novice", "race needs a game for --bot"},
        {"race pipes --bot champion", "novice, regular or expert"},
        {"race idle.qdr --bot novice", "--bot races a game"},
        {"race idle.qdr", "never gets under way"},
        {"race puzzle.qdr", "a puzzle cannot be raced"},
        {"play race.qdr", "a race cannot be played on"},
    };

    sandbox_write(*state, "idle.qdr", "quadrille 1\n" DEAL);
    sandbox_write(*state, "race.qdr", "quadrille 2\n" DEAL "race 400\nlimit 13\n");
    sandbox_write(*state, "puzzle.qdr", capture_run(*state, "solve cluster --puzzle 1").out);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_non_null(strstr(capture_run(*state, cases[i][0]).err, cases[i][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_ghost_is_raced_from_the_countdown_to_a_rematch),
        sandboxed_test(a_dropped_link_comes_back_with_the_clock_run_on),
        sandboxed_test(one_who_comes_back_has_the_same_rival),
        sandboxed_test(a_first_race_offers_its_lesson_and_starts_afresh_after_it),
        sandboxed_test(a_past_race_is_listed_and_replayed_but_is_no_game_played),
        sandboxed_test(a_second_terminal_takes_the_race_over),
        sandboxed_test(the_limit_places_racers_by_progress),
        sandboxed_test(rivals_show_in_the_smallest_window_of_every_game),
        sandboxed_test(swords_panel_counts_the_waves_of_the_race),
        sandboxed_test(a_boon_is_taken_in_a_race_against_a_climb),
        sandboxed_test(a_racer_who_has_used_every_move_is_told_so),
        sandboxed_test(the_menu_offers_the_bots),
        sandboxed_test(a_row_of_the_scores_is_raced),
        sandboxed_test(what_cannot_be_raced_is_refused_with_its_cause),
    };

    return run_side_by_side(tests);
}
