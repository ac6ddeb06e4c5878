/* What `quadrille scores` prints. */
#include <stdlib.h>
#include <string.h>

#include "cli/score_sheet.h"
#include "store_scene.h"

enum { CHRISTMAS = 20231225, COLUMN_COUNT = 21 };

static Contents sheet(const Store *store, const Rules *only, Day today, bool as_tabs)
{
    Contents contents = {""};
    FILE *out = fmemopen(contents.text, sizeof contents.text, "w");

    assert_non_null(out);
    score_sheet_print(out, store, only, today, as_tabs);
    fclose(out);
    return contents;
}

static void play_some_games(void)
{
    *scene.store.shared = '\0';
    script_play((Script){.seed = 7, .pace = 5000}, &scene.store);
    script_play((Script){.seed = 3, .pace = 300000}, &scene.store);
    script_play((Script){.seed = 9, .pace = 100, .is_chosen = true}, &scene.store);
    script_play((Script){.seed = 2, .pace = 1000, .size = 5}, &scene.store);
    script_play((Script){.seed = CHRISTMAS, .pace = 2000, .is_daily = true}, &scene.store);
}

static void people_get_aligned_tables_and_a_chart(void **state)
{
    (void)state;
    assert_string_equal(sheet(&scene.store, &pipes_rules, CHRISTMAS, false).text,
                        "pipes: no games finished yet\n");
    play_some_games();
    assert_string_equal(sheet(&scene.store, &pipes_rules, CHRISTMAS, false).text,
                        "pipes: 5 games played\n"
                        "\n"
                        "  Your best\n"
                        "           result  undos       time  date\n"
                        "   1          200      0       1:20  2023-11-14\n"
                        "   2          100      0       0:32  2023-12-25\n"
                        "   3            0      0    1:20:00  2023-11-18\n"
                        "\n"
                        "  Your best, with --size 5\n"
                        "           result  undos       time  date\n"
                        "   1          100      0       0:25  2023-11-14\n"
                        "\n"
                        "  Your dailies\n"
                        "           result  undos       time  date\n"
                        "              100      0       0:32  2023-12-25\n"
                        "\n"
                        "  Last 4 games, oldest first\n"
                        "              300 |     #\n"
                        "                  | #   #\n"
                        "                  | #   # .\n"
                        "                  | #   # #\n"
                        "                0 +--------\n");
}

static void programs_get_a_row_for_each_result(void **state)
{
    (void)state;
    play_some_games();
    assert_string_equal(
        sheet(&scene.store, &pipes_rules, CHRISTMAS, true).text,
        "scope\ttable\tmode\toptions\tplace\tplayer\tscore\tmoves\tundos\tmilliseconds\tstatus\t"
        "ranked\tdate\tseed\tgames\tclean\tmedal\trevision\trank\tlevel\tboons\n"
        "own\tplayed\tpipes\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-\t5\t-\t-\t1\t-\t-\t-\n"
        "own\tbest\tpipes\t-\t1\t-\t200\t16\t0\t80000\tover\tyes\t2023-11-14\t7\t-\tyes\t-\t1\t-\t-"
        "\t-\n"
        "own\tbest\tpipes\t-\t2\t-\t100\t16\t0\t32000\tover\tyes\t2023-12-25\t20231225\t-\tyes\t-"
        "\t1\t-\t-\t-\n"
        "own\tbest\tpipes\t-\t3\t-\t0\t16\t0\t4800000\tover\tyes\t2023-11-18\t3\t-\tyes\t-\t1\t-\t-"
        "\t-\n"
        "own\tbest\tpipes\t--size "
        "5\t1\t-\t100\t25\t0\t25000\tover\tyes\t2023-11-14\t2\t-\tyes\t-\t1\t-\t-\t-\n"
        "own\tdaily\tpipes\t-\t1\t-\t100\t16\t0\t32000\tover\tyes\t2023-12-25\t20231225\t-\tyes\t-"
        "\t1\t-\t-\t-\n"
        "own\trecent\tpipes\t-\t1\t-\t200\t16\t0\t80000\tover\tyes\t2023-11-14\t7\t-\tyes\t-\t1\t-"
        "\t-\t-\n"
        "own\trecent\tpipes\t-\t2\t-\t0\t16\t0\t4800000\tover\tyes\t2023-11-18\t3\t-\tyes\t-\t1\t-"
        "\t-\t-\n"
        "own\trecent\tpipes\t-\t3\t-\t300\t16\t0\t1600\tover\tno\t2023-11-14\t9\t-\tyes\t-\t1\t-\t-"
        "\t-\n"
        "own\trecent\tpipes\t-\t4\t-\t100\t16\t0\t32000\tover\tyes\t2023-12-25\t20231225\t-\tyes\t-"
        "\t1\t-\t-\t-\n");
}

static int count_of(const char *line, char wanted)
{
    int count = 0;

    for (; *line; line++)
        count += *line == wanted;
    return count;
}

static void a_guest_gets_the_hosts_tables_in_the_same_shape(void **state)
{
    Store player = scene_hosted("twenty-letters-in-it"), guest = scene_hosted(NULL);

    (void)state;
    script_play((Script){.seed = 7, .pace = 200000000}, &player);
    scene_play_puzzle(&player, scene_daily(&pipes_rules, scene.today), 100000000, NULL);

    Contents people = sheet(&guest, NULL, scene.today, false);
    assert_non_null(strstr(people.text, "Best on this host\n"));
    assert_non_null(strstr(people.text, "Today's daily on this host\n"));
    assert_non_null(strstr(people.text, "twenty-letters-in-it@"));
    assert_non_null(strstr(people.text, "\n\nsword: no games"));
    for (const char *line = strtok(people.text, "\n"); line; line = strtok(NULL, "\n"))
        assert_in_range(strlen(line), 1, 79);

    Contents tabs = sheet(&guest, NULL, scene.today, true);
    assert_non_null(strstr(tabs.text, "\nhost\tbest\tpipes\t-\t1\ttwenty-letters-in-it@"));
    assert_non_null(strstr(tabs.text, "\nhost\tdaily\tpipes\t"));
    for (const char *line = strtok(tabs.text, "\n"); line; line = strtok(NULL, "\n"))
        assert_int_equal(count_of(line, '\t'), COLUMN_COUNT - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(people_get_aligned_tables_and_a_chart),
        SCENE_TEST(programs_get_a_row_for_each_result),
        SCENE_TEST(a_guest_gets_the_hosts_tables_in_the_same_shape),
    };

    return cmocka_run_group_tests_name("score sheet", tests, NULL, NULL);
}
