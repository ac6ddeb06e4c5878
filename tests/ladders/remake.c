/*
 * remake GAME EFFORT [NUMBER...]: writes the game's ladder on stdout, with new puzzles in place of
 * those that are numbered or too heavy. Each is the best that its game proposes within EFFORT
 * budgets, and is like no other.
 */
#include <stdio.h>

#include "../unit/alike.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"

/* A place that is still empty after its budgets gets up to this many times as many. */
enum { PATIENCE = 10, EFFORT_MAX = 1000 };

typedef struct {
    const Puzzles *puzzles;
    int effort;
    Candidate places[LADDER_LENGTH]; /* one that is empty has no rules */
} Ladder;

static bool has_twin(const Ladder *ladder, const Setup *setup)
{
    for (int i = 0; i < LADDER_LENGTH; i++)
        if (ladder->places[i].setup.rules && look_alike(&ladder->places[i].setup, setup))
            return true;
    return false;
}

static bool fill(Ladder *ladder, int number)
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
    fprintf(stderr, "%2d: %s of %d\n", number, best.setup.rules ? "best" : "none", found);
    ladder->places[number - 1] = best;
    return best.setup.rules != NULL;
}

static void keep_what_is_fair(Ladder *ladder)
{
    for (int i = 0; i < LADDER_LENGTH; i++) {
        Budget budget = ladder->puzzles->budget;
        Setup setup;

        if (!ladder_puzzle(ladder->puzzles->rules, i + 1, &setup))
            continue;

        Rating rating = puzzle_rate(&setup, &budget);
        if (rating.is_measured && !rating.is_too_heavy)
            ladder->places[i] = (Candidate){.setup = setup, .rating = rating};
    }
}

static void write_puzzle(const Candidate *candidate, int number)
{
    const Setup *setup = &candidate->setup;
    const Rules *rules = setup->rules;
    Shape shape = rules->shape(setup);

    printf("\npuzzle ladder-%d  # depth %d, load %d\npar %d\n", number, candidate->rating.depth,
           candidate->rating.load, candidate->rating.par);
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

static bool write_ladder(Ladder *ladder)
{
    const char *name = ladder->puzzles->rules->name;

    printf("# The ladder of %s, as `make ladder-%s` writes it.\n", name, name);
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        const Chapter *about = &ladder->puzzles->chapters[chapter_of(number) - 1];

        if (!ladder->places[number - 1].setup.rules && !fill(ladder, number))
            return false;
        if (number % CHAPTER_LENGTH == 1)
            printf("\n\n# Chapter %d: %s\n# %s\n", chapter_of(number), about->name, about->idea);
        write_puzzle(&ladder->places[number - 1], number);
    }
    return fflush(stdout) == 0;
}

static int usage(void)
{
    fputs("usage: remake GAME EFFORT [NUMBER...]\n", stderr);
    return EXIT_FAILURE;
}

int main(int argc, char *argv[])
{
    static Ladder ladder;
    const Rules *rules = argc >= 3 ? mode_named(argv[1]) : NULL;
    uint64_t number = 0;

    if (!rules || !mode_puzzles(rules) || !text_to_number(argv[2], EFFORT_MAX, &number))
        return usage();
    ladder.puzzles = mode_puzzles(rules);
    ladder.effort = (int)number;
    keep_what_is_fair(&ladder);
    for (int i = 3; i < argc; i++) {
        if (!text_to_number(argv[i], LADDER_LENGTH, &number) || number == 0)
            return usage();
        ladder.places[number - 1].setup.rules = NULL;
    }
    return write_ladder(&ladder) ? EXIT_SUCCESS : EXIT_FAILURE;
}
