/* Where a puzzle of any game is made. Every change is saved, checked and can be undone. */
#include <unistd.h>

#include "core/record/code.h"
#include "ui/confirm.h"
#include "ui/draw/option_row.h"
#include "ui/editor/page.h"
#include "ui/play/control.h"
#include "ui/screens/screens.h"

enum { UNDOS_MAX = 2000 };

typedef struct {
    Ui *ui;
    EditorPage page;
    DraftFile file;
    // cppcheck-suppress unusedStructMember ; LIST_ADD uses its capacity
    LIST_OF(Draft) history;
    size_t at;   /* the present draft's place in it */
    int typed;   /* of the option */
    Tile stroke; /* what a drag paints */
} Editing;

static void check(Editing *editing)
{
    EditorPage *page = &editing->page;
    Draft blank = draft_of(page->rules, NULL);
    Cell *cursor = &page->control.cursor;

    blank.option = page->draft.option;
    page->is_blank = draft_equal(&page->draft, &blank);
    page->can_redo = editing->at + 1 < editing->history.count;
    page->is_puzzle = draft_finish(page->rules, &page->draft, &page->puzzle, &page->flaw);
    checker_stop(&page->checker);
    if (page->is_puzzle)
        checker_start(&page->checker, &page->puzzle);
    /* A board that has shrunk takes the cursor with it. */
    if (!page->editor->palette_at)
        *cursor = (Cell){min_int(cursor->column, page->puzzle.board.columns - 1),
                         min_int(cursor->row, page->puzzle.board.rows - 1)};
}

static void go_to(Editing *editing, size_t at)
{
    editing->at = at;
    editing->page.draft = editing->history.items[at];
    editing->page.is_unsaved = !draft_write(&editing->file, &editing->page.draft);
    check(editing);
}

static void note_change(Editing *editing)
{
    Draft *drafts = editing->history.items;

    if (draft_equal(&editing->page.draft, &drafts[editing->at]))
        return;
    editing->history.count = editing->at + 1;
    if (editing->history.count == UNDOS_MAX)
        memmove(drafts, drafts + 1, --editing->history.count * sizeof *drafts);
    LIST_ADD(&editing->history, editing->page.draft);
    go_to(editing, editing->history.count - 1);
}

/* Returns what was there. */
static Tile paint(EditorPage *page, Tile tile)
{
    Cell cell = page->control.cursor;

    if (page->editor->paint)
        return page->editor->paint(&page->draft, cell, tile);

    Tile before = board_at(&page->draft.board, cell);
    board_set(&page->draft.board, cell, tile);
    board_fall(&page->draft.board);
    return before;
}

/* A click on a tile like the brush erases it, and a drag goes on as it began. */
static void use_brush(Editing *editing, const Gesture *gesture)
{
    EditorPage *page = &editing->page;
    Control *control = &page->control;

    if (gesture->kind == GESTURE_PRESS)
        control->is_dragging = gesture->is_on_board;
    if (gesture_is(gesture, ACTION_SELECT)) {
        paint(page, editor_brush(page));
    } else if (gesture->kind == GESTURE_PRESS && gesture->is_on_board) {
        control->cursor = gesture->cell;
        editing->stroke = editor_brush(page);
        if (paint(page, editing->stroke) == editing->stroke)
            paint(page, editing->stroke = TILE_EMPTY);
    } else if (gesture->kind == GESTURE_DRAG && gesture->is_on_board && control->is_dragging &&
               !cell_equal(gesture->cell, control->cursor)) {
        control->cursor = gesture->cell;
        paint(page, editing->stroke ? editor_brush(page) : TILE_EMPTY);
    }
}

static void edit_board(Editing *editing, const Input *input)
{
    EditorPage *page = &editing->page;
    const EditorPalette *palette = editor_palette(page);
    Grid grid = editor_grid(page, &editing->ui->canvas);
    int digit = input_digit(input);
    Gesture gesture;

    if (palette && digit >= 0) {
        if (digit > 0 && digit <= palette->count)
            page->control.in_hand = (Tile)digit;
        if (digit <= palette->count)
            paint(page, (Tile)digit);
    } else if (input->item > BRUSH_ITEM) {
        page->control.in_hand = (Tile)(input->item - BRUSH_ITEM);
        page->control.is_dragging = false;
    } else if (!control_read(&page->control, &page->puzzle.board, &grid, input, &gesture) ||
               (page->editor->handle &&
                page->editor->handle(&page->control, &page->draft, &gesture))) {
        return;
    } else if (gesture_is(&gesture, ACTION_ERASE)) {
        paint(page, TILE_EMPTY);
    } else if (gesture.kind == GESTURE_ACTION && action_is_arrow(gesture.action)) {
        Cell next = cell_step(page->control.cursor, (Direction)gesture.action);

        if (board_has(&page->puzzle.board, next))
            page->control.cursor = next;
    } else if (palette) {
        use_brush(editing, &gesture);
    }
}

/* Returns whether the input was for the option. Any key that does not change it leaves it. */
static bool edit_option(Editing *editing, const Input *input)
{
    EditorPage *page = &editing->page;
    bool was_on = page->is_on_option;
    bool changes = input->action == ACTION_LEFT || input->action == ACTION_RIGHT ||
                   input_digit(input) >= 0 || input->key == BACKSPACE_KEY;

    if (page->rules->option_count == 0 || !input_is_deliberate(input))
        return false;
    if (input->item == OPTION_ITEM || (was_on && changes)) {
        page->draft.option = (int16_t)option_row_edit(page->rules->options, page->draft.option,
                                                      input, &editing->typed);
        return true;
    }
    editing->typed = 0;
    page->is_on_option = !was_on && input->action == ACTION_OPTIONS;
    return was_on && (input->action == ACTION_SELECT || input_goes_back(input));
}

/* A try that is left unfinished is filed, so that tries do not crowd out the games that wait. */
static void try_draft(Editing *editing)
{
    Ui *ui = editing->ui;
    const Checker *checker = &editing->page.checker;
    Setup puzzle = editing->page.puzzle;

    if (checker->rating.outcome == SOLVED)
        puzzle.par = checker->rating.par;
    else
        puzzle_prove(ui, &puzzle);

    Start start = start_from(RESUME_SAME, &puzzle, (MoveList){0});
    ui->is_trying_draft = true;
    play_screen(ui, &start);
    ui->is_trying_draft = false;

    WaitingGames waiting = waiting_list(&ui->store, puzzle.rules, NULL);
    for (size_t i = 0; i < waiting.count; i++)
        if (setup_fingerprint(&waiting.items[i].setup) == setup_fingerprint(&puzzle) &&
            strcmp(waiting.items[i].setup.puzzle, puzzle.puzzle) == 0)
            waiting_give_up(&ui->store, &waiting.items[i]);
    LIST_FREE(&waiting);
}

/* Only a blank draft takes a code, so that a paste costs nothing. */
static void take_code(Editing *editing, const char *text)
{
    EditorPage *page = &editing->page;
    Message *notice = &editing->ui->notice;
    Setup sent;
    Error error;

    if (!code_read(text, &sent, &error))
        message_set(notice, INK_BAD, "No puzzle: %s", error.cause);
    else if (!page->is_blank || mode_index(sent.rules) != mode_index(page->rules))
        message_set(notice, INK_BAD, "Paste that into a new %s puzzle", sent.rules->name);
    else
        page->draft = draft_of(page->rules, &sent);
}

/* Returns false to leave. */
static bool handle(Editing *editing, Input *input)
{
    EditorPage *page = &editing->page;
    Ui *ui = editing->ui;

    if (input->kind == INPUT_WHEEL || edit_option(editing, input))
        return true;
    if (input->key == BACKSPACE_KEY || input->key == DELETE_KEY)
        input->action = ACTION_ERASE;
    if (input_goes_back(input) && page->control.pen.use == PEN_UP)
        return page->is_unsaved && !page->is_blank && !confirm(ui, input, "lose this draft");
    edit_board(editing, input);
    if (input->kind == INPUT_PASTE)
        take_code(editing, input->text);
    else if (input->action == ACTION_UNDO && editing->at > 0)
        go_to(editing, editing->at - 1);
    else if (input->action == ACTION_REDO && page->can_redo)
        go_to(editing, editing->at + 1);
    else if (input->action == ACTION_HELP)
        message_set(&ui->notice, INK_ACCENT, "%s", page->editor->guide);
    else if (input->action == ACTION_COPY && page->is_puzzle && !page->checker.child &&
             page->checker.rating.outcome == UNSOLVABLE)
        message_set(&ui->notice, INK_BAD, "Not copied, since it cannot be won");
    else if (input->action == ACTION_COPY && page->is_puzzle)
        puzzle_copy(ui, &page->puzzle);
    else if (input->action == ACTION_TRY && page->is_puzzle)
        try_draft(editing);
    return true;
}

void editor_screen(Ui *ui, const Rules *rules, int number, const Setup *puzzle)
{
    Editing editing = {.ui = ui,
                       .page = {rules, mode_view(rules)->editor, .notice = &ui->notice},
                       .file = draft_hold(&ui->store, rules->name, number)};
    EditorPage *page = &editing.page;
    Input input;

    if (!draft_read(&ui->store, rules, number, &page->draft))
        page->draft = draft_of(rules, puzzle);
    if (editor_palette(page))
        page->control.cursor = (Cell){0, page->draft.board.rows - 1};
    LIST_ADD(&editing.history, page->draft);
    check(&editing);
    while (ui_next(ui, editor_page_draw, page,
                   earlier(checker_poll(&page->checker, ui->now), control_deadline(&page->control)),
                   &input)) {
        control_expire(&page->control, ui->now);
        if (!handle(&editing, &input))
            break;
        note_change(&editing);
    }
    if (page->is_blank && file_is_at(editing.file.fd, editing.file.path.text))
        unlink(editing.file.path.text);
    checker_stop(&page->checker);
    file_close(&editing.file.fd);
    LIST_FREE(&editing.history);
}
