#include "ui/editor/checker.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "modes/modes.h"
#include "puzzle/puzzles.h"

/* A glance takes a few milliseconds. */
enum { GLANCE_SHARE = 400, POLL_TIME = 50 };

void checker_start(Checker *checker, const Setup *puzzle)
{
    Budget whole = mode_puzzles(puzzle->rules)->budget;
    int ends[2];

    checker_stop(checker);
    checker->rating = puzzle_rate(puzzle, &(Budget){whole / GLANCE_SHARE});
    if (checker->rating.is_measured || checker->rating.outcome == UNSOLVABLE || pipe(ends) != 0)
        return;

    pid_t child = fork();
    if (child == 0) {
        Rating rating = puzzle_rate(puzzle, &(Budget){PROOF_BUDGETS * whole});

        _exit(write(ends[1], &rating, sizeof rating) < 0);
    }
    close(ends[1]);
    if (child < 0)
        close(ends[0]);
    else
        *checker = (Checker){checker->rating, child, ends[0]};
}

void checker_stop(Checker *checker)
{
    if (checker->child == 0)
        return;
    kill(checker->child, SIGKILL);
    waitpid(checker->child, NULL, 0);
    close(checker->answer);
    checker->child = 0;
}

Instant checker_poll(Checker *checker, Instant now)
{
    Rating rating;

    if (checker->child == 0)
        return NEVER;
    if (poll(&(struct pollfd){.fd = checker->answer, .events = POLLIN}, 1, 0) <= 0)
        return now + POLL_TIME;
    if (read(checker->answer, &rating, sizeof rating) == sizeof rating)
        checker->rating = rating;
    checker_stop(checker);
    return NEVER;
}
