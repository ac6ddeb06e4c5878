#include "store/saves/start.h"

#include <string.h>
#include <time.h>

#include "core/climb.h"
#include "core/seed.h"
#include "modes/modes.h"
#include "store/day_cache.h"
#include "store/history/progress.h"
#include "store/history/stats.h"

enum { NO_MATCH = -1 };

Start start_for(Resume resume, const Rules *rules)
{
    Start start = {.resume = resume};

    setup_init(&start.setup, rules, seed_random());
    start.setup.origin = ORIGIN_RANDOM;
    start.setup.rank = 0;
    return start;
}

Start start_from(Resume resume, const Setup *setup, MoveList moves)
{
    Start start = {.resume = resume, .setup = *setup, .moves = moves};

    start.setup.origin = ORIGIN_CHOSEN;
    return start;
}

Start start_daily(const Rules *rules, Day day)
{
    Start start = start_for(RESUME_DAILY, rules);

    start.day = day;
    return start;
}

Start start_resuming(const WaitingGame *waiting)
{
    Start start = start_from(RESUME_PATH, &waiting->setup, (MoveList){0});

    start.path = waiting->path;
    return start;
}

static bool goes_on_from(const WaitingGame *waiting, const Start *start)
{
    size_t count = start->moves.count;
    MoveList moves = {0};
    Game game;

    /* A puzzle may have been given a tip from the attempt before. */
    if (waiting->setup.given > count + (waiting->kind == KIND_PUZZLE && waiting->is_begun))
        return false;
    if (count == 0)
        return true;
    if (waiting->setup.rules != start->setup.rules || !waiting_read(&waiting->path, &game, &moves))
        return false;

    bool goes_on =
        count <= moves.count && memcmp(start->moves.items, moves.items, count * sizeof(Move)) == 0;
    game_free(&game);
    LIST_FREE(&moves);
    return goes_on;
}

static bool lacks_rank(const Start *start)
{
    return rules_have_summit(start->setup.rules) && start->setup.rank == 0;
}

/* Options are compared as flags, so that a command also finds its game in an earlier revision. */
static bool is_same_game(const WaitingGame *waiting, const Start *start)
{
    const Setup *own = &start->setup, *other = &waiting->setup;

    if (strcmp(rules_flags(own->rules, own->options).text,
               rules_flags(other->rules, other->options).text) != 0 ||
        (own->rank != other->rank && !lacks_rank(start)))
        return false;
    if (waiting->kind == KIND_RACE)
        return own->seed == other->seed && own->started == other->started &&
               own->line == other->line;
    return own->origin == ORIGIN_RANDOM ||
           (own->seed == other->seed && setup_fingerprint(own) == setup_fingerprint(other) &&
            goes_on_from(waiting, start));
}

/* Of the games that match, the one with the highest figure is resumed, and then the latest. */
static int preference(const Start *start, const WaitingGame *waiting, Day today)
{
    int usual = 2 * waiting->is_begun + waiting->can_rank;
    bool is_todays = waiting->setup.seed == today;

    if (start->resume == RESUME_PATH)
        return strcmp(start->path.text, waiting->path.text) == 0 ? 0 : NO_MATCH;
    if (start->resume == RESUME_NOTHING ||
        strcmp(waiting->setup.rules->name, start->setup.rules->name) != 0)
        return NO_MATCH;
    if (start->resume == RESUME_DAILY && start->day)
        return waiting->kind == KIND_DAILY && waiting->setup.seed == start->day &&
                       (is_todays || waiting->is_begun)
                   ? waiting->is_begun
                   : NO_MATCH;
    if (start->resume == RESUME_DAILY)
        return waiting->kind == KIND_DAILY && (is_todays || waiting->is_begun)
                   ? 2 * waiting->is_begun + is_todays
                   : NO_MATCH;
    if (waiting->kind != setup_kind(&start->setup))
        return NO_MATCH;
    if (start->resume == RESUME_LATEST)
        return usual;
    if (!is_same_game(waiting, start))
        return NO_MATCH;
    return 8 * (waiting->setup.origin == start->setup.origin) +
           4 * (waiting->setup.given == start->moves.count) + usual;
}

const WaitingGame *start_find(const Start *start, const WaitingGames *waiting, Day today)
{
    const WaitingGame *best = NULL;
    int most = NO_MATCH;

    for (size_t i = 0; i < waiting->count; i++) {
        int figure = preference(start, &waiting->items[i], today);

        if (figure > most) {
            most = figure;
            best = &waiting->items[i];
        }
    }
    return best;
}

bool start_resume(const Start *start, Save *save, Day today, Game *game)
{
    WaitingGames waiting = waiting_list(
        save->store, start->resume == RESUME_PATH ? NULL : start->setup.rules, save->notice);
    const WaitingGame *found = start_find(start, &waiting, today);
    bool is_resumed = false;

    if (found && start->gives_up && !(found->kind == KIND_DAILY && found->setup.seed == today))
        save->has_given_up = waiting_give_up(save->store, found) && found->is_begun;
    else if (found)
        is_resumed = save_resume(save, &found->path, game);
    LIST_FREE(&waiting);
    return is_resumed;
}

static bool may_bring_back(const Start *start)
{
    return setup_is_puzzle(&start->setup) && start->resume == RESUME_SAME && !start->gives_up &&
           start->moves.count == 0;
}

bool start_needs_history(const Start *start)
{
    return start->resume == RESUME_DAILY || setup_is_puzzle(&start->setup) || lacks_rank(start);
}

/* Takes the latest attempt at a daily or a puzzle out of the past games, if it is unfinished. */
static bool bring_back(const Setup *setup, Save *save, const History *history, Game *game)
{
    uint64_t fingerprint = setup_fingerprint(setup);

    for (size_t i = history->games.count; i-- > 0;) {
        const Result *past = &history->games.items[i].result;

        if (!past->rules || mode_index(past->rules) != mode_index(setup->rules) ||
            (setup->origin == ORIGIN_DAILY ? result_day(past) != setup->seed
                                           : past->fingerprint != fingerprint || result_day(past)))
            continue;

        Path filed = history_path(save->store, history->games.items[i].name);
        Path path = waiting_new_path(save->store, setup);
        return past->status == STATUS_PLAYING && file_make_parents(path.text) &&
               file_move(filed.text, path.text) && save_resume(save, &path, game);
    }
    return false;
}

/* Sets `start` up for a day's daily, or its practice. Returns whether that was begun already. */
static bool prepare_daily(Start *start, Save *save, const History *history, Day today, Game *game)
{
    Day day = start->day ? start->day : today;

    start->setup = day_cache_get(save->store, start->setup.rules, day);
    start->setup.origin = ORIGIN_DAILY;
    if (!stats_daily(history, start->setup.rules, day)) {
        if (bring_back(&start->setup, save, history, game))
            return true;
        if (day == today)
            return false;
    }
    start->setup.origin = ORIGIN_CHOSEN;

    Start practice = *start;
    practice.resume = RESUME_SAME;
    return start_resume(&practice, save, today, game);
}

/* To begin a puzzle again does not undo what the player has just been told. */
static void recall_help(Start *start, const History *history, Game *game)
{
    Move help = {game->state.clock,
                 .verb = progress_recent_help(history, &start->setup, time(NULL))};
    bool is_news =
        game->tips == 0 && (help.verb == VERB_TIP || (help.verb == VERB_HINT && game->nudges == 0));

    if (is_news && !game_play(game, help, NULL)) {
        LIST_ADD(&start->moves, help);
        game->setup.given = ++start->setup.given;
    }
}

void start_begin(Start *start, Save *save, const History *history, Day today, Game *game)
{
    if (start->resume == RESUME_DAILY
            ? prepare_daily(start, save, history, today, game)
            : may_bring_back(start) && bring_back(&start->setup, save, history, game))
        return;
    /* A seed alone names the same game for everyone. */
    if (lacks_rank(start))
        start->setup.rank = start->setup.origin == ORIGIN_CHOSEN
                                ? 1
                                : stats_climbs(history, start->setup.rules).open_rank;
    if (!setup_is_race(&start->setup)) {
        start->setup.started = time(NULL);
        start->setup.given = (uint32_t)start->moves.count;
    }
    game_start(game, &start->setup);
    for (size_t i = 0; i < start->moves.count; i++)
        game_play(game, start->moves.items[i], NULL);
    if (setup_kind(&start->setup) == KIND_PUZZLE)
        recall_help(start, history, game);
    /* A record that has already ended is only looked at. */
    if (game->state.status == STATUS_PLAYING)
        save_begin(save, &start->setup, &start->moves);
}
