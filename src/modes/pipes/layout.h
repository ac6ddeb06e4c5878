/* A board as bits, for players that try many moves. */
#ifndef MODES_PIPES_LAYOUT_H
#define MODES_PIPES_LAYOUT_H

#include "modes/bits.h"
#include "modes/pipes/rules.h"

typedef struct {
    Bits empty, laid, taps, rocks, drains;
    Bits sources; /* where water enters, or still may */
    Bits open[DIRECTION_COUNT];
} PipesLayout;

PipesLayout layout_of(const Board *board);

/* Where water goes from `cells`, if the cells of `crosses` are open on every side. */
Bits layout_spread(const PipesLayout *layout, Bits cells, Bits crosses);

/* The cells at which the openings of `cells` point. */
Bits layout_faced(const PipesLayout *layout, Bits cells);

/* The cells that water has reached. */
Bits layout_wet(const PipesLayout *layout);

/* The taps that water could not reach even if every gap held a cross. */
static inline Bits layout_cut_off(const PipesLayout *layout)
{
    return layout->taps & ~layout_spread(layout, layout->sources, layout->empty);
}

#endif
