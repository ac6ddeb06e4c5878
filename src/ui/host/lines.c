#include "ui/host/lines.h"

#include <unistd.h>

#include "core/calendar.h"
#include "core/racing.h"
#include "store/host/live.h"
#include "store/host/presence.h"
#include "store/host/shelf.h"
#include "store/host/tables.h"
#include "ui/host/words.h"
#include "ui/past.h"
#include "ui/play/titles.h"
#include "ui/race/words.h"

enum { ON_LISTED = 100, CHAMPION_MONTHS = 24, SOLVER_WIDTH = 14 };

static PlayerLine *add(PlayerLines *lines, LineKind kind, const char *name)
{
    LIST_ADD(lines, (PlayerLine){.kind = kind});

    PlayerLine *line = &lines->items[lines->count - 1];
    line->name = label_of("%s", name);
    return line;
}

static PlayerLine *add_row(PlayerLines *lines, LineKind kind, const Row *row)
{
    PlayerLine *line = add(lines, kind, row->player);

    line->row = *row;
    return line;
}

static void add_heading(PlayerLines *lines, const char *words)
{
    if (lines->count > 0)
        add(lines, LINE_REMARK, "");
    add(lines, LINE_HEADING, words);
}

static void add_those_on(PlayerLines *lines, Ui *ui)
{
    Rows rows = live_list(&ui->store, ON_LISTED);

    past_catch_up_with(ui, &rows);
    room_add_racers(&ui->store, &rows);

    int unlisted = presence_list(&ui->store, &rows, ON_LISTED) - (int)rows.count;
    Row own = shared_row(&ui->store, geteuid(), ui->store.player, "");

    for (const Row *row = rows.items; row < rows.items + rows.count; row++) {
        PlayerLine *line = add_row(lines, row->result.rules ? LINE_LIVE : LINE_PERSON, row);

        line->words = host_name_activity(row);
        if (row->result.rules && past_would_spoil(ui, &row->result))
            line->aside = (Label){"hidden"};
        else if (row->result.rules && row->result.race_line == 0)
            title_add_options(&line->aside, row->result.rules, row->result.options);
    }
    if (own.is_own && !rows_have_player(&rows, own.player))
        add_row(lines, LINE_PERSON, &own)->words = (Label){"you"};
    if (unlisted > 0)
        text_format(add(lines, LINE_REMARK, "")->name.text, LABEL_SIZE, "and %d more", unlisted);
    if (rows.count == 0 || !rows.items[0].result.rules) {
        add(lines, LINE_REMARK, "");
        add(lines, LINE_REMARK, "Nobody is playing just now.");
    }
    LIST_FREE(&rows);
}

static void add_news(PlayerLines *lines, const Store *store)
{
    HostNews news = {0};

    news_update(&news, store);
    news_note_seen(store, &news);
    for (const NewsItem *item = news.items; item < news.items + news.count; item++) {
        PlayerLine *line = add_row(lines, LINE_NEWS, &item->row);
        const Result *result = &item->row.result;

        line->deed = item->deed;
        line->words = host_name_deed(item);
        line->aside = host_name_age(item->time);
        message_set(&line->details, INK_FAINT, "%s%s",
                    item->deed == DEED_GHOST ? "Their best: " : "",
                    (result->rank > 0 ? result_standing(result) : result_in_units(result)).text);
    }
    if (news.count == 0) {
        add(lines, LINE_REMARK, "No news. You are told who passes you,");
        add(lines, LINE_REMARK, "reaches a summit, races your ghost");
        add(lines, LINE_REMARK, "or solves your puzzle.");
    }
}

static PlayerLine *add_count(PlayerLines *lines, LineKind kind, const MedalCount *count)
{
    Row row = {.is_own = count->is_own};

    memcpy(row.player, count->player, sizeof row.player);

    PlayerLine *line = add_row(lines, kind, &row);
    memcpy(line->medals, count->medals, sizeof line->medals);
    line->has_medals = true;
    return line;
}

static void add_season(PlayerLines *lines, const Store *store)
{
    Day today = day_today(), day = today;
    MedalCounts counts = host_standings(store, today);
    bool has_champion = false;
    int days_left = 0;

    while (day_add(today, days_left) / 100 == today / 100)
        days_left++;
    text_format(add(lines, LINE_HEADING, day_format_month(today).text)->aside.text, LABEL_SIZE,
                days_left > 1 ? "%d days left" : "last day", days_left);
    for (size_t i = 0; i < counts.count; i++)
        add_count(lines, LINE_PERSON, &counts.items[i])->place = counts.items[i].place;
    add(lines, LINE_REMARK, "Golds in the daily win the month.");
    for (int i = 0; i < CHAMPION_MONTHS; i++) {
        day = day_before(day_first_of_month(day));

        MedalCount champion = standings_champion(store, day / 100, today);
        if (champion.place == 0)
            continue;
        if (!has_champion)
            add_heading(lines, "Champions");
        has_champion = true;

        PlayerLine *line = add_count(lines, LINE_PERSON, &champion);
        line->aside = label_of("%s", day_format_month(day).text);
        message_set(&line->details, INK_FAINT, "Champion of %s", line->aside.text);
    }
    LIST_FREE(&counts);
}

static void add_puzzle(PlayerLines *lines, const Shelved *puzzle)
{
    PlayerLine *line = add_row(lines, LINE_PUZZLE, &puzzle->row);
    int named = min_int(puzzle->solver_count, SOLVERS_NAMED), rest = puzzle->solver_count - named;

    line->words = label_of(named > 0 ? "%-8s solved by %d" : "%-8s unsolved",
                           puzzle->row.result.rules->name, puzzle->solver_count);
    line->aside = host_name_age(puzzle->put_up);
    message_set(&line->details, INK_FAINT, "%s", named > 0 ? "Solved by " : "");
    for (int i = 0; i < named; i++)
        text_append(line->details.text, LINE_SIZE, "%s%s",
                    i == 0                          ? ""
                    : i + 1 == puzzle->solver_count ? " and "
                                                    : ", ",
                    race_shorten(puzzle->solvers[i], SOLVER_WIDTH).text);
    if (rest > 0)
        text_append(line->details.text, LINE_SIZE, " and %d more", rest);
}

/* The player's own medal stands beside each that they have solved. */
static void add_puzzles(PlayerLines *lines, const Ui *ui, const ShelvedPuzzles *puzzles,
                        size_t most)
{
    const PastGames *past = &ui->history.games;

    for (size_t i = 0; i < puzzles->count && i < most; i++) {
        add_puzzle(lines, &puzzles->items[i]);

        PlayerLine *line = &lines->items[lines->count - 1];
        for (const PastGame *game = past->items; game < past->items + past->count; game++)
            if (game->result.rules && game->result.fingerprint == line->row.result.fingerprint &&
                !line->row.is_own && result_medal(&game->result) > line->medal)
                line->medal = result_medal(&game->result);
    }
}

static int by_solvers(const void *left, const void *right)
{
    const Shelved *a = left, *b = right;

    return a->solver_count != b->solver_count ? ORDER(b->solver_count, a->solver_count)
                                              : ORDER(b->put_up, a->put_up);
}

/* A short list is not given twice. */
static void add_shelf(PlayerLines *lines, const Ui *ui)
{
    ShelvedPuzzles newest = shelf_list(&ui->store, NULL), solved = {0};

    for (size_t i = 0; i < newest.count && newest.count > SHELF_MOST_SOLVED; i++)
        if (newest.items[i].solver_count > 0)
            LIST_ADD(&solved, newest.items[i]);
    LIST_SORT(&solved, by_solvers);
    if (solved.count > 0)
        add_heading(lines, "Most solved");
    add_puzzles(lines, ui, &solved, SHELF_MOST_SOLVED);
    if (solved.count > 0)
        add_heading(lines, "Newest");
    add_puzzles(lines, ui, &newest, SHELF_NEWEST);
    if (newest.count == 0) {
        add(lines, LINE_REMARK, "None yet. Make a puzzle and solve it,");
        add(lines, LINE_REMARK, "and you can put it up here.");
    }
    LIST_FREE(&newest);
    LIST_FREE(&solved);
}

PlayerLines lines_of_tab(Ui *ui, PlayersTab tab)
{
    PlayerLines lines = {0};

    if (tab == TAB_ON)
        add_those_on(&lines, ui);
    else if (tab == TAB_NEWS)
        add_news(&lines, &ui->store);
    else if (tab == TAB_SEASON)
        add_season(&lines, &ui->store);
    else
        add_shelf(&lines, ui);
    return lines;
}

static void add_figures(PlayerLines *lines, const Ui *ui, const Person *person, const char *name)
{
    Day today = day_today();
    MedalCount month = standings_of(&ui->store, person, today);
    HeadToHead races = stats_against(&ui->history, rival_new(RIVAL_PLAYER, name));
    int streak = host_streak_of(person, today);

    if (month.place > 0) {
        PlayerLine *line = add_count(lines, LINE_REMARK, &month);

        line->name = (Label){"this month"};
        line->aside = racing_place(month.place);
    }
    if (streak > 0)
        text_format(add(lines, LINE_REMARK, "streak")->words.text, LABEL_SIZE, "%d day%s%s", streak,
                    text_plural(streak), person->account.owner == geteuid() ? "" : ", they say");
    if (races.won + races.lost + races.tied > 0)
        text_format(add(lines, LINE_REMARK, "your races")->words.text, LABEL_SIZE,
                    races.tied > 0 ? "won %d, lost %d, tied %d" : "won %d, lost %d", races.won,
                    races.lost, races.tied);
}

static void add_bests(PlayerLines *lines, const Person *person)
{
    bool has_any = false;
    Row row;

    FOR_EACH_RANKED (rules) {
        if (rules != mode_form(rules, rules->form) || !host_best_of(person, rules, &row))
            continue;
        if (!has_any)
            add_heading(lines, "Best games");
        has_any = true;

        PlayerLine *line = add_row(lines, LINE_BEST, &row);
        line->name = host_name_game(rules);
        line->words = result_standing(&row.result);
        line->medal = result_medal(&row.result);
        line->aside = racing_place(row.place);
        message_set(&line->details, INK_FAINT, "%s on this host, set on %s", line->aside.text,
                    result_date(&row.result).text);
    }
}

PlayerLines lines_of_player(const Ui *ui, const char *name)
{
    PlayerLines lines = {0};
    Person person;

    if (shared_find_person(&ui->store, name, &person)) {
        ShelvedPuzzles puzzles = shelf_list(&ui->store, &person);

        add_figures(&lines, ui, &person, name);
        add_bests(&lines, &person);
        if (puzzles.count > 0)
            add_heading(&lines, "Puzzles");
        add_puzzles(&lines, ui, &puzzles, puzzles.count);
        LIST_FREE(&puzzles);
    }
    if (lines.count == 0)
        add(&lines, LINE_REMARK, "Nothing here yet");
    return lines;
}
