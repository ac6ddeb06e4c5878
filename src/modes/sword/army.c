#include "modes/sword/army.h"

#include <string.h>

#include "core/util.h"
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
        [UNIT_WITCH] = {"witch", 4, 4, 1, 6, 8, false},
        [UNIT_GOLEM] = {"golem", 3, 7, 2, 7, 8, false},
        [UNIT_DRAGON] = {"dragon", 8, 7, 3, 5, 7, true},
        [UNIT_SHADE] = {"shade", 7, 8, 2, 4, 6, true},
        [UNIT_TITAN] = {"titan", 7, 5, 1, 5, 6, false},
        [UNIT_ROBBER] = {"robber", 6, 8, 1, 5, 7, true},
        [UNIT_HYDRA] = {"hydra", 3, 6, 2, 6, 8, false},
    };

    return &types[kind];
}

bool unit_is_pinned(const Unit *unit, const Board *well)
{
    return board_at(well, unit_cell(unit)) == BLOCK_GOLD && unit->kind != UNIT_DRAGON;
}

int unit_harm(const Unit *unit, int force)
{
    if (unit->kind == UNIT_HYDRA)
        force = min_int(force, 1);
    return unit->kind == UNIT_GOLEM && force == 1 ? 0 : min_int(unit->hit_points, force);
}

int army_full_count(const Army *army, UnitKind kind)
{
    return kind == UNIT_MONK ? 0 : max_int(1, unit_type(kind)->count - army->haste);
}

int army_strike(const Army *army, UnitKind kind)
{
    return unit_type(kind)->strike + army->fury + (unit_is_boss(kind) ? army->growth : 0);
}

static void enlist(Army *army, UnitKind kind, Cell cell)
{
    Unit unit = {
        .kind = (uint8_t)kind,
        .column = (uint8_t)cell.column,
        .row = (uint8_t)cell.row,
        .hit_points = unit_type(kind)->hit_points,
        .count = (uint8_t)army_full_count(army, kind),
        .faces_right = cell.column <= WELL_COLUMNS / 2,
    };

    army->units[army->size++] = unit;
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

void army_muster(Army *army, const char *symbols, Rng *rng)
{
    static const char known[] = UNIT_SYMBOLS_WITH_BOSSES;

    for (; *symbols && army->size < ARMY_MAX; symbols++)
        enlist_anywhere(army, (UnitKind)(strchr(known, *symbols) - known), rng);
}

Army army_for_wave(int wave, Rng *rng)
{
    static const char *const waves[LAST_WAVE] = {
        "ii",     "iiia",   "Oiia",    "ffiam",   "OOaai",   "KOii",
        "Offaam", "OOfaai", "fffaaai", "OOOfaam", "OOffaai", "KOOfaa",
    };
    enum { REPEATED = 4 };
    int beyond = wave - LAST_WAVE - 1;
    int listed = beyond < 0 ? wave - 1 : LAST_WAVE - REPEATED + beyond % REPEATED;
    int foxes = beyond < 0 ? 0 : 1 + beyond / REPEATED;
    Army army = {0};

    army_muster(&army, waves[listed], rng);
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

void army_drop_dead(Army *army)
{
    int living = 0;

    for (int i = 0; i < army->size; i++)
        if (army->units[i].hit_points > 0)
            army->units[living++] = army->units[i];
    army->size = (uint8_t)living;
}

bool army_has(const Army *army, UnitKind kind)
{
    for (int i = 0; i < army->size; i++)
        if (army->units[i].kind == kind && army->units[i].hit_points > 0)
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
            damage += army_strike(army, unit->kind);
            unit->count = (uint8_t)army_full_count(army, unit->kind);
            cells_add(strikers, unit_cell(unit));
        }
    }
    return damage;
}
