#include "modes/sword/tactics.h"

#include "core/util.h"
#include "modes/sword/climb/battle.h"

/* Weights, tuned over many games. These are in thousandths of a life... */
enum { LIFE = 1000, PARRY = 900, MONK_SPARED = 400, HIT_POINT = 14, HIT_POINT_UNCOVERED = 100 };
enum { LUNGE = 700, RAGE = 300, ROW_BLOCK = 9, DEATH = -1000 * LIFE };

/* ...and these in tenths of a turn for which a foe will go on acting. */
enum { TURN = 10, PER_COUNT_SPENT = 5, PER_ROW_TO_SCABBARD = 2 };
enum { IF_IT_SURVIVES = 14, PER_HIT_POINT_LEFT = 21, LESS_IF_EXPOSED = 12, PER_GAP = 3 };

/* Tells apart the places and turns of one piece, but not two turns that look the same. */
static uint64_t pose_of(const Piece *piece)
{
    uint64_t pose = (uint64_t)(piece->row * WELL_COLUMNS + piece->column) << 32;

    for (int i = 0; i < PIECE_CELLS; i++) {
        PieceCell cell = piece->cells[i];

        pose |= (uint64_t)cell.block << 2 * (cell.row * PIECE_CELLS + cell.column);
    }
    return pose;
}

/* What lies beyond the end of the wave is unknown, so a line stops there. */
static bool is_new_wave(const State *state, const State *start)
{
    const Sword *now = SWORD(state);
    const Sword *before = SWORD(start);

    return now->wave != before->wave || now->waves_beaten != before->waves_beaten ||
           climb_is_choosing(state);
}

/* The shortest way to each pose that shifts and turns can reach, found breadth first. */
int sword_list_drops(const State *state, const State *start, Plan turns[BEAM_TURNS_MAX])
{
    static const uint8_t verbs[] = {SWORD_CW, SWORD_CCW, SWORD_LEFT, SWORD_RIGHT};
    Piece pieces[BEAM_TURNS_MAX];
    uint64_t poses[BEAM_TURNS_MAX];
    int count = 1;

    if (is_new_wave(state, start))
        return 0;
    pieces[0] = SWORD(state)->piece;
    poses[0] = pose_of(&pieces[0]);
    turns[0].count = 0;
    for (int from = 0; from < count; from++) {
        bool has_room = turns[from].count + 1 < PLAN_MAX;

        for (int i = 0; has_room && i < COUNT_OF(verbs) && count < BEAM_TURNS_MAX; i++) {
            int same = 0;

            pieces[count] = pieces[from];
            if (!sword_steer(&pieces[count], &state->board, verbs[i]))
                continue;
            poses[count] = pose_of(&pieces[count]);
            while (poses[same] != poses[count])
                same++;
            if (same < count)
                continue;
            turns[count] = turns[from];
            plan_add(&turns[count++], (Move){.verb = verbs[i]});
        }
        plan_add(&turns[from], (Move){.verb = SWORD_LAUNCH});
    }
    return count;
}

/* The row of the highest block in a column, or WELL_ROWS. */
static int top_of(const Board *well, int column)
{
    int row = 0;

    while (row < WELL_ROWS && well->tiles[row][column] == TILE_EMPTY)
        row++;
    return row;
}

static int gaps_in_row(const Board *well, int row)
{
    int gaps = 0;

    for (int column = 0; column < WELL_COLUMNS; column++)
        gaps += well->tiles[row][column] == TILE_EMPTY;
    return gaps;
}

static bool has_shut_gap(const Board *well, int row, const int tops[WELL_COLUMNS])
{
    for (int column = 0; column < WELL_COLUMNS; column++)
        if (well->tiles[row][column] == TILE_EMPTY && tops[column] < row)
            return true;
    return false;
}

/* A golem's row must be full, so each open gap in it is work to do, and a shut one ruin. */
static int golem_delay(const Unit *golem, const Board *well, const int tops[WELL_COLUMNS])
{
    if (has_shut_gap(well, golem->row, tops))
        return PER_GAP * 2 * WELL_COLUMNS;
    return PER_GAP * gaps_in_row(well, golem->row);
}

/* The life that a foe is likely to take before it dies. An exposed one can still be covered. */
static int threat_of(const Unit *foe, int loss, const State *state, int turns_to_draw,
                     const int tops[WELL_COLUMNS])
{
    bool is_exposed = foe->row < tops[foe->column];
    int full_count = army_full_count(&SWORD(state)->army, foe->kind);
    int left = foe->hit_points - loss;
    int turns = PER_COUNT_SPENT * (full_count - foe->count) + turns_to_draw;
    /* A strike that summons or smashes costs more than life, and so does a robber's every move. */
    int strike = army_strike(&SWORD(state)->army, foe->kind) +
                 (foe->kind == UNIT_WITCH || foe->kind == UNIT_TITAN || foe->kind == UNIT_ROBBER);

    if (left > 0)
        turns += IF_IT_SURVIVES + PER_HIT_POINT_LEFT * left - (is_exposed ? LESS_IF_EXPOSED : 0);
    if (foe->kind == UNIT_GOLEM && loss == 0)
        turns += golem_delay(foe, &state->board, tops);
    return LIFE / TURN * strike * turns / full_count + HIT_POINT_UNCOVERED * left +
           HIT_POINT * foe->hit_points;
}

/* To a player whose boons want full rows, a row that can still be filled is worth its blocks. */
static int worth_of_rows(const State *state, const int tops[WELL_COLUMNS])
{
    int boons = climb_held(state, SWORD_HEFT) + climb_held(state, SWORD_QUAKE) +
                climb_held(state, SWORD_TOMB);
    int worth = 0;

    for (int row = SCABBARD_ROWS; row < WELL_ROWS && boons > 0; row++) {
        int blocks = WELL_COLUMNS - gaps_in_row(&state->board, row);

        if (!has_shut_gap(&state->board, row, tops))
            worth += ROW_BLOCK * blocks * blocks;
    }
    return worth * boons * army_foes(&SWORD(state)->army) / ARMY_MAX;
}

int64_t sword_judge(const State *state, const State *start, const Setup *setup)
{
    const Sword *sword = SWORD(state);
    int64_t value =
        LIFE * (int64_t)sword->life + PARRY * (int64_t)climb_uses_left(state, SWORD_PARRY);
    int tops[WELL_COLUMNS];
    int highest = WELL_ROWS;

    (void)setup;
    if (state->status == STATUS_OVER)
        return DEATH + sword->pieces_used;
    if (state->status == STATUS_WON || is_new_wave(state, start))
        return value + (state->score - start->score) / battle_multiplier(start) +
               (int64_t)LUNGE * climb_uses_left(start, SWORD_LUNGE);
    for (int column = 0; column < WELL_COLUMNS; column++) {
        tops[column] = top_of(&state->board, column);
        highest = min_int(highest, tops[column]);
    }

    int rows_to_go = highest - SCABBARD_ROWS + 1;
    Cut cut = boons_cut(state, (rows_to_go + 2) / 3);
    Board pins = boons_pins(state);
    for (int i = 0; i < sword->army.size; i++) {
        const Unit *unit = &sword->army.units[i];
        int turns_to_draw = unit_is_pinned(unit, &pins) ? 0 : PER_ROW_TO_SCABBARD * rows_to_go;

        if (unit_is_living_foe(unit))
            value -= threat_of(unit, cut.losses[i], state, turns_to_draw, tops);
        else if (unit->hit_points > cut.losses[i])
            value += MONK_SPARED;
    }
    value += (int64_t)RAGE * sword->is_enraged * climb_held(state, SWORD_RAGE);
    return value + (int64_t)LUNGE * climb_uses_left(state, SWORD_LUNGE) +
           worth_of_rows(state, tops);
}
