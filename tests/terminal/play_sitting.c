#include "terminal/play_sitting.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "puzzle/daily.h"
#include "puzzle/puzzles.h"

typedef struct {
    Sitting *sitting;
    const char *text;
} SavedText;

typedef struct {
    Canvas canvas;
    Rect area;
} Picture;

typedef struct {
    Rect area;
    Glyph glyph; /* or 0, to look for the colour */
    int color;
} CellSearch;

const char *play_record(const char *mode, const char *lines)
{
    return harness_format("quadrille 1\nmode %s\n%s\n", mode, lines);
}

const char *play_daily(const char *mode, Day day, const char *lines)
{
    Setup setup = daily_make(mode_named(mode), day);
    char header[HEADER_TEXT_SIZE];

    setup.origin = ORIGIN_DAILY;
    record_format_header(&setup, header);
    return harness_format("%s%s\n", header, lines);
}

/* In a puzzle the solver plays, at a move a second. */
static bool take_turn(Game *game, MoveList *moves)
{
    if (!setup_is_puzzle(&game->setup))
        return bot_take_turn(mode_bot(game->setup.rules), game, moves);
    if (game->state.status != STATUS_PLAYING)
        return false;

    Plan plan = puzzle_advise(game).plan;
    for (Move *move = plan.moves; move < plan.moves + plan.count; move++) {
        move->time = game->state.clock + 1000;
        assert_null(game_play(game, *move, NULL));
        LIST_ADD(moves, *move);
    }
    return plan.count > 0;
}

static void parse(const char *record, Game *game, MoveList *moves)
{
    Error error;

    if (!record_parse(record, game, moves, &error))
        harness_fail("%s\nline %u: %s", record, (unsigned)error.line, error.cause);
}

const char *play_record_by_bot(const char *record, int turns_left)
{
    size_t *earlier_counts = harness_alloc(sizeof(size_t) * (size_t)(turns_left + 1));
    MoveList moves = {0};
    char *text = NULL;
    size_t size = 0;
    Game game;

    parse(record, &game, &moves);
    do {
        memmove(earlier_counts + 1, earlier_counts, sizeof(size_t) * (size_t)turns_left);
        earlier_counts[0] = moves.count;
    } while (take_turn(&game, &moves));
    moves.count = earlier_counts[turns_left];

    FILE *file = open_memstream(&text, &size);
    assert_true(file && record_write(file, &game.setup, &moves));
    fclose(file);
    harness_defer(free, text);
    game_free(&game);
    LIST_FREE(&moves);
    return text;
}

static void release(void *sitting)
{
    game_free(&((Sitting *)sitting)->game);
}

Sitting *play_imagine(const Sandbox *box, const char *record)
{
    Sitting *sitting = harness_alloc(sizeof *sitting);

    *sitting = (Sitting){.box = box, .state = SANDBOX_STATE};
    harness_defer(release, sitting);
    parse(record, &sitting->game, NULL);
    return sitting;
}

static const char *current_path(const Sitting *sitting)
{
    return harness_format("%s/current/%s%s.qdr", sitting->state, sitting->game.setup.rules->name,
                          sitting->suffix ? sitting->suffix : "");
}

Sitting *play_save(const Sandbox *box, const char *record)
{
    Sitting *sitting = play_imagine(box, record);

    sandbox_write(box, current_path(sitting), record);
    return sitting;
}

Sitting *play_resume(const Sandbox *box, const char *record, const char *flags)
{
    Sitting *sitting = play_save(box, record);

    sandbox_write(box, harness_format(SANDBOX_STATE "/lessons/%s", sitting->game.setup.rules->name),
                  "");
    sitting->pty = play_start(box, harness_format("%s %s", sitting->game.setup.rules->name, flags));
    pty_wait_for(sitting->pty, "quit");
    return sitting;
}

Sitting *play_join(const Sandbox *box, Pty *pty, const char *mode, const char *line)
{
    Sitting *sitting = play_imagine(box, play_record(mode, "seed 0"));

    sitting->pty = pty;
    play_wait_saved(sitting, line);
    return sitting;
}

/* The file may move at any moment, so its absence is no failure. */
static const char *read_if_there(const char *path)
{
    enum { RECORD_SIZE = 32 * 1024 };
    static char text[RECORD_SIZE];
    FILE *file = fopen(path, "r");

    if (!file)
        return NULL;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

const char *play_saved_text(const Sitting *sitting)
{
    const char *text = read_if_there(sandbox_path(sitting->box, current_path(sitting)));
    const char *mode = sitting->game.setup.rules->name;

    if (!text) {
        Listing past =
            sandbox_list(sitting->box, harness_format("%s/games/*%s*.qdr", sitting->state, mode));

        text = past.count > 0 ? read_if_there(past.paths[past.count - 1]) : NULL;
    }
    return harness_format("%s", text ? text : "");
}

static bool is_saved(Pty *pty, const void *context)
{
    const SavedText *wanted = context;

    (void)pty;
    return strstr(play_saved_text(wanted->sitting), wanted->text) != NULL;
}

/* Also points the sitting at the waiting game that has the text: the latest, if several do. */
static bool is_saved_in_any_file(Pty *pty, const void *context)
{
    const SavedText *wanted = context;
    Sitting *sitting = wanted->sitting;
    const char *mode = sitting->game.setup.rules->name;
    Listing files =
        sandbox_list(sitting->box, harness_format("%s/current/%s*.qdr", sitting->state, mode));
    int64_t latest = -1;

    for (size_t i = 0; i < (size_t)files.count; i++) {
        const char *text = read_if_there(files.paths[i]);
        const char *suffix = strrchr(files.paths[i], '/') + 1 + strlen(mode);
        struct stat status;

        if (!text || !strstr(text, wanted->text) || stat(files.paths[i], &status) != 0)
            continue;

        int64_t written = status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec;
        if (written > latest)
            sitting->suffix = harness_format("%.*s", (int)strcspn(suffix, "."), suffix);
        latest = written > latest ? written : latest;
    }
    return is_saved(pty, wanted);
}

void play_wait_saved(Sitting *sitting, const char *text)
{
    pty_wait_until(sitting->pty, is_saved_in_any_file, &(SavedText){sitting, text},
                   harness_format("\"%s\" in the record", text));

    const char *record = play_saved_text(sitting);
    game_free(&sitting->game);
    parse(record, &sitting->game, NULL);
}

Grid play_grid(const Sitting *sitting)
{
    Canvas window = {.width = sitting->pty->columns, .height = sitting->pty->rows};

    return stage_layout(&window, &sitting->game, sitting->is_lesson).grid;
}

PtyPoint play_point(const Sitting *sitting, Cell cell)
{
    Grid grid = play_grid(sitting);

    return (PtyPoint){grid_center_x(&grid, cell.column), grid_center_y(&grid, cell.row)};
}

static bool looks_like(PtyCell cell, Mark mark)
{
    Paint paint = theme_paint(&(Coloring){.depth = DEPTH_256}, mark.style, mark.glyph);

    return cell.character == mark.glyph && cell.background == paint.background &&
           cell.reverse == !!(paint.looks & LOOK_REVERSE) &&
           (mark.glyph == ' ' || cell.foreground == paint.foreground);
}

static bool shows_picture(Pty *pty, const void *context)
{
    const Picture *picture = context;
    Rect area = picture->area;

    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (!looks_like(pty_cell(pty, x, y), picture->canvas.marks[y * pty->columns + x]))
                return false;
    return true;
}

void play_wait_board(Sitting *sitting)
{
    bool has_cursor = !sitting->is_onlooker && sitting->game.state.status == STATUS_PLAYING;
    Stage stage = {.game = &sitting->game, .control = has_cursor ? &sitting->control : NULL};
    Keymap keys;
    Picture picture = {.canvas = {.has_color = true, .has_shades = true, .keys = &keys}};

    keymap_reset(&keys);
    canvas_resize(&picture.canvas, sitting->pty->columns, sitting->pty->rows);
    harness_defer(free, picture.canvas.marks);
    picture.area = stage_draw(&picture.canvas, &stage).grid.inside;
    pty_wait_until(sitting->pty, shows_picture, &picture,
                   harness_format("the board after %u moves", (unsigned)sitting->game.moves));
}

static bool is_in_cell(Pty *pty, const void *context)
{
    const CellSearch *search = context;
    Rect area = search->area;

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            PtyCell cell = pty_cell(pty, x, y);
            bool is_tinted = cell.background == search->color ||
                             (cell.character != ' ' && cell.foreground == search->color);

            if (search->glyph ? cell.character == search->glyph : is_tinted)
                return true;
        }
    }
    return false;
}

static void search_cell(Sitting *sitting, Cell cell, CellSearch search)
{
    Grid grid = play_grid(sitting);

    search.area = grid_cell(&grid, cell);
    pty_wait_until(sitting->pty, is_in_cell, &search,
                   harness_format("U+%04X or colour %d at %d %d", (unsigned)search.glyph,
                                  search.color, cell.column + 1, cell.row + 1));
}

void play_wait_glyph(Sitting *sitting, Cell cell, Glyph glyph)
{
    search_cell(sitting, cell, (CellSearch){.glyph = glyph});
}

void play_wait_tint(Sitting *sitting, Cell cell, Ink ink)
{
    search_cell(sitting, cell, (CellSearch){.color = play_color(ink)});
}

void play_wait_result(Sitting *sitting)
{
    pty_wait_for(sitting->pty, setup_is_puzzle(&sitting->game.setup) ? "try again" : "same deal");
}

void play_quit(Sitting *sitting)
{
    pty_send(sitting->pty, "q");
    assert_int_equal(pty_wait_exit(sitting->pty), 0);
}
