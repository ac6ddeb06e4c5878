#include "modes/sword/puzzle/search.h"

#include "modes/bits.h"
#include "modes/sword/puzzle/cells.h"
#include "modes/sword/puzzle/turns.h"

/* No piece is longer than three cells, and the shortest stack that draws is eight high. */
enum { PIECE_LENGTH = 3, DRAWING_ROW = SCABBARD_ROWS - 1, PIECES_TO_DRAW = 3 };

/* Two pieces that fill a row lie too flat for a third to reach the sword, so it takes four. */
enum { PIECES_TO_DRAW_FULL_ROW = 4, FULL_ROW_DAMAGE = 2 };

/* A block's colour counts only where a foe stands or may pace, and the dead do not count at all. */
static uint64_t key(const State *state)
{
    const Sword *sword = SWORD(state);
    uint64_t words[1 + ARMY_MAX / 2] = {well_blocks(&state->board) |
                                        (uint64_t)sword->pieces_used << WELL_CELLS |
                                        (uint64_t)sword->life << 56};

    for (int i = 0; i < sword->army.size; i++) {
        const Unit *unit = &sword->army.units[i];
        uint32_t facts = unit->hit_points;

        if (unit_is_living_foe(unit)) {
            bool paces = unit_type(unit->kind)->paces;

            facts = ((facts << 4 | unit->count) << 3 | unit->column) << 1 | unit->faces_right;
            for (int column = 0; column < WELL_COLUMNS; column++)
                facts = facts << 1 | ((paces || column == unit->column) &&
                                      state->board.tiles[unit->row][column] == BLOCK_GOLD);
        }
        words[1 + i / 2] |= (uint64_t)facts << i % 2 * 32;
    }
    return search_hash(0, words, sizeof words[0] * (size_t)(1 + (sword->army.size + 1) / 2));
}

/* The empty cells that no piece can take: those of a monk, and of a hole that is too small. */
static WellCells find_barred(WellCells blocks, WellCells monks)
{
    WellCells open = WELL_ALL & ~blocks & ~monks;
    WellCells barred = monks;

    while (open) {
        WellCells space = bits_first(open);

        for (WellCells more; (more = well_spread(space) & open & ~space);)
            space |= more;
        open &= ~space;
        barred |= bits_count(space) < PIECE_CELLS ? space : 0;
    }
    return barred;
}

/* Counts cells of which no two can be under one piece. */
static int count_far_apart(WellCells cells)
{
    int count = 0;

    for (; cells; count++) {
        WellCells first = bits_first(cells);
        WellCells box = first;

        for (int i = 1; i < PIECE_LENGTH; i++) {
            box |= (box & ~WELL_LEFT_COLUMN) >> 1 | (box << 1 & ~WELL_LEFT_COLUMN);
            box |= box << WELL_COLUMNS;
        }
        cells &= ~(box & well_spread(well_spread(well_spread(first))));
    }
    return count;
}

/* At least how many pieces it takes to cover the empty cells `wanted` and then draw. */
static int pieces_to_draw(WellCells blocks, WellCells wanted)
{
    int cells = bits_count(wanted);
    int bare_rows = 0;

    for (int row = DRAWING_ROW; row < WELL_ROWS && !(blocks & well_row(row)); row++) {
        bare_rows++;
        cells += !(wanted & well_row(row));
    }

    /* The piece that draws cannot reach down to these. */
    WellCells deep = wanted & WELL_ALL << (DRAWING_ROW + PIECE_LENGTH) * WELL_COLUMNS;
    int by_bulk = max_int((cells + PIECE_CELLS - 1) / PIECE_CELLS,
                          (bare_rows + PIECE_LENGTH - 1) / PIECE_LENGTH);
    int by_depth =
        1 + max_int(count_far_apart(deep), (bits_count(deep) + PIECE_CELLS - 1) / PIECE_CELLS);
    return max_int(max_int(by_bulk, by_depth), count_far_apart(wanted));
}

/* What the next draw must cover to leave no foe with more than `left` hit points. */
static WellCells find_wanted(const Army *army, int left)
{
    WellCells wanted = 0;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        if (unit->kind == UNIT_MONK || unit->hit_points <= left)
            continue;
        if (unit->hit_points - left == FULL_ROW_DAMAGE)
            wanted |= well_row(unit->row);
        else if (!unit_type(unit->kind)->paces)
            wanted |= well_cell(unit_cell(unit));
    }
    return wanted;
}

/* Takes the lowest bound over each damage that the next draw could do to the strongest foe. */
static int at_least(const State *state, const Setup *setup)
{
    const Army *army = &SWORD(state)->army;
    WellCells blocks = well_blocks(&state->board);
    WellCells monks = 0;
    int strongest = 0;
    int least = SEARCH_NEVER;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        if (unit->kind == UNIT_MONK)
            monks |= well_cell(unit_cell(unit));
        else
            strongest = max_int(strongest, unit->hit_points);
    }
    if ((monks & blocks) || setup->rules->dead_end(state, setup))
        return SEARCH_NEVER;

    WellCells barred = find_barred(blocks, monks);
    for (int left = max_int(0, strongest - FULL_ROW_DAMAGE); left <= strongest; left++) {
        int later = left / FULL_ROW_DAMAGE * PIECES_TO_DRAW_FULL_ROW +
                    left % FULL_ROW_DAMAGE * PIECES_TO_DRAW;
        WellCells wanted = find_wanted(army, left) & ~blocks;

        if (later < min_int(least, sword_pieces_left(state, setup)) && !(wanted & barred))
            least = min_int(least, pieces_to_draw(blocks, wanted) + later);
    }
    return least <= sword_pieces_left(state, setup) ? least : SEARCH_NEVER;
}

/* A player who does not look ahead likes a win, and covering foes, but not covering a monk. */
static int appeal(const State *before, const State *after, const Setup *setup)
{
    const Army *army = &SWORD(after)->army;
    int standing = 0;

    (void)before, (void)setup;
    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        int left = unit->hit_points - sword_damage(&after->board, unit);

        standing += unit->kind == UNIT_MONK ? -WELL_CELLS * left : left;
    }
    return 2 * -standing + (after->status == STATUS_WON);
}

const Search sword_search = {.list_turns = sword_list_turns,
                             .key = key,
                             .at_least = at_least,
                             .hopeless = "these pieces can no longer win",
                             .appeal = appeal};
