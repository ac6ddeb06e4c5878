/* Whether the menu and the host's tables stay quick as past games and players pile up. */
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "bench/figures.h"
#include "bench/probe.h"
#include "bench/regulars.h"
#include "core/text.h"
#include "harness/capture.h"
#include "modes/modes.h"
#include "puzzle/daily.h"
#include "store/day_cache.h"
#include "store/history/stats.h"
#include "store/host/entry.h"
#include "store/host/publish.h"
#include "store/saves/save.h"

enum { SEEDS = 4, ROUNDS = 41, FIRST_USER = 61000 };
enum { FEW_GAMES = 10, MANY_GAMES = 10000, FEW_PLAYERS = 100, MANY_PLAYERS = 1000 };

enum { FEW_REGULARS = 10, MANY_REGULARS = 10000, MONTH_END = 20261231, MONTH_DAYS = 31 };
enum { FEW_TO_MEND = 25, MANY_TO_MEND = 200, PEAK_MAX_KB = 16 * 1024 };

/* The figures may take this many times as long as the first screen with few games. */
enum { FIGURES_FACTOR = 20 };

/* A bot's finished game, which counts as a player's own. */
typedef struct {
    Game game;
    MoveList moves;
} BotGame;

static BotGame stock[MODE_COUNT][SEEDS];
static BotGame dailies[MODE_COUNT];

static void play(BotGame *past, const Rules *rules, uint64_t seed)
{
    Setup setup;

    setup_init(&setup, rules, seed);
    setup.origin = ORIGIN_RANDOM;
    setup.started = time(NULL);
    game_start(&past->game, &setup);
    for (bool goes_on = true; goes_on;)
        goes_on = bot_take_turn(mode_bot(rules), &past->game, &past->moves);
}

static void file_game(const Store *store, const BotGame *past)
{
    Save save;

    save_init(&save, store);
    save_begin(&save, &past->game.setup, &past->moves);
    if (save.status != SAVE_WRITTEN)
        harness_fail("%s", save.notice);
    save_finish(&save);
    save_close(&save, &past->game);
}

static const Sandbox *home_with_games(int count)
{
    const Sandbox *box = sandbox_new();
    Store store = {0};

    text_format(store.state, sizeof store.state, "%s", sandbox_path(box, SANDBOX_STATE));
    for (int i = 0; i < count; i++)
        file_game(&store, &stock[i % MODE_COUNT][i / MODE_COUNT % SEEDS]);
    if (sandbox_list(box, SANDBOX_STATE "/games/*.qdr").count != count)
        harness_fail("not every game was filed");
    return box;
}

/* Publishes a best game and today's daily in every mode. */
static void enrol(const Sandbox *box, int number)
{
    uid_t self = geteuid();
    Store store = {.is_hosted = self != 0};

    text_format(store.state, sizeof store.state, "%s/players/%d", box->home, number);
    if (store.is_hosted)
        text_format(store.player, sizeof store.player, "player%d", number);
    else
        harness_check(seteuid((uid_t)(FIRST_USER + number)), "seteuid");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        file_game(&store, &stock[mode][number % SEEDS]);
        file_game(&store, &dailies[mode]);
    }
    text_format(store.shared, sizeof store.shared, "%s", box->shared);

    History history = {.store = &store};
    history_read(&history, -1);
    publish_history(&history, day_today());
    history_close(&history);
    harness_check(seteuid(self), "seteuid");
}

static int count_in(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const Sandbox *host_with_players(int count)
{
    const Sandbox *box = sandbox_new();
    const char *homes = sandbox_path(box, "players");

    sandbox_make_shared(box);
    harness_check(mkdir(homes, 0700), homes);
    harness_check(chmod(homes, 01777), homes);
    for (int i = 0; i < count; i++)
        enrol(box, i);
    if (sandbox_list(box, harness_format("%s/*/*/*/@*", box->shared)).count !=
            (2 * MODE_COUNT + 2) * count ||
        count_in(capture_run(box, "scores").out, "\nhost\t") != 2 * MODE_COUNT * TABLE_SIZE)
        harness_fail("the host's tables are not full");
    return box;
}

/* The key bar is the last line of a first screen. */
static double time_screen(const Sandbox *box, const char *words)
{
    double began = harness_now();
    Pty *pty = pty_start(box, words);

    pty_wait_for_bytes(pty, "quit");

    double time = harness_now() - began;
    probe_stop(pty);
    return time;
}

/* Until the program has read the history, drawn its figures and gone to sleep. */
static double time_figures(const Sandbox *box, const char *words)
{
    Reply reply;

    probe_stop(probe_start(box, (Launch){.words = words}, &reply));
    return reply.last;
}

static double time_command(const Sandbox *box, const char *words)
{
    return probe_run(box, (Launch){.words = words}).last;
}

/* The same thing timed in a small store and in a large one. */
typedef struct {
    const char *things;
    int counts[2];
    const Sandbox *boxes[2];
} Pair;

/* A `factor` of 0 sets no goal. */
static void compare(const Pair *pair, const char *name,
                    double (*measure)(const Sandbox *, const char *), const char *words,
                    double factor)
{
    Samples times[2] = {0};
    Goal goal = {NO_GOAL, 0};

    for (int i = 0; i < 2 * ROUNDS; i++)
        samples_add(&times[i % 2], measure(pair->boxes[i % 2], words));
    for (int i = 0; i < 2; i++) {
        double median = samples_median(&times[i]);

        table_row(harness_format("%s, %d %s", name, pair->counts[i], pair->things), median, goal,
                  "");
        goal = (Goal){factor > 0 ? AT_MOST : NO_GOAL, factor * median};
    }
}

static void report_history(void)
{
    const Pair homes = {"games",
                        {FEW_GAMES, MANY_GAMES},
                        {home_with_games(FEW_GAMES), home_with_games(MANY_GAMES)}};

    sync();
    table_begin("With past games, ms", 2);
    compare(&homes, "the menu's figures", time_figures, "", FIGURES_FACTOR);
    compare(&homes, "the menu", time_screen, "", 0);
    compare(&homes, "pipes", time_screen, "pipes", 0);
    compare(&homes, "scores pipes", time_command, "scores pipes", 0);

    Listing caches = sandbox_list(homes.boxes[1], SANDBOX_STATE "/index/*");
    for (int i = 0; i < caches.count; i++)
        harness_check(unlink(caches.paths[i]), caches.paths[i]);
    table_row("the menu, with a deleted index", time_screen(homes.boxes[1], ""), (Goal){NO_GOAL, 0},
              "once");
    table_row("its figures", time_figures(homes.boxes[1], ""), (Goal){NO_GOAL, 0}, "once");
}

static void report_host(void)
{
    const Pair hosts = {geteuid() == 0 ? "users" : "named players",
                        {FEW_PLAYERS, MANY_PLAYERS},
                        {host_with_players(FEW_PLAYERS), host_with_players(MANY_PLAYERS)}};

    sync();
    table_begin("With a shared folder, ms", 2);
    compare(&hosts, "the menu", time_screen, "", 0);
    compare(&hosts, "scores pipes", time_command, "scores pipes", 0);
    compare(&hosts, "scores", time_command, "scores", 0);
}

static long peak_memory;

static void leave(Pty *pty)
{
    long peak = probe_peak_memory(pty);

    peak_memory = peak > peak_memory ? peak : peak_memory;
    probe_stop(pty);
}

static double time_login(const Sandbox *box, const char *words)
{
    Reply reply;

    leave(probe_start(box, regulars_visit(box, 0, words), &reply));
    return reply.last;
}

/* From the last of `keys`. The others lead there from the menu. */
static double time_page(const Sandbox *box, const char *keys)
{
    Pty *pty = probe_start(box, regulars_visit(box, 0, ""), NULL);
    Reply reply = {0};

    for (; *keys; keys++)
        reply = probe_press(pty, (char[]){*keys, '\0'});
    leave(pty);
    return reply.last;
}

/* Takes back the last move of player0's daily of cluster, and returns it. */
static Move reopen_daily(const Sandbox *box)
{
    const Store store = regulars_store(box, 0);
    const HostAccount self = shared_self(&store);
    const Rules *rules = mode_named("cluster");
    History history = {.store = &store};
    BotGame daily = {0};
    Save save;

    history_read(&history, -1);
    harness_check(unlink(history_path(&store, stats_daily(&history, rules, MONTH_END)->name).text),
                  "the daily");
    history_close(&history);
    entry_move(&(Entry){&self, table_of_games(rules, NULL, MONTH_END), store.player, ENTRY_SHOWN},
               NULL);
    regulars_play_out(day_cache_get(&store, rules, MONTH_END), ORIGIN_DAILY, &daily.game,
                      &daily.moves);

    Move last = daily.moves.items[--daily.moves.count];
    daily.game.state.status = STATUS_PLAYING;
    save_init(&save, &store);
    save_begin(&save, &daily.game.setup, &daily.moves);
    save_close(&save, &daily.game);
    game_free(&daily.game);
    LIST_FREE(&daily.moves);
    return last;
}

/* From the key that ends the daily until its place on the host is shown. */
static double time_ending(const Sandbox *box, const char *words)
{
    Move last = reopen_daily(box);
    Pty *pty = probe_start(box, regulars_visit(box, 0, words), NULL);
    double began = harness_now();

    pty_send(pty, harness_format("%d%d", last.column + 1, last.row + 1));
    pty_wait_for_bytes(pty, "host");

    double time = harness_now() - began;
    leave(pty);
    return time;
}

static const Sandbox *arcade_of_regulars(int count, Day first)
{
    Sandbox *box = regulars_sign_up(count);

    sandbox_set_date(box, "2026-12-31T12:00:00Z");
    regulars_play(box, MONTH_END, MONTH_DAYS);
    regulars_share_entries(box, count, first);
    return box;
}

static void report_arcade_from(Day first)
{
    const Pair arcades = {
        "regulars",
        {FEW_REGULARS, MANY_REGULARS},
        {arcade_of_regulars(FEW_REGULARS, first), arcade_of_regulars(MANY_REGULARS, first)}};

    sync();
    table_begin("In an arcade, ms", 2);
    compare(&arcades, "logging in", time_login, "", 2);
    compare(&arcades, "ending a daily", time_ending, "cluster --daily --no-animation", 2);
    compare(&arcades, "the scores", time_page, "jjjjj ", 2);
    compare(&arcades, "the climbs' scores", time_page, "jjjjj x", 2);
    compare(&arcades, "the dailies' scores", time_page, "jjjjj xx", 2);
    compare(&arcades, "the daily", time_page, "k ", 2);
    compare(&arcades, "who is on", time_page, "jjjjjjj ", 2);
    compare(&arcades, "the news", time_page, "jjjjjjj l", 2);
    compare(&arcades, "the season", time_page, "jjjjjjj ll", 2);
    compare(&arcades, "a player's page", time_page, "jjjjjjj ll ", 2);
    table_row("the most memory of any, kB", (double)peak_memory, (Goal){AT_MOST, PEAK_MAX_KB}, "");
}

/* No page opens a day before yesterday, so only the visitor has entries there. */
static void report_arcade(void)
{
    report_arcade_from(MONTH_END - 1);
}

/* With the whole shared folder lost, which is the most that it can have to do. */
static double time_mend(int count)
{
    const Sandbox *box = regulars_sign_up(count);

    regulars_play(box, day_today(), DAYS_A_WEEK);
    regulars_share_games(box, count);
    file_remove_tree(sandbox_list(box, harness_format("%s/*", box->shared)).paths[0]);

    double began = harness_now();
    Pty *pty = pty_start(box, "arcade mend");

    if (!child_wait(pty->child, count * PATIENCE_MS) || pty->child->status != 0 ||
        sandbox_list(box, harness_format("%s/*/best/pipes/@*", box->shared)).count != count)
        harness_fail("mend failed");
    return (harness_now() - began) / count;
}

static void report_mend(void)
{
    double few = time_mend(FEW_TO_MEND);

    table_begin("arcade mend, ms for each player", 1);
    table_row(harness_format("%d players", FEW_TO_MEND), few, (Goal){NO_GOAL, 0}, "once");
    table_row(harness_format("%d players", MANY_TO_MEND), time_mend(MANY_TO_MEND),
              (Goal){AT_MOST, 1.5 * few}, "once");
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *name;
        void (*report)(void);
    } parts[] = {{"history", report_history},
                 {"host", report_host},
                 {"arcade", report_arcade},
                 {"mend", report_mend}};

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int seed = 0; seed < SEEDS; seed++)
            play(&stock[mode][seed], mode_at(mode), 1 + (uint64_t)seed);
        regulars_play_out(daily_make(mode_at(mode), day_today()), ORIGIN_DAILY, &dailies[mode].game,
                          &dailies[mode].moves);
    }
    if (argc > 1 && strcmp(argv[1], "whole") == 0)
        report_arcade_from(0);
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (argc == 1 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].report();
            harness_cleanup();
        }
    return 0;
}
