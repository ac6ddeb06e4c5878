#include "ui/screens/menu_page.h"

#include <string.h>

#include "core/text.h"
#include "ui/draw/lettering.h"
#include "ui/view/medals.h"

enum {
    FOOT_ROWS = 3, /* the places, the message and the key bar */
    NARROW_WIDTH = 48,
    PROGRESS_WIDTH = 6,
    LARGE_WIDTH = 114,
    LARGE_HEIGHT = 32,
    LARGEST_WIDTH = 132,
    LARGE_LIST_WIDTH = 62,
};

static const char logo[] = "quadrille";

#define CHOSEN STYLE(INK_DARK, .ground = INK_ACCENT)

typedef struct {
    Rect page, head, list;
    Rect showcase; /* of no width, but in a large window */
    bool is_narrow;
    int lines;
} MenuLayout;

static MenuLayout lay_out(const Canvas *canvas)
{
    bool is_large = canvas->width >= LARGE_WIDTH && canvas->height >= LARGE_HEIGHT;
    MenuLayout layout = {.is_narrow = canvas->width < PAGE_WIDTH, .lines = ICON_HEIGHT + is_large};
    bool has_logo = !layout.is_narrow && canvas->height >= PAGE_HEIGHT;
    int head_rows = is_large ? SPRITE_PIXELS + 2 : has_logo ? SPRITE_ROWS + 1 : 1;
    int room = canvas->height - head_rows - FOOT_ROWS;
    int airy_rows = game_list_height(layout.lines, 2);
    int rows = room >= airy_rows ? airy_rows : min_int(room, game_list_height(layout.lines, 1));
    int air = min_int(room - rows, 3);
    int width = layout.is_narrow ? NARROW_WIDTH : PAGE_WIDTH;

    if (is_large)
        width = min_int(canvas->width - 4, LARGEST_WIDTH);
    layout.page = page_area(canvas, width, head_rows + rows + FOOT_ROWS + air);
    layout.head = layout.list = layout.page;
    layout.head.height = head_rows;
    layout.list.y += head_rows + (air > 1);
    layout.list.height = rows;
    if (is_large) {
        layout.list.width = LARGE_LIST_WIDTH;
        layout.showcase = (Rect){layout.page.x + LARGE_LIST_WIDTH + 1, layout.list.y,
                                 width - LARGE_LIST_WIDTH - 1, rows + (air > 0)};
    }
    return layout;
}

/* Each letter has the colour of a tile, unless there are only the eight harsh colours. */
static void draw_logo(Canvas *canvas, Rect head, bool is_large)
{
    static const uint8_t tiles[] = {0, 5, 2, 3, 6, 1, 4};
    int x = head.x + 2;

    for (int i = 0; logo[i]; i++) {
        const char letter[] = {logo[i], '\0'};
        Style style =
            STYLE(canvas->has_shades ? INK_TILE + tiles[i % COUNT_OF(tiles)] : INK_ACCENT);

        if (is_large) {
            x += lettering_draw_large(canvas, x, head.y + 1, style, letter);
        } else if (head.height > 1 && !canvas->is_ascii) {
            lettering_draw(canvas, x, 2 * head.y + 2, style, letter);
            x += lettering_width(letter) + 1;
        } else {
            style.looks = LOOK_BOLD;
            x = canvas_text(canvas, x, head.y + head.height / 2, style, letter) +
                2 * (head.height > 1);
        }
    }
}

static int draw_pips(Canvas *canvas, const MenuPage *menu, int x, int y, int pitch)
{
    for (int i = 0; i < MODE_COUNT; i++, x += pitch) {
        bool is_done = menu->games[i].daily_is_done;

        canvas_put(canvas, x, y, is_done ? STYLE(INK_GOLD_SHADE) : FAINT, is_done ? u'●' : u'○');
    }
    return x;
}

/* Marks the entry if it is chosen, and writes its name. Returns the column after that. */
static int draw_entry(Canvas *canvas, const MenuPage *menu, MenuEntry entry, int x, int y,
                      const char *name)
{
    bool is_chosen = menu->entry == (int)entry;

    if (is_chosen) {
        canvas_put(canvas, x, y, STYLE(INK_ACCENT), u'▸');
        canvas_focus(canvas, x, y);
    }
    return canvas_text(canvas, x + 2, y, BOLD(is_chosen ? INK_ACCENT : INK_PLAIN), name);
}

static void draw_daily_line(Canvas *canvas, const MenuPage *menu, Rect line)
{
    int x = draw_entry(canvas, menu, MENU_DAILY, line.x, line.y, "daily");

    x = draw_pips(canvas, menu, x + 1, line.y, 1);
    if (menu->streak > 0)
        canvas_print(canvas, x + 1, line.y, STYLE(INK_GOLD_SHADE), "streak %d", menu->streak);
    canvas_add_button(canvas, line, ACTION_SELECT, ITEM_DAILY);
}

static void draw_daily_card(Canvas *canvas, const MenuPage *menu, Rect card)
{
    bool is_chosen = menu->entry == MENU_DAILY;
    Rect inside = rect_inset(card, 2, 1);
    int right = inside.x + inside.width;
    DateText date = day_format(menu->today);
    Label streak = {"start a streak"};
    int left = 0;

    for (int i = 0; i < MODE_COUNT; i++)
        left += !menu->games[i].daily_is_done;
    if (menu->streak > 0)
        text_format(streak.text, sizeof streak.text, "streak %d", menu->streak);
    canvas_box(canvas, card, STYLE(is_chosen ? INK_ACCENT : INK_GOLD_SHADE));
    canvas_add_button(canvas, card, ACTION_SELECT, ITEM_DAILY);

    int y = inside.y + (inside.height - 2) / 2;
    draw_entry(canvas, menu, MENU_DAILY, inside.x, y, "the daily");
    canvas_text(canvas, right - glyph_count(date.text), y, FAINT, date.text);
    y += 1 + inside.height % 2;

    int x = draw_pips(canvas, menu, inside.x + 2, y, 2) + 1;
    canvas_text(canvas, right - glyph_count(streak.text), y,
                menu->streak > 0 ? BOLD(INK_GOLD_SHADE) : FAINT, streak.text);
    if (left == 0)
        canvas_text(canvas, x, y, STYLE(INK_GOOD), "all done");
    else if (left < MODE_COUNT)
        canvas_print(canvas, x, y, PLAIN, "%d to go", left);
}

static void draw_head(Canvas *canvas, const MenuPage *menu, const MenuLayout *layout)
{
    enum { CARD_WIDTH = 36, LINE_WIDTH = 24 };
    Rect head = layout->head;
    bool is_large = layout->showcase.width > 0;
    int right = head.x + head.width;

    draw_logo(canvas, head, is_large);
    if (head.height > 1)
        canvas_wrap(canvas, (Rect){head.x + 2, head.y, head.width - CARD_WIDTH - 3, 1},
                    BOLD(INK_PLAIN), menu->arcade);
    if (head.height == 1)
        draw_daily_line(canvas, menu, (Rect){right - LINE_WIDTH, head.y, LINE_WIDTH, 1});
    else
        draw_daily_card(
            canvas, menu,
            (Rect){right - CARD_WIDTH, head.y + is_large, CARD_WIDTH, head.height - 2 * is_large});
}

/* Every game leaves the same room for a way, so that they stand in columns. */
static int column_width(const MenuPage *menu, int way)
{
    int width = 0;

    for (int i = 0; i < MODE_COUNT; i++) {
        const MenuWay *own = &menu->games[i].ways[way];

        if (own->name)
            width = max_int(width,
                            glyph_count(own->name) + 2 + (own->has_progress ? PROGRESS_WIDTH : 0));
    }
    return width;
}

static void draw_ways(Canvas *canvas, const MenuPage *menu, int index, int x, int y, bool is_brief)
{
    for (int way = 0; way < WAYS_MAX; way++) {
        const MenuWay *own = &menu->games[index].ways[way];
        const char *progress = is_brief ? "" : own->progress.text;
        Style style = menu->entry == index && menu->way == way
                          ? CHOSEN
                          : STYLE(own->is_waiting ? INK_GOOD : INK_LINK);
        int end = x;

        if (own->name)
            end = canvas_print(canvas, x, y, style, " %s%s%s ", own->name, *progress ? " " : "",
                               progress);
        if (end > x)
            canvas_add_button(canvas, (Rect){x, y, end - x, 1}, ACTION_SELECT,
                              ITEM_WAYS + index * WAYS_MAX + way);
        x = is_brief ? end : x + column_width(menu, way);
    }
}

static void draw_at_right(Canvas *canvas, Rect words, int y, Style style, const char *text)
{
    canvas_text(canvas, words.x + words.width - glyph_count(text), y, style, text);
}

/* At the right of `words`, of which `taken` columns are in use. Short of room, undos are "2u". */
static void draw_best(Canvas *canvas, const MenuBest *own, Rect words, int y, int taken)
{
    const char *medal = own->medal == MEDAL_NONE ? "best" : medal_pips(own->medal);
    const char *aids = own->aids.text;
    Label best = {""};

    text_format(best.text, LABEL_SIZE, "%s %s%s%s", medal, own->figure.text, *aids ? ", " : "",
                aids);
    if (*aids && taken + glyph_count(best.text) >= words.width)
        text_format(best.text, LABEL_SIZE, "%s %.*s, %.*su", medal,
                    (int)strcspn(own->figure.text, " "), own->figure.text, (int)strcspn(aids, " "),
                    aids);
    draw_at_right(canvas, words, y, medal_style(own->medal), best.text);
}

/* There is room for the chosen game's ways alone, along the foot of its frame. */
static void draw_narrow_game(Canvas *canvas, const MenuPage *menu, int index, Rect words)
{
    const MenuGame *game = &menu->games[index];
    int x = words.x;

    if (game->is_waiting)
        x = canvas_text(canvas, x, words.y + 1, STYLE(INK_GOOD), "saved") + 2;
    for (const MenuWay *way = game->ways; way < game->ways + WAYS_MAX; way++)
        if (*way->progress.text)
            x = canvas_print(canvas, x, words.y + 1, FAINT, "%s %s", way->name,
                             way->progress.text) +
                2;
    if (menu->entry == index)
        draw_ways(canvas, menu, index, menu->list.area.x + 1, words.y + words.height, true);
}

/* A line on the game or, where the mark is, on the chosen way to play it. */
static const char *summary_of(const MenuPage *menu, int index)
{
    const MenuWay *way = &menu->games[index].ways[menu->entry == index ? menu->way : 0];

    if (way->is_waiting)
        return "Saved: go on from where you left it";
    return way->summary ? way->summary : mode_at(index)->summary;
}

static void draw_game(Canvas *canvas, const MenuPage *menu, int index, bool is_narrow)
{
    const MenuGame *game = &menu->games[index];
    Rect words = game_list_words(&menu->list, index);
    bool is_tall = words.height > ICON_HEIGHT;
    const MenuWay *way = &game->ways[menu->entry == index ? menu->way : 0];
    const MenuBest *best = way->has_best ? &way->best : &game->best;

    if (*best->figure.text && (is_narrow || is_tall))
        draw_best(canvas, best, words, words.y,
                  is_narrow ? GAME_NAME_WIDTH - 2 : 2 * GAME_NAME_WIDTH);
    else if (*best->figure.text)
        draw_best(canvas, best, words, words.y + 1, glyph_count(summary_of(menu, index)));
    if (is_narrow) {
        draw_narrow_game(canvas, menu, index, words);
        return;
    }
    canvas_text(canvas, words.x, words.y + 1, FAINT, summary_of(menu, index));
    if (is_tall)
        draw_ways(canvas, menu, index, words.x - 1, words.y + 2, false);
    else
        draw_ways(canvas, menu, index, words.x + GAME_NAME_WIDTH - 1, words.y, false);
    if (game->is_waiting && is_tall)
        canvas_text(canvas, words.x + GAME_NAME_WIDTH, words.y, STYLE(INK_GOOD), "saved");
    else if (game->is_waiting)
        draw_at_right(canvas, words, words.y, STYLE(INK_GOOD), "saved");
}

/* At the right of `room`, in as many words as fit. */
static void draw_player(Canvas *canvas, const MenuPage *menu, Rect room)
{
    Label words = {""};

    text_format(words.text, sizeof words.text, "you are %s", menu->player);
    if (glyph_count(words.text) + 2 > room.width)
        text_format(words.text, sizeof words.text, "%.*s", room.width - 2, menu->player);

    int x = room.x + room.width - glyph_count(words.text) - 2;
    if (menu->last_entry == MENU_ACCOUNT) {
        int end = draw_entry(canvas, menu, MENU_ACCOUNT, x, room.y, words.text);

        canvas_add_button(canvas, (Rect){x, room.y, end - x, 1}, ACTION_SELECT, MENU_ACCOUNT);
    } else {
        canvas_text(canvas, x + 2, room.y, FAINT, words.text);
    }
}

static void draw_places(Canvas *canvas, const MenuPage *menu, int x, int y, int right)
{
    static const char *const names[] = {"scores", "settings", "players"};

    for (int i = 0; i < COUNT_OF(names) && MENU_SCORES + i <= menu->last_entry; i++) {
        int end = draw_entry(canvas, menu, (MenuEntry)(MENU_SCORES + i), x, y, names[i]);

        canvas_add_button(canvas, (Rect){x, y, end - x, 1}, ACTION_SELECT, MENU_SCORES + i);
        x = end + 2;
    }
    if (*menu->player)
        draw_player(canvas, menu, (Rect){x - 1, y, right - x + 1, 1});
}

void menu_page_draw(Canvas *canvas, MenuPage *menu, const Message *notice, const Hints *hints)
{
    MenuLayout layout = lay_out(canvas);
    GameList *list = &menu->list;
    int shown = clamp_int(menu->entry, 0, MODE_COUNT - 1);
    Message note = *notice;

    *list = (GameList){layout.list, layout.lines, menu->entry, .top = list->top};
    game_list_draw(canvas, list);
    for (int i = list->top; i < list->end; i++)
        draw_game(canvas, menu, i, layout.is_narrow);
    draw_head(canvas, menu, &layout);
    draw_places(canvas, menu, layout.page.x + (layout.is_narrow ? 0 : ICON_WIDTH + 3),
                layout.list.y + layout.list.height,
                layout.page.x + layout.page.width - 2 * !layout.is_narrow);
    if (layout.showcase.width > 0 && menu->has_showcase)
        showcase_draw(canvas, &menu->games[shown].showcase, mode_at(shown), layout.showcase);
    if (!*note.text && layout.is_narrow && menu_is_on_game(menu))
        message_set(&note, INK_FAINT, "%s", summary_of(menu, menu->entry));
    page_draw_message(canvas, layout.page, layout.page.x + 2, &note);
    page_draw_keys(canvas, layout.page, hints);
}
