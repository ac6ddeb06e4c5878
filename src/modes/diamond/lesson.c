#include "ui/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {"board 12345671/31156712/56123434/72345256/34522271/45672213/67134545/12456767\nsupply "
     "435716341",
     "Gems of a kind that touch are a group. Move to the lit gem and press {select}, or click it, "
     "to clear its group.",
     "0 clear 2 2"},
    {NULL,
     "Large groups fill the meter faster. For speed, type a column and a row: 55 clears the lit "
     "gem at once.",
     "0 clear 5 5"},
    {NULL, "A gem on its own can be cleared, but it drains the meter. Type 18 and watch.",
     "0 clear 1 8"},
};

const Lesson diamond_lesson = {
    steps,
    COUNT_OF(steps),
    "In a real game the clock runs. Fill the meter within 60 seconds, level after level. Quick "
    "pairs beat long searches.",
};
