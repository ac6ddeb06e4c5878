#include "ui/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {"board 7727456/3456712/5641234/7717756/2375643/4562123/6412435\nsupply 12131241456",
     "Three in a row across add up. Move to the lit 2, press {select} to pick it, then {right} to "
     "swap: 7 + 7 + 7.",
     "0 swap 3 1 right"},
    {NULL,
     "Longer runs add more. Swap the two lit tiles to make five sevens. You can drag with the "
     "mouse, too.",
     "0 swap 3 5 up"},
    {NULL,
     "56 is 9 too many, but a run going down subtracts. Swap the lit tiles to line up three "
     "threes.",
     "0 swap 6 7 right"},
};

const Lesson get47_lesson = {
    steps,
    COUNT_OF(steps),
    "Exactly 47 wins, and fewer moves are better. Runs that fall into place count too. {special} "
    "deals a new board and {undo} undoes.",
};
