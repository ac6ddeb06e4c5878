#include "ui/play/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {
        .board = "board 7727456/3416712/5641234/7717756/2375647/4562127/6412475\n"
                 "supply 11533312131241456",
        .words =
            "Line up three equal digits: across adds, and down subtracts. Move to the marked 2, "
            "press {select} to pick it, then {right} to swap.",
        .moves = "0 swap 3 1 right",
    },
    {
        .words = "The digits that drop next are 3 3 3. Swap the marked tiles, and "
                 "those will land as a second run.",
        .moves = "0 swap 3 1 down",
    },
    {
        .words = "A run of three is always a multiple of 3, but you need 14. That takes a run of "
                 "four or five: line up five sevens.",
        .moves = "0 swap 3 5 up",
    },
    {
        .words = "Now you are 21 over, which is a multiple of 3. A run down subtracts, so stack "
                 "three sevens. You can drag with the mouse, too.",
        .moves = "0 swap 6 7 right",
    },
};

const Lesson get47_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words = "Exactly 47 wins, and fewer moves are better. Look for the long run first. "
                  "{special} deals a new board, for a move.",
};
