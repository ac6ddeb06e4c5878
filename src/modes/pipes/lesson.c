#include "ui/play/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {
        .board = "board .1.4/6117/5114/111.\n"
                 "supply 1127358",
        .words = "Water will enter at the top left. Press {select} to place the pipe in hand "
                 "there.",
        .moves = "0 place 1 1",
    },
    {
        .words = "Blue pipes, with a bold line, are joined to the water. Move {right} to the next "
                 "gap and press {select}, or click it.",
        .moves = "0 place 3 1",
    },
    {
        .words = "Pipes never rotate, and this one will not fit the last gap. Press {special} to "
                 "discard it. That costs 30 points.",
        .moves = "0 discard",
    },
    {
        .words = "The water runs when the board is full. Type 44 to jump to column 4, row 4, and "
                 "press {select}.",
        .moves = "0 place 4 4",
    },
};

const Lesson pipes_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words =
        "Each wet pipe scores 100, and open ends cost nothing. A real board starts empty, "
        "so plan with the next three pipes.",
};
