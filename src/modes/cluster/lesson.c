#include "ui/play/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {
        .board = "board 4111342/1111423/3332134/1114342/1112434/1123222/2344222\n"
                 "supply 341342234",
        .words = "Three or more tiles of a kind that touch are a group. Move to the marked tile, "
                 "at the bottom right, and press {select}, or click it.",
        .moves = "0 clear 6 6",
    },
    {
        .words = "Moves are few, so build large groups. Clear the three sets of bars, and the "
                 "diamonds above will fall on those below.",
        .moves = "0 clear 2 3",
    },
    {
        .words = "Now one move takes all the diamonds, and large groups score far more. Type 24, a "
                 "column and a row, to clear them at once.",
        .moves = "0 clear 2 4",
    },
};

const Lesson cluster_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words = "Clear 100 tiles before the moves run out to reach the next level. Spare moves "
                  "score 20. There is no clock, and you can undo.",
};
