/*
 * remake GAME EFFORT [CHAPTER]: writes a ladder, or one chapter of it, on stdout. Each puzzle is
 * the best that its game proposes within EFFORT budgets, and is no twin of an earlier one.
 */
#include <stdio.h>

#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/puzzles.h"
#include "puzzle/twins.h"

/* A place that is still empty after its budgets gets up to this many times as many. */
enum { PATIENCE = 10, EFFORT_MAX = 1000 };

typedef struct {
    const Puzzles *puzzles;
    int effort;
    int count;
    Candidate chosen[LADDER_LENGTH];
} Ladder;

static bool has_twin(const Ladder *ladder, const Setup *setup)
{
    for (int i = 0; i < ladder->count; i++)
        if (twins_puzzles(&ladder->chosen[i].setup, setup))
            return true;
    return false;
}

static bool choose(Ladder *ladder, int number)
{
    Candidate best = {0};
    Rng rng = {(uint64_t)number};
    int found = 0;

    for (int round = 0; round < ladder->effort * (best.setup.rules ? 1 : PATIENCE); round++) {
        for (Budget budget = ladder->puzzles->budget; budget > 0;) {
            Candidate candidate;

            if (!puzzle_propose(ladder->puzzles, number, &rng, &budget, &candidate))
                continue;
            found++;
            if ((!best.setup.rules || candidate.merit > best.merit) &&
                !has_twin(ladder, &candidate.setup))
                best = candidate;
        }
    }
    fprintf(stderr, "%2d: best of %d: %s\n", number, found,
            best.setup.rules ? best.note.text : "none will do");
    ladder->chosen[ladder->count++] = best;
    return best.setup.rules != NULL;
}

/* The fingerprint breaks a tie, because qsort may do so in any way. */
static int compare_difficulty(const void *first, const void *second)
{
    const Candidate *a = first;
    const Candidate *b = second;

    if (a->difficulty != b->difficulty)
        return ORDER(a->difficulty, b->difficulty);
    return ORDER(setup_fingerprint(&a->setup), setup_fingerprint(&b->setup));
}

static void write_puzzle(const Candidate *candidate, int number)
{
    const Setup *setup = &candidate->setup;
    const Rules *rules = setup->rules;
    Shape shape = rules->shape(setup);

    printf("\npuzzle ladder-%d%s%s\npar %d\n", number, *candidate->note.text ? "  # " : "",
           candidate->note.text, setup->par);
    for (int i = 0; i < rules->option_count; i++)
        if (setup->options[i] != rules->options[i].initial)
            printf("%s %s\n", rules->options[i].name,
                   option_format(&rules->options[i], setup->options[i]).text);
    for (int i = 0; i < setup->supply.count; i++)
        printf("%s%c%s", i == 0 ? "supply " : "", shape.supply_symbols[setup->supply.tiles[i]],
               i + 1 == setup->supply.count ? "\n" : "");
    FOR_EACH_CELL (cell, &setup->board)
        printf("%c%s", shape.symbols[board_at(&setup->board, cell)],
               cell.column + 1 == shape.columns ? "\n" : "");
}

static bool write_chapter(Ladder *ladder, int chapter)
{
    const Chapter *about = &ladder->puzzles->chapters[chapter - 1];
    Candidate *puzzles = &ladder->chosen[ladder->count];
    int first = (chapter - 1) * CHAPTER_LENGTH + 1;

    for (int i = 0; i < CHAPTER_LENGTH; i++)
        if (!choose(ladder, first + i))
            return false;
    qsort(puzzles, CHAPTER_LENGTH, sizeof *puzzles, compare_difficulty);
    printf("\n\n# Chapter %d: %s\n# %s\n", chapter, about->name, about->idea);
    for (int i = 0; i < CHAPTER_LENGTH; i++)
        write_puzzle(&puzzles[i], first + i);
    return fflush(stdout) == 0;
}

int main(int argc, char *argv[])
{
    static Ladder ladder;
    const Rules *rules = argc == 3 || argc == 4 ? mode_named(argv[1]) : NULL;
    uint64_t effort = 0;
    uint64_t only = 0;

    if (!rules || !mode_puzzles(rules) || !text_to_number(argv[2], EFFORT_MAX, &effort) ||
        (argc == 4 && !text_to_number(argv[3], CHAPTER_COUNT, &only))) {
        fputs("usage: remake GAME EFFORT [CHAPTER]\n", stderr);
        return EXIT_FAILURE;
    }
    ladder.puzzles = mode_puzzles(rules);
    ladder.effort = (int)effort;
    printf("# The ladder of %s, from `make ladder-%s LADDER_EFFORT=%d`.\n"
           "# A puzzle that is changed counts as unsolved for every player.\n",
           rules->name, rules->name, ladder.effort);
    for (int chapter = 1; chapter <= CHAPTER_COUNT; chapter++)
        if ((only == 0 || chapter == (int)only) && !write_chapter(&ladder, chapter))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
