#include <string.h>

#include "terminal/play_hand.h"
#include "ui/play/lesson.h"

static Sitting *begin_lesson(const Sandbox *box, const Rules *rules, const char *flags,
                             WindowSize size)
{
    Sitting *sitting = play_imagine(box, play_record(rules->name, "seed 1"));

    sitting->pty = play_launch(box, harness_format("%s --lesson %s", rules->name, flags), size);
    sitting->is_lesson = true;
    return sitting;
}

/* The words must be there to their end, but for the names of keys. */
static void wait_words(Pty *pty, const char *words)
{
    char *plain = harness_format("%s", words);

    for (char *brace; (brace = strchr(plain, '{'));)
        memset(brace, ' ', strcspn(brace, "}") + 1);
    play_wait_prose(pty, plain + strspn(plain, " "));
}

/* Returns the moves that the step asks for. */
static Plan wait_step(Sitting *sitting, int step)
{
    const Rules *rules = sitting->game.setup.rules;
    const Lesson *lesson = mode_lesson(rules);
    Tip answer;

    play_wait_line(sitting->pty, "lesson %d of %d", step + 1, lesson->step_count);
    wait_words(sitting->pty, lesson->steps[step].words);
    game_free(&sitting->game);
    lesson_prepare(rules, step, &sitting->game, &answer);
    return answer.plan;
}

static void take_step(Sitting *sitting, int step, Hand hand)
{
    Plan plan = wait_step(sitting, step);

    for (int i = 0; i < plan.count; i++)
        play_send_move(sitting, plan.moves[i], hand);
}

static void finish_lesson(Sitting *sitting, Hand hand)
{
    const Lesson *lesson = mode_lesson(sitting->game.setup.rules);

    for (int step = 0; step < lesson->step_count; step++)
        take_step(sitting, step, hand);
    wait_words(sitting->pty, lesson->last_words);
}

static void each_lesson_leads_to_a_real_game(void **state)
{
    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        for (Hand hand = BY_ARROWS; hand <= BY_DRAGS; hand++) {
            Sandbox *box = sandbox_new();
            Sitting *sitting = begin_lesson(box, mode_at(i), "--no-animation",
                                            hand % 2 ? SMALLEST_WINDOW : USUAL_WINDOW);

            finish_lesson(sitting, hand);
            assert_int_equal(sandbox_list(box, SANDBOX_STATE "/*/*.qdr").count, 0);
            play_click_on(sitting->pty, "go to the game");
            play_wait_saved(sitting, "origin random");
            assert_int_equal(sitting->game.moves, 0);
        }
    }
}

static void the_puzzles_of_pipes_have_a_lesson_of_their_own(void **state)
{
    Sitting *sitting = play_imagine(
        *state,
        "quadrille 3\nmode pipes\nseed 1\npuzzle lesson\nboard .1a4/2x8b/2x22/5197\nsupply a\n");

    sandbox_write(*state, SANDBOX_STATE "/lessons/pipes", "");
    sitting->is_lesson = true;
    sitting->pty = play_launch(*state, "daily --no-animation", SMALLEST_WINDOW);
    play_press(sitting->pty, PTY_ENTER, "Show me how");
    pty_send(sitting->pty, PTY_ENTER);
    wait_step(sitting, 0);
    pty_send(sitting->pty, " ");
    wait_step(sitting, 1);
    pty_send(sitting->pty, "fjjjl");
    wait_step(sitting, 2);
    pty_send(sitting->pty, "21 31x 32 42 ");
    play_click_on(sitting->pty, "go to the game");
    pty_wait_for(sitting->pty, "daily");
    assert_true(sandbox_has(*state, SANDBOX_STATE "/lessons/pipes-puzzle"));
}

static void a_step_ends_by_itself_after_its_animation(void **state)
{
    finish_lesson(begin_lesson(*state, mode_named("cluster"), "", USUAL_WINDOW), BY_CLICKS);
}

static void a_wrong_move_is_taken_back(void **state)
{
    static const struct {
        const char *mode, *keys;
    } mistakes[] = {
        {"pipes", "x"}, {"get47", "x"}, {"diamond", "88"}, {"cluster", "22"}, {"sword", " "},
    };

    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Sitting *sitting =
            begin_lesson(*state, mode_named(mistakes[i].mode), "--no-animation", USUAL_WINDOW);

        wait_step(sitting, 0);
        play_press(sitting->pty, mistakes[i].keys, "try this step again");
        finish_lesson(sitting, BY_DIGITS);
    }
}

static void a_lesson_has_help_and_can_be_skipped_or_left(void **state)
{
    Sitting *sitting = begin_lesson(*state, mode_named("get47"), "", USUAL_WINDOW);

    wait_step(sitting, 0);
    play_press(sitting->pty, "?", "how to play");
    pty_send(sitting->pty, "?");
    wait_step(sitting, 0);
    play_quit(sitting);
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current/get47.qdr"));

    sitting = begin_lesson(*state, mode_named("get47"), "--target 9", USUAL_WINDOW);
    play_click_on(sitting->pty, "skip");
    play_wait_saved(sitting, "target 9");
}

static void a_lesson_names_the_keys_that_the_player_chose(void **state)
{
    sandbox_write(*state, SANDBOX_CONFIG, "key-select = tab\n");
    play_wait_prose(play_start(*state, "pipes --lesson"), "Press Tab to place");
}

static void the_menu_offers_a_lesson_only_the_first_time(void **state)
{
    Pty *pty = play_menu_open(*state, "cluster", USUAL_WINDOW);

    play_click_on(pty, "Show me how");
    pty_wait_for(pty, "lesson 1 of");
    pty_send(pty, "q");
    play_wait_menu(pty);

    pty = play_menu_open(*state, "cluster", USUAL_WINDOW);
    play_wait_board(play_join(*state, pty, "cluster", "origin random"));
    pty_send(pty, "q");
    play_wait_menu(pty);
    play_press(pty, "e", "lesson 1 of");
    play_press(pty, "n", "undo");
}

static void an_offer_that_was_not_answered_is_made_again(void **state)
{
    Pty *pty = play_menu_open(*state, "sword", SMALLEST_WINDOW);

    pty_wait_for(pty, "Show me how");
    pty_send(pty, PTY_ESCAPE);
    play_wait_menu(pty);
    play_press(pty, PTY_ENTER, "Show me how");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_lesson_leads_to_a_real_game),
        sandboxed_test(the_puzzles_of_pipes_have_a_lesson_of_their_own),
        sandboxed_test(a_step_ends_by_itself_after_its_animation),
        sandboxed_test(a_wrong_move_is_taken_back),
        sandboxed_test(a_lesson_has_help_and_can_be_skipped_or_left),
        sandboxed_test(a_lesson_names_the_keys_that_the_player_chose),
        sandboxed_test(the_menu_offers_a_lesson_only_the_first_time),
        sandboxed_test(an_offer_that_was_not_answered_is_made_again),
    };

    return run_side_by_side(tests);
}
