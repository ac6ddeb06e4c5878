#include "modes/pipes/puzzle/choices.h"

static const Bits source_cell = 1;

/* The cells that may be open on each side, and those that may be closed there. */
typedef struct {
    Bits open[DIRECTION_COUNT], closed[DIRECTION_COUNT];
} Sides;

static Sides gather_sides(const Choices *choices)
{
    Sides sides = {0};

    FOR_EACH_PIPE (pipe) {
        unsigned openings = pipe_openings(pipe);

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            (openings >> side & 1 ? sides.open : sides.closed)[side] |= choices->places[pipe];
    }
    return sides;
}

Choices choices_begin(const Board *board, const Tray *tray)
{
    Bits by_tile[PIPES_ROCK + 1] = {0};

    bits_sort_tiles(board, by_tile);

    Choices choices = {.empty = by_tile[TILE_EMPTY], .tray = *tray};
    FOR_EACH_PIPE (pipe) {
        choices.places[pipe] = by_tile[pipe] | choices.empty;
        choices.cells |= choices.places[pipe];
    }
    return choices;
}

void choices_lay(Choices *choices, Placement placement)
{
    Bits cell = bits_of(placement.cell);

    FOR_EACH_PIPE (pipe)
        if (pipe != placement.pipe)
            choices->places[pipe] &= ~cell;
    choices->empty &= ~cell;
    choices->tray.counts[placement.pipe]--;
}

void choices_narrow_to_tray(Choices *choices)
{
    FOR_EACH_PIPE (pipe)
        if (choices->tray.counts[pipe] == 0)
            choices->places[pipe] &= ~choices->empty;
}

bool choices_narrow_by_sides(Choices *choices)
{
    Sides own = gather_sides(choices);
    Sides allowed;
    Bits dropped = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        Direction back = direction_opposite(side);

        allowed.open[side] = bits_step(own.open[back], back);
        allowed.closed[side] = ~bits_step(choices->cells & ~own.closed[back], back);
    }
    allowed.open[LEFT] |= source_cell;
    allowed.closed[LEFT] &= ~source_cell;
    FOR_EACH_PIPE (pipe) {
        unsigned openings = pipe_openings(pipe);
        Bits kept = choices->places[pipe];

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            kept &= (openings >> side & 1 ? allowed.open : allowed.closed)[side];
        dropped |= choices->places[pipe] ^ kept;
        choices->places[pipe] = kept;
    }
    return dropped != 0;
}

bool choices_have_gap(const Choices *choices)
{
    Bits served = 0;

    FOR_EACH_PIPE (pipe)
        served |= choices->places[pipe];
    return served != choices->cells;
}

bool choices_have_island(const Choices *choices)
{
    Sides sides = gather_sides(choices);
    Bits reached = source_cell;

    for (Bits before = 0; reached != before;) {
        before = reached;
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            reached |=
                bits_step(reached & sides.open[side], side) & sides.open[direction_opposite(side)];
    }
    return reached != choices->cells;
}

Bits choices_settled(const Choices *choices)
{
    Bits once = 0;
    Bits twice = 0;

    FOR_EACH_PIPE (pipe) {
        twice |= once & choices->places[pipe];
        once |= choices->places[pipe];
    }
    return choices->empty & once & ~twice;
}

Bits choices_needed(const Choices *choices, Tile pipe)
{
    Bits places = choices->places[pipe] & choices->empty;

    return bits_count(places) == choices->tray.counts[pipe] ? places : 0;
}

Tile choices_first(const Choices *choices, Bits cell)
{
    FOR_EACH_PIPE (pipe)
        if (choices->places[pipe] & cell)
            return pipe;
    return TILE_EMPTY;
}
