/* The game in progress: saving, resuming, damage, a full disk and takeover. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/history.h"
#include "store/load.h"
#include "store_scene.h"

#define OPENING "quadrille 1\nmode pipes\nseed 7\n10 place 1 1\n"

static const Script plain = {.seed = 7, .pace = 10};
static Journal journal;
static Game game;

static int set_up(void **state)
{
    int failure = scene_set_up(state);

    journal_init(&journal, &scene.store);
    return failure;
}

static int tear_down(void **state)
{
    journal_close(&journal);
    game_free(&game);
    return scene_tear_down(state);
}

static Path current(void)
{
    return path_in(scene.store.state, "current/pipes.qdr");
}

static int past_games(void)
{
    return scene_count(path_in(scene.store.state, "games/*"));
}

static bool resume(Day daily)
{
    game_free(&game);
    return journal_resume(&journal, &pipes_rules, daily, &game);
}

static void begin(Script script, int count)
{
    game_free(&game);
    script_begin(script, &journal, &game, count);
}

static void each_move_is_on_disk_at_once(void **state)
{
    (void)state;
    assert_false(resume(0));
    assert_int_equal(scene_count(path_in(scene.root.text, "home")), 0);
    begin(plain, 2);
    assert_string_equal(scene_read(current()).text,
                        "quadrille 1\nmode pipes\nseed 7\nsize 4\norigin random\n"
                        "date 2023-11-14T22:13:30Z\n10 place 1 1\n20 place 2 1\n");
    script_continue(plain, &journal, &game, 1);
    assert_true(resume(0));
    assert_int_equal(game.moves, 3);
    assert_int_equal(journal.status, JOURNAL_SAVING);
    assert_string_equal(journal.notice, "");
}

static void a_long_opening_is_written_whole(void **state)
{
    Setup setup = script_setup(plain);
    MoveList moves = {0};

    (void)state;
    for (PlayTime time = 0; time < 5000; time++)
        LIST_ADD(&moves, (Move){.time = time, .verb = VERB_WAIT});
    journal_begin(&journal, &setup, &moves);
    LIST_FREE(&moves);
    assert_true(journal_peek(&scene.store, &pipes_rules, &game));
    assert_int_equal(game.played, 5000);
}

static void a_finished_game_is_filed_and_still_opens(void **state)
{
    Game read;
    Error error;

    (void)state;
    begin(plain, SCENE_CELLS);
    journal_finish(&journal, &game);
    journal_check(&journal);
    assert_int_equal(journal.status, JOURNAL_SAVING);
    assert_int_equal(past_games(), 1);

    int fd = journal_open_record(&journal);
    assert_true(record_read(fd, &read, NULL, &error));
    assert_int_equal(read.moves, SCENE_CELLS);
    game_free(&read);
    close(fd);
    assert_false(resume(0));
}

static void a_game_that_ended_unfiled_is_filed(void **state)
{
    (void)state;
    script_save(plain, current());
    assert_false(journal_peek(&scene.store, &pipes_rules, &game));
    assert_false(resume(0));
    assert_int_equal(past_games(), 1);
    assert_int_equal(scene_count(path_in(scene.store.shared, "pipes.best.*")), 1);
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
        assert_true(resume(0));
        assert_int_equal(game.moves, 1 + is_whole);
        script_continue(plain, &journal, &game, 2 - is_whole);
        assert_string_equal(scene_read(current()).text, OPENING "20 place 2 1\n30 place 3 1\n");
        assert_string_equal(journal.notice, "");
    }
}

static void blocks_of_nuls_after_a_power_cut_are_dropped(void **state)
{
    (void)state;
    scene_write(current(), OPENING);
    assert_int_equal(truncate(current().text, 10000), 0);
    assert_true(resume(0));
    assert_string_equal(scene_read(current()).text, OPENING);
    assert_int_equal(truncate(current().text, 0), 0);
    assert_false(resume(0));
    assert_string_equal(journal.notice, "");
}

static void unreadable_games_are_set_aside(void **state)
{
    static const char *const texts[] = {OPENING "20 place 1 1\n", "quadrille 9\n", "\033[2J",
                                        "quadrille 1\nmode sword\nseed 1\n"};

    (void)state;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Path aside = path_in(scene.store.state, "current/pipes-unreadable-%d.qdr", i + 1);

        scene_write(current(), texts[i]);
        *journal.notice = '\0';
        if (i % 2)
            begin(plain, 1);
        else
            assert_false(resume(0));
        assert_string_equal(scene_read(aside).text, texts[i]);
        assert_non_null(strstr(journal.notice, aside.text));
        assert_true(i != 1 || strstr(journal.notice, "upgrade"));
    }
}

static void a_fifo_is_set_aside_and_a_hosted_player_sees_no_path(void **state)
{
    Store ada = scene_hosted("ada");
    Path path = path_in(ada.state, "current/pipes.qdr");

    (void)state;
    assert_true(file_make_parents(path.text));
    assert_int_equal(mkfifo(path.text, 0600), 0);
    journal_init(&journal, &ada);
    assert_false(resume(0));
    assert_string_equal(journal.notice, "The saved game could not be read and has been set aside.");
}

static void a_displaced_game_is_kept_if_it_had_moves(void **state)
{
    (void)state;
    begin(plain, 0);
    begin(plain, 1);
    assert_int_equal(past_games(), 0);
    begin(plain, 0);
    assert_int_equal(past_games(), 1);
}

static void a_displaced_daily_comes_back(void **state)
{
    Script daily = {.seed = scene.today, .pace = 10, .is_daily = true};
    Script repeat = {.seed = scene.today, .pace = 10, .is_chosen = true};

    (void)state;
    begin(repeat, 1);
    assert_false(resume(scene.today));
    begin(daily, 3);
    begin(plain, 5);
    assert_false(resume(day_before(scene.today)));
    assert_true(resume(scene.today));
    assert_int_equal(game.moves, 3);
    assert_int_equal(past_games(), 2);

    script_continue(daily, &journal, &game, SCENE_CELLS - 3);
    journal_finish(&journal, &game);
    assert_false(resume(scene.today));
    begin(repeat, 2);
    assert_true(resume(scene.today));
    assert_int_equal(game.moves, 2);
}

static void a_full_disk_is_reported_once_and_harms_nothing(void **state)
{
    (void)state;
    scene_write(current(), OPENING);
    assert_true(resume(0));
    scene_fill_disk(sizeof OPENING + 3);
    script_continue(plain, &journal, &game, 3);
    scene_free_disk();
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
    assert_non_null(strstr(journal.notice, "not being saved"));
    assert_int_equal(journal_open_record(&journal), -1);
    assert_string_equal(scene_read(current()).text, OPENING);

    *journal.notice = '\0';
    scene_fill_disk(3);
    begin(plain, 2);
    scene_free_disk();
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
    assert_string_equal(journal.notice, "");
    assert_int_equal(scene_count(current()), 0);
    assert_string_equal(scene_read(scene_find(path_in(scene.store.state, "games/*"))).text,
                        OPENING);
}

static void a_removed_folder_is_not_taken_for_a_takeover(void **state)
{
    (void)state;
    begin(plain, 1);
    scene_remove(path_in(scene.root.text, "home"));
    script_continue(plain, &journal, &game, 1);
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
}

static void play_in_a_read_only_folder(int user)
{
    Path folder;

    if (geteuid() == 0)
        scene_become((uid_t)user);
    folder = path_in(scene.store.state, "current");
    scene_write(current(), OPENING);
    assert_int_equal(chmod(current().text, 0400) | chmod(folder.text, 0500), 0);
    assert_true(resume(0));
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
    assert_non_null(strstr(journal.notice, "not being saved"));
    begin(plain, 2);
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
    assert_string_equal(scene_read(current()).text, OPENING);
    assert_int_equal(chmod(folder.text, 0700), 0);
    assert_true(resume(0));
    assert_int_equal(journal.status, JOURNAL_SAVING);
}

static void a_read_only_game_still_resumes(void **state)
{
    (void)state;
    actor_finish(actor_start(play_in_a_read_only_folder, FIRST_STRANGER));
}

static void a_guest_leaves_nothing_and_is_told_nothing(void **state)
{
    Store guest = scene_hosted(NULL);

    (void)state;
    journal_init(&journal, &guest);
    assert_false(resume(scene.today));
    begin(plain, SCENE_CELLS);
    journal_set_public(&journal, true);
    assert_false(journal.is_public);
    journal_finish(&journal, &game);
    store_note_lesson_offered(&guest, "pipes");
    assert_string_equal(journal.notice, "");
    assert_int_equal(scene_count(path_in(scene.root.text, "*")), 1);
    assert_int_equal(scene_count(path_in(guest.shared, "*")), 0);
}

static void an_endless_hosted_game_stops_being_saved(void **state)
{
    Store ada = scene_hosted("ada");
    struct stat status;

    (void)state;
    journal_init(&journal, &ada);
    begin(plain, 0);
    journal_set_public(&journal, true);
    for (int i = 0; i < HOST_RECORD_MAX / 10; i++)
        journal_append(&journal, (Move){.time = PLAY_TIME_MAX, .verb = VERB_WAIT});
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
    assert_false(journal.is_public);
    assert_int_equal(stat(path_in(ada.state, "current/pipes.qdr").text, &status), 0);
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
    sigaddset(&signals, JOURNAL_TAKEN_SIGNAL);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(JOURNAL_TAKEN_SIGNAL, note_signal);
    begin(plain, count);
    actor_pause();
    sigpending(&signals);
    assert_true(sigismember(&signals, JOURNAL_TAKEN_SIGNAL));
    script_continue(plain, &journal, &game, 2);
    assert_int_equal(journal.status, JOURNAL_TAKEN);
    journal_finish(&journal, &game);
}

static void a_stopped_process_loses_the_game_at_once(void **state)
{
    Actor old = actor_start(play_until_taken, 3);

    (void)state;
    kill(old.pid, SIGSTOP);
    assert_int_equal(waitpid(old.pid, NULL, WUNTRACED), old.pid);
    assert_true(resume(0));
    assert_int_equal(game.moves, 3);
    kill(old.pid, SIGCONT);
    actor_finish(old);
    script_continue(plain, &journal, &game, 1);
    assert_int_equal(journal.status, JOURNAL_SAVING);
    assert_true(resume(0));
    assert_int_equal(game.moves, 4);
}

static void a_new_game_elsewhere_also_takes_it(void **state)
{
    Actor old = actor_start(play_until_taken, 1);
    Results history;

    (void)state;
    begin(plain, 0);
    actor_finish(old);
    history_list(&scene.store, &pipes_rules, &history);
    assert_int_equal(history.count, 1);
    assert_int_equal(history.items[0].moves, 1);
    results_free(&history);
}

static void a_takeover_on_a_full_disk_leaves_the_file_alone(void **state)
{
    Actor old = actor_start(play_until_taken, 2);
    Contents before = scene_read(current());

    (void)state;
    scene_fill_disk(3);
    bool is_resumed = resume(0);
    scene_free_disk();
    assert_true(is_resumed);
    assert_int_equal(journal.status, JOURNAL_UNSAVED);
    assert_string_equal(scene_read(current()).text, before.text);
    assert_int_equal(scene_count(path_in(scene.store.state, "current/*")), 1);
    actor_kill(old);
}

static void resume_and_play(int count)
{
    journal_init(&journal, &scene.store);
    assert_true(resume(0));
    script_continue(plain, &journal, &game, count);
}

static void a_holder_that_dropped_its_lock_still_notices(void **state)
{
    (void)state;
    begin(plain, 1);
    close(journal_open_record(&journal));
    actor_finish(actor_start(resume_and_play, 1));
    journal_check(&journal);
    assert_int_equal(journal.status, JOURNAL_TAKEN);
}

enum { RACERS = 3, RACES = 25, MOVES_A_RACE = 40 };

/* Each racer notes the moves that it would have shown. */
static void race(int racer)
{
    actor_pause();
    for (int round = 0; round < RACES; round++) {
        assert_true(resume(0));
        for (int i = 0; i < MOVES_A_RACE && journal.status == JOURNAL_SAVING; i++) {
            journal_append(&journal, (Move){.time = 10, .verb = VERB_TIP});
            if (journal.status == JOURNAL_SAVING)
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
    assert_true(resume(0));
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
        TEST(a_displaced_game_is_kept_if_it_had_moves),
        TEST(a_displaced_daily_comes_back),
        TEST(a_full_disk_is_reported_once_and_harms_nothing),
        TEST(a_removed_folder_is_not_taken_for_a_takeover),
        TEST(a_read_only_game_still_resumes),
        TEST(a_guest_leaves_nothing_and_is_told_nothing),
        TEST(an_endless_hosted_game_stops_being_saved),
        TEST(a_stopped_process_loses_the_game_at_once),
        TEST(a_new_game_elsewhere_also_takes_it),
        TEST(a_takeover_on_a_full_disk_leaves_the_file_alone),
        TEST(a_holder_that_dropped_its_lock_still_notices),
        TEST(racing_takeovers_keep_every_move_that_was_shown),
    };

    return cmocka_run_group_tests_name("store journal", tests, NULL, NULL);
}
