/* A day's games: how they are made and kept, and how a host ranks them. */
#include "playing.h"

#include <string.h>

#include "core/calendar.h"
#include "modes/diamond/minute/rules.h"
#include "modes/get47/rules.h"
#include "modes/groups.h"
#include "puzzle/daily.h"
#include "store/day_cache.h"
#include "store/hash.h"
#include "store/history/days.h"
#include "store/host/standings.h"
#include "store/host/tables.h"
#include "store_scene.h"

enum { MONDAY = 20270201, MONTH = 28, MINUTES_TRIED = 60 };

/* If these are meant to move, run `make check-dailies` and renew each game's redrawn_days. */
TEST(a_month_is_pinned)
{
    static const uint64_t pins[MODE_COUNT] = {0xede7a9e981b9d1c2, 0x9fbcc0c136b698c8,
                                              0xff96a14a014bfaa7, 0xc3e4d73cff898af6,
                                              0x1c2e89d9f47283ad};

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        uint64_t hash = 0;

        for (int i = 0; i < MONTH; i++) {
            Setup setup = daily_make(mode_at(mode), day_add(MONDAY, i));
            char header[HEADER_TEXT_SIZE];

            record_format_header(&setup, header);
            assert_int_equal(setup_kind(&playing_start("%s", strchr(header, '\n'))->setup),
                             KIND_PRACTICE);
            hash = rng_next(&(Rng){hash}) ^ hash_text(strchr(header, '\n'));
        }
        assert_int_equal(hash, pins[mode]);
    }
}

TEST(monday_is_gentle_and_the_weekend_is_hard)
{
    static const int sums[DAYS_A_WEEK] = {8, 12, 12, 14, 14, 18, 18};

    for (int i = 0; i < MONTH; i++) {
        int sum = 0;

        for (int mode = 0; mode < MODE_COUNT; mode++)
            if (mode_puzzles(mode_at(mode)))
                sum += daily_grade(mode_at(mode), day_add(MONDAY, i));
        assert_int_equal(sum, sums[i % DAYS_A_WEEK]);
    }
}

TEST(no_game_has_the_same_idea_two_days_running)
{
    for (Day day = MONDAY; day < day_add(MONDAY, 366); day = day_add(day, 1))
        for (int mode = 0; mode < MODE_COUNT; mode++)
            assert_int_not_equal(daily_grade(mode_at(mode), day),
                                 daily_grade(mode_at(mode), day_before(day)));
}

typedef enum { ANY_GROUP, LARGEST_GROUP, WITH_CARE } Way;

static Cell choose(const Board *board, Way way, Rng *rng)
{
    Bits by_tile[DIAMOND_KINDS + 1] = {0}, groups[GROUPS_MAX];

    bits_sort_tiles(board, by_tile);

    int count = groups_list(by_tile, DIAMOND_KINDS, groups), chosen = rng_below(rng, count);
    for (int i = 0; way == LARGEST_GROUP && i < count; i++)
        chosen = bits_count(groups[i]) > bits_count(groups[chosen]) ? i : chosen;
    return way == WITH_CARE ? minute_choose(board) : bits_cell(groups[chosen]);
}

/* Of so many days' minutes, with a clear every `pace` ms. */
static int count_medals(Way way, PlayTime pace, Medal least)
{
    Rng rng = {1};
    int count = 0;

    for (int i = 0; i < MINUTES_TRIED; i++) {
        Setup setup = daily_make(&diamond_rules, day_add(MONDAY, i));
        Game game;

        game_start(&game, &setup);
        for (PlayTime time = pace; time < DIAMOND_LEVEL_TIME && game.state.status == STATUS_PLAYING;
             time += pace) {
            Move move = move_at(DIAMOND_CLEAR, choose(&game.state.board, way, &rng));

            move.time = time;
            assert_null(game_play(&game, move, NULL));
        }
        count += medal_earned(setup.rules, setup.options, game.state.score) >= least;
        game_free(&game);
    }
    return count;
}

TEST(gold_in_the_minute_takes_both_care_and_speed)
{
    assert_int_equal(count_medals(WITH_CARE, 1200, MEDAL_GOLD), MINUTES_TRIED);
    assert_int_equal(count_medals(WITH_CARE, 3000, MEDAL_GOLD), 0);
    assert_in_range(count_medals(ANY_GROUP, 100, MEDAL_GOLD), 0, 1);
    assert_int_equal(count_medals(LARGEST_GROUP, 100, MEDAL_GOLD), 0);
    assert_int_equal(count_medals(LARGEST_GROUP, 1500, MEDAL_BRONZE), MINUTES_TRIED);
}

#define ONES "/11111111"
#define SIX_ROWS ONES ONES ONES ONES ONES ONES

/* Three gems differ from the rest, and the lone 2 is in the corner. */
static Game *start_minute(const char *move)
{
    Game *game = playing_start("mode diamond\nminute yes\nseed 20270201");

    FOR_EACH_CELL (cell, &game->state.board)
        board_set(&game->state.board, cell, 1);
    board_set(&game->state.board, (Cell){0, 0}, 2);
    board_set(&game->state.board, (Cell){6, 7}, 3);
    board_set(&game->state.board, (Cell){7, 7}, 2);
    playing_moves(game, "%s", move);
    return game;
}

TEST(a_minute_never_refills_and_ends_with_its_time)
{
    Game *game = start_minute("10 clear 2 1");

    assert_int_equal(game->state.score, 10 * 61 * 60);
    assert_int_equal(DIAMOND(&game->state)->level, 2);
    assert_int_equal(board_count_empty(&game->state.board), 0);

    game = start_minute("10 clear 8 8");
    assert_string_equal(playing_board(game), "2111111." SIX_ROWS "/11111131");
    assert_int_equal(game->state.score, 0);
    playing_refuses(game, "20 clear 8 1", "there is no gem there");
    playing_moves(game, "59999 wait");
    assert_int_equal(game->state.status, STATUS_PLAYING);
    playing_moves(game, "60000 wait");
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(a_board_of_the_minute_is_done_when_only_pairs_are_left)
{
    for (int left = 2; left <= 3; left++) {
        Game *game = start_minute("");

        board_set(&game->state.board, (Cell){0, 0}, 3);
        for (int row = 0; row < left; row++)
            board_set(&game->state.board, (Cell){3, row}, 2);
        playing_moves(game, "10 clear 2 1");
        assert_int_equal(DIAMOND(&game->state)->level, left == 2 ? 2 : 1);
    }
}

static Path cached(const Store *store)
{
    return scene_find(path_in(store->account, "days/get47*"));
}

static void an_account_makes_each_puzzle_once_and_remakes_a_damaged_one(void **state)
{
    Store ada = scene_hosted("ada"), guest = scene_hosted(NULL);
    Setup own = daily_make(&get47_rules, scene.today), found;

    (void)state;
    assert_false(day_cache_find(&guest, &get47_rules, scene.today, &found));
    day_cache_get(&ada, &get47_rules, scene.today);
    assert_true(day_cache_find(&guest, &get47_rules, scene.today, &found));
    assert_int_equal(setup_fingerprint(&found), setup_fingerprint(&own));

    Contents whole = scene_read(cached(&ada)), cut = whole;
    cut.text[strlen(cut.text) - 2] = '\0';
    scene_write(cached(&ada), cut.text);
    assert_false(day_cache_find(&guest, &get47_rules, scene.today, &found));
    day_cache_get(&guest, &get47_rules, scene.today);
    assert_string_equal(scene_read(cached(&ada)).text, whole.text);

    /* Two months on, the same file serves another day. */
    assert_int_equal(day_cache_get(&ada, &get47_rules, 20270216).seed, 20270216);
    assert_int_equal(scene_count(path_in(ada.account, "days/*")), 1);

    scene_fill_disk(0);
    found = day_cache_get(&ada, &get47_rules, scene.today);
    assert_int_equal(setup_fingerprint(&found), setup_fingerprint(&own));
}

static void play_as(const char *player, Setup setup, int pace, const Move *first)
{
    Store store = scene_hosted(player);

    scene_play_puzzle(&store, setup, pace, first);
}

static Label names_in_table(const Rules *rules, Day day)
{
    Rows rows = host_tables(&scene.store, rules, day);
    Label names = {""};

    for (size_t i = 0; i < rows.count; i++)
        text_append(names.text, sizeof names.text, "%.*s ", (int)strcspn(rows.items[i].player, "@"),
                    rows.items[i].player);
    LIST_FREE(&rows);
    return names;
}

static void a_host_ranks_by_medal_then_moves_then_time(void **state)
{
    static const char board[] = "mode cluster\npuzzle daily\nseed 20261216\norigin daily\npar 1\n"
                                "board ......./......./......./......./......./......./111.222\n"
                                "%s\n%d clear 1 7\n%d clear 5 7";
    Setup setup = scene_daily(&get47_rules, scene.today);

    (void)state;
    play_as("tipped", setup, 1, &(Move){.verb = VERB_TIP});
    play_as("nudged", setup, 2, &(Move){.verb = VERB_HINT});
    play_as("slow", setup, 9000, NULL);
    play_as("quick", setup, 3000, NULL);
    play_as("slow", setup, 1, NULL);
    assert_string_equal(names_in_table(&get47_rules, scene.today).text,
                        "quick slow nudged tipped ");

    Result fewer = result_of(playing_start(board, "", 8000, 9000)), more = fewer;
    more.moves++;
    more.time = 1;
    assert_int_equal(result_medal(&fewer), result_medal(&more));
    assert_true(result_compare(&fewer, &more) < 0);
}

static void a_host_takes_only_the_days_own_puzzle(void **state)
{
    Setup other = scene_daily(&get47_rules, day_before(scene.today));
    Setup lenient = scene_daily(&get47_rules, scene.today);

    (void)state;
    play_as("ada", lenient, 5000, NULL);
    other.seed = scene.today;
    play_as("bob", other, 1, NULL);
    lenient.par++;
    play_as("cy", lenient, 1, NULL);
    assert_string_equal(names_in_table(&get47_rules, scene.today).text, "ada ");
}

static void a_daily_counts_for_its_day_alone(void **state)
{
    Setup setup = scene_daily(&diamond_rules, scene.today);
    MoveList moves = {0};
    Save save;
    Game game;

    (void)state;
    game_start(&game, &setup);
    while (game.state.status == STATUS_PLAYING)
        assert_true(bot_take_turn(mode_bot(&diamond_rules), &game, &moves));
    save_init(&save, &scene.store);
    save_begin(&save, &setup, &moves);
    save_close(&save, &game);
    scene_play_puzzle(&scene.store, scene_daily(&get47_rules, scene.today), 1, NULL);
    assert_int_equal(scene_count(scene_entries("20261216/[dg]*/@")), 2);
    assert_int_equal(scene_count(scene_entries("best/[dg]*")), 0);
    FOR_EACH_RANKED (rules)
        assert_int_equal(stats_tables(scene_history(&scene.store), rules).count, 0);
    LIST_FREE(&moves);
    game_free(&game);
}

static void a_daily_is_hidden_until_the_viewer_has_finished_it(void **state)
{
    Setup setup = scene_daily(&get47_rules, scene.today);

    (void)state;
    play_as("ada", setup, 30, NULL);

    Rows rows = host_tables(&scene.store, &get47_rules, scene.today);
    const Result *daily = &rows.items[0].result;
    assert_true(stats_would_spoil(scene_history(&scene.store), daily, scene.today));
    assert_true(stats_would_spoil(scene_history(&scene.store), daily, day_before(scene.today)));
    assert_false(stats_would_spoil(scene_history(&scene.store), daily, day_add(scene.today, 1)));
    scene_play_puzzle(&scene.store, setup, 40, NULL);
    assert_false(stats_would_spoil(scene_history(&scene.store), daily, scene.today));
    LIST_FREE(&rows);
}

static void an_earlier_versions_dailies_keep_their_days_and_lead_into_the_streak(void **state)
{
    Store ada = scene_hosted("ada"), bob = scene_hosted("bob");

    (void)state;
    script_play((Script){.seed = day_add(scene.today, -1), .pace = 10, .is_daily = true}, &ada);
    script_play((Script){.seed = scene.today, .pace = 10, .is_daily = true}, &bob);
    assert_string_equal(names_in_table(&pipes_rules, scene.today).text, "bob ");
    play_as("ada", scene_daily(&pipes_rules, scene.today), 9000, &(Move){.verb = VERB_TIP});

    /* A whole game and a puzzle cannot be compared. */
    assert_string_equal(names_in_table(&pipes_rules, scene.today).text, "ada ");
    assert_int_equal(stats_streak(scene_history(&ada), scene.today).days, 2);
    assert_ptr_equal(days_results(scene_history(&bob), scene.today).counted[0].rules, &pipes_rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_month_is_pinned),
        cmocka_unit_test(monday_is_gentle_and_the_weekend_is_hard),
        cmocka_unit_test(no_game_has_the_same_idea_two_days_running),
        cmocka_unit_test(gold_in_the_minute_takes_both_care_and_speed),
        cmocka_unit_test(a_minute_never_refills_and_ends_with_its_time),
        cmocka_unit_test(a_board_of_the_minute_is_done_when_only_pairs_are_left),
        SCENE_TEST(an_account_makes_each_puzzle_once_and_remakes_a_damaged_one),
        SCENE_TEST(a_host_ranks_by_medal_then_moves_then_time),
        SCENE_TEST(a_host_takes_only_the_days_own_puzzle),
        SCENE_TEST(a_daily_counts_for_its_day_alone),
        SCENE_TEST(a_daily_is_hidden_until_the_viewer_has_finished_it),
        SCENE_TEST(an_earlier_versions_dailies_keep_their_days_and_lead_into_the_streak),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
