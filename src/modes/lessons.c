#include "modes/modes.h"

#define DECLARE(name) extern const Lesson name##_lesson;
#define LIST(name) &name##_lesson,

MODES(DECLARE)

const Lesson *mode_lesson(const Rules *rules)
{
    static const Lesson *const lessons[MODE_COUNT] = {MODES(LIST)};

    return lessons[mode_index(rules)];
}
