#include "ui/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {"board .1.4/6117/5114/111.\nsupply 1127358",
     "Water will enter at the top left. Press {select} to lay the first pipe of the queue there.",
     "0 place 1 1"},
    {NULL,
     "Pipes with a solid line are joined to the source. Move {right} to the next gap and lay the "
     "next pipe, or "
     "click it.",
     "0 place 3 1"},
    {NULL,
     "Pipes never turn, and this one will not fit the last gap. Press {special} to discard it, for "
     "30 points.",
     "0 discard"},
    {NULL, "Now the last cell. Typing 44 jumps to column 4, row 4. A full board lets the water in.",
     "0 place 4 4"},
};

const Lesson pipes_lesson = {
    steps,
    COUNT_OF(steps),
    "Every wet pipe scores 100. A real board starts empty, so look along the queue and plan. "
    "{undo} undoes a move.",
};
