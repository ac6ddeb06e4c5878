/* What players learn of each other: who is on, news, players' puzzles, champions and streaks. */
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/model.h"
#include "core/record/reader.h"
#include "modes/modes.h"
#include "store/host/entrant.h"
#include "store/host/entry.h"
#include "store/host/news.h"
#include "store/host/presence.h"
#include "store/host/shelf.h"
#include "store/host/standings.h"
#include "store/host/tables.h"
#include "store_scene.h"

enum { STRANGER = FIRST_STRANGER, MARCH = 202603, APRIL_FIRST = 20260401, MAY_FIRST = 20260501 };

/* Whatever a test compares, as one line. Names lose their account. */
static Contents words;

static void say(const char *player, int number)
{
    text_append(words.text, sizeof words.text, "%s%.*s", *words.text ? " " : "",
                (int)strcspn(player, "@"), player);
    if (number >= 0)
        text_append(words.text, sizeof words.text, ":%d", number);
}

static void plant(const char *path, const char *text)
{
    HostAccount self = shared_join(&scene.store);

    shared_make_parents(&self, path);
    scene_write(shared_own_path(&self, path), text);
    assert_int_equal(chmod(shared_own_path(&self, path).text, PUBLIC_FILE), 0);
}

static int by_name(const void *left, const void *right)
{
    return strcmp(((const Row *)left)->player, ((const Row *)right)->player);
}

static const char *names_of(Rows rows)
{
    words = (Contents){""};
    LIST_SORT(&rows, by_name);
    for (size_t i = 0; i < rows.count; i++)
        say(rows.items[i].player, -1);
    LIST_FREE(&rows);
    return words.text;
}

static const char *others_on(const char *viewer)
{
    Store store = scene_hosted(viewer);
    Rows rows = {0};

    presence_list(&store, &rows, SIZE_MAX);
    return names_of(rows);
}

static void come_on(int who)
{
    Store store = scene_hosted((const char *[]){"ada", "bob", NULL}[who]);
    Store cy = scene_hosted("cy");

    presence_begin(&(Presence){0}, &store, NULL);
    presence_begin(&(Presence){0}, &store, shared_own_name(&cy).text);
    actor_pause();
}

static void a_player_is_on_and_watching_only_while_their_process_lives(void **state)
{
    Actor ada = actor_start(come_on, 0), bob = actor_start(come_on, 1);
    Store cy = scene_hosted("cy"), dee = scene_hosted("dee");
    Rows first = {0};

    (void)state;
    assert_int_equal(presence_list(&cy, &first, 1), 2);
    assert_int_equal(first.count, 1);
    LIST_FREE(&first);
    actor_start(come_on, 1);
    actor_start(come_on, 2);
    assert_string_equal(others_on("cy"), "ada bob");
    assert_string_equal(others_on("ada"), "bob");
    assert_string_equal(names_of(presence_watchers(&cy)), "a guest ada bob");
    assert_string_equal(names_of(presence_watchers(&dee)), "");
    actor_kill(ada);
    actor_kill(bob);
    assert_string_equal(others_on("cy"), "bob");
    assert_string_equal(names_of(presence_watchers(&cy)), "a guest bob");
    assert_int_equal(scene_count(scene_entries("*/*@ada.*")), 0);
}

static void pretend_to_be_on(int user)
{
    scene_become((uid_t)user);
    plant("here/@unheld.abcdef", "");
    plant("here/@\033[2J.abcdef", "");

    HostAccount self = shared_self(&scene.store);
    int fd = open(shared_own_path(&self, "here/@\033[2J.abcdef").text, O_RDONLY);

    assert_true(held_lock(fd, 0, F_RDLCK));
    assert_int_equal(mkfifo(shared_own_path(&self, "here/@pipe.abcdef").text, PUBLIC_FILE), 0);
    assert_int_equal(link(scene_find(scene_entries("here/@unheld.*")).text,
                          shared_own_path(&self, "here/@twin.abcdef").text),
                     0);
    assert_int_equal(symlink(scene_find(scene_entries("here/@ada.*")).text,
                             shared_own_path(&self, "here/@link.abcdef").text),
                     0);
    actor_pause();
}

static void another_accounts_junk_is_nobody(void **state)
{
    (void)state;
    scene_need_root();
    actor_start(come_on, 0);
    actor_start(pretend_to_be_on, STRANGER);
    assert_string_equal(others_on("cy"), "ada");
}

/* Does what the program does as the game in that file ends. */
static Result finish(const Store *store, Path path)
{
    int record = open(path.text, O_RDONLY);
    Error error;
    Game game;

    assert_true(record_parse(scene_read(path).text, &game, NULL, &error));
    news_send(store, &game, record);
    close(record);

    Result result = result_of(&game);
    game_free(&game);
    return result;
}

static Path scratch(void)
{
    return path_in(scene.store.state, "scratch");
}

static void play_as(const char *player, int pace)
{
    Store store = scene_hosted(player);
    Script script = {.seed = 7, .pace = pace};

    script_save(script, scratch());
    finish(&store, scratch());
    script_play(script, &store);
}

/* Each doer, with the number of the deed. */
static const char *news_for(const char *player)
{
    Store store = scene_hosted(player);
    HostNews news = {.since = news_seen(&store)};

    news_update(&news, &store);
    words = (Contents){""};
    for (int i = 0; i < news.count; i++)
        say(news.items[i].row.player, (int)news.items[i].deed);
    return words.text;
}

static void only_those_who_were_passed_are_told_and_only_while_it_is_so(void **state)
{
    (void)state;
    play_as("ada", 10);
    play_as("bob", 30);
    play_as("cy", 40);
    play_as("dee", 50);
    play_as("cy", 20);
    play_as("cy", 15);
    assert_string_equal(news_for("bob"), "cy:0");
    assert_string_equal(news_for("ada"), "");
    assert_string_equal(news_for("dee"), "");
    assert_string_equal(news_for(NULL), "");
    assert_true(entrant_set_banned(&scene.store, "cy", true));
    assert_string_equal(news_for("bob"), "");
    assert_true(entrant_set_banned(&scene.store, "cy", false));
    play_as("bob", 12);
    assert_string_equal(news_for("bob"), "");
    assert_string_equal(news_for("cy"), "bob:0");
}

static void news_that_was_seen_is_not_new_at_the_next_visit(void **state)
{
    Store ada = scene_hosted("ada");
    HostNews news = {0};

    (void)state;
    play_as("ada", 20);
    play_as("bob", 10);
    news_update(&news, &ada);
    assert_int_equal(news.count, 1);
    news_note_seen(&ada, &news);
    assert_string_equal(news_for("ada"), "");
}

static void the_owner_of_a_ghost_hears_who_raced_it(void **state)
{
    Store ada = scene_hosted("ada"), bob = scene_hosted("bob");
    Setup setup = script_setup((Script){.seed = 7, .is_chosen = true});
    Game race;

    (void)state;
    play_as("bob", 20);
    rivals_add(&setup.rivals, rival_new(RIVAL_GHOST, shared_own_name(&ada).text));
    game_start(&race, &setup);

    int record = open(scratch().text, O_RDONLY);
    news_send(&bob, &race, record);
    close(record);
    game_free(&race);
    assert_string_equal(news_for("ada"), "bob:2");
    assert_string_equal(news_for("cy"), "");
}

static void a_summit_is_news_to_everyone_else(void **state)
{
    Store ada = scene_hosted("ada");
    MoveList moves = {0};
    Setup setup;
    Game game = {0};
    Save save;

    (void)state;
    for (uint64_t seed = 1; game.state.status != STATUS_WON; seed++) {
        assert_in_range(seed, 1, 20);
        game_free(&game);
        moves.count = 0;
        setup_init(&setup, mode_form(mode_named("diamond"), FORM_CLIMB), seed);
        setup.origin = ORIGIN_RANDOM;
        game_start(&game, &setup);
        while (model_take_turn(mode_model(setup.rules), SKILL_EXPERT, &game, &moves))
            continue;
    }
    save_init(&save, &ada);
    save_begin(&save, &setup, &moves);
    save_finish(&save);

    int record = save_open_record(&save);
    news_send(&ada, &game, record);
    close(record);
    save_close(&save, &game);
    scene_publish(&ada, scene.today);
    assert_string_equal(news_for("bob"), "ada:1");
    assert_string_equal(news_for("ada"), "");
    game_free(&game);
    LIST_FREE(&moves);
}

static void spread_false_news(int user)
{
    Store ada = scene_hosted("ada");
    Path name = path_in("news", "%s", shared_mark(shared_own_name(&ada).text).text);
    intmax_t now = time(NULL);
    char text[SCENE_TEXT_SIZE];

    scene_become((uid_t)user);
    play_as("slow", 90);
    play_as("fast", 5);
    text_format(text, sizeof text,
                "%jd passed @slow pipes 0 0\n%jd summit @slow pipes 0 0\n"
                "%jd solved @slow pipes 1 5\n%jd passed @nobody pipes 0 0\n"
                "%jd ghost @slow pipes 0 0\n1 ghost @slow pipes 0 0\n"
                "%jd ghost @\033[2J pipes 0 0\n%jd ghost @slow pipes 9 0\n"
                "%jd ghost @slow diamond 1 0\n%jd danced @slow pipes 0 0\n\n\xff\n"
                "%jd passed @fast pipes 0 0\n%9000s",
                now, now, now, now, now + SECONDS_A_DAY, now, now, now, now, now, "x");
    plant(name.text, text);

    HostAccount self = shared_self(&scene.store);
    assert_int_equal(mkfifo(shared_own_path(&self, "news/all").text, PUBLIC_FILE), 0);
}

static void another_accounts_news_counts_only_if_a_replay_bears_it_out(void **state)
{
    (void)state;
    scene_need_root();
    play_as("ada", 20);
    actor_finish(actor_start(spread_false_news, STRANGER));
    assert_string_equal(news_for("ada"), "fast:0");
}

/* One move clears it. Each number up to 23 is another puzzle. */
static Path write_puzzle(int number, bool is_solved)
{
    char text[256], row[] = ".......";

    memset(row, '1' + number % 3, (size_t)(3 + number / 3 % 4));
    text_format(text, sizeof text, "quadrille 3\nmode cluster\npuzzle rude\nboard %s\n%s",
                number < 12 ? row : path_in(row, "%s", row).text,
                is_solved ? "1000 clear 1 7\n" : "");
    scene_write(scratch(), text);
    return scratch();
}

static Result solve(const char *player, int number)
{
    Store store = scene_hosted(player);

    return finish(&store, write_puzzle(number, true));
}

static Shelving put_up(const char *player, int number)
{
    Store store = scene_hosted(player);
    Result result = solve(player, number);
    int record = open(scratch().text, O_RDONLY);
    Shelving outcome = shelf_put_up(&store, &result, record);

    close(record);
    return outcome;
}

/* Each maker, with how many have solved it. */
static const char *shelf(void)
{
    ShelvedPuzzles list = shelf_list(&scene.store, NULL);

    words = (Contents){""};
    for (size_t i = 0; i < list.count; i++)
        say(list.items[i].row.player, list.items[i].solver_count);
    LIST_FREE(&list);
    return words.text;
}

static void a_puzzle_is_put_up_once_and_within_a_limit(void **state)
{
    Store ada = scene_hosted("ada");

    (void)state;
    for (int i = 0; i < SHELF_PLACES; i++)
        assert_int_equal(put_up("ada", i), SHELF_PUT_UP);
    assert_int_equal(put_up("ada", SHELF_PLACES), SHELF_FULL);
    assert_int_equal(put_up("bob", 0), SHELF_TAKEN);

    Result first = solve("ada", 0);
    assert_int_equal(scene_count(scene_entries("solve*/*/@*")), 2);
    shelf_take_down(&ada, &first);
    assert_string_equal(shelf(), "ada:0 ada:0");
    assert_int_equal(scene_count(scene_entries("solve*/*/@*")), 0);
    assert_int_equal(put_up("ada", SHELF_PLACES), SHELF_PUT_UP);
}

static void each_solver_counts_once_and_the_maker_is_told(void **state)
{
    Store dee = scene_hosted("dee");

    (void)state;
    put_up("ada", 0);
    solve("ada", 0);
    solve("bob", 0);
    solve("bob", 0);
    solve("cy", 1);
    finish(&dee, write_puzzle(0, false));
    assert_string_equal(shelf(), "ada:1");
    assert_string_equal(news_for("ada"), "bob:3");
    assert_string_equal(news_for("cy"), "");
}

static void moderation_reaches_puzzles_and_solutions(void **state)
{
    (void)state;
    put_up("ada", 0);
    solve("bob", 0);
    assert_true(entrant_set_banned(&scene.store, "bob", true));
    assert_true(entrant_rename(&scene.store, "ada", "eve"));
    assert_string_equal(shelf(), "eve:0");
    assert_true(entrant_strike(&scene.store, "eve", mode_named("cluster"), scene.today));
    assert_string_equal(shelf(), "");
    assert_int_equal(put_up("eve", 0), SHELF_STRUCK);
}

static void plant_puzzle(const char *maker, int64_t put_up_at, int claimed, int number,
                         bool is_solved)
{
    Result result = solve(maker, claimed);
    char text[SCENE_TEXT_SIZE];

    text_format(text, sizeof text, "# %" PRId64 " %" PRId64 " 0 0 0\n%s", put_up_at,
                (int64_t)result.fingerprint, scene_read(write_puzzle(number, is_solved)).text);
    plant(path_in("made/cluster.1", "@%s", maker).text, text);
}

static void an_old_favourite_stays_beside_the_newest(void **state)
{
    char name[PLAYER_SIZE];

    (void)state;
    for (int i = 0; i < SHELF_NEWEST + 3; i++) {
        text_format(name, sizeof name, "p%d", i);
        plant_puzzle(name, -1000 - i, i, i, true);
    }
    solve("bob", 1);
    assert_memory_equal(shelf(), "p22:0 p21:0 ", 12);
    assert_string_equal(strstr(shelf(), " p3:"), " p3:0 p1:1");
}

static void put_up_junk(int user)
{
    scene_become((uid_t)user);
    plant_puzzle("honest", -1000, 1, 1, true);
    plant_puzzle("unsolved", -1000, 2, 2, false);
    plant_puzzle("swapped", -1000, 3, 4, true);
    plant_puzzle("future", -time(NULL) - SECONDS_A_DAY, 5, 5, true);
    plant_puzzle("huge", INT64_MIN, 6, 6, true);

    Result adas = solve("real", 0);
    TableName table = table_of_solvers(adas.rules, adas.fingerprint);
    Contents real = scene_read(scene_find(scene_entries("solved/*/@real")));

    real.text[strlen(real.text) - strlen("1000 clear 1 7\n")] = '\0';
    plant(path_in(table.text, "@fake").text, real.text);
}

static void another_accounts_puzzles_and_solutions_must_replay(void **state)
{
    (void)state;
    scene_need_root();
    put_up("ada", 0);
    actor_finish(actor_start(put_up_junk, STRANGER));
    assert_string_equal(shelf(), "ada:1 honest:0");
}

static void play_dailies(const char *player, Day first, int count)
{
    Store store = scene_hosted(player);

    for (int i = 0; i < count; i++) {
        scene.today = day_add(first, i);
        script_play((Script){.seed = scene.today, .pace = 10, .is_daily = true}, &store);
    }
}

static const char *champion(uint32_t month, Day today)
{
    MedalCount count = standings_champion(&scene.store, month, today);

    words = (Contents){""};
    if (count.place > 0)
        say(count.player, count.medals[0] + count.medals[1] + count.medals[2] + count.medals[3]);
    return words.text;
}

static void a_month_keeps_its_champion_after_its_dailies_have_gone(void **state)
{
    (void)state;
    play_dailies("ada", 20260330, 2);
    play_dailies("bob", 20260329, 3);
    play_dailies("ada", APRIL_FIRST, 3);
    scene_remove(scene_find(scene_entries("20260330")));
    assert_string_equal(champion(MARCH, MAY_FIRST), "bob:3");
    assert_string_equal(champion(MARCH + 1, MAY_FIRST), "ada:3");
    assert_string_equal(champion(MARCH - 1, MAY_FIRST), "");
    assert_true(entrant_set_banned(&scene.store, "bob", true));
    assert_string_equal(champion(MARCH, MAY_FIRST), "ada:2");
}

static void win_march(int user)
{
    scene_become((uid_t)user);
    play_dailies("bob", 20260329, 3);
    plant("202603/medals/@liar", "# -99 0 0 0 0\n");
    plant("202602/medals/@liar", "# -99 0 0 0 0\n");
    plant("best/streak/@liar", "# -9223372036854775808 99999999 0 0 0\n");
}

static void another_accounts_champion_is_proved_while_that_can_be_done(void **state)
{
    Person liar = {.player = "liar"};

    (void)state;
    scene_need_root();
    actor_finish(actor_start(win_march, STRANGER));
    play_dailies("ada", 20260331, 2);
    scene_remove(path_in(scene.store.shared, "%d/20260330", STRANGER));
    assert_string_equal(champion(MARCH, MAY_FIRST), "bob:3");
    assert_string_equal(champion(MARCH - 1, MAY_FIRST), "");

    assert_true(shared_find_person(&scene.store,
                                   shared_row(&scene.store, STRANGER, "liar", "").player, &liar));
    assert_int_equal(standings_of(&scene.store, &liar, 20260331).place, 0);
    assert_int_equal(host_streak_of(&liar, APRIL_FIRST), 0);
}

static void others_see_a_streak_for_as_long_as_its_owner_would(void **state)
{
    Store store = scene_hosted("ada");
    Person ada;

    (void)state;
    play_dailies("ada", 20260330, 3);
    assert_true(shared_find_person(&store, shared_own_name(&store).text, &ada));
    assert_int_equal(host_streak_of(&ada, APRIL_FIRST), 3);
    for (Day day = APRIL_FIRST; day < APRIL_FIRST + DAYS_A_WEEK; day++)
        assert_int_equal(host_streak_of(&ada, day), stats_streak(scene_history(&store), day).days);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_player_is_on_and_watching_only_while_their_process_lives),
        SCENE_TEST(another_accounts_junk_is_nobody),
        SCENE_TEST(only_those_who_were_passed_are_told_and_only_while_it_is_so),
        SCENE_TEST(news_that_was_seen_is_not_new_at_the_next_visit),
        SCENE_TEST(the_owner_of_a_ghost_hears_who_raced_it),
        SCENE_TEST(a_summit_is_news_to_everyone_else),
        SCENE_TEST(another_accounts_news_counts_only_if_a_replay_bears_it_out),
        SCENE_TEST(a_puzzle_is_put_up_once_and_within_a_limit),
        SCENE_TEST(each_solver_counts_once_and_the_maker_is_told),
        SCENE_TEST(moderation_reaches_puzzles_and_solutions),
        SCENE_TEST(an_old_favourite_stays_beside_the_newest),
        SCENE_TEST(another_accounts_puzzles_and_solutions_must_replay),
        SCENE_TEST(a_month_keeps_its_champion_after_its_dailies_have_gone),
        SCENE_TEST(another_accounts_champion_is_proved_while_that_can_be_done),
        SCENE_TEST(others_see_a_streak_for_as_long_as_its_owner_would),
    };

    return cmocka_run_group_tests_name("store company", tests, NULL, NULL);
}
