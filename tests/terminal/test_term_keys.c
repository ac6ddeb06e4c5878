/* Keys as people really press them: held, late, forgotten, and on other keyboards. */
#include <stdlib.h>
#include <string.h>

#include "terminal/link_play.h"
#include "terminal/play_sitting.h"

#define PIPES SAVED_GAME("pipes")
#define SWORD_GAME SAVED_GAME("sword")

static Pty *start_in(const Sandbox *box, const char *locale, const char *words)
{
    return link_launch(box, &(Launch){.words = words, .locale = locale});
}

static void other_alphabets_act_by_place_in_any_locale(void **state)
{
    /* Right, down, discard and quit. */
    static const char *const keys[][2] = {
        {"до ч", "й"}, {"ДО Ч", "Й"}, {"ві ч", "й"}, {"λξ χ", ";"}, {"ΛΞ Χ", ";"}};

    for (int i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = start_in(*state, i % 2 ? "C.UTF-8" : "C", "pipes --new");

        link_play(pty, keys[i][0], *state, PIPES, "place 2 2, discard");
        pty_send(pty, keys[i][1]);
        assert_int_equal(pty_wait_exit(pty), 0);
    }
}

static void a_semicolon_does_not_quit_on_a_latin_keyboard(void **state)
{
    link_play(link_start(*state, "pipes"), ";l;x", *state, PIPES, "discard");
}

static void a_letter_may_be_split_between_reads(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    link_await_answers(pty); /* a terminal puts none inside a letter */
    pty_send(pty, "\321");
    link_pass_time(50);
    link_play(pty, "\207", *state, PIPES, "discard");
}

static void a_french_digit_row_aims_unless_it_is_bound(void **state)
{
    link_play(link_start(*state, "pipes"), "é\" ", *state, PIPES, "place 2 3");
    sandbox_write(*state, SANDBOX_CONFIG, "key-special = é\n");
    link_play(link_start(*state, "pipes --new"), "é'& ", *state, PIPES, "discard, place 4 1");
}

static void a_french_digit_row_types_an_option(void **state)
{
    Pty *pty = link_start(*state, "");

    pty_send(pty, "o");
    pty_wait_for(pty, "←  4  →");
    pty_send(pty, "è");
    pty_wait_for(pty, "←  7  →");
}

static void the_config_file_binds_any_character(void **state)
{
    sandbox_write(*state, SANDBOX_CONFIG, "key-quit = q й\nkey-special = Ж\nkey-undo = あ\n");

    Pty *pty = link_start(*state, "pipes");
    pty_wait_for(pty, "ж discard");
    pty_wait_for(pty, "U+3042 undo");
    link_play(pty, "жあ", *state, PIPES, "discard, undo");
    pty_send(pty, "й");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_false(pty_shows(pty, "line 1"));
}

static void in_ascii_a_key_bar_prefers_a_key_that_it_can_show(void **state)
{
    sandbox_write(*state, SANDBOX_CONFIG, "key-quit = й y\nkey-special = ж\n");

    for (const char *const *locale = LIST("C", "C.UTF-8"); *locale; locale++) {
        Pty *pty = start_in(*state, *locale, "pipes --new --ascii");

        pty_wait_for(pty, "y quit");
        pty_wait_for(pty, "U+0436 discard");
    }
}

static bool has_saved_keys(Pty *pty, const void *box)
{
    (void)pty;
    return sandbox_has(box, SANDBOX_CONFIG) &&
           strcmp(sandbox_read(box, SANDBOX_CONFIG), "key-public = é 🙂 hash 5\n") == 0;
}

static void the_settings_screen_binds_any_character(void **state)
{
    Pty *pty = link_start(*state, "");

    pty_click(pty, pty_find(pty, "settings"));
    pty_wait_for(pty, "theme");
    pty_send(pty, PTY_END " " PTY_END " Éx🙂x#x5");
    pty_wait_for(pty, "é U+1F642 # 5");
    pty_wait_for(pty, "5 will no longer name");
    pty_wait_until(pty, has_saved_keys, *state, "the keys in the config file");
}

static void alt_with_a_full_stop_costs_no_key(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    pty_send(pty, "\033.");
    link_pass_time(50);
    link_play(pty, "l ", *state, PIPES, "place 2 1");
}

static void alt_with_an_arrow_does_nothing(void **state)
{
    /* An Esc would have cancelled the 3, and the arrow would have moved the cursor. */
    link_play(link_start(*state, "pipes"), "3\033\033[C2\033\033[C ", *state, PIPES, "place 3 2");
}

/* After the usual wait, the Esc would have cancelled the 3, and the rest would be an arrow. */
static void escdelay_is_honoured(void **state)
{
    Pty *pty = link_launch(*state, &(Launch){.words = "pipes", .env = LIST("ESCDELAY=5000")});

    pty->is_mute = true;
    pty_send(pty, "3\033");
    link_pass_time(400);
    link_play(pty, "[I2 ", *state, PIPES, "place 3 2");
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static bool lights_the_fourth_column(Pty *pty, const void *context)
{
    const Grid *grid = context;
    const PtyCell column = pty_cell(pty, grid_center_x(grid, 3), grid->inside.y - grid->size.above);
    const PtyCell row = pty_cell(pty, grid->inside.x - 3, grid->inside.y);

    return column.character == '4' && column.reverse && row.character == '1' && row.bold;
}

static bool lights_no_column(Pty *pty, const void *grid)
{
    return !lights_the_fourth_column(pty, grid);
}

static void a_first_digit_lights_its_column_and_is_soon_forgotten(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", "seed 3"), "--no-animation");
    Pty *pty = sitting->pty;
    const Grid grid = play_grid(sitting);

    link_repaint(pty);

    const double sent_at = harness_now();
    pty_send(pty, "4");
    pty_wait_until(pty, lights_the_fourth_column, &grid,
                   "the numbers of column 4 and of the rows lit");
    pty_wait_until(pty, lights_no_column, &grid, "the numbers as they were");
    assert_true(harness_now() - sent_at > 1990);
    link_play(pty, "21", *state, SAVED_GAME("cluster"), "clear 2 1");
}

static Pty *start_untimed_sword(const Sandbox *box)
{
    return link_start(box, "sword --seed 3 --untimed --new");
}

/* Quits, so that every launch has been acted on. */
static int count_launches(Pty *pty, const Sandbox *box)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    return count_of(link_moves(box, SWORD_GAME), "launch");
}

static void a_held_key_launches_two_pieces_at_most(void **state)
{
    sandbox_stop_clock(*state);

    Pty *pty = start_untimed_sword(*state);
    pty_send(pty, " ");
    link_advance(pty, *state, 300);
    for (int i = 0; i < 20; i++) {
        pty_send(pty, " ");
        link_advance(pty, *state, 30);
    }
    assert_int_equal(count_launches(pty, *state), 1);
}

static void launches_of_one_read_all_count_and_keep_their_order(void **state)
{
    link_play(start_untimed_sword(*state), "  h \r ", *state, SWORD_GAME,
              "launch, launch, left, launch, launch, launch");

    Pty *pty = start_untimed_sword(*state);
    pty_send(pty, "   q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_string_equal(link_moves(*state, SWORD_GAME), "launch, launch, launch");
}

static void a_script_that_waits_for_each_launch_loses_none(void **state)
{
    Pty *pty = start_untimed_sword(*state);

    for (int i = 0; i < 4; i++) {
        link_play(pty, " ", *state, SWORD_GAME,
                  harness_format("%slaunch", link_repeat("launch, ", i)));
        link_pass_time(30);
    }
}

/* Resumes with a square piece that is 50 ms from locking on the floor, and waits until it has. */
static Pty *let_a_piece_lock(Sandbox *box)
{
    sandbox_stop_clock(box);

    const char *lines =
        harness_format("seed 1\nsupply 11\n%s1450 wait", link_repeat("0 down\n", 7));
    Sitting *sitting = play_resume(box, play_record("sword", lines), "--no-animation");

    pty_wait_for(sitting->pty, "Paused");
    pty_send(sitting->pty, " ");
    link_advance(sitting->pty, box, 50);
    play_wait_saved(sitting, "\n1500 wait");
    return sitting->pty;
}

static void a_launch_just_after_a_lock_is_ignored(void **state)
{
    Pty *pty = let_a_piece_lock(*state);

    link_advance(pty, *state, 46);
    pty_send(pty, " ");
    link_advance(pty, *state, 400);
    pty_send(pty, " ");
    assert_int_equal(count_launches(pty, *state), 1);
    link_assert_contains(sandbox_read(*state, SWORD_GAME), "\n1946 launch");
}

static void a_launch_in_one_read_with_its_steering_counts_after_a_lock(void **state)
{
    Pty *pty = let_a_piece_lock(*state);

    pty_send(pty, "h ");
    assert_int_equal(count_launches(pty, *state), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(other_alphabets_act_by_place_in_any_locale),
        sandboxed_test(a_semicolon_does_not_quit_on_a_latin_keyboard),
        sandboxed_test(a_letter_may_be_split_between_reads),
        sandboxed_test(a_french_digit_row_aims_unless_it_is_bound),
        sandboxed_test(a_french_digit_row_types_an_option),
        sandboxed_test(the_config_file_binds_any_character),
        sandboxed_test(in_ascii_a_key_bar_prefers_a_key_that_it_can_show),
        sandboxed_test(the_settings_screen_binds_any_character),
        sandboxed_test(alt_with_a_full_stop_costs_no_key),
        sandboxed_test(alt_with_an_arrow_does_nothing),
        sandboxed_test(escdelay_is_honoured),
        sandboxed_test(a_first_digit_lights_its_column_and_is_soon_forgotten),
        sandboxed_test(a_held_key_launches_two_pieces_at_most),
        sandboxed_test(launches_of_one_read_all_count_and_keep_their_order),
        sandboxed_test(a_script_that_waits_for_each_launch_loses_none),
        sandboxed_test(a_launch_just_after_a_lock_is_ignored),
        sandboxed_test(a_launch_in_one_read_with_its_steering_counts_after_a_lock),
    };

    return run_side_by_side(tests);
}
