#include "puzzle/survey.h"

#include <limits.h>

#include "puzzle/seen.h"

static const Prospects lost = {.par = SEARCH_NEVER};
static const Prospects won = {0, 1, 1, 1};

typedef struct {
    State state;
    size_t number; /* in the table */
    int count, tried, winning;
    int best_appeal, most_appealing; /* the second is a count of turns */
    Prospects sum;                   /* its chances are not yet divided by those counts */
    Plan turns[SEARCH_TURNS_MAX];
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

static void begin_step(Surveyor *surveyor, Step *step, const State *state)
{
    step->state = *state;
    step->number = surveyor->known.count;
    step->count = surveyor->search->list_turns(state, surveyor->setup, step->turns);
    step->tried = step->winning = step->most_appealing = 0;
    step->best_appeal = INT_MIN;
    step->sum = lost;
    LIST_ADD(&surveyor->known, lost);
}

static void add_turn(const Surveyor *surveyor, Step *step, const State *after, Prospects next)
{
    int appeal = surveyor->search->appeal(&step->state, after, surveyor->setup);

    step->winning += next.par != SEARCH_NEVER;
    step->sum.random_chance += next.random_chance;
    if (next.par + 1 < step->sum.par) {
        step->sum.par = next.par + 1;
        step->sum.solutions = 0;
    }
    if (next.par + 1 == step->sum.par)
        step->sum.solutions += next.solutions;
    if (appeal > step->best_appeal) {
        step->best_appeal = appeal;
        step->most_appealing = 0;
        step->sum.greedy_chance = 0;
    }
    if (appeal == step->best_appeal) {
        step->most_appealing++;
        step->sum.greedy_chance += next.greedy_chance;
    }
}

static Prospects end_step(Surveyor *surveyor, const Step *step)
{
    Prospects prospects = step->sum;

    if (step->count > 0) {
        prospects.random_chance /= (float)step->count;
        prospects.greedy_chance /= (float)step->most_appealing;
    }
    surveyor->known.items[step->number] = prospects;
    return prospects;
}

/* Under a horizon, the same position has other prospects if it is reached later. */
static size_t look_up(Surveyor *surveyor, const State *state, int depth)
{
    uint64_t key = surveyor->search->key(state);

    if (surveyor->horizon < SEARCH_DEPTH_MAX)
        key = search_hash(key, &depth, sizeof depth);
    return seen_number(&surveyor->seen, key);
}

/* What is known of a position without playing on, or NULL. */
static const Prospects *recall(Surveyor *surveyor, const State *state, int depth)
{
    if (state->status == STATUS_WON)
        return &won;
    if (depth + search_at_least(surveyor->search, state, surveyor->setup) > surveyor->horizon)
        return &lost;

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
        if (known)
            add_turn(&surveyor, step, &after, *known);
        else
            begin_step(&surveyor, ++step, &after);
    }

    bool is_whole = step == line && step->tried == step->count;
    if (is_whole)
        *survey = (Survey){end_step(&surveyor, line), (int)surveyor.known.count, line->count,
                           line->winning};
    seen_free(&surveyor.seen);
    LIST_FREE(&surveyor.known);
    free(line);
    return is_whole;
}
