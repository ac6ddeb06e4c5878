#include "ui/screens/ladder_page.h"

#include "core/text.h"
#include "ui/editor/editor.h"
#include "ui/view/cursor.h"
#include "ui/view/medals.h"
#include "ui/view/miniature.h"

enum { INDEX_WIDTH = 23, PER_LINE = 6, LABEL_WIDTH = 8, LARGE_WIDTH = 119, LARGE_HEIGHT = 44 };

typedef struct {
    Rect page, area;
    int zoom; /* columns to a cell of a picture */
    int pitch;
} Shelf;

static int first_row(const Board *board)
{
    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) != TILE_EMPTY)
            return cell.row;
    return 0;
}

/* A square board is shown whole. A heap or a well loses the empty rows at its top. */
static int picture_rows(const MapPage *page, const Board *board)
{
    const Rules *rules = page->puzzles->rules;

    return board->rows - (rules->has_heap || board->rows > board->columns ? first_row(board) : 0);
}

/* With its label. All the cards of a section are equally high. */
static int card_height(const MapPage *page, int section)
{
    int rows = 3;

    for (size_t i = 0; i < page->cards.count; i++)
        if (page->cards.items[i].section == section)
            rows = max_int(rows, picture_rows(page, &page->cards.items[i].board));
    return rows + 1;
}

static const char *verb_of(const MapCard *card)
{
    static const char *const verbs[] = {[CARD_PUZZLE] = "play",
                                        [CARD_FRESH] = "play",
                                        [CARD_CODE] = "enter",
                                        [CARD_MAKE] = "make",
                                        [CARD_DRAFT] = "edit"};

    return card->waiting ? "continue" : verbs[card->kind];
}

static void draw_card(Canvas *canvas, const MapPage *page, int index, Rect area, int zoom)
{
    const MapCard *card = &page->cards.items[index];
    Rect face = {area.x, area.y, area.width, area.height - 1};
    Style words = STYLE(INK_PLAIN, .ground = INK_SURFACE);
    int y = area.y + face.height;

    canvas_add_button(canvas, area, ACTION_SELECT, index);
    canvas_fill(canvas, face, words, ' ');
    miniature_draw(canvas, face, page->puzzles->rules, &card->board, zoom,
                   card->progress.is_locked);
    if (card->board.rows == 0)
        canvas_center(canvas, face, face.y + face.height / 2, words, "%s",
                      card->kind == CARD_CODE ? "code" : "+");
    if (card->waiting) {
        canvas_center(canvas, area, y, STYLE(INK_ACCENT), "continue");
    } else if (card->progress.is_locked) {
        canvas_center(canvas, area, y, FAINT, "locked");
    } else if (card->kind == CARD_PUZZLE) {
        int x = canvas_print(canvas, area.x + (area.width - 6) / 2, y, PLAIN, "%-2d ",
                             card->place.number);

        canvas_text(canvas, x, y, medal_style(card->progress.medal),
                    medal_pips(card->progress.medal));
    } else if (card->kind == CARD_DRAFT) {
        canvas_center(canvas, area, y, PLAIN, "draft %d", card->draft);
    } else {
        canvas_center(canvas, area, y, PLAIN, "%s",
                      card->kind == CARD_FRESH ? "new" : verb_of(card));
    }
}

static const char *section_name(const MapPage *page, int section)
{
    return section == OWN_SECTION ? "Make and share" : page->puzzles->chapters[section].name;
}

static Shelf lay_out(const Canvas *canvas)
{
    bool is_large = canvas->width >= LARGE_WIDTH && canvas->height > PAGE_HEIGHT;
    Rect page = page_area(canvas, is_large ? LARGE_WIDTH : PAGE_WIDTH + 2, LARGE_HEIGHT);
    bool is_narrow = page.width < PAGE_WIDTH;
    int index_width = is_narrow || page.height < SHORT_PAGE_HEIGHT ? 0 : INDEX_WIDTH;

    return (Shelf){
        page,
        {page.x + index_width, page.y + 2 - is_narrow, page.width - index_width, page.height - 5},
        1 + is_large,
        is_large ? 2 * LABEL_WIDTH : LABEL_WIDTH + 1};
}

void map_page_arrange(MapPage *page, const Canvas *canvas)
{
    Shelf shelf = lay_out(canvas);
    int per_line = min_int(PER_LINE, shelf.area.width / shelf.pitch);

    for (size_t i = 0; i < page->cards.count; i++) {
        MapCard *card = &page->cards.items[i];
        bool follows = i > 0 && card[-1].section == card->section && card[-1].column + 1 < per_line;

        card->column = follows ? card[-1].column + 1 : 0;
        card->line = i > 0 ? card[-1].line + !follows : 0;
    }
}

/* Draws the lines that fit whole, and returns the last of them. `canvas` may be NULL. */
static int draw_lines(Canvas *canvas, const MapPage *page, const Shelf *shelf)
{
    int bottom = shelf->area.y - 1, last = page->top - 1, height = 0, section = -1;

    for (int i = 0; i < (int)page->cards.count; i++) {
        const MapCard *card = &page->cards.items[i];

        if (card->line > last) {
            bool has_heading = card->section != section;

            section = card->section;
            height = card_height(page, section);
            bottom += 1 + height + 2 * has_heading;
            if (bottom > shelf->area.y + shelf->area.height && card->line > page->top)
                break;
            last = card->line;
            if (canvas && has_heading)
                canvas_text(canvas, shelf->area.x + 1, bottom - height - 2, BOLD(INK_PLAIN),
                            section_name(page, section));
        }

        Rect area = {shelf->area.x + 1 + card->column * shelf->pitch, bottom - height,
                     shelf->pitch - shelf->zoom, height};
        if (canvas && card->line >= page->top)
            draw_card(canvas, page, i, area, shelf->zoom);
        if (canvas && i == page->chosen) {
            cursor_draw(canvas, &(Grid){.size.height = height}, area, SIGN_CURSOR);
            canvas_focus(canvas, area.x, bottom - 1);
        }
    }
    return last;
}

/* A chosen card that is out of sight brings its section to the top, as far as it can. */
static void scroll(MapPage *page, const Shelf *shelf)
{
    const MapCard *chosen = &page->cards.items[page->chosen], *first = page->cards.items;

    if (chosen->line >= page->top && chosen->line <= draw_lines(NULL, page, shelf))
        return;
    while (first->section != chosen->section)
        first++;
    for (page->top = first->line; draw_lines(NULL, page, shelf) < chosen->line;)
        page->top++;
}

static void draw_index(Canvas *canvas, const MapPage *page, Rect area)
{
    int y = area.y;

    for (int i = 0, count = (int)page->cards.count; i < count; y += 2) {
        int section = page->cards.items[i].section, solved = 0, waiting = 0;
        bool is_chosen = section == page->cards.items[page->chosen].section;

        canvas_add_button(canvas, (Rect){area.x, y, area.width, 1}, ACTION_NONE, i);
        for (; i < count && page->cards.items[i].section == section; i++) {
            solved += page->cards.items[i].progress.medal != MEDAL_NONE;
            waiting += page->cards.items[i].waiting != NULL;
        }
        if (is_chosen)
            list_mark(canvas, area.x, y);
        canvas_text(canvas, area.x + 2, y, is_chosen ? BOLD(INK_ACCENT) : PLAIN,
                    section_name(page, section));
        if (section != OWN_SECTION)
            canvas_print(canvas, area.x + area.width - 6, y, FAINT, "%2d/%d", solved,
                         CHAPTER_LENGTH);
        if (waiting > 0)
            canvas_print(canvas, area.x + 2, y + 1, FAINT, "%d to continue", waiting);
    }
    for (Medal medal = MEDAL_GOLD; medal != MEDAL_NONE && y + 1 < area.y + area.height; medal--) {
        medal_draw(canvas, area.x + 2, ++y, medal, true);
        canvas_print(canvas, area.x + area.width - 4, y, FAINT, "%3d",
                     page->progress.medals[medal]);
    }
}

static Message describe(const MapPage *page, const MapCard *card)
{
    Message words;

    if (card->progress.is_locked)
        message_set(&words, INK_PLAIN, "Each puzzle solved in this chapter opens another.");
    else if (card->kind == CARD_CODE)
        message_set(&words, INK_PLAIN,
                    "Play a puzzle that you were sent. You can paste its code here.");
    else if (card->kind == CARD_MAKE)
        message_set(&words, INK_PLAIN, "Make a puzzle of your own, to send to a friend.");
    else if (card->kind == CARD_DRAFT)
        message_set(&words, INK_PLAIN, "A puzzle of your own. Open it to try it or to send it.");
    else if (card->section == OWN_SECTION)
        message_set(&words, INK_PLAIN, "%s", card->waiting->setup.puzzle);
    else if (card->kind == CARD_FRESH)
        message_set(&words, INK_PLAIN, "Play a new puzzle like this chapter's.");
    else if (card->progress.medal == MEDAL_BRONZE || card->progress.medal == MEDAL_SILVER)
        message_set(&words, INK_PLAIN, "For gold, solve it again%s with no tip.",
                    page->puzzles->rules->has_free_moves ? "" : " in par,");
    else
        message_set(&words, INK_PLAIN, "%s", page->puzzles->chapters[card->section].idea);
    return words;
}

void map_page_draw(Canvas *canvas, void *screen)
{
    MapPage *page = screen;
    const MapCard *card = &page->cards.items[page->chosen];
    Shelf shelf = lay_out(canvas);
    Rect area = shelf.page;
    int index_width = shelf.area.x - area.x;
    Message note = *page->notice->text ? *page->notice : describe(page, card);
    Label title, tally;
    Hints hints = {0};

    map_page_arrange(page, canvas);
    scroll(page, &shelf);
    if (!card->progress.is_locked)
        hints_add(&hints, ACTION_SELECT, verb_of(card));
    if (card->kind == CARD_DRAFT)
        hints_add(&hints, ACTION_ERASE, "delete");
    else if (card_has_puzzle(card))
        hints_add(&hints, ACTION_EDIT, "edit");
    if (card->kind != CARD_MAKE)
        hints_add(&hints, ACTION_NEW, "make your own");
    hints_add(&hints, ACTION_UP, "choose");
    hints_add(&hints, ACTION_HELP, "help");
    hints_add(&hints, ACTION_QUIT, "back");
    text_format(title.text, sizeof title.text, "%s puzzles", page->puzzles->rules->name);
    text_format(tally.text, sizeof tally.text, "%d of %d solved", page->progress.solved,
                page->progress.count);
    page_draw_title(canvas, area, title.text, tally.text);
    if (index_width > 0)
        draw_index(canvas, page, (Rect){area.x, shelf.area.y, index_width - 1, shelf.area.height});
    if (draw_lines(canvas, page, &shelf) < page->cards.items[page->cards.count - 1].line &&
        index_width == 0)
        canvas_text(canvas, area.x + area.width - 6, shelf.area.y, FAINT, "↓ more");
    page_draw_message(canvas, area, area.x + 2, &note);
    page_draw_keys(canvas, area, &hints);
}
