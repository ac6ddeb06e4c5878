#include "modes/groups.h"

#include "core/util.h"

/* A hand-built board may hold kinds that are not being dealt, and a climb's has other tiles. */
enum { KINDS_MAX = 7, TILES_MAX = 11 };

/* Weights, tuned over many games. Each group costs, because each takes a move to clear. */
enum { TILE_CLEARED = 5, TILE_IN_GROUP = 4, TILE_IN_LARGEST = 3, GROUP_COST = 7 };
enum { ENDS_LEVEL = 1000000 };

typedef struct {
    Bits by_tile[TILES_MAX + 1];
} Tiles;

int groups_list(const Bits by_tile[], int kinds, Bits groups[GROUPS_MAX])
{
    int count = 0;

    for (int kind = 1; kind <= kinds; kind++) {
        Bits paired = by_tile[kind] & bits_around(by_tile[kind]);

        while (paired) {
            Bits group = bits_flood(bits_first(paired), paired);

            paired &= ~group;
            groups[count++] = group;
        }
    }
    return count;
}

/* What a board holds for the moves to come: its largest group above all, but every one counts. */
static int promise(const Tiles *tiles, const GroupGoal *goal)
{
    Bits groups[GROUPS_MAX];
    int count = groups_list(tiles->by_tile, KINDS_MAX, groups);
    int largest = 0;
    int sum = 0;

    for (int i = 0; i < count; i++) {
        int size = min_int(bits_count(groups[i]), goal->largest);

        largest = max_int(largest, size);
        sum += TILE_IN_GROUP * size - GROUP_COST;
    }
    return sum + TILE_IN_LARGEST * largest;
}

int groups_promise(const Board *board)
{
    Tiles tiles = {0};

    bits_sort_tiles(board, tiles.by_tile);
    return promise(&tiles, &(GroupGoal){.largest = BOARD_MAX_CELLS});
}

/* Summed over the samples. Every group is tried with the same luck. */
static int promise_after(const Board *board, Bits group, const GroupGoal *goal)
{
    static const Supply no_supply;
    CellSet cells = board_flood(board, bits_cell(group));
    Board fallen = *board;
    Tiles kept = {0};
    int sum = 0;

    board_remove(&fallen, &cells);
    board_fall(&fallen);
    bits_sort_tiles(&fallen, kept.by_tile);
    for (int sample = 0; sample < goal->samples; sample++) {
        Dealer dealer = dealer_imagined((uint64_t)sample);
        Tiles tiles = kept;

        for (Bits gaps = kept.by_tile[TILE_EMPTY]; gaps; gaps &= gaps - 1)
            tiles.by_tile[dealer_next(&dealer, &no_supply, goal->kinds)] |= bits_first(gaps);
        sum += promise(&tiles, goal);
    }
    return sum;
}

static int worth_of(const Board *board, Bits group, const GroupGoal *goal)
{
    int size = bits_count(group);

    if (size < goal->smallest)
        return 0;
    if (size >= goal->enough)
        return ENDS_LEVEL + size;
    return TILE_CLEARED * min_int(size, goal->largest) * goal->samples +
           promise_after(board, group, goal);
}

Cell groups_choose(const Board *board, const GroupGoal *goal)
{
    Tiles tiles = {0};
    Bits groups[GROUPS_MAX];
    Cell best = {0, board->rows - 1};
    int best_worth = 0;

    bits_sort_tiles(board, tiles.by_tile);
    for (int i = groups_list(tiles.by_tile, KINDS_MAX, groups) - 1; i >= 0; i--) {
        int worth = worth_of(board, groups[i], goal);

        if (worth > best_worth) {
            best_worth = worth;
            best = bits_cell(groups[i]);
        }
    }
    return best;
}
