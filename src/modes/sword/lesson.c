#include "ui/lesson.h"
#include "core/util.h"

static const LessonStep steps[] = {
    {"untimed yes\nboard ...../...../...../...../...../...../...a./...../...../....i\nsupply "
     "111111",
     "Pieces fall through foes and cover them. Press {right} twice, then {select} to launch this "
     "one onto the imp.",
     "0 right\n0 right\n0 launch"},
    {NULL,
     "Each piece counts a foe's † down; at 0 it strikes you. Bright blocks stop the count. Turn "
     "twice with {special} to land one on the archer.",
     "0 cw\n0 cw\n0 right\n0 right\n0 launch"},
    {NULL,
     "Both foes are covered, but blocks alone do no harm. Stack up toward the line: launch this "
     "piece on top.",
     "0 right\n0 right\n0 launch"},
    {NULL,
     "A block above the line draws the sword, which cuts everyone under a block. One more on top!",
     "0 right\n0 right\n0 launch"},
    {"untimed yes\nboard ...../...../...../...../...../..m../...../...../...../.O...\nsupply 5142",
     "No foe left ends the wave. Now an ogre, who takes 3 hits. Cover him: {left}, then launch.",
     "0 left\n0 launch"},
    {NULL, "The sword cuts twice as deep in a full row. Fill the ogre's row with this piece.",
     "0 right\n0 right\n0 launch"},
};

const Lesson sword_lesson = {
    steps,
    COUNT_OF(steps),
    "Cover, then draw. Keep blocks off the monk, who heals you. In a real game pieces fall by "
    "themselves; the untimed option stops that.",
};
