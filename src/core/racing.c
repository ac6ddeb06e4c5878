#include "core/racing.h"

#include "core/text.h"
#include "modes/modes.h"

static int count_points(const State *state, const Setup *setup)
{
    (void)setup;
    return state->score < RACE_LINE_MAX ? (int)state->score : RACE_LINE_MAX;
}

static Label describe_points(int progress)
{
    return racing_count(progress, "point");
}

const Racing *racing_of(const Setup *setup)
{
    static const Racing climb = {.rule = "A climb has only one try.",
                                 .progress = count_points,
                                 .describe = describe_points,
                                 .has_one_try = true};

    return setup_is_climb(setup) ? &climb : mode_racing(setup->rules);
}

int racing_tries(const Setup *setup)
{
    return racing_of(setup)->has_one_try ? 1 : RACE_TRIES;
}

Setup racing_setup(const Rules *rules, uint64_t seed)
{
    Setup setup;

    setup_init(&setup, rules, seed);
    setup.origin = ORIGIN_RANDOM;
    setup.line = mode_racing(rules)->line;
    setup.limit = RACE_LIMIT;
    return setup;
}

static int progress_on_board(const State *state, const Setup *setup)
{
    return max_int(0, racing_of(setup)->progress(state, setup));
}

int racing_progress(const Game *game)
{
    int progress = game->race.kept + progress_on_board(&game->state, &game->setup);

    return setup_is_race(&game->setup) ? min_int(progress, game->setup.line) : progress;
}

/* Each board has a seed of its own, so that all racers meet the same ones. */
static void deal_next_board(State *state, RaceState *race, const Setup *setup)
{
    Rng rng = rng_branch(setup->seed, ++race->boards);
    Setup next = *setup;
    PlayTime now = state->clock;

    next.seed = rng_next(&rng);
    next.board = (Board){0};
    *state = setup_opening(&next);
    state->clock = now;
    race->turns = 0;
}

void racing_judge(State *state, RaceState *race, const Setup *setup, bool has_turned)
{
    const Racing *racing = racing_of(setup);
    int progress = race->kept + progress_on_board(state, setup);

    race->turns += has_turned;
    if (progress >= setup->line) {
        state->status = STATUS_WON;
        return;
    }
    if (state->status == STATUS_PLAYING && (racing->turns == 0 || race->turns < racing->turns))
        return;
    if (racing->passes && racing->passes(state)) {
        race->kept = progress;
        deal_next_board(state, race, setup);
    } else if (++race->tries_lost == racing_tries(setup)) {
        state->status = STATUS_OVER;
    } else if (racing->retry) {
        state->status = STATUS_PLAYING;
        racing->retry(state, setup);
    } else {
        deal_next_board(state, race, setup);
    }
}

Label racing_count(int count, const char *unit)
{
    return label_of("%d %s%s", count, unit, text_plural(count));
}

Label racing_count_tenths(int tenths, const char *unit)
{
    Label label = racing_count(tenths / 10, unit);

    if (tenths % 10 != 0)
        label = label_of("%d.%d %ss", tenths / 10, tenths % 10, unit);
    return label;
}

Label racing_place(int place)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};

    return label_of("%d%s", place, endings[clamp_int(place, 1, 4) - 1]);
}
