/* A full play account: many players at once, with every game public in the shared folder. */
#include <poll.h>
#include <string.h>

#include "bench/figures.h"
#include "bench/probe.h"
#include "bench/typist.h"

enum {
    PLAYERS = 200,
    SCRIPTS = 2 * MODE_COUNT,
    TURNS = 40,
    TURN_MS = 500,
    LONE_TURN_MS = 25, /* quicker, or one player's hundreds of samples would take minutes */
};

/* Worked out beforehand, so that no bot runs while the players are timed. */
typedef struct {
    Typist *typist;
    const char *turns[TURNS];
} Script;

typedef struct {
    const Script *script;
    const char *name;
    Pty *pty;
    int turn;
    double due;     /* of the next turn */
    double sent_at; /* of the keys that await an answer, or 0 */
    long all_read;  /* probe_bytes_read, once those keys are in */
} Visitor;

typedef struct {
    Samples waits, private_dirty, proportional;
    int moves_missing;
} Findings;

static void write_script(Script *script, int number)
{
    script->typist = typist_new(mode_at(number % MODE_COUNT), 1 + (uint64_t)number);
    for (int i = 0; i < TURNS; i++) {
        Turn turn;

        if (!typist_take_turn(script->typist, &turn))
            typist_undo(script->typist, &turn);
        script->turns[i] = "";
        for (int key = 0; key < turn.count; key++)
            script->turns[i] = harness_format("%s%s", script->turns[i], turn.keys[key]);
    }
}

static Visitor arrive(const Sandbox *box, const Script *script, const char *name)
{
    Launch launch = {
        .words = harness_format("host --player %s --max-players %d", name, PLAYERS),
        .env = LIST(harness_format("SSH_ORIGINAL_COMMAND=%s", typist_words(script->typist))),
    };

    return (Visitor){script, name, .pty = probe_start(box, launch, NULL)};
}

static void send_turn(Visitor *visitor, int turn_time)
{
    const char *keys = visitor->script->turns[visitor->turn++];

    visitor->all_read = probe_bytes_read(visitor->pty) + (long)strlen(keys);
    probe_take(visitor->pty);
    visitor->sent_at = harness_now();
    visitor->due += turn_time;
    pty_send(visitor->pty, keys);
}

/* What comes before the keys have been read is an earlier move's animation. */
static void take_output(Visitor *visitor, Samples *waits)
{
    bool is_answer = visitor->sent_at > 0 && probe_bytes_read(visitor->pty) >= visitor->all_read;

    if (probe_take(visitor->pty) > 0 && is_answer) {
        samples_add(waits, harness_now() - visitor->sent_at);
        visitor->sent_at = 0;
    }
}

/* Returns whether the visitor has more to send or to see. */
static bool attend(Visitor *visitor, int turn_time, double now)
{
    if (visitor->sent_at > 0 && now > visitor->sent_at + PATIENCE_MS)
        harness_fail("%s got no answer", visitor->name);
    if (visitor->sent_at == 0 && visitor->turn < TURNS && now >= visitor->due)
        send_turn(visitor, turn_time);
    return visitor->sent_at > 0 || visitor->turn < TURNS;
}

static void play(Visitor visitors[], int count, int turn_time, Samples *waits)
{
    struct pollfd terminals[PLAYERS];

    for (int i = 0; i < count; i++)
        if (game_is_timed(&visitors[i].script->typist->game))
            probe_press(visitors[i].pty, " ");
    for (int i = 0; i < count; i++) {
        terminals[i] = (struct pollfd){.fd = visitors[i].pty->fd, .events = POLLIN};
        visitors[i].due = harness_now() + (double)turn_time * i / count;
    }
    for (bool goes_on = true; goes_on;) {
        poll(terminals, (nfds_t)count, 1);
        for (int i = 0; i < count; i++)
            if (terminals[i].revents)
                take_output(&visitors[i], waits);

        double now = harness_now();
        goes_on = false;
        for (int i = 0; i < count; i++)
            goes_on |= attend(&visitors[i], turn_time, now);
    }
}

/* Each leaves by SIGKILL, so a move counts only if it was saved as it was made. */
static void leave(const Sandbox *box, const Visitor visitors[], int count, Findings *findings)
{
    for (const Visitor *visitor = visitors; visitor < visitors + count; visitor++) {
        probe_settle(visitor->pty);
        samples_add(&findings->private_dirty, (double)probe_memory(visitor->pty, "Private_Dirty"));
        samples_add(&findings->proportional, (double)probe_memory(visitor->pty, "Pss"));
    }
    for (const Visitor *visitor = visitors; visitor < visitors + count; visitor++) {
        const char *state = harness_format(SANDBOX_STATE "/players/%s", visitor->name);

        probe_stop(visitor->pty);
        findings->moves_missing +=
            typist_count_missing(visitor->script->typist, sandbox_path(box, state));
    }
}

/* The players take the scripts in turn, going round as often as it takes. */
static void host(const Script scripts[], int count, int turn_time, Findings *findings)
{
    const Sandbox *box = sandbox_new();
    Visitor visitors[PLAYERS];

    sandbox_make_shared(box);
    for (int i = 0; i < count; i++)
        visitors[i] = arrive(box, &scripts[i % SCRIPTS], harness_format("player%d", i));
    play(visitors, count, turn_time, &findings->waits);
    if (sandbox_list(box, harness_format("%s/*.live.*", box->shared)).count != count)
        harness_fail("not every game is public");
    leave(box, visitors, count, findings);
}

static void print_findings(const char *title, Findings *findings)
{
    const Goal none = {NO_GOAL, 0};
    Samples *waits = &findings->waits;

    table_begin(title, 0);
    table_row("key to screen, median, microseconds", 1000 * samples_median(waits), none, "");
    table_row("key to screen, 99th percentile", 1000 * samples_percentile(waits, 99), none,
              harness_format("of %zu", waits->count));
    table_row("private dirty memory a player, kB", samples_median(&findings->private_dirty), none,
              "");
    table_row("with its share of the rest (PSS), kB", samples_median(&findings->proportional), none,
              "");
    table_row("moves missing from the records", findings->moves_missing, (Goal){AT_MOST, 0}, "");
}

int main(void)
{
    Script scripts[SCRIPTS];
    Findings alone = {0};
    Findings together = {0};

    for (int i = 0; i < SCRIPTS; i++)
        write_script(&scripts[i], i);
    for (int i = 0; i < SCRIPTS; i++)
        host(&scripts[i], 1, LONE_TURN_MS, &alone);
    print_findings("One player", &alone);
    host(scripts, PLAYERS, TURN_MS, &together);
    print_findings(harness_format("%d players, two moves a second each", PLAYERS), &together);
    return 0;
}
