/* The units on sword's battlefield: their kinds, their waves and what they do in a turn. */
#ifndef MODES_SWORD_ARMY_H
#define MODES_SWORD_ARMY_H

#include "core/board.h"

enum { WELL_COLUMNS = 5, WELL_ROWS = 10, SCABBARD_ROWS = 3, ARMY_MAX = 10, LAST_WAVE = 12 };

/* In the order of their symbols, so that a hand-built board's tile is a kind. */
typedef enum {
    UNIT_IMP = 1,
    UNIT_ARCHER,
    UNIT_OGRE,
    UNIT_FOX,
    UNIT_KING,
    UNIT_MONK,
    UNIT_WITCH, /* This and the rest are bosses, which only a climb has. */
    UNIT_GOLEM,
    UNIT_DRAGON,
    UNIT_SHADE,
    UNIT_TITAN,
    UNIT_ROBBER,
    UNIT_HYDRA,
    UNIT_KIND_COUNT,
} UnitKind;
#define UNIT_SYMBOLS ".iaOfKm"
#define UNIT_SYMBOLS_WITH_BOSSES UNIT_SYMBOLS "WGDSTRH"

typedef struct {
    const char *name;
    uint8_t hit_points, count, strike;
    uint8_t first_row, last_row; /* where it may start, from 0 */
    bool paces;
} UnitType;

typedef struct {
    uint8_t kind;
    uint8_t column, row;
    uint8_t hit_points; /* 0 is dead */
    uint8_t count;      /* turns until it strikes */
    bool faces_right;
} Unit;

typedef struct {
    uint8_t size;
    uint8_t haste;        /* how much shorter every count is, late in a climb */
    uint8_t fury;         /* and how much more every strike takes */
    uint8_t growth;       /* what the act adds to a boss's strike and a summoned imp's hit points */
    Unit units[ARMY_MAX]; /* in the order in which they act */
} Army;

const UnitType *unit_type(UnitKind kind);

static inline Cell unit_cell(const Unit *unit)
{
    return (Cell){unit->column, unit->row};
}

static inline bool unit_is_living_foe(const Unit *unit)
{
    return unit->hit_points > 0 && unit->kind != UNIT_MONK;
}

static inline bool unit_is_boss(UnitKind kind)
{
    return kind >= UNIT_WITCH;
}

bool unit_is_pinned(const Unit *unit, const Board *well);

/* The hit points that a blow of `force` takes from it. */
int unit_harm(const Unit *unit, int force);

/* What a foe of this army counts down from. */
int army_full_count(const Army *army, UnitKind kind);

/* The life that its strike takes. */
int army_strike(const Army *army, UnitKind kind);

/* Adds the units that `symbols` name, each on a random free cell of its rows, while there is room.
 */
void army_muster(Army *army, const char *symbols, Rng *rng);

/* Wave 1 and up of the ordinary game. */
Army army_for_wave(int wave, Rng *rng);

/* The units of a hand-built board, in reading order. */
Army army_from_board(const Board *board);

/* The living unit at `cell`, or NULL. */
const Unit *army_at(const Army *army, Cell cell);

int army_foes(const Army *army);

/* Makes room for more. */
void army_drop_dead(Army *army);

/* Whether one of the kind is alive. */
bool army_has(const Army *army, UnitKind kind);

static inline bool army_has_monk(const Army *army)
{
    return army_has(army, UNIT_MONK);
}

/* Lets each foe that is not pinned act. Returns the life they take; `strikers` gets their cells. */
int army_act(Army *army, const Board *well, CellSet *strikers);

#endif
