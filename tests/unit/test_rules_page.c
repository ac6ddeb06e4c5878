/* quadrille-games(6) has a part for every game and form, with the program's own boons and medals.
 */
#include "playing.h"

#include <string.h>

#include "core/climb.h"
#include "core/medal.h"
#include "core/racing.h"
#include "modes/modes.h"

enum { PAGE_SIZE = 256 * 1024, LINE_SIZE = 128 };

static char page[PAGE_SIZE];

static int read_page(void **state)
{
    FILE *file = fopen("man/quadrille-games.6", "r");

    (void)state;
    if (!file)
        return -1;

    const size_t size = fread(page, 1, sizeof page - 1, file);
    return fclose(file) == 0 && size > 0 ? 0 : -1;
}

/* Returns what follows the line, which must come after `text`. */
static const char *expect_line(const char *text, const char *line)
{
    char whole[LINE_SIZE];

    text_format(whole, sizeof whole, "\n%s\n", line);

    const char *at = strstr(text, whole);
    if (!at)
        fail_msg("man/quadrille-games.6 lacks \"%s\", or has it out of order", line);
    return at + strlen(whole) - 1;
}

/* "pipes' climb", "sword's puzzles" */
static Label name_of_form(const Rules *rules, const char *form)
{
    const bool ends_in_s = rules->name[strlen(rules->name) - 1] == 's';
    Label name;

    text_format(name.text, sizeof name.text, "%s'%s %s", rules->name, ends_in_s ? "" : "s", form);
    return name;
}

TEST(every_game_has_its_rules_its_puzzles_and_its_race)
{
    char line[LINE_SIZE];

    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);

        text_format(line, sizeof line, ".Ss %s", rules->name);
        expect_line(page, line);
        text_format(line, sizeof line, ".Ss %s", name_of_form(rules, "puzzles").text);
        if (mode_form(rules, FORM_PUZZLE))
            expect_line(page, line);
        text_format(line, sizeof line, "\n.It %s\nThe usual line is %d,", rules->name,
                    mode_racing(rules)->line);
        assert_non_null(strstr(page, line));
    }
}

/* Offers depend on these too. */
TEST(the_boons_that_can_be_upgraded_are_listed)
{
    const char *at = expect_line(page, ".Ss Offers");

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const Climb *climb = mode_form(mode_at(mode), FORM_CLIMB)->climb;

        at = expect_line(at, label_of(".It %s", mode_at(mode)->name).text);
        for (const Boon *boon = climb->boons; boon < climb->boons + climb->boon_count; boon++) {
            if (boon->upgrade.to) {
                at += strspn(at, ", \n");
                assert_memory_equal(at, boon->name, strlen(boon->name));
                at += strlen(boon->name);
            }
        }
        assert_memory_equal(at, "\n.", 2);
    }
}

/* Offers depend on the order. */
TEST(every_revision_of_a_climb_lists_its_boons_bosses_and_ranks_in_order)
{
    char line[LINE_SIZE];

    FOR_EACH_RANKED (rules) {
        if (!rules->climb)
            continue;
        text_format(line, sizeof line, ".Sh CLIMBS, REVISION %d", rules_revision(rules));

        const char *at = expect_line(page, line);
        text_format(line, sizeof line, ".Ss %s", name_of_form(rules, "climb").text);
        at = expect_line(at, line);
        for (int i = 0; i < rules->climb->boon_count; i++) {
            const Boon *boon = &rules->climb->boons[i];

            if (!boon->name)
                continue;
            text_format(line, sizeof line, boon->most > 0 ? ".It %s (%d)" : ".It %s", boon->name,
                        boon->most);
            at = expect_line(at, line);
        }
        for (int i = 0; i < rules->climb->boss_count; i++) {
            text_format(line, sizeof line, ".It %s", rules->climb->bosses[i].name);
            at = expect_line(at, line);
        }
        for (int rank = 2; rank <= RANK_COUNT && rules_have_summit(rules); rank++) {
            text_format(line, sizeof line, ".It rank %d", rank);
            at = expect_line(at, line);
        }
    }
}

static void expect_medals(const Rules *rules, const int options[OPTIONS_MAX], const char *suffix)
{
    char line[LINE_SIZE];

    if (medal_figure(rules, options, MEDAL_BRONZE) == 0)
        return;
    if (rules->climb)
        text_format(line, sizeof line, ".It %s, revision %d%s", name_of_form(rules, "climb").text,
                    rules_revision(rules), suffix);
    else
        text_format(line, sizeof line, ".It %s%s", rules->name, suffix);
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        text_append(line, sizeof line, " Ta %d", medal_figure(rules, options, medal));
    expect_line(page, line);
}

TEST(every_medal_that_takes_a_figure_is_listed)
{
    FOR_EACH_RANKED (rules) {
        int options[OPTIONS_MAX];

        rules_default_options(rules, options);
        expect_medals(rules, options, "");
        if (rules->untimed_option) {
            options[rules->untimed_option - rules->options] = 1;
            expect_medals(rules, options, ", untimed");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_its_rules_its_puzzles_and_its_race),
        cmocka_unit_test(the_boons_that_can_be_upgraded_are_listed),
        cmocka_unit_test(every_revision_of_a_climb_lists_its_boons_bosses_and_ranks_in_order),
        cmocka_unit_test(every_medal_that_takes_a_figure_is_listed),
    };

    return cmocka_run_group_tests(tests, read_page, NULL);
}
