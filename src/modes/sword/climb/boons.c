#include "modes/sword/climb/boons.h"

enum { FLICK_MOVES = 4 };

/* Of the covered foes, the first with the most hit points. */
static const Unit *toughest_covered(const Army *army, const Board *well)
{
    const Unit *toughest = NULL;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        if (unit_is_living_foe(unit) && board_at(well, unit_cell(unit)) != TILE_EMPTY &&
            (!toughest || unit->hit_points > toughest->hit_points))
            toughest = unit;
    return toughest;
}

static Cut measure_cut(const State *state, int moves, bool is_sweep)
{
    const Sword *sword = SWORD(state);
    const Board *well = &state->board;
    bool duels = climb_held(state, SWORD_DUEL);
    const Unit *rival = duels ? toughest_covered(&sword->army, well) : NULL;
    Cut cut = {.is_sweep = is_sweep};

    for (int i = 0; i < sword->army.size; i++) {
        const Unit *unit = &sword->army.units[i];
        Tile block = board_at(well, unit_cell(unit));

        if (block == TILE_EMPTY || unit->hit_points == 0)
            continue;

        bool is_full = sword_row_is_full(well, unit->row);
        bool is_blunt = climb_held(state, SWORD_HEFT) && block == BLOCK_STEEL && !is_full;
        int force = 1 + (is_full && !duels) + is_sweep - is_blunt;
        const struct {
            int boon, depth;
        } depths[] = {
            {SWORD_FLICK, 2 * (sword->stacked + moves <= FLICK_MOVES)},
            {SWORD_DUEL, 6 * (unit == rival)},
            {SWORD_RAZOR, 2},
            {SWORD_HEFT, 4 * is_full},
            {SWORD_BRAND, 3 * (block == BLOCK_GOLD)},
            {SWORD_RAGE, 4 * sword->is_enraged},
        };

        cut.losses[i] = (uint8_t)unit_harm(unit, force);
        for (int k = 0; k < COUNT_OF(depths) && unit->kind != UNIT_MONK; k++) {
            if (!climb_held(state, depths[k].boon))
                continue;
            force += depths[k].depth;
            cut.added[depths[k].boon] += (uint8_t)(unit_harm(unit, force) - cut.losses[i]);
            cut.losses[i] = (uint8_t)unit_harm(unit, force);
        }
        cut.foes += unit->kind != UNIT_MONK && cut.losses[i] > 0;
    }
    return cut;
}

Cut boons_cut(const State *state, int moves)
{
    const Army *army = &SWORD(state)->army;
    Cut cut = measure_cut(state, moves, false);

    if (!climb_has_rank(state, 1) || cut.foes == 0 || cut.foes < army_foes(army))
        return cut;
    cut = measure_cut(state, moves, true);
    /* One foe alone is no threat, so wearing it down would only be a chore. */
    for (int i = 0; i < army->size && cut.foes == 1; i++)
        if (unit_is_living_foe(&army->units[i]) && !unit_is_boss(army->units[i].kind))
            cut.losses[i] = army->units[i].hit_points;
    return cut;
}

int boons_gaps(const Board *well, int row)
{
    int gaps = 0;

    for (int column = 0; column < WELL_COLUMNS; column++)
        gaps += well->tiles[row][column] == TILE_EMPTY;
    return gaps;
}

static void spread_gold(const Board *well, Board *pins)
{
    FOR_EACH_CELL (cell, well)
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (board_at(well, cell) == BLOCK_GOLD && board_has(well, cell_step(cell, side)))
                board_set(pins, cell_step(cell, side), BLOCK_GOLD);
}

Board boons_pins(const State *state)
{
    const Board *well = &state->board;
    Board pins = *well;
    bool is_buried = false;

    if (climb_held(state, SWORD_GLARE))
        spread_gold(well, &pins);
    for (int row = 0; row < WELL_ROWS && climb_held(state, SWORD_TOMB); row++) {
        is_buried |= boons_gaps(well, row) <= 1;
        if (is_buried)
            memset(pins.tiles[row], BLOCK_GOLD, WELL_COLUMNS);
    }
    return pins;
}

Piece boons_piece(const State *state, Tile kind, bool is_swapped_in)
{
    enum { SQUARE = 1, UPRIGHT_ZIGZAG = 2, ZIGZAG = 3, MIRRORED_ZIGZAG = 6 };
    bool is_squared = climb_held(state, SWORD_QUARRY) &&
                      (kind == UPRIGHT_ZIGZAG || kind == ZIGZAG || kind == MIRRORED_ZIGZAG);
    Piece piece = piece_new(is_squared ? SQUARE : kind);
    int gildings = climb_held(state, SWORD_GILD) + (is_swapped_in && climb_has_rank(state, 1)) +
                   2 * is_squared - climb_held(state, SWORD_SILT);

    if (army_has(&SWORD(state)->army, UNIT_ROBBER))
        gildings = -PIECE_CELLS;
    for (PieceCell *cell = piece.cells; cell < piece.cells + PIECE_CELLS && gildings != 0; cell++) {
        Tile block = gildings > 0 ? BLOCK_GOLD : BLOCK_STEEL;

        if (cell->block != block)
            gildings += gildings > 0 ? -1 : 1;
        cell->block = block;
    }
    return piece;
}

void boons_empty_well(State *state)
{
    state->board = board_empty(WELL_COLUMNS, WELL_ROWS);
    SWORD(state)->stacked = 0;
    if (climb_held(state, SWORD_FOOTING))
        memset(state->board.tiles[WELL_ROWS - 1], BLOCK_STEEL, WELL_COLUMNS);
    climb_fire(state, SWORD_FOOTING);
}
