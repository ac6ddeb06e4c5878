/* ratings GAME RANK CLIMBS: prints the game's ratings.c, fitted again to its expert's climbs. */
#include <stdio.h>
#include <string.h>

#include "bench/fit.h"
#include "harness/harness.h"
#include "modes/modes.h"

enum { COLUMNS = 100 };

static const Option climbs_option = {.name = "climbs", .min = 100, .max = 1000000};

/* Each boon starts a line. */
static void print_ratings(const BoonRating *rating)
{
    const char *last = "";

    for (int column = 0; rating->boon; last = rating++->boon) {
        const char *with = rating->with ? harness_format("\"%s\"", rating->with) : "NULL";
        const char *item = harness_format(" {\"%s\", %s, %d},", rating->boon, with, rating->worth);

        if (strcmp(rating->boon, last) != 0 || column + (int)strlen(item) > COLUMNS)
            column = printf("\n   ") - 1;
        column += printf("%s", item);
    }
}

int main(int argc, char *argv[])
{
    const Rules *game = argc == 4 ? mode_named(argv[1]) : NULL;
    const Rules *rules = game ? mode_form(game, FORM_CLIMB) : NULL;
    Climber climber = {.skill = SKILL_EXPERT};
    int rank, climbs;

    if (!rules || !option_parse(&rank_option, argv[2], &rank) ||
        !option_parse(&climbs_option, argv[3], &climbs))
        harness_fail("usage: ratings GAME RANK CLIMBS");
    setup_init(&climber.setup, rules, 0);
    climber.setup.rank = rank;
    climber.ratings = mode_model(rules)->ratings;
    printf("/* `make ratings-%s` fits these again. */\n#include \"core/model.h\"\n\n"
           "// clang-format off\nconst BoonRating %s_ratings[] = {",
           rules->name, rules->name);
    print_ratings(fit_ratings(&climber, FIT_ALL, climbs));
    puts("\n    {0},\n};\n// clang-format on");
    return 0;
}
