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

static Attempt judge_puzzle(const State *state)
{
    return state->status == STATUS_WON ? ATTEMPT_RIGHT : ATTEMPT_UNDER_WAY;
}

static const LessonStep puzzle_steps[] = {
    {
        .board = "puzzle lesson\n"
                 "board .1a4/2x8b/2x22/5197\n"
                 "supply a",
        .words = "In a puzzle no pipe may leak, and a cell offers only pipes that fit it. Press "
                 "{select} to lay this one.",
        .moves = "0 put 1 1 a",
    },
    {
        .board = "puzzle lesson\n"
                 "board a1a4/.x8b/.x22/..97\n"
                 "supply 2251",
        .words = "Now draw: drag from cell to cell, or press {draw} and use the arrows. Go down, "
                 "and right into the far pipe.",
        .moves = "0 draw 1 1 down\n0 draw 1 2 down\n0 draw 1 3 down\n0 draw 1 4 right",
        .judge = judge_puzzle,
    },
    {
        .board = "puzzle lesson\n"
                 "board a..4/2x../2x22/5197\n"
                 "supply 1a8b",
        .words =
            "Fill the gaps from the tray. {special} shows another pipe that fits, and {select} "
            "lifts one that you laid.",
        .moves = "0 put 3 1 a\n0 put 2 1 1\n0 put 3 2 8\n0 put 4 2 b",
        .judge = judge_puzzle,
    },
};

static const Lesson puzzle_lesson = {
    .steps = puzzle_steps,
    .step_count = COUNT_OF(puzzle_steps),
    .last_words = "Lifting a pipe costs nothing. Start where only one pipe fits, and the rest "
                  "will follow.",
};

const Lesson pipes_lesson = {
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .last_words =
        "Each wet pipe scores 100, and open ends cost nothing. A real board starts empty, "
        "so plan with the next three pipes.",
    .for_puzzles = &puzzle_lesson,
};
