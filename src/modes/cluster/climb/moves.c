#include "modes/cluster/climb/moves.h"

#define HELD(name) climb_held(state, CLUSTER_BOON_##name)

/* The cells that touch no edge. */
#define INLAND UINT64_C(0x00003E3E3E3E3E00)

/* A board's cells, by what they hold. */
typedef struct {
    Bits of[CLUSTER_WILD + 1];
    Bits gems; /* and wilds */
} Layers;

static Layers layers_of(const Board *board)
{
    Layers layers = {0};

    bits_sort_tiles(board, layers.of);
    layers.gems = layers.of[CLUSTER_WILD];
    for (int kind = 1; kind <= CLUSTER_GEMS; kind++)
        layers.gems |= layers.of[kind];
    return layers;
}

/* The whole rows, or columns, in which the group has `length` tiles running. */
static Bits lines_through(Bits group, Direction direction, int length)
{
    Bits lines = group;

    for (int i = 1; i < length; i++)
        lines &= bits_step(lines, direction);
    for (int i = 1; lines && i < CLUSTER_SIZE; i++)
        lines |= bits_step(lines, direction) | bits_step(lines, direction_opposite(direction));
    return lines;
}

static void take(MoveResult *result, int boon, Bits gems)
{
    result->earned[boon] = bits_count(gems & ~result->gone);
    result->gone |= gems;
}

static void widen(const State *state, const Layers *layers, Tile kind, MoveResult *result)
{
    Bits group = result->group;
    Bits beside = bits_step(group, LEFT) | bits_step(group, RIGHT);
    int line = climb_has_rank(state, 1) ? 3 : 4;
    Bits lines = HELD(SWEEP) ? lines_through(group, RIGHT, line) : 0;

    if (climb_has_rank(state, 1) ? HELD(SWEEP) : HELD(PLUNGE))
        lines |= lines_through(group, DOWN, line);
    if (HELD(CORNERS))
        take(result, CLUSTER_BOON_CORNERS,
             (bits_step(beside, UP) | bits_step(beside, DOWN)) &
                 (HELD(CORNERS) > 1 ? layers->gems & ~bits_around(group) : layers->of[kind]));
    take(result, CLUSTER_BOON_SWEEP, lines & layers->gems);
}

static void break_stones(const State *state, const Layers *layers, MoveResult *result)
{
    Bits near = bits_around(result->gone);
    Bits broken = near & layers->of[CLUSTER_STONE];

    result->cracked = near & layers->of[CLUSTER_BOULDER];
    if (HELD(BLAST))
        take(result, CLUSTER_BOON_BLAST, bits_around(broken) & layers->gems);
    result->gone |= broken;
}

static void add(MoveResult *result, int boon, int tiles)
{
    result->earned[boon] = tiles;
    result->tiles += tiles;
}

/* An upgrade multiplies by one more. A boon is credited with what the move would lose without it.
 */
static void multiply(const State *state, MoveResult *result, int boon, int times, bool applies)
{
    if (!applies || !climb_held(state, boon))
        return;
    times += climb_held(state, boon) - 1;
    for (int other = 0; other < CLUSTER_BOON_COUNT; other++)
        if (other != CLUSTER_BOON_THRIFT && other != CLUSTER_BOON_CHISEL)
            result->earned[other] *= times;
    add(result, boon, result->tiles * (times - 1));
    result->times *= times;
}

static void count_as_in_revision_1(const State *state, Tile kind, MoveResult *result)
{
    if (!result->is_pick && kind == CLUSTER_CLIMB(state)->last_kind)
        add(result, CLUSTER_BOON_ENCORE, 4 * HELD(ENCORE));
    result->points = state->climb.level * cluster_points(result->tiles);
    if (HELD(JACKPOT) && result->tiles >= 12) {
        result->earned[CLUSTER_BOON_JACKPOT] = 2 * result->points;
        result->points *= 3;
    }
    result->is_free |= HELD(THRIFT) && result->tiles >= 16;
}

/* The name of the boss, or of the boon whose price it is, that makes a group count for nothing. */
static const char *find_bar(const State *state, Tile kind, int size)
{
    const ClusterClimb *climb = CLUSTER_CLIMB(state);
    int boss = climb_boss_here(state);
    Tile last = climb->last_kind;
    int boon = HELD(MEDLEY) && kind == last                ? CLUSTER_BOON_MEDLEY
               : HELD(JACKPOT) && (size == 3 || size == 4) ? CLUSTER_BOON_JACKPOT
               : HELD(TRIO) && size >= 8                   ? CLUSTER_BOON_TRIO
               : HELD(RUBY) && kind == 3                   ? CLUSTER_BOON_RUBY
               : HELD(STAIRS) && size < climb->last_size   ? CLUSTER_BOON_STAIRS
                                                           : NO_BOON;

    if ((boss == CLUSTER_MOUSE && size > 5) || (boss == CLUSTER_OGRE && size < 5) ||
        (boss == CLUSTER_MULE && last != TILE_EMPTY && kind != last) ||
        (boss == CLUSTER_CRITIC && (kind == last || kind == climb->kind_before)))
        return cluster_bosses[boss].name;
    return boon == NO_BOON ? NULL : cluster_boons[boon].name;
}

static bool is_straight(Bits group)
{
    return !(group & bits_step(group, RIGHT)) != !(group & bits_step(group, DOWN)) &&
           bits_flood(bits_first(group), group) == group;
}

/* The boons' sentences give these figures too. All that adds comes before all that multiplies. */
static void count_move(const State *state, const Layers *layers, Tile kind, MoveResult *result)
{
    const ClusterClimb *climb = CLUSTER_CLIMB(state);
    Bits stones = layers->of[CLUSTER_STONE] | layers->of[CLUSTER_BOULDER];
    int size = bits_count(result->group), taken = result->tiles;
    int broken = bits_count(result->gone & stones);

    if (!result->is_pick) {
        bool is_thrifty =
            taken >= (HELD(THRIFT) > 1 ? 4 : 6) && climb_uses_left(state, CLUSTER_BOON_THRIFT);
        bool is_chiselled = broken > 0 && climb_uses_left(state, CLUSTER_BOON_CHISEL);

        result->is_free = is_thrifty || is_chiselled;
        result->earned[is_thrifty ? CLUSTER_BOON_THRIFT : CLUSTER_BOON_CHISEL] = result->is_free;
    }
    result->barred_by = find_bar(state, kind, size);
    if (result->barred_by) {
        result->tiles = result->times = 0;
        result->earned[CLUSTER_BOON_CORNERS] = result->earned[CLUSTER_BOON_SWEEP] = 0;
        result->earned[CLUSTER_BOON_BLAST] = 0;
        return;
    }
    add(result, CLUSTER_BOON_WILD, bits_count(result->gone & layers->of[CLUSTER_WILD]));
    add(result, CLUSTER_BOON_ORE, 2 * HELD(ORE) * broken);
    add(result, CLUSTER_BOON_CAIRN, HELD(CAIRN) * (bits_count(stones) - broken) / 2);
    add(result, CLUSTER_BOON_HOARD, HELD(HOARD) * max_int(0, climb->tally.moves_left - 9));
    add(result, CLUSTER_BOON_TRIO, size == 3 ? 6 * HELD(TRIO) : 0);
    if (!result->is_pick) {
        multiply(state, result, CLUSTER_BOON_JACKPOT, 3, taken >= 12);
        multiply(state, result, CLUSTER_BOON_QUARRY, 3, broken >= 3);
        multiply(state, result, CLUSTER_BOON_ENCORE, 2, kind == climb->last_kind);
        multiply(state, result, CLUSTER_BOON_MEDLEY, 2,
                 climb->kind_before != TILE_EMPTY && kind != climb->kind_before);
        multiply(state, result, CLUSTER_BOON_STAIRS, 2,
                 climb->last_size > 0 && size > climb->last_size);
        multiply(state, result, CLUSTER_BOON_RUBY, 3, kind == 1);
        multiply(state, result, CLUSTER_BOON_ROD, 3, is_straight(result->group));
        multiply(state, result, CLUSTER_BOON_ISLAND, 2, !(result->group & ~INLAND));
    }
    multiply(state, result, CLUSTER_BOON_FINALE, 3, climb->tally.moves_left <= 4);
    multiply(state, result, CLUSTER_BOON_HASTE, 2, true);
    result->points = result->tiles;
}

static MoveResult weigh(const State *state, const Layers *layers, Move move, Bits group)
{
    Tile kind = board_at(&state->board, move_cell(move));
    bool is_pick = move.verb == CLUSTER_CLEAR && bits_count(group) < CLUSTER_SMALLEST_GROUP;
    MoveResult result = {move, group, group, .times = 1, .is_pick = is_pick, .is_free = is_pick};

    if (move.verb == CLUSTER_CLEAR && !is_pick)
        widen(state, layers, kind, &result);
    break_stones(state, layers, &result);
    result.tiles = bits_count(result.gone & layers->gems);
    if (climb_has_rank(state, 1))
        count_move(state, layers, kind, &result);
    else
        count_as_in_revision_1(state, kind, &result);
    return result;
}

static Bits group_of(const Layers *layers, Tile kind, Bits from)
{
    return bits_flood(from, layers->of[kind] | layers->of[CLUSTER_WILD]);
}

const char *cluster_climb_foresee(const State *state, Move move, MoveResult *result)
{
    Tile kind = board_at(&state->board, move_cell(move));
    Layers layers = layers_of(&state->board);

    if (kind == TILE_EMPTY)
        return "there is no tile there";
    if (kind == CLUSTER_WILD)
        return "a wild goes with a group beside it";
    if (kind > CLUSTER_GEMS)
        return "a stone goes only when a neighbour is cleared";
    if (move.verb == CLUSTER_PURGE && !climb_uses_left(state, CLUSTER_BOON_PURGE))
        return "you have no purge to use";
    *result = weigh(state, &layers, move,
                    move.verb == CLUSTER_PURGE ? layers.of[kind]
                                               : group_of(&layers, kind, bits_of(move_cell(move))));
    return result->is_pick && !climb_uses_left(state, CLUSTER_BOON_PICK)
               ? "a group needs three tiles or more"
               : NULL;
}

static int list_groups(const Layers *layers, Bits groups[CLUSTER_GROUPS_MAX])
{
    int count = 0;

    for (int kind = 1; kind <= CLUSTER_GEMS; kind++) {
        for (Bits rest = layers->of[kind]; rest;) {
            groups[count] = group_of(layers, (Tile)kind, bits_first(rest));
            rest &= ~groups[count];
            count += bits_count(groups[count]) >= CLUSTER_SMALLEST_GROUP;
        }
    }
    return count;
}

int cluster_climb_groups(const State *state, MoveResult results[CLUSTER_GROUPS_MAX])
{
    Layers layers = layers_of(&state->board);
    Bits groups[CLUSTER_GROUPS_MAX];
    int count = list_groups(&layers, groups);

    for (int i = 0; i < count; i++) {
        Cell first = bits_cell(groups[i] & ~layers.of[CLUSTER_WILD]);

        results[i] = weigh(state, &layers, move_at(CLUSTER_CLEAR, first), groups[i]);
    }
    return count;
}

bool cluster_climb_has_group(const Board *board)
{
    Layers layers = layers_of(board);
    Bits groups[CLUSTER_GROUPS_MAX];

    return list_groups(&layers, groups) > 0;
}
