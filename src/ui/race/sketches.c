#include "ui/race/sketches.h"

#include <string.h>

#include "ui/draw/sprite.h"

enum { EVERY = 900 /* ms */, PIXELS = 8, GAP = 1, LARGEST_ZOOM = 3 };

static void shuffle(uint8_t order[], int count, Rng rng)
{
    for (int i = 0; i < count; i++) {
        int other = rng_below(&rng, i + 1);

        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

/* A stack of fallen pieces keeps its rows. It has few columns, so their order changes each turn. */
static void take_sketch(Sketches *sketches, int index, const Game *game)
{
    const Board *board = &game->state.board;
    bool is_stack = !rules_use_cells(game->setup.rules);
    int cells = board->columns * board->rows;
    uint8_t order[BOARD_MAX_CELLS] = {0};

    shuffle(order, is_stack ? board->columns : cells,
            rng_branch(sketches->secret + (uint64_t)index, is_stack ? game->moves : 0));
    sketches->originals[index] = *board;
    sketches->boards[index] = *board;
    FOR_EACH_CELL (cell, board) {
        int from = is_stack ? cell.row * board->columns + order[cell.column]
                            : order[cell.row * board->columns + cell.column];

        board_set(&sketches->boards[index], cell,
                  board_at(board, (Cell){from % board->columns, from / board->columns}));
    }
}

void sketches_open(Sketches *sketches, const Race *race, uint64_t secret)
{
    *sketches = (Sketches){.secret = secret};
    for (int i = 0; i < race->count; i++)
        take_sketch(sketches, i, race->racers[i].lane->game);
}

void sketches_update(Sketches *sketches, const Race *race, Instant now)
{
    for (int step = 1; step <= race->count && now >= sketches->drawn_at + EVERY; step++) {
        int index = (sketches->latest + step) % race->count;
        const Racer *racer = &race->racers[index];

        if (racer != race->own && memcmp(&racer->lane->game->state.board,
                                         &sketches->originals[index], sizeof(Board)) != 0) {
            take_sketch(sketches, index, racer->lane->game);
            sketches->latest = index;
            sketches->drawn_at = now;
        }
    }
}

/* `ink` is for a game whose boards fill up. With INK_PLAIN, each kind of tile has its own. */
static Ink ink_at(const Board *board, Cell cell, Ink ink)
{
    if (!board_has(board, cell) || board_at(board, cell) == TILE_EMPTY)
        return INK_PLAIN;
    return ink == INK_PLAIN ? (Ink)(INK_TILE_SHADE + (board_at(board, cell) - 1) % TILE_INKS) : ink;
}

/* A frame, and the pixels along a side of a cell in it. */
typedef struct {
    int width, height, scale;
} Size;

static Size size_at(const Board *board, int zoom)
{
    int scale = max_int(1, zoom * PIXELS / max_int(board->columns, board->rows));

    return (Size){zoom * PIXELS + 2, (board->rows * scale + 1) / 2 + 2, scale};
}

static int count_across(Rect area, Size size)
{
    return (area.width + GAP) / (size.width + GAP);
}

static int count_fitting(Rect area, Size size)
{
    return count_across(area, size) * (area.height / size.height);
}

static void draw_sketch(Canvas *canvas, Rect frame, int scale, const Board *board, const Race *race,
                        const Racer *racer)
{
    Ink own = racer_ink(race, racer);
    Ink ink = race->setup.rules->shape(&race->setup).allows_empty ? own : INK_PLAIN;
    Rect inside = rect_centered(frame, board->columns * scale, frame.height - 2);

    canvas_outline(canvas, frame, STYLE(own));
    canvas_center(canvas, frame, frame.y, STYLE(own), "%s",
                  racer_label(race, racer, frame.width - 2).text);
    for (int y = 0; y < inside.height; y++) {
        for (int x = 0; x < inside.width; x++) {
            Ink top = ink_at(board, (Cell){x / scale, 2 * y / scale}, ink);
            Ink bottom = ink_at(board, (Cell){x / scale, (2 * y + 1) / scale}, ink);

            quarters_draw(canvas, inside.x + x, inside.y + y, (Ink[]){top, top, bottom, bottom});
        }
    }
}

int sketches_draw(Canvas *canvas, const Sketches *sketches, const Race *race, Rect area)
{
    /* A watcher has no board of their own, and so has room and bytes to spare. */
    int zoom = race->own ? 1 : LARGEST_ZOOM;
    int count = 0;

    if (canvas->is_ascii || !canvas->has_color)
        return 0;
    while (zoom > 1 && count_fitting(area, size_at(sketches->boards, zoom)) < race->count)
        zoom--;

    Size size = size_at(sketches->boards, zoom);
    int columns = count_across(area, size);
    for (int i = 0; i < race->count && count < count_fitting(area, size); i++) {
        if (&race->racers[i] == race->own)
            continue;

        Rect frame = {area.x + count % columns * (size.width + GAP),
                      area.y + count / columns * size.height, size.width, size.height};
        Rect clip = canvas_clip(canvas, frame);
        draw_sketch(canvas, frame, size.scale, &sketches->boards[i], race, &race->racers[i]);
        canvas->clip = clip;
        count++;
    }
    return count;
}
