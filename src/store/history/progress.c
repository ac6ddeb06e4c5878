#include "store/history/progress.h"

#include "core/medal.h"
#include "modes/modes.h"

static bool is_win(const PastGame *game, const Rules *form)
{
    return game->result.rules == form && game->result.status == STATUS_WON;
}

/* A record's own name and par are not trusted: the puzzle is known by its fingerprint. */
static void add_win(LadderProgress *progress, const LadderEntry entries[], const PastGame *game)
{
    const Result *result = &game->result;
    int index = 0;

    while (index < progress->count && entries[index].fingerprint != result->fingerprint)
        index++;
    if (index == progress->count) {
        progress->others_solved++;
        return;
    }

    PuzzleProgress *puzzle = &progress->puzzles[index];
    Medal medal = medal_of_puzzle(result->rules, result->tips, result->moves, puzzle->par);
    PuzzleMark mark = medal == MEDAL_GOLD ? PUZZLE_PERFECT : PUZZLE_SOLVED;

    if (!puzzle->best || mark > puzzle->mark ||
        (mark == puzzle->mark && result_compare(result, &puzzle->best->result) < 0)) {
        puzzle->mark = mark;
        puzzle->best = game;
    }
}

LadderProgress progress_of(const History *history, const Rules *rules)
{
    const Rules *form = mode_form(rules, FORM_PUZZLE);
    LadderEntry entries[LADDER_LENGTH];
    LadderProgress progress = {.count = ladder_list(rules, entries)};

    for (int i = 0; i < progress.count; i++)
        progress.puzzles[i].par = entries[i].par;
    for (size_t i = 0; form && i < history->games.count; i++) {
        const PastGame *game = &history->games.items[i];

        if (is_win(game, form))
            add_win(&progress, entries, game);
    }
    for (int i = 0; i < progress.count; i++) {
        PuzzleProgress *puzzle = &progress.puzzles[i];

        if (!puzzle->best && i - progress.solved < OPEN_PUZZLES)
            puzzle->mark = PUZZLE_OPEN;
        progress.solved += puzzle->mark >= PUZZLE_SOLVED;
        progress.perfect += puzzle->mark == PUZZLE_PERFECT;
    }
    return progress;
}

int progress_count_solved(const History *history, const Rules *rules)
{
    const Rules *form = mode_form(rules, FORM_PUZZLE);

    for (size_t i = 0; i < history->games.count; i++)
        if (is_win(&history->games.items[i], form))
            return progress_of(history, rules).solved;
    return 0;
}

int progress_next(const LadderProgress *progress, int number)
{
    /* Having solved a puzzle that was not open, the player may go on from there. */
    bool has_solved = number > 0 && progress->puzzles[number - 1].best;

    for (int step = 0; step < progress->count; step++) {
        int index = (number + step) % progress->count;
        PuzzleMark mark = progress->puzzles[index].mark;

        if (mark == PUZZLE_OPEN || (mark == PUZZLE_LOCKED && has_solved && step == 0))
            return index + 1;
    }
    return 0;
}
