#include "modes/modes.h"

#define DECLARE(name) extern const Bot name##_bot;
#define LIST(name) &name##_bot,

MODES(DECLARE)

const Bot *mode_bot(const Rules *rules)
{
    static const Bot *const bots[MODE_COUNT] = {MODES(LIST)};

    return bots[mode_index(rules)];
}
