#include "modes/modes.h"

#define DECLARE(name) extern const Model name##_model;
#define LIST(name) [MODE_NUMBER_##name] = &name##_model,

CLIMB_MODES(DECLARE)
extern const Model diamond_model, get47_model;

const Model *mode_model(const Rules *rules)
{
    static const Model *const models[MODE_COUNT] = {CLIMB_MODES(LIST)};

    if (mode_index(rules) == MODE_NUMBER_diamond)
        return &diamond_model;
    if (mode_index(rules) == MODE_NUMBER_get47)
        return &get47_model;
    return models[mode_index(rules)];
}
