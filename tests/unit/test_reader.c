#include "playing.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PIPES_HEADER "quadrille 1\nmode pipes\nseed 1\n"
#define GET47_HEADER "quadrille 1\nmode get47\nseed 1\n"
#define SWORD_HEADER "quadrille 1\nmode sword\nseed 1\n"
#define EIGHT_EMPTY_ROWS "...../...../...../...../...../...../...../....."

static const char clean[] = "quadrille 3\nmode pipes\nseed 7\nsize 4\norigin daily\n"
                            "date 2026-12-25T18:30:00Z\nboard a.../..../..../...b\nsupply 1ab\n"
                            "0 place 2 1\n10 discard\n20 tip\n30 undo\n40 wait\n";

static const char *const as_people_save_it[] = {
    clean,
    "\xEF\xBB\xBFquadrille 1\r\nmode pipes\r\nseed 7\r\n\r\norigin daily\r\n"
    "date 2026-12-25T18:30:00Z\r\nboard a.../..../..../...b\r\nsupply 1ab\r\n"
    "0 place 2 1\r\n10 discard\r\n20 tip\r\n30 undo\r\n40 wait\r\n\r\n",
    "quadrille 1\rmode pipes\rseed 7\rorigin daily\rdate 2026-12-25T18:30:00Z\r"
    "board a.../..../..../...b\rsupply 1ab\r0 place 2 1\r10 discard\r20 tip\r30 undo\r40 wait",
    "\n# caf\xC3\xA9\n QUADRILLE\t1 \nSupply 1AB # first\nBoard A.../..../..../...B\n"
    "DATE 2026-12-25t18:30:00z\nOrigin Daily\n\t\nSEED  007\nMode Pipe-Connect\n"
    "0\tPLACE\t2\t1\n  010 Discard#no\n20 TIP\n30 Undo\n40 wait  ",
};

static void assert_reads_as_clean(Game *game, MoveList *moves)
{
    char *written = playing_record(&game->setup, moves);

    assert_string_equal(written, clean);
    free(written);
    LIST_FREE(moves);
    game_free(game);
}

static Error fault_of(const char *text)
{
    Game game;
    Error error;

    assert_false(record_parse(text, &game, NULL, &error));
    game_free(&game);
    return error;
}

static void assert_fault(const Error *error, uint32_t line, const char *cause)
{
    assert_string_equal(error->cause, cause);
    assert_int_equal(error->line, line);
}

/* `before`, and then `count` of `filler`. It lasts until the next call. */
static const char *padded(const char *before, char filler, size_t count)
{
    static char text[2 * RECORD_LINE_MAX];

    memset(text, 0, sizeof text);
    text_format(text, sizeof text, "%s", before);
    memset(text + strlen(before), filler, count);
    return text;
}

static bool is_valid(const char *text)
{
    Game game;
    Error error;
    bool valid = record_parse(text, &game, NULL, &error);

    game_free(&game);
    return valid;
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one_in_pieces_of_any_size)
{
    for (int i = 0; i < COUNT_OF(as_people_save_it); i++) {
        const char *text = as_people_save_it[i];
        size_t length = strlen(text);

        for (size_t piece = 1; piece <= length; piece++) {
            Game game;
            MoveList moves = {0};
            Reader reader;

            reader_init(&reader, &game, &moves);
            for (size_t at = 0; at < length; at += piece)
                assert_true(
                    reader_feed(&reader, text + at, piece < length - at ? piece : length - at));
            assert_true(reader_finish(&reader));
            assert_reads_as_clean(&game, &moves);
        }
    }
}

TEST(a_record_is_read_from_a_pipe)
{
    int ends[2];
    Game game;
    MoveList moves = {0};
    Error error;

    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], clean, strlen(clean)), strlen(clean));
    close(ends[1]);
    assert_true(record_read(ends[0], &game, &moves, &error));
    close(ends[0]);
    assert_reads_as_clean(&game, &moves);
}

TEST(each_fault_has_its_line_and_its_cause)
{
    static const char not_a_record[] = "not a record: it must start with 'quadrille 3'";
    static const char bad_shape[] = "the board must be 4 rows of 4, parted by '/'";
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"", 1, "not a record: it is empty"},
        {"\n# nothing\n", 1, "not a record: it is empty"},
        {"\nmode pipes", 2, not_a_record},
        {"quadrille", 1, not_a_record},
        {"quadrille 0", 1, not_a_record},
        {"quadrille one", 1, not_a_record},
        {"quadrille 1\nseed 1\n", 2, "the header has no mode line"},
        {"quadrille 1\nmode pipes\n\n0 discard", 4, "the header has no seed line"},
        {"quadrille 1\r\nmode \033chess\r\nseed 1", 2,
         "mode must be pipes, get47, diamond, cluster or sword, not '?chess'"},
        {"quadrille 1\rmode pipes\rseed 18446744073709551616", 3,
         "seed must be a number from 0 to 18446744073709551615, not '18446744073709551616'"},
        {PIPES_HEADER "Seed 2", 4, "'Seed' is given twice"},
        {PIPES_HEADER "size", 4,
         "'size' must be a key with one value, or a move that starts with its time"},
        {PIPES_HEADER "place 1 1", 4,
         "'place' must be a key with one value, or a move that starts with its time"},
        {PIPES_HEADER "target 47\n0 discard", 4,
         "unknown key 'target'; pipes takes seed, size, origin, date, board or supply, and a move "
         "starts with its time"},
        {PIPES_HEADER "size 9", 4, "size must be a number from 4 to 8, not '9'"},
        {SWORD_HEADER "untimed 1", 4, "untimed must be yes or no, not '1'"},
        {PIPES_HEADER "origin mine", 4, "origin must be chosen, random or daily, not 'mine'"},
        {PIPES_HEADER "date today", 4, "date must look like 2026-12-25T18:30:00Z, not 'today'"},
        {PIPES_HEADER "board ..../..../....", 4, bad_shape},
        {PIPES_HEADER "board ..../..../..../..../", 4, bad_shape},
        {PIPES_HEADER "board ..../.../...../....", 4, bad_shape},
        {PIPES_HEADER "board ..../..c./..../....", 4,
         "'c' is not a tile here; use one of .123456789ab"},
        {GET47_HEADER "board .234567/", 4, "'.' is not a tile here; use one of 1234567"},
        {PIPES_HEADER "supply 1.", 4, "'.' is not a tile here; use one of 123456789ab"},
        {SWORD_HEADER "supply 6", 4, "'6' is not a tile here; use one of 12345"},
        {"quadrille 1\nmode diamond\nsupply 5\nkinds 4\nseed 1", 3,
         "'5' is not a tile here; use one of 1234"},
        {SWORD_HEADER "board ...../i..../" EIGHT_EMPTY_ROWS, 4,
         "foes stand in rows 4 to 10, under the sword"},
        {SWORD_HEADER "board ...../...../...../...../...../...../...../i..../iiiii/iiiii", 4,
         "a wave has ten foes at most, counting the monk"},
        {PIPES_HEADER "0 discard\nsize 5", 5,
         "a move must start with its time in milliseconds, not 'size'"},
        {PIPES_HEADER "-1 discard", 4,
         "a time must be whole milliseconds from 0 to 3600000000, not '-1'"},
        {PIPES_HEADER "1.5 discard", 4,
         "a time must be whole milliseconds from 0 to 3600000000, not '1.5'"},
        {PIPES_HEADER "3600000000 wait\n3600000001 wait", 5,
         "a time must be whole milliseconds from 0 to 3600000000, not '3600000001'"},
        {PIPES_HEADER "100", 4, "the time has no move after it"},
        {PIPES_HEADER "0 deal", 4,
         "a move in pipes is place, discard, undo, tip or wait, not 'deal'"},
        {SWORD_HEADER "0 up", 4,
         "a move in sword is left, right, down, cw, ccw, launch, tip or wait, not 'up'"},
        {PIPES_HEADER "0 discard 1", 4, "discard takes nothing after it"},
        {PIPES_HEADER "0 place 1", 4, "place takes a column and a row"},
        {GET47_HEADER "0 swap 1 1 up up up", 4, "swap takes a column, a row and a direction"},
        {PIPES_HEADER "0 place 0 1", 4, "the column must be a number from 1 to 4, not '0'"},
        {PIPES_HEADER "0 place 1 257", 4, "the row must be a number from 1 to 4, not '257'"},
        {GET47_HEADER "0 swap 1 1 north", 4,
         "the direction must be left, right, up or down, not 'north'"},
        {PIPES_HEADER "0 place 1 1\n\n0 place 1 1\n0 deal", 6, "that cell already has a pipe"},
        {"quadrille 1\na 1\nb 1\nc 1\nd 1\ne 1\nf 1\ng 1\nh 1\ni 1\nj 1\nk 1\nl 1\nm 1\nn 1\no 1\n"
         "p 1\nq 1\nr 1\ns 1\nt 1\nu 1\nv 1\nw 1\nx 1\ny 1",
         26, "a header cannot have over 24 lines"},
        {"quadrille 2\nmode pipes\nseed 1\nrevision 1", 4,
         "a revision needs 'quadrille 3' as the first line"},
        {"quadrille 3\nmode pipes\nseed 1\nrevision 0", 4,
         "revision must be a number from 1 to 999, not '0'"},
        {"quadrille 3\nmode pipes\nrevision 2\nseed 1", 3,
         "revision 2 is newer than this program's 1; upgrade quadrille"},
        {PIPES_HEADER "0 place 1 1\n0 restart", 5, "only a puzzle can be restarted"},
        {PIPES_HEADER "0 place 1 1\n0 undo\n0 discard\n0 redo", 7, "there is nothing to redo"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = fault_of(cases[i].text);

        assert_fault(&error, cases[i].line, cases[i].cause);
    }
}

TEST(a_newer_version_says_to_upgrade_and_nothing_more_is_read)
{
    static const char text[] = "quadrille 9\nanything at all\n";
    Game game;
    Reader reader;

    reader_init(&reader, &game, NULL);
    assert_false(reader_feed(&reader, text, strlen(text)));
    assert_false(reader_feed(&reader, clean, strlen(clean)));
    assert_false(reader_finish(&reader));
    assert_true(reader.error.is_newer);
    assert_fault(&reader.error, 1,
                 "format version 9 is newer than this program's 3; upgrade quadrille");
}

TEST(lines_supplies_and_values_are_read_up_to_their_limits)
{
    static const struct {
        const char *before;
        char filler;
        size_t most;
        const char *cause;
    } limits[] = {
        {PIPES_HEADER, '#', 4096, "a line cannot be over 4096 bytes"},
        {PIPES_HEADER "supply ", '1', 2000, "a supply cannot have over 2000 tiles"},
        {"quadrille 1\nmode pipes\n\nseed ", '0', 127, "the value of 'seed' is too long"},
    };

    for (int i = 0; i < COUNT_OF(limits); i++) {
        Error error = fault_of(padded(limits[i].before, limits[i].filler, limits[i].most + 1));

        assert_fault(&error, 4, limits[i].cause);
        assert_true(is_valid(padded(limits[i].before, limits[i].filler, limits[i].most)));
    }
}

/* Feeds `line` after a header until it is refused. */
static Error fault_of_endless(const char *line)
{
    Game game;
    Reader reader;

    reader_init(&reader, &game, NULL);
    assert_true(reader_feed(&reader, PIPES_HEADER, strlen(PIPES_HEADER)));
    while (reader_feed(&reader, line, strlen(line)))
        continue;
    game_free(&game);
    return reader.error;
}

TEST(endless_text_and_endless_moves_are_refused)
{
    char comment[1024 + 1] = "";

    memset(comment, '#', 1023);
    comment[1023] = '\n';

    Error error = fault_of_endless(comment);
    assert_fault(&error, 3 + 32 * 1024, "a record cannot be over 32 MiB");
    error = fault_of_endless("0 discard\n0 undo\n");
    assert_fault(&error, 3 + 1000001, "a game cannot have over 1,000,000 moves");
}

static Error fault_of_file(const char *path)
{
    int fd = open(path, O_RDONLY);
    Game game;
    Error error;

    assert_true(fd >= 0);
    assert_false(record_read(fd, &game, NULL, &error));
    close(fd);
    return error;
}

TEST(zeroes_and_utf16_are_not_text)
{
    static const char cause[] = "this is not plain text: it has a NUL byte; save a record as UTF-8";
    static const char utf16[] = "\xFF\xFEq\0u\0\n";
    Error error = fault_of_file("/dev/zero");
    Game game;
    Reader reader;

    assert_fault(&error, 1, cause);
    reader_init(&reader, &game, NULL);
    assert_false(reader_feed(&reader, utf16, sizeof utf16));
    assert_fault(&reader.error, 1, cause);
}

TEST(a_failure_to_read_has_no_line)
{
    Game game;
    Error error;

    assert_false(record_read(-1, &game, NULL, &error));
    assert_fault(&error, 0, strerror(EBADF));
}

TEST(a_torn_last_line_can_be_dropped)
{
    static const char text[] = PIPES_HEADER "0 discard\n10 pla";
    Game game;
    Reader reader;

    reader_init(&reader, &game, NULL);
    assert_true(reader_feed(&reader, text, strlen(text)));
    assert_int_equal(reader_drop_partial_line(&reader), strlen("10 pla"));
    assert_true(reader_finish(&reader));
    assert_int_equal(game.played, 1);
    game_free(&game);
}

TEST(a_failure_to_write_is_reported)
{
    FILE *read_only = fopen("/dev/zero", "r");

    assert_non_null(read_only);
    assert_false(record_write(read_only, &playing_start("mode pipes\nseed 1")->setup, NULL));
    fclose(read_only);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one_in_pieces_of_any_size),
        cmocka_unit_test(a_record_is_read_from_a_pipe),
        cmocka_unit_test(each_fault_has_its_line_and_its_cause),
        cmocka_unit_test(a_newer_version_says_to_upgrade_and_nothing_more_is_read),
        cmocka_unit_test(lines_supplies_and_values_are_read_up_to_their_limits),
        cmocka_unit_test(endless_text_and_endless_moves_are_refused),
        cmocka_unit_test(zeroes_and_utf16_are_not_text),
        cmocka_unit_test(a_failure_to_read_has_no_line),
        cmocka_unit_test(a_torn_last_line_can_be_dropped),
        cmocka_unit_test(a_failure_to_write_is_reported),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
