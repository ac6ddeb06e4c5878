#include <string.h>

#include "store/result.h"
#include "terminal/play_hand.h"

/* As versions 1 and 2 stored one. */
static void file_old_daily(const Sandbox *box, const char *mode, Day day, const char *lines)
{
    const char *record = play_record_by_bot(
        play_record(mode, harness_format("seed %u\norigin daily\n%s", (unsigned)day, lines)), 0);

    sandbox_write(box, harness_format(SANDBOX_STATE "/games/%u-%s.qdr", (unsigned)day, mode),
                  record);
}

static Pty *finish_get47(const Sandbox *box, const char *lines)
{
    Sitting *sitting =
        play_resume(box, play_record_by_bot(play_record("get47", lines), 1), "--no-animation");

    play_to_end(sitting);
    return sitting->pty;
}

#define UNDO(time) #time " deal\n" #time " undo\n"

static void a_medal_takes_a_clean_ranked_game(void **state)
{
    static const struct {
        const char *lines, *words;
    } games[] = {
        {"seed 1\norigin random", "(gold|silver|bronze) medal"},
        {"seed 1\norigin random\n" UNDO(1) UNDO(2) UNDO(3), "moves, 3 undos.*\n.*\n.* medal"},
        {"seed 1\norigin random\n" UNDO(1) UNDO(2) UNDO(3) UNDO(4), "no [a-z]+: over 3 undos"},
        {"seed 1\norigin random\n1 tip", "had it been ranked"},
        {"seed 1", "[a-z]+, had it been ranked"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = finish_get47(sandbox_new(), games[i].lines);

        play_wait_line(pty, "%s", games[i].words);
        assert_int_equal(pty_shows(pty, " medal"), i < 2);
    }
}

static void only_a_game_that_can_win_a_medal_shows_one(void **state)
{
    const int *medals = mode_named("cluster")->medals;

    pty_wait_for(play_start(*state, "cluster"), harness_format("aim: bronze at %d", medals[0]));
    pty_wait_for(play_launch(sandbox_new(), "get47", SMALLEST_WINDOW), "gold in");
    pty_wait_for(
        play_resume(sandbox_new(),
                    play_record("get47", "seed 1\norigin random\n" UNDO(1) UNDO(2) UNDO(3) UNDO(4)),
                    "")
            ->pty,
        "too many undos");

    pty_wait_for(play_start(sandbox_new(), "pipes --size 5"), "no medals with options");

    Pty *pty = play_start(sandbox_new(), "cluster --seed 1");
    pty_wait_for(pty, "q quit");
    assert_false(pty_shows(pty, "bronze"));
}

static void discards_put_a_medal_out_of_reach_in_pipes(void **state)
{
    Pty *pty = play_start(*state, "pipes --no-animation");

    pty_wait_for(pty, "aim: gold at");
    for (int i = 0; i < 54; i++) /* they cost more than a full board scores */
        pty_send(pty, "x");
    pty_wait_for(pty, "no medal within reach");
}

static void the_menu_shows_the_best_medal_of_a_game_and_of_its_climb(void **state)
{
    const char *solved = capture_run(*state, "solve get47 --climb --skill regular --seed 1").out;
    const char *seed = strstr(solved, "seed 1");
    const char *record =
        harness_format("%.*sorigin random\n%s", (int)(seed - solved), solved, seed);

    sandbox_write(*state, SANDBOX_STATE "/games/climb.qdr", record);
    file_old_daily(*state, "get47", 20260301, UNDO(1) UNDO(2));

    Pty *pty = play_menu(*state, "", USUAL_WINDOW);
    play_wait_line(pty, "[0-9]+ moves? ●(●|○){2}");
    pty_send(pty, "jll");

    Result result = result_of(&play_imagine(*state, record)->game);
    play_wait_line(pty, "three bosses.* %s ", result_standing(&result).text);
}

static void scores_count_medals_and_show_the_average(void **state)
{
    for (Day day = 20260301; day <= 20260306; day++)
        file_old_daily(*state, "get47", day,
                       day == 20260301 ? UNDO(1) UNDO(2) UNDO(3) UNDO(4) : "");

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_wait_line(pty, "average [0-9]+ moves");
    play_wait_line(pty, "[1-5] (gold|silver|bronze)");
    play_wait_line(pty, " 6 +2026-03-01 +[0-9]+ moves? +4 undos");
    play_press(pty, PTY_END, "over 3, so it comes lower");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_medal_takes_a_clean_ranked_game),
        sandboxed_test(only_a_game_that_can_win_a_medal_shows_one),
        sandboxed_test(discards_put_a_medal_out_of_reach_in_pipes),
        sandboxed_test(the_menu_shows_the_best_medal_of_a_game_and_of_its_climb),
        sandboxed_test(scores_count_medals_and_show_the_average),
    };

    return run_side_by_side(tests);
}
