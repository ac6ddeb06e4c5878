/* Races that need no host: against a bot, or against a record's ghost. */
#include <ctype.h>

#include "core/record/reader.h"
#include "store/saves/start.h"
#include "ui/race/words.h"
#include "ui/screens/race.h"
#include "ui/view/view.h"

typedef struct {
    const char *name;
    const Ghost *ghost; /* NULL for a bot */
    Skill skill;
} Rival;

typedef struct {
    Ui *ui;
    Setup setup;
    List list;
} BotList;

static void add_rival(void *context, Race *race)
{
    const Rival *rival = context;

    if (rival->ghost)
        race_add(race, rival->name, &rival->ghost->setup,
                 (Source){SOURCE_RECORD, .moves = &rival->ghost->moves});
    else
        race_add(race, rival->name, &race->setup, (Source){SOURCE_BOT, .skill = rival->skill});
}

/* Makes `wanted` the race that waits, if that is like it and its clock is still running. */
static void look_for_running_race(const Store *store, Setup *wanted)
{
    WaitingGames waiting = waiting_list(store, wanted->rules, NULL);

    for (size_t i = 0; i < waiting.count; i++) {
        const Setup *saved = &waiting.items[i].setup;
        bool is_same = saved->rules == wanted->rules && saved->origin == wanted->origin &&
                       setup_is_race(saved) &&
                       (saved->origin == ORIGIN_RANDOM ||
                        (saved->seed == wanted->seed && saved->line == wanted->line &&
                         setup_fingerprint(saved) == setup_fingerprint(wanted)));

        if (is_same && saved->started <= wanted->started && race_is_running(saved))
            *wanted = *saved;
    }
    LIST_FREE(&waiting);
}

static Setup usual_race(const Rules *rules)
{
    Setup setup = start_for(RESUME_NOTHING, rules).setup;

    racing_set_up(&setup);
    return setup;
}

static void race_rival(Ui *ui, const Rules *rules, Rival rival)
{
    RacePlan plan = {.own_name = "", .add_rivals = add_rival, .context = &rival};
    Wins wins = {0};

    do {
        plan.setup = rival.ghost ? rival.ghost->race : usual_race(rules);
        plan.setup.started = race_next_start();
        look_for_running_race(&ui->store, &plan.setup);
    } while (race_screen(ui, &plan, &wins) == RACE_REMATCH);
}

void race_bot(Ui *ui, const Rules *rules, Skill skill)
{
    race_rival(ui, rules, (Rival){skill_names[skill], NULL, skill});
}

void race_ghost(Ui *ui, const Ghost *ghost, const char *name)
{
    race_rival(ui, ghost->race.rules, (Rival){.name = *name ? name : "ghost", .ghost = ghost});
}

void race_file(Ui *ui, int fd, const char *name)
{
    const char *refusal = "there is no record of this game to race";
    Ghost ghost = {0};
    Game game = {0};
    Error error;

    if (fd >= 0 && record_read(fd, &game, &ghost.moves, &error)) {
        ghost.setup = game.setup;
        refusal = ghost_prepare(&ghost);
    }
    file_close(&fd);
    game_free(&game);
    if (refusal)
        message_set(&ui->notice, INK_BAD, "%c%s", toupper((unsigned char)*refusal), refusal + 1);
    else
        race_ghost(ui, &ghost, name);
    LIST_FREE(&ghost.moves);
}

static void draw_bots(Canvas *canvas, void *screen)
{
    static const char *const manners[SKILL_COUNT] = {"slow, and misses things", "steady",
                                                     "quick, and misses little"};
    BotList *bots = screen;
    const Setup *setup = &bots->setup;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT, "race");
    hints_add(&hints, ACTION_UP, "rival");
    hints_add(&hints, ACTION_QUIT, bots->ui->has_menu ? "back" : "quit");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT + 1, setup->rules->name, "race", &hints);
    Rect column = rect_centered(body, SCREEN_MIN_WIDTH - 4, body.height);
    int x = column.x + ICON_WIDTH + 2;

    mode_view(setup->rules)->draw_icon(canvas, column.x, column.y + 1);
    canvas_text(canvas, x, column.y + 1, BOLD(INK_ACCENT), race_goal(setup).text);
    canvas_text(canvas, x, column.y + 2, PLAIN, race_terms(setup).text);

    Rect words = {column.x, column.y + 4, column.width, 4};
    Rect rivals = {column.x,
                   words.y + 1 + canvas_wrap(canvas, words, FAINT, racing_of(setup)->rule),
                   column.width, SKILL_COUNT};
    list_draw(canvas, &bots->list, rivals);
    for (int i = 0; i < SKILL_COUNT; i++) {
        Rect row = list_row(&bots->list, rivals, i);

        canvas_text(canvas, row.x, row.y, i == bots->list.selected ? BOLD(INK_ACCENT) : PLAIN,
                    skill_names[i]);
        canvas_text(canvas, row.x + 9, row.y, FAINT, manners[i]);
    }
    page_draw_note(canvas, body, &bots->ui->notice);
}

void race_alone_screen(Ui *ui, const Rules *rules)
{
    BotList bots = {ui, usual_race(rules), {.count = SKILL_COUNT}};
    Input input;

    while (ui_next(ui, draw_bots, &bots, NEVER, &input) && !ui_goes_back(ui, &input))
        if (list_handle(&bots.list, &input))
            race_bot(ui, rules, (Skill)bots.list.selected);
}
