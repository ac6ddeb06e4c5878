#include "ui/play/lesson.h"

#include "core/util.h"
#include "modes/sword/rules.h"

static Attempt judge_battle(const State *state)
{
    if (state->status == STATUS_OVER)
        return ATTEMPT_WRONG;
    return SWORD(state)->wave > 1 ? ATTEMPT_RIGHT : ATTEMPT_UNDER_WAY;
}

static const LessonStep steps[] = {
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...../...../....i/.....\n"
                 "supply 12213",
        .words = "Cover the imp. The outline is where your piece will land: press {right} twice to "
                 "bring it onto the shading, then {select} to launch.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words = "Blocks alone do no harm. Stack up toward the sword in its scabbard: {right} "
                 "twice, {select}.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words = "A block that reaches the scabbard draws the sword, which cuts every covered foe. "
                 "{right} once, so that it glows, then {select}!",
        .moves = "0 right\n0 launch",
    },
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...../..i../...../..i..\n"
                 "supply 45132",
        .words = "Pieces turn. Press {special} to stand this one upright, so that it covers both "
                 "imps, then {select}.",
        .moves = "0 cw\n0 launch",
    },
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...../...a./...../.....\n"
                 "supply 11345",
        .words = "Foes fight back. After each piece their † counts down, and at 0 they strike you. "
                 "Press {select} and watch the archer's † fall.",
        .moves = "0 launch",
    },
    {
        .words = "A gold block pins a foe, and his count stops. Land gold on the archer: {right} "
                 "once, {select}.",
        .moves = "0 right\n0 launch",
    },
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../.m.../...../...../.f...\n"
                 "supply 512234\n"
                 "0 left\n0 launch",
        .words = "This fox takes two cuts to slay, but the sword cuts twice in a full row. Fill "
                 "his row: {right} twice, {select}.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words = "The monk is a friend, who heals you if he lives. Keep your blocks off him: "
                 "{right} once, {select}.",
        .moves = "0 right\n0 launch",
    },
    {
        .words = "The scabbard glows, so this piece will draw. Press {select} for the double cut.",
        .moves = "0 launch",
    },
    {
        .board = "untimed yes\n"
                 "life 1\n"
                 "board ...../...../...../...../...../...../....a/...../i..../.....\n"
                 "supply 41232541",
        .words = "Now on your own: slay both foes before either strikes you. Any way will do.",
        .moves = "0 right\n0 launch\n0 left\n0 launch\n0 right\n0 right\n0 launch\n0 left\n0 "
                 "launch\n0 right\n0 launch",
        .judge = judge_battle,
    },
};

const Lesson sword_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words = "Well fought. In a real game the pieces fall by themselves, and foxes and kings "
                  "pace. Press {help} for every foe, and the mouse.",
};
