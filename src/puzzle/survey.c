#include "puzzle/survey.h"

#include "puzzle/seen.h"

enum {
    COUNT_MAX = 1 << 22, /* of solutions and tries, so that no sum overflows */
    TEMPTING = 48,       /* the best-looking turn's weight; one that fails at a glance has 1 */
    FAR_SIGHT = 4,       /* a turn is fully hidden if the win is this many turns away */
};

static const Prospects plainly_lost = {.par = SEARCH_NEVER};
static const Prospects won = {.solutions = 1, .way = 1, .chance = SURVEY_CERTAIN};

typedef struct {
    Prospects next;
    int appeal;
} Branch;

typedef struct {
    State state;
    size_t number; /* in the table */
    int count, tried, winning;
    Prospects sum;
    Plan turns[SEARCH_TURNS_MAX];
    int plausible; /* how many turns do not fail at a glance; each has a branch */
    Branch branches[SEARCH_TURNS_MAX];
} Step;

// cppcheck-suppress unusedStructMember ; LIST_ADD uses its capacity
typedef LIST_OF(Prospects) ProspectsList;

typedef struct {
    const Search *search;
    const Setup *setup;
    int horizon;
    Seen seen;
    ProspectsList known; /* by a position's number */
} Surveyor;

int survey_surprise(uint64_t part, uint64_t whole)
{
    int tenths = 0;

    /* 15/14 is the tenth root of 2. Both are scaled up, so that rounding does not count. */
    for (; whole < SURVEY_CERTAIN << 8; whole *= 2)
        part *= 2;
    for (part += !part; (whole = whole * 14 / 15) >= part;)
        tenths++;
    return tenths;
}

static void begin_step(Surveyor *surveyor, Step *step, const State *state)
{
    step->state = *state;
    step->number = surveyor->known.count;
    step->count = surveyor->search->list_turns(state, surveyor->setup, step->turns);
    step->tried = step->winning = step->plausible = 0;
    step->sum = plainly_lost;
    LIST_ADD(&surveyor->known, plainly_lost);
}

/*
 * Hashes the score and the tiles that a turn takes from each column. Tiles never change column, so
 * the hash is the same whichever turns came before.
 */
static uint64_t hash_turn(const State *before, const State *after)
{
    uint64_t sum = (uint64_t)(after->score - before->score);

    FOR_EACH_CELL (cell, &before->board)
        sum += rng_next(&(Rng){(uint64_t)cell.column << 8 | board_at(&before->board, cell)}) -
               rng_next(&(Rng){(uint64_t)cell.column << 8 | board_at(&after->board, cell)});
    return rng_next(&(Rng){sum});
}

static void add_turn(const Surveyor *surveyor, Step *step, const State *after, Prospects next)
{
    Prospects *sum = &step->sum;

    step->branches[step->plausible++] =
        (Branch){next, surveyor->search->appeal(&step->state, after, surveyor->setup)};
    step->winning += next.par != SEARCH_NEVER;
    if (next.par >= sum->par)
        return;

    uint64_t way = next.way ? next.way + hash_turn(&step->state, after) : 0;
    if (next.par + 1 < sum->par)
        *sum = (Prospects){.par = next.par + 1, .way = way};
    sum->solutions = min_int(sum->solutions + next.solutions, COUNT_MAX);
    sum->way = sum->way == way ? way : 0;
}

static int weight_of(const Step *step, const Branch *branch)
{
    int rank = 1;

    for (int i = 0; i < step->plausible; i++)
        rank += step->branches[i].appeal > branch->appeal;
    return 1 + TEMPTING / rank;
}

/* Sibling turns mostly reach the same positions, so all but the costliest count half. */
static int count_tries_to_give_up(const Step *step)
{
    int sum = 0;
    int most = 0;

    for (int i = 0; i < step->plausible; i++) {
        sum += step->branches[i].next.tries;
        most = max_int(most, step->branches[i].next.tries);
    }
    return SURVEY_TRY + (sum + most) / 2;
}

static void weigh_choices(Step *step)
{
    Prospects *sum = &step->sum;
    int weights[SEARCH_TURNS_MAX];
    int all = step->count - step->plausible;
    int right = 0;
    uint64_t likeliest = 0;

    for (int i = 0; i < step->plausible; i++) {
        all += weights[i] = weight_of(step, &step->branches[i]);
        right += step->branches[i].next.par != SEARCH_NEVER ? weights[i] : 0;
    }
    for (int i = 0; i < step->plausible; i++) {
        const Prospects *next = &step->branches[i].next;
        uint64_t chance = next->chance * (uint64_t)weights[i] / (uint64_t)all;

        /*
         * A winning turn counts by its chance of being chosen, and a losing one by its chance of
         * being tried before any winning turn.
         */
        sum->tries += next->tries * weights[i] / (right + (next->par == SEARCH_NEVER) * weights[i]);
        sum->chance += chance;
        if (chance > likeliest) {
            likeliest = chance;
            sum->key = next->key;
        }
    }
    sum->key = max_int(sum->key, survey_surprise((uint64_t)right, (uint64_t)all) *
                                     min_int(sum->par, FAR_SIGHT) / FAR_SIGHT);
}

static Prospects end_step(Surveyor *surveyor, Step *step)
{
    if (step->winning > 0)
        weigh_choices(step);
    else
        step->sum.tries = count_tries_to_give_up(step);
    step->sum.tries = min_int(step->sum.tries, COUNT_MAX);
    surveyor->known.items[step->number] = step->sum;
    return step->sum;
}

/* With a horizon, a position reached later has fewer turns left, so the key includes the depth. */
static size_t look_up(Surveyor *surveyor, const State *state, int depth)
{
    uint64_t key = surveyor->search->key(state);

    if (surveyor->horizon < SEARCH_DEPTH_MAX)
        key = search_hash(key, &depth, sizeof depth);
    return seen_number(&surveyor->seen, key);
}

/* The position's figures if it is won, ruled out or already surveyed; otherwise NULL. */
static const Prospects *recall(Surveyor *surveyor, const State *state, int depth)
{
    if (state->status == STATUS_WON)
        return &won;
    if (depth + search_at_least(surveyor->search, state, surveyor->setup) > surveyor->horizon)
        return &plainly_lost;

    size_t number = look_up(surveyor, state, depth);
    return number < surveyor->known.count ? &surveyor->known.items[number] : NULL;
}

bool survey_take(const Search *search, const State *start, const Setup *setup, int horizon,
                 Budget *budget, Survey *survey)
{
    Surveyor surveyor = {.search = search, .setup = setup, .horizon = horizon};
    Step *line = resize_array(NULL, (size_t)horizon, sizeof *line);
    Step *step = line;

    look_up(&surveyor, start, 0);
    begin_step(&surveyor, step, start);
    while (*budget > 0 && (step > line || step->tried < step->count)) {
        if (step->tried == step->count) {
            add_turn(&surveyor, step - 1, &step->state, end_step(&surveyor, step));
            step--;
            continue;
        }

        State after = search_after(&step->state, setup, &step->turns[step->tried++]);
        const Prospects *known = recall(&surveyor, &after, (int)(step - line) + 1);

        --*budget;
        if (!known)
            begin_step(&surveyor, ++step, &after);
        else if (known != &plainly_lost)
            add_turn(&surveyor, step, &after, *known);
    }

    bool is_whole = step == line && step->tried == step->count;
    if (is_whole)
        *survey = (Survey){end_step(&surveyor, line), line->count, line->winning};
    seen_free(&surveyor.seen);
    LIST_FREE(&surveyor.known);
    free(line);
    return is_whole;
}
