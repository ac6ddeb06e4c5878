#include "ui/play/lesson.h"

#define DECLARE(name) extern const Lesson name##_lesson;
#define LIST(name) &name##_lesson,

MODES(DECLARE)

const Lesson *mode_lesson(const Rules *rules)
{
    static const Lesson *const lessons[MODE_COUNT] = {MODES(LIST)};
    const Lesson *lesson = lessons[mode_index(rules)];

    return rules->form == FORM_PUZZLE && lesson->for_puzzles ? lesson->for_puzzles : lesson;
}
