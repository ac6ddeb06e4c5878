/*
 * year FIRST DAYS: makes the dailies of so many days, and fails if a par is wrong or if a puzzle is
 * a twin of a ladder's or of another within a year. It prints each weekday's averages.
 */
#include <stdio.h>
#include <time.h>

#include "core/calendar.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/daily.h"
#include "puzzle/ladder.h"
#include "puzzle/twins.h"

enum { YEAR = 366, DAYS_MAX = 20 * YEAR };

typedef struct {
    int days, par, depth, load;
    double seconds, longest;
} Tally;

static int faults;

static void report(const Setup *setup, const char *fault, uint64_t other)
{
    printf("%s %s: %s %u\n", setup->rules->name, day_format((Day)setup->seed).text, fault,
           (unsigned)other);
    faults++;
}

/* `made` ends with the puzzle, and has those of the days before it. */
static void check(const Setup made[], int count, Tally *tally)
{
    const Setup *setup = &made[count - 1];
    Rating rating = puzzle_rate(setup, &(Budget){INT32_MAX});
    Setup other;

    if (rating.outcome != SOLVED || rating.par != setup->par)
        report(setup, "its true par is", (uint64_t)rating.par);
    for (int number = 1; ladder_puzzle(setup->rules, number, &other); number++)
        if (twins_puzzles(setup, &other))
            report(setup, "a twin of puzzle", (uint64_t)number);
    for (int i = max_int(0, count - 1 - YEAR); i < count - 1; i++)
        if (twins_puzzles(setup, &made[i]))
            report(setup, "a twin of", made[i].seed);
    tally->par += rating.par;
    tally->depth += rating.depth;
    tally->load += rating.load;
}

static void check_game(const Rules *rules, Day day, int days)
{
    static const char *const weekdays[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    static Setup made[DAYS_MAX];
    Tally tallies[DAYS_A_WEEK] = {0};

    for (int i = 0; i < days; i++, day = day_add(day, 1)) {
        Tally *tally = &tallies[day_weekday(day)];
        clock_t began = clock();

        made[i] = daily_make(rules, day);

        double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        tally->days++;
        tally->seconds += seconds;
        tally->longest = seconds > tally->longest ? seconds : tally->longest;
        check(made, i + 1, tally);
    }
    for (const Tally *tally = tallies; tally < tallies + DAYS_A_WEEK; tally++)
        printf("%-8s %s  par %4.1f  depth %2d  load %2d  made in %.2f s, at most %.2f\n",
               rules->name, weekdays[tally - tallies], (double)tally->par / tally->days,
               tally->depth / tally->days, tally->load / tally->days, tally->seconds / tally->days,
               tally->longest);
    fflush(stdout);
}

int main(int count, char **words)
{
    Day first = count == 3 ? day_parse(words[1]) : 0;
    uint64_t days;

    if (!first || !text_to_number(words[2], DAYS_MAX, &days) || days < DAYS_A_WEEK) {
        fprintf(stderr, "usage: year FIRST DAYS, with from %d to %d days\n", DAYS_A_WEEK, DAYS_MAX);
        return 2;
    }
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (mode_puzzles(mode_at(mode)))
            check_game(mode_at(mode), first, (int)days);
    return faults > 0;
}
