#include "ui/play/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {
        .board = "board 12345671/31156712/56123434/72345256/34522271/45672213/67134545/12456767\n"
                 "supply 435716341",
        .words = "Gems of a kind that touch side to side are a group. Move to the marked gem and "
                 "press {select}, or click it.",
        .moves = "0 clear 2 2",
    },
    {
        .words = "Large groups fill the meter faster. For speed, type a column and a row: 55 "
                 "clears the marked gem, with no {select}.",
        .moves = "0 clear 5 5",
    },
    {
        .words = "A gem on its own can be cleared, but it drains the meter. Type 18 and watch.",
        .moves = "0 clear 1 8",
    },
};

const Lesson diamond_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words = "In a real game the clock runs. Fill the meter within 60 seconds to reach the "
                  "next level. Quick pairs beat long searches.",
};
