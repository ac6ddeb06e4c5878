#include <string.h>

#include "modes/sword/rules.h"
#include "terminal/play_hand.h"

/* Square pieces, plain above and bright below, and whoever stands in the last two rows. */
static Sitting *sit(const Sandbox *box, const char *last_rows, const char *lines)
{
    const char *header = harness_format("seed 1\nuntimed yes\nsupply 1111111111\nboard "
                                        "...../...../...../...../...../...../...../...../%s\n%s",
                                        last_rows, lines);

    return play_resume(box, play_record("sword", header), "");
}

static void make(Sitting *sitting, int verb, int times)
{
    for (int i = 0; i < times; i++)
        play_move(sitting, (Move){.verb = (uint8_t)verb}, BY_ARROWS);
}

static void every_key_steers_the_piece(void **state)
{
    Sitting *sitting = sit(*state, "...../....i", "");
    Game *game = &sitting->game;
    static const uint8_t verbs[] = {SWORD_LEFT, SWORD_RIGHT, SWORD_DOWN,  SWORD_CW,
                                    SWORD_CW,   SWORD_CCW,   SWORD_LAUNCH};

    /* The second key, against the wall, does nothing. */
    pty_send(sitting->pty, "hhljxkz\r");
    for (int i = 0; i < COUNT_OF(verbs); i++)
        assert_null(game_play(game, (Move){.verb = verbs[i]}, NULL));
    play_wait_recorded(sitting);
    play_wait_board(sitting);
}

static void a_drag_carries_the_piece_and_launches_nothing(void **state)
{
    Sitting *sitting = sit(*state, "...../....i", "");

    pty_drag(sitting->pty, play_point(sitting, (Cell){0, 5}), play_point(sitting, (Cell){4, 5}));
    pty_wait_for(sitting->pty, "Would cover imp");
    play_quit(sitting);
    play_wait_saved(sitting, "right");
    assert_int_equal(SWORD(&sitting->game.state)->piece.column, 3);
    assert_null(strstr(play_saved_text(sitting), "launch"));
}

static void the_ghost_shows_where_the_piece_lands_and_whom_it_pins(void **state)
{
    Sitting *sitting = sit(*state, "...a./....i", "");

    pty_wait_for(sitting->pty, "Would cover nobody");
    play_wait_tint(sitting, (Cell){1, 0}, INK_STEEL_SHADE);
    play_wait_tint(sitting, (Cell){1, 1}, INK_GOLD_SHADE);
    play_wait_glyph(sitting, (Cell){1, 9}, u'◆');
    make(sitting, SWORD_RIGHT, 2);
    pty_wait_for(sitting->pty, "archer, imp (pinned)");
}

static void counts_stay_readable_under_blocks_and_a_pin_stops_them(void **state)
{
    Sitting *sitting = sit(*state, ".O.../.i...", "");

    make(sitting, SWORD_LAUNCH, 2);
    play_wait_board(sitting);
    play_wait_glyph(sitting, (Cell){1, 8}, '3');
    play_wait_glyph(sitting, (Cell){1, 8}, '6');
    play_wait_glyph(sitting, (Cell){1, 9}, '7');
}

static void the_draw_is_foretold_and_ends_the_wave(void **state)
{
    Sitting *sitting = sit(*state, "...../.i...", "0 launch\n0 launch\n0 launch");

    pty_send(sitting->pty, PTY_UP PTY_UP PTY_UP PTY_UP);
    play_wait_ink(sitting->pty, "Would cut 1 foe: +10", INK_GOOD);
    pty_send(sitting->pty, " ");
    pty_wait_for(sitting->pty, "Wave 1 complete");
    play_wait_figure(sitting->pty, "wave", 2);
    play_wait_figure(sitting->pty, "score", 10 + 100 + 260 + 100);
}

static void cutting_the_monk_is_warned_of(void **state)
{
    Sitting *sitting = sit(*state, "...../.m..i", "0 launch\n0 launch\n0 launch");

    play_press(sitting->pty, "x", "Would cut only the monk");
    play_press(sitting->pty, " ", "cuts only the monk");
}

static void a_strike_takes_life(void **state)
{
    Sitting *sitting = sit(*state, "...../....a", "0 launch\n0 launch\n0 launch\n0 launch");

    play_wait_line(sitting->pty, "life +10/10");
    make(sitting, SWORD_LAUNCH, 1);
    play_wait_ink(sitting->pty, "The archer strikes: you lose 1 life", INK_BAD);
    play_wait_line(sitting->pty, "life +9/10");
    play_wait_board(sitting);
}

static void a_timed_piece_falls_and_locks_by_itself(void **state)
{
    const char *lines = "seed 1\nsupply 11\n0 down\n0 down\n0 down\n0 down\n0 down\n0 down\n0 down";
    Sitting *sitting = play_resume(*state, play_record("sword", lines), "--no-animation");

    pty_wait_for(sitting->pty, "Paused");
    pty_send(sitting->pty, " ");
    play_wait_saved(sitting, "\n1500 wait");
    assert_int_equal(board_at(&sitting->game.state.board, (Cell){1, 9}), BLOCK_BRIGHT);
    assert_null(strstr(play_saved_text(sitting), "launch"));
}

static void the_twelfth_wave_wins(void **state)
{
    const char *record = play_record_by_bot(play_record("sword", "seed 1\nuntimed yes"), 2);
    Sitting *sitting = play_resume(*state, record, "--no-animation");

    play_wait_line(sitting->pty, "wave +12 of 12");
    play_to_end(sitting);
    play_wait_prose(sitting->pty, "won 12 waves");
}

static void an_endless_game_has_no_last_wave(void **state)
{
    Sitting *sitting = sit(*state, "...../....i", "endless yes");

    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "wave", 1);
    assert_false(pty_shows(sitting->pty, "of 12"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_key_steers_the_piece),
        sandboxed_test(a_drag_carries_the_piece_and_launches_nothing),
        sandboxed_test(the_ghost_shows_where_the_piece_lands_and_whom_it_pins),
        sandboxed_test(counts_stay_readable_under_blocks_and_a_pin_stops_them),
        sandboxed_test(the_draw_is_foretold_and_ends_the_wave),
        sandboxed_test(cutting_the_monk_is_warned_of),
        sandboxed_test(a_strike_takes_life),
        sandboxed_test(a_timed_piece_falls_and_locks_by_itself),
        sandboxed_test(the_twelfth_wave_wins),
        sandboxed_test(an_endless_game_has_no_last_wave),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
