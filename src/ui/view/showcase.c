#include "ui/view/showcase.h"

enum { SEED = 3, FALLING_TURNS = 5, MARGIN = 3 /* a view may draw outside its frame */ };

/* Most games deal a full board. On one that starts with gaps, the bot takes some turns. */
static void prepare(Showcase *showcase, const Rules *rules)
{
    Game game;

    setup_init(&showcase->setup, rules, SEED);
    game_start(&game, &showcase->setup);

    int turns = rules_use_cells(rules) ? board_count_empty(&game.state.board) : FALLING_TURNS;
    for (; turns > 0; turns--)
        bot_take_turn(mode_bot(rules), &game, NULL);
    showcase->state = game.state;
    game_free(&game);
}

void showcase_draw(Canvas *canvas, Showcase *showcase, const Rules *rules, Rect area)
{
    const View *view = mode_view(rules);
    const Board *board = &showcase->state.board;
    Scene scene = {.setup = &showcase->setup, .state = &showcase->state};
    int focus_x = canvas->focus_x;
    int focus_y = canvas->focus_y;
    int button_count = canvas->button_count;

    if (showcase->setup.rules != rules)
        prepare(showcase, rules);
    area = (Rect){area.x + MARGIN, area.y, area.width - MARGIN - 1, area.height};
    for (const CellSize *size = view->sizes; size < view->sizes + view->size_count; size++) {
        int width = board->columns * size->width + size->extra_width;
        int height = board->rows * size->height + size->extra_height;

        if (width <= area.width && size->above + height + size->below <= area.height) {
            scene.grid =
                (Grid){.inside = rect_centered(area, width, size->above + height + size->below),
                       .size = *size};
            scene.grid.inside.y += size->above;
            scene.grid.inside.height = height;
            view->draw_frame(canvas, &scene);
            view->draw_board(canvas, &scene);
            break;
        }
    }
    /* It is only a picture. */
    canvas_focus(canvas, focus_x, focus_y);
    canvas->button_count = button_count;
}
