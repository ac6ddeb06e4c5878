#include "ui/editor/page.h"

#include <ctype.h>

#include "core/text.h"
#include "ui/draw/option_row.h"
#include "ui/play/puzzle.h"
#include "ui/play/stage.h"

enum { OPTION_WIDTH = 19 };

const EditorPalette *editor_palette(const EditorPage *page)
{
    const Editor *editor = page->editor;

    return editor->palette_at ? editor->palette_at(page->control.cursor) : editor->palette;
}

Tile editor_brush(const EditorPage *page)
{
    return (Tile)clamp_int(page->control.in_hand, 1, editor_palette(page)->count);
}

/* That of a game whose heap reaches both top corners, so that nothing is cut. */
static Layout lay_out(const EditorPage *page, const Canvas *canvas)
{
    Game game = {.setup = page->puzzle, .state.board = page->puzzle.board};

    game.setup.board.tiles[0][0] = game.setup.board.tiles[0][game.state.board.columns - 1] = 1;
    return stage_layout(canvas, &game, false);
}

Grid editor_grid(const EditorPage *page, const Canvas *canvas)
{
    return lay_out(page, canvas).grid;
}

static Style brush_style(const EditorPage *page, Tile tile)
{
    return tile == editor_brush(page) ? STYLE(INK_ACCENT, .looks = LOOK_REVERSE)
                                      : STYLE(INK_ACCENT);
}

/* Each picture stands over its digit. */
static void draw_palette(Panel *panel, const EditorPage *page, const EditorPalette *palette)
{
    bool fits = palette->count * palette->pitch <= panel->area.width + 1;
    int across = fits ? palette->count : (palette->count + 1) / 2;
    Rect line = {0};

    panel_heading(panel, palette->heading);
    for (int i = 0; i < palette->count; i++) {
        if (i % across == 0)
            line = panel_take_rows(panel, BRUSH_HEIGHT + 2);

        Rect place = {line.x + i % across * palette->pitch, line.y, palette->pitch - 1,
                      BRUSH_HEIGHT + 1};
        palette->draw(panel->canvas, place.x, place.y, (Tile)(i + 1));
        canvas_center(panel->canvas, place, place.y + BRUSH_HEIGHT,
                      brush_style(page, (Tile)(i + 1)), " %d ", i + 1);
        canvas_add_button(panel->canvas, place, ACTION_NONE, BRUSH_ITEM + i + 1);
    }
}

/* Each digit has its tile's colour, and any mark. */
static void draw_small_palette(Canvas *canvas, Rect line, const EditorPage *page,
                               const EditorPalette *palette)
{
    const Ink *inks = mode_view(page->rules)->miniature.inks;
    int pitch = min_int(line.width / palette->count, 4);

    for (Tile tile = 1; tile <= palette->count; tile++, line.x += pitch) {
        Ink ink = !inks ? (Ink)(INK_TILE + tile - 1) : palette->marks ? inks[tile] : INK_PLAIN;

        canvas_print(canvas, line.x, line.y,
                     STYLE(ink, .looks = tile == editor_brush(page) ? LOOK_REVERSE : LOOK_BOLD),
                     "%d%.1s", tile, palette->marks ? &palette->marks[tile] : "");
        canvas_add_button(canvas, (Rect){line.x, line.y, pitch, 1}, ACTION_NONE, BRUSH_ITEM + tile);
    }
}

static void draw_option(Canvas *canvas, Rect line, const EditorPage *page)
{
    List list = {.top = OPTION_ITEM, .selected = page->is_on_option ? OPTION_ITEM : NO_ITEM};

    line.x -= 2; /* a list's indent */
    if (page->rules->option_count > 0)
        option_row_draw(canvas, &list, line, OPTION_ITEM, page->rules->options, page->draft.option);
    if (page->is_on_option)
        canvas_focus(canvas, line.x + OPTION_NAME_WIDTH + 4, line.y);
}

static Message sentence(Ink ink, const char *words)
{
    Message message;

    message_set(&message, ink, "%s", words);
    *message.text = (char)toupper((unsigned char)*message.text);
    return message;
}

static bool can_be_won(const EditorPage *page)
{
    return page->is_puzzle && page->checker.rating.outcome == SOLVED;
}

static Message verdict(const EditorPage *page)
{
    if (page->is_blank)
        return sentence(INK_PLAIN, page->editor->guide);
    if (!page->is_puzzle)
        return sentence(INK_PLAIN, page->flaw.cause);
    if (can_be_won(page))
        return sentence(INK_GOOD, "It can be won");
    if (page->checker.child)
        return sentence(INK_FAINT, "Checking...");
    if (page->checker.rating.outcome == GAVE_UP)
        return sentence(INK_BAD, "It is too large to check");
    return sentence(INK_BAD, "It cannot be won");
}

/* What to try next, or "". */
static Message advice(const EditorPage *page)
{
    const Rating *rating = &page->checker.rating;

    if (!page->is_puzzle || page->checker.child || rating->outcome == GAVE_UP)
        return (Message){0};
    if (rating->outcome == UNSOLVABLE)
        return sentence(INK_PLAIN,
                        page->editor->advise ? page->editor->advise(&page->puzzle).text : "");
    return sentence(INK_PLAIN, !rating->is_measured   ? "It is too large to rate."
                               : rating->is_too_heavy ? "It is a lot to hold in mind."
                                                      : "");
}

static const char *difficulty(const Rating *rating)
{
    static const char *const words[CHAPTER_COUNT] = {"very easy", "easy",      "medium",
                                                     "hard",      "very hard", "hardest"};

    return words[rating->grade - 1];
}

static void draw_column(Panel *panel, const EditorPage *page)
{
    const Rating *rating = &page->checker.rating;
    Message words = verdict(page);

    if (editor_palette(page))
        draw_palette(panel, page, editor_palette(page));
    if (page->rules->option_count > 0)
        draw_option(panel->canvas, panel_take_rows(panel, 2), page);
    panel_words(panel, words.ink, "%s", words.text);
    if (can_be_won(page))
        panel_figure(panel, page->rules->has_free_moves ? "in the tray" : "par", INK_PLAIN, "%d",
                     rating->par);
    if (can_be_won(page) && rating->is_measured) {
        panel_figure(panel, "ways", INK_PLAIN, "%s", rating->has_one_way ? "only one" : "several");
        panel_figure(panel, "difficulty", INK_PLAIN, "%s", difficulty(rating));
        panel_bar(panel, INK_WATER, rating->grade, CHAPTER_COUNT);
    }
    panel_words(panel, INK_PLAIN, "%s", advice(page).text);
    panel_gap(panel);
    if (can_be_won(page) && page->editor->remark)
        panel_words(panel, INK_FAINT, "%s", page->editor->remark);
}

/* Where the panel is a strip, or short, the verdict is one line. */
static Message brief_verdict(const EditorPage *page)
{
    const Rating *rating = &page->checker.rating;
    Message words = verdict(page);

    if (!can_be_won(page)) {
        if (*advice(page).text)
            message_set(&words, words.ink, "No win. %s", advice(page).text);
        return words;
    }
    if (!page->rules->has_free_moves)
        message_set(&words, words.ink, "Par %d", rating->par);
    if (rating->is_measured)
        text_append(words.text, sizeof words.text, " · %s · %s",
                    rating->has_one_way ? "one way" : "many ways", difficulty(rating));
    return words;
}

static Hints hints_of(const EditorPage *page, bool is_narrow)
{
    Hints hints = {0};

    if (page->is_on_option) {
        hints_add(&hints, ACTION_LEFT, "change, or type it");
        hints_add(&hints, ACTION_SELECT, "done");
        return hints;
    }
    if (page->control.pen.use == PEN_DOWN)
        return (Hints){3, {{ACTION_LEFT, "draw"}, {ACTION_UNDO, "undo"}, {ACTION_DRAW, "stop"}}};
    if (is_narrow && can_be_won(page))
        hints_add(&hints, ACTION_COPY, "copy");
    hints_add_all(&hints, page->editor->keys, page->editor->key_count);
    if (!page->editor->keys)
        hints_add(&hints, ACTION_SELECT, "paint");
    if (page->rules->option_count > 0)
        hints_add(&hints, ACTION_OPTIONS, page->rules->options->name);
    hints_add(&hints, ACTION_ERASE, "erase");
    hints_add(&hints, ACTION_UNDO, "undo");
    if (!is_narrow && can_be_won(page))
        hints_add(&hints, ACTION_COPY, "copy");
    if (page->can_redo)
        hints_add(&hints, ACTION_REDO, "redo");
    if (page->is_puzzle)
        hints_add(&hints, ACTION_TRY, "try");
    hints_add(&hints, ACTION_QUIT, "back");
    return hints;
}

static void draw_board(Canvas *canvas, const EditorPage *page, Grid grid)
{
    const View *view = mode_view(page->rules);
    State state = {.board = draft_picture(page->rules, &page->draft)};
    Control control = page->control;
    Scene scene = {.setup = &page->puzzle, .state = &state, .control = &control, .grid = grid};

    control.has_jumped = true; /* so that no group lights up under the cursor */
    canvas_focus(canvas, grid_center_x(&grid, control.cursor.column),
                 grid_center_y(&grid, control.cursor.row));
    /* Where digits paint, they name no rows and columns. */
    scene.is_hidden = editor_palette(page) != NULL;
    view->draw_frame(canvas, &scene);
    scene.is_hidden = false;
    if (page->editor->draw_board)
        page->editor->draw_board(canvas, &scene, &page->draft);
    else
        view->draw_board(canvas, &scene);
}

void editor_page_draw(Canvas *canvas, void *screen)
{
    enum { LEAST_COLUMN_ROWS = 16 };
    const EditorPage *page = screen;
    Layout layout = lay_out(page, canvas);
    Panel panel = panel_begin(canvas, layout.panel, layout.is_narrow);
    Hints hints = hints_of(page, layout.page.width < PAGE_WIDTH);
    Rect line = layout.panel, above_keys = layout.page;
    Message words = {0};

    page_draw_title(canvas, layout.page, page->rules->name,
                    page->is_unsaved ? "editor · not saved" : "editor");
    draw_board(canvas, page, layout.grid);
    if (!layout.is_narrow)
        draw_column(&panel, page);
    if (layout.is_narrow && editor_palette(page)) {
        line.width -= OPTION_WIDTH;
        draw_small_palette(canvas, line, page, editor_palette(page));
        line.x += line.width;
    }
    if (layout.is_narrow)
        draw_option(canvas, line, page);
    if (*page->notice->text)
        words = *page->notice;
    else if (layout.is_narrow || layout.panel.height < LEAST_COLUMN_ROWS)
        words = brief_verdict(page);
    else if (can_be_won(page))
        message_set(&words, INK_FAINT, "To send: %s", puzzle_invitation(&page->puzzle).text);
    above_keys.height -= layout.message_gap;
    page_draw_message(canvas, above_keys, layout.is_narrow ? layout.panel.x : layout.grid.inside.x,
                      &words);
    page_draw_keys(canvas, layout.page, &hints);
}
