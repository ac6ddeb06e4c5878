/* Whether the menu and the host's tables stay quick as past games and players pile up. */
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "bench/figures.h"
#include "bench/probe.h"
#include "core/text.h"
#include "harness/capture.h"
#include "modes/modes.h"
#include "store/host/publish.h"
#include "store/row.h"
#include "store/saves/save.h"

enum { SEEDS = 4, ROUNDS = 41, FIRST_USER = 61000 };
enum { FEW_GAMES = 10, MANY_GAMES = 10000, FEW_PLAYERS = 100, MANY_PLAYERS = 1000 };

/* The figures may take this many times as long as the first screen with few games. */
enum { FIGURES_FACTOR = 20 };

/* A bot's finished game, which counts as a player's own. */
typedef struct {
    Game game;
    MoveList moves;
} BotGame;

static BotGame stock[MODE_COUNT][SEEDS];
static BotGame dailies[MODE_COUNT];

static void play(BotGame *past, const Rules *rules, uint64_t seed, Origin origin)
{
    Setup setup;

    setup_init(&setup, rules, seed);
    setup.origin = origin;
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
    if (sandbox_list(box, harness_format("%s/*.qdr", box->shared)).count !=
            2 * MODE_COUNT * count ||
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

int main(void)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int seed = 0; seed < SEEDS; seed++)
            play(&stock[mode][seed], mode_at(mode), 1 + (uint64_t)seed, ORIGIN_RANDOM);
        play(&dailies[mode], mode_at(mode), day_of(time(NULL)), ORIGIN_DAILY);
    }
    report_history();
    harness_cleanup();
    report_host();
    return 0;
}
