#include "core/racing.h"
#include "modes/modes.h"

#define DECLARE(name) extern const Racing name##_racing;
#define LIST(name) &name##_racing,

MODES(DECLARE)

const Racing *mode_racing(const Rules *rules)
{
    static const Racing *const races[MODE_COUNT] = {MODES(LIST)};

    return races[mode_index(rules)];
}
