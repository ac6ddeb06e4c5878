#include "ui/play/stage.h"

#include <inttypes.h>

#include "core/date.h"
#include "core/text.h"
#include "ui/play/target.h"
#include "ui/view/boons.h"
#include "ui/view/boss_page.h"
#include "ui/view/medals.h"

enum {
    PAGE_LINES = 3, /* title, message and key bar */
    PANEL_GAP = 5,
    LEAST_PANEL_GAP = 2,
    PANEL_HEIGHT = 19,
    LARGE_PANEL_HEIGHT = 24,
    MARGIN = 2, /* a view may draw this far outside its frame */
    CAPTION_ROWS = 7,
    NARROW_CAPTION_ROWS = 4,
    STRIP_WIDTH = 38,
    AIR = 3,
    RACE_AIR = 7,
    OFFER_WIDTH = 94,
    OFFER_HEIGHT = 29,
};

/*
 * Puts the page around a body of this size, with blank lines as far as there is room. A race has
 * more of them, and wants them under the title, for its rivals.
 */
static Rect place_body(const Canvas *canvas, int width, int height, Layout *layout)
{
    int wanted = height + PAGE_LINES + (layout->is_race ? RACE_AIR : AIR);

    layout->page = page_area(canvas, max_int(width, PAGE_WIDTH), max_int(wanted, PAGE_HEIGHT));

    int air = max_int(0, layout->page.height - PAGE_LINES - height);
    int air_above =
        layout->is_race ? min_int(air, RACE_AIR - 1) : max_int(0, air - layout->is_narrow) / 2;

    /* Under a strip, a long message needs that line to grow into. */
    layout->message_gap = air > air_above + layout->is_narrow;
    layout->head = layout->page;
    layout->head.height = 1 + air_above;
    layout->body = rect_centered(layout->page, width, height);
    layout->body.y = layout->page.y + layout->head.height;
    return layout->body;
}

/* Both return the body, in whose top left corner the board's frame goes. */
static Rect lay_out_narrow(const Canvas *canvas, Rect frame, int strip_rows, int caption_rows,
                           Layout *layout)
{
    Rect body = place_body(canvas, frame.width, frame.height + strip_rows + caption_rows, layout);

    layout->panel = rect_centered(layout->page, STRIP_WIDTH, strip_rows);
    layout->panel.y = body.y + frame.height;
    /* It may have one row more, if that would be blank. */
    if (caption_rows == 0 && layout->panel.y + strip_rows <
                                 layout->page.y + layout->page.height - 2 - layout->message_gap)
        layout->panel.height++;
    layout->caption = rect_centered(layout->page, SCREEN_MIN_WIDTH, NARROW_CAPTION_ROWS);
    layout->caption.y = layout->panel.y + strip_rows;
    return body;
}

/* The panel starts level with the tray, and may run on down to the message line. */
static Rect lay_out_wide(const Canvas *canvas, Rect frame, int above, bool has_caption,
                         Layout *layout)
{
    int room = canvas->width - frame.width - 2 * MARGIN;
    bool is_large = PANEL_GAP + LARGE_PANEL_WIDTH <= room &&
                    LARGE_PANEL_HEIGHT + PAGE_LINES + RACE_AIR <= canvas->height;
    int width = is_large ? LARGE_PANEL_WIDTH : PANEL_WIDTH;
    int x = frame.width + min_int(PANEL_GAP, room - width);
    int rows = min_int(is_large ? LARGE_PANEL_HEIGHT : PANEL_HEIGHT, canvas->height - PAGE_LINES);
    Rect body = place_body(canvas, x + width, max_int(frame.height, rows), layout);
    int top = body.y + max_int(0, above - 1);
    int end = layout->page.y + layout->page.height - 2 - layout->message_gap;

    layout->caption = (Rect){body.x + x, top, width, has_caption ? CAPTION_ROWS : 0};
    top += layout->caption.height;
    layout->panel = (Rect){body.x + x, top, width, end - top};
    return body;
}

/* Leaves out what is above and beside a puzzle's heap, but not so much that a banner lacks room. */
static Grid crop(const Board *first)
{
    enum { LEAST_COLUMNS = 4, LEAST_ROWS = 4 };
    Grid grid = {.cut_left = first->columns - LEAST_COLUMNS,
                 .cut_right = first->columns,
                 .cut_top = first->rows - LEAST_ROWS};

    FOR_EACH_CELL (cell, first) {
        if (board_at(first, cell) == TILE_EMPTY)
            continue;
        grid.cut_left = min_int(grid.cut_left, cell.column);
        grid.cut_right = min_int(grid.cut_right, first->columns - 1 - cell.column);
        grid.cut_top = min_int(grid.cut_top, cell.row);
    }
    grid.cut_right = min_int(grid.cut_right, first->columns - LEAST_COLUMNS - grid.cut_left);
    return grid;
}

static bool try_layout(const Canvas *canvas, const Game *game, int size_index, bool has_caption,
                       Layout *layout)
{
    const View *view = mode_view(game->setup.rules);
    const Board *board = &game->state.board;
    Grid grid = view->crops_to_heap ? crop(&game->setup.board) : (Grid){0};
    CellSize size = view->sizes[size_index];
    int width = (board->columns - grid.cut_left - grid.cut_right) * size.width + size.extra_width;
    int height = (board->rows - grid.cut_top) * size.height + size.extra_height;
    Rect frame = {0, 0, width + 2, size.above + height + size.below};
    /* A lesson's words borrow the message line. */
    int caption_rows = has_caption ? NARROW_CAPTION_ROWS - 1 : 0;
    int strip_rows = view->strip_rows;

    /* Under the smallest board, the strip has what room is left. */
    if (size_index == view->size_count - 1)
        strip_rows =
            clamp_int(canvas->height - PAGE_LINES - frame.height - caption_rows, 0, strip_rows);
    layout->is_narrow = frame.width + LEAST_PANEL_GAP + PANEL_WIDTH + 2 * MARGIN > canvas->width;

    Rect body = layout->is_narrow ? lay_out_narrow(canvas, frame, strip_rows, caption_rows, layout)
                                  : lay_out_wide(canvas, frame, size.above, has_caption, layout);
    grid.inside = (Rect){body.x + 1, body.y + size.above, width, height};
    grid.size = size;
    layout->grid = grid;
    return body.width + 2 * MARGIN <= canvas->width && body.height + PAGE_LINES <= canvas->height;
}

Layout stage_layout(const Canvas *canvas, const Game *game, bool has_caption)
{
    const View *view = mode_view(game->setup.rules);
    Layout layout = {.is_race = setup_is_race(&game->setup)};
    int size = 0;

    while (!try_layout(canvas, game, size, has_caption, &layout) && size + 1 < view->size_count)
        size++;

    /* A panel beside the board is worth one size of cell. */
    Layout smaller = layout;
    if (layout.is_narrow && size + 1 < view->size_count &&
        try_layout(canvas, game, size + 1, has_caption, &smaller) && !smaller.is_narrow)
        return smaller;
    return layout;
}

/* What is new in a climb's level, from its boon until the next key; or NULL. */
static const char *level_news(const Stage *stage)
{
    const Game *game = stage->game;

    if (!stage->animation || !stage->animation->begins_level)
        return NULL;
    return climb_news(game->setup.rules->climb, game->state.climb.level);
}

/*
 * What the last move did and, if there is room, what the next one would. Each keeps its own ink,
 * so that a warning does not pass for a part of the news.
 */
static void draw_message(Canvas *canvas, const Stage *stage, const Scene *scene,
                         const Layout *layout)
{
    static const char separator[] = " · ";
    Rect page = layout->page;
    int x = layout->is_narrow ? layout->panel.x : layout->grid.inside.x;
    Message preview = {0};

    page.height -= layout->message_gap;
    if (stage->notice && *stage->notice->text) {
        page_draw_message(canvas, page, x, stage->notice);
        return;
    }
    if (stage->hides_board || (stage->caption && layout->is_narrow))
        return;
    if (level_news(stage)) {
        message_set(&preview, INK_WATER, "%s", level_news(stage));
        page_draw_message(canvas, page, x, &preview);
        return;
    }

    /* A lesson's own words explain its mark. */
    Scene asked = *scene;
    asked.tip = stage->caption ? NULL : scene->tip;
    if (scene->control && !scene->event && scene->state->status == STATUS_PLAYING)
        mode_view(scene->setup->rules)->preview(&asked, &preview);
    if (!stage->animation || !*stage->animation->story.text) {
        page_draw_message(canvas, page, x, &preview);
        return;
    }

    const Message *story = &stage->animation->story;
    int preview_x = x + glyph_count(story->text) + glyph_count(separator);
    int y = page.y + page.height - 2;

    page_draw_message(canvas, page, x, story);
    if (*preview.text && preview.ink != INK_FAINT &&
        preview_x + glyph_count(preview.text) <= page.x + page.width) {
        canvas_text(canvas, preview_x - glyph_count(separator), y, FAINT, separator);
        canvas_text(canvas, preview_x, y, STYLE(preview.ink), preview.text);
    }
}

/* A strip has no room for it, so it goes in the title line. */
static void draw_target_in_title(Canvas *canvas, const Stage *stage, const Target *target,
                                 Rect room)
{
    const char *name = stage->game->setup.rules->name;

    room.width -= stage->aside ? glyph_count(stage->aside) + 1 : 0;

    int spare = room.width - glyph_count(name) - 3;
    const char *words =
        (glyph_count(target->words.text) <= spare ? &target->words : &target->brief)->text;
    if (stage->is_unsaved || !*words || glyph_count(words) > spare)
        return;
    canvas_fill(canvas, (Rect){room.x, room.y, room.width, 1}, PLAIN, ' ');
    canvas_text(canvas, canvas_text(canvas, room.x, room.y, BOLD(INK_PLAIN), name) + 2, room.y,
                target->style, words);
}

/* A large panel has every medal, with the one to aim for in its colour. */
static void draw_target(Panel *panel, const Setup *setup, const Target *target)
{
    Ink ink = (Ink)target->style.ink;

    if (!panel->is_large || target->medal == MEDAL_NONE || setup_is_climb(setup)) {
        panel_words(panel, ink, "%s", target->words.text);
        return;
    }
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        panel_figure(panel, medal_name(medal), medal == target->medal ? ink : INK_FAINT, "%s",
                     medal_terms(setup->rules, setup->options, medal).text);
}

static bool shows_moves(const Game *game)
{
    return setup_is_puzzle(&game->setup) && !game->setup.rules->has_free_moves;
}

/* What every game of a kind has, after its own figures. */
static void draw_common_figures(Panel *panel, const Stage *stage, const State *shown,
                                const Target *target)
{
    const Game *game = stage->game;

    if (shows_moves(game) && !panel->is_strip) {
        panel_figure(panel, "moves", INK_PLAIN, "%" PRIu32, game->turns);
        if (game->setup.par > 0)
            panel_figure(panel, "par", INK_PLAIN, "%d", game->setup.par);
    }
    if (stage->best)
        panel_figure(panel, "best", INK_PLAIN, "%s", stage->best);
    draw_target(panel, &game->setup, target);
    if (setup_is_climb(&game->setup))
        boons_draw_panel(panel, game->setup.rules, shown);
}

/* The view's part of a column ends early enough to leave some rows for the common figures. */
static void draw_panel(Canvas *canvas, const Stage *stage, Scene scene, Layout *layout)
{
    enum { MOST_KEPT = 8 };
    Panel panel = panel_begin(canvas, layout->panel, layout->is_narrow);
    Panel trial = panel;
    State counting = *scene.state;

    counting.score -= scene.uncounted;
    scene.state = &counting;

    Target target = stage->has_target ? target_of(stage->game, &counting) : (Target){0};
    Rect clip = canvas_clip(canvas, (Rect){0});
    draw_common_figures(&trial, stage, &counting, &target);
    canvas->clip = clip;
    if (!panel.is_strip && trial.y > panel.y)
        panel.area.height -= min_int(trial.y - panel.y + 1, MOST_KEPT);
    mode_view(scene.setup->rules)->draw_panel(&panel, &scene);
    panel.area = layout->panel;
    panel_gap(&panel);
    draw_common_figures(&panel, stage, &counting, &target);
    if (panel.is_strip && counting.climb.level > 1 && !stage->is_unsaved)
        boons_draw_title(canvas, layout->page, scene.setup->rules, &counting);
    else if (panel.is_strip)
        draw_target_in_title(canvas, stage, &target, layout->page);
}

/* A view that has no cursor may move the focus as it draws. */
static void focus_on_cursor(Canvas *canvas, const Scene *scene)
{
    Cell cell = scene->control ? scene->control->cursor : (Cell){0, 0};

    canvas_focus(canvas, grid_center_x(&scene->grid, cell.column),
                 grid_center_y(&scene->grid, cell.row));
}

/* A strip has no room for a puzzle's moves and par, so they follow its name. */
static void draw_title(Canvas *canvas, Rect page, const Stage *stage, bool has_strip)
{
    static const char mark[] = " not saved ";
    const char *name = stage->game->setup.rules->name;
    const Game *game = stage->game;

    Label aside = label_of("%s", stage->aside ? stage->aside : "");
    if (has_strip && shows_moves(game) && game->setup.par > 0) {
        Label moves = label_of(" · %" PRIu32 " move%s · par %d", game->turns,
                               text_plural(game->turns), game->setup.par);

        if (glyph_count(name) + 2 + glyph_count(aside.text) + glyph_count(moves.text) > page.width)
            aside.text[strcspn(aside.text, " ")] = '\0';
        text_append(aside.text, sizeof aside.text, "%s", moves.text);
    }
    if (stage->is_unsaved) {
        page.width -= glyph_count(mark);
        canvas_text(canvas, page.x + page.width--, page.y, STYLE(INK_LIGHT, .ground = INK_BAD),
                    mark);
        if (glyph_count(name) + 2 + glyph_count(aside.text) > page.width)
            aside = (Label){""};
    }
    page_draw_title(canvas, page, name, aside.text);
}

static void draw_caption(Canvas *canvas, const Layout *layout, const char *caption)
{
    Rect area = layout->caption;
    int rows = min_int(canvas_wrap(canvas, area, STYLE(INK_STRONG), caption), area.height);

    if (!layout->is_narrow)
        canvas_fill(canvas, (Rect){area.x - 2, area.y, 1, rows}, STYLE(INK_ACCENT), u'┃');
}

static bool shows_offer(const Stage *stage, const Scene *scene)
{
    if (scene->event)
        return scene->event->kind == EVENT_BOON;
    return climb_is_choosing(scene->state) && !(stage->choice && stage->choice->is_held_back);
}

static bool shows_boss(const Stage *stage, const Scene *scene)
{
    return boss_falls_in(scene->event) || (stage->choice && stage->choice->shows_boss);
}

static void draw_between_levels(Canvas *canvas, const Stage *stage, const Scene *scene)
{
    Rect page = page_area(
        canvas, canvas->width < OFFER_WIDTH + 2 * MARGIN ? PAGE_WIDTH : OFFER_WIDTH, OFFER_HEIGHT);
    OfferPage offer = {scene->setup->rules, scene->state, {.place = NO_ITEM}, scene->event != NULL};
    Hints hints = {0};

    draw_title(canvas, page, stage, false);
    if (!shows_offer(stage, scene)) {
        boss_page_draw(canvas, rect_inset(page, 0, 1), scene);
        hints_add(&hints, ACTION_SELECT, "start");
        if (!boss_falls_in(scene->event))
            page_draw_keys(canvas, page, &hints);
        return;
    }
    if (offer.is_settled) {
        offer.selection = offer_selection_of(scene->state, scene->event->move);
    } else if (stage->choice) {
        offer.selection = stage->choice->selection;
        hints = choice_hints(stage->choice, canvas->width < PAGE_WIDTH);
    }
    if (!offer.is_settled)
        hints_add_all(&hints, stage->hints.items, stage->hints.count);
    offer_draw(canvas, rect_inset(page, 0, 1), &offer);
    if (stage->notice && *stage->notice->text) {
        canvas_fill(canvas, (Rect){page.x, page.y + page.height - 2, page.width, 1}, PLAIN, ' ');
        page_draw_message(canvas, page, page.x, stage->notice);
    }
    page_draw_keys(canvas, page, &hints);
}

/* Its words are too long for the message line, so they cover the panel's foot, or the strip. */
static void draw_nudge(Canvas *canvas, const Nudge *nudge, const Layout *layout)
{
    Rect room = layout->is_narrow ? layout->page : layout->panel;

    if (layout->is_narrow)
        room.height -= 2 + layout->message_gap;
    nudge_draw_marks(canvas, &layout->grid, nudge);
    nudge_draw_words(canvas, &layout->grid, nudge, room);
}

Layout stage_draw(Canvas *canvas, const Stage *stage)
{
    const Game *game = stage->game;
    const View *view = mode_view(game->setup.rules);
    Layout layout = stage_layout(canvas, game, stage->caption != NULL);
    Scene scene = {.setup = &game->setup,
                   .state = &game->state,
                   .moves = layout.is_race ? (uint32_t)game->race.turns : game->moves,
                   .control = stage->control,
                   .tip = stage->tip,
                   .nudged = stage->nudge ? stage->nudge->cells : (CellSet){{0}},
                   .tip_sign = stage->caption ? SIGN_LESSON : SIGN_TIP,
                   .is_hidden = stage->hides_board,
                   .grid = layout.grid};

    if (stage->animation)
        animation_apply(stage->animation, &scene);
    if (shows_offer(stage, &scene) || shows_boss(stage, &scene)) {
        draw_between_levels(canvas, stage, &scene);
        layout.hides_game = true;
        return layout;
    }
    draw_title(canvas, layout.page, stage, layout.is_narrow && !stage->hides_panel);
    focus_on_cursor(canvas, &scene);
    view->draw_frame(canvas, &scene);
    if (!stage->hides_board)
        view->draw_board(canvas, &scene);
    if (!stage->hides_panel)
        draw_panel(canvas, stage, scene, &layout);
    if (stage->caption)
        draw_caption(canvas, &layout, stage->caption);
    draw_message(canvas, stage, &scene, &layout);
    if (stage->nudge)
        draw_nudge(canvas, stage->nudge, &layout);
    page_draw_keys(canvas, layout.page, &stage->hints);
    return layout;
}
