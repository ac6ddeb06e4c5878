/*
 * Random heaps can seldom be cleared. So this removes groups from a heap of blank tiles, and gives
 * each group a kind as it goes. The kind must differ from that of every earlier group that touched
 * these tiles, or the two would have merged.
 */
#include "modes/cluster/puzzle/heap.h"

#include "modes/cluster/puzzle/rules.h"

enum { LEEWAY = 2, TRIES_FOR_A_GROUP = 12, LARGEST_GROUP = 6 };

/* Heights of the columns, from either side to the middle. */
static const char outlines[][5] = {
    "0022", "0023", "0032", "0122", "0033", "0123", "0034", "0132", "0043", "0133", "0223", "0134",
    "0224", "0232", "0322", "1222", "0045", "0143", "0233", "0323", "1223", "2123", "0054", "0234",
    "0324", "0332", "1232", "0145", "0235", "0423", "1233", "2223", "0056", "0244", "0334", "0342",
    "0432", "1234", "1332", "2232", "0245", "0343", "0433", "1235", "2233", "2323", "3223", "0344",
    "0434", "1334", "2234", "2324", "3232", "0345", "0443", "1343", "2333", "3233", "0346", "0354",
    "0534", "1344", "2334", "3234", "0355", "0445", "0453", "0535", "0543", "1345", "1443", "2343",
    "4323", "0454", "0544", "2344", "2434", "4234", "4324", "0455", "0545", "2345", "2443", "3343",
    "4333", "0456", "0554", "1356", "1454", "2354", "3344", "3434", "4334", "3345", "4343", "1456",
    "2356", "2454", "3444", "4344", "2455", "3445", "4345", "0566", "2456", "3454", "5434", "0567",
    "3455", "5435", "3456", "4455", "4545", "5445", "5454", "3565", "4555", "3566", "4556", "5456",
    "3567", "4565", "6545", "4566", "4656", "5556", "3577", "4567", "4665", "5565", "5655", "6555",
    "5566", "5656", "4577", "4667", "5567", "6565", "5666", "6566", "6656", "4677", "5577", "5667",
    "5765", "6567", "5676", "7656", "5677", "5767", "6676", "6677", "6767",
};

/* A tile of `left` is a number that stands for the cell where it began. */
typedef struct {
    Board left;
    Cell origins[BOARD_MAX_CELLS + 1];
    uint8_t touched[BOARD_MAX_CELLS + 1]; /* a bit for each kind */
} Heap;

static int height_of(const char *outline, int column)
{
    return outline[min_int(column, CLUSTER_SIZE - 1 - column)] - '0';
}

static const char *choose_outline(int tiles, Rng *rng)
{
    for (;;) {
        const char *outline = outlines[rng_below(rng, COUNT_OF(outlines))];
        int sum = 0;

        for (int column = 0; column < CLUSTER_SIZE; column++)
            sum += height_of(outline, column);
        if (abs(sum - tiles) <= LEEWAY)
            return outline;
    }
}

static Bits any_of(Bits cells, Rng *rng)
{
    for (int skip = rng_below(rng, bits_count(cells)); skip > 0; skip--)
        cells &= cells - 1;
    return bits_first(cells);
}

static Bits mirror(Bits cells)
{
    Bits image = 0;

    for (; cells; cells &= cells - 1)
        image |= bits_of((Cell){CLUSTER_SIZE - 1 - bits_cell(cells).column, bits_cell(cells).row});
    return image;
}

/* Up to `size` tiles that touch and may be of `kind`. */
static Bits grow_group(const Heap *heap, int kind, int size, Rng *rng)
{
    Bits allowed = 0;
    Bits group = 0;

    FOR_EACH_CELL (cell, &heap->left) {
        Tile tile = board_at(&heap->left, cell);

        if (tile != TILE_EMPTY && !(heap->touched[tile] >> kind & 1))
            allowed |= bits_of(cell);
    }
    for (Bits next = allowed; next && size > 0; size--) {
        group |= any_of(next, rng);
        next = bits_around(group) & allowed & ~group;
    }
    return group;
}

/* Whether every stretch of columns that would be left has the tiles for a group. */
static bool leaves_enough(const Board *left, Bits group)
{
    for (int column = 0, tiles = 0; column <= CLUSTER_SIZE; column++) {
        int height = 0;

        for (Cell cell = {column, 0}; board_has(left, cell); cell.row++)
            height += board_at(left, cell) != TILE_EMPTY && !(group & bits_of(cell));
        if (height == 0 && tiles > 0 && tiles < CLUSTER_SMALLEST_GROUP)
            return false;
        tiles = height > 0 ? tiles + height : 0;
    }
    return true;
}

static void take_group(Heap *heap, Bits group, int kind, Board *board)
{
    FOR_EACH_CELL (cell, &heap->left) {
        Tile tile = board_at(&heap->left, cell);

        if (group & bits_of(cell)) {
            board_set(board, heap->origins[tile], (Tile)kind);
            board_set(&heap->left, cell, TILE_EMPTY);
        } else if (bits_around(group) & bits_of(cell)) {
            heap->touched[tile] |= (uint8_t)(1U << kind);
        }
    }
    board_fall(&heap->left);
}

static bool take_any_group(Heap *heap, const HeapDesign *design, bool is_trio, Rng *rng,
                           Board *board)
{
    for (int attempt = 0; attempt < TRIES_FOR_A_GROUP; attempt++) {
        int kind = is_trio ? design->kinds : 1 + rng_below(rng, design->kinds - design->has_trio);
        int spare = is_trio ? 0 : rng_below(rng, 1 + LARGEST_GROUP - CLUSTER_SMALLEST_GROUP);
        Bits group = grow_group(heap, kind, CLUSTER_SMALLEST_GROUP + spare, rng);

        if (bits_count(group) < CLUSTER_SMALLEST_GROUP)
            continue;
        if (design->is_mirrored)
            group |= mirror(group);
        if (leaves_enough(&heap->left, group)) {
            take_group(heap, group, kind, board);
            return true;
        }
    }
    return false;
}

bool cluster_build_heap(const HeapDesign *design, Rng *rng, Board *board)
{
    const char *outline = choose_outline(design->tiles, rng);
    Heap heap = {.left = board_empty(CLUSTER_SIZE, CLUSTER_SIZE)};
    Tile count = 0;

    *board = heap.left;
    FOR_EACH_CELL (cell, board) {
        if (CLUSTER_SIZE - cell.row <= height_of(outline, cell.column)) {
            heap.origins[++count] = cell;
            board_set(&heap.left, cell, count);
        }
    }

    /* The later the group of three is cleared, the farther apart its tiles begin. */
    int trio_at = design->has_trio ? CLUSTER_SMALLEST_GROUP + rng_below(rng, count / 2) : 0;
    for (int left; (left = cluster_tiles_left(&heap.left)) > 0;) {
        if (!take_any_group(&heap, design, left <= trio_at, rng, board))
            return false;
        trio_at = left <= trio_at ? 0 : trio_at;
    }
    return trio_at == 0;
}
