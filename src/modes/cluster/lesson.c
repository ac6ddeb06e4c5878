#include "ui/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {"board 1111342/1111423/3332134/1114342/1112434/1123222/2344222\nsupply 341342234",
     "Three or more tiles of a kind that touch are a group. Move to the lit tile and press "
     "{select}, or click it.",
     "0 clear 6 6"},
    {NULL,
     "Moves are few, so build large groups. Clear the three stars, and the hearts above will fall "
     "on those below.",
     "0 clear 2 3"},
    {NULL,
     "Now the hearts are one group, and one move takes them all. Typing 24, a column and a row, "
     "clears it at once.",
     "0 clear 2 4"},
};

const Lesson cluster_lesson = {
    steps,
    COUNT_OF(steps),
    "Clear 100 tiles before the moves run out to reach the next level. There is no clock, and "
    "{undo} undoes a move.",
};
