/* How the map of a game's puzzles is drawn: an index of its sections, and their cards in lines. */
#ifndef UI_SCREENS_LADDER_PAGE_H
#define UI_SCREENS_LADDER_PAGE_H

#include "store/saves/waiting.h"
#include "ui/play/puzzle.h"

/* The chapters come first, and then the puzzles that are in none. */
enum { OWN_SECTION = CHAPTER_COUNT, SECTION_COUNT };

typedef enum { CARD_PUZZLE, CARD_FRESH, CARD_CODE, CARD_MAKE, CARD_DRAFT } CardKind;

typedef struct {
    CardKind kind;
    int section;
    PuzzlePlace place;
    Board board; /* has no rows where there is nothing to picture */
    PuzzleProgress progress;
    const WaitingGame *waiting; /* or NULL */
    int draft;                  /* its number, or 0 */
    int line, column;           /* map_page_arrange sets these */
} MapCard;

typedef struct {
    const Puzzles *puzzles;
    const Message *notice;
    LadderProgress progress;
    LIST_OF(MapCard) cards; /* in the order of their sections */
    int chosen;
    int top; /* the first line in sight */
} MapPage;

/* Whether the editor can begin from it. */
static inline bool card_has_puzzle(const MapCard *card)
{
    return card->waiting || (card->kind == CARD_PUZZLE && !card->progress.is_locked);
}

/* Puts the cards in lines, as wide as the window allows. */
void map_page_arrange(MapPage *page, const Canvas *canvas);

/* Of a MapPage. A click names a card, with ACTION_SELECT unless it was on the index. */
void map_page_draw(Canvas *canvas, void *screen);

#endif
