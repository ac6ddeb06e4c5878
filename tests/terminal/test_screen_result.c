#include <string.h>

#include "store/result.h"
#include "terminal/play_hand.h"

static Sitting *finish(const Sandbox *box, const char *mode, const char *lines)
{
    Sitting *sitting =
        play_resume(box, play_record_by_bot(play_record(mode, lines), 1), "--no-animation");

    play_to_end(sitting);
    return sitting;
}

static void the_bot_can_be_watched_on_the_same_seed(void **state)
{
    Sitting *bot = play_imagine(*state, capture_run(*state, "solve get47 --seed 1").out);
    Sitting *sitting = finish(*state, "get47", "seed 1\n5 deal\n6 deal");

    assert_true(sitting->game.moves > bot->game.moves);
    play_click_on(sitting->pty, "watch the bot");
    pty_wait_for(sitting->pty, "replay of the bot");
    play_press(sitting->pty, ".",
               harness_format("the end, after %u move", (unsigned)bot->game.moves));
    pty_send(sitting->pty, "q");
    play_wait_result(sitting);
}

static void beating_an_earlier_result_is_praised(void **state)
{
    play_quit(finish(*state, "get47", "seed 1\norigin random\n1 deal\n2 deal\n3 deal\n4 deal"));
    play_wait_ink(finish(*state, "get47", "seed 1\norigin random")->pty, "Your best was", INK_GOOD);
}

static void only_a_game_as_good_as_can_be_is_a_triumph(void **state)
{
    static const struct {
        const char *mode, *lines, *title;
    } games[] = {
        {"get47", "seed 1", "You won!"},
        {"get47", "seed 1\n1 tip", "You won!"},
        {"pipes", "seed 1\nboard 1114/6117/5114/111.\nsupply 77", "Perfect"},
        {"pipes", "seed 1\nboard 1114/6117/5114/111.\nsupply 77\n1 discard", "You won!"},
        {"get47", "seed 1\n1 deal\n1 undo\n2 deal\n2 undo\n3 deal\n3 undo\n4 deal\n4 undo",
         "You won!"},
        {"cluster", "seed 1", "Game over"},
    };

    for (int i = 0; i < COUNT_OF(games); i++) {
        sandbox_write(*state, "done.qdr",
                      play_record_by_bot(play_record(games[i].mode, games[i].lines), 0));

        Pty *pty = play_start(*state, "--no-animation play done.qdr");
        pty_wait_for(pty, games[i].title);
    }
}

static void a_new_best_is_a_triumph_though_it_is_not_perfect(void **state)
{
    static const char deals[] = "seed 1\norigin random\n1 deal\n2 deal\n3 deal\n4 deal";

    play_quit(finish(
        *state, "get47",
        harness_format("%s\n%s", deals,
                       "5 deal\n6 deal\n7 deal\n8 deal\n9 deal\n10 deal\n11 deal\n12 deal")));
    play_wait_line(finish(*state, "get47", deals)->pty, "Best yet|Gold!");
}

/* Only the first frame is sure to be sent, however busy the machine. */
static bool first_frame_has_the_score(const Sandbox *box, const char *flags)
{
    Pty *pty = play_start(box, harness_format("%s play done.qdr", flags));

    pty_wait_for(pty, "13922 points");

    const char *score = strstr(pty->bytes, "13922");
    return score && score < strstr(pty->bytes, "points");
}

static void the_score_counts_up_unless_animation_is_off(void **state)
{
    sandbox_write(*state, "done.qdr", capture_run(*state, "solve cluster --seed 1").out);
    assert_false(first_frame_has_the_score(*state, ""));
    assert_true(first_frame_has_the_score(*state, "--no-animation"));
}

static const char *solve_puzzle(const Sandbox *box, int number)
{
    return capture_run(box, harness_format("solve cluster --puzzle %d", number)).out;
}

/* Plays all of cluster's puzzle but its last move from a file, and that move by keys. */
static Pty *finish_puzzle(const Sandbox *box, int number, const char *more_lines)
{
    char *record = harness_format("%s", solve_puzzle(box, number));
    char *end = strrchr(record, '\n');
    const char keys[] = {end[-3], end[-1], '\0'};

    *end = '\0';
    strrchr(record, '\n')[1] = '\0';
    sandbox_write(box, "puzzle.qdr", harness_format("%s%s", record, more_lines));

    Pty *pty = play_start(box, "--no-animation play puzzle.qdr");
    pty_wait_for(pty, "restart");
    play_press(pty, keys, "next puzzle");
    return pty;
}

static bool goes_on_by_space(Pty *pty, const void *words)
{
    if (pty_shows(pty, "next puzzle"))
        pty_send(pty, " ");
    return pty_shows(pty, words);
}

static void a_puzzle_in_par_earns_gold_and_leads_to_the_next(void **state)
{
    Pty *pty = finish_puzzle(*state, 1, "");

    play_wait_prose(pty, "gold medal 1 of 60 solved Gold!");
    pty_wait_until(pty, goes_on_by_space, "puzzle 2", "the next puzzle");
}

static void a_puzzle_with_a_tip_earns_bronze(void **state)
{
    play_wait_prose(finish_puzzle(*state, 1, "999999 tip\n"),
                    "Solved bronze medal for silver, stop at one tip");
}

static void the_end_of_a_chapter_names_the_next(void **state)
{
    for (int number = 1; number < 10; number++)
        sandbox_write(*state, harness_format(SANDBOX_STATE "/games/%d.qdr", number),
                      solve_puzzle(*state, number));
    play_wait_prose(finish_puzzle(*state, 10, ""), "10 of 60 Chapter 1 is complete next: Patience");
}

static void a_result_is_placed_among_the_earlier_ones(void **state)
{
    Sitting *best = finish(*state, "get47", "seed 1\norigin random");
    Result record = result_of(&best->game);

    pty_wait_for(best->pty, "a first result");
    play_quit(best);

    Sitting *next = play_resume(
        *state, play_record("get47", "seed 1\norigin random\n1 deal\n2 deal\n3 deal\n4 deal"),
        "--no-animation");
    play_wait_line(next->pty, "best +%s", result_headline(&record).text);
    while (next->game.state.status == STATUS_PLAYING) {
        Plan plan = play_advice(next);

        play_send_move(next, plan.moves[0], BY_DIGITS);
    }
    play_wait_line(next->pty, "#2.*%s", result_headline(&record).text);
}

static void an_unranked_game_says_why(void **state)
{
    static const struct {
        const char *lines, *reason;
    } games[] = {
        {"seed 1", "chosen seed"},
        {"seed 1\norigin random\n5 tip", "tip"},
        {"seed 1\norigin random\nsupply 3", "by hand"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++)
        play_wait_line(finish(sandbox_new(), "pipes", games[i].lines)->pty, "unranked.*%s",
                       games[i].reason);
}

static void play_again_deals_a_new_seed_with_the_same_options(void **state)
{
    Sitting *sitting = finish(*state, "get47", "seed 1\ntarget 30");

    play_click_on(sitting->pty, "play again");
    play_wait_saved(sitting, "origin random");
    assert_non_null(strstr(play_saved_text(sitting), "target 30"));
    assert_true(sitting->game.setup.seed != 1);
    sitting->control = (Control){0};
    play_wait_board(sitting);
}

static void the_same_seed_is_dealt_again_unranked(void **state)
{
    Sitting *sitting = finish(*state, "pipes", "seed 5\norigin random");

    pty_send(sitting->pty, "r");
    pty_wait_gone(sitting->pty, "same deal");
    play_wait_figure(sitting->pty, "discards", 0);
    play_wait_saved(sitting, "seed 5\n");
    assert_int_equal(sitting->game.setup.origin, ORIGIN_CHOSEN);
    assert_int_equal(sitting->game.moves, 0);
}

static void the_replay_and_help_return_to_the_result(void **state)
{
    Sitting *sitting = finish(*state, "pipes", "seed 1");

    play_press(sitting->pty, "v", "take over");
    play_wait_line(sitting->pty, "move [0-9]+ of %u", (unsigned)sitting->game.moves);
    pty_send(sitting->pty, "q");
    play_wait_result(sitting);
    play_press(sitting->pty, "?", "how to play");
    pty_send(sitting->pty, "q");
    play_wait_result(sitting);
    pty_send(sitting->pty, "m");
    play_wait_menu(sitting->pty);
}

static void a_key_during_the_last_animation_acts_on_the_result(void **state)
{
    Sitting *sitting =
        play_resume(*state, play_record("pipes", "seed 1\nboard 1114/6117/5114/111."), "");

    pty_send(sitting->pty, "44 m");
    play_wait_menu(sitting->pty);
    play_wait_saved(sitting, "place 4 4");
}

static void a_finished_file_shows_its_result_and_displaces_nothing(void **state)
{
    const char *waiting = play_record("pipes", "seed 9\n5 discard");
    Sitting *sitting = play_save(*state, waiting);

    sandbox_write(*state, "done.qdr", capture_run(*state, "solve pipes --seed 1").out);
    sitting->pty = play_start(*state, "play done.qdr");
    play_wait_result(sitting);
    play_quit(sitting);
    assert_string_equal(play_saved_text(sitting), waiting);
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/games/*").count, 0);
}

static void a_narrow_window_turns_between_the_result_and_the_board(void **state)
{
    Sitting *sitting = finish(*state, "pipes", "seed 1");

    play_quit(sitting);
    sandbox_write(*state, "done.qdr", play_saved_text(sitting));
    sitting->pty = play_launch(*state, "play done.qdr", SMALLEST_WINDOW);
    play_click_on(sitting->pty, "x board");
    play_wait_board(sitting);
    pty_send(sitting->pty, "x");
    play_wait_result(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_bot_can_be_watched_on_the_same_seed),
        sandboxed_test(a_result_is_placed_among_the_earlier_ones),
        sandboxed_test(beating_an_earlier_result_is_praised),
        sandboxed_test(only_a_game_as_good_as_can_be_is_a_triumph),
        sandboxed_test(a_new_best_is_a_triumph_though_it_is_not_perfect),
        sandboxed_test(the_score_counts_up_unless_animation_is_off),
        sandboxed_test(a_puzzle_in_par_earns_gold_and_leads_to_the_next),
        sandboxed_test(a_puzzle_with_a_tip_earns_bronze),
        sandboxed_test(the_end_of_a_chapter_names_the_next),
        sandboxed_test(an_unranked_game_says_why),
        sandboxed_test(play_again_deals_a_new_seed_with_the_same_options),
        sandboxed_test(the_same_seed_is_dealt_again_unranked),
        sandboxed_test(the_replay_and_help_return_to_the_result),
        sandboxed_test(a_key_during_the_last_animation_acts_on_the_result),
        sandboxed_test(a_finished_file_shows_its_result_and_displaces_nothing),
        sandboxed_test(a_narrow_window_turns_between_the_result_and_the_board),
    };

    return run_side_by_side(tests);
}
