#include "modes/sword/puzzle/ideas.h"

#include "modes/sword/puzzle/search.h"

static bool lies_under_block(const Piece *piece, const Board *well)
{
    for (int i = 0; i < PIECE_CELLS; i++)
        for (Cell cell = piece_cell(piece, i); cell.row >= SCABBARD_ROWS; cell.row--)
            if (board_at(well, cell) != TILE_EMPTY)
                return true;
    return false;
}

bool sword_has_spin(const Move moves[], size_t count)
{
    bool has_sunk = false;

    for (size_t i = 0; i < count; i++) {
        if (has_sunk && (moves[i].verb == SWORD_CW || moves[i].verb == SWORD_CCW))
            return true;
        has_sunk = moves[i].verb == SWORD_DOWN || (has_sunk && moves[i].verb != SWORD_LAUNCH);
    }
    return false;
}

int sword_count_clocks(const Setup *setup)
{
    Army army = army_from_board(&setup->board);
    int pacers = 0;
    int strikers = 0;
    int harm = 0;

    for (const Unit *unit = army.units; unit < army.units + army.size; unit++) {
        const UnitType *type = unit_type(unit->kind);
        int strikes = unit_is_living_foe(unit) ? (setup->par - 1) / type->count : 0;

        pacers += type->paces;
        strikers += strikes > 0 && !type->paces;
        harm += strikes * type->strike;
    }
    return pacers + (harm >= setup->options[SWORD_OPTION_LIFE] ? strikers : 0);
}

static Ideas ideas_of(const State *state, const Setup *setup, const Plan *turn, Ideas wanted)
{
    const Army *army = &SWORD(state)->army;
    Piece piece = SWORD(state)->piece;
    Board well = state->board;
    Ideas ideas = sword_has_spin(turn->moves, (size_t)turn->count) ? SWORD_SPIN : 0;

    (void)setup, (void)wanted;
    for (const Move *move = turn->moves; move->verb != SWORD_LAUNCH; move++)
        sword_steer(&piece, &well, move->verb);
    piece = piece_dropped(&piece, &well);
    ideas |= lies_under_block(&piece, &well) ? SWORD_TUCK : 0;
    piece_stamp(&piece, &well);

    bool draws = piece.row < SCABBARD_ROWS;
    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        if (!unit_is_living_foe(unit))
            continue;
        ideas |= sword_damage(&well, unit) > 1 ? SWORD_FULL_ROW : 0;
        ideas |= !draws && unit->kind == UNIT_ARCHER && unit_is_pinned(unit, &well) ? SWORD_PIN : 0;
        ideas |= draws && sword_damage(&well, unit) < unit->hit_points ? SWORD_SECOND_DRAW : 0;
    }
    return ideas;
}

const Course sword_course = {
    .search = &sword_search,
    .ideas_of = ideas_of,
    .chapters =
        {
            {0, SWORD_TUCK | SWORD_SECOND_DRAW | SWORD_SPIN},
            {0, SWORD_TUCK | SWORD_SECOND_DRAW | SWORD_SPIN},
            {SWORD_FULL_ROW, SWORD_TUCK | SWORD_SECOND_DRAW | SWORD_SPIN},
            {SWORD_TUCK, SWORD_SECOND_DRAW | SWORD_SPIN},
            {SWORD_PIN, SWORD_SPIN},
            {SWORD_SECOND_DRAW, SWORD_SPIN},
        },
};
