#include "ui/play/puzzle.h"

#include <string.h>

#include "core/seed.h"
#include "core/text.h"

PuzzlePlace puzzle_place(const Setup *setup)
{
    static const char generated[] = "grade-";
    LadderEntry entries[LADDER_LENGTH];
    uint64_t fingerprint = setup_fingerprint(setup);
    uint64_t grade = 0;

    for (int number = ladder_list(setup->rules, entries); number > 0; number--)
        if (entries[number - 1].fingerprint == fingerprint)
            return (PuzzlePlace){chapter_of(number), number};
    if (strncmp(setup->puzzle, generated, strlen(generated)) == 0)
        text_to_number(setup->puzzle + strlen(generated), CHAPTER_COUNT, &grade);
    return (PuzzlePlace){.grade = (int)grade};
}

Label puzzle_title(const Setup *setup, PuzzlePlace place)
{
    Label title = {""};

    if (place.number)
        text_format(title.text, sizeof title.text, "puzzle %d", place.number);
    else if (place.grade)
        text_format(title.text, sizeof title.text, "new: %s",
                    mode_puzzles(setup->rules)->chapters[place.grade - 1].name);
    else
        text_format(title.text, sizeof title.text, "%s", setup->puzzle);
    return title;
}

PuzzlePlace puzzle_place_after(const LadderProgress *progress, PuzzlePlace last)
{
    int number = progress_next(progress, last.number);

    if (last.grade && !last.number)
        return last;
    return (PuzzlePlace){number ? chapter_of(number) : CHAPTER_COUNT, number};
}

static void draw_busy(Canvas *canvas, void *screen)
{
    (void)screen;
    canvas_center(canvas, canvas_bounds(canvas), canvas->height / 2, FAINT, "Making a new puzzle");
}

Start puzzle_start(Ui *ui, const Rules *rules, PuzzlePlace place)
{
    Setup setup;
    Input ignored;

    if (ladder_puzzle(rules, place.number, &setup))
        return start_from(RESUME_SAME, &setup, (MoveList){0});
    ui_next(ui, draw_busy, NULL, ui->now, &ignored);
    puzzle_generate(rules, place.grade, seed_random(), &setup);
    return start_from(RESUME_NOTHING, &setup, (MoveList){0});
}
