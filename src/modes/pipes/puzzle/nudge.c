/* pipes' nudges explain the next deduction from deduce.c, without naming the pipe that it gives. */
#include "puzzle/nudge.h"

#include "core/text.h"
#include "modes/pipes/puzzle/deduce.h"
#include "modes/pipes/puzzle/solver.h"

static const char *const shapes[PIPE_KINDS + 1] = {"",  "─", "│", "┼", "┐", "└",
                                                   "┌", "┘", "├", "┴", "┬", "┤"};
static const char *const sides[DIRECTION_COUNT] = {"left", "right", "up", "down"};

/* The best explanation found so far for a deduction that takes several links. */
typedef struct {
    const Deduction *step;
    int link; /* of its chain, from 0 */
    int merit;
    Nudge *nudge;
} Lead;

/* A bit, 1 << pipe, for each shape that the cell may take. */
static unsigned shapes_at(const Choices *choices, Bits cell)
{
    unsigned set = 0;

    FOR_EACH_PIPE (pipe)
        set |= (unsigned)((choices->places[pipe] & cell) != 0) << pipe;
    return set;
}

static Label list_shapes(unsigned set, const char *last_joint)
{
    Label list = {""};

    FOR_EACH_PIPE (pipe)
        if (set >> pipe & 1)
            text_append(list.text, sizeof list.text, "%s%s",
                        !*list.text        ? ""
                        : set >> pipe == 1 ? last_joint
                                           : " ",
                        shapes[pipe]);
    return list;
}

static Label name_cell(Bits cell)
{
    return label_of("%d %d", bits_cell(cell).column + 1, bits_cell(cell).row + 1);
}

/* `cell`, and the nearest of `others` until there are `count`, so that it does not stand out. */
static Bits hide_among(Bits cell, Bits others, int count)
{
    Bits chosen = cell;

    for (Bits around = cell; bits_count(chosen) < count && (others & ~chosen);) {
        if (around & others & ~chosen)
            chosen |= bits_first(around & others & ~chosen);
        else
            around |= bits_around(around);
    }
    return chosen;
}

/*
 * Whether the fact that narrows `before` to `after` is the best explanation so far. If so, the
 * nudge is emptied for it. Facts about the deduced cell rank first, and then earlier links.
 */
static bool is_best_lead(Lead *lead, const Choices *before, const Choices *after)
{
    Placement goal = lead->step->placement;
    Bits cell = bits_of(goal.cell), dropped = 0;

    FOR_EACH_PIPE (pipe)
        dropped |= before->places[pipe] & ~after->places[pipe];

    bool is_direct = lead->step->is_by_place ? before->places[goal.pipe] != after->places[goal.pipe]
                                             : (dropped & cell) != 0;
    int merit = 8 * is_direct + 4 * ((dropped & bits_around(cell)) != 0) + LINKS_MAX - lead->link;
    if (!dropped || merit <= lead->merit)
        return false;
    lead->merit = merit;
    *lead->nudge = (Nudge){0};
    if (lead->link > 0)
        nudge_say(lead->nudge, "Rule out the shapes that no neighbour can meet. ");
    return true;
}

static void lead_by_side(Lead *lead, const Choices *before, Bits cell, Direction side)
{
    Bits next = bits_step(cell, side) & before->empty;
    unsigned own = shapes_at(before, cell), opening = 0;
    Choices after = *before;

    FOR_EACH_PIPE (pipe)
        opening |= (unsigned)pipe_opens(pipe, side) << pipe;
    if ((own & opening) && (own & ~opening))
        return;
    FOR_EACH_PIPE (pipe)
        if (pipe_opens(pipe, direction_opposite(side)) != ((own & opening) != 0))
            after.places[pipe] &= ~next;
    if (!is_best_lead(lead, before, &after))
        return;
    nudge_mark(lead->nudge, cell | next);
    nudge_say(lead->nudge, "Cell %s can take only %s, so it %s open %s. That narrows cell %s.",
              name_cell(cell).text, list_shapes(own, " or ").text,
              own & opening ? "must" : "cannot", sides[side], name_cell(next).text);
}

static void lead_by_island(Lead *lead, const Choices *before, Placement tried)
{
    Choices after = *before;

    after.places[tried.pipe] &= ~bits_of(tried.cell);
    if (!deduce_makes_island(before, tried) || !is_best_lead(lead, before, &after))
        return;
    nudge_mark(lead->nudge, bits_of(tried.cell));
    nudge_say(lead->nudge,
              "A %s would fit the marked cell, but it would cut some pipes off from "
              "the water.",
              shapes[tried.pipe]);
}

static void lead_by_counting(Lead *lead, const Choices *before, unsigned group)
{
    Choices after = *before;
    Bits own = 0, fitting = 0;
    int supply = 0;

    deduce_count_group(before, group, &after);
    if (!is_best_lead(lead, before, &after))
        return;
    FOR_EACH_PIPE (pipe)
        supply += group >> pipe & 1 ? before->tray.counts[pipe] : 0;
    for (Bits left = before->empty; left; left &= left - 1) {
        unsigned set = shapes_at(before, bits_first(left));

        own |= (set & ~group) ? 0 : bits_first(left);
        fitting |= (set & group) ? bits_first(left) : 0;
    }
    nudge_mark(lead->nudge, bits_count(own) == supply ? own : fitting);
    nudge_say(lead->nudge,
              bits_count(own) == supply
                  ? "The %d marked cells can take only %s, and use up all that the tray has."
                  : "Only the %d marked cells can take %s, and the tray has one for each.",
              supply, list_shapes(group, " or ").text);
}

/* Looks for a fact of the step's technique. */
static void find_lead(Choices choices, const Deduction *step, Nudge *nudge)
{
    Lead lead = {.step = step, .nudge = nudge};

    for (; lead.link < step->links; lead.link++) {
        for (Bits left = choices.empty; left; left &= left - 1) {
            for (Direction side = LEFT; side < DIRECTION_COUNT && step->technique == BY_SIDES;
                 side++)
                lead_by_side(&lead, &choices, bits_first(left), side);
            FOR_EACH_PIPE (pipe)
                if (step->technique == BY_ISLANDS && (choices.places[pipe] & bits_first(left)))
                    lead_by_island(&lead, &choices, (Placement){bits_cell(left), pipe});
        }
        for (unsigned group = 2; step->technique == BY_COUNTING && group >> PIPE_KINDS < 2;
             group += 2)
            if (bits_count(group) <= 3 && !(group & ~shapes_at(&choices, choices.empty)))
                lead_by_counting(&lead, &choices, group);
        deduce_link(&choices, step->technique, &(Budget){0});
    }
    if (step->is_by_place)
        nudge_say(nudge, " Then ask where %s can go.", shapes[step->placement.pipe]);
    else if (step->technique == BY_ISLANDS && cells_have(&nudge->cells, step->placement.cell))
        nudge_say(nudge, " See what else it can take.");
    else if (step->technique != BY_SIDES || !cells_have(&nudge->cells, step->placement.cell))
        nudge_say(nudge, " Then look at cell %s.", name_cell(bits_of(step->placement.cell)).text);
}

static void tell_surroundings(const Board *board, Cell cell, Nudge *nudge)
{
    int open = 0, blocked = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        Cell next = cell_step(cell, side);
        Tile there = board_has(board, next) ? board_at(board, next) : PIPES_ROCK;

        if (pipes_is_source(cell, side) || pipe_opens(there, direction_opposite(side)))
            open++;
        else
            blocked += there != TILE_EMPTY;
    }
    if (open + blocked < DIRECTION_COUNT)
        nudge_say(nudge, "The marked cell is blocked on %d sides, and a pipe needs two ends.",
                  blocked);
    else
        nudge_say(nudge, "The marked cell must meet %d open ends, and open nowhere else.", open);
    nudge_say(nudge, " Only one shape fits.");
}

static void point(const State *state, const Setup *setup, const MoveList *win, Budget *budget,
                  Nudge *nudge)
{
    Choices start = choices_begin(&state->board, &PIPES_PUZZLE(state)->tray), seen = start;
    Deduction step = {.placement = {move_cell(win->items[0]), win->items[0].tile}};
    bool is_forced = deduce_next(&start, FULL_ABILITY, step.placement.cell, budget, &step);
    Bits cell = bits_of(is_forced ? step.placement.cell : move_cell(win->items[0]));
    Tile pipe = step.placement.pipe;

    (void)setup;
    choices_narrow_by_sides(&seen);

    unsigned fitting = shapes_at(&seen, cell);
    choices_narrow_to_tray(&seen);
    if (!is_forced) {
        nudge_mark(nudge, cell);
        nudge_say(nudge,
                  "No short chain of reasons forces a pipe. The marked cell can take %s: "
                  "try one and follow it.",
                  list_shapes(shapes_at(&seen, cell), " or ").text);
    } else if (step.technique == BY_NEIGHBOURS) {
        nudge_mark(nudge, cell);
        tell_surroundings(&state->board, step.placement.cell, nudge);
    } else if (step.technique == BY_TRAY) {
        nudge_mark(nudge, cell);
        nudge_say(nudge,
                  "The marked cell could take %s, but the tray has only one of those shapes.",
                  list_shapes(fitting, " or ").text);
    } else if (step.technique == BY_PLACE) {
        int count = start.tray.counts[pipe];

        nudge_mark(nudge, hide_among(cell, start.empty & ~seen.places[pipe], 3));
        if (count > 1)
            nudge_say(nudge, "The tray has %d of %s, and just %d cells fit it.", count,
                      shapes[pipe], count);
        else
            nudge_say(nudge, "The tray's %s fits just one cell of the board.", shapes[pipe]);
        nudge_say(nudge, " Which of the marked cells needs it?");
    } else {
        find_lead(seen, &step, nudge);
    }
}

static void explain_loss(const State *state, const Setup *setup, Budget *budget, Nudge *nudge)
{
    Choices choices = choices_begin(&state->board, &PIPES_PUZZLE(state)->tray);
    Solution mending = pipes_solve(state, setup, budget);
    Bits laid = choices_begin(&setup->board, &choices.tray).empty & ~choices.empty, served = 0;
    Tile homeless = TILE_EMPTY;
    Cell leak;

    choices_narrow_to_tray(&choices);
    while (!homeless && !choices_have_gap(&choices) && choices_narrow_by_sides(&choices))
        FOR_EACH_PIPE (pipe)
            if (bits_count(choices.places[pipe] & choices.empty) < choices.tray.counts[pipe])
                homeless = pipe;
    FOR_EACH_PIPE (pipe)
        served |= choices.places[pipe];
    if (pipes_is_shut(&state->board))
        nudge_say(nudge, "The water cannot get in.");
    else if (pipes_find_leak(&state->board, &leak))
        nudge_say(nudge, "The pipe at %s leaks.", name_cell(bits_of(leak)).text);
    else if (choices.empty & ~served)
        nudge_say(nudge, "Nothing is left that can go in cell %s.",
                  name_cell(choices.empty & ~served).text);
    else if (homeless)
        nudge_say(nudge, "Too few cells are left for the tray's %s.", shapes[homeless]);
    else if (choices_have_island(&choices))
        nudge_say(nudge, "Some pipes are cut off from the water.");
    else
        nudge_say(nudge, "The rest of the tray cannot all be laid.");
    if (mending.outcome == SOLVED) {
        nudge_mark(nudge, hide_among(bits_of(move_cell(mending.moves.items[0])), laid, 3));
        nudge_say(nudge, " %s marked pipe is wrong.", bits_count(laid) > 1 ? "A" : "The");
    }
    LIST_FREE(&mending.moves);
}

const Nudger pipes_nudger = {point, explain_loss, PIPES_LIFT};
