/* Takes the best group that it notices. A large group catches the eye more often than a pair. */
#include "core/model.h"
#include "modes/diamond/climb/rules.h"
#include "modes/groups.h"

/* A bomb is as easy to see as a group of this size. */
enum { BLAST_SIZE = 5 };

static const struct {
    int time;    /* milliseconds a clear */
    int notices; /* percent, for each gem of a group */
    int slips;   /* percent of clicks that land on some other gem */
} skills[SKILL_COUNT] = {{2500, 8, 4}, {1500, 14, 2}, {800, 24, 1}};

/* Where each clear costs time, everyone looks for longer, and so notices more. */
enum { LONGER_LOOK = 40 /* percent */, MORE_NOTICED = 6 };

/* In a climb, a clear is also worth the streak that it keeps, its time and the blast that it
 * leaves. The expert also sees which groups will be left. */
static int worth_of(const Sight *sight, Bits group)
{
    enum {
        STREAK_WORTH = 15,
        LEFT_WORTH = 20,
        SECOND_WORTH = 15,
        LAST_CHANCE = 12000,
        FLOOR = 999
    };
    const State *state = &sight->state;

    if (!setup_is_climb(&sight->setup))
        return bits_count(group);

    Clear clear = diamond_weigh_clear(state, bits_cell(group));
    /* With relay, a blast that sets off no other is kept until it will. */
    if (clear.blasts == 1 && climb_held(state, DIAMOND_RELAY) && sight->skill != SKILL_NOVICE &&
        diamond_time_left(state) > LAST_CHANCE)
        clear.worth /= 4;
    if (sight->skill == SKILL_EXPERT) {
        Board after = state->board;

        board_remove(&after, &clear.cells);
        board_fall(&after);
        clear.worth += groups_promise(&after) * clear.streak / 2;
    }
    return FLOOR + clear.worth + SECOND_WORTH * clear.seconds +
           clear.streak * (STREAK_WORTH + (clear.leaves ? LEFT_WORTH : 0));
}

static Cell any_gem(Sight *sight, Bits others)
{
    Cell cell;

    do {
        cell.column = rng_below(&sight->rng, DIAMOND_SIZE);
        cell.row = rng_below(&sight->rng, DIAMOND_SIZE);
    } while (others & bits_of(cell));
    return cell;
}

/* Sifting pays most once the streak is at its top, and is no use if the time is up. */
static bool wants_to_sift(Sight *sight)
{
    enum { LAST_CHANCE = 20000, REMEMBERS = 2 };
    const State *state = &sight->state;

    return climb_uses_left(state, DIAMOND_SIEVE) > 0 &&
           (DIAMOND(state)->streak == diamond_top_streak(state) ||
            diamond_time_left(state) < LAST_CHANCE) &&
           model_chance(sight, REMEMBERS * skills[sight->skill].notices);
}

static Move choose(Sight *sight)
{
    int notices = skills[sight->skill].notices + MORE_NOTICED * climb_has_rank(&sight->state, 1);
    Bits by_tile[DIAMOND_PRISM + 1] = {0};
    Bits choices[BOARD_MAX_CELLS];
    Bits best = 0;
    int best_worth = 0;

    bits_sort_tiles(&sight->state.board, by_tile);

    Bits live = by_tile[DIAMOND_BOMB] | by_tile[DIAMOND_CROSS] | by_tile[DIAMOND_PRISM];
    int count = groups_list(by_tile, DIAMOND_KINDS, choices);
    for (Bits rest = live; rest; rest &= rest - 1)
        choices[count++] = bits_first(rest);
    for (int i = 0; i < count; i++) {
        int size = (choices[i] & live) ? BLAST_SIZE : bits_count(choices[i]);
        int worth = !best || model_chance(sight, size * notices) ? worth_of(sight, choices[i]) : 0;

        if (worth > best_worth) {
            best = choices[i];
            best_worth = worth;
        }
    }
    if (!best || model_chance(sight, skills[sight->skill].slips))
        return move_at(DIAMOND_CLEAR, any_gem(sight, by_tile[DIAMOND_ROCK] | by_tile[TILE_EMPTY]));
    if (bits_count(best) < BLAST_SIZE && wants_to_sift(sight))
        return (Move){.verb = DIAMOND_SIFT};
    return move_at(DIAMOND_CLEAR, bits_cell(best));
}

/* With gaze it waits before a clear that is worth the time. */
static void plan(Sight *sight, Turn *turn)
{
    enum { WORTH_A_WAIT = 5 };
    Move move = choose(sight);

    turn->think =
        model_time(sight, skills[sight->skill].time *
                              (100 + LONGER_LOOK * climb_has_rank(&sight->state, 1)) / 100);
    if (move.verb == DIAMOND_CLEAR && climb_held(&sight->state, DIAMOND_GAZE) &&
        turn->think < DIAMOND_GAZE_TIME && diamond_time_left(&sight->state) > DIAMOND_GAZE_TIME) {
        Clear clear = diamond_weigh_clear(&sight->state, move_cell(move));

        if (cells_count(&clear.cells) >= WORTH_A_WAIT * (sight->skill != SKILL_NOVICE))
            turn->think = DIAMOND_GAZE_TIME;
    }
    plan_add(&turn->plan, move);
}

static int rate_pass(const State *state)
{
    (void)state;
    return 5;
}

extern const BoonRating diamond_ratings[];

const Model diamond_model = {.plan = plan, .ratings = diamond_ratings, .rate_pass = rate_pass};
