#include "modes/modes.h"

#define DECLARE(name) extern const View name##_view;
#define LIST(name) &name##_view,
#define DECLARE_PUZZLE(name) extern const View name##_puzzle_view;
#define LIST_PUZZLE(name) [MODE_NUMBER_##name] = &name##_puzzle_view,

MODES(DECLARE)
PUZZLE_MODES(DECLARE_PUZZLE)

const View *mode_view(const Rules *rules)
{
    static const View *const views[FORM_COUNT][MODE_COUNT] = {
        [FORM_ORDINARY] = {MODES(LIST)},
        [FORM_PUZZLE] = {PUZZLE_MODES(LIST_PUZZLE)},
    };

    return views[rules->form][mode_index(rules)];
}
