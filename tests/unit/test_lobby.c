/* Tickets, how a race is agreed, the copies of its records, and what it leaves in the results. */
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "core/racing.h"
#include "match/entrants.h"
#include "match/outcomes.h"
#include "modes/modes.h"
#include "store/history/prune.h"
#include "store/lobby/lobby.h"
#include "store_scene.h"

enum { PEOPLE_MAX = 9, STEP = 100, OPENING = 1000000 };

/* All are in one process, on a clock of the test's. Person N is called "pN". */
static Store stores[PEOPLE_MAX];
static Lobby people[PEOPLE_MAX];
static bool is_stopped[PEOPLE_MAX];
static int present;
static Instant now;

static void enter(int person, const char *room, Stance stance)
{
    stores[person] = scene_hosted((char[]){'p', (char)('0' + person), '\0'});
    people[person] = (Lobby){.store = &stores[person], .own.rules = &pipes_rules};
    text_format(people[person].room, sizeof people[person].room, "%s", room);
    lobby_set_stance(&people[person], stance, now);
    is_stopped[person] = false;
    present = max_int(present, person + 1);
}

static void pass(Instant milliseconds)
{
    for (Instant end = now + milliseconds; now < end;) {
        now += STEP;
        for (int i = 0; i < present; i++)
            if (!is_stopped[i])
                lobby_update(&people[i], now, true);
    }
}

/* As a kill does, this leaves the ticket and drops its lock. */
static void kill_person(int person)
{
    file_close(&people[person].fd);
    LIST_FREE(&people[person].tickets);
    people[person].own.stance = STANCE_OUT;
    is_stopped[person] = true;
}

static Stance stance_of(int person)
{
    return people[person].own.stance;
}

static const char *racers_of(int person)
{
    static RivalsText text;
    Rivals racers = people[person].own.terms.racers;

    for (int i = 0; i < racers.count; i++)
        racers.items[i].name[strcspn(racers.items[i].name, "@")] = '\0';
    text = rivals_format(&racers);
    return text.text;
}

static int set_up(void **state)
{
    now = OPENING;
    present = 0;
    return scene_set_up(state);
}

static int tear_down(void **state)
{
    for (int i = 0; i < present; i++)
        lobby_close(&people[i]);
    return scene_tear_down(state);
}

static void the_longest_ready_writes_the_terms_and_the_other_copies_them(void **state)
{
    (void)state;
    enter(1, "", STANCE_READY);
    people[1].own.rules = mode_named("sword");
    now += STEP;
    enter(0, "", STANCE_READY);
    pass(LOBBY_SETTLE - STEP);
    assert_int_equal(stance_of(1), STANCE_READY);
    pass(300);
    assert_int_equal(stance_of(0), STANCE_RACING);
    assert_int_equal(stance_of(1), STANCE_RACING);
    assert_true(ticket_has_same_terms(&people[0].own, &people[1].own));
    assert_string_equal(people[0].own.rules->name, "sword");
    assert_string_equal(racers_of(0), "player:p1,player:p0");
    assert_true(people[0].own.terms.start >= now + RACE_COUNTDOWN);
}

static void the_start_waits_for_those_who_are_not_ready_but_not_for_ever(void **state)
{
    (void)state;
    enter(0, "", STANCE_READY);
    enter(2, "", STANCE_PRESENT);
    pass(STEP);
    assert_int_equal(people[0].starts_at, NEVER);
    enter(1, "", STANCE_READY);
    pass(STEP);
    assert_int_equal(people[0].starts_at, OPENING + STEP + LOBBY_PATIENCE);
    lobby_set_stance(&people[2], STANCE_AWAY, now);
    pass(LOBBY_CALL - 2 * STEP);
    assert_int_equal(stance_of(0), STANCE_READY);
    pass(300);
    assert_int_equal(stance_of(0), STANCE_RACING);
    assert_string_equal(racers_of(0), "player:p0,player:p1");
    assert_int_equal(stance_of(2), STANCE_AWAY);
}

static void one_who_is_no_longer_ready_refuses_and_nobody_races(void **state)
{
    (void)state;
    enter(0, "", STANCE_READY);
    enter(1, "", STANCE_READY);
    is_stopped[1] = true;
    pass(LOBBY_SETTLE);
    assert_int_equal(stance_of(0), STANCE_PLEDGED);
    lobby_set_stance(&people[1], STANCE_PRESENT, now);
    is_stopped[1] = false;
    pass(PLEDGE_PATIENCE);
    assert_int_equal(stance_of(0), STANCE_READY);
    assert_int_equal(stance_of(1), STANCE_PRESENT);
}

static void one_who_is_killed_just_after_the_pledge_is_back_in(void **state)
{
    (void)state;
    enter(0, "", STANCE_READY);
    enter(1, "", STANCE_READY);
    enter(2, "", STANCE_READY);
    pass(LOBBY_SETTLE);
    assert_int_equal(stance_of(1), STANCE_PLEDGED);
    kill_person(1);
    pass(10000);
    assert_int_equal(stance_of(0), STANCE_RACING);
    enter(1, "", STANCE_PRESENT);
    pass(STEP);
    assert_int_equal(stance_of(1), STANCE_RACING);
    assert_true(ticket_has_same_terms(&people[0].own, &people[1].own));

    /* One who has been in the race, and has left it, stays out. */
    Setup setup = ticket_setup(&people[1].own, &people[1].own.person);
    RaceCopy copy = race_copy_open(&stores[1], &setup, people[1].own.terms.start);
    file_close(&copy.fd);
    lobby_close(&people[1]);
    enter(1, "", STANCE_PRESENT);
    pass(STEP);
    assert_int_equal(stance_of(1), STANCE_PRESENT);
}

static void the_killed_the_stopped_and_the_frozen_are_not_there(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++)
        enter(i, "", STANCE_PRESENT);
    kill_person(1);
    is_stopped[2] = is_stopped[3] = true;
    lobby_update(&people[3], now, false);
    pass(STEP);
    assert_int_equal(people[0].seated, 2);
    pass(TICKET_FRESH);
    assert_int_equal(people[0].seated, 1);
    assert_int_equal(scene_count(scene_entries("lobby/*")), 3);
    is_stopped[2] = is_stopped[3] = false;
    pass(200);
    assert_int_equal(people[0].seated, 3);
}

static void a_ninth_waits_for_the_next_race_and_bots_make_room(void **state)
{
    (void)state;
    for (int i = 0; i < 6; i++)
        enter(i, "", STANCE_READY);
    people[0].own.bots = (Bots){3, SKILL_EXPERT, now};
    pass(STEP);
    assert_int_equal(lobby_bot_count(&people[5]), 2);
    for (int i = 6; i < 9; i++)
        enter(i, "", STANCE_READY);
    pass(LOBBY_SETTLE + 2 * STEP);
    assert_int_equal(stance_of(7), STANCE_RACING);
    assert_int_equal(rivals_count(&people[7].own.terms.racers, RIVAL_PLAYER), 8);
    assert_null(strstr(racers_of(7), "p8"));
    assert_null(strstr(racers_of(8), "p7"));
}

static void rooms_and_releases_that_differ_do_not_meet(void **state)
{
    char text[TICKET_SIZE];

    (void)state;
    enter(0, "Attic", STANCE_PRESENT);
    enter(1, "attic", STANCE_PRESENT);
    enter(2, "", STANCE_PRESENT);
    pass(STEP);
    assert_int_equal(people[0].seated, 2);
    assert_int_equal(people[2].seated, 1);
    assert_null(strstr(scene_read(people[1].path).text, "attic"));
    assert_int_not_equal(people[0].own.room, people[1].own.room);

    /* Another release has another mark for the same room. */
    is_stopped[1] = true;
    people[1].own.room++;
    ticket_format(&people[1].own, text);
    assert_int_equal(pwrite(people[1].fd, text, sizeof text, 0), sizeof text);
    pass(STEP);
    assert_int_equal(people[0].seated, 1);
}

static bool takes(const char *line)
{
    Ticket ticket = {.person = rival_new(RIVAL_PLAYER, "ada")};
    char text[TICKET_SIZE];

    text_format(text, sizeof text, "%s", line);
    return ticket_parse(&ticket, text);
}

static void terms_must_name_their_writer_and_a_sound_field(void **state)
{
    (void)state;
    assert_true(takes("pipes 1 3 5 5 0 1 0\n"));
    assert_true(takes("pipes 1 5 5 5 0 1 0 7 8 9 player:ada,bot:expert\n"));
    assert_false(takes("chess 1 3 5 5 0 1 0\n"));
    assert_false(takes("pipes 1 3 5 5 8 1 0\n"));
    assert_false(takes("pipes 1 5 5 5 0 1 0 7 8 9 player:ada\n"));
    assert_false(takes("pipes 1 5 5 5 0 1 0 7 8 9 player:bob,bot:expert\n"));
    assert_false(takes("pipes 1 5 5 5 0 1 0 7 8 9 player:ada,player:ada\n"));
    assert_false(takes("pipes 1 5 5 5 0 1 0 7 8 9 player:ada,ghost\n"));
    assert_false(takes("pipes 1 5 5 5 0 1 0 7 8 9 player:ada,player:\033[2J\n"));
}

/* A race of p0 and p1, as that one's record has it. */
static Setup race_of(int person)
{
    Setup setup = racing_setup(&pipes_rules, 1);

    for (int i = 0; i < 2; i++)
        stores[i] = scene_hosted(i ? "p1" : "p0");
    shared_join(&scene.store);
    setup.started = time(NULL);
    rivals_add(&setup.rivals, ticket_person(&scene.store, geteuid(), person ? "p0" : "p1"));
    return setup;
}

static const MoveList discard = {(Move[]){{.time = 10, .verb = PIPES_DISCARD}}, 1, 1};

static void a_bad_copy_ends_its_own_race_and_keeps_its_moves(void **state)
{
    static const char *const endings[] = {"\033[2J\n", "20 undo\n", "5 discard\n", "# gave up\n",
                                          NULL};

    (void)state;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Setup theirs = race_of(1), own = race_of(0);
        RaceFeed feed;

        own.started = theirs.started = i + 1;
        race_feed_open(&feed, &stores[0], &own, own.rivals.items);
        race_feed_poll(&feed);

        RaceCopy copy = race_copy_open(&stores[1], &theirs, now);
        race_copy_update(&copy, &pipes_rules, &discard, false);
        race_feed_poll(&feed);
        assert_true(feed.is_held && !feed.is_closed);
        if (endings[i])
            assert_true(pwrite(copy.fd, endings[i], strlen(endings[i]), copy.size) > 0);
        else
            assert_int_equal(ftruncate(copy.fd, (off_t)1 << 30), 0);
        race_feed_poll(&feed);
        assert_true(feed.is_closed);
        assert_int_equal(feed.moves.count, 1);
        race_feed_close(&feed);
        file_close(&copy.fd);
    }
}

static void a_rival_who_claims_a_nearer_line_races_to_the_readers(void **state)
{
    static Entrants entrants;
    Setup theirs = race_of(1), own = race_of(0);
    Match match = match_new(CLOCK_STEADY, 100000, now);
    MoveList moves = {0};
    Game game;

    (void)state;
    theirs.line = 100;
    theirs.started = own.started;
    game_start(&game, &theirs);
    while (game.state.status == STATUS_PLAYING)
        mode_take_turn(&game, &moves);

    RaceCopy copy = race_copy_open(&stores[1], &theirs, now);
    race_copy_update(&copy, &pipes_rules, &moves, false);
    entrants_open(&entrants, &stores[0], &match, &own, NULL, NULL);
    match_seek(&match, match.lanes, SIZE_MAX);
    entrants_update(&entrants);
    assert_int_equal(game.state.status, STATUS_WON);
    assert_int_equal(entrants.race.racers[0].status, RACER_LEFT);
    match_free(&match);
    entrants_close(&entrants);
    file_close(&copy.fd);
    game_free(&game);
    LIST_FREE(&moves);
}

static void nobody_waits_long_for_one_who_is_cut_off(void **state)
{
    static Entrants entrants;
    Setup theirs = race_of(1), own = race_of(0);
    Match match = match_new(CLOCK_STEADY, 0, 0);
    const Racer *rival = entrants.race.racers;

    (void)state;
    theirs.started = own.started;

    RaceCopy copy = race_copy_open(&stores[1], &theirs, now);
    entrants_open(&entrants, &stores[0], &match, &own, NULL, NULL);
    match_run(&match, 30000);
    entrants_update(&entrants);
    file_close(&copy.fd);
    match_run(&match, 30000 + CUT_OFF_AFTER);
    entrants_update(&entrants);
    assert_int_equal(rival->status, RACER_RACING);
    match_run(&match, 30001 + CUT_OFF_AFTER);
    entrants_update(&entrants);
    assert_int_equal(rival->status, RACER_AWAY);
    match_free(&match);
    entrants_close(&entrants);
}

static void old_copies_are_swept_away(void **state)
{
    const struct timeval long_ago[2] = {{0}, {.tv_sec = time(NULL) - RACE_COPY_KEPT - 1}};
    Setup setup = race_of(0);

    (void)state;
    for (int i = 0; i < 3; i++, setup.seed++) {
        RaceCopy copy = race_copy_open(&stores[0], &setup, now);

        assert_true(i > 0 || futimes(copy.fd, long_ago) == 0);
        file_close(&copy.fd);
    }
    assert_int_equal(scene_count(scene_entries("races/*")), 2);
}

static void a_place_that_is_learnt_late_outlives_the_record(void **state)
{
    Setup theirs = race_of(1), own = race_of(0);
    char header[HEADER_TEXT_SIZE];

    (void)state;
    theirs.started = own.started;
    record_format_header(&own, header);
    scene_write(history_path(&stores[0], "a.qdr"), header);

    RaceCopy copies[] = {race_copy_open(&stores[0], &own, now),
                         race_copy_open(&stores[1], &theirs, now)};
    History *history = scene_history(&stores[0]);
    MoveList moves = {0};
    Game game;

    race_copy_update(&copies[0], &pipes_rules, &(MoveList){0}, true);
    assert_null(outcomes_catch_up(history, now + 1000).rules);
    game_start(&game, &theirs);
    while (racing_progress(&game) == 0)
        mode_take_turn(&game, &moves);
    race_copy_update(&copies[1], &pipes_rules, &moves, true);
    assert_int_equal(outcomes_catch_up(history, now + 100000).placing.place, 2);
    assert_null(outcomes_catch_up(history, now + 100000).rules);

    prune_history(history, scene.today, (ReplayRoom){0});
    scene_remove(path_in(stores[0].state, "index"));
    history = scene_history(&stores[0]);
    assert_false(history->games.items->has_replay);
    assert_int_equal(stats_against(history, own.rivals.items[0]).lost, 1);
    assert_int_equal(stats_against(history, own.rivals.items[0]).won, 0);
    assert_int_equal(stats_against(history, rival_new(RIVAL_GHOST, own.rivals.items->name)).lost,
                     0);
    file_close(&copies[0].fd);
    file_close(&copies[1].fd);
    game_free(&game);
    LIST_FREE(&moves);
}

static void a_race_that_is_won_is_no_summit(void **state)
{
    const Rules *climb = mode_form(&pipes_rules, FORM_CLIMB);
    PastGame race = {.result = {.rules = climb, .status = STATUS_WON, .race_line = 100}};

    (void)state;
    assert_int_equal(stats_climbs(&(History){.games = {&race, 1, 1}}, climb).ranks_won, 0);
}

static void expect_refusal(const char *lines, const char *cause)
{
    char text[2 * HEADER_TEXT_SIZE];
    Error error;
    Game game;

    text_format(text, sizeof text, "quadrille 3\nmode pipes\nseed 1\n%s", lines);
    assert_false(record_parse(text, &game, NULL, &error));
    assert_non_null(strstr(error.cause, cause));
    game_free(&game);
}

#define TERMS "race 100\nlimit 60\n"

static void a_record_names_its_rivals_and_outcomes(void **state)
{
    Error error;
    Game game;

    (void)state;
    assert_true(record_parse("quadrille 3\r\nmode pipes\r\nseed 1\r\n" TERMS
                             "RIVALS Player:Ada,BOT:Expert,ghost:bob@play\r\n"
                             "Outcomes LOST,won,tied\r\n",
                             &game, NULL, &error));
    assert_string_equal(rivals_format(&game.setup.rivals).text,
                        "player:Ada,bot:expert,ghost:bob@play");
    assert_string_equal(rivals_name(&game.setup.rivals, 40).text,
                        "Ada, expert bot and bob's ghost");
    assert_memory_equal(&game.placing, (&(Placing){2, 2, 1}), sizeof(Placing));
    game_free(&game);
    expect_refusal("rivals ghost\n", "only a race has rivals");
    expect_refusal(TERMS "rivals bot:champion\n", "rivals must list");
    expect_refusal(TERMS "rivals ghost,ghost,ghost,ghost,ghost,ghost,ghost,ghost\n", "up to 7");
    expect_refusal(TERMS "rivals ghost\noutcomes won,won\n", "for each rival");
    expect_refusal(TERMS "outcomes won\n", "for each rival");
}

#define LOBBY_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(the_longest_ready_writes_the_terms_and_the_other_copies_them),
        LOBBY_TEST(the_start_waits_for_those_who_are_not_ready_but_not_for_ever),
        LOBBY_TEST(one_who_is_no_longer_ready_refuses_and_nobody_races),
        LOBBY_TEST(one_who_is_killed_just_after_the_pledge_is_back_in),
        LOBBY_TEST(the_killed_the_stopped_and_the_frozen_are_not_there),
        LOBBY_TEST(a_ninth_waits_for_the_next_race_and_bots_make_room),
        LOBBY_TEST(rooms_and_releases_that_differ_do_not_meet),
        LOBBY_TEST(terms_must_name_their_writer_and_a_sound_field),
        LOBBY_TEST(a_bad_copy_ends_its_own_race_and_keeps_its_moves),
        LOBBY_TEST(a_rival_who_claims_a_nearer_line_races_to_the_readers),
        LOBBY_TEST(nobody_waits_long_for_one_who_is_cut_off),
        LOBBY_TEST(old_copies_are_swept_away),
        LOBBY_TEST(a_place_that_is_learnt_late_outlives_the_record),
        LOBBY_TEST(a_race_that_is_won_is_no_summit),
        LOBBY_TEST(a_record_names_its_rivals_and_outcomes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
