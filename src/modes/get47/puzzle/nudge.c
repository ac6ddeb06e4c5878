/* get47's nudges name the key run of a win, and explain it by the score that is still needed. */
#include "puzzle/nudge.h"

#include <stdlib.h>

#include "modes/get47/puzzle/ideas.h"
#include "modes/get47/puzzle/rules.h"

enum { RUNS_MAX = GET47_SIZE * GET47_SIZE, NEAR_MISS = 20 };

typedef struct {
    Run run;
    Bits tiles; /* by where they are now */
    int value;
    bool is_cascade;
} Clearing;

typedef struct {
    int count;
    Clearing items[RUNS_MAX];
} Clearings;

/* The runs that some swaps make, up to the step that brings the sum to `need`. */
static Clearings follow(Board board, const Move swaps[], size_t count, int need)
{
    Board origins = origins_begin(&board);
    Clearings made = {0};
    Run runs[GET47_RUNS_MAX];

    for (const Move *swap = swaps; swap < swaps + count; swap++) {
        Cell from = move_cell(*swap), to = cell_step(from, swap->direction);

        board_swap(&board, from, to);
        board_swap(&origins, from, to);
        for (int step = 0, found; need != 0 && (found = get47_list_runs(&board, runs)); step++) {
            Bits gone = 0;

            for (const Run *run = runs; run < runs + found; run++) {
                Bits cells = bits_of(run->first);
                int value = run->length * (run->along == RIGHT ? run->digit : -run->digit);

                while (bits_count(cells) < run->length)
                    cells |= bits_step(cells, run->along);
                made.items[made.count++] =
                    (Clearing){*run, origins_of(&origins, cells), value, step > 0};
                gone |= cells;
                need -= value;
            }
            origins_clear(&board, gone);
            origins_clear(&origins, gone);
        }
    }
    return made;
}

typedef enum {
    OUT_OF_REACH,
    IN_DANGER, /* some swap would spend its tiles on another run */
    TOO_EARLY, /* it can be made now, but that loses */
    ON_OFFER,
} Reach;

static Reach reach_of(const Clearing *wanted, const State *state, const Setup *setup,
                      Budget *budget)
{
    int need = setup->options[GET47_OPTION_TARGET] - (int)state->score;
    Plan turns[SEARCH_TURNS_MAX];
    Reach reach = OUT_OF_REACH;

    for (int i = get47_search.list_turns(state, setup, turns); i-- > 0;) {
        Clearings made = follow(state->board, turns[i].moves, 1, need);
        State after = search_after(state, setup, &turns[i]);

        for (const Clearing *run = made.items; run < made.items + made.count; run++) {
            if (run->tiles == wanted->tiles && run->value == wanted->value) {
                if (search_outcome(&get47_search, &after, setup, budget) != UNSOLVABLE)
                    return ON_OFFER;
                reach = TOO_EARLY;
            } else if ((run->tiles & wanted->tiles) && reach == OUT_OF_REACH) {
                reach = IN_DANGER;
            }
        }
    }
    return reach;
}

static bool cannot_win_without(Ideas idea, const State *state, const Setup *setup, int turns,
                               Budget *budget)
{
    Setup here = *setup;

    here.board = state->board;
    here.options[GET47_OPTION_TARGET] -= (int)state->score;
    here.par = turns;
    return course_fits(&get47_course, (Syllabus){.needs = idea}, &here, budget);
}

static Bits tiles_of(const Board *board, int digit)
{
    Bits by_digit[GET47_DIGITS + 1] = {0};

    bits_sort_tiles(board, by_digit);
    return by_digit[digit];
}

/* If the run can be made now, only its digit is named: marking its tiles would show the move. */
static void describe(const Clearing *key, Reach reach, const Board *board, Nudge *nudge)
{
    static const char *const lengths[] = {"three", "four", "five", "six", "seven"};
    static const char *const provisos[] = {[OUT_OF_REACH] = "once others have gone",
                                           [IN_DANGER] = "if you do not spend them now",
                                           [TOO_EARLY] = "but taking that first loses"};
    const Run *run = &key->run;
    const char *way = run->along == RIGHT ? "across" : "down";

    nudge_mark(nudge, reach == ON_OFFER ? tiles_of(board, run->digit) : key->tiles);
    if (reach == ON_OFFER)
        nudge_say(nudge, " Look for %s %ds %s%s, worth %+d.", lengths[run->length - RUN_LENGTH],
                  run->digit, key->is_cascade ? "that fall into a run " : "", way, key->value);
    else
        nudge_say(nudge, " The marked %ds can %s %s for %+d, %s.", run->digit,
                  key->is_cascade ? "fall into a run" : "run", way, key->value, provisos[reach]);
}

static void point(const State *state, const Setup *setup, const MoveList *win, Budget *budget,
                  Nudge *nudge)
{
    int need = setup->options[GET47_OPTION_TARGET] - (int)state->score, most = -1;
    Clearings made = follow(state->board, win->items, win->count, need);
    const Clearing *key = made.items;
    Reach key_reach = ON_OFFER;

    if (made.count == 0)
        return;
    for (const Clearing *run = made.items; run < made.items + made.count; run++) {
        Reach reach = reach_of(run, state, setup, budget);
        int merit = 16 * (need % 3 != 0 && run->value % 3 != 0) + 8 * (reach != ON_OFFER) +
                    4 * (run->value < 0) + 2 * run->is_cascade + (reach != OUT_OF_REACH);

        if (merit > most) {
            most = merit;
            key = run;
            key_reach = reach;
        }
    }
    nudge_say(nudge, "You need %+d", need);
    if (need % 3 != 0 && key->value % 3 != 0)
        nudge_say(nudge, ", but runs of three make only multiples of 3.");
    else if (key->value < 0 &&
             cannot_win_without(GET47_SUBTRACTING, state, setup, (int)win->count, budget))
        nudge_say(nudge, need < 0 ? ", and only a run down subtracts."
                                  : ", which adding alone cannot hit.");
    else if (key->is_cascade &&
             cannot_win_without(GET47_CASCADE, state, setup, (int)win->count, budget))
        nudge_say(nudge, ", and there is no way to it without a cascade.");
    else if (made.count > 1)
        nudge_say(nudge, ", which %d runs can make.", made.count);
    else
        nudge_say(nudge, ", which one run can make.");
    describe(key, key_reach, &state->board, nudge);
    if (key != made.items && made.items[0].value < 0 && need > 0)
        nudge_say(nudge, " You can start by subtracting.");
}

/* The nearest score on one side of the target that can still be landed on, or the target. */
static int near_miss(const State *state, const Setup *setup, int side, Budget *budget)
{
    int target = setup->options[GET47_OPTION_TARGET];
    Setup other = *setup;

    for (int off = 1; off <= NEAR_MISS; off++) {
        other.options[GET47_OPTION_TARGET] = target + side * off;
        if (search_outcome(&get47_search, state, &other, budget) == SOLVED)
            return target + side * off;
    }
    return target;
}

static void explain_loss(const State *state, const Setup *setup, Budget *budget, Nudge *nudge)
{
    int target = setup->options[GET47_OPTION_TARGET], need = target - (int)state->score, sum = 0;
    Bits usable = 0;
    bool may_mend = false;

    for (int digit = 1; digit <= GET47_DIGITS; digit++) {
        Bits tiles = tiles_of(&state->board, digit);

        usable |= bits_count(tiles) >= RUN_LENGTH ? tiles : 0;
        sum += bits_count(tiles) >= RUN_LENGTH ? digit * bits_count(tiles) : 0;
        may_mend |= digit % 3 != 0 && bits_count(tiles) > RUN_LENGTH;
    }
    if (!get47_has_swap(&state->board)) {
        nudge_say(nudge, "You need %+d, but no swap makes a run.", need);
    } else if (sum < abs(need)) {
        nudge_mark(nudge, usable);
        nudge_say(nudge, "You need %+d, but only the marked tiles can still run, and they make %d.",
                  need, sum);
    } else if (need % 3 != 0 && !may_mend) {
        nudge_say(nudge,
                  "You need %+d, but every run that these tiles can make is a multiple of 3.",
                  need);
    } else {
        int below = near_miss(state, setup, -1, budget), above = near_miss(state, setup, 1, budget);

        nudge_say(nudge, "No order of the runs that are left lands on %d", target);
        if (below != target && above != target)
            nudge_say(nudge, ", though you could reach %d or %d", below, above);
        else if (below != above)
            nudge_say(nudge, ", though you could reach %d", below + above - target);
        nudge_say(nudge, ".");
    }
}

const Nudger get47_nudger = {.point = point, .explain_loss = explain_loss};
