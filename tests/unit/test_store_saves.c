/* The game in progress: saving, resuming, damage, a full disk and takeover. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/calendar.h"
#include "store/load.h"
#include "store/saves/start.h"
#include "store_scene.h"

#define OPENING "quadrille 1\nmode pipes\nseed 7\n10 place 1 1\n"

static const Script plain = {.seed = 7, .pace = 10};
static Save save;
static Game game;

static int set_up(void **state)
{
    int failure = scene_set_up(state);

    save_init(&save, &scene.store);
    return failure;
}

static int tear_down(void **state)
{
    save_close(&save, &game);
    game_free(&game);
    return scene_tear_down(state);
}

/* Has the save belong to a play account's player, or with NULL to its guest. */
static const Store *save_as(const char *player)
{
    static Store store;

    store = scene_hosted(player);
    save_init(&save, &store);
    return &store;
}

static Path current(void)
{
    return path_in(scene.store.state, "current/pipes.qdr");
}

static int past_games(void)
{
    return scene_count(path_in(scene.store.state, "games/*"));
}

static int waiting_games(void)
{
    return scene_count(path_in(scene.store.state, "current/*"));
}

static bool resume(void)
{
    Start start = start_for(RESUME_LATEST, &pipes_rules);

    game_free(&game);
    return start_resume(&start, &save, scene.today, &game);
}

static bool peek(void)
{
    Path path = current();

    return waiting_read(&path, &game, NULL);
}

/* Does what a command does. Returns whether it found a game with moves in it. */
static bool open_game(Start start, Day today)
{
    save_close(&save, &game);
    game_free(&game);
    if (!start_resume(&start, &save, today, &game))
        start_begin(&start, &save, scene_history(&scene.store), today, &game);
    LIST_FREE(&start.moves);
    return game.played > 0;
}

static bool open_daily(bool is_new, Day today)
{
    Start start = start_for(RESUME_DAILY, &pipes_rules);

    start.gives_up = is_new;
    return open_game(start, today);
}

static void begin(Script script, int count)
{
    game_free(&game);
    script_begin(script, &save, &game, count);
}

static void each_move_is_on_disk_at_once(void **state)
{
    (void)state;
    assert_false(resume());
    assert_int_equal(scene_count(path_in(scene.root.text, "home")), 0);
    begin(plain, 2);
    assert_string_equal(scene_read(current()).text,
                        "quadrille 3\nmode pipes\nseed 7\nsize 4\norigin random\n"
                        "date 2023-11-14T22:13:30Z\n10 place 1 1\n20 place 2 1\n");
    script_continue(plain, &save, &game, 1);
    assert_true(resume());
    assert_int_equal(game.moves, 3);
    assert_int_equal(save.status, SAVE_WRITTEN);
    assert_string_equal(save.notice, "");
}

static void a_long_opening_is_written_whole(void **state)
{
    Setup setup = script_setup(plain);
    MoveList moves = {0};

    (void)state;
    for (PlayTime time = 0; time < 5000; time++)
        LIST_ADD(&moves, (Move){.time = time, .verb = VERB_WAIT});
    save_begin(&save, &setup, &moves);
    LIST_FREE(&moves);
    assert_true(peek());
    assert_int_equal(game.played, 5000);
}

static void a_finished_game_is_filed_and_still_opens(void **state)
{
    Game read;
    Error error;

    (void)state;
    begin(plain, SCENE_CELLS);
    save_finish(&save);
    save_check(&save);
    assert_int_equal(save.status, SAVE_FILED);
    assert_int_equal(past_games(), 1);

    int fd = save_open_record(&save);
    assert_true(record_read(fd, &read, NULL, &error));
    assert_int_equal(read.moves, SCENE_CELLS);
    game_free(&read);
    close(fd);
    assert_false(resume());
}

static void a_game_that_ended_unfiled_is_filed(void **state)
{
    (void)state;
    script_save(plain, current());
    assert_false(peek());
    assert_false(resume());
    assert_int_equal(past_games(), 1);
    assert_int_equal(stats_played(scene_history(&scene.store), &pipes_rules), 1);
}

static void a_cut_at_any_byte_costs_one_line_at_most(void **state)
{
    static const char line[] = "20 place 2 1\n";

    (void)state;
    for (int cut = 0; cut <= (int)strlen(line); cut++) {
        char text[sizeof OPENING + sizeof line];
        bool is_whole = cut >= (int)strlen(line) - 1;

        text_format(text, sizeof text, OPENING "%.*s", cut, line);
        scene_write(current(), text);
        assert_true(resume());
        assert_int_equal(game.moves, 1 + is_whole);
        script_continue(plain, &save, &game, 2 - is_whole);
        assert_string_equal(scene_read(current()).text, OPENING "20 place 2 1\n30 place 3 1\n");
        assert_string_equal(save.notice, "");
    }
}

static void blocks_of_nuls_after_a_power_cut_are_dropped(void **state)
{
    (void)state;
    scene_write(current(), OPENING);
    assert_int_equal(truncate(current().text, 10000), 0);
    assert_true(resume());
    assert_string_equal(scene_read(current()).text, OPENING);
    assert_int_equal(truncate(current().text, 10000), 0);
    scene_append(current(), "1 1\n9000 discard\n");
    assert_true(resume());
    assert_string_equal(scene_read(current()).text, OPENING);
    assert_int_equal(truncate(current().text, 0), 0);
    assert_false(resume());
    assert_string_equal(save.notice, "");
}

static void unreadable_games_are_set_aside(void **state)
{
    static const char *const texts[] = {OPENING "20 place 1 1\n", "quadrille 0\n", "\033[2J"};

    (void)state;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Path aside = path_in(scene.store.state, "current/pipes-unreadable-%d.qdr", i + 1);

        scene_write(current(), texts[i]);
        *save.notice = '\0';
        assert_false(resume());
        assert_string_equal(scene_read(aside).text, texts[i]);
        assert_non_null(strstr(save.notice, aside.text));
        assert_true(i != 1 || strstr(save.notice, "Line 1: not a record"));
    }
}

static void a_fifo_is_set_aside_and_a_hosted_player_sees_no_path(void **state)
{
    const Store *ada = save_as("ada");
    Path path = path_in(ada->state, "current/pipes.qdr");

    (void)state;
    assert_true(file_make_parents(path.text));
    assert_int_equal(mkfifo(path.text, 0600), 0);
    assert_false(resume());
    assert_string_equal(save.notice, "A saved game could not be read and has been set aside. ");
}

static void a_new_game_leaves_the_others_waiting_if_they_had_moves(void **state)
{
    (void)state;
    begin(plain, 0);
    begin(plain, 1);
    assert_int_equal(waiting_games(), 1);
    begin(plain, 0);
    assert_int_equal(waiting_games(), 2);
    assert_int_equal(past_games(), 0);
}

/* Files made in one tick of the clock would otherwise be equally old. */
static void age_waiting_games(void)
{
    WaitingGames games = waiting_list(&scene.store, NULL, NULL);

    for (size_t i = 0; i < games.count; i++) {
        struct timespec then = {.tv_sec = games.items[i].played_at.tv_sec - 1};

        assert_int_equal(
            utimensat(AT_FDCWD, games.items[i].path.text, (struct timespec[]){then, then}, 0), 0);
    }
    LIST_FREE(&games);
}

static void leave_waiting(Script script, int moves)
{
    begin(script, moves);
    save_close(&save, &game);
    age_waiting_games();
}

static void the_latest_that_can_rank_is_resumed_or_else_the_latest(void **state)
{
    (void)state;
    leave_waiting((Script){.seed = 1, .pace = 10, .is_chosen = true}, 1);
    leave_waiting((Script){.seed = 2, .pace = 10, .is_chosen = true}, 1);
    assert_true(resume());
    assert_int_equal(game.setup.seed, 2);
    leave_waiting((Script){.seed = 3, .pace = 10}, 1);
    leave_waiting((Script){.seed = 4, .pace = 10, .size = 5}, 1);
    leave_waiting((Script){.seed = 5, .pace = 10, .is_chosen = true}, 1);
    assert_true(resume());
    assert_int_equal(game.setup.seed, 4);
    save_append(&save, (Move){.time = 99, .verb = VERB_TIP});
    assert_true(resume());
    assert_int_equal(game.setup.seed, 3);
    assert_int_equal(why_unranked(&game), RANKED);
    assert_int_equal(past_games(), 0);
}

static void past_the_limit_the_oldest_is_filed_and_the_player_is_told(void **state)
{
    (void)state;
    for (int seed = 1; seed <= WAITING_MAX; seed++)
        leave_waiting((Script){.seed = (uint64_t)seed, .pace = 10}, 1);
    begin(plain, 0);
    assert_int_equal(past_games(), 0);
    assert_string_equal(save.notice, "");
    script_continue(plain, &save, &game, 2);
    assert_int_equal(waiting_games(), WAITING_MAX);
    assert_int_equal(scene_history(&scene.store)->games.items[0].result.seed, 1);
    assert_string_equal(save.notice,
                        "Only 20 games of pipes can wait, so the oldest is now under scores. ");
}

static void a_game_from_a_newer_release_is_left_alone(void **state)
{
    static const char newer[] = "# by hand\nquadrille 9\nwho knows\n";

    (void)state;
    scene_write(current(), newer);
    assert_false(resume());
    begin(plain, 2);
    assert_int_equal(save.status, SAVE_WRITTEN);
    assert_true(resume());
    assert_string_equal(save.notice, "");
    assert_string_equal(scene_read(current()).text, newer);

    scene_remove(current());
    assert_true(resume());
    assert_int_equal(game.moves, 2);
}

static void a_command_resumes_the_game_that_it_started(void **state)
{
    static const struct {
        Resume resume;
        int size;
        uint64_t seed;
        bool is_its_game;
    } commands[] = {
        {RESUME_LATEST, 4, 0, true},   {RESUME_SAME, 6, 0, true},  {RESUME_SAME, 6, 7, true},
        {RESUME_SAME, 6, 8, false},    {RESUME_SAME, 5, 0, false}, {RESUME_SAME, 4, 7, false},
        {RESUME_NOTHING, 6, 7, false},
    };

    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(commands); i++) {
        Start start = start_for(commands[i / 2].resume, &pipes_rules);
        bool is_its_game = commands[i / 2].is_its_game;
        int filed = past_games();

        start.gives_up = i % 2;
        start.setup.options[PIPES_OPTION_SIZE] = commands[i / 2].size;
        if (commands[i / 2].seed) {
            start.setup.seed = commands[i / 2].seed;
            start.setup.origin = ORIGIN_CHOSEN;
        }
        file_remove_tree(path_in(scene.store.state, "current").text);
        scene_write(current(), "quadrille 1\nmode pipes\nseed 7\nsize 6\n10 place 1 1\n");
        assert_int_equal(open_game(start, scene.today), is_its_game && !start.gives_up);
        assert_int_equal(past_games() - filed, is_its_game && start.gives_up);
        assert_int_equal(waiting_games(), is_its_game ? 1 : 2);
        save_close(&save, &game);
    }
}

static void a_seed_does_not_resume_a_game_that_was_taken_over(void **state)
{
    Setup setup = script_setup(plain);
    MoveList moves = {0};

    (void)state;
    LIST_ADD(&moves, script_move(plain, 0));
    open_game(start_from(RESUME_NOTHING, &setup, moves), scene.today);
    script_continue(plain, &save, &game, 1);
    assert_false(open_game(start_from(RESUME_SAME, &setup, (MoveList){0}), scene.today));
    assert_int_equal(waiting_games(), 2);
}

static void a_record_is_resumed_only_if_the_game_went_on_from_it(void **state)
{
    Setup setup = script_setup(plain);

    (void)state;
    for (int pace = 10; pace <= 11; pace++) {
        MoveList moves = {0};

        begin(plain, 3);
        LIST_ADD(&moves, script_move((Script){.pace = pace}, 0));
        assert_true(open_game(start_from(RESUME_SAME, &setup, moves), scene.today));
        assert_int_equal(game.moves, pace == plain.pace ? 3 : 1);
    }
}

static void the_daily_and_its_practice_wait_beside_other_games(void **state)
{
    (void)state;
    begin(plain, 5);
    assert_false(open_daily(false, scene.today));
    scene_solve(&save, &game, 10, 3);
    assert_true(open_game(start_for(RESUME_LATEST, &pipes_rules), scene.today));
    assert_int_equal(game.moves, 5);
    assert_true(open_daily(true, scene.today));
    assert_int_equal(game.moves, 3);
    assert_int_equal(past_games(), 0);

    /* Killed before it could be filed, it still counts as the one attempt. */
    scene_solve(&save, &game, 10, game.setup.par);
    file_close(&save.file.fd);
    save_init(&save, &scene.store);
    assert_false(open_daily(false, scene.today));
    assert_int_equal(game.setup.origin, ORIGIN_CHOSEN);
    scene_solve(&save, &game, 10, 2);
    assert_true(open_daily(false, scene.today));
    assert_int_equal(game.moves, 2);
    assert_true(resume());
    assert_int_equal(game.moves, 5);
}

static void an_earlier_daily_comes_first_unless_it_is_given_up(void **state)
{
    Day yesterday = day_before(scene.today);

    (void)state;
    open_daily(false, yesterday);
    assert_false(open_daily(false, scene.today));
    assert_int_equal(game.setup.seed, scene.today);

    begin((Script){.seed = yesterday, .pace = 10, .is_daily = true}, 2);
    assert_true(open_daily(false, scene.today));
    assert_int_equal(game.setup.seed, yesterday);
    assert_false(open_daily(true, scene.today));
    assert_int_equal(game.setup.seed, scene.today);
    assert_int_equal(past_games(), 1);
}

static void a_daily_is_found_under_any_name_and_among_the_past_games(void **state)
{
    (void)state;
    begin((Script){.seed = scene.today, .pace = 10, .is_daily = true}, 3);
    assert_int_equal(rename(save.file.path.text, current().text), 0);
    assert_true(open_daily(false, scene.today));
    save_finish(&save);
    assert_int_equal(past_games(), 1);
    assert_true(open_daily(false, scene.today));
    assert_int_equal(game.moves, 3);
    assert_int_equal(past_games(), 0);
}

static void saving_catches_up_when_the_disk_has_room_again(void **state)
{
    (void)state;
    scene_write(current(), OPENING);
    assert_true(resume());
    scene_fill_disk(sizeof OPENING + 3);
    script_continue(plain, &save, &game, 1);
    assert_non_null(strstr(save.notice, scene.store.state));
    *save.notice = '\0';
    script_continue(plain, &save, &game, 1);
    scene_free_disk();
    assert_int_equal(save.status, SAVE_BEHIND);
    assert_string_equal(save.notice, "");
    assert_int_equal(save_open_record(&save), -1);
    assert_string_equal(scene_read(current()).text, OPENING);

    script_continue(plain, &save, &game, 1);
    assert_int_equal(save.status, SAVE_WRITTEN);
    assert_string_equal(scene_read(current()).text,
                        OPENING "20 place 2 1\n30 place 3 1\n40 place 4 1\n");
}

static void saving_is_tried_again_at_the_end(void **state)
{
    (void)state;
    scene_fill_disk(3);
    begin(plain, SCENE_CELLS);
    save_finish(&save);
    scene_free_disk();
    assert_int_equal(save.status, SAVE_BEHIND);
    assert_int_equal(scene_count(current()) + past_games(), 0);
    save_close(&save, &game);
    assert_int_equal(stats_played(scene_history(&scene.store), &pipes_rules), 1);
}

static void a_late_save_displaces_no_game_begun_meanwhile(void **state)
{
    (void)state;
    scene_fill_disk(3);
    begin(plain, 2);
    scene_free_disk();
    scene_write(current(), OPENING);
    script_continue(plain, &save, &game, 1);
    assert_int_equal(save.status, SAVE_WRITTEN);
    assert_string_equal(scene_read(current()).text, OPENING);
    assert_true(resume());
    assert_int_equal(game.moves, 3);
}

static void a_removed_folder_is_made_again(void **state)
{
    (void)state;
    begin(plain, 1);
    scene_remove(path_in(scene.root.text, "home"));
    script_continue(plain, &save, &game, 1);
    assert_int_equal(save.status, SAVE_WRITTEN);
    assert_true(resume());
    assert_int_equal(game.moves, 2);
}

static void play_in_a_read_only_folder(int user)
{
    Path folder;

    if (geteuid() == 0)
        scene_become((uid_t)user);
    folder = path_in(scene.store.state, "current");
    scene_write(current(), OPENING);
    assert_int_equal(chmod(current().text, 0400) | chmod(folder.text, 0500), 0);
    assert_true(resume());
    assert_int_equal(save.status, SAVE_BEHIND);
    assert_non_null(strstr(save.notice, "not being saved"));
    script_continue(plain, &save, &game, 1);
    assert_int_equal(save.status, SAVE_BEHIND);
    assert_string_equal(scene_read(current()).text, OPENING);
    assert_int_equal(chmod(folder.text, 0700), 0);
    script_continue(plain, &save, &game, 1);
    assert_true(resume());
    assert_int_equal(game.moves, 3);
    assert_int_equal(waiting_games() + past_games(), 1);
    assert_int_equal(save.status, SAVE_WRITTEN);
}

static void a_read_only_game_still_resumes(void **state)
{
    (void)state;
    actor_finish(actor_start(play_in_a_read_only_folder, FIRST_STRANGER));
}

static void a_guest_leaves_nothing_and_is_told_nothing(void **state)
{
    const Store *guest = save_as(NULL);

    (void)state;
    assert_false(resume());
    begin(plain, SCENE_CELLS);
    save_finish(&save);
    store_note_lesson_offered(guest, "pipes");
    assert_string_equal(save.notice, "");
    assert_int_equal(scene_count(path_in(scene.root.text, "*")), 1);
    assert_int_equal(scene_count(path_in(guest->shared, "*")), 0);
}

static void an_endless_hosted_game_stops_being_saved(void **state)
{
    const Store *ada = save_as("ada");
    struct stat status;

    (void)state;
    begin(plain, 0);
    for (int i = 0; i < HOST_RECORD_MAX / 10; i++)
        save_append(&save, (Move){.time = PLAY_TIME_MAX, .verb = VERB_WAIT});
    assert_int_equal(save.status, SAVE_BEHIND);
    assert_null(strchr(save.notice, '/'));
    assert_int_equal(stat(path_in(ada->state, "current/pipes.qdr").text, &status), 0);
    assert_in_range(status.st_size, HOST_RECORD_MAX - MOVE_TEXT_SIZE, HOST_RECORD_MAX);
}

static void note_signal(int number)
{
    (void)number;
}

static void play_until_taken(int count)
{
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, TAKEOVER_SIGNAL);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(TAKEOVER_SIGNAL, note_signal);
    begin(plain, count);
    actor_pause();
    sigpending(&signals);
    assert_true(sigismember(&signals, TAKEOVER_SIGNAL));
    script_continue(plain, &save, &game, 2);
    assert_int_equal(save.status, SAVE_TAKEN);
    save_finish(&save);
}

static void a_stopped_process_loses_the_game_at_once(void **state)
{
    Actor old = actor_start(play_until_taken, 3);

    (void)state;
    kill(old.pid, SIGSTOP);
    assert_int_equal(waitpid(old.pid, NULL, WUNTRACED), old.pid);
    assert_true(resume());
    assert_int_equal(game.moves, 3);
    kill(old.pid, SIGCONT);
    actor_finish(old);
    script_continue(plain, &save, &game, 1);
    assert_int_equal(save.status, SAVE_WRITTEN);
    assert_true(resume());
    assert_int_equal(game.moves, 4);
}

static void giving_it_up_elsewhere_also_takes_it(void **state)
{
    Actor old = actor_start(play_until_taken, 1);
    Start start = start_for(RESUME_LATEST, &pipes_rules);

    (void)state;
    start.gives_up = true;
    open_game(start, scene.today);
    actor_finish(old);
    assert_int_equal(past_games(), 1);
    assert_int_equal(scene_history(&scene.store)->games.items[0].result.moves, 1);
}

static void a_takeover_on_a_full_disk_leaves_the_file_alone(void **state)
{
    Actor old = actor_start(play_until_taken, 2);
    Contents before = scene_read(current());

    (void)state;
    scene_fill_disk(3);
    bool is_resumed = resume();
    scene_free_disk();
    assert_true(is_resumed);
    assert_int_equal(save.status, SAVE_BEHIND);
    assert_string_equal(scene_read(current()).text, before.text);
    assert_int_equal(scene_count(path_in(scene.store.state, "current/*")), 1);
    actor_kill(old);
}

static void resume_and_play(int count)
{
    save_init(&save, &scene.store);
    assert_true(resume());
    script_continue(plain, &save, &game, count);
}

static void a_holder_that_dropped_its_lock_still_notices(void **state)
{
    (void)state;
    begin(plain, 1);
    close(save_open_record(&save));
    actor_finish(actor_start(resume_and_play, 1));
    save_check(&save);
    assert_int_equal(save.status, SAVE_TAKEN);
}

enum { RACERS = 3, RACES = 25, MOVES_A_RACE = 40 };

/* Each racer notes the moves that it would have shown. */
static void race(int racer)
{
    actor_pause();
    for (int round = 0; round < RACES; round++) {
        assert_true(resume());
        for (int i = 0; i < MOVES_A_RACE && save.status == SAVE_WRITTEN; i++) {
            save_append(&save, (Move){.time = 10, .verb = VERB_TIP});
            if (save.status == SAVE_WRITTEN)
                scene_append(path_in(scene.root.text, "shown-%d", racer), "x");
        }
    }
}

static void racing_takeovers_keep_every_move_that_was_shown(void **state)
{
    Actor racers[RACERS];
    size_t shown = 0;

    (void)state;
    scene_write(current(), OPENING);
    for (int i = 0; i < RACERS; i++) {
        scene_write(path_in(scene.root.text, "shown-%d", i), "");
        racers[i] = actor_start(race, i);
    }
    for (int i = 0; i < RACERS; i++)
        actor_resume(&racers[i]);
    for (int i = 0; i < RACERS; i++) {
        actor_finish(racers[i]);
        shown += strlen(scene_read(path_in(scene.root.text, "shown-%d", i)).text);
    }
    assert_true(resume());
    assert_true(shown >= MOVES_A_RACE);
    assert_in_range(game.tips, shown, shown + (size_t)RACERS * RACES);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_move_is_on_disk_at_once),
        TEST(a_long_opening_is_written_whole),
        TEST(a_finished_game_is_filed_and_still_opens),
        TEST(a_game_that_ended_unfiled_is_filed),
        TEST(a_cut_at_any_byte_costs_one_line_at_most),
        TEST(blocks_of_nuls_after_a_power_cut_are_dropped),
        TEST(unreadable_games_are_set_aside),
        TEST(a_fifo_is_set_aside_and_a_hosted_player_sees_no_path),
        TEST(a_new_game_leaves_the_others_waiting_if_they_had_moves),
        TEST(the_latest_that_can_rank_is_resumed_or_else_the_latest),
        TEST(past_the_limit_the_oldest_is_filed_and_the_player_is_told),
        TEST(a_seed_does_not_resume_a_game_that_was_taken_over),
        TEST(a_game_from_a_newer_release_is_left_alone),
        TEST(a_command_resumes_the_game_that_it_started),
        TEST(a_record_is_resumed_only_if_the_game_went_on_from_it),
        TEST(the_daily_and_its_practice_wait_beside_other_games),
        TEST(an_earlier_daily_comes_first_unless_it_is_given_up),
        TEST(a_daily_is_found_under_any_name_and_among_the_past_games),
        TEST(saving_catches_up_when_the_disk_has_room_again),
        TEST(saving_is_tried_again_at_the_end),
        TEST(a_late_save_displaces_no_game_begun_meanwhile),
        TEST(a_removed_folder_is_made_again),
        TEST(a_read_only_game_still_resumes),
        TEST(a_guest_leaves_nothing_and_is_told_nothing),
        TEST(an_endless_hosted_game_stops_being_saved),
        TEST(a_stopped_process_loses_the_game_at_once),
        TEST(giving_it_up_elsewhere_also_takes_it),
        TEST(a_takeover_on_a_full_disk_leaves_the_file_alone),
        TEST(a_holder_that_dropped_its_lock_still_notices),
        TEST(racing_takeovers_keep_every_move_that_was_shown),
    };

    return cmocka_run_group_tests_name("store saves", tests, NULL, NULL);
}
