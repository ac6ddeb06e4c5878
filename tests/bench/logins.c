/* Whether logging in by key stays quick as an arcade's accounts pile up. */
#include <unistd.h>

#include "bench/figures.h"
#include "bench/probe.h"
#include "bench/regulars.h"

enum { FEW = 10, MANY = 10000, ROUNDS = 61 };

static const double allowed_factor = 1.5;

/* From just before the exec until the first screen is drawn and the program sleeps. */
static double time_login(const Sandbox *box, int number, const char *words, const char *proof)
{
    const Launch launch = regulars_visit(box, number, words);
    double began = harness_now();
    Pty *pty = pty_launch(box, &launch);

    pty_wait_for(pty, proof);
    probe_settle(pty);

    double time = harness_now() - began;
    probe_stop(pty);
    return time;
}

static void compare(const Sandbox *const boxes[2], const char *name, int first_key,
                    const char *words, const char *proof)
{
    Samples times[2] = {0};

    for (int i = 0; i < 2 * ROUNDS; i++)
        samples_add(&times[i % 2], time_login(boxes[i % 2], first_key + i / 2 % FEW, words, proof));

    double few = samples_median(&times[0]);
    table_row(harness_format("%s, %d accounts", name, FEW), few, (Goal){NO_GOAL, 0}, "");
    table_row(harness_format("%s, %d accounts", name, MANY), samples_median(&times[1]),
              (Goal){AT_MOST, allowed_factor * few}, "");
}

int main(void)
{
    const Sandbox *const boxes[2] = {regulars_sign_up(FEW), regulars_sign_up(MANY)};

    sync();
    table_begin("Logging in by key, ms", 2);
    compare(boxes, "the menu", 0, "", "you are player");
    compare(boxes, "pipes", 0, "pipes", "discard");
    compare(boxes, "a new key", MANY, "", "Choose your name");
    return 0;
}
