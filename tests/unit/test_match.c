/* Matches on each clock, and the races and ghosts that are built on them. */
#include <string.h>

#include "match/ghost.h"
#include "match/race.h"
#include "modes/modes.h"
#include "unit/playing.h"

/* Each straight pipe along the top row is worth 100. */
#define HEADER "mode pipes\nseed 1\nsupply 11111111\n"
#define RACE "quadrille 2\n" HEADER "race 300\nlimit 60\n"

static const Rival ada = {RIVAL_PLAYER, "ada"}, bob = {RIVAL_PLAYER, "bob"};
static const Rival ghostly = {RIVAL_GHOST, ""}, novice = {RIVAL_BOT, "novice"};

typedef struct {
    Setup setup;
    MoveList moves;
} Record;

static Record read_record(const char *text)
{
    Record record = {0};
    Game game;
    Error error;

    assert_true(record_parse(text, &game, &record.moves, &error));
    record.setup = game.setup;
    game_free(&game);
    return record;
}

static Source source_of(const Record *record)
{
    return (Source){SOURCE_RECORD, .moves = &record->moves};
}

static bool stays_open(void *polls)
{
    ++*(int *)polls;
    return true;
}

/* A run stops for a moment when the machine is slow. */
static void run_to(Match *match, Instant now)
{
    do
        match_run(match, now);
    while (match_deadline(match) <= now);
}

TEST(a_players_clock_stands_while_held_and_makes_the_waits)
{
    Record record = read_record("quadrille 1\nmode diamond\nseed 1\n");
    Match match = match_new(CLOCK_PLAYER, 0, 1000);
    Game game;

    game_start(&game, &record.setup);
    match_add(&match, (Lane){&game, .source = {SOURCE_KEYBOARD}});
    match_run(&match, 3000);
    match.is_held = true;
    assert_int_equal(match_deadline(&match), NEVER);
    match_run(&match, 500000);
    match.is_held = false;
    assert_int_equal(match_deadline(&match), 558000);
    match_run(&match, 558000);
    assert_int_equal(game.state.status, STATUS_OVER);
    assert_int_equal(game.state.clock, 60000);
    match_free(&match);
}

TEST(a_scaled_clock_evens_out_the_gaps_and_can_go_back)
{
    Record record = read_record("quadrille 1\n" HEADER "90000 place 1 1\n90001 place 2 1\n");
    Match match = match_new(CLOCK_SCALED, 0, 0);
    Game game;

    game_start(&game, &record.setup);

    Lane *lane = match_add(&match, (Lane){&game, .source = source_of(&record)});
    assert_int_equal(match_deadline(&match), 1200);
    match_run(&match, 1200);
    match.speed = 2 * USUAL_SPEED;
    assert_int_equal(match_deadline(&match), 1400);
    match_run(&match, 1400);
    assert_true(match_is_over(&match));
    match_seek(&match, lane, 1);
    assert_int_equal(game.moves, 1);
    assert_false(match_is_over(&match));
    game_free(&game);
    LIST_FREE(&record.moves);
}

TEST(a_bot_plays_as_it_would_alone_unless_its_character_differs)
{
    Record record = read_record("quadrille 2\nmode cluster\nseed 1\nrace 200\nlimit 240\n");
    Match match = match_new(CLOCK_FLAT_OUT, 0, 0);
    Game alone, games[2];

    game_start(&alone, &record.setup);
    while (model_take_turn(mode_model(record.setup.rules), SKILL_REGULAR, &alone, NULL))
        continue;
    for (int i = 0; i < 2; i++) {
        game_start(&games[i], &record.setup);
        match_add(&match, (Lane){&games[i], .source = {SOURCE_BOT, .skill = SKILL_REGULAR,
                                                       .character = (uint64_t)i}});
    }
    run_to(&match, 0);
    assert_true(match_is_over(&match));
    playing_assert_same_state(&games[0].state, &alone.state);
    assert_int_not_equal(games[1].state.clock, alone.state.clock);
    match_free(&match);
}

static News race_to(Race *race, Instant now)
{
    run_to(race->match, now);
    return race_update(race);
}

static void expect_news(Race *race, Instant now, NewsKind kind, const Racer *racer)
{
    News news = race_to(race, now);

    assert_int_equal(news.kind, kind);
    assert_ptr_equal(news.racer, racer);
}

TEST(places_go_by_time_and_then_by_progress_and_no_feed_holds_up_the_end)
{
    Record records[] = {read_record(RACE "5000 place 1 1\n30000 place 2 1\n31000 place 3 1\n"),
                        read_record(RACE "10000 place 1 1\n11000 place 2 1\n20000 place 3 1\n"),
                        read_record(RACE "40000 place 1 1\n"),
                        read_record(RACE "50000 place 1 1\n")};
    Match match = match_new(CLOCK_STEADY, 0, 0);
    int polls = 0;
    Race race;

    race_open(&race, &match, &records[0].setup, NULL);
    LIST_ADD(&records[3].moves, records[3].moves.items[0]); /* which is refused */
    for (int i = 0; i < COUNT_OF(records); i++)
        race_add(&race, &(Rival){RIVAL_PLAYER, {(char)('a' + i)}}, &race.setup,
                 (Source){SOURCE_FEED, &records[i].moves, stays_open, .feed = &polls});
    expect_news(&race, 4999, NEWS_NONE, NULL);
    assert_null(race_winner(&race));
    expect_news(&race, 5000, NEWS_NONE, NULL);
    assert_ptr_equal(race_winner(&race), &race.racers[0]);
    expect_news(&race, 10000, NEWS_NONE, NULL);
    expect_news(&race, 11000, NEWS_NONE, NULL);
    assert_ptr_equal(race_winner(&race), &race.racers[1]);
    expect_news(&race, 20000, NEWS_FINISH, &race.racers[1]);
    expect_news(&race, 60000, NEWS_FINISH, &race.racers[0]);
    assert_false(race_is_over(&race));
    expect_news(&race, 60000 + RACE_GRACE, NEWS_OUT, &race.racers[2]);
    assert_true(race_is_over(&race));
    assert_true(polls > 0);
    for (int i = 0; i < COUNT_OF(records); i++) {
        assert_int_equal(race.racers[i].place, ((int[]){2, 1, 3, 3})[i]);
        LIST_FREE(&records[i].moves);
    }
    race_close(&race);
}

TEST(a_racer_who_comes_near_the_line_is_news_once)
{
    Record record =
        read_record("quadrille 2\n" HEADER "race 210\nlimit 60\n1 place 1 1\n2 place 2 1\n");
    Match match = match_new(CLOCK_STEADY, 0, 0);
    Race race;

    race_open(&race, &match, &record.setup, NULL);
    race_add(&race, &ada, &record.setup, source_of(&record));
    expect_news(&race, 1, NEWS_NONE, NULL);
    expect_news(&race, 2, NEWS_NEAR, race.racers);
    expect_news(&race, 3, NEWS_NONE, NULL);
    race_close(&race);
    LIST_FREE(&record.moves);
}

TEST(one_who_gives_up_does_not_wait_for_a_ghost)
{
    Record record = read_record(RACE "5000 place 1 1\n30000 place 2 1\n31000 place 3 1\n");
    Match match = match_new(CLOCK_STEADY, -1000, 0);
    Game own;
    Race race;

    game_start(&own, &record.setup);

    Lane *lane = match_add(&match, (Lane){&own, .source = {SOURCE_KEYBOARD}});
    race_open(&race, &match, &record.setup, &ada);
    race_add(&race, &ghostly, &record.setup, source_of(&record));
    assert_false(match_move(&match, lane, record.moves.items[0]));
    race_to(&race, 1200);
    assert_true(match_move(&match, lane, record.moves.items[0]));
    assert_int_equal(own.state.clock, 200);
    race.own->has_left = true;
    race_update(&race);
    race_to(&race, 1200);
    assert_true(race_is_over(&race));
    assert_int_equal(race.own->status, RACER_LEFT);
    assert_int_equal(racer_time(race_winner(&race)), 31000);
    race_close(&race);
    LIST_FREE(&record.moves);
}

/* Ada, whose moves are a record, Bob, whose moves are a feed, and a slow bot. */
typedef struct {
    Record own, rival;
    Match match;
    Race race;
    int polls;
} Trio;

static void trio_open(Trio *trio)
{
    Race *race = &trio->race;

    *trio = (Trio){.own = read_record("quadrille 2\nmode pipes\nseed 1\nrace 3500\nlimit 240\n")};
    trio->rival.setup = trio->own.setup;
    trio->match = match_new(CLOCK_STEADY, 0, 0);
    race_open(race, &trio->match, &trio->own.setup, NULL);
    race->own = race_add(race, &ada, &race->setup, source_of(&trio->own));
    race_add(race, &bob, &race->setup,
             (Source){SOURCE_FEED, &trio->rival.moves, stays_open, .feed = &trio->polls});
    race_add(race, &novice, &race->setup, (Source){SOURCE_BOT, .skill = SKILL_NOVICE});
}

static void finish_at(Record *record, PlayTime time)
{
    Game game;

    game_start(&game, &record->setup);
    while (game.state.status == STATUS_PLAYING)
        mode_take_turn(&game, &record->moves);
    assert_int_equal(game.state.status, STATUS_WON);
    for (size_t i = 0; i < record->moves.count; i++)
        record->moves.items[i].time = time;
    game_free(&game);
}

static void trio_close(Trio *trio)
{
    match_free(&trio->match);
    race_close(&trio->race);
    LIST_FREE(&trio->own.moves);
    LIST_FREE(&trio->rival.moves);
}

TEST(a_bot_is_listed_as_it_stood_however_late_the_race_is_seen)
{
    static Trio live, late;
    const Racer *bot = &live.race.racers[2];

    trio_open(&live);
    trio_open(&late);
    finish_at(&live.own, 60000);
    finish_at(&late.own, 60000);
    match_seek(&live.match, live.race.own->lane, 0);
    match_seek(&late.match, late.race.own->lane, 0);
    live.race.racers[1].has_left = late.race.racers[1].has_left = true;
    race_to(&live.race, 59999);

    const int progress = bot->progress;
    assert_in_range(progress, 1, 3499);
    race_to(&live.race, 60000);
    race_to(&late.race, 200000);
    assert_true(race_is_over(&live.race));
    assert_int_equal(bot->progress, progress);
    assert_int_equal(late.race.racers[2].progress, progress);
    race_to(&live.race, 300000);
    assert_int_equal(bot->progress, progress);
    trio_close(&live);
    trio_close(&late);
}

TEST(a_place_is_decided_only_when_one_who_is_away_cannot_change_it)
{
    static Trio won, quit;

    trio_open(&won);
    finish_at(&won.own, 20000);
    match_seek(&won.match, won.race.own->lane, 0);
    won.race.racers[1].is_away = true;
    race_to(&won.race, 20000);
    assert_true(race_is_over(&won.race));
    assert_int_equal(race_placing(&won.race).place, 0);
    race_to(&won.race, 20000 + RACE_GRACE);
    assert_int_equal(race_placing(&won.race).won, 3);

    trio_open(&quit);
    quit.race.own->has_left = quit.race.racers[1].is_away = true;
    race_to(&quit.race, 30000);
    assert_true(race_is_over(&quit.race));
    assert_int_equal(race_placing(&quit.race).place, 0);
    quit.race.racers[1].is_away = false;
    race_to(&quit.race, 31000);
    assert_in_range(racer_time(&quit.race.racers[2]), 1, 31000);
    finish_at(&quit.rival, 32000);
    race_to(&quit.race, 32000);
    assert_int_equal(race_winner(&quit.race) - quit.race.racers, 1);
    assert_int_equal(race_placing(&quit.race).lost & 1, 1);
    trio_close(&won);
    trio_close(&quit);
}

static Ghost ghost_of(const char *text, const char *refusal)
{
    Record record = read_record(text);
    Ghost ghost = {.setup = record.setup, .moves = record.moves};
    const char *answer = ghost_prepare(&ghost);

    assert_string_equal(answer ? answer : "", refusal);
    free(ghost.moves.items);
    ghost.moves.items = NULL;
    return ghost;
}

TEST(a_ghosts_race_is_cut_to_where_it_came_furthest)
{
    Ghost ghost = ghost_of("quadrille 1\n" HEADER "size 5\norigin daily\n1 place 1 1\n2 undo\n"
                           "3 place 1 1\n400000 place 2 1\n400001 discard\n",
                           "");

    assert_int_equal(ghost.race.line, 200);
    assert_int_equal(ghost.race.limit, 460);
    assert_int_equal(ghost.race.options[0], 5);
    assert_int_equal(ghost.race.origin, ORIGIN_CHOSEN);
    assert_int_equal(ghost.moves.count, 4);
    assert_int_equal(ghost_of(RACE "1 discard\n", "").race.line, 300);
    ghost_of("quadrille 1\n" HEADER "1 discard\n",
             "this game never gets under way, so it cannot be raced");
}

TEST(the_ghost_of_any_game_or_climb_finishes_its_own_race)
{
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        const Rules *rules = mode_form(mode_at(i / 2), i % 2 ? FORM_CLIMB : FORM_ORDINARY);
        Match match = match_new(CLOCK_STEADY, 0, 0);
        Ghost ghost = {0};
        Game game;
        Race race;

        if (!rules)
            continue;
        setup_init(&ghost.setup, rules, 5);
        game_start(&game, &ghost.setup);
        while (game.state.clock < 300000 &&
               model_take_turn(mode_model(rules), SKILL_REGULAR, &game, &ghost.moves))
            continue;
        assert_null(ghost_prepare(&ghost));
        race_open(&race, &match, &ghost.race, NULL);

        const Racer *racer =
            race_add(&race, &ghostly, &ghost.setup, (Source){SOURCE_RECORD, .moves = &ghost.moves});
        race_to(&race, racing_limit(&ghost.race));
        assert_int_equal(racer->status, RACER_FINISHED);
        race_close(&race);
        game_free(&game);
        LIST_FREE(&ghost.moves);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_players_clock_stands_while_held_and_makes_the_waits),
        cmocka_unit_test(a_scaled_clock_evens_out_the_gaps_and_can_go_back),
        cmocka_unit_test(a_bot_plays_as_it_would_alone_unless_its_character_differs),
        cmocka_unit_test(places_go_by_time_and_then_by_progress_and_no_feed_holds_up_the_end),
        cmocka_unit_test(a_racer_who_comes_near_the_line_is_news_once),
        cmocka_unit_test(one_who_gives_up_does_not_wait_for_a_ghost),
        cmocka_unit_test(a_bot_is_listed_as_it_stood_however_late_the_race_is_seen),
        cmocka_unit_test(a_place_is_decided_only_when_one_who_is_away_cannot_change_it),
        cmocka_unit_test(a_ghosts_race_is_cut_to_where_it_came_furthest),
        cmocka_unit_test(the_ghost_of_any_game_or_climb_finishes_its_own_race),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
