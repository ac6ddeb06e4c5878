#include "core/record/report.h"

#include <inttypes.h>

#include "core/climb.h"
#include "core/racing.h"
#include "core/record/code.h"

static void report_puzzle(FILE *file, const Game *game)
{
    fprintf(file, "puzzle %s\n", game->setup.puzzle);
    if (game->setup.par > 0)
        fprintf(file, "par %d\n", game->setup.par);
    fprintf(file, "turns %" PRIu32 "\nperfect %s\n", game->turns,
            game_is_perfect(game) ? "yes" : "no");
    if (game_dead_end(game))
        fprintf(file, "dead-end %s\n", game_dead_end(game));
    fprintf(file, "code %s\n", code_of(&game->setup).text);
}

static void report_summit(FILE *file, const Climb *climb, const ClimbState *progress)
{
    for (int i = 0, count = 0; i < climb->boon_count; i++)
        if (progress->held[i] > 1)
            fprintf(file, "%s %s", count++ == 0 ? "\nupgraded" : "", climb->boons[i].name);
    fprintf(file, "\nrank %d\nboss %s", progress->rank, climb->bosses[progress->boss].name);
    for (int i = 0, count = 0; i < climb->boss_count; i++)
        if (progress->bosses_beaten >> i & 1)
            fprintf(file, "%s %s", count++ == 0 ? "\nbeaten" : "", climb->bosses[i].name);
}

/* Revision 1 names a boon once for each time that it was taken. */
static void report_climb(FILE *file, const Game *game)
{
    const Climb *climb = game->setup.rules->climb;
    const ClimbState *progress = &game->state.climb;
    bool has_summit = rules_have_summit(game->setup.rules);
    int count = 0;

    fprintf(file, "level %d\nboons", progress->level);
    for (int boon = 0; boon < climb->boon_count; boon++)
        for (int i = 0; i < progress->held[boon] && (i == 0 || !has_summit); i++, count++)
            fprintf(file, " %s", climb->boons[boon].name);
    if (count == 0)
        fputs(" none", file);
    for (int i = 0; i < progress->offer_count; i++)
        fprintf(file, "%s %s", i == 0 ? "\noffer" : "", climb->boons[progress->offer[i]].name);
    if (has_summit)
        report_summit(file, climb, progress);
    fputc('\n', file);
}

static void report_race(FILE *file, const Game *game)
{
    fprintf(file, "race %d\nprogress %d\ntries %d\ntime %" PRIu32 "\n", game->setup.line,
            racing_progress(game), racing_tries(&game->setup) - game->race.tries_lost,
            game->state.clock);
}

void report_write(FILE *file, const Game *game)
{
    const Rules *rules = game->setup.rules;
    char board[BOARD_TEXT_SIZE];
    Fact facts[FACTS_MAX];
    int count = rules->facts ? rules->facts(&game->state, facts) : 0;

    board_format(&game->state.board, rules->symbols, board);
    fprintf(file, "mode %s\nstatus %s\nscore %" PRId64 "\nmoves %" PRIu32 "\nboard %s\n",
            rules->name, status_name(game->state.status), game->state.score, game->moves, board);
    for (int i = 0; i < count; i++)
        fprintf(file, "%s %s\n", facts[i].key, facts[i].value);
    if (setup_is_puzzle(&game->setup))
        report_puzzle(file, game);
    if (setup_is_climb(&game->setup))
        report_climb(file, game);
    if (setup_is_race(&game->setup))
        report_race(file, game);
    if (rules->earlier)
        fprintf(file, "revision %d\n", rules_revision(rules));
}
