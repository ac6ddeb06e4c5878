#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/record_file.h"
#include "cli/run.h"
#include "core/date.h"
#include "core/model.h"
#include "core/record/code.h"
#include "core/seed.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/daily.h"
#include "puzzle/ladder.h"

/* A search may take about this many seconds. A solution's moves are a second apart. */
enum { SEARCH_BUDGETS = 5, PUZZLE_PACE = 1000 };

static void deal(const Invocation *invocation, RecordFile *file)
{
    Setup setup;

    setup_init(&setup, invocation->rules, seed_random());
    invocation_apply(invocation, &setup);
    if (invocation->wants_daily)
        setup = daily_make(invocation->rules, day_today());
    *file = (RecordFile){0};
    game_start(&file->game, &setup);
}

static bool is_mistyped_mode(const char *word)
{
    return !strpbrk(word, "./") && strcmp(word, "-") != 0 && access(word, F_OK) != 0 &&
           !code_is_meant(word);
}

static bool take_turn(RecordFile *file, int skill)
{
    const Rules *rules = file->game.setup.rules;

    return skill == UNSET
               ? mode_take_turn(&file->game, &file->moves)
               : model_take_turn(mode_model(rules), (Skill)skill, &file->game, &file->moves);
}

static int play_with_bot(RecordFile *file, int skill)
{
    const Game *game = &file->game;

    if (skill != UNSET && (setup_is_puzzle(&game->setup) || !mode_model(game->setup.rules)))
        return output_fail(EXIT_USAGE, "model players do not play puzzles; leave out --skill");
    while (take_turn(file, skill)) {
    }
    if (game->state.status != STATUS_PLAYING)
        return EXIT_SUCCESS;
    return output_fail(EXIT_FAILURE,
                       "the bot cannot finish this game: it is stuck after move %" PRIu32,
                       game->played);
}

static void restart(RecordFile *file)
{
    Setup setup = file->game.setup;

    record_file_free(file);
    game_start(&file->game, &setup);
}

static Solution search_from_here(const Game *game)
{
    Budget budget = SEARCH_BUDGETS * mode_puzzles(game->setup.rules)->budget;

    if (game_dead_end(game))
        return (Solution){.outcome = UNSOLVABLE};
    return puzzle_solve(&game->state, &game->setup, &budget);
}

static int play_solution(RecordFile *file, const Solution *solution)
{
    Game *game = &file->game;
    bool is_whole = game->moves == 0;

    for (size_t i = 0; i < solution->moves.count; i++) {
        Move move = solution->moves.items[i];

        move.time = game->state.clock + PUZZLE_PACE;

        const char *refusal = game_play(game, move, NULL);
        if (refusal)
            return output_fail(EXIT_FAILURE, "no room for the solution: %s", refusal);
        LIST_ADD(&file->moves, move);
    }
    if (is_whole && game->setup.par > 0 && game->setup.par != solution->turns)
        output_fail(EXIT_SUCCESS, "par is %d, not %d", solution->turns, game->setup.par);
    if (is_whole)
        game->setup.par = solution->turns;
    return EXIT_SUCCESS;
}

static int solve_puzzle(RecordFile *file)
{
    if (file->game.state.status == STATUS_WON)
        return EXIT_SUCCESS;

    Solution solution = search_from_here(&file->game);
    bool starts_over = solution.outcome == UNSOLVABLE && file->game.moves > 0;

    if (starts_over) {
        restart(file);
        solution = search_from_here(&file->game);
    }
    if (solution.outcome == UNSOLVABLE)
        return output_fail(EXIT_FAILURE, "this puzzle has no solution");
    if (solution.outcome == GAVE_UP)
        return output_fail(EXIT_FAILURE, "gave up: this puzzle has too many positions to search");
    if (starts_over)
        output_fail(EXIT_SUCCESS, "the record's moves lead to a dead end; solving from the start");

    int status = play_solution(file, &solution);
    LIST_FREE(&solution.moves);
    return status;
}

int run_solve(const Invocation *invocation)
{
    RecordFile file;

    if (invocation->rules)
        deal(invocation, &file);
    else if (is_mistyped_mode(invocation->operand))
        return output_fail(EXIT_USAGE, "%s is not a file or a game; try %s",
                           text_quote(invocation->operand).text, mode_names().text);
    else if (!record_file_load(&file, invocation->operand, true))
        return EXIT_FAILURE;

    int status = setup_is_puzzle(&file.game.setup) && invocation->skill == UNSET
                     ? solve_puzzle(&file)
                     : play_with_bot(&file, invocation->skill);
    if (status == EXIT_SUCCESS) {
        /* The bot's work must never pass for a ranked game. */
        file.game.setup.origin = ORIGIN_CHOSEN;
        record_write(stdout, &file.game.setup, &file.moves);
        status = output_finish();
    }
    record_file_free(&file);
    return status;
}
