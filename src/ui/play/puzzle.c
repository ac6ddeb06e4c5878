#include "ui/play/puzzle.h"

#include <string.h>

#include "core/record/code.h"
#include "core/seed.h"
#include "core/text.h"
#include "puzzle/daily.h"

PuzzlePlace puzzle_place(const Setup *setup)
{
    static const char generated[] = "grade-";
    LadderEntry entries[LADDER_LENGTH];
    uint64_t fingerprint = setup_fingerprint(setup);
    uint64_t grade = 0;

    if (kind_is_of_a_day(setup_kind(setup)))
        return (PuzzlePlace){.grade = daily_grade(setup->rules, (Day)setup->seed)};
    for (int number = ladder_list(setup->rules, entries); number > 0; number--)
        if (entries[number - 1].fingerprint == fingerprint)
            return (PuzzlePlace){chapter_of(number), number};
    if (strncmp(setup->puzzle, generated, strlen(generated)) == 0)
        text_to_number(setup->puzzle + strlen(generated), CHAPTER_COUNT, &grade);
    return (PuzzlePlace){.grade = (int)grade};
}

Label puzzle_title(const Setup *setup, PuzzlePlace place)
{
    Label title;

    if (place.number)
        title = label_of("puzzle %d", place.number);
    else if (place.grade)
        title = label_of("new: %s", mode_puzzles(setup->rules)->chapters[place.grade - 1].name);
    else
        title = label_of("%s", setup->puzzle);
    return title;
}

PuzzlePlace puzzle_place_after(const LadderProgress *progress, PuzzlePlace last)
{
    int number = progress_next(progress, last.number);

    if (last.grade && !last.number)
        return last;
    return (PuzzlePlace){number ? chapter_of(number) : CHAPTER_COUNT, number};
}

static void draw_busy(Canvas *canvas, void *words)
{
    canvas_center(canvas, canvas_bounds(canvas), canvas->height / 2, FAINT, "%s",
                  ((const Label *)words)->text);
}

static void show_busy(Ui *ui, Label words)
{
    Input ignored;

    ui_next(ui, draw_busy, &words, ui->now, &ignored);
}

Start puzzle_start(Ui *ui, const Rules *rules, PuzzlePlace place)
{
    Setup setup;

    if (ladder_puzzle(rules, place.number, &setup))
        return start_from(RESUME_SAME, &setup, (MoveList){0});
    show_busy(ui, (Label){"Making a new puzzle"});
    puzzle_generate(rules, place.grade, seed_random(), &setup);
    return start_from(RESUME_NOTHING, &setup, (MoveList){0});
}

void puzzle_prove(Ui *ui, Setup *setup)
{
    enum { GLANCE_SHARE = 10 };
    Budget whole = mode_puzzles(setup->rules)->budget;
    State opening = setup_opening(setup);
    Setup known;

    if (ladder_puzzle(setup->rules, puzzle_place(setup).number, &known)) {
        setup->par = known.par;
        return;
    }

    Solution solution = puzzle_solve(&opening, setup, &(Budget){whole / GLANCE_SHARE});
    if (solution.outcome == GAVE_UP) {
        show_busy(ui, (Label){"Finding the puzzle's par"});
        solution = puzzle_solve(&opening, setup, &(Budget){PROOF_BUDGETS * whole});
    }
    if (solution.outcome != GAVE_UP)
        setup->par = solution.turns;
    if (solution.outcome == UNSOLVABLE)
        message_set(&ui->notice, INK_BAD, "This puzzle cannot be won");
    else if (setup->par == 0)
        message_set(&ui->notice, INK_BAD, "This puzzle is too large to check; it may have no win");
    LIST_FREE(&solution.moves);
}

Message puzzle_invitation(const Setup *setup)
{
    Message words, line;

    message_set(&words, INK_FAINT, "play %s", code_of(setup).text);
    message_set(&line, INK_FAINT, "%s", welcome_ssh_line(words.text).text);
    if (!*line.text)
        message_set(&line, INK_FAINT, "quadrille %s", words.text);
    return line;
}

void puzzle_copy(Ui *ui, const Setup *setup)
{
    Message line = puzzle_invitation(setup);

    ui_copy(ui, line.text);
    message_set(&ui->notice, INK_ACCENT, "Copied: %s", line.text);
}
