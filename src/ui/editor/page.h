/* How the editor is drawn: the game's own board, and beside it the palette and the verdict. */
#ifndef UI_EDITOR_PAGE_H
#define UI_EDITOR_PAGE_H

#include "ui/editor/checker.h"
#include "ui/editor/draft.h"

/* The items of clicks. A palette's have their tile added. Lower ones are the game's own. */
enum { OPTION_ITEM = 50, BRUSH_ITEM = 60 };

typedef struct {
    const Rules *rules;
    const Editor *editor;
    const Message *notice;
    Draft draft;
    Control control; /* `in_hand` is the brush */
    bool is_blank, is_unsaved, can_redo;
    bool is_on_option; /* the arrows and digits set the option */
    bool is_puzzle;    /* the rules accept `puzzle`; if not, `flaw` says why */
    Setup puzzle;
    Flaw flaw;
    Checker checker;
} EditorPage;

/* The one for the cell under the cursor, or NULL. */
const EditorPalette *editor_palette(const EditorPage *page);

/* What would be painted there. */
Tile editor_brush(const EditorPage *page);

Grid editor_grid(const EditorPage *page, const Canvas *canvas);

/* Of an EditorPage. */
void editor_page_draw(Canvas *canvas, void *screen);

#endif
