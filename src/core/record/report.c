#include "core/record/report.h"

#include <inttypes.h>

#include "core/climb.h"
#include "core/racing.h"

static void report_puzzle(FILE *file, const Game *game)
{
    fprintf(file, "puzzle %s\n", game->setup.puzzle);
    if (game->setup.par > 0)
        fprintf(file, "par %d\n", game->setup.par);
    fprintf(file, "turns %" PRIu32 "\nperfect %s\n", game->turns,
            game_is_perfect(game) ? "yes" : "no");
    if (game_dead_end(game))
        fprintf(file, "dead-end %s\n", game_dead_end(game));
}

/* A boon is named once for each time that it was taken. */
static void report_climb(FILE *file, const Game *game)
{
    const Boon *boons = game->setup.rules->climb->boons;
    const ClimbState *progress = &game->state.climb;
    int count = 0;

    fprintf(file, "level %d\nboons", progress->level);
    for (int boon = 0; boon < BOONS_MAX; boon++)
        for (int i = 0; i < progress->held[boon]; i++, count++)
            fprintf(file, " %s", boons[boon].name);
    if (count == 0)
        fputs(" none", file);
    for (int i = 0; i < progress->offer_count; i++)
        fprintf(file, "%s %s", i == 0 ? "\noffer" : "", boons[progress->offer[i]].name);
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
