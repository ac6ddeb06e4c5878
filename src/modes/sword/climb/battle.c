#include "modes/sword/climb/battle.h"

enum { DAZED_TURNS = 2 };

int battle_harm(const Unit *unit, const CellSet *cells, int force)
{
    return unit_is_living_foe(unit) && cells_have(cells, unit_cell(unit)) ? unit_harm(unit, force)
                                                                          : 0;
}

static void deal_blow(State *state, EventKind kind, CellSet cells, int force, Events *events)
{
    Army *army = &SWORD(state)->army;
    int lost = 0;

    for (int i = 0; i < army->size; i++)
        lost += battle_harm(&army->units[i], &cells, force);

    int points = SWORD_POINTS_A_HIT * sword_multiplier(state) * lost;
    state->score += points;
    /* A parry is shown even if it harms nobody, since it stopped a strike. */
    if (lost > 0 || kind == SWORD_PARRIED)
        EMIT(events, state, .kind = kind, .cells = cells, .gain = points, .loss = force);
    for (int i = 0; i < army->size; i++)
        army->units[i].hit_points -= (uint8_t)battle_harm(&army->units[i], &cells, force);
}

CellSet battle_pierced_cells(const Board *well)
{
    CellSet cells = {0};

    FOR_EACH_CELL (cell, well)
        if (cell.row < SCABBARD_ROWS && board_at(well, cell) != TILE_EMPTY)
            for (int row = SCABBARD_ROWS; row < WELL_ROWS; row++)
                cells_add(&cells, (Cell){cell.column, row});
    return cells;
}

CellSet battle_fill_gaps(const State *state, Board *well)
{
    CellSet filled = {0};

    for (int row = SCABBARD_ROWS; row < WELL_ROWS && climb_held(state, SWORD_MORTAR); row++) {
        Cell gap = {0, row};
        int gaps = 0;

        for (int column = 0; column < WELL_COLUMNS; column++) {
            if (well->tiles[row][column] == TILE_EMPTY) {
                gap.column = column;
                gaps++;
            }
        }
        if (gaps == 1) {
            board_set(well, gap, BLOCK_STEEL);
            cells_add(&filled, gap);
        }
    }
    return filled;
}

static void burn(State *state, const Piece *landed, Events *events)
{
    CellSet gold = {0};

    for (int i = 0; i < PIECE_CELLS; i++)
        if (landed->cells[i].block == BLOCK_GOLD)
            cells_add(&gold, piece_cell(landed, i));
    deal_blow(state, SWORD_BURNED, gold, climb_held(state, SWORD_BURN), events);
}

static bool has_died(const Unit *before, const Unit *now)
{
    return unit_is_living_foe(before) && now->hit_points == 0;
}

/* Those whom a burst slays burst in their turn. */
static void burst(State *state, Army before, Events *events)
{
    const Army *army = &SWORD(state)->army;

    while (army_foes(army) < army_foes(&before)) {
        CellSet around = {0};

        for (int i = 0; i < army->size; i++) {
            for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
                Cell cell = cell_step(unit_cell(&army->units[i]), side);

                if (has_died(&before.units[i], &army->units[i]) && board_has(&state->board, cell))
                    cells_add(&around, cell);
            }
        }
        before = *army;
        deal_blow(state, SWORD_BURSTED, around, climb_held(state, SWORD_BURST), events);
    }
}

static void draw(State *state, Events *events)
{
    const Army *army = &SWORD(state)->army;
    Board well = state->board;
    int foes = army_foes(army);
    CellSet covered = {0};

    sword_draw(state, events);
    if (climb_held(state, SWORD_PIERCE))
        deal_blow(state, SWORD_PIERCED, battle_pierced_cells(&well),
                  climb_held(state, SWORD_PIERCE), events);
    if (!climb_held(state, SWORD_ECHO) || army_foes(army) == foes)
        return;
    FOR_EACH_CELL (cell, &well)
        if (board_at(&well, cell) != TILE_EMPTY)
            cells_add(&covered, cell);
    deal_blow(state, SWORD_ECHOED, covered, climb_held(state, SWORD_ECHO), events);
}

/* What a draw does to the counts of the foes that live through it. */
static void reset_counts(State *state, const Army *before, Events *events)
{
    Army *army = &SWORD(state)->army;
    CellSet dazed = {0};
    CellSet provoked = {0};

    for (int i = 0; i < army->size; i++) {
        Unit *unit = &army->units[i];
        bool is_wounded = unit->hit_points < before->units[i].hit_points;

        if (unit_is_living_foe(unit) && is_wounded && climb_held(state, SWORD_DAZE)) {
            unit->count =
                (uint8_t)min_int(unit->count + DAZED_TURNS, army_full_count(army, unit->kind));
            cells_add(&dazed, unit_cell(unit));
        } else if (unit_is_living_foe(unit) && !is_wounded && unit->kind == UNIT_SHADE) {
            unit->count = 1;
            cells_add(&provoked, unit_cell(unit));
        }
    }
    if (cells_count(&dazed) > 0)
        EMIT(events, state, .kind = SWORD_DAZED, .cells = dazed);
    if (cells_count(&provoked) > 0)
        EMIT(events, state, .kind = SWORD_PROVOKED, .cells = provoked);
}

static void drink(State *state, int slain, Events *events)
{
    Sword *sword = SWORD(state);
    int healed = min_int(climb_held(state, SWORD_THIRST), sword->full_life - sword->life);

    if (slain < 2 || healed == 0)
        return;
    sword->life += (uint8_t)healed;
    EMIT(events, state, .kind = SWORD_HEALED, .loss = healed);
}

void battle_land_piece(State *state, Events *events)
{
    const Sword *sword = SWORD(state);
    Army before = sword->army;
    Piece landed = piece_dropped(&sword->piece, &state->board);

    sword_drop_piece(state, events);

    CellSet filled = battle_fill_gaps(state, &state->board);
    bool draws = sword_reaches_scabbard(&state->board);
    if (events && cells_count(&filled) > 0)
        EMIT(events, state, .kind = SWORD_FILLED, .cells = filled);
    if (climb_held(state, SWORD_BURN))
        burn(state, &landed, events);
    if (draws)
        draw(state, events);
    if (climb_held(state, SWORD_BURST))
        burst(state, before, events);
    if (draws)
        reset_counts(state, &before, events);
    drink(state, army_foes(&before) - army_foes(&sword->army), events);
}

static void summon(State *state, Events *events)
{
    Army *army = &SWORD(state)->army;
    CellSet cells = {0};

    if (army->size == ARMY_MAX)
        return;
    army_muster(army, "i", &state->dealer.rng);
    cells_add(&cells, unit_cell(&army->units[army->size - 1]));
    EMIT(events, state, .kind = SWORD_SUMMONED, .cells = cells);
}

void battle_let_foes_act(State *state, Events *events)
{
    Sword *sword = SWORD(state);
    CellSet strikers;
    CellSet parried = {0};
    CellSet landed = {0};
    int damage = army_act(&sword->army, &state->board, &strikers);
    int summons = 0;

    if (damage == 0)
        return;

    Army before = sword->army;
    for (const Unit *unit = before.units; unit < before.units + before.size; unit++) {
        if (!unit_is_living_foe(unit) || !cells_have(&strikers, unit_cell(unit)))
            continue;
        if (sword->parries > 0) {
            sword->parries--;
            damage -= army_strike(&before, unit->kind);
            cells_add(&parried, unit_cell(unit));
        } else {
            summons += unit->kind == UNIT_WITCH;
            cells_add(&landed, unit_cell(unit));
        }
    }
    sword_take_strikes(state, &landed, damage, events);
    if (sword->life == 0)
        return;
    if (cells_count(&parried) > 0)
        deal_blow(state, SWORD_PARRIED, parried, 1, events);
    burst(state, before, events);
    for (; summons > 0; summons--)
        summon(state, events);
}
