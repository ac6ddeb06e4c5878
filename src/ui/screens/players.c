/* The host as a place: who is on, the news, the season, players' puzzles, and each player's page.
 */
#include "core/record/code.h"
#include "store/host/shelf.h"
#include "ui/confirm.h"
#include "ui/host/pace.h"
#include "ui/host/words.h"
#include "ui/race/words.h"
#include "ui/screens/players_page.h"
#include "ui/screens/race.h"
#include "ui/screens/screens.h"

enum { MAKER_WIDTH = 16 };

typedef struct {
    Ui *ui;
    PlayersPage page;
    Row visited; /* page.player points at its name */
    List left;   /* the tab's list, as it was before the visit */
    Instant look_at;
    bool is_first; /* the program began here, so leaving ends it */
} Players;

static void draw(Canvas *canvas, void *screen)
{
    static const char *const deeds[] = {[LINE_PERSON] = "their page",
                                        [LINE_LIVE] = "watch",
                                        [LINE_BEST] = "replay",
                                        [LINE_PUZZLE] = "play"};
    Players *players = screen;
    PlayersPage *page = &players->page;
    const PlayerLine *line = players_chosen(page);
    Hints hints = {0};

    if (line)
        hints_add(&hints, ACTION_SELECT,
                  line->kind == LINE_NEWS                         ? host_name_answer(line->deed)
                  : line->kind == LINE_PERSON && line->row.is_own ? "your page"
                                                                  : deeds[line->kind]);
    if (line && line->kind == LINE_BEST)
        hints_add(&hints, ACTION_RETRY, "race");
    if (line && line->kind == LINE_PUZZLE && line->row.is_own)
        hints_add(&hints, ACTION_PUBLIC, "take down");
    if (line && line->kind != LINE_PERSON && !page->player)
        hints_add(&hints, ACTION_SPECIAL, line->row.is_own ? "your page" : "their page");
    if (!page->player && (canvas->width >= PAGE_WIDTH || !line))
        hints_add(&hints, ACTION_LEFT, "choose");
    hints_add(&hints, ACTION_QUIT, players->is_first && !page->player ? "quit" : "back");
    players_page_draw(canvas, page, &players->ui->notice, &hints);
}

/* By way of its code, which leaves behind the name and the par that its maker gave it. */
static bool read_puzzle(const Store *store, const Row *row, Setup *puzzle)
{
    int fd = row_open_record(store, row);
    Game game = {0};
    Error error;
    bool is_read = fd >= 0 && record_read(fd, &game, NULL, &error) &&
                   setup_is_puzzle(&game.setup) &&
                   code_read(code_of(&game.setup).text, puzzle, &error);

    file_close(&fd);
    game_free(&game);
    return is_read;
}

/* Moves the mark to a line that can be chosen, in that direction if it can. */
static void settle(Players *players, int step)
{
    PlayersPage *page = &players->page;
    int was = page->list.selected;
    Setup puzzle;

    for (int i = 0; i < 2 * page->list.count && !players_chosen(page); i++) {
        int at = i < page->list.count ? was + step * i : was - step * (i - page->list.count);

        page->list.selected = clamp_int(at, 0, page->list.count - 1);
    }

    const PlayerLine *line = players_chosen(page);
    if (!line)
        page->list.selected = 0;
    page->board =
        line && line->kind == LINE_PUZZLE && read_puzzle(&players->ui->store, &line->row, &puzzle)
            ? puzzle.board
            : (Board){0};
}

static bool is_same(const PlayerLine *a, const PlayerLine *b)
{
    return strcmp(a->name.text, b->name.text) == 0 && a->kind > LINE_REMARK &&
           b->kind > LINE_REMARK && (a->kind <= LINE_LIVE || strcmp(a->row.file, b->row.file) == 0);
}

/* Takes the mark from `list`. If that is the page's own, it stays on its line as others come and
 * go. */
static void load(Players *players, const List *list)
{
    PlayersPage *page = &players->page;
    PlayerLine was = list == &page->list ? page->lines.items[list->selected] : (PlayerLine){0};
    clock_t began = clock();

    /* A player who was alone here would rather have the mark on whoever comes. */
    if (was.kind == LINE_PERSON && was.row.is_own && list->selected == 0)
        was = (PlayerLine){0};
    LIST_FREE(&page->lines);
    page->lines = page->player ? lines_of_player(players->ui, page->player)
                               : lines_of_tab(players->ui, page->tab);
    page->list = (List){(int)page->lines.count, min_int(list->selected, (int)page->lines.count - 1),
                        list->top};
    for (int i = 0; i < page->list.count && !is_same(&was, &page->lines.items[page->list.selected]);
         i++)
        if (is_same(&was, &page->lines.items[i]))
            page->list.selected = i;
    settle(players, 1);
    players->look_at = pace_next_look(players->ui, began);
}

static Next replay(Ui *ui, const Row *row)
{
    Start start;

    if (past_would_spoil(ui, &row->result))
        message_set(&ui->notice, INK_BAD, "Finish today's daily to see its replays");
    else if (replay_file(ui, row_open_record(&ui->store, row), row->player, &start))
        return play_screen(ui, &start);
    return NEXT_LEAVE;
}

static void race(Ui *ui, const Row *row)
{
    if (past_would_spoil(ui, &row->result))
        message_set(&ui->notice, INK_BAD, "Finish today's daily to race it");
    else
        race_row(ui, row);
}

Next players_answer(Ui *ui, Deed deed, const Row *row)
{
    Start start = start_for(RESUME_SAME, row->result.rules);

    if (deed == DEED_PASSED) {
        message_set(
            &ui->notice, INK_ACCENT, "To beat %s: %s", row->player,
            (row->result.rank > 0 ? result_standing(&row->result) : result_in_units(&row->result))
                .text);
        return play_screen(ui, &start);
    }
    if (deed != DEED_GHOST)
        return replay(ui, row);
    race(ui, row);
    return NEXT_LEAVE;
}

static Next play_puzzle(Ui *ui, const Row *row)
{
    Setup puzzle;

    if (!read_puzzle(&ui->store, row, &puzzle)) {
        message_set(&ui->notice, INK_BAD, "That puzzle has been taken down");
        return NEXT_LEAVE;
    }
    text_format(puzzle.puzzle, sizeof puzzle.puzzle, "by %s",
                race_shorten(row->player, MAKER_WIDTH).text);
    puzzle_prove(ui, &puzzle);

    Start start = start_from(RESUME_SAME, &puzzle, (MoveList){0});
    return play_screen(ui, &start);
}

static Next follow(Ui *ui, const PlayerLine *line)
{
    if (line->kind == LINE_NEWS)
        return players_answer(ui, line->deed, &line->row);
    if (line->kind == LINE_BEST)
        return replay(ui, &line->row);
    if (line->kind == LINE_PUZZLE)
        return play_puzzle(ui, &line->row);
    watch_screen(ui, &line->row);
    return NEXT_LEAVE;
}

/* Returns whether the player asked for the menu. */
static bool handle_line(Players *players, const Input *input)
{
    PlayersPage *page = &players->page;
    Ui *ui = players->ui;
    int was = page->list.selected;
    bool is_chosen = list_handle(&page->list, input) && players_chosen(page);

    if (page->list.selected != was)
        settle(players, page->list.selected < was ? -1 : 1);

    const PlayerLine *line = players_chosen(page);
    if (!line)
        return false;
    if (!page->player &&
        (input->action == ACTION_SPECIAL || (is_chosen && line->kind == LINE_PERSON))) {
        players->visited = line->row;
        players->left = page->list;
        page->player = players->visited.player;
        load(players, &(List){0});
        return false;
    }
    if (input->action == ACTION_RETRY && line->kind == LINE_BEST)
        race(ui, &line->row);
    else if (input->action == ACTION_PUBLIC && line->kind == LINE_PUZZLE && line->row.is_own &&
             confirm(ui, input, "take it down"))
        shelf_take_down(&ui->store, &line->row.result);
    else if (!is_chosen)
        return false;
    else if (follow(ui, line) == NEXT_MENU)
        return true;
    if (!past_await(ui))
        return true;
    load(players, &page->list);
    return false;
}

Next players_screen(Ui *ui, bool opens_news)
{
    Players players = {
        .ui = ui, .page.tab = opens_news ? TAB_NEWS : TAB_ON, .is_first = !ui->has_menu};
    PlayersPage *page = &players.page;
    Next next = NEXT_LEAVE;
    Input input;

    if (!past_await(ui))
        return next;
    ui->has_menu = true;
    load(&players, &(List){0});
    while (next == NEXT_LEAVE && ui_next(ui, draw, &players, players.look_at, &input)) {
        int step = (input.action == ACTION_RIGHT) - (input.action == ACTION_LEFT);

        if (input_goes_back(&input) && page->player) {
            page->player = NULL;
            load(&players, &players.left);
        } else if (players.is_first ? input.action == ACTION_QUIT : input_goes_back(&input)) {
            break;
        } else if (step != 0 && !page->player) {
            page->tab =
                (PlayersTab)(input.item != NO_ITEM ? input.item
                                                   : wrap_int((int)page->tab + step, TAB_COUNT));
            load(&players, &(List){0});
        } else if (input.kind == INPUT_WAKE && ui->now >= players.look_at) {
            load(&players, &page->list);
        } else if (handle_line(&players, &input)) {
            next = NEXT_MENU;
        }
    }
    LIST_FREE(&page->lines);
    return next;
}
