#include "store/saves/start.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/seed.h"
#include "store/history/stats.h"
#include "store/saves/scouting.h"

static Slot slot_of(const Rules *rules)
{
    static const Slot slots[FORM_COUNT] = {
        [FORM_ORDINARY] = SLOT_ORDINARY, [FORM_PUZZLE] = SLOT_PUZZLE, [FORM_CLIMB] = SLOT_CLIMB};

    return slots[rules->form];
}

Start start_for(StartKind kind, const Rules *rules)
{
    Start start = {.kind = kind, .slot = slot_of(rules)};

    setup_init(&start.setup, rules, seed_random());
    start.setup.origin = ORIGIN_RANDOM;
    return start;
}

Start start_from(StartKind kind, const Setup *setup, MoveList moves)
{
    Start start = {kind, slot_of(setup->rules), *setup, moves};

    start.setup.origin = ORIGIN_CHOSEN;
    return start;
}

static bool is_same_game(const Start *start, const Setup *other, const MoveList *moves)
{
    const Setup *own = &start->setup;

    if (options_compare(own->rules, own->options, other->options) != 0)
        return false;
    if (setup_is_race(own))
        return own->seed == other->seed && own->started == other->started &&
               own->line == other->line && start->moves.count <= moves->count;
    if (own->origin == ORIGIN_RANDOM)
        return true;
    return own->seed == other->seed && setup_fingerprint(own) == setup_fingerprint(other) &&
           start->moves.count <= moves->count &&
           (start->moves.count == 0 ||
            memcmp(start->moves.items, moves->items, start->moves.count * sizeof(Move)) == 0);
}

static bool same_game_waits(const Start *start, const Store *store)
{
    Path path = slot_path(store, start->setup.rules, start->slot);
    MoveList moves = {0};
    Game game;

    if (!slot_load(&path, start->setup.rules, &game, &moves))
        return false;

    bool is_same = is_same_game(start, &game.setup, &moves);
    game_free(&game);
    LIST_FREE(&moves);
    return is_same;
}

static Day daily_in(const Store *store, const Rules *rules, Slot slot)
{
    Result waiting;

    return slot_peek(store, rules, slot, &waiting) ? result_day(&waiting) : 0;
}

/* Format 1 had one slot for every game, so a daily from then can be in the ordinary one. */
static Slot slot_of_daily(const Store *store, const Rules *rules)
{
    bool is_misplaced =
        daily_in(store, rules, SLOT_ORDINARY) && !daily_in(store, rules, SLOT_DAILY);

    return is_misplaced ? SLOT_ORDINARY : SLOT_DAILY;
}

Day start_begun_daily(const Store *store, const Rules *rules)
{
    return daily_in(store, rules, slot_of_daily(store, rules));
}

static bool resume_daily(Start *start, Save *save, Day today, Game *game)
{
    start->slot = slot_of_daily(save->store, start->setup.rules);
    if (!save_resume(save, start->setup.rules, start->slot, game))
        return false;
    if (game->setup.seed == today || (start->kind == START_DAILY && game->played > 0))
        return true;
    game_free(game);
    return false;
}

bool start_resume(Start *start, Save *save, Day today, Game *game)
{
    if (start_is_daily(start))
        return resume_daily(start, save, today, game);
    if (start->kind == START_FRESH ||
        (start->kind != START_ANY && !same_game_waits(start, save->store)))
        return false;
    return save_resume(save, start->setup.rules, start->slot, game);
}

/* Takes the latest attempt at a daily or a puzzle out of the past games, if it is unfinished. */
static bool bring_back(Start *start, Save *save, const History *history, Game *game)
{
    const Setup *setup = &start->setup;
    uint64_t fingerprint = setup_fingerprint(setup);

    for (size_t i = history->games.count; i-- > 0;) {
        const Result *past = &history->games.items[i].result;

        if (past->rules != setup->rules ||
            (setup_is_puzzle(setup) ? past->fingerprint != fingerprint
                                    : result_day(past) != setup->seed))
            continue;

        Path path = history_path(save->store, history->games.items[i].name);
        MoveList moves = {0};
        if (!slot_load(&path, past->rules, game, &moves))
            return false;
        save_begin(save, start->slot, &game->setup, &moves);
        LIST_FREE(&moves);
        if (save->status == SAVE_WRITTEN && fsync(save->file.fd) == 0)
            unlink(path.text);
        return true;
    }
    return false;
}

/* Sets `start` up for today's daily. Returns whether that turned out to be begun already. */
static bool prepare_daily(Start *start, Save *save, const History *history, Day today, Game *game)
{
    const Rules *rules = start->setup.rules;

    start->setup.seed = today;
    start->setup.origin = ORIGIN_DAILY;
    start->slot = SLOT_DAILY;
    if (!stats_daily(history, rules, today)) {
        if (bring_back(start, save, history, game))
            return true;
        if (!scouting_has_seen(history, rules, today))
            return false;
    }
    start->setup.origin = ORIGIN_CHOSEN;
    start->slot = SLOT_PRACTICE;
    return start->kind == START_DAILY && same_game_waits(start, save->store) &&
           save_resume(save, start->setup.rules, start->slot, game);
}

void start_begin(Start *start, Save *save, const History *history, Day today, Game *game)
{
    if (start_is_daily(start)
            ? prepare_daily(start, save, history, today, game)
            : start->kind == START_PUZZLE && bring_back(start, save, history, game))
        return;
    if (!setup_is_race(&start->setup))
        start->setup.started = time(NULL);
    game_start(game, &start->setup);
    for (size_t i = 0; i < start->moves.count; i++)
        game_play(game, start->moves.items[i], NULL);
    /* A record that has already ended is only looked at; it must not displace a saved game. */
    if (game->state.status == STATUS_PLAYING)
        save_begin(save, start->slot, &start->setup, &start->moves);
}
