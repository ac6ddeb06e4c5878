#include "ui/play/lesson.h"

#include "core/util.h"
#include "modes/sword/rules.h"

enum { MOVES_BEFORE_PIN = 4 };

static Attempt judge_battle(const State *state)
{
    if (state->status == STATUS_OVER)
        return ATTEMPT_WRONG;
    return SWORD(state)->wave > 1 ? ATTEMPT_RIGHT : ATTEMPT_UNDER_WAY;
}

/* The step begins with blocks in the well, so an empty one means that the sword was drawn. */
static Attempt judge_one_draw(const State *state)
{
    bool has_drawn = board_count_empty(&state->board) == WELL_COLUMNS * WELL_ROWS;

    return has_drawn && SWORD(state)->wave == 1 ? ATTEMPT_WRONG : judge_battle(state);
}

static Attempt judge_pin(const State *state)
{
    if (SWORD(state)->hurt)
        return ATTEMPT_WRONG;
    return SWORD(state)->pieces_used > MOVES_BEFORE_PIN ? ATTEMPT_RIGHT : ATTEMPT_UNDER_WAY;
}

/* The words keep to three lines of the smallest screen. */
static const LessonStep steps[] = {
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...../...../i...i/.....\n"
                 "supply 1122134",
        .words = "The ring shows where the piece will land. Steer it to the marks with {left} "
                 "{right}, then press {select}.",
        .moves = "0 right\n0 right\n0 launch",
    },
    {
        .words =
            "A block that reaches the sword draws it, and it cuts every covered foe. Slay both "
            "imps with one draw.",
        .moves = "0 left\n0 launch\n0 launch\n0 launch\n0 launch",
        .judge = judge_one_draw,
    },
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...../...../...a./.....\n"
                 "supply 1111134\n"
                 "0 launch\n0 launch\n0 launch\n0 launch",
        .words = "A foe counts your moves, then strikes. Gold stops its count. Pin the archer now: "
                 "{special} rotates the piece.",
        .moves = "0 cw\n0 right\n0 right\n0 launch",
        .judge = judge_pin,
    },
    {
        .board = "untimed yes\n"
                 "board ...../...../...../...../...../...../...../...../...../.f...\n"
                 "supply 512234\n"
                 "0 left\n0 launch",
        .words = "This fox has 2 hit points, but a full row is cut twice. Slay it with one draw.",
        .moves = "0 right\n0 right\n0 launch\n0 right\n0 launch\n0 launch",
        .judge = judge_one_draw,
    },
    {
        .board = "life 3\n"
                 "board ...../...../...../...../...../...../....a/...../i..../.....\n"
                 "supply 41232541",
        .words = "Your next key starts the clock: a piece waits two seconds, then falls and lands "
                 "by itself. Slay both foes.",
        .moves = "0 right\n0 launch\n0 left\n0 launch\n0 right\n0 right\n0 launch\n0 left\n0 "
                 "launch\n0 right\n0 launch",
        .judge = judge_battle,
        .is_timed = true,
    },
};

const Lesson sword_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words =
        "Well fought. Spare the monk, who heals you. {pause} pauses the clock, and a game "
        "can be played untimed.",
};
