#include "ui/play/lesson.h"

#include <err.h>
#include <stdlib.h>

#include "core/record/reader.h"
#include "core/text.h"

const Rules *lesson_rules(const Rules *rules)
{
    const Rules *ordinary = mode_form(rules, FORM_ORDINARY);

    return mode_lesson(rules) == mode_lesson(ordinary) ? ordinary : rules;
}

/* Plays the lesson from the board in use at `step`, up to but not including the moves of `end`. */
static void play_up_to(const Rules *rules, int step, int end, Game *game, MoveList *moves)
{
    const LessonStep *steps = mode_lesson(rules)->steps;
    char record[HEADER_TEXT_SIZE];
    Error error;

    while (!steps[step].board)
        step--;
    text_format(record, sizeof record, "quadrille 3\nmode %s\nseed 1\n%s\n", rules->name,
                steps[step].board);
    for (; step < end; step++)
        text_append(record, sizeof record, "%s\n", steps[step].moves);
    if (!record_parse(record, game, moves, &error))
        errx(EXIT_FAILURE, "the %s lesson is broken: %s", rules->name, error.cause);
}

void lesson_prepare(const Rules *rules, int step, Game *game, Tip *answer)
{
    MoveList moves = {0};
    Game solved;

    play_up_to(rules, step, step, game, NULL);
    play_up_to(rules, step, step + 1, &solved, &moves);
    *answer = (Tip){.from = game->state};
    for (size_t i = game->played; i < moves.count; i++)
        plan_add(&answer->plan, moves.items[i]);
    game_free(&solved);
    LIST_FREE(&moves);
}

static bool is_position_before(const Rules *rules, int step, int end, const Game *game)
{
    Game reference;

    play_up_to(rules, step, end, &reference, NULL);

    bool is_same = same_position(&reference.state, &game->state);
    game_free(&reference);
    return is_same;
}

Attempt lesson_judge(const Rules *rules, int step, const Game *game)
{
    const LessonStep *asked = &mode_lesson(rules)->steps[step];

    if (asked->judge)
        return asked->judge(&game->state);
    if (is_position_before(rules, step, step + 1, game))
        return ATTEMPT_RIGHT;
    return is_position_before(rules, step, step, game) ? ATTEMPT_UNDER_WAY : ATTEMPT_WRONG;
}
