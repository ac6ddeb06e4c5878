#include "modes/sword/tactics.h"

#include "core/climb.h"
#include "core/util.h"

/* Weights, tuned over many games. These are in thousandths of a life... */
enum { LIFE = 1000, PARRY = 900, MONK_SPARED = 400, HIT_POINT = 14, HIT_POINT_UNCOVERED = 100 };
enum { DEATH = -1000 * LIFE };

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

    return now->wave != before->wave || climb_is_choosing(state);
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

/* Only a full row harms a golem, so each open gap in its row is work to do, and a shut one ruin. */
static int golem_delay(const Unit *golem, const Board *well, const int tops[WELL_COLUMNS])
{
    for (int column = 0; column < WELL_COLUMNS; column++)
        if (well->tiles[golem->row][column] == TILE_EMPTY && tops[column] < golem->row)
            return PER_GAP * 2 * WELL_COLUMNS;
    return PER_GAP * gaps_in_row(well, golem->row);
}

/* The life that a foe is likely to take before it dies. An exposed one can still be covered. */
static int threat_of(const Unit *foe, const State *state, int turns_to_draw,
                     const int tops[WELL_COLUMNS])
{
    const Board *well = &state->board;
    bool is_exposed = foe->row < tops[foe->column];
    int full_count = army_full_count(&SWORD(state)->army, foe->kind);
    int left = foe->hit_points - sword_damage(well, foe);
    int turns = PER_COUNT_SPENT * (full_count - foe->count);

    if (!unit_is_pinned(foe, well))
        turns += turns_to_draw;
    if (left > 0)
        turns += IF_IT_SURVIVES + PER_HIT_POINT_LEFT * left - (is_exposed ? LESS_IF_EXPOSED : 0);
    if (foe->kind == UNIT_GOLEM)
        turns += golem_delay(foe, well, tops);
    return LIFE / TURN * army_strike(&SWORD(state)->army, foe->kind) * turns / full_count +
           HIT_POINT_UNCOVERED * left + HIT_POINT * foe->hit_points;
}

int64_t sword_judge(const State *state, const State *start, const Setup *setup)
{
    const Sword *sword = SWORD(state);
    int64_t value = LIFE * (int64_t)sword->life + PARRY * (int64_t)sword->parries;
    int tops[WELL_COLUMNS];
    int highest = WELL_ROWS;

    (void)setup;
    if (state->status == STATUS_OVER)
        return DEATH + sword->pieces_used;
    if (state->status == STATUS_WON || is_new_wave(state, start))
        return value + (state->score - start->score) / sword_multiplier(start);
    for (int column = 0; column < WELL_COLUMNS; column++) {
        tops[column] = top_of(&state->board, column);
        highest = min_int(highest, tops[column]);
    }
    for (int i = 0; i < sword->army.size; i++) {
        const Unit *unit = &sword->army.units[i];

        if (unit_is_living_foe(unit))
            value -=
                threat_of(unit, state, PER_ROW_TO_SCABBARD * (highest - SCABBARD_ROWS + 1), tops);
        else if (unit->hit_points > sword_damage(&state->board, unit))
            value += MONK_SPARED;
    }
    return value;
}
