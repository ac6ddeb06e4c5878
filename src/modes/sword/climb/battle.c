#include "modes/sword/climb/battle.h"

enum { EMBER_MOVES = 3, QUAKE_ROWS = 2 };

int battle_multiplier(const State *state)
{
    return max_int(1, climb_act_of(state->climb.level));
}

int battle_harm(const Unit *unit, const CellSet *cells, int force)
{
    return unit_is_living_foe(unit) && cells_have(cells, unit_cell(unit)) ? unit_harm(unit, force)
                                                                          : 0;
}

/* Returns the hit points taken. */
static int deal_blow(State *state, EventKind kind, CellSet cells, int force, Events *events)
{
    Army *army = &SWORD(state)->army;
    int lost = 0;

    for (int i = 0; i < army->size; i++)
        lost += battle_harm(&army->units[i], &cells, force);

    int points = SWORD_POINTS_A_HIT * battle_multiplier(state) * lost;
    state->score += points;
    /* A parry is shown even if it harms nobody, since it stopped a strike. */
    if (lost > 0 || kind == SWORD_PARRIED)
        EMIT(events, state, .kind = kind, .cells = cells, .gain = points, .loss = force);
    for (int i = 0; i < army->size; i++)
        army->units[i].hit_points -= (uint8_t)battle_harm(&army->units[i], &cells, force);
    return lost;
}

/* The force of a boon's blow, or the moves for which it dazes. */
static int force_of(const State *state, int boon)
{
    bool is_first_revision = !climb_has_rank(state, 1);
    int held = climb_held(state, boon);

    switch (boon) {
    case SWORD_PIERCE:
    case SWORD_BURN:
    case SWORD_ECHO:
        return is_first_revision ? held : 1 + held;
    case SWORD_BURST:
        return is_first_revision ? held : 2 * held;
    case SWORD_QUAKE:
        return 1 + held;
    case SWORD_DAZE:
        return is_first_revision ? 2 : 1;
    case SWORD_PARRY:
        return is_first_revision ? 1 : 2;
    default:
        return held;
    }
}

static void deal_boon_blow(State *state, int boon, EventKind kind, CellSet cells, Events *events)
{
    climb_earn(state, boon, deal_blow(state, kind, cells, force_of(state, boon), events));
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

static void fill(State *state, int boon, Cell cell, CellSet *filled)
{
    if (!board_has(&state->board, cell) || board_at(&state->board, cell) != TILE_EMPTY)
        return;
    board_set(&state->board, cell, BLOCK_STEEL);
    cells_add(filled, cell);
    climb_earn(state, boon, 1);
}

void battle_place_piece(State *state, Events *events)
{
    Sword *sword = SWORD(state);
    Piece landed = piece_dropped(&sword->piece, &state->board);
    CellSet filled = {0};

    sword_drop_piece(state, events);
    sword->stacked++;
    if (!army_has(&sword->army, UNIT_ROBBER))
        climb_fire(state, SWORD_GILD);
    climb_earn(state, SWORD_QUARRY, landed.width == landed.height && sword->kind > 1);
    for (int i = 0; i < PIECE_CELLS && climb_held(state, SWORD_SILT); i++)
        fill(state, SWORD_SILT, cell_step(piece_cell(&landed, i), DOWN), &filled);
    for (int row = SCABBARD_ROWS; row < WELL_ROWS && climb_held(state, SWORD_MORTAR); row++)
        if (boons_gaps(&state->board, row) == 1)
            for (int column = 0; column < WELL_COLUMNS; column++)
                fill(state, SWORD_MORTAR, (Cell){column, row}, &filled);
    if (events && cells_count(&filled) > 0)
        EMIT(events, state, .kind = SWORD_FILLED, .cells = filled);
}

/* The cells of the foes that `pins` holds, or with no `pins` of them all. */
static CellSet foe_cells(const Army *army, const Board *pins)
{
    CellSet cells = {0};

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        if (unit_is_living_foe(unit) && (!pins || unit_is_pinned(unit, pins)))
            cells_add(&cells, unit_cell(unit));
    return cells;
}

/* The blows that need no draw. */
static void strike_on_landing(State *state, const Piece *landed, Events *events)
{
    CellSet gold = {0};
    CellSet path = {0};

    if (climb_held(state, SWORD_ANVIL) && landed->width == landed->height) {
        for (int row = SCABBARD_ROWS; row < landed->row + landed->height; row++)
            for (int i = 0; i < landed->width; i++)
                cells_add(&path, (Cell){landed->column + i, row});
        deal_boon_blow(state, SWORD_ANVIL, SWORD_CRUSHED, path, events);
    }
    if (climb_held(state, SWORD_BURN)) {
        for (int i = 0; i < PIECE_CELLS; i++)
            if (landed->cells[i].block == BLOCK_GOLD)
                cells_add(&gold, piece_cell(landed, i));
        deal_boon_blow(state, SWORD_BURN, SWORD_BURNED, gold, events);
    }
    if (climb_held(state, SWORD_EMBER) && SWORD(state)->pieces_used % EMBER_MOVES == 0) {
        Board pins = boons_pins(state);

        deal_boon_blow(state, SWORD_EMBER, SWORD_SCORCHED, foe_cells(&SWORD(state)->army, &pins),
                       events);
    }
}

static bool has_died(const Unit *before, const Unit *now)
{
    return unit_is_living_foe(before) && now->hit_points == 0;
}

/* From revision 2, those at its corners count too. */
static void add_neighbours(const State *state, Cell middle, CellSet *cells)
{
    FOR_EACH_CELL (cell, &state->board) {
        int across = abs(cell.column - middle.column), down = abs(cell.row - middle.row);

        if ((climb_has_rank(state, 1) ? max_int(across, down) : across + down) == 1)
            cells_add(cells, cell);
    }
}

/* Those whom a burst slays burst in their turn. */
static void burst(State *state, Army before, Events *events)
{
    const Army *army = &SWORD(state)->army;

    while (climb_held(state, SWORD_BURST) && army_foes(army) < army_foes(&before)) {
        CellSet around = {0};

        for (int i = 0; i < army->size; i++)
            if (has_died(&before.units[i], &army->units[i]))
                add_neighbours(state, unit_cell(&army->units[i]), &around);
        before = *army;
        deal_boon_blow(state, SWORD_BURST, SWORD_BURSTED, around, events);
    }
}

static void cut_covered(State *state, Events *events)
{
    Army *army = &SWORD(state)->army;
    Cut cut = boons_cut(state, 0);
    CellSet cells = {0};
    int lost = 0;

    for (int i = 0; i < army->size; i++) {
        if (cut.losses[i] > 0)
            cells_add(&cells, unit_cell(&army->units[i]));
        if (unit_is_living_foe(&army->units[i]))
            lost += cut.losses[i];
    }

    int points =
        SWORD_POINTS_A_HIT * battle_multiplier(state) * lost * (1 + sword_full_rows(&state->board));
    state->score += points;
    EMIT(events, state, .kind = SWORD_DRAWN, .cells = cells, .gain = points);
    for (int i = 0; i < army->size; i++)
        army->units[i].hit_points -= cut.losses[i];
    for (int boon = 0; boon < SWORD_BOON_COUNT; boon++)
        climb_earn(state, boon, cut.added[boon]);
    SWORD(state)->is_enraged = false;
}

typedef enum { NO_DRAW, DRAW, LUNGE } Attack;

static void draw(State *state, Attack attack, Events *events)
{
    const Army *army = &SWORD(state)->army;
    Board well = state->board;
    int foes = army_foes(army);
    CellSet covered = {0};

    cut_covered(state, events);
    if (attack == DRAW)
        boons_empty_well(state);
    if (climb_held(state, SWORD_PIERCE))
        deal_boon_blow(state, SWORD_PIERCE, SWORD_PIERCED, battle_pierced_cells(&well), events);
    if (climb_held(state, SWORD_QUAKE) && sword_full_rows(&well) >= QUAKE_ROWS)
        deal_boon_blow(state, SWORD_QUAKE, SWORD_QUAKED, foe_cells(army, NULL), events);
    if (!climb_held(state, SWORD_ECHO) || army_foes(army) == foes)
        return;
    FOR_EACH_CELL (cell, &well)
        if (board_at(&well, cell) != TILE_EMPTY)
            cells_add(&covered, cell);
    deal_boon_blow(state, SWORD_ECHO, SWORD_ECHOED, covered, events);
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
            unit->count = (uint8_t)min_int(unit->count + force_of(state, SWORD_DAZE),
                                           army_full_count(army, unit->kind));
            cells_add(&dazed, unit_cell(unit));
        } else if (unit_is_living_foe(unit) && !is_wounded && unit->kind == UNIT_SHADE) {
            unit->count = 1;
            cells_add(&provoked, unit_cell(unit));
        }
    }
    if (climb_earn(state, SWORD_DAZE, cells_count(&dazed)) > 0)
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
    sword->life += (uint8_t)climb_earn(state, SWORD_THIRST, healed);
    EMIT(events, state, .kind = SWORD_HEALED, .loss = healed);
}

/* `before` is the army as the move found it. */
static void finish_attack(State *state, const Army *before, Attack attack, Events *events)
{
    const Army *army = &SWORD(state)->army;
    int lost = 0;

    if (attack != NO_DRAW)
        draw(state, attack, events);
    burst(state, *before, events);
    if (attack != NO_DRAW)
        reset_counts(state, before, events);
    drink(state, army_foes(before) - army_foes(army), events);
    for (int i = 0; i < army->size; i++)
        if (unit_is_living_foe(&before->units[i]))
            lost += before->units[i].hit_points - army->units[i].hit_points;
    climb_note_move(state, lost);
}

bool battle_land_piece(State *state, Events *events)
{
    Army before = SWORD(state)->army;
    Piece landed = piece_dropped(&SWORD(state)->piece, &state->board);

    battle_place_piece(state, events);
    strike_on_landing(state, &landed, events);

    bool draws = sword_reaches_scabbard(&state->board) || boons_cut(state, 0).is_sweep;
    finish_attack(state, &before, draws ? DRAW : NO_DRAW, events);
    return draws;
}

void battle_lunge(State *state, Events *events)
{
    Army before = SWORD(state)->army;

    finish_attack(state, &before, LUNGE, events);
}

static void summon(State *state, Events *events)
{
    Army *army = &SWORD(state)->army;
    CellSet cells = {0};

    if (climb_has_rank(state, 1))
        army_drop_dead(army);
    if (army->size == ARMY_MAX)
        return;
    army_muster(army, "i", &state->dealer.rng);
    army->units[army->size - 1].hit_points += army->growth;
    cells_add(&cells, unit_cell(&army->units[army->size - 1]));
    EMIT(events, state, .kind = SWORD_SUMMONED, .cells = cells);
}

/* Credits the pins that gold alone would not make. */
static Board pin_foes(State *state)
{
    const Army *army = &SWORD(state)->army;
    Board pins = boons_pins(state);

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        if (!unit_is_living_foe(unit) || !unit_is_pinned(unit, &pins) ||
            unit_is_pinned(unit, &state->board))
            continue;

        int row = unit->row;
        while (row >= 0 && boons_gaps(&state->board, row) > 1)
            row--;
        climb_earn(state, row >= 0 && climb_held(state, SWORD_TOMB) ? SWORD_TOMB : SWORD_GLARE, 1);
    }
    return pins;
}

void battle_let_foes_act(State *state, Events *events)
{
    Sword *sword = SWORD(state);
    CellSet strikers;
    CellSet parried = {0};
    CellSet landed = {0};
    CellSet smashers = {0};
    Board pins = pin_foes(state);
    int damage = army_act(&sword->army, &pins, &strikers);
    int summons = 0;

    if (damage == 0)
        return;

    Army before = sword->army;
    for (const Unit *unit = before.units; unit < before.units + before.size; unit++) {
        if (!unit_is_living_foe(unit) || !cells_have(&strikers, unit_cell(unit)))
            continue;
        if (climb_use(state, SWORD_PARRY)) {
            damage -= climb_earn(state, SWORD_PARRY, army_strike(&before, unit->kind));
            cells_add(&parried, unit_cell(unit));
        } else {
            summons += unit->kind == UNIT_WITCH;
            cells_add(&landed, unit_cell(unit));
            if (unit->kind == UNIT_TITAN)
                cells_add(&smashers, unit_cell(unit));
        }
    }
    sword_take_strikes(state, &landed, damage, events);
    if (sword->life == 0)
        return;
    if (cells_count(&parried) > 0)
        deal_blow(state, SWORD_PARRIED, parried, force_of(state, SWORD_PARRY), events);
    if (climb_held(state, SWORD_THORNS))
        deal_boon_blow(state, SWORD_THORNS, SWORD_PRICKED, foe_cells(&sword->army, NULL), events);
    sword->is_enraged = true;
    burst(state, before, events);
    for (; summons > 0; summons--)
        summon(state, events);
    if (cells_count(&smashers) > 0) {
        EMIT(events, state, .kind = SWORD_SMASHED, .cells = smashers);
        boons_empty_well(state);
    }
}
