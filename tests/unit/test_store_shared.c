/* The host's tables: publishing, and what other users can and cannot do to them. */
#include <fcntl.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/record/reader.h"
#include "modes/get47/rules.h"
#include "modes/modes.h"
#include "store/host/standings.h"
#include "store/host/tables.h"
#include "store_scene.h"

enum { VICTIM = FIRST_STRANGER, CHEAT, SOMEONE_ELSE };

static Path shared(const char *name)
{
    return path_in(scene.store.shared, "%s", name);
}

static void play_as(const char *player, int pace)
{
    Store store = scene_hosted(player);

    script_play((Script){.seed = 7, .pace = pace}, &store);
}

/* The first rows of the host's tables, in a form that needs no freeing. */
typedef struct {
    int count;
    Row best[2 * TABLE_SIZE];
} Table;

static Table table_of(const Store *store, Day day)
{
    Entries entries = entries_find(store, "");
    Rows rows = host_tables(store, &entries, &pipes_rules, day);
    Table table = {.count = min_int((int)rows.count, 2 * TABLE_SIZE)};

    for (int i = 0; i < table.count; i++)
        table.best[i] = rows.items[i];
    LIST_FREE(&rows);
    LIST_FREE(&entries);
    return table;
}

static Table default_table(void)
{
    return table_of(&scene.store, 0);
}

static void expect_place(const Table *table, int place, const char *player, int pace)
{
    assert_true(place < table->count);
    assert_int_equal(table->best[place].place, place + 1);
    assert_memory_equal(table->best[place].player, player, strlen(player));
    assert_int_equal(table->best[place].result.time, pace * SCENE_CELLS);
}

static Entry find_entry(const char *pattern)
{
    Entry entry;

    assert_true(entry_parse_name(strrchr(scene_find(shared(pattern)).text, '/') + 1, &entry));
    return entry;
}

/* Publishes a sound record of `script` under whatever `entry` claims. */
static void plant(Entry *entry, Script script)
{
    Path path = path_in(scene.store.state, "planted");

    script_save(script, path);

    int record = open(path.text, O_RDONLY), copy = entry_create(&scene.store, entry, record);
    assert_true(copy >= 0);
    file_close(&copy);
    close(record);
}

static void each_player_has_one_place_with_their_best(void **state)
{
    Game game;
    Error error;

    (void)state;
    play_as("ada", 30);
    play_as("bob", 20);
    play_as("ada", 10);
    play_as("ada", 40);
    assert_int_equal(scene_count(shared("*")), 2);

    Table table = default_table();
    assert_int_equal(table.count, 2);
    expect_place(&table, 0, "ada@", 10);
    expect_place(&table, 1, "bob@", 20);

    int fd = open(shared(table.best[1].file).text, O_RDONLY);
    assert_true(record_read(fd, &game, NULL, &error));
    assert_int_equal(game.state.clock, 20 * SCENE_CELLS);
    game_free(&game);
    close(fd);
}

static void a_play_account_alone_fills_the_table(void **state)
{
    char name[PLAYER_SIZE];

    (void)state;
    for (int i = 12; i > 0; i--) {
        text_format(name, sizeof name, "p%d", i);
        play_as(name, i);
    }

    Table table = default_table();
    for (int place = 0; place < TABLE_SIZE; place++)
        expect_place(&table, place, "p", place + 1);
}

static void games_from_before_the_folder_are_published(void **state)
{
    Store alone = scene.store;

    (void)state;
    *alone.shared = '\0';
    script_play((Script){.seed = 7, .pace = 10}, &alone);
    script_play((Script){.seed = 7, .pace = 10, .size = 6}, &alone);
    script_play((Script){.seed = 7, .pace = 1, .is_chosen = true}, &alone);
    assert_int_equal(table_of(&alone, 0).count, 0);
    scene_publish(&scene.store, scene.today);

    Table tables = default_table();
    assert_int_equal(tables.count, 2);
    expect_place(&tables, 0, "", 10);
    assert_int_equal(tables.best[1].place, 1);
    assert_int_equal(tables.best[1].result.options[PIPES_OPTION_SIZE], 6);
}

static void a_daily_is_hidden_until_the_viewer_has_finished_it(void **state)
{
    Store ada = scene_hosted("ada");

    (void)state;
    script_play((Script){.seed = scene.today, .pace = 30, .is_daily = true}, &ada);
    script_play((Script){.seed = scene.today, .pace = 10, .is_daily = true}, &ada);

    Table table = table_of(&scene.store, scene.today);
    const Result *daily = &table.best[0].result;
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "ada@", 30);
    assert_true(stats_would_spoil(scene_history(&scene.store), daily, scene.today));

    script_play((Script){.seed = scene.today, .pace = 40, .is_daily = true}, &scene.store);
    assert_false(stats_would_spoil(scene_history(&scene.store), daily, scene.today));
    assert_true(stats_would_spoil(scene_history(&scene.store), daily, day_before(scene.today)));
}

static void entries_from_a_newer_release_cost_nothing_and_stay(void **state)
{
    (void)state;
    script_play((Script){.seed = 7, .pace = 10}, &scene.store);

    Entry newer = find_entry("*");
    newer.stated.score += 100;
    for (int i = 0; i < 5; i++) {
        char text[SCENE_TEXT_SIZE];

        plant(&newer, (Script){.seed = 7, .pace = 10});
        text_format(text, sizeof text, "# %s\nquadrille 9\n", newer.name);
        scene_write(shared(newer.name), text);
        assert_int_equal(chmod(shared(newer.name).text, 0644), 0);
    }
    scene_publish(&scene.store, scene.today);
    assert_int_equal(scene_count(shared("*")), 6);

    Table table = default_table();
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "", 10);
}

static void a_negative_score_ranks_below_the_others(void **state)
{
    Entry low = {.stated = {.rules = &pipes_rules, .score = -30}}, read;

    (void)state;
    entry_format_name(&low);
    assert_true(entry_parse_name(low.name, &read));
    assert_true(result_compare(&(Result){.rules = &pipes_rules}, &read.stated) < 0);
}

static void what_a_player_keeps_there_is_bounded(void **state)
{
    Day day = scene.today;

    (void)state;
    for (int i = 0; i < 10; i++, day = day_before(day))
        script_save((Script){.seed = day, .pace = 1, .is_daily = true},
                    path_in(scene.store.state, "games/%d.qdr", i));
    scene_publish(&scene.store, scene.today);
    assert_int_equal(scene_count(shared("pipes.[0-9]*")), 7);
    scene_publish(&scene.store, DAY_LAST);
    assert_int_equal(scene_count(shared("pipes.[0-9]*")), 7);
    for (int i = 0; i < 3; i++) {
        script_save((Script){.seed = 30000101 + i, .pace = 1, .is_daily = true},
                    path_in(scene.store.state, "games/later-%d.qdr", i));
        scene_publish(&scene.store, 30000101 + i);
    }
    scene_publish(&scene.store, 30000103);
    assert_int_equal(scene_count(shared("pipes.[0-9]*")), DAYS_A_WEEK + 1);

    for (int target = 1; target <= 6; target++) {
        Save save;
        Game game;
        MoveList moves = {0};
        Setup setup;

        setup_init(&setup, &get47_rules, 1);
        setup.origin = ORIGIN_RANDOM;
        setup.options[GET47_OPTION_TARGET] = 3 * target;
        game_start(&game, &setup);
        while (game.state.status == STATUS_PLAYING)
            assert_true(bot_take_turn(mode_bot(&get47_rules), &game, &moves));
        save_init(&save, &scene.store);
        save_begin(&save, &setup, &moves);
        save_finish(&save);
        save_close(&save, &game);
        scene_publish(&scene.store, scene.today);
        LIST_FREE(&moves);
        game_free(&game);
    }
    assert_int_equal(scene_count(shared("get47.*")), 4);
    assert_int_equal(scene_count(shared("get47.*.18-0-0-0.*")), 1);
}

static void doubles_and_debris_are_cleared_by_their_owner(void **state)
{
    (void)state;
    script_play((Script){.seed = 7, .pace = 10}, &scene.store);

    Entry entry = find_entry("*");
    plant(&entry, (Script){.seed = 7, .pace = 10});
    plant(&entry, (Script){.seed = 7, .pace = 10});
    scene_write(shared(entry.name), "");
    scene_publish(&scene.store, scene.today);
    assert_int_equal(scene_count(shared("*")), 2);
    assert_int_equal(utimes(shared(entry.name).text, (struct timeval[2]){{1, 0}, {1, 0}}), 0);
    scene_publish(&scene.store, scene.today);
    assert_int_equal(scene_count(shared("*")), 1);
    assert_int_equal(default_table().count, 1);
}

static void an_entry_counts_only_if_its_record_matches_its_name(void **state)
{
    enum { SCORE, TIME, UNRANKED, OPTIONS, DAY, ILLEGAL, HUGE, LIE_COUNT };

    (void)state;
    script_play((Script){.seed = 7, .pace = 10}, &scene.store);

    const Entry honest = find_entry("*");
    entry_remove(&scene.store, &honest);
    for (int lie = 0; lie <= LIE_COUNT; lie++) {
        Entry entry = honest;

        entry.stated.score += lie == SCORE;
        entry.stated.time -= lie == TIME;
        entry.stated.options[PIPES_OPTION_SIZE] += lie == OPTIONS;
        entry.kind = lie == DAY ? ENTRY_DAILY : ENTRY_BEST;
        entry.day = scene.today;
        plant(&entry, (Script){.seed = 7, .pace = 10, .is_chosen = lie == UNRANKED});
        if (lie == ILLEGAL)
            scene_append(shared(entry.name), "999 place 1 1\n");
        if (lie == HUGE)
            assert_int_equal(truncate(shared(entry.name).text, (off_t)1 << 32), 0);
        assert_int_equal(chmod(shared(entry.name).text, 0644), 0);
        assert_int_equal(default_table().count + table_of(&scene.store, scene.today).count,
                         lie == LIE_COUNT);
        entry_remove(&scene.store, &entry);
    }
}

static Path boast(uid_t owner, const char *player, int number)
{
    return path_in(scene.store.shared, "pipes.best.%u.@%s.4-0-0-0.9999.0.%d.XXXXXX.qdr",
                   (unsigned)owner, player, number);
}

static void junk_is_passed_over(void **state)
{
    static const char *const names[] = {"pipes.best.",
                                        "pipes.best.0.@.4-0-0.1.0.0.x.qdr",
                                        "pipes.best.0.@.4-0-0-x.1.0.0.x.qdr",
                                        "pipes.best.0.root.4-0-0-0.1.0.0.x.qdr",
                                        "pipes.best.-1.@.4-0-0-0.1.0.0.x.qdr",
                                        "sword.best.0.@.4-0-0-0.1.0.0.pipes.best."};
    uid_t me = geteuid();

    (void)state;
    play_as("ada", 10);

    Path genuine = scene_find(shared("*"));
    assert_int_equal(mkfifo(boast(me, "", 1).text, 0644), 0);
    assert_int_equal(mkdir(boast(me, "", 2).text, 0755), 0);
    assert_int_equal(symlink("/dev/zero", boast(me, "", 3).text), 0);
    assert_int_equal(symlink(genuine.text, boast(me, "", 4).text), 0);
    assert_int_equal(link(genuine.text, boast(me, "\033[2J", 5).text), 0);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(link(genuine.text, shared(names[i]).text), 0);
    for (int i = 0; i < 3000; i++)
        assert_int_equal(link(genuine.text, boast(me, i % 2 ? "ada" : "bob", i).text), 0);

    Table table = default_table();
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "ada@", 10);
}

static void play_as_user(int user)
{
    scene_become((uid_t)user);
    script_play((Script){.seed = 7, .pace = user - FIRST_STRANGER + 50}, &scene.store);
}

static void look_as_user(int user)
{
    scene_become((uid_t)user);

    Table table = default_table();
    expect_place(&table, 0, "#61000", 50);
}

static void users_see_each_other_whatever_their_umask(void **state)
{
    (void)state;
    scene_need_root();
    actor_finish(actor_start(play_as_user, VICTIM));
    actor_finish(actor_start(look_as_user, SOMEONE_ELSE));
}

static void meddle(int user)
{
    Entry victims = find_entry("*"), entry = victims;
    Path path = shared(victims.name);

    scene_become((uid_t)user);
    assert_int_not_equal(unlink(path.text), 0);
    assert_int_equal(open(path.text, O_WRONLY), -1);
    assert_true(held_lock(open(path.text, O_RDONLY), 0, F_RDLCK));

    /* True records in the victim's name, and then false ones in its own. */
    entry.stated.time = SCENE_CELLS;
    for (int i = 0; i < 20; i++)
        plant(&entry, (Script){.seed = 7, .pace = 1});
    entry.owner = (uid_t)user;
    for (int i = 0; i < 200; i++)
        plant(&entry, (Script){.seed = 7, .pace = 2});
    actor_pause();
}

static void improve(int user)
{
    scene_become((uid_t)user);
    script_play((Script){.seed = 7, .pace = 40}, &scene.store);
}

static void nobody_can_alter_or_block_anothers_entry(void **state)
{
    (void)state;
    scene_need_root();
    actor_finish(actor_start(play_as_user, VICTIM));

    Actor cheat = actor_start(meddle, CHEAT);
    Table table = default_table();
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "#61000", 50);

    actor_finish(actor_start(improve, VICTIM));
    table = default_table();
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "#61000", 40);
    actor_finish(cheat);
}

static void invent_players(int user)
{
    char name[PLAYER_SIZE];

    scene_become((uid_t)user);
    for (int i = 1; i <= 12; i++) {
        text_format(name, sizeof name, "root%d", i);
        play_as(name, i);
    }
}

static void invented_players_cannot_crowd_others_out(void **state)
{
    (void)state;
    scene_need_root();
    actor_finish(actor_start(play_as_user, VICTIM));
    actor_finish(actor_start(invent_players, CHEAT));

    Table table = default_table();
    expect_place(&table, 0, "root1@#61001", 1);
    expect_place(&table, 9, "root10@#61001", 10);
    assert_int_equal(table.count, TABLE_SIZE + 1);
    assert_string_equal(table.best[TABLE_SIZE].player, "#61000");
    assert_int_equal(table.best[TABLE_SIZE].place, 13);
}

static void false_names_use_up_their_owners_allowance(void **state)
{
    (void)state;
    script_play((Script){.seed = 7, .pace = 10}, &scene.store);

    Entry lie = find_entry("*");
    lie.stated.score++;
    for (int lies = 1; lies <= 4; lies++) {
        plant(&lie, (Script){.seed = 7, .pace = 10});
        assert_int_equal(default_table().count, lies < 3);
    }
}

static void play_as_many(int count, Script script)
{
    char name[PLAYER_SIZE];

    for (int i = 1; i <= count; i++) {
        text_format(name, sizeof name, "p%d", i);

        Store store = scene_hosted(name);
        script.pace = i;
        script_play(script, &store);
    }
}

static void damaged_entries_cost_only_their_own_players(void **state)
{
    (void)state;
    play_as_many(16, (Script){.seed = 7});
    for (int i = 1; i <= 5; i++) {
        char pattern[32];

        text_format(pattern, sizeof pattern, "*.@p%d.*", i);
        assert_int_equal(truncate(scene_find(shared(pattern)).text, 200), 0);
    }

    Table table = default_table();
    assert_int_equal(table.count, TABLE_SIZE);
    expect_place(&table, 0, "p6@", 6);
}

static void a_player_below_the_top_ten_sees_their_own_rank(void **state)
{
    Store last = scene_hosted("p14");

    (void)state;
    play_as_many(15, (Script){.seed = 7});

    Table table = table_of(&last, 0);
    assert_int_equal(table.count, TABLE_SIZE + 1);
    assert_int_equal(table.best[TABLE_SIZE].place, 14);
    assert_int_equal(default_table().count, TABLE_SIZE);
}

static void an_arcades_players_go_by_their_bare_names(void **state)
{
    (void)state;
    assert_int_equal(chmod(scene.store.shared, 0700), 0);
    play_as("ada", 10);

    Store guest = scene_hosted(NULL);
    assert_string_equal(table_of(&guest, 0).best[0].player, "ada");
}

static void an_entry_that_was_taken_down_stays_down(void **state)
{
    (void)state;
    play_as("ada", 20);
    scene_remove(scene_find(shared("*")));
    play_as("ada", 30);
    play_as("ada", 30);
    assert_int_equal(scene_count(shared("*")), 0);
    play_as("ada", 10);
    assert_int_equal(scene_count(shared("*")), 1);

    /* A whole new folder is another matter. */
    assert_int_equal(rename(scene.store.shared, path_in(scene.root.text, "old").text), 0);
    assert_int_equal(mkdir(scene.store.shared, 0700), 0);
    play_as("ada", 30);
    assert_int_equal(scene_count(shared("*")), 1);
}

/* The bot's game as the player's daily of `day`. */
static Medal play_daily_well(const char *player, Day day)
{
    Store store = scene_hosted(player);
    Setup setup = script_setup((Script){.seed = day, .is_daily = true});
    MoveList moves = {0};
    Save save;
    Game game;

    game_start(&game, &setup);
    while (game.state.status == STATUS_PLAYING)
        assert_true(bot_take_turn(mode_bot(&pipes_rules), &game, &moves));
    save_init(&save, &store);
    save_begin(&save, &setup, &moves);
    save_close(&save, &game);
    scene_publish(&store, day);
    LIST_FREE(&moves);
    game_free(&game);
    return medal_earned(&pipes_rules, game.setup.options, game.state.score);
}

static void the_standings_count_only_medals_that_replay(void **state)
{
    enum { MONDAY = 20260302, TUESDAY };
    Store last = scene_hosted("zed");
    Medal monday = play_daily_well("bob", MONDAY), tuesday = play_daily_well("bob", TUESDAY);
    char name[PLAYER_SIZE];

    (void)state;
    play_daily_well("ada", MONDAY);
    play_daily_well("ada", TUESDAY);
    assert_int_equal(truncate(scene_find(shared("*.20260302.*.@ada.*")).text, 200), 0);
    for (int i = 0; i < 11; i++) {
        text_format(name, sizeof name, "p%d", i);
        play_daily_well(name, TUESDAY);
    }
    play_daily_well("zed", TUESDAY);

    Entries entries = entries_find(&last, "");
    MedalCounts week = host_standings(&last, &entries, MONDAY, TUESDAY);
    MedalCounts day = host_standings(&last, &entries, MONDAY, MONDAY);

    assert_int_equal(week.count, TABLE_SIZE + 1);
    assert_memory_equal(week.items[0].player, "bob@", 4);
    assert_int_equal(week.items[0].medals[monday], 1 + (monday == tuesday));
    assert_memory_equal(week.items[1].player, "ada@", 4);
    assert_int_equal(week.items[1].medals[tuesday], 1);
    assert_true(week.items[TABLE_SIZE].is_own);
    assert_int_equal(week.items[TABLE_SIZE].place, 14);
    assert_int_equal(day.count, 1);
    LIST_FREE(&day);
    LIST_FREE(&week);
    LIST_FREE(&entries);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(each_player_has_one_place_with_their_best),
        SCENE_TEST(a_play_account_alone_fills_the_table),
        SCENE_TEST(games_from_before_the_folder_are_published),
        SCENE_TEST(a_daily_is_hidden_until_the_viewer_has_finished_it),
        SCENE_TEST(entries_from_a_newer_release_cost_nothing_and_stay),
        SCENE_TEST(a_negative_score_ranks_below_the_others),
        SCENE_TEST(what_a_player_keeps_there_is_bounded),
        SCENE_TEST(doubles_and_debris_are_cleared_by_their_owner),
        SCENE_TEST(an_entry_counts_only_if_its_record_matches_its_name),
        SCENE_TEST(damaged_entries_cost_only_their_own_players),
        SCENE_TEST(a_player_below_the_top_ten_sees_their_own_rank),
        SCENE_TEST(an_arcades_players_go_by_their_bare_names),
        SCENE_TEST(an_entry_that_was_taken_down_stays_down),
        SCENE_TEST(the_standings_count_only_medals_that_replay),
        SCENE_TEST(junk_is_passed_over),
        SCENE_TEST(users_see_each_other_whatever_their_umask),
        SCENE_TEST(nobody_can_alter_or_block_anothers_entry),
        SCENE_TEST(invented_players_cannot_crowd_others_out),
        SCENE_TEST(false_names_use_up_their_owners_allowance),
    };

    return cmocka_run_group_tests_name("store shared", tests, NULL, NULL);
}
