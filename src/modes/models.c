#include "modes/modes.h"

#define DECLARE(name) extern const Model name##_model;
#define LIST(name) [MODE_NUMBER_##name] = &name##_model,

CLIMB_MODES(DECLARE)

const Model *mode_model(const Rules *rules)
{
    static const Model *const models[MODE_COUNT] = {CLIMB_MODES(LIST)};

    return models[mode_index(rules)];
}
