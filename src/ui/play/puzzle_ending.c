#include "ui/play/puzzle_ending.h"

#include "modes/modes.h"
#include "ui/past.h"

static bool is_chapter_solved(const LadderProgress *progress, int chapter)
{
    for (int i = (chapter - 1) * CHAPTER_LENGTH; i < chapter * CHAPTER_LENGTH; i++)
        if (progress->puzzles[i].medal == MEDAL_NONE)
            return false;
    return true;
}

static void add_progress(ResultCard *card, const Ui *ui, const Rules *rules, PuzzlePlace place)
{
    const Chapter *chapters = mode_puzzles(rules)->chapters;
    LadderProgress progress = progress_of(&ui->history, rules);
    PuzzlePlace next = puzzle_place_after(&progress, place);

    result_card_add_line(card, PLAIN, "%d of %d solved", progress.solved, progress.count);
    if (progress.solved == progress.count) {
        result_card_add_line(card, BOLD(INK_GOOD), "Every chapter is complete!");
        return;
    }
    if (is_chapter_solved(&progress, place.grade))
        result_card_add_line(card, BOLD(INK_GOOD), "Chapter %d is complete!", place.grade);
    if (next.grade > place.grade)
        result_card_add_line(card, FAINT, "next: %s", chapters[next.grade - 1].name);
}

ResultCard puzzle_ending_card(const Ui *ui, const Game *game, PuzzlePlace place)
{
    const Rules *rules = game->setup.rules;
    Medal medal = medal_of_puzzle(rules, game->tips, game->nudges, game->turns, game->setup.par);
    ResultCard card = {.mood = medal == MEDAL_GOLD ? MOOD_TRIUMPH : MOOD_WON,
                       .title = medal == MEDAL_GOLD ? "Gold!" : "Solved",
                       .figure =
                           rules->has_free_moves ? game->setup.supply.count : (int64_t)game->turns,
                       .unit = rules->has_free_moves ? "pipe" : "move"};

    result_card_add_medal(&card, medal);
    if (medal == MEDAL_BRONZE)
        result_card_add_line(&card, PLAIN, "for silver, stop at one tip");
    else if (medal == MEDAL_SILVER && game->nudges > 0)
        result_card_add_line(&card, PLAIN, "gold needs no tip");
    else if (medal == MEDAL_SILVER && game->setup.par > 0)
        result_card_add_line(&card, PLAIN, "gold needs par, %d", game->setup.par);
    if (kind_is_of_a_day(setup_kind(&game->setup))) {
        Result result = result_of(game);

        result_card_add_line(&card, PLAIN, "in %s", result_duration(&result).text);
    }
    if (place.number > 0 && past_is_ready(ui) && !store_is_guest(&ui->store))
        add_progress(&card, ui, rules, place);
    return card;
}
