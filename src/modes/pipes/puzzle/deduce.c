#include "modes/pipes/puzzle/deduce.h"

/* What one pass of the counting technique costs, in passes over the sides. */
enum { COUNTING_COST = 40 };

static Cell nearest(Bits cells, Cell to)
{
    Bits around = bits_of(to);

    while (!(around & cells))
        around |= bits_around(around);
    return bits_cell(around & cells);
}

static bool find_settled(const Choices *choices, Cell near, Deduction *found)
{
    Bits settled = choices_settled(choices);

    if (!settled)
        return false;

    Cell cell = nearest(settled, near);
    found->placement = (Placement){cell, choices_first(choices, bits_of(cell))};
    found->openings = bits_count(settled);
    return true;
}

static bool find_needed(const Choices *choices, Cell near, Deduction *found)
{
    Bits needed = 0;

    FOR_EACH_PIPE (pipe)
        needed |= choices_needed(choices, pipe);
    if (!needed)
        return false;

    Cell cell = nearest(needed, near);
    FOR_EACH_PIPE (pipe)
        if (choices_needed(choices, pipe) & bits_of(cell))
            found->placement = (Placement){cell, pipe};
    found->openings = bits_count(needed);
    found->is_by_place = true;
    return true;
}

bool deduce_makes_island(const Choices *choices, Placement placement)
{
    Choices supposed = *choices;

    choices_lay(&supposed, placement);
    choices_narrow_by_sides(&supposed);
    /* A choice that leaves some cell with no pipe is ruled out by BY_SIDES, not counted here. */
    return !choices_have_gap(&supposed) && choices_have_island(&supposed);
}

static void drop_islands(const Choices *before, Choices *after, Budget *budget)
{
    FOR_EACH_PIPE (pipe) {
        for (Bits left = after->places[pipe] & after->empty; left; left &= left - 1) {
            *budget -= 2;
            if (deduce_makes_island(before, (Placement){bits_cell(left), pipe}))
                after->places[pipe] &= ~bits_first(left);
        }
    }
}

void deduce_count_group(const Choices *before, unsigned group, Choices *after)
{
    Bits may_take = 0;
    Bits may_take_other = 0;
    int supply = 0;

    FOR_EACH_PIPE (pipe) {
        *(group >> pipe & 1 ? &may_take : &may_take_other) |= before->places[pipe] & before->empty;
        supply += group >> pipe & 1 ? before->tray.counts[pipe] : 0;
    }

    bool is_used_up = bits_count(may_take & ~may_take_other) == supply;
    bool fills_its_cells = bits_count(may_take) == supply;
    FOR_EACH_PIPE (pipe)
        if (group >> pipe & 1 ? is_used_up : fills_its_cells)
            after->places[pipe] &= ~(may_take & may_take_other);
}

static void drop_by_counting(const Choices *before, Choices *after, Budget *budget)
{
    const uint8_t *counts = before->tray.counts;

    *budget -= COUNTING_COST;
    for (int a = 1; a <= PIPE_KINDS; a++)
        for (int b = a + 1; counts[a] > 0 && b <= PIPE_KINDS; b++)
            for (int c = b; counts[b] > 0 && c <= PIPE_KINDS; c++)
                if (counts[c] > 0)
                    deduce_count_group(before, 1U << a | 1U << b | 1U << c, after);
}

void deduce_link(Choices *choices, Technique technique, Budget *budget)
{
    Choices before = *choices;

    --*budget;
    choices_narrow_by_sides(choices);
    if (technique >= BY_ISLANDS)
        drop_islands(&before, choices, budget);
    if (technique >= BY_COUNTING)
        drop_by_counting(&before, choices, budget);
}

/* Rules out choices in rounds, called links, until some cell's pipe is certain. */
static bool follow_links(Choices choices, int most_links, Cell near, Budget *budget,
                         Deduction *found)
{
    for (found->links = 1; found->links <= most_links; found->links++) {
        Choices before = choices;
        Bits dropped = 0;

        deduce_link(&choices, found->technique, budget);
        if (find_settled(&choices, near, found) || find_needed(&choices, near, found))
            return true;
        FOR_EACH_PIPE (pipe)
            dropped |= before.places[pipe] ^ choices.places[pipe];
        if (!dropped)
            break;
    }
    return false;
}

bool deduce_next(const Choices *position, Ability ability, Cell near, Budget *budget,
                 Deduction *found)
{
    Choices choices = *position;

    --*budget;
    choices_narrow_by_sides(&choices);
    for (Technique technique = BY_NEIGHBOURS; technique <= ability.hardest; technique++) {
        *found = (Deduction){.technique = technique};
        if (technique == BY_TRAY)
            choices_narrow_to_tray(&choices);
        if (technique <= BY_TRAY    ? find_settled(&choices, near, found)
            : technique == BY_PLACE ? find_needed(&choices, near, found)
                                    : follow_links(choices, ability.links, near, budget, found))
            return true;
    }
    return false;
}

/* A step is harder for each link in it, and for each empty cell that must be searched in vain. */
static int effort_of(const Deduction *step, int empty)
{
    static const int weights[TECHNIQUE_COUNT] = {4, 12, 24, 40, 56, 80};
    int weight = weights[step->technique];

    return weight * max_int(step->links, 1) + weight * empty / (8 * step->openings);
}

Grade deduce_all(const Choices *position, Ability ability, Budget *budget)
{
    Choices choices = *position;
    Grade grade = {0};
    Deduction step;

    for (Cell near = {0, 0};
         choices.empty && deduce_next(&choices, ability, near, budget, &step);) {
        grade.uses[step.technique]++;
        grade.effort += effort_of(&step, bits_count(choices.empty));
        choices_lay(&choices, step.placement);
        near = step.placement.cell;
    }
    grade.is_solved = !choices.empty;
    return grade;
}
