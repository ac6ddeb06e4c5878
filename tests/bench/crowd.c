/* A full arcade, beside players who have one to themselves. An argument changes its size. */
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/probe.h"
#include "bench/regulars.h"
#include "bench/traffic.h"
#include "bench/typist.h"

enum {
    VISITORS = 1000,
    ACCOUNTS_A_VISITOR = 10,
    SCRIPTS = 2 * MODE_COUNT,
    LONE_PLAYERS = 2 * SCRIPTS,
    TURNS = 12,
    TURN_MS = 3000,
    ROOM_SIZE = 3,
    LIST_MS = 2500,
    COUNTDOWN_MS = 5000, /* with some to spare */
    LOOK_EVERY_MS = 100,
    BYTES_A_TURN_SEEN = 50, /* less than any move draws */
    MEGABYTE_IN_KB = 1024,
};

typedef enum { PLAYER, WATCHER, BOT_RACER, ROOM_RACER, ROLE_COUNT } Role;

/* So many of every hundred visitors. */
static const struct {
    const char *name;
    int share;
} roles[ROLE_COUNT] = {
    [PLAYER] = {"players", 90},
    [WATCHER] = {"watchers", 5},
    [BOT_RACER] = {"racing a bot", 2},
    [ROOM_RACER] = {"racing each other", ROOM_SIZE},
};

/* Worked out beforehand, so that no bot runs here while the players are timed. */
typedef struct {
    Typist *typist;
    const char *turns[TURNS];
} Script;

typedef struct {
    Role role;
    const Script *script; /* NULL for a watcher, and for a racer until the seed is known */
    const char *record;
} Visitor;

typedef struct {
    int count;
    Visitor visitors[VISITORS];
    Terminal terminals[VISITORS];
    Samples waits, memory[ROLE_COUNT];
    long list_memory;
    int moves_missing;
} Crowd;

static const Script *write_script(Typist *typist)
{
    Script *script = harness_alloc(sizeof *script);

    script->typist = typist;
    for (int i = 0; i < TURNS; i++) {
        Turn turn;

        if (!typist_take_turn(typist, &turn))
            typist_undo(typist, &turn);
        script->turns[i] = turn_keys(&turn);
    }
    return script;
}

static const Sandbox *open_arcade(void)
{
    const Sandbox *box = sandbox_new();

    harness_check(mkdir(box->shared, 0700), box->shared);
    return box;
}

static Pty *log_in(const Sandbox *box, const char *name, const char *words)
{
    Launch launch = {
        .words = harness_format("host --player %s --max-players %d", name, VISITORS + 1),
        .env = LIST(harness_format("SSH_ORIGINAL_COMMAND=%s", words)),
    };

    return probe_start(box, launch, NULL);
}

/* `slot` names the file in which the visitor's game will be saved. */
static void arrive(Crowd *crowd, const Sandbox *box, Role role, const char *words, const char *slot)
{
    int number = crowd->count++;
    const char *name = harness_format("visitor%d", number);
    const char *record = harness_format(SANDBOX_STATE "/players/%s/current/%s.qdr", name, slot);

    crowd->visitors[number] = (Visitor){role, .record = sandbox_path(box, record)};
    crowd->terminals[number] = (Terminal){.pty = log_in(box, name, words)};
}

static void give_script(Crowd *crowd, int number, const Script *script)
{
    crowd->visitors[number].script = script;
    crowd->terminals[number].turns = script->turns;
}

static void add_player(Crowd *crowd, const Sandbox *box, const Script *const scripts[])
{
    int number = crowd->count;
    const Script *script = scripts[number % SCRIPTS];

    arrive(crowd, box, PLAYER, typist_words(script->typist),
           script->typist->game.setup.rules->name);
    give_script(crowd, number, script);
    crowd->terminals[number].waits = &crowd->waits;
}

/* Only in these two games does a bot need more than TURNS to end a board, and no piece falls. */
static void add_racer(Crowd *crowd, const Sandbox *box, Role role, int race)
{
    const char *game = race % 2 ? "diamond" : "cluster";
    const char *rivals =
        role == BOT_RACER ? "--bot regular" : harness_format("--room room%d", race);

    arrive(crowd, box, role, harness_format("race %s %s", game, rivals),
           harness_format("%s-race", game));
}

static void add_watcher(Crowd *crowd, const Sandbox *box, int player)
{
    arrive(crowd, box, WATCHER, harness_format("watch visitor%d", player), "");
}

/* Space starts a timed game, and says in a lobby that one is ready. */
static void press_space(const Crowd *crowd, Role role)
{
    for (int i = 0; i < crowd->count; i++) {
        const Visitor *visitor = &crowd->visitors[i];

        if (visitor->role == role &&
            (role != PLAYER || game_is_timed(&visitor->script->typist->game)))
            probe_press(crowd->terminals[i].pty, " ");
    }
}

/* A race's seed is known only from its record. */
static void await_race(Crowd *crowd, int number)
{
    const char *record = crowd->visitors[number].record;
    const double deadline = harness_now() + PATIENCE_MS;
    Game saved;

    while (access(record, F_OK) != 0) {
        if (harness_now() > deadline)
            harness_fail("the race of visitor%d never began", number);
        traffic_wait(crowd->terminals, crowd->count, LOOK_EVERY_MS);
    }
    saved_game_read(record, &saved);
    give_script(crowd, number, write_script(typist_from(&saved.setup)));
    game_free(&saved);
}

static void fill_arcade(Crowd *crowd, const Sandbox *box, int hundreds,
                        const Script *const scripts[])
{
    int players = hundreds * roles[PLAYER].share;
    int watchers = hundreds * roles[WATCHER].share;

    for (int i = 0; i < players; i++)
        add_player(crowd, box, scripts);
    for (int i = 0; i < watchers; i++)
        add_watcher(crowd, box, i * (players - 1) / (watchers - 1));

    int first_racer = crowd->count;
    for (int i = 0; i < hundreds * roles[ROOM_RACER].share; i++)
        add_racer(crowd, box, ROOM_RACER, i / ROOM_SIZE);
    press_space(crowd, ROOM_RACER);
    for (int i = 0; i < hundreds * roles[BOT_RACER].share; i++)
        add_racer(crowd, box, BOT_RACER, i);
    for (int i = first_racer; i < crowd->count; i++)
        await_race(crowd, i);
    traffic_wait(crowd->terminals, crowd->count, COUNTDOWN_MS);
}

static void play(Crowd *crowd)
{
    press_space(crowd, PLAYER);
    traffic_play(crowd->terminals, crowd->count, TURNS, TURN_MS);
    for (int i = 0; i < crowd->count; i++) {
        const Terminal *terminal = &crowd->terminals[i];

        if (terminal->bytes < (long)TURNS * BYTES_A_TURN_SEEN)
            harness_fail("visitor%d saw no game", i);
        samples_add(&crowd->memory[crowd->visitors[i].role],
                    (double)probe_memory(terminal->pty, "Private_Dirty"));
    }
}

/* One more visitor, who stays at the list of games until it has been read a second time. */
static long weigh_list(Crowd *crowd, const Sandbox *box)
{
    Pty *pty = log_in(box, "reader", "watch");

    traffic_wait(crowd->terminals, crowd->count, LIST_MS);
    return probe_memory(pty, "Private_Dirty");
}

/* Each leaves by SIGKILL, so a move counts only if it was saved as it was made. */
static void leave(Crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        const Visitor *visitor = &crowd->visitors[i];

        probe_stop(crowd->terminals[i].pty);
        if (visitor->script)
            crowd->moves_missing += typist_count_missing(visitor->script->typist, visitor->record);
    }
}

static void compare_waits(const char *name, Crowd *alone, Crowd *together, int percent, int factor)
{
    double lone_wait = 1000 * samples_percentile(&alone->waits, percent);

    table_row(harness_format("%s, alone", name), lone_wait, (Goal){NO_GOAL, 0},
              harness_format("of %zu", alone->waits.count));
    table_row(harness_format("%s, among %d", name, together->count),
              1000 * samples_percentile(&together->waits, percent),
              (Goal){AT_MOST, factor * lone_wait}, harness_format("of %zu", together->waits.count));
}

static void report(Crowd *alone, Crowd *together)
{
    table_begin("Key to screen, microseconds", 0);
    compare_waits("median", alone, together, 50, 2);
    compare_waits("99th percentile", alone, together, 99, 3);
    table_begin("Private dirty memory at most, kB", 0);
    for (int role = 0; role < ROLE_COUNT; role++) {
        Samples *memory = &together->memory[role];

        table_row(harness_format("%zu %s", memory->count, roles[role].name),
                  samples_percentile(memory, 100), (Goal){UNDER, MEGABYTE_IN_KB},
                  harness_format("median %.0f", samples_median(memory)));
    }
    table_row("one at the list of all games", (double)together->list_memory,
              (Goal){UNDER, MEGABYTE_IN_KB}, "");
    table_begin("Moves", 0);
    table_row("missing from the records", alone->moves_missing + together->moves_missing,
              (Goal){AT_MOST, 0}, "");
}

/* Each terminal takes a descriptor, and 1,024 is a common soft limit. */
static void allow_descriptors(void)
{
    struct rlimit limit;

    harness_check(getrlimit(RLIMIT_NOFILE, &limit), "getrlimit");
    limit.rlim_cur = limit.rlim_max;
    harness_check(setrlimit(RLIMIT_NOFILE, &limit), "setrlimit");
}

int main(int argc, char *argv[])
{
    static Crowd alone, together;
    const Script *scripts[SCRIPTS];
    long size = argc > 1 ? strtol(argv[1], NULL, 10) : VISITORS;

    if (size < 100 || size > VISITORS || size % 100 != 0)
        harness_fail("a crowd is a multiple of 100, up to %d", VISITORS);
    allow_descriptors();
    for (int i = 0; i < SCRIPTS; i++)
        scripts[i] = write_script(typist_new(mode_at(i % MODE_COUNT), 1 + (uint64_t)i));
    for (int i = 0; i < LONE_PLAYERS; i++)
        add_player(&alone, open_arcade(), scripts);
    play(&alone);
    leave(&alone);

    const Sandbox *box = regulars_sign_up(1);
    regulars_play(box, day_today(), 1);
    regulars_share_entries(box, ACCOUNTS_A_VISITOR * (int)size, 0);
    sync();
    fill_arcade(&together, box, (int)size / 100, scripts);
    play(&together);
    together.list_memory = weigh_list(&together, box);
    leave(&together);
    report(&alone, &together);
    return 0;
}
