/* An arcade's accounts: keys, names, codes, limits, and what the operator does to them. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <syslog.h>
#include <time.h>
#include <unistd.h>

#include "modes/modes.h"
#include "store/arcade/codes.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/log.h"
#include "store/arcade/moderate.h"
#include "store/arcade/signup.h"
#include "store/arcade/welcome.h"
#include "store/host/seats.h"
#include "unit/store_scene.h"

enum { PLENTY = 1000, CROWD = 12 };

static Newcomer newcomer(int number)
{
    Newcomer made = {.max_accounts = PLENTY, .max_an_hour = PLENTY};

    text_format(made.key.text, sizeof made.key.text, "ssh-ed25519 AAAA%d", number);
    return made;
}

static SignupResult ask_as(Newcomer who, const char *name)
{
    Store store = scene_hosted(NULL);

    return signup_by_name(&store, &who, name);
}

static SignupResult ask(int key, const char *name)
{
    return ask_as(newcomer(key), name);
}

static SignupResult type_code(int key, const char *code)
{
    Store store = scene_hosted(NULL);
    Newcomer who = newcomer(key);

    return signup_by_code(&store, &who, code);
}

static Store join(int key, const char *name)
{
    assert_int_equal(ask(key, name), SIGNUP_DONE);
    return scene_hosted(name);
}

static void assert_owner(int key, const char *expected)
{
    Store store = scene_hosted(NULL);
    Newcomer who = newcomer(key);
    Name name = {""};

    assert_int_equal(account_find(&store, &who.key, &name), *expected != '\0');
    assert_string_equal(name.text, expected);
}

static void age(Path path, int seconds)
{
    const struct timespec then = {time(NULL) - seconds, 0};

    assert_int_equal(utimensat(AT_FDCWD, path.text, (struct timespec[]){then, then}, 0), 0);
}

static void play_and_publish(const Store *store)
{
    script_play((Script){.seed = 1, .pace = 100}, store);
    scene_publish(store, scene.today);
}

static int entries_of(const char *name)
{
    return scene_count(path_in(scene.store.shared, "*/*/*/@%s", name));
}

static bool reads_key(const char *text, mode_t mode, PublicKey *key)
{
    Path path = path_in(scene.root.text, "auth");

    scene_write(path, text);
    assert_int_equal(chmod(path.text, mode), 0);
    return key_read_proved(path.text, key) == PROOF_OF_KEY;
}

static void a_key_is_taken_only_as_sshd_gives_it(void **state)
{
    static const char *const refused[] = {
        "",
        "password\n",
        "ssh-ed25519 AAAA\n",
        "publickey ssh-ed25519\n",
        "publickey ssh-ed25519 \n",
        "publickey ssh-ed25519 AAAA more\n",
        "publickey ssh-ed25519 AA\033AA\n",
        "publickey ../x AAAA\n",
        "publickey ssh-ed25519-cert-v01@openssh.com AAAA\n",
    };
    const char good[] = "password\npublickey ssh-rsa AB+/=\n";
    Path link = path_in(scene.root.text, "link");
    char huge[2 * KEY_SIZE];
    PublicKey key;

    (void)state;
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(reads_key(refused[i], 0600, &key));
    text_format(huge, sizeof huge, "publickey ssh-rsa %0*d\n", KEY_SIZE, 0);
    assert_false(reads_key(huge, 0600, &key));
    reads_key("none\n", 0600, &key);
    assert_int_equal(key_read_proved(path_in(scene.root.text, "auth").text, &key),
                     PROOF_WITHOUT_KEY);
    assert_false(reads_key(good, 0602, &key));
    assert_true(reads_key(good, 0600, &key));
    assert_string_equal(key.text, "ssh-rsa AB+/=");
    assert_int_equal(symlink("auth", link.text), 0);
    assert_false(key_read_proved(link.text, &key) || key_read_proved(NULL, &key) ||
                 key_read_proved(scene.root.text, &key));
    if (chown(path_in(scene.root.text, "auth").text, FIRST_STRANGER, 0) == 0)
        assert_false(key_read_proved(path_in(scene.root.text, "auth").text, &key));
}

static void a_key_that_only_shares_a_hash_opens_nothing(void **state)
{
    Store store = join(1, "ada");
    Keyring forged = {.count = 1, .items = {newcomer(10).key}};

    (void)state;
    assert_true(account_index(&store, "ada", &forged));
    assert_owner(10, "");
    join(10, "bob");
    assert_owner(10, "bob");
    assert_owner(1, "ada");
}

static void names_are_refused_with_a_reason(void **state)
{
    Store named = scene_hosted("old");

    (void)state;
    script_play((Script){.seed = 1, .pace = 100}, &named);
    join(1, "liquid");
    assert_int_equal(ask(2, "liquid"), SIGNUP_TAKEN);
    assert_int_equal(ask(2, "old"), SIGNUP_TAKEN);
    assert_int_equal(ask(2, "admin"), SIGNUP_TAKEN);
    assert_int_equal(ask(2, "costarring"), SIGNUP_TAKEN); /* it would share liquid's seat */
    assert_int_equal(ask(2, "-rf"), SIGNUP_BAD_NAME);
    assert_int_equal(ask(2, "../ada"), SIGNUP_BAD_NAME);
    assert_int_equal(ask(1, "second"), SIGNUP_DONE);
    assert_int_equal(account_status(&named, "second"), ACCOUNT_NONE);
    assert_owner(1, "liquid");
    assert_owner(2, "");
}

/* Runs them all at once, each in a process of its own. Returns how many succeeded. */
static int rush(SignupResult (*attempt)(int number))
{
    int gate[2], successes = 0, status;
    char byte;

    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < CROWD; i++)
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &byte, 1) == 0 ? (int)attempt(100 + i) : SIGNUP_FAILED);
        }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < CROWD; i++) {
        assert_true(wait(&status) > 0 && WIFEXITED(status));
        assert_int_not_equal(WEXITSTATUS(status), SIGNUP_FAILED);
        successes += WEXITSTATUS(status) == SIGNUP_DONE;
    }
    return successes;
}

static SignupResult ask_for_ada(int number)
{
    return ask(number, "ada");
}

static void one_of_a_crowd_wins_a_name(void **state)
{
    (void)state;
    assert_int_equal(rush(ask_for_ada), 1);
}

static void the_rename_alone_keeps_a_name(void **state)
{
    Store store = join(1, "ada");
    Newcomer rival = newcomer(2);

    (void)state;
    assert_false(account_create(&store, "ada", &rival.key));
    assert_owner(1, "ada");
    assert_owner(2, "");
}

static void a_sign_up_that_died_half_way_holds_nothing(void **state)
{
    Store store = scene_hosted(NULL);
    Keyring dead = {.count = 1, .items = {newcomer(1).key}};

    (void)state;
    assert_true(account_index(&store, "ada", &dead));
    assert_true(note_write(path_in(store.account, "scratch/keys").text, dead.items[0].text));
    assert_owner(1, "");
    join(2, "ada");
    assert_owner(1, "");
    assert_owner(2, "ada");
}

static SignupResult ask_within(int number, int max_accounts, int max_an_hour)
{
    Newcomer who = newcomer(number);
    Name name;

    who.max_accounts = max_accounts;
    who.max_an_hour = max_an_hour;
    text_format(name.text, sizeof name.text, "p%d", number);
    return ask_as(who, name.text);
}

static SignupResult ask_with_room_for_three(int number)
{
    return ask_within(number, 3, PLENTY);
}

static SignupResult ask_at_five_an_hour(int number)
{
    return ask_within(number, PLENTY, 5);
}

static void the_number_of_players_holds_across_processes(void **state)
{
    (void)state;
    assert_int_equal(rush(ask_with_room_for_three), 3);
    assert_int_equal(ask_with_room_for_three(1), SIGNUP_FULL);
}

static void the_rate_holds_across_processes_for_an_hour(void **state)
{
    Store store = scene_hosted(NULL);
    char hour_ago[32];

    (void)state;
    assert_int_equal(rush(ask_at_five_an_hour), 5);
    assert_int_equal(ask_at_five_an_hour(1), SIGNUP_TOO_FAST);
    text_format(hour_ago, sizeof hour_ago, "5 %lld\n", (long long)time(NULL) - 3600);
    scene_write(path_in(store.account, "signups"), hour_ago);
    assert_int_equal(ask_at_five_an_hour(1), SIGNUP_DONE);
}

static void come_from(const char *address)
{
    char connection[128];

    text_format(connection, sizeof connection, "%s 50000 127.0.0.1 2222", address);
    setenv("SSH_CONNECTION", connection, true);
}

static void one_address_cannot_use_up_the_rate(void **state)
{
    (void)state;
    come_from("127.0.0.2");
    for (int i = 0; i < 40; i++)
        assert_int_equal(ask_within(i, PLENTY, 48), i < 12 ? SIGNUP_DONE : SIGNUP_TOO_FAST);
    come_from("127.0.0.3");
    assert_int_equal(ask_within(40, PLENTY, 48), SIGNUP_DONE);

    /* One IPv6 network counts as one address. */
    for (int i = 50; i < 63; i++) {
        come_from(i % 2 ? "2001:db8::1" : "2001:db8::2:3");
        assert_int_equal(ask_within(i, PLENTY, 48), i < 62 ? SIGNUP_DONE : SIGNUP_TOO_FAST);
    }
    unsetenv("SSH_CONNECTION");
}

static bool is_saved(Store *store)
{
    Save save;
    Game game;

    disk_check_at_login(store, scene.today);
    save_init(&save, store);
    script_begin((Script){.seed = 1, .pace = 100}, &save, &game, 2);

    bool has_warned = strstr(save.notice, "not being saved") != NULL;
    save_close(&save, &game);
    game_free(&game);
    assert_int_equal(scene_count(path_in(store->state, "current/*.qdr")), !has_warned);
    file_remove_tree(path_in(store->state, "current").text);
    return !has_warned;
}

static Store join_with_limit(int key, const char *name, int kibibytes)
{
    Store store = join(key, name);

    store.disk_limit = (int64_t)kibibytes * 1024;
    return store;
}

/* Each takes 4 KiB. */
static void play_games(const Store *store, int count)
{
    for (int i = 1; i < count; i++)
        script_save((Script){.seed = 1, .pace = 100 + i}, path_in(store->state, "games/%d.qdr", i));
    script_play((Script){.seed = 1, .pace = 100}, store);
}

static int count_replays(const Store *store)
{
    return scene_count(history_path(store, "*"));
}

/* Files that are no replays, and so cannot be pruned. */
static void take_up(const Store *store, int kibibytes)
{
    Path path = path_in(store->state, "ballast");

    scene_write(path, "");
    assert_int_equal(truncate(path.text, (off_t)kibibytes * 1024), 0);
    disk_measure(store, store->player);
}

static void a_short_disk_costs_old_replays_and_no_game(void **state)
{
    enum { GAMES = 128, LIMIT = 4096 };
    Store players[] = {join_with_limit(1, "ada", LIMIT), join_with_limit(2, "bob", LIMIT),
                       join_with_limit(3, "cy", LIMIT), join_with_limit(4, "dee", LIMIT)};

    (void)state;
    for (int i = 0; i < COUNT_OF(players); i++) {
        play_games(&players[i], GAMES);
        assert_int_equal(count_replays(&players[i]) == GAMES, i < 3);
    }
    for (int i = 0; i < COUNT_OF(players); i++) {
        script_play((Script){.seed = 1, .pace = 999}, &players[i]);
        assert_true(is_saved(&players[i]));
        assert_in_range(count_replays(&players[i]), GAMES / 2, GAMES + 1);
        assert_int_equal(stats_played(scene_history(&players[i]), &pipes_rules), GAMES + 1);
    }
}

static void absent_players_lose_replays_before_anyone_stops_saving(void **state)
{
    Store ada = join_with_limit(1, "ada", 1000), bob = join_with_limit(2, "bob", 1000);

    (void)state;
    play_games(&ada, 100);
    take_up(&bob, 400);
    play_games(&bob, 5);
    assert_int_equal(count_replays(&ada), 100);
    assert_int_equal(count_replays(&bob), 1); /* the best, which the host's table needs */

    take_up(&bob, 600);
    scene_publish(&bob, scene.today);
    scene_publish(&bob, scene.today);
    assert_true(is_saved(&bob));
    assert_in_range(count_replays(&ada), 10, 60);
    assert_int_equal(stats_played(scene_history(&ada), &pipes_rules), 100);
}

static void a_full_disk_stops_sign_ups_and_only_those_who_filled_it(void **state)
{
    Store ada = join_with_limit(1, "ada", 400), bob = join_with_limit(2, "bob", 400);
    Newcomer late = newcomer(3);

    (void)state;
    play_games(&bob, 5);
    take_up(&ada, 400);
    play_games(&ada, 5);
    assert_false(is_saved(&ada));
    assert_int_equal(count_replays(&ada), 0);
    assert_int_equal(stats_played(scene_history(&ada), &pipes_rules), 5);
    script_play((Script){.seed = 1, .pace = 999}, &bob);
    assert_true(is_saved(&bob));
    assert_int_equal(count_replays(&bob), 6);
    assert_int_equal(signup_by_name(&bob, &late, "late"), SIGNUP_FULL);

    take_up(&bob, 100);
    play_games(&bob, 1);
    scene_remove(path_in(bob.state, "current"));
    assert_false(is_saved(&bob));

    assert_true(moderate_remove(&bob, "ada"));
    assert_true(is_saved(&bob));
    assert_int_equal(signup_by_name(&bob, &late, "late"), SIGNUP_DONE);
}

static void a_game_that_was_begun_is_saved_to_its_end(void **state)
{
    const Script script = {.seed = 1, .pace = 100};
    Store ada = join(1, "ada");
    Save save;
    Game game;

    (void)state;
    save_init(&save, &ada);
    script_begin(script, &save, &game, 2);
    ada.is_full = true;
    script_continue(script, &save, &game, SCENE_CELLS - 2);
    save_close(&save, &game);
    game_free(&game);
    assert_int_equal(stats_played(scene_history(&ada), &pipes_rules), 1);
}

static void sit_as_waiting(int unused)
{
    Store store = scene_hosted("waiting");

    (void)unused;
    assert_true(seat_take(&store, 1));
    actor_pause();
}

static void only_a_full_arcade_expires_an_unplayed_and_unvisited_account(void **state)
{
    static const char *const names[] = {"idle", "played", "banned", "waiting", "recent"};
    Store store = scene_hosted("played");

    (void)state;
    for (int i = 0; i < COUNT_OF(names); i++)
        join(i, names[i]);
    script_play((Script){.seed = 1, .pace = 100}, &store);
    assert_true(moderate_ban(&store, "banned"));
    for (int i = 0; i < COUNT_OF(names); i++)
        age(account_path(&store, names[i], "keys"), (i < 4 ? 31 : 29) * SECONDS_A_DAY);
    assert_int_equal(ask(8, "idle"), SIGNUP_TAKEN);
    join(8, "roomy");
    assert_int_equal(ask_within(9, 0, PLENTY), SIGNUP_FULL);
    assert_owner(0, "idle");

    Actor waiting = actor_start(sit_as_waiting, 0);
    assert_int_equal(ask_within(9, 6, PLENTY), SIGNUP_DONE);
    actor_finish(waiting);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_owner(i, i == 0 ? "" : names[i]);
}

static void a_name_that_was_left_rests_for_a_month(void **state)
{
    Store store = join(1, "ada");

    (void)state;
    join(2, "rude");
    assert_true(moderate_delete(&store, "ada") && moderate_rename(&store, "rude", "bob"));
    assert_int_equal(ask(1, "ada"), SIGNUP_TAKEN);
    assert_int_equal(ask(3, "rude"), SIGNUP_TAKEN);

    Path note = path_in(store.account, "reserved/ada");
    assert_in_range(note_number(note.text) - time(NULL), 29 * SECONDS_A_DAY, 30 * SECONDS_A_DAY);
    assert_true(note_set_number(note.text, time(NULL) - 1));
    join(1, "ada");

    /* A reserved name stays so, even after a player whom it was given to has left. */
    assert_true(account_set_name_state(&store, "ada", NAME_RESERVED));
    assert_true(moderate_delete(&store, "ada"));
    assert_int_equal(account_name_state(&store, "ada"), NAME_RESERVED);
}

static void any_key_but_the_last_can_be_revoked(void **state)
{
    Store store = join(1, "ada");
    PublicKey first = newcomer(1).key, second = newcomer(2).key;

    (void)state;
    assert_false(moderate_revoke(&store, "ada", &first));
    assert_true(account_add_key(&store, "ada", &second) && moderate_revoke(&store, "ada", &first));
    assert_owner(1, "");
    assert_owner(2, "ada");
    join(1, "bob");
    assert_owner(1, "bob");
}

static void a_key_that_has_lost_its_end_is_not_whole(void **state)
{
    PublicKey key = {
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"};

    (void)state;
    assert_true(key_is_whole(&key));
    for (size_t length = strlen(key.text); length-- > sizeof "ssh-ed25519";) {
        key.text[length] = '\0';
        assert_false(key_is_whole(&key));
    }
}

static Code issue(const Store *store)
{
    Code code;

    assert_true(code_issue(store, &code));
    return code;
}

static void a_code_works_once_and_for_ten_minutes(void **state)
{
    Store store = join(1, "ada");
    Code replaced = issue(&store), code = issue(&store);

    (void)state;
    assert_int_equal(strlen(code.text), 11);
    assert_int_equal(type_code(2, replaced.text), SIGNUP_BAD_CODE);
    assert_int_equal(type_code(2, ""), SIGNUP_BAD_CODE);
    age(path_in(store.account, "codes/ada"), 540);
    assert_int_equal(type_code(2, code.text), SIGNUP_DONE);
    assert_int_equal(type_code(3, code.text), SIGNUP_BAD_CODE);
    code = issue(&store);
    age(path_in(store.account, "codes/ada"), 601);
    assert_int_equal(type_code(3, code.text), SIGNUP_BAD_CODE);
    assert_owner(1, "ada");
    assert_owner(2, "ada");
    assert_owner(3, "");
    for (int key = 3; key <= 9; key++)
        assert_int_equal(type_code(key, issue(&store).text),
                         key < 9 ? SIGNUP_DONE : SIGNUP_TOO_MANY_KEYS);
}

static SignupResult guess(int number)
{
    SignupResult result = type_code(number, "22222-22222");

    return result == SIGNUP_BAD_CODE ? SIGNUP_DONE : result;
}

static void tries_are_counted_for_each_address(void **state)
{
    Store store = join(1, "ada");
    Code code = issue(&store);

    (void)state;
    come_from("127.0.0.2");
    assert_int_equal(rush(guess) + rush(guess), 20);
    assert_int_equal(type_code(2, code.text), SIGNUP_TOO_MANY_TRIES);
    assert_owner(2, "");
    come_from("127.0.0.3");
    assert_int_equal(type_code(2, code.text), SIGNUP_DONE);
    unsetenv("SSH_CONNECTION");
}

/* `scores` takes no seat, so the operator's tools do not wait for it. */
static void a_reader_does_not_bring_back_a_renamed_folder(void **state)
{
    Store store = join(1, "ada");
    History history = {.store = &store};

    (void)state;
    script_play((Script){.seed = 1, .pace = 100}, &store);
    assert_true(history_read(&history, -1));
    assert_true(moderate_rename(&store, "ada", "bob"));
    history_refresh(&history);
    assert_true(history_read(&history, -1));
    history_close(&history);
    assert_int_equal(account_status(&store, "ada"), ACCOUNT_NONE);
}

static void a_ban_holds_the_name_the_keys_and_the_tables(void **state)
{
    Store store = join(1, "ada");
    Code code = issue(&store);

    (void)state;
    play_and_publish(&store);
    assert_true(moderate_ban(&store, "ada"));
    assert_int_equal(entries_of("ada"), 0);
    assert_string_equal(door_refusal(&store).text, "ada is banned from this arcade");
    assert_int_equal(ask(2, "ada"), SIGNUP_TAKEN);
    assert_int_equal(type_code(2, code.text), SIGNUP_BAD_CODE);
    assert_false(moderate_delete(&store, "ada"));
    assert_true(moderate_rename(&store, "ada", "bob"));
    assert_int_equal(account_status(&store, "bob"), ACCOUNT_BANNED);
    assert_int_equal(entries_of("bob"), 0);
    assert_owner(1, "bob");
    assert_true(moderate_unban(&store, "bob"));
    assert_int_equal(entries_of("bob"), 1);
}

static void a_removal_can_be_undone_and_a_strike_outlasts_it(void **state)
{
    Store store = join(1, "ada");

    (void)state;
    play_and_publish(&store);
    for (int strikes = 0; strikes < 2; strikes++) {
        assert_true(moderate_remove(&store, "ada"));
        assert_int_equal(entries_of("ada"), 0);
        age(path_in(store.account, "removed/ada/kept"), 29 * SECONDS_A_DAY);
        moderate_erase_overdue(&store);
        assert_true(moderate_unban(&store, "ada"));
        assert_int_equal(account_status(&store, "ada"), ACCOUNT_GOOD);
        assert_int_equal(stats_played(scene_history(&store), &pipes_rules), 1);
        assert_int_equal(entries_of("ada"), 1 - strikes);
        assert_true(moderate_strike(&store, "ada", NULL));
    }
}

static void a_removal_erases_all_but_the_name_and_keys(void **state)
{
    Store store = join(1, "ada");

    (void)state;
    play_and_publish(&store);
    assert_true(moderate_remove(&store, "ada"));
    age(path_in(store.account, "removed/ada/kept"), 31 * SECONDS_A_DAY);
    join(3, "next");
    assert_true(moderate_delete(&store, "next"));
    assert_int_equal(entries_of("ada*") + scene_count(path_in(store.account, "players/*")), 0);
    assert_int_equal(scene_count(path_in(store.account, "removed/ada/*")), 1);
    assert_string_equal(door_refusal(&store).text, "ada was removed from this arcade");
    assert_int_equal(ask(2, "ada"), SIGNUP_TAKEN);
    assert_owner(1, "ada");
    assert_true(moderate_unban(&store, "ada"));
    assert_owner(1, "");
    join(2, "ada");
}

static void a_renamed_player_is_listed_once(void **state)
{
    Store ada = join(1, "ada"), twin = join(2, "twin"), cy = scene_hosted("cy");

    (void)state;
    play_and_publish(&ada);
    play_and_publish(&twin);
    assert_true(moderate_rename(&ada, "ada", "bob"));
    assert_int_equal(entries_of("ada"), 0);
    assert_int_equal(entries_of("bob"), 1);

    /* By hand, as before there was a tool. */
    assert_int_equal(rename(account_path(&ada, "bob", NULL).text, cy.state), 0);
    scene_publish(&cy, scene.today);
    assert_int_equal(entries_of("bob"), 0);
    assert_int_equal(entries_of("cy"), 1);
    assert_int_equal(entries_of("twin"), 1);
}

static void a_strike_outlasts_a_rename_a_ban_and_a_new_visit(void **state)
{
    Store ada = join(1, "ada"), bob = scene_hosted("bob"), cy = scene_hosted("cy");

    (void)state;
    script_play((Script){.seed = scene.today, .pace = 100, .is_daily = true}, &ada);
    play_and_publish(&ada);
    assert_true(moderate_strike(&ada, "ada", mode_at(1)));
    assert_int_equal(entries_of("ada"), 4);
    scene_remove(scene_find(scene_entries("best/pipes/@ada")));
    assert_true(moderate_strike(&ada, "ada", &pipes_rules));
    assert_int_equal(entries_of("ada"), 1); /* the streak, which is of no one game */

    assert_true(moderate_rename(&ada, "ada", "bob"));
    assert_true(moderate_ban(&bob, "bob") && moderate_unban(&bob, "bob"));
    scene_publish(&bob, scene.today);
    assert_int_equal(rename(bob.state, cy.state), 0);
    scene_publish(&cy, scene.today);
    assert_int_equal(entries_of("*") - entries_of("*.struck"), 1);

    /* Whoever has the name next starts afresh. */
    assert_true(moderate_delete(&cy, "cy"));
    assert_int_equal(entries_of("*"), 0);
}

static void the_welcome_reads_as_people_save_it(void **state)
{
    Store store = join(1, "ada");

    (void)state;
    scene_write(welcome_path(&store),
                "\xEF\xBB\xBF# note\r\n\r\n  The\tHall \r\nOne\033[2J\r\n\r\ntwo\xC2\x9B\n");

    Welcome welcome = welcome_read(&store);
    assert_string_equal(welcome.name, "The Hall");
    assert_string_equal(welcome.message, "One?[2J two??");
    assert_false(welcome.is_cut);
    scene_write(welcome_path(&store), "# note\rThe Hall\rOne\rtwo\r");
    assert_string_equal(welcome_read(&store).name, "The Hall");
    assert_string_equal(welcome_read(&store).message, "One two");
}

static void log_to_a_file(int unused)
{
    (void)unused;
    assert_non_null(freopen(path_in(scene.root.text, "log").text, "w", stderr));
    openlog("test", LOG_PERROR, LOG_USER);
    setenv("SSH_CONNECTION", "127.0.0.1 50000 127.0.0.1 2222", true);

    Store store = join(1, "ada");
    ask(2, "ada");
    log_event(&store, "close", "", "one\ntwo\t\033[2J%n");
    fflush(stderr);
}

static void the_logs_get_plain_lines_and_only_syslog_an_address(void **state)
{
    (void)state;
    actor_finish(actor_start(log_to_a_file, 0));

    Contents log = scene_read(path_in(scene.root.text, "log"));
    assert_non_null(strstr(log.text, "signup ada - (from 127.0.0.1)\n"));
    assert_non_null(strstr(log.text, "refuse - That name is taken."));
    assert_non_null(strstr(log.text, "one?two??[2J%n (from 127.0.0.1)\n"));

    log = scene_read(path_in(scene_hosted(NULL).account, "log"));
    assert_non_null(strstr(log.text, "Z\tsignup\tada\t-\n"));
    assert_non_null(strstr(log.text, "Z\tclose\t-\tone?two??[2J%n\n"));
    assert_null(strstr(log.text, "127.0.0.1"));
}

static void the_log_is_bounded(void **state)
{
    Store store = join(1, "ada");
    Path log = path_in(store.account, "log");

    (void)state;
    for (int round = 0; round < 2; round++) {
        assert_int_equal(truncate(log.text, LOG_BYTES - 1), 0);
        log_event(&store, "close", "", "");
        log_event(&store, "open", "", "");
        assert_string_equal(strchr(scene_read(log).text, '\t'), "\topen\t-\t-\n");
        assert_int_equal(scene_count(path_in(store.account, "log*")), 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_key_is_taken_only_as_sshd_gives_it),
        SCENE_TEST(a_key_that_only_shares_a_hash_opens_nothing),
        SCENE_TEST(names_are_refused_with_a_reason),
        SCENE_TEST(one_of_a_crowd_wins_a_name),
        SCENE_TEST(the_rename_alone_keeps_a_name),
        SCENE_TEST(a_sign_up_that_died_half_way_holds_nothing),
        SCENE_TEST(the_number_of_players_holds_across_processes),
        SCENE_TEST(the_rate_holds_across_processes_for_an_hour),
        SCENE_TEST(one_address_cannot_use_up_the_rate),
        SCENE_TEST(a_short_disk_costs_old_replays_and_no_game),
        SCENE_TEST(absent_players_lose_replays_before_anyone_stops_saving),
        SCENE_TEST(a_full_disk_stops_sign_ups_and_only_those_who_filled_it),
        SCENE_TEST(a_game_that_was_begun_is_saved_to_its_end),
        SCENE_TEST(only_a_full_arcade_expires_an_unplayed_and_unvisited_account),
        SCENE_TEST(a_name_that_was_left_rests_for_a_month),
        SCENE_TEST(any_key_but_the_last_can_be_revoked),
        SCENE_TEST(a_key_that_has_lost_its_end_is_not_whole),
        SCENE_TEST(a_removal_can_be_undone_and_a_strike_outlasts_it),
        SCENE_TEST(the_log_is_bounded),
        SCENE_TEST(a_code_works_once_and_for_ten_minutes),
        SCENE_TEST(tries_are_counted_for_each_address),
        SCENE_TEST(a_reader_does_not_bring_back_a_renamed_folder),
        SCENE_TEST(a_ban_holds_the_name_the_keys_and_the_tables),
        SCENE_TEST(a_removal_erases_all_but_the_name_and_keys),
        SCENE_TEST(a_renamed_player_is_listed_once),
        SCENE_TEST(a_strike_outlasts_a_rename_a_ban_and_a_new_visit),
        SCENE_TEST(the_welcome_reads_as_people_save_it),
        SCENE_TEST(the_logs_get_plain_lines_and_only_syslog_an_address),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
