/*
 * The frozen games, seeds and refusals of tests/records. Stored games depend on them: add to those
 * files, and never change one to make this pass.
 */
#include "playing.h"

#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "modes/modes.h"
#include "modes/pipes/rules.h"
#include "modes/sword/rules.h"

enum { LINE_SIZE = 512, PIPES_LISTED = 32 };

static FILE *open_beside(const char *stem, const char *suffix)
{
    char path[LINE_SIZE];

    text_format(path, sizeof path, "%.*s.%s", (int)strcspn(stem, "."), stem, suffix);

    FILE *file = fopen(path, "r");
    if (!file)
        fail_msg("cannot open %s", path);
    return file;
}

/* Each expected line must be in the report, which later releases may add to. */
static void check_record(const char *path)
{
    FILE *expected = open_beside(path, "expected");
    int fd = open(path, O_RDONLY);
    char report[4 * LINE_SIZE];
    char line[LINE_SIZE] = "\n";
    int count = 0;
    Game game;
    Error error;

    if (!record_read(fd, &game, NULL, &error))
        fail_msg("%s:%u: %s", path, (unsigned)error.line, error.cause);
    text_format(report, sizeof report, "\n%s", playing_report(&game));
    for (; fgets(line + 1, sizeof line - 1, expected); count++)
        if (!strstr(report, line))
            fail_msg("%s should give%sbut gives%s", path, line, report);
    assert_true(count >= 3);
    game_free(&game);
    close(fd);
    fclose(expected);
}

TEST(every_frozen_record_replays_to_its_result)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        char pattern[LINE_SIZE];
        glob_t found;

        text_format(pattern, sizeof pattern, "tests/records/%s*.qdr", mode_at(mode)->name);
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++)
            check_record(found.gl_pathv[i]);
        globfree(&found);
    }
}

TEST(the_report_keeps_its_order)
{
    const Game *game = playing_start("mode pipes\nseed 1\nboard 1114/6117/5114/11..\nsupply 217\n"
                                     "1200 discard\n2750 place 3 4\n3400 place 4 4");

    assert_string_equal(playing_report(game), "mode pipes\nstatus won\nscore 1570\nmoves 3\n"
                                              "board 1114/6117/5114/1117\nwet 16\nqueue a9ab\n");
}

static void describe_pipes(Game *game, char text[LINE_SIZE])
{
    for (int i = 0; i < PIPES_LISTED; i++) {
        text_append(text, LINE_SIZE, "%x", (unsigned)PIPES(&game->state)->queue[0]);
        playing_moves(game, "0 discard");
    }
}

static void describe_sword(const Sword *sword, char text[LINE_SIZE])
{
    for (int i = 0; i < sword->army.size; i++) {
        const Unit *unit = &sword->army.units[i];

        text_append(text, LINE_SIZE, "%c %d %d ", UNIT_SYMBOLS[unit->kind], unit->column + 1,
                    unit->row + 1);
    }
    for (int kind = 1; kind <= PIECE_KINDS_WITH_MIRRORS; kind++) {
        Piece piece = piece_new((Tile)kind);

        if (memcmp(&piece, &sword->piece, sizeof piece) == 0)
            text_append(text, LINE_SIZE, "%d%d%d", kind, sword->next[0], sword->next[1]);
    }
}

/* Turns the commas into line ends, and returns how many lines that makes. */
static uint32_t unfold(char *line)
{
    uint32_t count = 1;

    line[strcspn(line, "\n")] = '\0';
    for (char *comma; (comma = strchr(line, ',')); count++)
        *comma = '\n';
    return count;
}

/* A line is header lines parted by commas, then " = " and what they deal. */
static void check_seed(const Rules *rules, char *line)
{
    size_t header_length = strcspn(line, "=");
    char dealt[LINE_SIZE] = "";

    unfold(line);

    Game *game = playing_start("mode %s\n%.*s", rules->name, (int)header_length, line);
    if (rules == &pipes_rules)
        describe_pipes(game, dealt);
    else if (rules == &sword_rules)
        describe_sword(SWORD(&game->state), dealt);
    else
        text_format(dealt, sizeof dealt, "%s", playing_board(game));
    assert_string_equal(dealt, line + header_length + strlen("= "));
}

static void check_refusal(const Rules *rules, char *line)
{
    enum { LINES_ADDED = 2 };
    const uint32_t last = LINES_ADDED + unfold(line);
    char record[2 * LINE_SIZE];
    Game game;
    Error error;

    text_format(record, sizeof record, "quadrille 1\nmode %s\n%s\n", rules->name, line);
    if (record_parse(record, &game, NULL, &error) || error.line != last)
        fail_msg("this should be refused at its last line:\n%s", record);
    game_free(&game);
}

/* Checks each line of every mode's file with `suffix`, which must have at least `fewest`. */
static void check_lists(const char *suffix, int fewest, void (*check)(const Rules *, char *line))
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        char line[LINE_SIZE];
        int count = 0;

        text_format(line, sizeof line, "tests/records/%s", mode_at(mode)->name);

        FILE *list = open_beside(line, suffix);
        while (fgets(line, sizeof line, list)) {
            if (line[0] != '#') {
                check(mode_at(mode), line);
                count++;
            }
        }
        assert_true(count >= fewest);
        fclose(list);
    }
}

TEST(every_seed_in_the_catalogues_deals_what_it_always_has)
{
    check_lists("seeds", 10, check_seed);
}

TEST(what_the_rules_refused_is_still_refused)
{
    check_lists("refused", 1, check_refusal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frozen_record_replays_to_its_result),
        cmocka_unit_test(the_report_keeps_its_order),
        cmocka_unit_test(every_seed_in_the_catalogues_deals_what_it_always_has),
        cmocka_unit_test(what_the_rules_refused_is_still_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
