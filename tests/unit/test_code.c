/* Puzzles' codes, and puzzles as people write them. Never change tests/records/codes to pass. */
#include "playing.h"

#include <string.h>

#include "core/record/code.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"

#define STRAY "cluster-1a82vcj0ynfg"

static void assert_opens(const char *text, const Setup *expected)
{
    Setup setup;
    Error error;

    if (!code_read(text, &setup, &error))
        fail_msg("%s: %s", text, error.cause);
    assert_ptr_equal(setup.rules, expected->rules);
    assert_int_equal(setup_fingerprint(&setup), setup_fingerprint(expected));
    assert_int_equal(setup.par, 0);
}

static void assert_refused(const char *text, const char *cause)
{
    Error error;

    if (code_read(text, &(Setup){0}, &error) || !strstr(error.cause, cause))
        fail_msg("%s should be refused with \"%s\"", text, cause);
}

TEST(frozen_codes_open_and_are_written_the_same)
{
    FILE *file = fopen("tests/records/codes", "r");
    char line[512];
    int count = 0;

    assert_non_null(file);
    while (fgets(line, sizeof line, file)) {
        char *header = line;
        const char *code = strsep(&header, " ");

        if (*line == '#')
            continue;
        for (char *comma; (comma = strchr(header, ','));)
            *comma = '\n';

        const Setup *setup = &playing_start("puzzle frozen\n%s", header)->setup;
        assert_opens(code, setup);
        assert_string_equal(code_of(setup).text, code);
        count++;
    }
    fclose(file);
    assert_int_equal(count, 11);
}

TEST(every_puzzle_of_the_ladders_travels)
{
    Setup setup;

    for (int mode = 0; mode < MODE_COUNT; mode++)
        for (int number = 1; ladder_puzzle(mode_at(mode), number, &setup); number++)
            assert_opens(code_of(&setup).text, &setup);
}

/* From a board of rocks to one that is all in the tray. The other games have shorter codes. */
TEST(no_puzzle_is_too_large_for_a_code)
{
    const Setup *pipes = &playing_start("mode pipes\npuzzle a\nsize 8\nsupply 1\nboard .xxxxxxx"
                                        "/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx"
                                        "/xxxxxxxx")
                              ->setup;
    Setup setup = *pipes;

    FOR_EACH_CELL (cell, &setup.board) {
        board_set(&setup.board, cell, TILE_EMPTY);
        setup.supply.count = (uint16_t)board_count_empty(&setup.board);
        setup.supply.tiles[setup.supply.count - 1] = (Tile)(1 + cell.column);
        assert_true(strlen(code_of(&setup).text) <= 78);
        assert_opens(code_of(&setup).text, &setup);
    }
}

TEST(a_code_survives_a_chat)
{
    static const char *const texts[] = {
        "CLUSTER-1A82VCJ0YNFG",
        "Cluster-1a82vcj0ynfg.",
        "(`" STRAY "`)!",
        "cluster-1a82v cj0ynfg",
        "cluster-1a82v-\ncj0ynfg",
        "cluster-la82ucjOynfg",
        "try ssh -t pipes-host play " STRAY " and tell me",
    };
    const Setup *stray = &playing_start("mode cluster\npuzzle a\nboard ..1..../222111.")->setup;

    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_opens(texts[i], stray);
}

static void assert_slips_are_caught(Code code)
{
    size_t length = strlen(code.text);

    for (size_t at = strcspn(code.text, "-") + 1; at < length; at++) {
        Code cut = code, short_of_one = code, swapped = code, wrong = code;

        cut.text[at] = '\0';
        assert_refused(cut.text, "cut short");
        memmove(short_of_one.text + at, code.text + at + 1, length - at);
        assert_refused(short_of_one.text, "mistyped");
        swapped.text[at] = code.text[at + 1];
        swapped.text[at + 1] = code.text[at];
        if (at + 1 < length && code.text[at] != code.text[at + 1])
            assert_refused(swapped.text, "mistyped");
        for (const char *digit = "0123456789abcdefghjkmnpqrstvwxyz"; *digit; digit++)
            if ((wrong.text[at] = *digit) != code.text[at])
                assert_refused(wrong.text, "mistyped");
    }
}

TEST(every_slip_and_cut_is_caught)
{
    Setup setup;

    for (int mode = 0; mode < MODE_COUNT; mode++)
        for (int number = 1; ladder_puzzle(mode_at(mode), number, &setup); number += 29)
            assert_slips_are_caught(code_of(&setup));
    assert_refused("sword-1a82vcj0ynfg", "mistyped");
    assert_refused("uster-1a82vcj0ynfg", "starts with its game");
    assert_refused("diamond-1a82vcj0ynfg", "starts with its game");
    assert_refused("", "starts with its game");
}

TEST(a_true_check_is_not_enough)
{
    assert_refused("cluster-2abce9tn", "upgrade");
    assert_refused("cluster-1a82vcj000sm1n", "mistyped");
    assert_refused("cluster-1b01dp8a37j", "floats over a gap");
    assert_refused("cluster-1eya8x", "no tiles");
    assert_refused("sword-190h248h248h248h248h248h248h248h248h248h24808qwsv", "under the sword");
}

TEST(a_missing_file_is_not_taken_for_a_code)
{
    assert_true(code_is_meant(STRAY "."));
    assert_true(code_is_meant("clustr-1a82vcj0ynfg"));
    assert_false(code_is_meant("cluster-1.qdr"));
    assert_false(code_is_meant("games/cluster-1"));
    assert_false(code_is_meant("mine"));
}

static const char *cause_of(const char *record)
{
    static Error error;
    Game game;

    assert_false(record_parse(record, &game, NULL, &error));
    game_free(&game);
    return error.cause;
}

TEST(a_small_heap_stands_on_the_floor_and_a_large_one_is_told_the_limit)
{
    char large[512] = "quadrille 3\nmode cluster\npuzzle a\nboard 111111111111111";

    assert_string_equal(
        playing_board(playing_start("mode cluster\npuzzle a\nboard 1...2/11.22/33344/12344")),
        "......./......./......./.1...2./.11.22./.33344./.12344.");
    assert_string_equal(playing_board(playing_start("mode get47\npuzzle a\nboard 1211")),
                        "......./......./......./......./......./......./.1211..");
    for (int row = 1; row < 15; row++)
        text_append(large, sizeof large, "/111111111111111");
    assert_non_null(strstr(cause_of(large), "at most 7 equal rows of 7"));
    assert_non_null(
        strstr(cause_of("quadrille 3\nmode cluster\npuzzle a\nboard 11/111"), "equal rows"));
}

TEST(a_puzzle_that_is_written_wrongly_is_told_the_real_cause)
{
    assert_non_null(strstr(cause_of("quadrille 3\nmode cluster\nseed 1\nboard ..1..../222111."),
                           "add the line 'puzzle NAME'"));
    assert_non_null(strstr(cause_of("quadrille 3\nmode get47\nboard 1211"), "'puzzle NAME'"));
    assert_non_null(strstr(cause_of("SAVEFILE:41:Another game\n"), "'quadrille 3'"));
    assert_non_null(strstr(
        cause_of(
            "quadrille 3\nmode cluster\nboard 111\npuzzle a b c d e f g h i j k l m n o p q r"),
        "over 32 characters"));
}

TEST(a_name_may_be_several_words)
{
    const Game *game = playing_start("mode cluster\npuzzle  my\tfirst one # new\nboard 111");

    assert_string_equal(game->setup.puzzle, "my first one");
    playing_assert_replays(game, &(MoveList){0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frozen_codes_open_and_are_written_the_same),
        cmocka_unit_test(every_puzzle_of_the_ladders_travels),
        cmocka_unit_test(no_puzzle_is_too_large_for_a_code),
        cmocka_unit_test(a_code_survives_a_chat),
        cmocka_unit_test(every_slip_and_cut_is_caught),
        cmocka_unit_test(a_true_check_is_not_enough),
        cmocka_unit_test(a_missing_file_is_not_taken_for_a_code),
        cmocka_unit_test(a_small_heap_stands_on_the_floor_and_a_large_one_is_told_the_limit),
        cmocka_unit_test(a_puzzle_that_is_written_wrongly_is_told_the_real_cause),
        cmocka_unit_test(a_name_may_be_several_words),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
