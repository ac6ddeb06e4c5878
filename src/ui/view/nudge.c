#include "ui/view/nudge.h"

#include "core/text.h"

static const Board any_board = {.columns = BOARD_MAX_COLUMNS, .rows = BOARD_MAX_ROWS};

/* A mark takes the middle of an empty cell, and stands at the left of whatever is in another. */
void nudge_draw_marks(Canvas *canvas, const Grid *grid, const Nudge *nudge)
{
    Style style = STYLE(INK_GOOD, .looks = LOOK_REVERSE | LOOK_BOLD);

    FOR_EACH_CELL (cell, &any_board) {
        int x = grid_center_x(grid, cell.column), y = grid_center_y(grid, cell.row);
        int left = x - max_int(1, (grid->size.width - 2) / 2);
        Mark middle = canvas_mark_at(canvas, x, y);

        if (!cells_have(&nudge->cells, cell))
            continue;
        if ((middle.glyph == ' ' || middle.glyph == u'·') && middle.style.ground < INK_DARK &&
            grid->size.width > 3)
            canvas_text(canvas, x - 1, y, style, " ? ");
        else if (middle.style.ground >= INK_TILE && middle.style.ground < INK_RED)
            canvas_put(canvas, left, y,
                       STYLE(INK_DARK, .ground = middle.style.ground, .looks = LOOK_BOLD), '?');
        else
            canvas_put(canvas, left, y, style, '?');
    }
}

/* In ASCII every corner and tee is a '+', so the words spell such a shape by its open sides. */
static void spell_shapes(const char *words, char spelled[LINE_SIZE])
{
    static const char *const shapes[][2] = {{"┐", "<v"},  {"└", "^>"},  {"┌", "v>"},  {"┘", "<^"},
                                            {"├", "^v>"}, {"┴", "<^>"}, {"┬", "<v>"}, {"┤", "<^v"}};

    for (*spelled = '\0'; *words;) {
        int i = 0;

        while (i < COUNT_OF(shapes) && strncmp(words, shapes[i][0], strlen(shapes[i][0])) != 0)
            i++;
        text_append(spelled, LINE_SIZE, "%s",
                    i < COUNT_OF(shapes) ? shapes[i][1] : (char[]){*words, '\0'});
        words += i < COUNT_OF(shapes) ? strlen(shapes[i][0]) : 1;
    }
}

void nudge_draw_words(Canvas *canvas, const Grid *grid, const Nudge *nudge, Rect room)
{
    char spelled[LINE_SIZE];
    const char *words = nudge->words;
    Rect area = {.x = room.x, .width = room.width};

    if (canvas->is_ascii && !canvas->is_console) {
        spell_shapes(words, spelled);
        words = spelled;
    }
    area.height = canvas_wrap(canvas, area, PLAIN, words);
    area.y = room.y + room.height - area.height;
    FOR_EACH_CELL (cell, &any_board)
        if (cells_have(&nudge->cells, cell) &&
            rect_has(area, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row)))
            area.y = room.y;
    canvas_fill(canvas, area, PLAIN, ' ');
    if (area.x > grid->inside.x && area.y > room.y)
        canvas_fill(canvas, (Rect){area.x, area.y - 1, area.width, 1}, PLAIN, ' ');
    canvas_wrap(canvas, area, STYLE(INK_GOOD), words);
}
