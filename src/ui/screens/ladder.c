/* The map of a game's puzzles: a row for each chapter, which ends with a fresh one of its grade. */
#include <string.h>

#include "core/text.h"
#include "store/history/progress.h"
#include "ui/play/puzzle.h"
#include "ui/screens/screens.h"

enum { FRESH_COLUMN = CHAPTER_LENGTH, MAP_COLUMNS = CHAPTER_LENGTH + 1, DETAIL_ROWS = 4 };

typedef struct {
    Ui *ui;
    const Puzzles *puzzles;
    LadderProgress progress;
    WaitingGames waiting;
    const WaitingGame *begun[CHAPTER_COUNT][MAP_COLUMNS]; /* the latest at each place, or NULL */
    Cell cursor;
} Map;

/* How large the map is drawn. A narrow one has each chapter's name above its row. */
typedef struct {
    int page_width, page_height;
    int name_width, pitch, row_height;
} MapSize;

static const MapSize sizes[] = {
    {96, 34, 19, 7, 4},
    {PAGE_WIDTH, PAGE_HEIGHT, 18, 5, 2},
    {SCREEN_MIN_WIDTH, 20, 0, 3, 2},
};

static PuzzlePlace place_at(Cell cell)
{
    return (PuzzlePlace){
        .grade = cell.row + 1,
        .number = cell.column == FRESH_COLUMN ? 0 : cell.row * CHAPTER_LENGTH + cell.column + 1};
}

static PuzzleMark mark_at(const Map *map, PuzzlePlace place)
{
    return place.number ? map->progress.puzzles[place.number - 1].mark : PUZZLE_OPEN;
}

static Cell cell_of(PuzzlePlace place)
{
    return (Cell){place.number ? (place.number - 1) % CHAPTER_LENGTH : FRESH_COLUMN,
                  place.grade - 1};
}

static const WaitingGame *chosen_game(const Map *map)
{
    return map->begun[map->cursor.row][map->cursor.column];
}

static void draw_tile(Canvas *canvas, const Map *map, Cell cell, Rect area)
{
    static const struct {
        Style face;
        Ink edge;
        const char *sign;
    } looks[] = {
        [PUZZLE_LOCKED] = {{INK_FAINT, INK_PLAIN, 0}, INK_PLAIN, ""},
        [PUZZLE_OPEN] = {{INK_DARK, INK_STEEL, 0}, INK_STEEL_SHADE, ""},
        [PUZZLE_SOLVED] = {{INK_DARK, INK_TILE + 3, 0}, INK_TILE_SHADE + 3, "●"},
        [PUZZLE_PERFECT] = {{INK_DARK, INK_GOLD, 0}, INK_GOLD_SHADE, "◆"},
    };
    PuzzlePlace place = place_at(cell);
    PuzzleMark mark = mark_at(map, place);
    bool is_chosen = cell_equal(cell, map->cursor);
    bool is_bare = mark == PUZZLE_LOCKED || !place.number;
    Style style = place.number ? looks[mark].face : STYLE(INK_LINK);
    int y = area.y + area.height / 2;

    if (is_chosen)
        style = STYLE(INK_PLAIN, .looks = LOOK_REVERSE | LOOK_BOLD);
    else if (!canvas->has_color)
        style = mark == PUZZLE_LOCKED ? FAINT : BOLD(INK_PLAIN);
    canvas_add_button(canvas, area, ACTION_SELECT, cell.row * MAP_COLUMNS + cell.column);
    canvas_fill(canvas, area, style, ' ');
    if (place.number)
        canvas_center(canvas, area, y, style, "%2d%s", place.number, looks[mark].sign);
    else
        canvas_center(canvas, area, y, style, "new");
    if (area.width > 3 && !is_bare && canvas->has_shades && !canvas->is_ascii)
        canvas_fill(canvas, (Rect){area.x, area.y + area.height, area.width, 1},
                    is_chosen ? FAINT : STYLE(looks[mark].edge), u'▀');
    if (is_chosen && area.width > 3) {
        canvas_put(canvas, area.x - 1, y, BOLD(INK_ACCENT), u'▸');
        canvas_put(canvas, area.x + area.width, y, BOLD(INK_ACCENT), u'◂');
    }
    if (is_chosen)
        canvas_focus(canvas, area.x + area.width / 2, y);
}

static void draw_chapter(Canvas *canvas, const Map *map, const MapSize *size, int row, int x, int y)
{
    bool is_narrow = size->name_width == 0;
    bool is_locked = mark_at(map, place_at((Cell){0, row})) == PUZZLE_LOCKED;
    Rect tile = {x + size->name_width, y + is_narrow, size->pitch - !is_narrow,
                 size->row_height - 1};
    Style style = row == map->cursor.row ? BOLD(INK_ACCENT) : is_locked ? FAINT : BOLD(INK_PLAIN);

    canvas_text(canvas, x, y + tile.height / 2, style, map->puzzles->chapters[row].name);
    for (int column = 0; column < MAP_COLUMNS; column++, tile.x += size->pitch) {
        tile.x += column == FRESH_COLUMN;
        draw_tile(canvas, map, (Cell){column, row}, tile);
    }
}

static Message describe(const Map *map, PuzzlePlace place)
{
    Message words = {0};

    if (!place.number) {
        message_set(&words, INK_LINK, "Make a new puzzle like this chapter's");
        return words;
    }

    const PuzzleProgress *puzzle = &map->progress.puzzles[place.number - 1];
    message_set(&words, puzzle->best ? INK_GOOD : INK_PLAIN, "Puzzle %d", place.number);
    if (!map->puzzles->rules->has_free_moves)
        text_append(words.text, sizeof words.text, ", par %d", puzzle->par);
    if (puzzle->mark == PUZZLE_LOCKED)
        text_append(words.text, sizeof words.text, ": not open yet");
    else if (puzzle->mark == PUZZLE_PERFECT)
        text_append(words.text, sizeof words.text, ": ◆ perfect");
    else if (puzzle->best && puzzle->best->result.tips > 0)
        text_append(words.text, sizeof words.text, ": ● solved with a tip");
    else if (puzzle->best)
        text_append(words.text, sizeof words.text, ": ● solved in %d",
                    (int)puzzle->best->result.moves);
    return words;
}

static void draw(Canvas *canvas, void *screen)
{
    const Map *map = screen;
    const MapSize *size = sizes;
    PuzzlePlace place = place_at(map->cursor);
    Message detail = *map->ui->notice.text ? map->ui->notice : describe(map, place);
    Label title, tally;
    Hints hints = {0};

    while (size->page_width > canvas->width || size->page_height - 2 > canvas->height)
        size++;
    if (mark_at(map, place) != PUZZLE_LOCKED)
        hints_add(&hints, ACTION_SELECT, chosen_game(map) ? "resume" : "play");
    hints_add(&hints, ACTION_COPY, "enter code");
    hints_add(&hints, ACTION_HELP, "help");
    hints_add(&hints, ACTION_QUIT, "back");
    text_format(title.text, sizeof title.text, "%s puzzles", map->puzzles->rules->name);
    text_format(tally.text, sizeof tally.text,
                size->name_width ? "● %d of %d solved · ◆ %d perfect" : "● %d/%d  ◆ %d",
                map->progress.solved, map->progress.count, map->progress.perfect);

    Rect page = page_area(canvas, size->page_width, size->page_height);
    Rect body = rect_centered(page, size->name_width + MAP_COLUMNS * size->pitch + 1,
                              CHAPTER_COUNT * size->row_height + 1 + DETAIL_ROWS);
    page_draw_title(canvas, page, title.text, tally.text);
    page_draw_keys(canvas, page, &hints);
    for (int row = 0; row < CHAPTER_COUNT; row++)
        draw_chapter(canvas, map, size, row, body.x, body.y + row * size->row_height);

    Rect words = {body.x, body.y + body.height - DETAIL_ROWS, page.x + page.width - body.x,
                  DETAIL_ROWS};
    words.y += canvas_wrap(canvas, words, BOLD(detail.ink), detail.text);
    words.height = page.y + page.height - 1 - words.y;
    canvas_wrap(canvas, words, PLAIN, map->puzzles->chapters[map->cursor.row].idea);
}

/* Puts the cursor on the puzzle in play, or on the next to solve. False if the player leaves. */
static bool reload(Map *map)
{
    const Rules *rules = map->puzzles->rules;

    if (!past_await(map->ui))
        return false;
    map->progress = progress_of(&map->ui->history, rules);
    map->cursor = cell_of(puzzle_place_after(&map->progress, (PuzzlePlace){0}));
    LIST_FREE(&map->waiting);
    map->waiting = waiting_list(&map->ui->store, rules, NULL);
    memset(map->begun, 0, sizeof map->begun);
    for (size_t i = map->waiting.count; i-- > 0;) {
        const WaitingGame *game = &map->waiting.items[i];
        PuzzlePlace place =
            game->kind == KIND_PUZZLE ? puzzle_place(&game->setup) : (PuzzlePlace){0};

        if (!place.grade)
            continue;
        if (i == 0)
            map->cursor = cell_of(place);
        if (game->is_begun)
            map->begun[cell_of(place).row][cell_of(place).column] = game;
    }
    return true;
}

static void move_cursor(Map *map, const Input *input)
{
    if (input->item != NO_ITEM) {
        map->cursor = (Cell){input->item % MAP_COLUMNS, input->item / MAP_COLUMNS};
    } else if (action_is_arrow(input->action)) {
        Cell next = cell_step(map->cursor, (Direction)input->action);

        map->cursor =
            (Cell){wrap_int(next.column, MAP_COLUMNS), clamp_int(next.row, 0, CHAPTER_COUNT - 1)};
    }
}

static bool may_open(const Map *map, PuzzlePlace place)
{
    if (mark_at(map, place) == PUZZLE_LOCKED) {
        message_set(&map->ui->notice, INK_ACCENT, "Each puzzle solved opens another");
        return false;
    }
    return true;
}

void ladder_screen(Ui *ui, const Rules *rules)
{
    Map map = {.ui = ui, .puzzles = mode_puzzles(rules)};
    bool goes_on = reload(&map);
    Input input;

    while (goes_on && ui_next(ui, draw, &map, NEVER, &input) && !input_goes_back(&input)) {
        move_cursor(&map, &input);

        PuzzlePlace place = place_at(map.cursor);
        if (input.action == ACTION_HELP) {
            help_screen(ui, map.puzzles->rules);
        } else if (input.action == ACTION_COPY || input.kind == INPUT_PASTE) {
            Setup sent;

            if (!code_screen(ui, &input, &sent))
                continue;
            puzzle_prove(ui, &sent);

            Start start = start_from(RESUME_SAME, &sent, (MoveList){0});
            goes_on = play_screen(ui, &start) != NEXT_MENU && reload(&map);
        } else if (input.action == ACTION_SELECT && may_open(&map, place)) {
            Start start = chosen_game(&map) ? start_resuming(chosen_game(&map))
                                            : puzzle_start(ui, rules, place);

            goes_on = play_screen(ui, &start) != NEXT_MENU && reload(&map);
        }
    }
    LIST_FREE(&map.waiting);
}
