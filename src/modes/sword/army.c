#include "modes/sword/army.h"

#include <string.h>

#include "modes/sword/piece.h"

const UnitType *unit_type(UnitKind kind)
{
    static const UnitType types[] = {
        [UNIT_IMP] = {"imp", 1, 7, 1, 4, 9, false},
        [UNIT_ARCHER] = {"archer", 1, 5, 1, 3, 5, false},
        [UNIT_OGRE] = {"ogre", 3, 8, 2, 6, 9, false},
        [UNIT_FOX] = {"fox", 2, 6, 1, 5, 8, true},
        [UNIT_KING] = {"king", 6, 5, 2, 6, 8, true},
        [UNIT_MONK] = {"monk", 1, 0, 0, 5, 8, false},
    };

    return &types[kind];
}

bool unit_is_pinned(const Unit *unit, const Board *well)
{
    return board_at(well, unit_cell(unit)) == BLOCK_GOLD;
}

static void enlist(Army *army, UnitKind kind, Cell cell)
{
    army->units[army->size++] = (Unit){
        .kind = (uint8_t)kind,
        .column = (uint8_t)cell.column,
        .row = (uint8_t)cell.row,
        .hit_points = unit_type(kind)->hit_points,
        .count = unit_type(kind)->count,
        .faces_right = cell.column <= WELL_COLUMNS / 2,
    };
}

static void enlist_anywhere(Army *army, UnitKind kind, Rng *rng)
{
    const UnitType *type = unit_type(kind);
    Cell cell;

    do {
        int spot = rng_below(rng, (type->last_row - type->first_row + 1) * WELL_COLUMNS);

        cell = (Cell){spot % WELL_COLUMNS, type->first_row + spot / WELL_COLUMNS};
    } while (army_at(army, cell));
    enlist(army, kind, cell);
}

Army army_for_wave(int wave, Rng *rng)
{
    static const char symbols[] = UNIT_SYMBOLS;
    static const char *const waves[LAST_WAVE] = {
        "ii",     "iiia",   "Oiia",    "ffiam",   "OOaai",   "KOii",
        "Offaam", "OOfaai", "fffaaai", "OOOfaam", "OOffaai", "KOOfaa",
    };
    enum { REPEATED = 4 };
    int beyond = wave - LAST_WAVE - 1;
    int listed = beyond < 0 ? wave - 1 : LAST_WAVE - REPEATED + beyond % REPEATED;
    int foxes = beyond < 0 ? 0 : 1 + beyond / REPEATED;
    Army army = {0};

    for (const char *symbol = waves[listed]; *symbol; symbol++)
        enlist_anywhere(&army, (UnitKind)(strchr(symbols, *symbol) - symbols), rng);
    for (; foxes > 0 && army.size < ARMY_MAX; foxes--)
        enlist_anywhere(&army, UNIT_FOX, rng);
    return army;
}

Army army_from_board(const Board *board)
{
    Army army = {0};

    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) != TILE_EMPTY)
            enlist(&army, (UnitKind)board_at(board, cell), cell);
    return army;
}

const Unit *army_at(const Army *army, Cell cell)
{
    for (int i = 0; i < army->size; i++)
        if (army->units[i].hit_points > 0 && cell_equal(unit_cell(&army->units[i]), cell))
            return &army->units[i];
    return NULL;
}

int army_foes(const Army *army)
{
    int foes = 0;

    for (int i = 0; i < army->size; i++)
        foes += unit_is_living_foe(&army->units[i]);
    return foes;
}

bool army_has_monk(const Army *army)
{
    for (int i = 0; i < army->size; i++)
        if (army->units[i].kind == UNIT_MONK && army->units[i].hit_points > 0)
            return true;
    return false;
}

static bool step(const Army *army, Unit *unit, bool rightward)
{
    Cell next = cell_step(unit_cell(unit), rightward ? RIGHT : LEFT);

    if (next.column < 0 || next.column >= WELL_COLUMNS || army_at(army, next))
        return false;
    unit->column = (uint8_t)next.column;
    unit->faces_right = rightward;
    return true;
}

int army_act(Army *army, const Board *well, CellSet *strikers)
{
    int damage = 0;

    *strikers = (CellSet){0};
    for (int i = 0; i < army->size; i++) {
        Unit *unit = &army->units[i];
        const UnitType *type = unit_type(unit->kind);

        if (!unit_is_living_foe(unit) || unit_is_pinned(unit, well))
            continue;
        if (type->paces && !step(army, unit, unit->faces_right))
            step(army, unit, !unit->faces_right);
        if (--unit->count == 0) {
            damage += type->strike;
            unit->count = type->count;
            cells_add(strikers, unit_cell(unit));
        }
    }
    return damage;
}
