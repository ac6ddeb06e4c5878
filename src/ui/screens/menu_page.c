#include "ui/screens/menu_page.h"

#include "core/text.h"
#include "ui/draw/lettering.h"
#include "ui/draw/tabs.h"
#include "ui/view/medals.h"

enum {
    FOOT_ROWS = 3, /* the places, the message and the key bar */
    NARROW_WIDTH = 48,
    LARGE_WIDTH = 114,
    LARGE_HEIGHT = 32,
    LARGEST_WIDTH = 132,
    LARGE_LIST_WIDTH = 62,
};

static const char logo[] = "quadrille";

typedef struct {
    Rect page, head, waiting, list;
    Rect showcase; /* of no width, but in a large window */
    bool is_narrow;
    int lines;
} MenuLayout;

static MenuLayout lay_out(const Canvas *canvas, bool has_waiting)
{
    bool is_large = canvas->width >= LARGE_WIDTH && canvas->height >= LARGE_HEIGHT;
    MenuLayout layout = {.is_narrow = canvas->width < PAGE_WIDTH, .lines = ICON_HEIGHT + is_large};
    bool has_logo = !layout.is_narrow && canvas->height >= PAGE_HEIGHT;
    int head_rows = is_large ? SPRITE_PIXELS + 2 : has_logo ? SPRITE_ROWS + 1 : 1;
    int room = canvas->height - head_rows - has_waiting - FOOT_ROWS;
    int airy_rows = game_list_height(layout.lines, 2);
    int rows = room >= airy_rows ? airy_rows : min_int(room, game_list_height(layout.lines, 1));
    int air = min_int(room - rows, 3);
    int width = layout.is_narrow ? NARROW_WIDTH : PAGE_WIDTH;

    if (is_large)
        width = min_int(canvas->width - 4, LARGEST_WIDTH);
    layout.page = page_area(canvas, width, head_rows + has_waiting + rows + FOOT_ROWS + air);
    layout.head = layout.list = layout.page;
    layout.head.height = head_rows;
    layout.waiting = (Rect){layout.page.x, layout.page.y + head_rows + (air > 1), layout.page.width,
                            has_waiting};
    layout.list.y = layout.waiting.y + has_waiting;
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

/* A square for each daily that is done, in its medal's colour. */
static int draw_dailies(Canvas *canvas, const MenuPage *menu, int x, int y, int pitch)
{
    for (const MenuGame *game = menu->games; game < menu->games + MODE_COUNT; game++, x += pitch)
        canvas_put(canvas, x, y, medal_style(game->daily_medal), game->daily_is_done ? u'■' : u'·');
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

    x = draw_dailies(canvas, menu, x + 1, line.y, 1);
    if (menu->streak > 0)
        canvas_print(canvas, x + 1, line.y, PLAIN, "streak %d", menu->streak);
    canvas_add_button(canvas, line, ACTION_SELECT, ITEM_DAILY);
}

static void draw_daily_card(Canvas *canvas, const MenuPage *menu, Rect card)
{
    bool is_chosen = menu->entry == MENU_DAILY;
    Rect inside = rect_inset(card, 2, 1);
    int right = inside.x + inside.width;
    DateText date = day_format(menu->today);
    Label streak = {""};
    int left = 0;

    for (int i = 0; i < MODE_COUNT; i++)
        left += !menu->games[i].daily_is_done;
    if (menu->streak > 0)
        streak = label_of("streak %d", menu->streak);
    canvas_box(canvas, card, STYLE(is_chosen ? INK_ACCENT : INK_FRAME));
    canvas_add_button(canvas, card, ACTION_SELECT, ITEM_DAILY);

    int y = inside.y + (inside.height - 2) / 2;
    draw_entry(canvas, menu, MENU_DAILY, inside.x, y, "the daily");
    canvas_text(canvas, right - glyph_count(date.text), y, FAINT, date.text);
    y += 1 + inside.height % 2;

    int x = draw_dailies(canvas, menu, inside.x + 2, y, 2) + 1;
    canvas_text(canvas, right - glyph_count(streak.text), y, menu->streak > 0 ? PLAIN : FAINT,
                streak.text);
    if (left == 0)
        canvas_text(canvas, x, y, STYLE(INK_GOOD), "all done");
    else
        canvas_print(canvas, x, y, FAINT, "%d to play", left);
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

static void draw_waiting(Canvas *canvas, const MenuPage *menu, Rect line, int indent)
{
    bool is_chosen = menu->entry == MENU_CONTINUE;
    const char **names = resize_array(NULL, menu->waiting.count, sizeof *names);
    int x = draw_entry(canvas, menu, MENU_CONTINUE, line.x, line.y, "continue");

    for (size_t i = 0; i < menu->waiting.count; i++)
        names[i] = menu->waiting.items[i].name.text;
    canvas_add_button(canvas, line, ACTION_SELECT, ITEM_WAITING);
    x = max_int(x + 1, line.x + indent);
    tabs_draw(canvas, (Rect){x, line.y, line.x + line.width - x, 1},
              &(Tabs){names, (int)menu->waiting.count, is_chosen ? menu->choice : NO_ITEM,
                      ACTION_SELECT, .first_item = ITEM_WAITING});
    free(names);
}

static void draw_ways(Canvas *canvas, const MenuPage *menu, Rect line)
{
    const MenuGame *game = &menu->games[menu->entry];
    const char *names[WAYS_MAX];

    for (int i = 0; i < game->way_count; i++)
        names[i] = game->ways[i].name;
    tabs_draw(
        canvas, line,
        &(Tabs){names, game->way_count, menu->choice, ACTION_SELECT, .first_item = ITEM_WAYS});
}

static void draw_best(Canvas *canvas, const MenuWay *way, int right, int y)
{
    int x = right - (way->medal == MEDAL_NONE ? 0 : 1 + glyph_count(medal_pips(way->medal)));

    canvas_text(canvas, x - glyph_count(way->best.text), y, FAINT, way->best.text);
    medal_draw(canvas, x + 1, y, way->medal, false);
}

/* A narrow menu has the ways along the foot of the frame, and the summary under the list. */
static void draw_game(Canvas *canvas, const MenuPage *menu, int index, bool is_narrow)
{
    bool is_chosen = menu->entry == index;
    const MenuWay *way = &menu->games[index].ways[is_chosen ? menu->choice : 0];
    Rect words = game_list_words(&menu->list, index);
    Rect ways = {words.x + GAME_NAME_WIDTH - 1, words.y, words.width - GAME_NAME_WIDTH + 1, 1};

    if (is_narrow)
        ways = (Rect){menu->list.area.x + 1, words.y + words.height, menu->list.area.width - 2, 1};
    else if (words.height > ICON_HEIGHT)
        ways = (Rect){words.x - 1, words.y + 2, words.width + 1, 1};
    if (!is_narrow)
        canvas_text(canvas, words.x, words.y + 1, is_chosen ? PLAIN : FAINT, way->summary.text);
    draw_best(canvas, way, words.x + words.width, words.y + (ways.y == words.y));
    if (is_chosen)
        draw_ways(canvas, menu, ways);
}

/* At the right of `room`, in as many words as fit. */
static void draw_player(Canvas *canvas, const MenuPage *menu, Rect room)
{
    Label words = label_of(*menu->player ? "you are %s" : "join to keep your games", menu->player);
    if (glyph_count(words.text) + 2 > room.width)
        words = label_of("%.*s", room.width - 2, *menu->player ? menu->player : "join");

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
    if (*menu->player || menu->last_entry == MENU_ACCOUNT)
        draw_player(canvas, menu, (Rect){x - 1, y, right - x + 1, 1});
}

void menu_page_draw(Canvas *canvas, MenuPage *menu, const Message *notice, const Hints *hints)
{
    MenuLayout layout = lay_out(canvas, menu->waiting.count > 0);
    GameList *list = &menu->list;
    int shown = menu->entry == MENU_CONTINUE ? menu->waiting.items[menu->choice].mode
                                             : clamp_int(menu->entry, 0, MODE_COUNT - 1);
    Message note = *notice;
    int indent = layout.is_narrow ? 0 : ICON_WIDTH + 3;
    Rect message = {layout.page.x, 0, layout.page.width, 0};

    int company_rows = company_draw(canvas, &menu->company, message, 0);

    if (!*note.text && company_rows == 0 && layout.is_narrow && menu_is_on_game(menu))
        message_set(&note, INK_FAINT, "%s", menu->games[shown].ways[menu->choice].summary.text);
    if (!*note.text && menu->entry == MENU_CONTINUE)
        message_set(&note, INK_FAINT, "%s", menu->waiting.items[menu->choice].details.text);
    /* A long message takes its rows from the list, which scrolls. */
    int note_rows = *note.text ? canvas_wrap(canvas, message, PLAIN, note.text) : 0;
    int room = layout.page.y + layout.page.height - 2 - layout.list.y - layout.list.height;
    if (note_rows + company_rows > room && *notice->text && !layout.is_narrow)
        company_rows = 0;
    else if (note_rows + company_rows > room && !*notice->text && company_rows > 0)
        note_rows = 0;
    layout.list.height -= max_int(0, note_rows + company_rows - room);
    *list = (GameList){layout.list, layout.lines, menu->entry, .top = list->top};
    game_list_draw(canvas, list);
    for (int i = list->top; i < list->end; i++)
        draw_game(canvas, menu, i, layout.is_narrow);
    draw_head(canvas, menu, &layout);
    if (menu->waiting.count > 0)
        draw_waiting(canvas, menu, layout.waiting, layout.is_narrow ? 0 : indent + 1);
    draw_places(canvas, menu, layout.page.x + indent, layout.list.y + layout.list.height,
                layout.page.x + layout.page.width - 2 * !layout.is_narrow);
    if (layout.showcase.width > 0 && menu->has_showcase)
        showcase_draw(canvas, &menu->games[shown].showcase, mode_at(shown), layout.showcase);
    message.height = company_rows;
    message.y = layout.page.y + layout.page.height - 1 - note_rows - company_rows;
    company_draw(canvas, &menu->company, message, layout.page.x + indent + 2);
    if (note_rows > 0)
        page_draw_message(canvas, layout.page, layout.page.x + indent + 2, &note);
    page_draw_keys(canvas, layout.page, hints);
}
