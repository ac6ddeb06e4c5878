/* The host's tables: publishing, and what other users can and cannot do to them. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/record/reader.h"
#include "modes/get47/rules.h"
#include "modes/modes.h"
#include "store/host/entrant.h"
#include "store/host/entry.h"
#include "store/host/old_name.h"
#include "store/host/standings.h"
#include "store/host/tables.h"
#include "store_scene.h"

#define EVERY_ENTRY "*/*/@*"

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
    Rows rows = host_tables(store, &pipes_rules, day);
    Table table = {.count = min_int((int)rows.count, 2 * TABLE_SIZE)};

    for (int i = 0; i < table.count; i++)
        table.best[i] = rows.items[i];
    LIST_FREE(&rows);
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

static Claim claim_for(Script script)
{
    Setup setup = script_setup(script);
    Game game;

    game_start(&game, &setup);
    for (uint32_t i = 0; i < SCENE_CELLS; i++)
        assert_null(game_play(&game, script_move(script, i), NULL));

    Result result = result_of(&game);
    game_free(&game);
    return claim_of(&result, "");
}

/* Publishes a sound record of `script` under any claim, and returns its path. */
static Path plant(TableName table, const char *player, Claim claim, Script script)
{
    HostAccount self = shared_join(&scene.store);
    Entry entry = {&self, table, player, ENTRY_SHOWN};
    Path path = path_in(scene.store.state, "planted");

    script_save(script, path);

    int record = open(path.text, O_RDONLY);
    assert_true(entry_write(&entry, &claim, record));
    close(record);
    return entry_path(&entry);
}

static TableName best_of_pipes(void)
{
    return table_of_games(&pipes_rules, NULL, 0);
}

static void write_public(Path path, const char *text)
{
    scene_write(path, text);
    assert_int_equal(chmod(path.text, PUBLIC_FILE), 0);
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
    assert_int_equal(scene_count(scene_entries(EVERY_ENTRY)), 2);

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

static void entries_from_a_newer_release_cost_nothing_and_stay(void **state)
{
    static const char newer[] = "# 0 -9999 0 1 3\nquadrille 9\n";

    (void)state;
    play_as("ada", 10);
    play_as("bob", 20);
    write_public(scene_find(scene_entries("best/pipes/@ada")), newer);
    play_as("ada", 5);
    assert_string_equal(scene_read(scene_find(scene_entries("best/pipes/@ada"))).text, newer);

    Table table = default_table();
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "bob@", 20);
}

static void each_form_revision_and_set_of_options_has_its_table(void **state)
{
    const Rules *climb = mode_revision(mode_form(&pipes_rules, FORM_CLIMB), 1);
    Rules revised = *climb;

    (void)state;
    revised.earlier = climb;
    assert_string_equal(table_of_games(&pipes_rules, NULL, 20261225).text, "20261225/pipes");
    assert_string_equal(table_of_games(&pipes_rules, (int[OPTIONS_MAX]){6}, 0).text,
                        "best/pipes.size=6");
    assert_string_equal(table_of_games(climb, NULL, 0).text, "best/pipes-climb");
    assert_string_equal(table_of_games(&revised, NULL, 0).text, "best/pipes-climb-2");
    assert_false(table_is_under("best/pipes-climb-2", "best/pipes-climb"));
    assert_true(table_is_of_game("best/pipes-climb-2", &pipes_rules));
}

static void a_negative_score_ranks_below_the_others(void **state)
{
    OldName old;

    (void)state;
    assert_true(old_name_parse("pipes.best.0.@.4-0-0-0.18446744073709551586.0.0.x.qdr", &old));
    assert_int_equal(old.stated.score, -30);
    assert_true(result_compare(&(Result){.rules = &pipes_rules}, &old.stated) < 0);
}

static void add_dailies(Day first, Day last)
{
    for (Day day = first; day <= last; day = day_add(day, 1))
        script_save((Script){.seed = day, .pace = 1, .is_daily = true},
                    path_in(scene.store.state, "games/%u.qdr", (unsigned)day));
}

static void a_months_dailies_stay_until_a_week_after_it(void **state)
{
    (void)state;
    add_dailies(20260225, 20260410);
    scene_publish(&scene.store, 20260407);
    assert_int_equal(scene_count(scene_entries("2*/pipes/@")), 31 + 7);

    /* With a wrong clock, and then with the right one, the latest 31 days stay. */
    for (int i = 0; i < 10; i++)
        scene_publish(&scene.store, DAY_LAST);
    assert_int_equal(scene_count(scene_entries("2*/pipes/@")), 31);
    scene_publish(&scene.store, 20260407);
    assert_int_equal(scene_count(scene_entries("2*/pipes/@")), 31 + 7);
    for (int i = 0; i < 12; i++)
        scene_publish(&scene.store, 20260410);
    assert_int_equal(scene_count(scene_entries("2???????")), 31);
    assert_int_equal(scene_count(scene_entries("20260311/pipes/@")), 1);

    MedalCounts march = host_standings(&scene.store, 20260331);
    const int *medals = march.items[0].medals;
    assert_int_equal(medals[0] + medals[1] + medals[2] + medals[3], 31);
    LIST_FREE(&march);
}

static void what_a_player_keeps_there_is_bounded(void **state)
{
    (void)state;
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
    assert_int_equal(scene_count(scene_entries("best/get47*/@")), 4);
    assert_int_equal(scene_count(scene_entries("best/get47.target=18/@")), 1);
}

static void a_lost_or_damaged_entry_comes_back(void **state)
{
    enum { MISSING, EMPTY, ZEROED, CUT_SHORT, HOLED, PRIVATE, NO_FOLDER, HARM_COUNT };
    Store ada = scene_hosted("ada");

    (void)state;
    play_as("ada", 10);
    scene_play_puzzle(&ada, scene_daily(&pipes_rules, scene.today), 10, NULL);
    for (int harm = 0; harm < 2 * HARM_COUNT; harm++) {
        Day day = harm < HARM_COUNT ? 0 : scene.today;
        Path path = scene_find(scene_entries(day ? "2*/pipes/@ada" : "best/pipes/@ada"));
        Contents whole = scene_read(path);
        off_t size = (off_t)strlen(whole.text);
        int fd = open(path.text, O_WRONLY), kind = harm % HARM_COUNT;

        if (kind == MISSING || kind == NO_FOLDER)
            scene_remove(kind == MISSING ? path : scene_find(shared("*")));
        if (kind == EMPTY || kind == ZEROED || kind == CUT_SHORT)
            assert_int_equal(ftruncate(fd, kind == CUT_SHORT ? size - 20 : 0), 0);
        if (kind == ZEROED)
            assert_int_equal(ftruncate(fd, size), 0);
        if (kind == HOLED)
            assert_int_equal(pwrite(fd, (char[8]){0}, 8, size / 2), 8);
        if (kind == PRIVATE)
            assert_int_equal(fchmod(fd, 0600), 0);
        close(fd);
        assert_int_equal(table_of(&ada, day).count, 0);
        scene_publish(&ada, scene.today);
        assert_string_equal(scene_read(path).text, whole.text);
        assert_int_equal(table_of(&ada, day).count, 1);
    }
}

static void a_better_entry_stays_when_its_game_has_gone(void **state)
{
    (void)state;
    script_play((Script){.seed = 7, .pace = 10}, &scene.store);
    scene_remove(scene_find(path_in(scene.root.text, "home")));
    script_play((Script){.seed = 7, .pace = 20}, &scene.store);

    Table table = default_table();
    expect_place(&table, 0, "", 10);
}

static void an_entry_counts_only_if_its_record_matches_its_claim(void **state)
{
    enum { SCORE, TIME, UNRANKED, OPTIONS, DAY, ILLEGAL, HUGE, LIE_COUNT };

    (void)state;
    for (int lie = 0; lie <= LIE_COUNT; lie++) {
        Script script = {.seed = 7, .pace = 10, .is_chosen = lie == UNRANKED};
        int options[OPTIONS_MAX] = {lie == OPTIONS ? 5 : 4};
        Claim claim = claim_for(script);

        claim.key.parts[1] -= lie == SCORE;
        claim.key.parts[3] -= lie == TIME;

        Path path = plant(table_of_games(&pipes_rules, options, lie == DAY ? scene.today : 0), "",
                          claim, script);
        if (lie == ILLEGAL)
            scene_append(path, "999 place 1 1\n");
        if (lie == HUGE)
            assert_int_equal(truncate(path.text, (off_t)1 << 32), 0);
        assert_int_equal(chmod(path.text, PUBLIC_FILE), 0);
        assert_int_equal(default_table().count + table_of(&scene.store, scene.today).count,
                         lie == LIE_COUNT);
        scene_remove(path);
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

    Path table = scene_find(scene_entries("best/pipes")), genuine = path_in(table.text, "@ada");
    for (int i = 0; i < 2; i++) {
        const Path paths[] = {i ? boast(me, "", 1) : path_in(table.text, "@fifo"),
                              i ? boast(me, "", 2) : path_in(table.text, "@folder"),
                              i ? boast(me, "", 3) : path_in(table.text, "@device"),
                              i ? boast(me, "", 4) : path_in(table.text, "@link"),
                              i ? boast(me, "\033[2J", 5) : path_in(table.text, "@\033[2J")};

        assert_int_equal(mkfifo(paths[0].text, 0644) | mkdir(paths[1].text, 0755), 0);
        assert_int_equal(symlink("/dev/zero", paths[2].text), 0);
        assert_int_equal(symlink(genuine.text, paths[3].text), 0);
        assert_int_equal(link(genuine.text, paths[4].text), 0);
    }
    assert_int_equal(mkfifo(path_in(table.text, "index").text, 0644), 0);
    assert_int_equal(symlink(table.text, path_in(table.text, "../pipes.size=5").text), 0);
    assert_int_equal(symlink(scene_find(shared("[0-9]*")).text, shared("0.link").text), 0);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(link(genuine.text, shared(names[i]).text), 0);
    for (int i = 0; i < 3000; i++)
        assert_int_equal(link(genuine.text, boast(me, i % 2 ? "ada" : "bob", i).text), 0);

    Table rows = default_table();
    assert_int_equal(rows.count, 1);
    expect_place(&rows, 0, "ada@", 10);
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
    Path path = scene_find(scene_entries("best/pipes/@"));
    char name[PLAYER_SIZE];

    scene_become((uid_t)user);
    assert_int_not_equal(unlink(path.text), 0);
    assert_int_equal(open(path.text, O_WRONLY), -1);
    assert_int_equal(open(scene_find(scene_entries("lock")).text, O_RDONLY), -1);
    assert_true(held_lock(open(path.text, O_RDONLY), 0, F_RDLCK));

    /* Files in the victim's name, and then false claims in its own. */
    for (int i = 0; i < 20; i++)
        write_public(boast(VICTIM, "", i), scene_read(path).text);
    for (int i = 0; i < 20; i++) {
        text_format(name, sizeof name, "p%d", i);
        plant(best_of_pipes(), name, claim_for((Script){.seed = 7, .pace = 1}),
              (Script){.seed = 7, .pace = 2});
    }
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

static void take_the_victims_name(int user)
{
    scene_become((uid_t)user);
    script_play((Script){.seed = 7, .pace = 1}, &scene.store);
    assert_int_equal(rename(shared("61001").text, shared("61000").text), 0);
    assert_int_equal(symlink("61000", shared("61002").text), 0);
}

static void a_folder_is_its_owners_whatever_its_name(void **state)
{
    (void)state;
    scene_need_root();
    actor_finish(actor_start(take_the_victims_name, CHEAT));
    actor_finish(actor_start(play_as_user, VICTIM));
    actor_finish(actor_start(improve, VICTIM));
    actor_finish(actor_start(play_as_user, SOMEONE_ELSE));
    assert_int_equal(scene_count(shared("6100?.*")), 2);

    Table table = default_table();
    assert_int_equal(table.count, 3);
    expect_place(&table, 0, "#61001", 1);
    expect_place(&table, 1, "#61000", 40);
    expect_place(&table, 2, "#61002", 52);
}

/* One true entry, behind more false ones than anyone will replay. */
static void flood(int user)
{
    Script script = {.seed = 7, .pace = 2};

    scene_become((uid_t)user);
    plant(best_of_pipes(), "true", claim_for(script), script);

    Path lie = plant(best_of_pipes(), "", claim_for((Script){.seed = 7, .pace = 1}), script);
    for (int i = 0; i < 2100; i++) {
        Path twin = lie;

        text_append(twin.text, sizeof twin.text, "p%d", i);
        assert_int_equal(link(lie.text, twin.text), 0);
    }
    assert_int_equal(default_table().count, 2);
}

static void false_claims_use_up_their_owners_allowance(void **state)
{
    (void)state;
    scene_need_root();
    actor_finish(actor_start(play_as_user, VICTIM));
    actor_finish(actor_start(flood, CHEAT));

    Table table = default_table();
    assert_int_equal(table.count, 1);
    expect_place(&table, 0, "#61000", 50);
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

        text_format(pattern, sizeof pattern, "best/pipes/@p%d", i);
        assert_int_equal(truncate(scene_find(scene_entries(pattern)).text, 200), 0);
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

static void expect_top(const char *player, int pace, int own_place)
{
    Store viewer = scene_hosted("p20");
    Table table = table_of(&viewer, 0);

    expect_place(&table, 0, player, pace);
    assert_true(table.best[TABLE_SIZE].is_own);
    assert_int_equal(table.best[TABLE_SIZE].place, own_place);
}

static void look_at_the_crowd(int user)
{
    scene_become((uid_t)user);

    Table table = default_table();
    expect_place(&table, 0, "p1@", 1);
}

static void an_index_spares_the_reader_and_is_rebuilt_when_wrong(void **state)
{
    (void)state;
    play_as_many(20, (Script){.seed = 7});
    expect_top("p1@", 1, 20);

    Path table = scene_find(scene_entries("best/pipes")), index = path_in(table.text, "index");
    struct stat status;

    /* An entry that is not shown is not opened, so damage to it makes no difference. */
    assert_int_equal(truncate(path_in(table.text, "@p15").text, 0), 0);
    play_as("new", 12);
    play_as("p19", 2);
    expect_top("p1@", 1, 21);

    assert_int_equal(stat(index.text, &status), 0);
    assert_int_equal(truncate(index.text, 0) | truncate(index.text, status.st_size), 0);
    if (geteuid() == 0)
        actor_finish(actor_start(look_at_the_crowd, SOMEONE_ELSE));
    expect_top("p1@", 1, 20);
    assert_int_equal(truncate(index.text, status.st_size / 2), 0);
    expect_top("p1@", 1, 20);
    scene_remove(path_in(table.text, "@p14"));
    expect_top("p1@", 1, 19);
    scene_remove(index);
    expect_top("p1@", 1, 19);
    assert_int_equal(access(index.text, F_OK), 0);

    assert_true(entrant_rename(&scene.store, "p1", "first"));
    assert_true(entrant_set_banned(&scene.store, "p13", true));
    expect_top("first@", 1, 18);
}

/* As the manual tells a host's administrator to. */
static void an_entry_that_was_taken_down_stays_down(void **state)
{
    Store ada = scene_hosted("ada");

    (void)state;
    play_as("ada", 25);
    play_as("ada", 20);

    Path entry = scene_find(scene_entries("best/pipes/@ada")), struck = entry;
    text_append(struck.text, sizeof struck.text, ".struck");
    assert_int_equal(rename(entry.text, struck.text), 0);
    scene_publish(&ada, scene.today);
    assert_int_equal(default_table().count, 0);

    /* A game that is begun afterwards counts, though it is worse; and so does any better one. */
    Path later = path_in(ada.state, "games/29230101-000000.qdr");
    script_save((Script){.seed = 7, .pace = 30}, later);

    Contents record = scene_read(later);
    strstr(record.text, "2023-")[1] = '9';
    scene_write(later, record.text);
    scene_publish(&ada, scene.today);

    Table table = default_table();
    expect_place(&table, 0, "ada@", 30);

    /* Striking that one too does not bring the first back. */
    assert_int_equal(rename(entry.text, struck.text), 0);
    scene_publish(&ada, scene.today);
    assert_int_equal(default_table().count, 0);
    script_save((Script){.seed = 7, .pace = 10}, path_in(ada.state, "games/29230102-000000.qdr"));
    scene_publish(&ada, scene.today);
    table = default_table();
    expect_place(&table, 0, "ada@", 10);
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

enum { MONDAY = 20260302, TUESDAY };

static void enter_a_crowd(int user)
{
    char name[PLAYER_SIZE];

    if (user)
        scene_become((uid_t)user);
    for (Day day = MONDAY; day <= TUESDAY; day++) {
        play_daily_well("bob", day);
        play_daily_well("ada", day);
    }
    for (int i = 0; i < 15; i++) {
        text_format(name, sizeof name, "p%d", i);
        play_daily_well(name, TUESDAY);
    }
}

static void the_standings_show_the_leaders_and_the_viewer(void **state)
{
    Store last = scene_hosted("zed");

    (void)state;
    enter_a_crowd(0);

    Medal tuesday = play_daily_well("zed", TUESDAY);
    MedalCounts month = host_standings(&last, TUESDAY);

    assert_int_equal(month.count, TABLE_SIZE + 1);
    assert_memory_equal(month.items[1].player, "bob@", 4);
    assert_true(month.items[TABLE_SIZE].is_own);
    assert_int_equal(month.items[TABLE_SIZE].place, 18);
    assert_int_equal(month.items[TABLE_SIZE].medals[tuesday], 1);
    LIST_FREE(&month);

    assert_true(entrant_strike(&last, "ada", &get47_rules, TUESDAY));
    assert_true(entrant_strike(&last, "bob", &pipes_rules, TUESDAY));
    month = host_standings(&last, TUESDAY);
    assert_memory_equal(month.items[0].player, "ada@", 4);
    assert_int_equal(month.items[TABLE_SIZE].place, 17);
    LIST_FREE(&month);
}

static void boast_of_medals(int user)
{
    enter_a_crowd(user);
    assert_int_equal(truncate(scene_find(scene_entries("20260302/pipes/@ada")).text, 200), 0);
    write_public(scene_find(scene_entries("202603/medals/@p14")), "# -99 0 0 0 0\n");
}

static void another_accounts_standings_count_only_medals_that_replay(void **state)
{
    (void)state;
    scene_need_root();
    actor_finish(actor_start(boast_of_medals, CHEAT));

    Medal monday = play_daily_well("zed", MONDAY), tuesday = play_daily_well("zed", TUESDAY);
    MedalCounts month = host_standings(&scene.store, TUESDAY);

    assert_int_equal(month.count, TABLE_SIZE);
    assert_memory_equal(month.items[0].player, "bob@", 4);
    assert_int_equal(month.items[0].medals[monday], 1 + (monday == tuesday));
    assert_memory_equal(month.items[1].player, "zed@", 4);
    assert_memory_equal(month.items[2].player, "ada@", 4);
    assert_int_equal(month.items[2].medals[tuesday], 1);
    LIST_FREE(&month);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(each_player_has_one_place_with_their_best),
        SCENE_TEST(a_play_account_alone_fills_the_table),
        SCENE_TEST(games_from_before_the_folder_are_published),
        SCENE_TEST(entries_from_a_newer_release_cost_nothing_and_stay),
        SCENE_TEST(each_form_revision_and_set_of_options_has_its_table),
        SCENE_TEST(a_negative_score_ranks_below_the_others),
        SCENE_TEST(a_months_dailies_stay_until_a_week_after_it),
        SCENE_TEST(what_a_player_keeps_there_is_bounded),
        SCENE_TEST(a_lost_or_damaged_entry_comes_back),
        SCENE_TEST(a_better_entry_stays_when_its_game_has_gone),
        SCENE_TEST(an_entry_counts_only_if_its_record_matches_its_claim),
        SCENE_TEST(junk_is_passed_over),
        SCENE_TEST(users_see_each_other_whatever_their_umask),
        SCENE_TEST(nobody_can_alter_or_block_anothers_entry),
        SCENE_TEST(invented_players_cannot_crowd_others_out),
        SCENE_TEST(a_folder_is_its_owners_whatever_its_name),
        SCENE_TEST(false_claims_use_up_their_owners_allowance),
        SCENE_TEST(damaged_entries_cost_only_their_own_players),
        SCENE_TEST(a_player_below_the_top_ten_sees_their_own_rank),
        SCENE_TEST(an_arcades_players_go_by_their_bare_names),
        SCENE_TEST(an_index_spares_the_reader_and_is_rebuilt_when_wrong),
        SCENE_TEST(an_entry_that_was_taken_down_stays_down),
        SCENE_TEST(the_standings_show_the_leaders_and_the_viewer),
        SCENE_TEST(another_accounts_standings_count_only_medals_that_replay),
    };

    return cmocka_run_group_tests_name("store shared", tests, NULL, NULL);
}
