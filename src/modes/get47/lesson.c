#include "ui/play/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {
        .board = "board 7727456/3456712/5641234/7717756/2375643/4562123/6412435\n"
                 "supply 12131241456",
        .words = "A swap must line up three equal digits. Move to the marked 2, press {select} to "
                 "pick it, then {right} to swap. A run across adds up.",
        .moves = "0 swap 3 1 right",
    },
    {
        .words = "Longer runs add more. Swap the two marked tiles to make five sevens. You can "
                 "drag with the mouse, too.",
        .moves = "0 swap 3 5 up",
    },
    {
        .words = "56 is 9 too many, but a vertical run subtracts. Swap the marked tiles to stack "
                 "three threes.",
        .moves = "0 swap 6 7 right",
    },
};

const Lesson get47_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words = "Exactly 47 wins. You cannot lose, but fewer moves are better. Runs that fall "
                  "into place count too. {special} deals a new board, for a move.",
};
