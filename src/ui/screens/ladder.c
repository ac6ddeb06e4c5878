/* The map of a game's puzzles: its chapters, each of which ends with a fresh one, and the rest. */
#include <unistd.h>

#include "ui/confirm.h"
#include "ui/editor/draft.h"
#include "ui/screens/ladder_page.h"
#include "ui/screens/screens.h"

typedef struct {
    Ui *ui;
    MapPage page;
    WaitingGames waiting;
} Map;

/* After its ten puzzles, each chapter has one more card. */
static int card_at(PuzzlePlace place)
{
    return (place.grade - 1) * (CHAPTER_LENGTH + 1) +
           (place.number ? (place.number - 1) % CHAPTER_LENGTH : CHAPTER_LENGTH);
}

static void add_chapters(MapPage *page)
{
    Setup setup;

    for (int number = 1; ladder_puzzle(page->puzzles->rules, number, &setup); number++) {
        int grade = chapter_of(number);

        LIST_ADD(&page->cards, (MapCard){CARD_PUZZLE,
                                         grade - 1,
                                         {grade, number},
                                         setup.board,
                                         .progress = page->progress.puzzles[number - 1]});
        if (number % CHAPTER_LENGTH == 0)
            LIST_ADD(&page->cards, (MapCard){CARD_FRESH, grade - 1, .place.grade = grade});
    }
}

static void add_drafts(MapPage *page, const Store *store)
{
    const Rules *rules = page->puzzles->rules;
    Draft draft;

    LIST_ADD(&page->cards, (MapCard){.kind = CARD_MAKE, .section = OWN_SECTION});
    for (int number = 1; number <= DRAFTS_MAX; number++)
        if (draft_read(store, rules, number, &draft))
            LIST_ADD(&page->cards,
                     (MapCard){CARD_DRAFT, OWN_SECTION, .board = draft_picture(rules, &draft),
                               .draft = number});
}

/* Returns the card that now has the game. */
static int add_waiting(MapPage *page, const WaitingGame *game)
{
    PuzzlePlace place = puzzle_place(&game->setup);

    if (!place.grade)
        LIST_ADD(&page->cards, (MapCard){.kind = CARD_PUZZLE, .section = OWN_SECTION});

    int index = place.grade ? card_at(place) : (int)page->cards.count - 1;
    MapCard *card = &page->cards.items[index];
    if (!card->waiting) {
        card->waiting = game;
        card->board = game->setup.board;
        card->progress.is_locked = false;
    }
    return index;
}

/* Chooses the puzzle that was last in play, or the next to solve. False if the player leaves. */
static bool reload(Map *map)
{
    MapPage *page = &map->page;
    const Rules *rules = page->puzzles->rules;

    if (!past_await(map->ui))
        return false;
    page->progress = progress_of(&map->ui->history, rules);
    page->chosen = card_at(
        puzzle_place_after(&page->progress, (PuzzlePlace){.number = page->progress.latest}));
    page->cards.count = 0;
    add_chapters(page);
    LIST_ADD(&page->cards, (MapCard){.kind = CARD_CODE, .section = OWN_SECTION});
    add_drafts(page, &map->ui->store);
    LIST_FREE(&map->waiting);
    map->waiting = waiting_list(&map->ui->store, rules, NULL);
    for (size_t i = 0; i < map->waiting.count; i++) {
        const WaitingGame *game = &map->waiting.items[i];

        if (game->kind != KIND_PUZZLE)
            continue;

        PuzzlePlace place = puzzle_place(&game->setup);
        int index = game->is_begun || !place.number ? add_waiting(page, game) : card_at(place);
        if (i == 0)
            page->chosen = index;
    }
    return true;
}

static void move_choice(MapPage *page, const Input *input)
{
    const MapCard *cards = page->cards.items, *from = &cards[page->chosen];
    int count = (int)page->cards.count;
    int line = from->line + (input->action == ACTION_DOWN) - (input->action == ACTION_UP);

    if (input->item != NO_ITEM)
        page->chosen = input->item;
    else if (input->action == ACTION_LEFT || input->action == ACTION_RIGHT)
        page->chosen = wrap_int(page->chosen + (input->action == ACTION_LEFT ? -1 : 1), count);
    else if (input->action == ACTION_FIRST || input->action == ACTION_LAST)
        page->chosen = input->action == ACTION_FIRST ? 0 : count - 1;
    for (int i = 0; i < count && line != from->line; i++)
        if (cards[i].line == line && cards[i].column <= from->column)
            page->chosen = i;
}

/* Whether the input leads to a puzzle, which is then in `start`. */
static bool choose(Map *map, const Input *input, Start *start)
{
    const MapCard *card = &map->page.cards.items[map->page.chosen];
    bool is_taken = input->action == ACTION_SELECT && !card->progress.is_locked;
    Setup sent;

    if (input->action == ACTION_COPY || input->kind == INPUT_PASTE ||
        (is_taken && card->kind == CARD_CODE)) {
        if (!code_screen(map->ui, input, &sent))
            return false;
        puzzle_prove(map->ui, &sent);
        *start = start_from(RESUME_SAME, &sent, (MoveList){0});
        return true;
    }
    if (is_taken)
        *start = card->waiting ? start_resuming(card->waiting)
                               : puzzle_start(map->ui, map->page.puzzles->rules, card->place);
    return is_taken;
}

/* Stays at the draft that was worked on, or else where it was. */
static bool reload_at(Map *map, int draft)
{
    MapPage *page = &map->page;
    int chosen = page->chosen;

    if (!reload(map))
        return false;
    page->chosen = min_int(chosen, (int)page->cards.count - 1);
    for (int i = 0; i < (int)page->cards.count; i++)
        if (draft > 0 && page->cards.items[i].draft == draft)
            page->chosen = i;
    return true;
}

/* Both return false if the player leaves the map. */
static bool edit(Map *map, const MapCard *card, const Input *input)
{
    const Rules *rules = map->page.puzzles->rules;
    int number = card->draft ? card->draft : draft_free_number(&map->ui->store, rules->name);
    Setup puzzle;

    if (number == 0) {
        message_set(&map->ui->notice, INK_BAD, "You have %d drafts. Delete one first.", DRAFTS_MAX);
        return true;
    }
    if (mode_view(rules)->editor->shows_solution && card_has_puzzle(card) &&
        card->progress.medal == MEDAL_NONE && !confirm(map->ui, input, "see its solution"))
        return true;
    if (card->waiting)
        puzzle = card->waiting->setup;
    else
        ladder_puzzle(rules, card->place.number, &puzzle);
    editor_screen(map->ui, rules, card->draft, card_has_puzzle(card) ? &puzzle : NULL);
    return reload_at(map, number);
}

static bool delete_draft(Map *map, const MapCard *card, const Input *input)
{
    if (!confirm(map->ui, input, "delete this draft"))
        return true;
    unlink(draft_path(&map->ui->store, map->page.puzzles->rules->name, card->draft).text);
    return reload_at(map, 0);
}

void ladder_screen(Ui *ui, const Rules *rules)
{
    Map map = {.ui = ui, .page = {.puzzles = mode_puzzles(rules), .notice = &ui->notice}};
    bool goes_on = reload(&map);
    Input input;
    Start start;

    while (goes_on && ui_next(ui, map_page_draw, &map.page, NEVER, &input) &&
           !input_goes_back(&input)) {
        map_page_arrange(&map.page, &ui->canvas);
        move_choice(&map.page, &input);

        const MapCard *card = &map.page.cards.items[map.page.chosen];
        bool is_own = card->kind == CARD_MAKE || card->kind == CARD_DRAFT;
        if (input.action == ACTION_HELP)
            help_screen(ui, map.page.puzzles->rules);
        else if (input.action == ACTION_NEW)
            goes_on = edit(&map, &(MapCard){.kind = CARD_MAKE}, &input);
        else if ((input.action == ACTION_EDIT && (is_own || card_has_puzzle(card))) ||
                 (input.action == ACTION_SELECT && is_own))
            goes_on = edit(&map, card, &input);
        else if (input.action == ACTION_ERASE && card->draft)
            goes_on = delete_draft(&map, card, &input);
        else if (choose(&map, &input, &start))
            goes_on = play_screen(ui, &start) != NEXT_MENU && reload(&map);
    }
    LIST_FREE(&map.page.cards);
    LIST_FREE(&map.waiting);
}
