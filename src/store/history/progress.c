#include "store/history/progress.h"

#include "modes/modes.h"
#include "puzzle/seen.h"

static bool is_attempt(const Result *result, const Rules *rules)
{
    return result->rules && result->rules->form == FORM_PUZZLE &&
           strcmp(result->rules->name, rules->name) == 0;
}

/* A puzzle is known by its fingerprint, since a record can state any name and par. */
static int index_of(const LadderEntry entries[], uint64_t fingerprint)
{
    int index = 0;

    while (index < LADDER_LENGTH && entries[index].fingerprint != fingerprint)
        index++;
    return index;
}

static Medal best_medal(const History *history, uint64_t fingerprint)
{
    Medal best = MEDAL_NONE;

    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;

        if (result->rules && result->fingerprint == fingerprint && result_medal(result) > best)
            best = result_medal(result);
    }
    return best;
}

LadderProgress progress_on(const History *history, const Rules *rules, const LadderEntry entries[])
{
    LadderProgress progress = {0};
    Seen replaced = {0};

    for (size_t i = 0; i < history->games.count; i++) {
        Result result = history->games.items[i].result;

        if (!is_attempt(&result, rules) || result.status != STATUS_WON)
            continue;

        int index = index_of(entries, result.fingerprint);
        if (index < LADDER_LENGTH) {
            result.par = (uint32_t)entries[index].par;
            if (result_medal(&result) > progress.puzzles[index].medal)
                progress.puzzles[index].medal = result_medal(&result);
            progress.latest = index + 1;
        } else if (ladder_has_had(result.fingerprint)) {
            seen_number(&replaced, result.fingerprint);
        }
    }
    for (int i = 0, unsolved = 0; i < LADDER_LENGTH; i++) {
        PuzzleProgress *puzzle = &progress.puzzles[i];

        unsolved = (i % CHAPTER_LENGTH ? unsolved : 0) + (puzzle->medal == MEDAL_NONE);
        puzzle->is_locked = puzzle->medal == MEDAL_NONE && unsolved > OPEN_PUZZLES;
        progress.medals[puzzle->medal]++;
    }
    for (size_t i = 0; i < replaced.keys.count; i++)
        progress.medals[best_medal(history, replaced.keys.items[i])]++;
    progress.count = LADDER_LENGTH + (int)replaced.keys.count;
    progress.solved = progress.count - progress.medals[MEDAL_NONE];
    seen_free(&replaced);
    return progress;
}

/* The menu asks this of every game, so a ladder is read only if one of its puzzles was tried. */
LadderProgress progress_of(const History *history, const Rules *rules)
{
    LadderEntry entries[LADDER_LENGTH] = {{0}};
    size_t i = 0;

    if (!mode_puzzles(rules))
        return (LadderProgress){0};
    while (i < history->games.count && !is_attempt(&history->games.items[i].result, rules))
        i++;
    if (i < history->games.count)
        ladder_list(rules, entries);
    return progress_on(history, rules, entries);
}

Medal progress_medal(const History *history, const Setup *puzzle)
{
    return best_medal(history, setup_fingerprint(puzzle));
}

uint8_t progress_recent_help(const History *history, const Setup *puzzle, int64_t now)
{
    uint64_t fingerprint = setup_fingerprint(puzzle);
    uint8_t verb = VERB_WAIT;

    for (size_t i = 0; i < history->games.count && verb != VERB_TIP; i++) {
        const PastGame *game = &history->games.items[i];

        if (game->result.fingerprint == fingerprint &&
            game->result.tips + game->result.nudges > 0 &&
            llabs(now - game->filed) < 60LL * TIP_MEMORY_MINUTES)
            verb = game->result.tips > 0 ? VERB_TIP : VERB_HINT;
    }
    return verb;
}

int progress_next(const LadderProgress *progress, int number)
{
    /* From a puzzle that is solved, or that was not open, the player may go straight on. */
    bool goes_on = number > 0 && (progress->puzzles[number - 1].medal != MEDAL_NONE ||
                                  progress->puzzles[number - 1].is_locked);

    for (int step = 0; step < LADDER_LENGTH; step++) {
        const PuzzleProgress *puzzle = &progress->puzzles[(number + step) % LADDER_LENGTH];

        if (puzzle->medal == MEDAL_NONE && (!puzzle->is_locked || (goes_on && step == 0)))
            return (number + step) % LADDER_LENGTH + 1;
    }
    return 0;
}
