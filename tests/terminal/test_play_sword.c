#include <string.h>

#include "modes/sword/climb/rules.h"
#include "terminal/link_play.h"
#include "terminal/play_hand.h"

/* Square pieces, steel above and gold below, and whoever stands in the last two rows. */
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
    pty_wait_for(sitting->pty, "1→0");
    play_quit(sitting);
    play_wait_saved(sitting, "right");
    assert_int_equal(SWORD(&sitting->game.state)->piece.column, 3);
    assert_null(strstr(play_saved_text(sitting), "launch"));
}

static void the_cursor_shows_where_the_piece_lands_and_whom_it_pins(void **state)
{
    Sitting *sitting = sit(*state, "...a./....i", "");

    play_wait_tint(sitting, (Cell){1, 8}, INK_STEEL_BLOCK);
    play_wait_tint(sitting, (Cell){1, 9}, INK_GOLD);
    play_wait_glyph(sitting, (Cell){1, 8}, u'▀');
    play_wait_line(sitting->pty, "then in 7 moves +−1");
    make(sitting, SWORD_RIGHT, 2);
    pty_wait_for(sitting->pty, "(7)");
    pty_wait_gone(sitting->pty, "in 7 moves");
}

static void a_block_keeps_its_colour_as_it_lands(void **state)
{
    Sitting *sitting = sit(*state, "...../....i", "");

    play_wait_tint(sitting, (Cell){1, 0}, INK_STEEL_BLOCK);
    play_wait_tint(sitting, (Cell){1, 1}, INK_GOLD);
    make(sitting, SWORD_LAUNCH, 1);
    play_wait_board(sitting);
    play_wait_tint(sitting, (Cell){1, 8}, INK_STEEL_BLOCK);
    play_wait_tint(sitting, (Cell){1, 9}, INK_GOLD);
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
    play_wait_ink(sitting->pty, "Would slay 1 foe: +10", INK_GOOD);
    pty_wait_for(sitting->pty, "dies");
    pty_send(sitting->pty, " ");
    pty_wait_for(sitting->pty, "Wave 1 complete");
    play_wait_figure(sitting->pty, "wave", 2);
    play_wait_figure(sitting->pty, "score", 10 + 100 + 260 + 100);
}

static void cutting_the_monk_is_warned_of(void **state)
{
    Sitting *sitting = sit(*state, "...../.m..i", "0 launch\n0 launch\n0 launch");

    play_press(sitting->pty, "x", "Would cut only the monk");
    play_press(sitting->pty, " ", "You cut only the monk");
}

static void a_strike_takes_life(void **state)
{
    Sitting *sitting = sit(*state, "...../....a", "0 launch\n0 launch\n0 launch\n0 launch");

    play_wait_line(sitting->pty, "life +10 of 10");
    make(sitting, SWORD_LAUNCH, 1);
    play_wait_ink(sitting->pty, "The archer strikes: you lose 1 life", INK_BAD);
    play_wait_line(sitting->pty, "life +9 of 10");
    play_wait_board(sitting);
}

/* The colour of the blade, just behind its point. */
static bool blade_has_ink(Pty *pty, const void *ink)
{
    PtyPoint point = pty_find(pty, "▁▂▃");

    return point.x >= 0 &&
           pty_cell(pty, point.x, point.y).foreground == play_color(*(const Ink *)ink);
}

static void the_sword_glows_only_when_the_piece_would_draw(void **state)
{
    Sitting *sitting = sit(*state, "...../....i", "0 launch\n0 launch\n0 launch");

    pty_wait_until(sitting->pty, blade_has_ink, &(Ink){INK_ORANGE}, "a glowing sword");
    make(sitting, SWORD_RIGHT, 2);
    pty_wait_until(sitting->pty, blade_has_ink, &(Ink){INK_METAL}, "a sword at rest");
}

static void a_foe_shows_its_hit_points_its_count_and_which_way_it_paces(void **state)
{
    Sitting *sitting = sit(*state, "f...K/.....", "");

    play_wait_line(sitting->pty, "6→.*←5");
    play_wait_line(sitting->pty, "2hp.*6hp");
    pty_resize(sitting->pty, 40, 16);
    play_wait_line(sitting->pty, "f2hp 6.*K6hp 5");
    play_wait_line(sitting->pty, "life 10 +−2 in 5");
    pty_resize(sitting->pty, 120, 40);
    play_wait_line(sitting->pty, "in 6.*in 5");
    play_wait_line(sitting->pty, "2 hp.*6 hp");
}

static void the_panel_lists_the_foes_and_adds_up_their_strikes(void **state)
{
    Sitting *sitting = sit(*state, "O..ii/O...a", "");

    play_wait_line(sitting->pty, "strike in 5 moves +−1");
    play_wait_line(sitting->pty, "then in 7 moves +−2");
    play_wait_prose(sitting->pty, "ogre ×2 −2 archer −1 imp ×2 −1");
}

static void a_strike_after_this_move_is_on_red_and_may_be_fatal(void **state)
{
    Sitting *sitting = sit(*state, "...../....a", "life 1\n0 launch\n0 launch\n0 launch\n0 launch");

    play_wait_line(sitting->pty, "strike now +fatal −1");
    play_wait_tint(sitting, (Cell){4, 9}, INK_ALARM);
}

static Pty *open_puzzle(const Sandbox *box, const char *lines, WindowSize size)
{
    sandbox_write(
        box, "puzzle.qdr",
        harness_format("quadrille 2\nmode sword\npuzzle test\nboard "
                       "...../...../...../...../...../...../...../...../...../.m..O\n%s\n",
                       lines));
    return play_launch(
        box, harness_format("play %s --no-animation", sandbox_path(box, "puzzle.qdr")), size);
}

/* Counts the gold characters to the right of the well's floor, or beneath it. */
static bool shows_small_gold(Pty *pty, const void *count)
{
    PtyPoint corner = pty_find(pty, "╯");
    int gold = 0;

    for (int y = 0; y < pty->rows; y++)
        for (int x = 0; x < pty->columns; x++)
            gold += (x > corner.x || y > corner.y) &&
                    pty_cell(pty, x, y).background == play_color(INK_GOLD);
    return gold == *(const int *)count;
}

static void a_puzzle_shows_every_piece_to_come_and_no_score(void **state)
{
    /* Each piece has two gold blocks, which are one character wide or two. */
    static const struct {
        WindowSize size;
        int gold_a_piece;
    } windows[] = {{{40, 20}, 2}, {{80, 24}, 2}, {{120, 40}, 4}};

    (void)state;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Pty *pty = open_puzzle(sandbox_new(), "life 2\nsupply 1234512345123", windows[i].size);

        play_wait_line(pty, "life +2");
        pty_wait_until(pty, shows_small_gold, &(int){12 * windows[i].gold_a_piece}, "12 pieces");
        pty_send(pty, "h ");
        pty_wait_until(pty, shows_small_gold, &(int){11 * windows[i].gold_a_piece}, "11 pieces");
        assert_false(pty_shows(pty, "score") || pty_shows(pty, "wave"));
    }
}

static void pieces_that_do_not_fit_are_counted(void **state)
{
    pty_wait_for(open_puzzle(*state, "supply 1234512345123", (WindowSize){40, 16}), "+6");
}

static void a_puzzle_has_its_own_help_and_no_piece_at_a_dead_end(void **state)
{
    Pty *pty = open_puzzle(*state, "supply 1", USUAL_WINDOW);

    play_wait_prose(pty, "next no more");
    play_press(pty, "?", "how to play");
    play_wait_prose(pty, "Par is the fewest moves");
    play_press(pty, "?", "▀▀▀▀█");
    play_press(pty, " ", "no pieces are left");
    pty_wait_gone(pty, "▀▀▀▀█");
}

/* The keys of the steps before it are not those that the lesson has in mind. */
static Pty *reach_step(const Sandbox *box, int step)
{
    static const char *const keys[] = {"ll ", "h l l ll ", "xxll ", "ll l lh "};
    Pty *pty = play_start(box, "sword --lesson --no-animation");

    for (int i = 1; i < step; i++) {
        play_wait_line(pty, "lesson %d of 5", i);
        pty_send(pty, keys[i - 1]);
    }
    play_wait_line(pty, "lesson %d of 5", step);
    return pty;
}

static void a_lesson_takes_any_solution_and_sets_a_failed_step_again(void **state)
{
    static const struct {
        int step;
        const char *keys;
    } mistakes[] = {{2, "ll ll ll "}, {3, "ll "}, {4, "h h h "}};

    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Pty *pty = reach_step(*state, mistakes[i].step);

        play_press(pty, mistakes[i].keys, "try this step again");
        play_wait_line(pty, "lesson %d of 5", mistakes[i].step);
    }
}

static bool has_gold_on_line(Pty *pty, const void *y)
{
    for (int x = 0; x < pty_find(pty, "╯").x; x++)
        if (pty_cell(pty, x, *(const int *)y).background == play_color(INK_GOLD))
            return true;
    return false;
}

/* The piece comes with gold in its top row, which is the screen's second and third lines. */
static void the_lessons_last_piece_falls_once_a_key_has_started_the_clock(void **state)
{
    sandbox_stop_clock(*state);

    Pty *pty = reach_step(*state, 5);
    link_advance(pty, *state, 9000);
    pty_send(pty, "l");
    link_advance(pty, *state, 2900);
    assert_true(has_gold_on_line(pty, &(int){1}) && !has_gold_on_line(pty, &(int){3}));
    link_advance(pty, *state, 100);
    pty_wait_until(pty, has_gold_on_line, &(int){3}, "the piece a row lower");
}

static void a_timed_piece_falls_and_locks_by_itself(void **state)
{
    const char *lines = "seed 1\nsupply 11\n0 down\n0 down\n0 down\n0 down\n0 down\n0 down\n0 down";
    Sitting *sitting = play_resume(*state, play_record("sword", lines), "--no-animation");

    pty_wait_for(sitting->pty, "Paused");
    pty_send(sitting->pty, " ");
    play_wait_saved(sitting, "\n1500 wait");
    assert_int_equal(board_at(&sitting->game.state.board, (Cell){1, 9}), BLOCK_GOLD);
    assert_null(strstr(play_saved_text(sitting), "launch"));
}

static void the_twelfth_wave_wins(void **state)
{
    const char *record = play_record_by_bot(play_record("sword", "seed 1\nuntimed yes"), 2);
    Sitting *sitting = play_resume(*state, record, "--no-animation");

    play_wait_line(sitting->pty, "wave +12 of 12");
    play_to_end(sitting);
    pty_wait_for(sitting->pty, "all 12 waves cleared");
}

static void an_endless_game_has_no_last_wave(void **state)
{
    Sitting *sitting = sit(*state, "...../....i", "endless yes");

    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "wave", 1);
    assert_false(pty_shows(sitting->pty, "of 12"));
}

static void a_pinned_foe_that_the_draw_would_free_is_shown_as_a_threat(void **state)
{
    /* The ogre counts down to 1, and the draws cut nobody; then gold pins it under a tall stack. */
    Sitting *sitting = sit(*state, "...../....O",
                           "0 launch\n0 launch\n0 launch\n0 launch\n0 launch\n0 launch\n0 launch\n"
                           "0 right\n0 right\n0 launch");

    play_wait_ink(sitting->pty, "−2", INK_BAD);
    pty_wait_for(sitting->pty, "strike now");
    make(sitting, SWORD_RIGHT, 2);
    pty_wait_for(sitting->pty, "(1)");
    pty_wait_for(sitting->pty, "none coming");
}

static void expect(Sitting *sitting, uint8_t verb)
{
    Move move = {.verb = verb, .time = sitting->game.state.clock};

    assert_null(game_play(&sitting->game, move, NULL));
    play_wait_recorded(sitting);
}

static void a_climb_holds_a_piece_by_key_and_by_mouse(void **state)
{
    const char *record =
        "quadrille 2\nmode sword\nseed 1\nclimb yes\nuntimed yes\nsupply 11112345\n"
        "board ...../...../...../...../...../...../...../...../...../.i...\n"
        "0 launch\n0 launch\n0 launch\n0 launch\n0 boon hold\n";
    Sitting *sitting = play_imagine(*state, record);

    sandbox_write(*state, SANDBOX_STATE "/current/sword-climb.qdr", record);
    sitting->pty = play_start(*state, "sword --climb --no-animation");
    pty_wait_for(sitting->pty, "u hold");
    play_wait_saved(sitting, "boon hold");
    pty_send(sitting->pty, "u");
    expect(sitting, SWORD_SWAP);
    pty_send(sitting->pty, " ");
    expect(sitting, SWORD_LAUNCH);
    play_click_on(sitting->pty, "hold");
    expect(sitting, SWORD_SWAP);
    assert_int_equal(SWORD(&sitting->game.state)->kind, 2);
}

static void a_race_states_no_last_wave_but_its_own(void **state)
{
    Pty *pty = play_start(*state, "race sword --bot novice");

    pty_wait_for(pty, "First to 6 waves");
    play_wait_figure(pty, "wave", 1);
    assert_false(pty_shows(pty, "of 12"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_key_steers_the_piece),
        sandboxed_test(a_drag_carries_the_piece_and_launches_nothing),
        sandboxed_test(the_cursor_shows_where_the_piece_lands_and_whom_it_pins),
        sandboxed_test(a_block_keeps_its_colour_as_it_lands),
        sandboxed_test(counts_stay_readable_under_blocks_and_a_pin_stops_them),
        sandboxed_test(the_draw_is_foretold_and_ends_the_wave),
        sandboxed_test(cutting_the_monk_is_warned_of),
        sandboxed_test(a_strike_takes_life),
        sandboxed_test(the_sword_glows_only_when_the_piece_would_draw),
        sandboxed_test(a_foe_shows_its_hit_points_its_count_and_which_way_it_paces),
        sandboxed_test(the_panel_lists_the_foes_and_adds_up_their_strikes),
        sandboxed_test(a_strike_after_this_move_is_on_red_and_may_be_fatal),
        sandboxed_test(a_puzzle_shows_every_piece_to_come_and_no_score),
        sandboxed_test(pieces_that_do_not_fit_are_counted),
        sandboxed_test(a_puzzle_has_its_own_help_and_no_piece_at_a_dead_end),
        sandboxed_test(a_lesson_takes_any_solution_and_sets_a_failed_step_again),
        sandboxed_test(the_lessons_last_piece_falls_once_a_key_has_started_the_clock),
        sandboxed_test(a_timed_piece_falls_and_locks_by_itself),
        sandboxed_test(the_twelfth_wave_wins),
        sandboxed_test(an_endless_game_has_no_last_wave),
        sandboxed_test(a_pinned_foe_that_the_draw_would_free_is_shown_as_a_threat),
        sandboxed_test(a_climb_holds_a_piece_by_key_and_by_mouse),
        sandboxed_test(a_race_states_no_last_wave_but_its_own),
    };

    return run_side_by_side(tests);
}
