#include <string.h>

#include "terminal/play_hand.h"
#include "ui/settings/settings.h"

static Pty *open_settings(const Sandbox *box, WindowSize size)
{
    Pty *pty = play_menu(box, "", size);

    play_click_on(pty, "settings");
    pty_wait_for(pty, "theme");
    return pty;
}

static void go_to_row(Pty *pty, int row)
{
    pty_send(pty, PTY_HOME);
    for (int i = 0; i < row; i++)
        pty_send(pty, PTY_DOWN);
}

static void go_to_action(Pty *pty, Action action)
{
    pty_send(pty, PTY_END PTY_ENTER);
    go_to_row(pty, (int)action);
}

typedef struct {
    const Sandbox *box;
    const char *text;
} ConfigText;

static bool is_in_config(Pty *pty, const void *context)
{
    const ConfigText *wanted = context;

    (void)pty;
    return sandbox_has(wanted->box, SANDBOX_CONFIG) &&
           strstr(sandbox_read(wanted->box, SANDBOX_CONFIG), wanted->text);
}

static void wait_config(Pty *pty, const Sandbox *box, const char *text)
{
    pty_wait_until(pty, is_in_config, &(ConfigText){box, text}, text);
}

static bool has_no_color(Pty *pty, const void *unused)
{
    (void)unused;
    for (int y = 0; y < pty->rows; y++)
        for (int x = 0; x < pty->columns; x++)
            if (pty_cell(pty, x, y).foreground != PTY_DEFAULT_COLOR ||
                pty_cell(pty, x, y).background != PTY_DEFAULT_COLOR)
                return false;
    return true;
}

static bool is_all_ascii(Pty *pty, const void *unused)
{
    (void)unused;
    for (const char *at = pty_text(pty); *at; at++)
        if (*at & 0x80)
            return false;
    return true;
}

static bool mouse_is_off(Pty *pty, const void *unused)
{
    (void)unused;
    return !pty_modes(pty).mouse_clicks && !pty_modes(pty).mouse_drags;
}

static void every_setting_is_saved_and_shown_next_time(void **state)
{
    Pty *pty = open_settings(*state, SMALLEST_WINDOW);
    const char *values[SETTING_COUNT];

    for (int i = 0; i < SETTING_COUNT; i++) {
        const Option *option = &setting_options[i];

        values[i] = harness_format("%s", option_format(option, !option->initial).text);
        go_to_row(pty, i);
        pty_send(pty, PTY_RIGHT);
        wait_config(pty, *state, harness_format("%s = %s\n", option->name, values[i]));
    }
    sandbox_write(*state, SANDBOX_CONFIG,
                  harness_format("%stheme = mono\n", sandbox_read(*state, SANDBOX_CONFIG)));
    values[SETTING_THEME] = "mono";
    pty = play_menu_open(*state, "settings", USUAL_WINDOW);
    pty_send(pty, PTY_END);
    for (int i = 0; i < SETTING_COUNT; i++)
        play_wait_line(pty, "%s .*\\[%s]", setting_options[i].name, values[i]);
}

static void a_change_acts_at_once(void **state)
{
    Pty *pty = open_settings(*state, USUAL_WINDOW);

    assert_false(mouse_is_off(pty, NULL));
    play_click_on(pty, "mono");
    pty_wait_until(pty, has_no_color, NULL, "no colour");
    play_click_on(pty, "ascii");
    pty_wait_until(pty, is_all_ascii, NULL, "ASCII alone");
    play_click_on(pty, "mouse");
    pty_wait_until(pty, mouse_is_off, NULL, "the mouse to be let go");
}

static void saving_keeps_comments_and_leaves_out_flags(void **state)
{
    sandbox_write(*state, SANDBOX_CONFIG, "# mine\ntheme = mono  # for the old screen\n");

    Pty *pty = play_menu_open(*state, "settings", USUAL_WINDOW);
    play_wait_line(pty, "animation .*\\[no]");
    pty_send(pty, PTY_LEFT);
    wait_config(pty, *state, "colorblind");
    assert_string_equal(sandbox_read(*state, SANDBOX_CONFIG),
                        "# mine\ntheme = colorblind  # for the old screen\n");
}

static void a_change_that_cannot_be_saved_says_so(void **state)
{
    sandbox_write(*state, "config/quadrille", "a file where the folder should be");

    Pty *pty = open_settings(*state, USUAL_WINDOW);
    play_press(pty, PTY_RIGHT, "not saved");
    pty_wait_for(pty, "colorblind");
}

static void a_rebound_key_acts_and_the_key_bar_and_help_follow(void **state)
{
    Pty *pty = open_settings(*state, USUAL_WINDOW);

    go_to_action(pty, ACTION_SPECIAL);
    play_press(pty, PTY_ENTER, "press a key");
    pty_send(pty, "g");
    wait_config(pty, *state, "key-special = g\n");

    Sitting *sitting = play_resume(*state, play_record("pipes", "seed 1"), "");
    pty_wait_for(sitting->pty, "g discard");
    pty_send(sitting->pty, "xxg?");
    play_wait_line(sitting->pty, " g {2,}discard");
    play_wait_saved(sitting, "discard");
    assert_int_equal(sitting->game.moves, 1);
}

static void a_key_is_added_and_the_default_comes_back(void **state)
{
    Pty *pty = open_settings(*state, SMALLEST_WINDOW);

    go_to_action(pty, ACTION_UNDO);
    pty_send(pty, "x" PTY_BACKSPACE);
    wait_config(pty, *state, "key-undo = u backspace\n");
    pty_send(pty, "u");
    wait_config(pty, *state, "key-undo = u\n");
}

static void a_key_is_taken_from_an_action_that_has_another(void **state)
{
    Pty *pty = open_settings(*state, USUAL_WINDOW);

    go_to_action(pty, ACTION_TIP);
    pty_send(pty, PTY_ENTER "h");
    wait_config(pty, *state, "key-tip = h\n");
    wait_config(pty, *state, "key-left = left a\n");
}

static void a_rebinding_is_refused_or_cancelled_and_changes_nothing(void **state)
{
    Pty *pty = open_settings(*state, USUAL_WINDOW);

    go_to_action(pty, ACTION_TIP);
    play_press(pty, PTY_ENTER "q", "\"leave\" would have no key");
    play_press(pty, PTY_ENTER, "press a key");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_gone(pty, "press a key");
    pty_send(pty, "qq");
    play_wait_menu(pty);
    assert_false(sandbox_has(*state, SANDBOX_CONFIG));
}

static void a_bad_line_is_reported_and_the_rest_applies(void **state)
{
    sandbox_write(*state, SANDBOX_CONFIG, "key-quit = y\ntheme = tartan\n");

    Pty *pty = play_start(*state, "");
    pty_wait_for(pty, "line 2");
    pty_wait_for(pty, "y quit");
    pty_send(pty, "y");
    assert_int_equal(pty_wait_exit(pty), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_setting_is_saved_and_shown_next_time),
        sandboxed_test(a_change_acts_at_once),
        sandboxed_test(saving_keeps_comments_and_leaves_out_flags),
        sandboxed_test(a_change_that_cannot_be_saved_says_so),
        sandboxed_test(a_rebound_key_acts_and_the_key_bar_and_help_follow),
        sandboxed_test(a_key_is_added_and_the_default_comes_back),
        sandboxed_test(a_key_is_taken_from_an_action_that_has_another),
        sandboxed_test(a_rebinding_is_refused_or_cancelled_and_changes_nothing),
        sandboxed_test(a_bad_line_is_reported_and_the_rest_applies),
    };

    return run_side_by_side(tests);
}
