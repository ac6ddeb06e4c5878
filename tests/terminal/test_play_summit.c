/* A climb with a summit, from its page to its story and its table. One game stands for all. */
#include <string.h>

#include "core/climb.h"
#include "store/result.h"
#include "terminal/link_play.h"
#include "terminal/play_sitting.h"
#include "ui/view/boons.h"

#define GAME "diamond"
#define SLOT SANDBOX_STATE "/current/" GAME "-climb.qdr"

static const Climb *the_climb(void)
{
    return mode_form(mode_named(GAME), FORM_CLIMB)->climb;
}

/* A ranked record of the expert's first win at rank 2 in which a boon is replaced. */
static const char *a_win(const Sandbox *box)
{
    for (int seed = 1;; seed++) {
        const char *solved =
            capture_run(box, harness_format("solve " GAME " --rank 2 --seed %d", seed)).out;
        const char *record = harness_format("quadrille 3\norigin random%s", strchr(solved, '\n'));

        assert_true(seed < 20);
        if (strstr(record, " replace ") &&
            play_imagine(box, record)->game.state.status == STATUS_WON)
            return record;
    }
}

/* The record up to the first line after which `has_arrived`, or up to the line before that. */
static const char *cut_at(const char *record, bool (*has_arrived)(const State *), bool stops_short)
{
    Game game;
    Reader reader;
    const char *line = record, *end = record;

    reader_init(&reader, &game, NULL);
    while (!has_arrived(&game.state)) {
        line = end;
        end = strchr(line, '\n') + 1;
        assert_true(reader_feed(&reader, line, (size_t)(end - line)));
    }
    game_free(&game);
    return harness_format("%.*s", (int)((stops_short ? line : end) - record), record);
}

static bool has_no_room(const State *state)
{
    return climb_is_choosing(state) && climb_needs_room(state, state->climb.offer[0]);
}

static bool is_at_boss(const State *state)
{
    return climb_boss_here(state) != NO_BOSS;
}

static bool has_beaten_one(const State *state)
{
    return state->climb.bosses_beaten != 0;
}

static Pty *resume(const Sandbox *box, const char *record, const char *sign)
{
    sandbox_write(box, SLOT, record);

    Pty *pty = play_start(box, GAME " --climb --no-animation");
    pty_wait_for(pty, sign);
    return pty;
}

/* Leaves, and checks that the record has gained this one move, or none if it is "", and any waits.
 */
static void assert_adds(Pty *pty, const Sandbox *box, const char *record, const char *move)
{
    const char *moves = "";

    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    for (const char *at = sandbox_read(box, SLOT) + strlen(record); *at;
         at = strchr(at, '\n') + 1) {
        at = strchr(at, ' ') + 1;
        if (strncmp(at, "wait", strlen("wait")) != 0)
            moves = harness_format("%s%.*s\n", moves, (int)strcspn(at, "\n"), at);
    }
    assert_string_equal(moves, move);
}

static void a_boon_is_replaced_or_an_offer_passed_only_on_purpose(void **state)
{
    const char *record = cut_at(a_win(*state), has_no_room, false);
    const ClimbState *progress = &play_imagine(*state, record)->game.state.climb;
    const Boon *old = &the_climb()->boons[progress->slots[1].boon];
    const char *replacement =
        harness_format("replace %s %s\n", old->name, the_climb()->boons[progress->offer[0]].name);
    Pty *pty = resume(*state, record, the_climb()->pass_text);

    play_wait_line(pty, "%s(, boss of| comes at) level",
                   boons_capitalize(the_climb()->bosses[progress->boss].name).text);
    play_press(pty, "    1111", "Give up which");
    assert_adds(pty, *state, record, "");

    pty = resume(*state, record, "Take a boon");
    pty_send(pty, "12 ");
    assert_adds(pty, *state, record, replacement);

    pty = resume(*state, record, "Take a boon");
    play_press(pty, "1", "Give up which");
    play_click_on(pty, harness_format("2 %s", boons_title(old, 1).text));
    pty_wait_for(pty, "Space give up");
    play_click_on(pty, harness_format("2 %s", boons_title(old, 1).text));
    assert_adds(pty, *state, record, replacement);

    pty = resume(*state, record, "Take a boon");
    play_click_on(pty, "Pass for");
    pty_wait_for(pty, "Space pass");
    play_click_on(pty, "Pass for");
    assert_adds(pty, *state, record, "pass\n");
}

static void a_space_after_a_boons_digit_plays_nothing(void **state)
{
    const char *record =
        cut_at(capture_run(*state, "solve pipes --climb --seed 1").out, climb_is_choosing, false);

    sandbox_write(*state, SANDBOX_STATE "/current/pipes-climb.qdr", record);

    Pty *pty = play_start(*state, "pipes --climb --no-animation");
    pty_wait_for(pty, "Take a boon");
    pty_send(pty, "1 q");
    assert_int_equal(pty_wait_exit(pty), 0);

    const char *added =
        sandbox_read(*state, SANDBOX_STATE "/current/pipes-climb.qdr") + strlen(record);
    assert_non_null(strstr(added, " boon "));
    assert_null(strstr(added, " place "));
}

static void a_boss_has_the_screen_until_a_key_which_plays_nothing(void **state)
{
    const char *record = cut_at(a_win(*state), is_at_boss, true);
    const Boss *boss = &the_climb()->bosses[play_imagine(*state, record)->game.state.climb.boss];
    Pty *pty = resume(*state, record, "Take a boon");

    play_press(pty, "4 ", "guards level 4");
    play_wait_prose(pty, boss->text);
    pty_send(pty, " ");
    pty_wait_gone(pty, "guards level 4");
    play_wait_ink(pty, boons_capitalize(boss->name).text, INK_BAD);
    assert_adds(pty, *state, record, "pass\n");
}

static void a_replay_shows_a_boss_fall(void **state)
{
    sandbox_write(*state, "a.qdr", cut_at(a_win(*state), has_beaten_one, false));

    Pty *pty = play_start(*state, "replay a.qdr");
    pty_wait_for(pty, "q back");
    play_press(pty, " ." PTY_LEFT PTY_RIGHT, "has fallen");
}

static void the_ending_tells_what_each_boon_earned_and_leads_to_the_next_rank(void **state)
{
    const char *record = a_win(*state);
    const State *end = &play_imagine(*state, record)->game.state;

    sandbox_write(*state, "a.qdr", record);

    Pty *pty = play_start(*state, "play a.qdr");
    pty_wait_for(pty, "You reached the summit at rank 2.");
    play_wait_line(pty, "best move +%d .*, in level %d", (int)end->climb.best_move,
                   end->climb.best_move_level);
    for (int i = 0; i < end->climb.slot_count; i++) {
        const Boon *boon = &the_climb()->boons[end->climb.slots[i].boon];
        int y = pty_wait_for(pty, "best move").y + 1 + i;

        pty_wait_for(pty, boons_earnings(boon, &end->climb.slots[i]).text);
        assert_int_equal(pty_cell(pty, pty_find(pty, "best move").x, y).character,
                         *boons_title(boon, 1).text);
    }
    pty_send(pty, "x");
    pty_wait_gone(pty, "best move");
    play_press(pty, "n", "climb · rank 3");
}

static void file_a_win(const Sandbox *box)
{
    sandbox_write(box, SANDBOX_STATE "/games/20261201-000000-0-1-" GAME ".qdr", a_win(box));
    sandbox_write(box, SANDBOX_STATE "/lessons/" GAME, "");
}

static void a_command_gets_the_open_rank_unless_it_names_one_or_a_seed(void **state)
{
    file_a_win(*state);
    pty_wait_for(play_start(*state, GAME " --climb"), "climb · rank 3");
    pty_wait_for(play_start(*state, GAME " --climb --seed 1"), "climb · rank 1");
    pty_wait_for(play_start(*state, GAME " --rank 8"), "climb · rank 8");
    assert_non_null(strstr(capture_run(*state, GAME " --rank 9").err, "from 1 to 8"));
}

static Pty *open_page(const Sandbox *box)
{
    Pty *pty = play_menu(box, "", USUAL_WINDOW);

    play_click_on(pty, "Clear groups of gems");
    play_press(pty, "l ", "Bosses beaten");
    return pty;
}

static void the_page_shows_what_was_won_and_starts_any_open_rank(void **state)
{
    file_a_win(*state);

    Pty *pty = open_page(*state);
    play_wait_line(pty, "rank 2 +won");
    pty_wait_for(pty, "▸ rank 3");
    pty_wait_for(pty, the_climb()->hardships[RANK_COUNT]);
    play_wait_line(pty, "Bosses beaten +3 of %d", the_climb()->boss_count);
    play_wait_line(pty, "summit +5 of");
    play_press(pty, "j ", "A win at rank 3 opens this one");
    play_press(pty, "kkk ", "climb · rank 1");
}

static void the_page_continues_a_climb_by_its_earlier_rules(void **state)
{
    sandbox_write(*state, SLOT,
                  "quadrille 2\nmode " GAME "\nclimb yes\nseed 1\norigin random\n5 wait\n");

    Pty *pty = open_page(*state);
    pty_wait_for(pty, "Space continue");
    play_press(pty, " ", "bronze at");
    assert_false(pty_shows(pty, "rank"));
}

static void the_tables_have_the_rank_the_level_and_the_build(void **state)
{
    Result result = result_of(&play_imagine(*state, a_win(*state))->game);
    const char *columns = harness_format("\tsilver\t2\t2\t12\t%s\n", result_boons(&result).text);

    sandbox_make_shared(*state);
    file_a_win(*state);

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    pty_wait_for(pty, "on this host");
    pty_wait_for(pty, "rank 2 summit");
    pty_wait_for(pty, harness_format("%.20s", result_boons(&result).text));

    const char *sheet = capture_run(*state, "scores " GAME).out;
    assert_non_null(strstr(strstr(sheet, "own\tbest\t"), columns));
    assert_non_null(strstr(strstr(sheet, "host\tbest\t"), columns));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_boon_is_replaced_or_an_offer_passed_only_on_purpose),
        sandboxed_test(a_space_after_a_boons_digit_plays_nothing),
        sandboxed_test(a_boss_has_the_screen_until_a_key_which_plays_nothing),
        sandboxed_test(a_replay_shows_a_boss_fall),
        sandboxed_test(the_ending_tells_what_each_boon_earned_and_leads_to_the_next_rank),
        sandboxed_test(a_command_gets_the_open_rank_unless_it_names_one_or_a_seed),
        sandboxed_test(the_page_shows_what_was_won_and_starts_any_open_rank),
        sandboxed_test(the_page_continues_a_climb_by_its_earlier_rules),
        sandboxed_test(the_tables_have_the_rank_the_level_and_the_build),
    };

    return run_side_by_side(tests);
}
