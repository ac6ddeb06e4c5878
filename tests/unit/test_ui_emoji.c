/* A terminal may draw a character that has an emoji form in colour, and two columns wide. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/draw/glyph.h"
#include "unit/playing.h"

/* All outside ASCII with Unicode's Emoji property. Blocks that are mostly emoji are taken whole. */
static bool has_emoji_form(unsigned long character)
{
    static const unsigned long ranges[][2] = {
        {0xA9, 0xA9},        {0xAE, 0xAE},     {0x203C, 0x203C}, {0x2049, 0x2049}, {0x2122, 0x2122},
        {0x2139, 0x2139},    {0x2194, 0x2199}, {0x21A9, 0x21AA}, {0x231A, 0x231B}, {0x2328, 0x2328},
        {0x23CF, 0x23CF},    {0x23E9, 0x23FA}, {0x24C2, 0x24C2}, {0x25AA, 0x25AB}, {0x25B6, 0x25B6},
        {0x25C0, 0x25C0},    {0x25FB, 0x25FE}, {0x2600, 0x2604}, {0x260E, 0x2712}, {0x2714, 0x2714},
        {0x2716, 0x2716},    {0x271D, 0x271D}, {0x2721, 0x2721}, {0x2728, 0x2728}, {0x2733, 0x2734},
        {0x2744, 0x27BF},    {0x2934, 0x2935}, {0x2B05, 0x2B07}, {0x2B1B, 0x2B1C}, {0x2B50, 0x2B50},
        {0x2B55, 0x2B55},    {0x3030, 0x3030}, {0x303D, 0x303D}, {0x3297, 0x3299}, {0xFE0F, 0xFE0F},
        {0x10000, 0x10FFFF},
    };

    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

static bool holds_emoji(const char *line)
{
    while (*line) {
        char escape[5] = "";

        if ((unsigned char)*line >= 0xF0)
            return true;
        if (*line == '\\' && sscanf(line, "\\u%4[0-9a-fA-F]", escape) == 1 &&
            has_emoji_form(strtoul(escape, NULL, 16)))
            return true;
        if (has_emoji_form(glyph_next(&line)))
            return true;
    }
    return false;
}

static int lines_read, lines_with_emoji;

static int check_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    char *line = NULL;
    size_t size = 0;

    (void)status;
    (void)place;
    if (kind != FTW_F)
        return 0;

    FILE *file = fopen(path, "r");
    if (!file)
        return -1;
    for (int number = 1; getline(&line, &size, file) > 0; number++, lines_read++) {
        if (holds_emoji(line)) {
            print_error("%s:%d: %s", path, number, line);
            lines_with_emoji++;
        }
    }
    free(line);
    return fclose(file);
}

TEST(an_emoji_is_found_however_it_is_written)
{
    assert_true(holds_emoji("u'◀'") && holds_emoji("a ♥") && holds_emoji("🙂"));
    assert_true(holds_emoji("\"\\u25b6\""));
    assert_false(holds_emoji("◄►▲▼◆●★☆←→ \\u2500"));
}

TEST(no_source_file_holds_one)
{
    assert_int_equal(nftw("src", check_file, 16, FTW_PHYS), 0);
    assert_true(lines_read > 0);
    assert_int_equal(lines_with_emoji, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_emoji_is_found_however_it_is_written),
        cmocka_unit_test(no_source_file_holds_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
