#include "modes/modes.h"

#define DECLARE(name) extern const View name##_view;
#define LIST(name) &name##_view,
#define DECLARE_PUZZLE(name) extern const View name##_puzzle_view;
#define LIST_PUZZLE(name) [MODE_NUMBER_##name] = &name##_puzzle_view,
#define DECLARE_CLIMB(name) extern const View name##_climb_view;
#define LIST_CLIMB(name) [MODE_NUMBER_##name] = &name##_climb_view,

MODES(DECLARE)
PUZZLE_MODES(DECLARE_PUZZLE)
CLIMB_MODES(DECLARE_CLIMB)

const View *mode_view(const Rules *rules)
{
    static const View *const views[FORM_COUNT][MODE_COUNT] = {
        [FORM_ORDINARY] = {MODES(LIST)},
        [FORM_PUZZLE] = {PUZZLE_MODES(LIST_PUZZLE)},
        [FORM_CLIMB] = {CLIMB_MODES(LIST_CLIMB)},
    };

    return views[rules->form][mode_index(rules)];
}
