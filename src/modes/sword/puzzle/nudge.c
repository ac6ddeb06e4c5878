/* sword's nudges name cells to cover before the sword is next drawn, and which piece can do it. */
#include "puzzle/nudge.h"

#include "core/text.h"
#include "modes/sword/puzzle/cells.h"
#include "modes/sword/puzzle/rules.h"
#include "modes/sword/puzzle/search.h"

/* The pieces of a winning line, up to its next draw of the sword. Piece 0 is the one in play. */
typedef struct {
    int count;
    WellCells pieces[SWORD_PUZZLE_PIECES_MAX];
    Board well; /* the well and the army just before that draw */
    Army army;
} Stack;

typedef struct {
    WellCells cells;
    int piece; /* the first to lie on any of them */
    Nudge reason;
} Aim;

static Stack stack_up(State state, const Setup *setup, const MoveList *win)
{
    Stack stack = {0};

    for (size_t i = 0; i < win->count && !sword_reaches_scabbard(&stack.well); i++) {
        if (win->items[i].verb == SWORD_LAUNCH) {
            Piece piece = piece_dropped(&SWORD(&state)->piece, &state.board);

            for (int cell = 0; cell < PIECE_CELLS; cell++)
                stack.pieces[stack.count] |= well_cell(piece_cell(&piece, cell));
            stack.count++;
            stack.well = state.board;
            stack.army = SWORD(&state)->army;
            piece_stamp(&piece, &stack.well);
        }
        setup->rules->move(&state, setup, win->items[i], NULL);
    }
    return stack;
}

static void mark(Nudge *nudge, WellCells cells)
{
    for (int i = 0; i < WELL_CELLS; i++)
        if (cells >> i & 1)
            cells_add(&nudge->cells, (Cell){i % WELL_COLUMNS, i / WELL_COLUMNS});
}

static WellCells all_below(WellCells cells)
{
    for (int row = 1; row < WELL_ROWS; row++)
        cells |= cells << WELL_COLUMNS;
    return cells;
}

/*
 * Makes `cells` the aim if an earlier piece covers them than covers the present aim. The caller
 * then adds the reason.
 */
static bool offer(Aim *aim, const Stack *stack, WellCells cells)
{
    for (int piece = 0; piece < aim->piece; piece++) {
        if (stack->pieces[piece] & cells) {
            *aim = (Aim){.cells = cells, .piece = piece};
            return true;
        }
    }
    return false;
}

/* Whether the foes would take every life before that draw, if no more of them were pinned. */
static bool needs_pin(const State *state, const Stack *stack)
{
    Army army = SWORD(state)->army;
    CellSet strikers;
    int damage = 0;

    for (int i = 1; i < stack->count; i++)
        damage += army_act(&army, &state->board, &strikers);
    return damage >= SWORD(state)->life;
}

/*
 * Offers an aim for a foe that needs more than covering: a pin, a full row, or allowing for its
 * walk.
 */
static void offer_foe(Aim *aim, const Stack *stack, const State *state, int index)
{
    const Unit *now = &SWORD(state)->army.units[index], *then = &stack->army.units[index];
    const char *name = unit_type(now->kind)->name;
    WellCells cell = well_cell(unit_cell(then));
    int damage = unit_is_living_foe(now) ? sword_damage(&stack->well, then) : 0;

    if (damage > 0 && unit_is_pinned(then, &stack->well) && now->count < stack->count &&
        needs_pin(state, stack) && offer(aim, stack, cell))
        nudge_say(&aim->reason, "The %s strikes in %d, unless gold pins it.", name, now->count);
    if (damage > 1 && offer(aim, stack, well_row(then->row) & ~well_blocks(&state->board)))
        nudge_say(&aim->reason, "The %s needs %d cuts, and a full row cuts twice.", name,
                  now->hit_points);
    if (damage == 1 && then->column != now->column && offer(aim, stack, cell))
        nudge_say(&aim->reason, "The %s walks, so cover where it will be.", name);
}

/* The cells that the piece in play covers in every win, as far as the budget can tell. */
static WellCells find_forced(const State *state, const Setup *setup, Budget *budget)
{
    Plan turns[SEARCH_TURNS_MAX];
    WellCells forced = WELL_ALL;

    for (int i = sword_search.list_turns(state, setup, turns); forced && i-- > 0;) {
        MoveList moves = {.items = turns[i].moves, .count = (size_t)turns[i].count};
        WellCells cells = stack_up(*state, setup, &moves).pieces[0];
        State after = search_after(state, setup, &turns[i]);

        if ((forced & ~cells) && search_outcome(&sword_search, &after, setup, budget) != UNSOLVABLE)
            forced &= cells;
    }
    return forced;
}

static void offer_covering(Aim *aim, const Stack *stack, WellCells blocks, WellCells forced)
{
    WellCells foes = 0, monks = 0;
    int first = 0;

    for (int i = 0; i < stack->army.size; i++) {
        const Unit *unit = &stack->army.units[i];
        WellCells cell = well_cell(unit_cell(unit)) & ~blocks;

        foes |= unit_is_living_foe(unit) ? cell : 0;
        monks |= unit->kind == UNIT_MONK ? cell : 0;
    }
    for (int i = 1; i < stack->count && aim->piece > 0; i++) {
        if (foes & stack->pieces[i] & all_below(stack->pieces[0])) {
            *aim = (Aim){.cells = foes & stack->pieces[i], .piece = i};
            nudge_say(&aim->reason, "A roof need not shut a foe in.");
            return;
        }
    }
    while (first < stack->count && !(foes & stack->pieces[first]))
        first++;
    if ((first > 0 && aim->cells) || first == stack->count ||
        !offer(aim, stack, foes & (first == 0 && (foes & forced) ? forced : stack->pieces[first])))
        return;
    if (first > 0)
        nudge_say(&aim->reason, "Pieces fall, so a high foe needs a step under it.");
    else if (foes & forced)
        nudge_say(&aim->reason, "%s cannot be left: no later piece can make up for it.",
                  bits_count(foes & forced) > 1 ? "Some foes" : "One foe");
    else if (well_spread(stack->pieces[0]) & monks)
        nudge_say(&aim->reason, "Build close beside the monk, never on him.");
    else if (stack->count == 1)
        nudge_say(&aim->reason, "You can reach the sword in this move.");
    else
        nudge_say(&aim->reason, "%d pieces can cover %d foe%s and reach the sword.", stack->count,
                  bits_count(foes & well_blocks(&stack->well)),
                  text_plural(bits_count(foes & well_blocks(&stack->well))));
}

static void tell_part(const Aim *aim, const Stack *stack, WellCells blocks, Nudge *nudge)
{
    static const char *const pieces[] = {"This piece", "The next piece", "The piece after next"};
    WellCells piece = stack->pieces[aim->piece];
    int count = bits_count(aim->cells), share = bits_count(aim->cells & piece);
    bool is_roofed = aim->piece > 0 && (all_below(stack->pieces[0]) & piece);

    *nudge = aim->reason;
    mark(nudge, aim->cells);
    nudge_say(nudge, " %s can %s ",
              aim->piece < COUNT_OF(pieces) ? pieces[aim->piece] : "A later piece",
              is_roofed || (all_below(blocks) & piece) ? "slide in to cover" : "cover");
    if (share < count)
        nudge_say(nudge, "%d of the %d marked cells", share, count);
    else if (count > 1)
        nudge_say(nudge, "the %d marked cells", count);
    else
        nudge_say(nudge, "the marked cell");
    if (is_roofed)
        nudge_say(nudge, ", if this one leaves a way in");
    else if (aim->piece > 0)
        nudge_say(nudge, all_below(piece) & stack->pieces[0] ? ", if this one builds up to it"
                                                             : ", if this one leaves it room");
    nudge_say(nudge, ".");
}

static void point(const State *state, const Setup *setup, const MoveList *win, Budget *budget,
                  Nudge *nudge)
{
    Stack stack = stack_up(*state, setup, win);
    Aim aim = {.piece = stack.count};
    WellCells blocks = well_blocks(&state->board);
    WellCells footing = blocks & stack.pieces[0] << WELL_COLUMNS;

    for (int i = 0; i < stack.army.size; i++)
        offer_foe(&aim, &stack, state, i);
    offer_covering(&aim, &stack, blocks, find_forced(state, setup, budget));
    if (aim.cells) {
        tell_part(&aim, &stack, blocks, nudge);
        return;
    }
    footing = footing ? footing : well_row(WELL_ROWS - 1) & ~blocks;
    mark(nudge, footing);
    nudge_say(nudge,
              "Only height is needed now. %d piece%s can reach the sword from the marked cell%s.",
              stack.count, text_plural(stack.count), text_plural(bits_count(footing)));
}

static bool can_win(const State *state, const Setup *setup, Budget *budget)
{
    return search_outcome(&sword_search, state, setup, budget) == SOLVED;
}

/* Finds the cause by solving again with more life, and then without each unit in turn. */
static void explain_loss(const State *state, const Setup *setup, Budget *budget, Nudge *nudge)
{
    const Army *army = &SWORD(state)->army;
    int left = sword_pieces_left(state, setup);
    const char *dead_end = setup->rules->dead_end(state, setup);
    State eased = *state;

    if (dead_end) {
        nudge_say(nudge, "This is a dead end: %s.", dead_end);
        return;
    }
    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        if (unit->kind == UNIT_MONK && sword_damage(&state->board, unit) > 0) {
            cells_add(&nudge->cells, unit_cell(unit));
            nudge_say(nudge, "A block covers the monk, so the sword will cut him.");
            return;
        }
    }
    SWORD(&eased)->life = UINT8_MAX;

    bool lacks_life = can_win(&eased, setup, budget);
    for (int i = 0; i < army->size && !lacks_life; i++) {
        const Unit *unit = &army->units[i];
        Army *rest = &SWORD(&eased)->army;

        eased = *state;
        memmove(rest->units + i, rest->units + i + 1, (size_t)(--rest->size - i) * sizeof *unit);
        if (unit->hit_points > 0 && army_foes(rest) > 0 && can_win(&eased, setup, budget)) {
            cells_add(&nudge->cells, unit_cell(unit));
            nudge_say(nudge, "With %d piece%s left, you cannot %s the marked %s and %s too.", left,
                      text_plural(left), unit->kind == UNIT_MONK ? "spare" : "slay",
                      unit_type(unit->kind)->name, unit->kind == UNIT_MONK ? "win" : "the rest");
            return;
        }
    }
    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        if (unit_is_living_foe(unit) && !(lacks_life && unit_is_pinned(unit, &state->board)))
            cells_add(&nudge->cells, unit_cell(unit));

    const char *plural = text_plural(cells_count(&nudge->cells));
    if (lacks_life)
        nudge_say(nudge, "The marked foe%s will take your last life before you can win.", plural);
    else
        nudge_say(nudge, "With %d piece%s left, you cannot slay the marked foe%s.", left,
                  text_plural(left), plural);
}

const Nudger sword_nudger = {.point = point, .explain_loss = explain_loss};
