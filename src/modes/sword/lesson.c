#include "ui/play/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...a./...../...../....i\n"
                 "supply 111111",
        .words = "The shading shows where a piece will land. Press {right} twice to bring it over "
                 "the imp (i), then {select} to launch it.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words = "Foes strike when their † counts down to 0, unless a gold block pins them. Pin "
                 "the archer (a): {special} twice, {right} twice, {select}.",
        .moves = "0 cw\n0 cw\n0 right\n0 right\n0 launch",
    },
    {
        .words = "Both foes are covered, but blocks alone do no harm. Stack up toward the line: "
                 "{right} twice, {select}.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words = "A block above the line draws the sword. It takes one ♥ from everyone under a "
                 "block, and all blocks go. {right} twice, {select}!",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../m..../...../...../...../.f...\n"
                 "supply 512234",
        .words = "That won the wave. On this new field a fox (f) has two ♥, and paces unless "
                 "pinned. Pin it: {left}, {select}.",
        .moves = "0 left\n0 launch",
    },
    {
        .words = "The sword cuts twice as deep in a full row. Fill the fox's row: {right} twice, "
                 "{select}.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words = "Now climb, but keep off the monk (m), a friend who heals you after the wave if "
                 "he lives. {right} once, {select}.",
        .moves = "0 right\n0 launch",
    },
    {
        .words = "This piece reaches over the line just as it is. Press {select} to draw.",
        .moves = "0 launch",
    },
};

const Lesson sword_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words = "Cover, then draw, before they strike. In a real game the pieces fall by "
                  "themselves. Press {help} for every foe, and the mouse.",
};
