/* A game's climb: its ranks, one of which is chosen, and what the player has done in it. */
#include "core/text.h"
#include "ui/confirm.h"
#include "ui/screens/screens.h"
#include "ui/view/boons.h"

enum { SHORT_LIST_ROWS = 4, HARDSHIP_X = 16 };

typedef struct {
    Ui *ui;
    const Rules *rules;
    ClimbRecord record;
    List ranks;
    const WaitingGame *waiting; /* or NULL */
    int usual_rank;             /* the waiting climb's, or else the highest that is open */
} ClimbPage;

static bool continues(const ClimbPage *page, int rank)
{
    return page->waiting && rank == page->usual_rank;
}

static bool is_open(const ClimbPage *page, int rank)
{
    return rank <= page->record.open_rank || continues(page, rank);
}

static const char *hardship_of(const ClimbPage *page, int rank)
{
    return rank == 1 ? "Twelve levels and three bosses." : page->rules->climb->hardships[rank];
}

/* The hardships that the chosen rank has are the plain ones. Returns the rows taken. */
static int draw_ranks(Canvas *canvas, ClimbPage *page, Rect area)
{
    bool is_wide = area.width >= PAGE_WIDTH;
    int chosen = page->ranks.selected + 1;
    Rect list = {area.x, area.y, area.width, is_wide ? RANK_COUNT : SHORT_LIST_ROWS};

    for (int rank = list_draw(canvas, &page->ranks, list); rank > page->ranks.top; rank--) {
        Rect row = list_row(&page->ranks, list, rank - 1);
        Style style = rank == chosen ? BOLD(INK_ACCENT) : is_open(page, rank) ? PLAIN : FAINT;
        int x = canvas_print(canvas, row.x, row.y, style, "rank %d  ", rank);

        if (page->record.ranks_won >> rank & 1)
            canvas_text(canvas, x, row.y, STYLE(INK_GOOD), "won");
        else if (!is_open(page, rank))
            canvas_text(canvas, x, row.y, FAINT, "locked");
        if (is_wide)
            canvas_text(canvas, row.x + HARDSHIP_X, row.y, rank <= chosen ? PLAIN : FAINT,
                        hardship_of(page, rank));
    }
    if (is_wide)
        return list.height;
    canvas_wrap(canvas, (Rect){area.x, area.y + list.height, area.width, 2}, PLAIN,
                hardship_of(page, chosen));
    return list.height + 1;
}

static void draw_count(Canvas *canvas, int x, int y, const char *title, uint32_t set, int count)
{
    x = canvas_text(canvas, x, y, BOLD(INK_PLAIN), title);
    canvas_print(canvas, x, y, FAINT, "  %d of %d", count_bits(set), count);
}

/* Each has its face if there is room for them all. Returns the rows taken. */
static int draw_bosses(Canvas *canvas, const ClimbPage *page, Rect area)
{
    const Climb *climb = page->rules->climb;
    int pitch = clamp_int(area.width / climb->boss_count, PICTURE_WIDTH_MAX + 1, BOON_NAME_MAX + 3);
    int x = min_int(area.x, area.x + (area.width + 2 - pitch * climb->boss_count) / 2);
    bool has_faces = x > 0 && !canvas->is_ascii && area.height > RANK_COUNT + 2;
    WordFlow flow = flow_begin(canvas, (Rect){area.x, area.y + 1, area.width, 2});

    draw_count(canvas, area.x, area.y, "Bosses beaten", page->record.bosses_beaten,
               climb->boss_count);
    for (int i = 0; i < climb->boss_count; i++) {
        bool is_beaten = page->record.bosses_beaten >> i & 1;
        Rect face = {x + i * pitch, area.y + 1, PICTURE_WIDTH_MAX, SPRITE_ROWS};
        Label name = boons_capitalize(climb->bosses[i].name);

        if (has_faces) {
            boons_draw_picture(canvas, face, is_beaten ? INK_GOLD_SHADE : INK_FRAME,
                               mode_view(page->rules)->boss_faces[i]);
            canvas_center(canvas, face, face.y + SPRITE_ROWS, is_beaten ? BOLD(INK_PLAIN) : FAINT,
                          "%s", name.text);
        } else if (is_beaten) {
            flow_add(&flow, PLAIN, name.text);
        }
    }
    return 1 + (has_faces ? SPRITE_ROWS + 1 : flow.rows);
}

/* Those that have been to the top come first, in case the rest have no room. */
static void draw_boons(Canvas *canvas, const ClimbPage *page, Rect area)
{
    const Climb *climb = page->rules->climb;
    WordFlow flow = flow_begin(canvas, (Rect){area.x, area.y + 1, area.width, area.height - 1});
    int count = 0;

    for (int has_won = 1; has_won >= 0; has_won--) {
        for (int i = 0; i < climb->boon_count; i++) {
            const Boon *boon = &climb->boons[i];

            if (!boon->name || (int)(page->record.summit_boons >> i & 1) != has_won)
                continue;
            flow_add(&flow, has_won ? BOLD(boons_ink(mode_view(page->rules), boon)) : FAINT,
                     boons_title(boon, 1).text);
            count++;
        }
    }
    draw_count(canvas, area.x, area.y, "Boons taken to the summit", page->record.summit_boons,
               count);
}

static void draw(Canvas *canvas, void *screen)
{
    ClimbPage *page = screen;
    int rank = page->ranks.selected + 1;
    Label aside = {"climb"};
    Hints hints = {0};

    if (is_open(page, rank))
        hints_add(&hints, ACTION_SELECT, continues(page, rank) ? "continue" : "climb");
    hints_add(&hints, ACTION_UP, "rank");
    if (continues(page, rank)) {
        hints_add(&hints, ACTION_NEW, "new");
        text_append(aside.text, sizeof aside.text, " · waiting at level %d", page->waiting->level);
    }
    hints_add(&hints, ACTION_HELP, "help");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, PAGE_HEIGHT + 2, page->rules->name, aside.text, &hints);
    int end = body.y + body.height;
    int y = body.y + draw_ranks(canvas, page, body) + 1;

    y += draw_bosses(canvas, page, (Rect){body.x, y, body.width, end - y});
    y += end - y > SHORT_LIST_ROWS;
    draw_boons(canvas, page, (Rect){body.x, y, body.width, end - y});
    page_draw_note(canvas, body, &page->ui->notice);
}

/* Returns whether a climb was played. */
static bool handle(ClimbPage *page, const Input *input)
{
    Ui *ui = page->ui;
    int was = page->ranks.selected;
    bool is_chosen = list_handle(&page->ranks, input) && page->ranks.selected == was;
    int rank = page->ranks.selected + 1;
    bool gives_up = input->action == ACTION_NEW && continues(page, rank);

    if (input->action == ACTION_HELP)
        help_screen(ui, page->rules);
    if (!is_chosen && !(gives_up && confirm(ui, input, "give up your climb")))
        return false;
    if (!is_open(page, rank)) {
        message_set(&ui->notice, INK_ACCENT, "A win at rank %d opens this one", rank - 1);
        return false;
    }

    Start start = start_for(continues(page, rank) ? RESUME_LATEST : RESUME_SAME, page->rules);
    start.setup.rank = rank;
    start.gives_up = gives_up;
    play_screen(ui, &start);
    return true;
}

void climb_screen(Ui *ui, const Rules *rules, const WaitingGame *waiting)
{
    Input input;

    if (!past_await(ui))
        return;

    ClimbPage page = {
        ui, rules, stats_climbs(&ui->history, rules), {.count = RANK_COUNT}, .waiting = waiting};
    page.usual_rank =
        waiting && waiting->setup.rank > 0 ? waiting->setup.rank : page.record.open_rank;
    page.ranks.selected = page.usual_rank - 1;
    while (ui_next(ui, draw, &page, NEVER, &input) && !input_goes_back(&input) &&
           !handle(&page, &input)) {
    }
}
