#include "terminal/play_hand.h"

#define THREE_MOVES "seed 1\norigin random\n100 place 1 1\n200 discard\n300 place 2 1"

/* The sitting holds the game as it ends. */
static Sitting *open_replay(const Sandbox *box, const char *record, WindowSize size)
{
    Sitting *sitting = play_imagine(box, record);

    sandbox_write(box, "game.qdr", record);
    sitting->pty = play_launch(box, "replay game.qdr", size);
    sitting->is_onlooker = true;
    play_wait_line(sitting->pty, "move [0-9]+ of");
    return sitting;
}

static void expect_position(Pty *pty, const char *lines, int move)
{
    Sitting *sitting = play_imagine(NULL, play_record("pipes", lines));

    sitting->pty = pty;
    sitting->is_onlooker = true;
    play_wait_line(pty, "move %d of|the end, after %d move", move, move);
    play_wait_board(sitting);
}

static void a_replay_plays_to_its_end_and_then_again(void **state)
{
    Sitting *sitting = open_replay(*state, play_record("pipes", THREE_MOVES), USUAL_WINDOW);

    play_wait_line(sitting->pty, "the end, after 3 moves *$");
    play_wait_board(sitting);
    pty_send(sitting->pty, "  ");
    play_wait_line(sitting->pty, "paused · move 0 of 3");
    play_quit(sitting);
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current/pipes.qdr"));
}

static void steps_go_either_way_and_stop_at_the_ends(void **state)
{
    Pty *pty = open_replay(*state, play_record("pipes", THREE_MOVES), SMALLEST_WINDOW)->pty;

    pty_send(pty, PTY_HOME PTY_LEFT PTY_RIGHT);
    expect_position(pty, "seed 1\n0 place 1 1", 1);
    pty_send(pty, PTY_END PTY_RIGHT);
    expect_position(pty, THREE_MOVES, 3);
    pty_send(pty, PTY_LEFT);
    expect_position(pty, "seed 1\n0 place 1 1\n0 discard", 2);
    pty_send(pty, ",");
    expect_position(pty, "seed 1", 0);
}

static void an_undo_is_a_step(void **state)
{
    const char *record = play_record("pipes", "seed 1\n1 place 1 1\n2 tip\n3 undo");
    Pty *pty = open_replay(*state, record, USUAL_WINDOW)->pty;

    pty_send(pty, PTY_END);
    expect_position(pty, "seed 1", 2);
    pty_send(pty, PTY_LEFT);
    expect_position(pty, "seed 1\n0 place 1 1", 1);
}

static void the_speed_has_limits(void **state)
{
    Pty *pty = open_replay(*state, play_record("pipes", THREE_MOVES), USUAL_WINDOW)->pty;

    play_press(pty, "k", "×2");
    play_press(pty, "kkkkkkkk", "×16");
    play_press(pty, "jjjjjjjjjjjj", "×1/4");
}

static void every_game_replays_to_its_last_position(void **state)
{
    static const char *const games[][2] = {
        {"pipes", "seed 1"},
        {"get47", "seed 1"},
        {"diamond", "seed 1\n400 clear 1 1\n900 clear 4 4\n60000 wait"},
        {"cluster", "seed 1\nboard 1111111/1111111/1111111/1111111/1111111/1111111/1111111\n"
                    "100 clear 1 1"},
        {"sword", "seed 1\nlife 1\n100 launch\n200 launch\n300 launch\n400 launch\n500 launch"},
    };
    Sitting *sittings[COUNT_OF(games)];

    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        const char *record = play_record(games[i][0], games[i][1]);
        bool has_moves = play_imagine(NULL, record)->game.played > 0;

        sittings[i] = open_replay(sandbox_new(), has_moves ? record : play_record_by_bot(record, 0),
                                  USUAL_WINDOW);
        pty_send(sittings[i]->pty, "kkkk");
    }
    for (int i = 0; i < COUNT_OF(games); i++) {
        pty_wait_for(sittings[i]->pty, "the end");
        play_wait_board(sittings[i]);
    }
}

static void taking_over_starts_an_unranked_game_from_there(void **state)
{
    const char *record = play_record_by_bot(play_record("pipes", "seed 1\norigin random"), 0);
    Sitting *sitting = open_replay(*state, record, USUAL_WINDOW);
    uint32_t all_moves = sitting->game.moves;

    play_press(sitting->pty, PTY_END "x", "step back");
    play_press(sitting->pty, PTY_LEFT PTY_LEFT "x", "undo");
    play_wait_saved(sitting, "place");
    assert_int_equal(sitting->game.moves, all_moves - 2);
    assert_int_equal(sitting->game.setup.origin, ORIGIN_CHOSEN);
    sitting->is_onlooker = false;
    play_wait_board(sitting);
    play_turn(sitting, BY_DIGITS);
    assert_string_equal(sandbox_read(*state, "game.qdr"), record);
}

static void taking_over_leaves_another_game_waiting(void **state)
{
    Sitting *waiting = play_save(*state, play_record("pipes", "seed 5\n1 discard"));

    waiting->pty = open_replay(*state, play_record("pipes", THREE_MOVES), USUAL_WINDOW)->pty;
    pty_send(waiting->pty, "x");
    play_wait_saved(waiting, "seed 1\n");
    assert_string_equal(sandbox_read(*state, SANDBOX_STATE "/current/pipes.qdr"),
                        play_record("pipes", "seed 5\n1 discard"));
}

static void taking_over_from_a_result_leaves_no_screens_behind(void **state)
{
    Sitting *sitting = play_resume(*state, play_record_by_bot(play_record("get47", "seed 1"), 1),
                                   "--no-animation");

    play_to_end(sitting);
    play_press(sitting->pty, "v", "take over");
    play_press(sitting->pty, PTY_ESCAPE, "same deal");
    play_press(sitting->pty, "v,x", "undo");
    pty_send(sitting->pty, "q");
    assert_int_equal(pty_wait_exit(sitting->pty), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_replay_plays_to_its_end_and_then_again),
        sandboxed_test(steps_go_either_way_and_stop_at_the_ends),
        sandboxed_test(an_undo_is_a_step),
        sandboxed_test(the_speed_has_limits),
        sandboxed_test(every_game_replays_to_its_last_position),
        sandboxed_test(taking_over_starts_an_unranked_game_from_there),
        sandboxed_test(taking_over_leaves_another_game_waiting),
        sandboxed_test(taking_over_from_a_result_leaves_no_screens_behind),
    };

    return run_side_by_side(tests);
}
