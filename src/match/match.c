#include "match/match.h"

#include <assert.h>

/* In milliseconds. */
enum {
    POLL_EVERY = 100,        /* files have no portable way to tell of a change */
    SLICE = 15,              /* how long a run may keep a key waiting */
    LONGEST_THOUGHT = 60000, /* an untimed game left open does not run up its time */
    LONGEST_GAP = 1200,      /* between two moves on a scaled clock */
    SHORTEST_UNTIMED_GAP = 400,
};

Match match_new(ClockPolicy policy, Instant time, Instant now)
{
    return (Match){.policy = policy, .time = time, .read_at = now, .speed = USUAL_SPEED};
}

void match_free(Match *match)
{
    for (; match->count > 0; match->count--)
        source_close(&match->lanes[match->count - 1].source);
}

static bool peek(Lane *lane, Move *move)
{
    return !lane->is_stuck && lane->game->state.status == STATUS_PLAYING &&
           source_peek(&lane->source, lane->game, move);
}

static Instant find_due(const Match *match, Lane *lane)
{
    Move move;

    if (!peek(lane, &move))
        return NEVER;
    if (match->policy != CLOCK_SCALED)
        return move.time;

    Instant gap = earlier(move.time - lane->game->state.clock, LONGEST_GAP);
    bool is_too_short = !game_is_timed(lane->game) && gap < SHORTEST_UNTIMED_GAP;
    return lane->moved_at + (is_too_short ? SHORTEST_UNTIMED_GAP : gap);
}

static void note_move(const Match *match, Lane *lane)
{
    lane->moved_at = match->time;
    lane->due = find_due(match, lane);
}

Lane *match_add(Match *match, Lane lane)
{
    assert(match->count < LANES_MAX);

    Lane *added = &match->lanes[match->count++];
    *added = lane;
    source_open(&added->source, &lane.game->setup);
    note_move(match, added);
    return added;
}

static bool play(const Match *match, Lane *lane, Move move)
{
    bool is_made = lane->play ? lane->play(lane->owner, move) : !game_play(lane->game, move, NULL);

    note_move(match, lane);
    return is_made;
}

bool match_move(Match *match, Lane *lane, Move move)
{
    move.time = (PlayTime)match->time;
    return match->time >= 0 && play(match, lane, move);
}

bool match_step(Match *match, Lane *lane)
{
    Move move;

    if (!peek(lane, &move))
        return false;
    lane->is_stuck = !play(match, lane, move);
    if (lane->is_stuck)
        lane->due = NEVER;
    return !lane->is_stuck;
}

void match_seek(Match *match, Lane *lane, size_t played)
{
    Game *game = lane->game;
    Move move;

    if (played < game->played) {
        Setup setup = game->setup;

        game_free(game);
        game_start(game, &setup);
    }
    while (game->played < played && peek(lane, &move))
        lane->is_stuck = game_play(game, move, NULL) != NULL;
    note_move(match, lane);
}

static void read_clock(Match *match, Instant now)
{
    Instant passed = (now - match->read_at) * match->speed / USUAL_SPEED;

    match->read_at = now;
    if (match->policy != CLOCK_PLAYER)
        match->time += passed;
    else if (!match->is_held)
        match->time = earlier(match->time + earlier(passed, LONGEST_THOUGHT), PLAY_TIME_MAX);
}

static bool is_live(const Lane *lane)
{
    return lane->source.kind == SOURCE_FEED && !lane->is_closed && !lane->is_stuck;
}

static void poll_feeds(Match *match)
{
    match->poll_at = match->read_at + POLL_EVERY;
    for (Lane *lane = match->lanes; lane < match->lanes + match->count; lane++) {
        if (is_live(lane)) {
            lane->is_closed = !lane->source.poll(lane->source.feed);
            lane->due = find_due(match, lane);
        }
    }
}

static bool is_due(const Match *match, const Lane *lane)
{
    bool is_hurried = match->policy == CLOCK_FLAT_OUT && lane->source.kind != SOURCE_KEYBOARD;

    return !match->is_held && lane->due != NEVER && (is_hurried || lane->due <= match->time);
}

/* The keyboard's game always catches up, since a key's move comes after the clock's changes. */
void match_run(Match *match, Instant now)
{
    Instant until = instant_now() + SLICE;

    read_clock(match, now);
    if (now >= match->poll_at)
        poll_feeds(match);
    for (Lane *lane = match->lanes; lane < match->lanes + match->count; lane++)
        while (is_due(match, lane) && match_step(match, lane))
            if (lane->source.kind != SOURCE_KEYBOARD && instant_now() >= until)
                break;
}

Instant match_instant(const Match *match, Instant time)
{
    if (time == NEVER)
        return NEVER;
    return match->read_at + ((time - match->time) * USUAL_SPEED + match->speed - 1) / match->speed;
}

Instant match_deadline(const Match *match)
{
    Instant deadline = NEVER;

    for (const Lane *lane = match->lanes; lane < match->lanes + match->count; lane++) {
        if (is_due(match, lane))
            return match->read_at;
        if (is_live(lane))
            deadline = earlier(deadline, match->poll_at);
        if (!match->is_held)
            deadline = earlier(deadline, match_instant(match, lane->due));
    }
    return deadline;
}

bool match_is_over(const Match *match)
{
    for (const Lane *lane = match->lanes; lane < match->lanes + match->count; lane++)
        if (lane->due != NEVER || is_live(lane))
            return false;
    return true;
}
