#include "modes/modes.h"

#define DECLARE(name) extern const View name##_view;
#define LIST(name) &name##_view,

MODES(DECLARE)

const View *mode_view(const Rules *rules)
{
    static const View *const views[MODE_COUNT] = {MODES(LIST)};

    return views[mode_index(rules)];
}
