/* cluster's nudges are about tiles that have to meet, and the moves that would keep them apart. */
#include "puzzle/nudge.h"

#include "core/text.h"
#include "modes/cluster/puzzle/rules.h"
#include "modes/cluster/puzzle/search.h"
#include "puzzle/seen.h"

enum { POSITION_COST = 8 };

/* The tiles that one move of a win clears, by where they are now. */
typedef struct {
    Bits tiles;
    int parts;    /* how many separate pieces they form now */
    Cell faller;  /* the one with the furthest to fall */
    int distance; /* in rows */
} Meeting;

typedef struct {
    bool is_known;
    Bits stranded; /* no order of moves clears any of these */
    Bits fewest;   /* the least that any order leaves, if some tile is left by all */
} Fate;

static Bits all_tiles(const Board *board)
{
    Bits by_tile[CLUSTER_KINDS + 1] = {0};

    bits_sort_tiles(board, by_tile);
    return by_tile[1] | by_tile[2] | by_tile[3] | by_tile[4];
}

/* A position is the set of the board's tiles that are left. Returns its groups, as such sets. */
static int groups_among(const Board *board, Bits left, Bits groups[CLUSTER_GROUPS_MAX])
{
    Board fallen = *board, origins = origins_begin(board);

    origins_clear(&fallen, all_tiles(board) & ~left);
    origins_clear(&origins, all_tiles(board) & ~left);

    int count = cluster_groups(&fallen, groups);
    for (int i = 0; i < count; i++)
        groups[i] = origins_of(&origins, groups[i]);
    return count;
}

/*
 * Searches every position that can follow. It stops once each tile has been cleared in some line,
 * unless `wants_fewest` is set.
 */
static Fate find_fate(const Board *board, Bits left, bool wants_fewest, Budget *budget)
{
    Fate fate = {.stranded = left, .fewest = left};
    Seen seen = {0};
    size_t next = seen_number(&seen, left);

    for (; next<seen.keys.count && * budget> 0 && (fate.stranded || wants_fewest); next++) {
        Bits groups[CLUSTER_GROUPS_MAX], here = seen.keys.items[next];

        *budget -= POSITION_COST;
        if (bits_count(here) < bits_count(fate.fewest))
            fate.fewest = here;
        for (int i = groups_among(board, here, groups); i-- > 0;) {
            fate.stranded &= ~groups[i];
            seen_number(&seen, here & ~groups[i]);
        }
    }
    fate.is_known = next == seen.keys.count;
    seen_free(&seen);
    return fate.is_known ? fate : (Fate){0};
}

static void list_meetings(const Board *start, const MoveList *win, Meeting meetings[])
{
    Board board = *start, origins = origins_begin(start);

    for (size_t i = 0; i < win->count; i++) {
        Bits by_tile[CLUSTER_KINDS + 1] = {0};
        Cell cell = move_cell(win->items[i]);

        bits_sort_tiles(&board, by_tile);

        Bits group = bits_flood(bits_of(cell), by_tile[board_at(&board, cell)]);
        Meeting *meeting = &meetings[i];
        *meeting = (Meeting){.tiles = origins_of(&origins, group)};
        for (Bits left = meeting->tiles; left; meeting->parts++)
            left &= ~bits_flood(bits_first(left), left);
        for (Bits left = group; left; left &= left - 1) {
            Cell from = bits_cell(origins_of(&origins, bits_first(left)));

            if (bits_cell(left).row - from.row > meeting->distance) {
                meeting->faller = from;
                meeting->distance = bits_cell(left).row - from.row;
            }
        }
        origins_clear(&board, group);
        origins_clear(&origins, group);
    }
}

/*
 * Warns that clearing `trap` strands some of `tiles`. If there are only two moves, the trap is not
 * named, since that would give the right move away.
 */
static void warn(Bits trap, int choices, Bits tiles, Bits stranded, Nudge *nudge)
{
    Cell at = bits_cell(trap);
    Label some = {"them all"};

    if (bits_count(tiles & stranded) == 1)
        some = (Label){"one of them"};
    else if (tiles & ~stranded)
        some = label_of("%d of them", bits_count(tiles & stranded));
    nudge_mark(nudge, tiles);
    nudge_say(nudge, "The %d marked tiles can go as one group", bits_count(tiles));
    if ((tiles & trap) == trap)
        nudge_say(nudge, ". Clearing just the %d that touch would strand %s.", bits_count(trap),
                  (tiles & ~trap & ~stranded)     ? some.text
                  : bits_count(tiles & ~trap) > 1 ? "the others"
                                                  : "the other");
    else if (choices == 2)
        nudge_say(nudge, ", but one of your two moves strands %s. See what each lets fall.",
                  some.text);
    else
        nudge_say(nudge, ", but not if the group at %d %d goes now: that strands %s.",
                  at.column + 1, at.row + 1, some.text);
}

/* Of the groups that would strand a tile, it takes the largest, which is the most tempting. */
static bool warn_of_trap(const Board *board, const Meeting meetings[], int count, Budget *budget,
                         Nudge *nudge)
{
    Bits groups[CLUSTER_GROUPS_MAX];
    int choices = cluster_groups(board, groups), most = 0;

    for (int i = 0; i < choices; i++) {
        if (groups[i] == meetings[0].tiles)
            continue;

        Bits lost = find_fate(board, all_tiles(board) & ~groups[i], false, budget).stranded;
        for (const Meeting *meeting = meetings + 1; meeting < meetings + count; meeting++) {
            int merit = BOARD_MAX_CELLS * bits_count(groups[i]) - bits_count(meeting->tiles);

            if ((meeting->tiles & lost) && merit > most) {
                most = merit;
                *nudge = (Nudge){0};
                warn(groups[i], choices, meeting->tiles, lost, nudge);
            }
        }
        if (most == 0 && lost && !*nudge->words) {
            nudge_mark(nudge, groups[i]);
            nudge_say(nudge, "The marked group holds up tiles that need each other. If it goes "
                             "now, they are parted for good.");
        }
    }
    return *nudge->words;
}

static void point(const State *state, const Setup *setup, const MoveList *win, Budget *budget,
                  Nudge *nudge)
{
    Meeting meetings[CLUSTER_GROUPS_MAX] = {{0}};
    const Meeting *next = meetings;

    (void)setup;
    list_meetings(&state->board, win, meetings);
    if (warn_of_trap(&state->board, meetings, (int)win->count, budget, nudge))
        return;
    while (next < meetings + win->count - 1 && next->parts == 1)
        next++;
    nudge_mark(nudge, next->tiles);
    if (next->parts > 1)
        nudge_say(nudge,
                  "The %d marked tiles can meet, with the one at %d %d falling %d row%s. "
                  "Look at what holds it up.",
                  bits_count(next->tiles), next->faller.column + 1, next->faller.row + 1,
                  next->distance, text_plural(next->distance));
    else if (win->count > 1)
        nudge_say(nudge, "Every tile is in a group already. The marked one can go last, so see "
                         "that no fall tears it apart.");
    else
        nudge_say(nudge, "All %d tiles that are left touch each other.", bits_count(next->tiles));
}

static void explain_loss(const State *state, const Setup *setup, Budget *budget, Nudge *nudge)
{
    Fate fate = find_fate(&state->board, all_tiles(&state->board), true, budget);

    (void)setup;
    nudge_mark(nudge, fate.stranded ? fate.stranded : fate.fewest);
    if (fate.stranded)
        nudge_say(nudge, "No order of moves brings the marked tile%s into a group of three.",
                  text_plural(bits_count(fate.stranded)));
    else if (fate.is_known)
        nudge_say(nudge, "Any one tile can still go, but not all: the best order leaves what is "
                         "marked.");
    else
        nudge_say(nudge, "Every order of moves from here leaves some tile stranded.");
}

const Nudger cluster_nudger = {.point = point, .explain_loss = explain_loss};
