#include "modes/modes.h"

#define DECLARE(name) extern const Puzzles name##_puzzles;
#define LIST(name) [MODE_NUMBER_##name] = &name##_puzzles,

PUZZLE_MODES(DECLARE)

const Puzzles *mode_puzzles(const Rules *rules)
{
    static const Puzzles *const puzzles[MODE_COUNT] = {PUZZLE_MODES(LIST)};

    return puzzles[mode_index(rules)];
}
