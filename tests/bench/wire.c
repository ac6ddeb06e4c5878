/* What quadrille costs a link and a host, beside its peers. Arguments pick some of the tables. */
#include <stdio.h>
#include <string.h>

#include "bench/figures.h"
#include "bench/moves.h"
#include "bench/peers.h"
#include "bench/slow.h"
#include "bench/typist.h"

enum {
    SUBJECTS_MAX = 1 + MODE_COUNT + PEER_COUNT,
    STARTS = 41,
    PRESSES = 400,
    WARM_TURNS = 12,
    IDLE_SECONDS = 8, /* a timed game pauses itself at 10 */
    SETTLING_MS = 400,
    WARM_MOVES = 500,
    LONG_MOVES = 10000,
    MOVES_A_WRITE = 10,
    BYTES_A_MOVE = 32,
};

/* A program in a comparison: quadrille's menu, one of its games, or a peer. */
typedef struct {
    const char *name;
    const Rules *rules;
    const Peer *peer;
    const Sandbox *box;
    Pty *pty;
    const char *keys[2]; /* there and back */
} Subject;

typedef struct {
    int count;
    Subject items[SUBJECTS_MAX];
} Subjects;

static Subjects list_subjects(void)
{
    Subjects subjects = {1, {{.name = "menu", .keys = {PTY_DOWN, PTY_UP}}}};

    for (int i = 0; i < MODE_COUNT; i++)
        subjects.items[subjects.count++] =
            (Subject){mode_at(i)->name, mode_at(i), .keys = {PTY_RIGHT, PTY_LEFT}};
    for (const Peer *peer = peers; peer < peers + PEER_COUNT; peer++)
        if (peer_path(peer))
            subjects.items[subjects.count++] =
                (Subject){peer->name, .peer = peer, .keys = {peer->right, peer->left}};
    for (int i = 0; i < subjects.count; i++)
        subjects.items[i].box = sandbox_new();
    return subjects;
}

/* The goal for quadrille is `factor` times the yardstick's median. */
static void compare(const Subjects *subjects, Samples samples[], double factor)
{
    Goal goal = {NO_GOAL, 0};

    for (int i = 0; i < subjects->count; i++)
        if (subjects->items[i].peer == &peers[YARDSTICK])
            goal = (Goal){AT_MOST, factor * samples_median(&samples[i])};
    for (int i = 0; i < subjects->count; i++)
        table_row(subjects->items[i].name, samples_median(&samples[i]),
                  subjects->items[i].peer ? (Goal){NO_GOAL, 0} : goal, "");
}

static void report_start(void)
{
    Subjects subjects = list_subjects();
    Samples times[SUBJECTS_MAX] = {0};
    Samples bytes[SUBJECTS_MAX] = {0};

    for (int round = 0; round < STARTS; round++) {
        for (int i = 0; i < subjects.count; i++) {
            const Subject *subject = &subjects.items[i];
            Launch launch = {.program = subject->peer ? peer_path(subject->peer) : NULL};
            Reply reply;

            if (subject->rules)
                launch.words = harness_format("%s --seed %d", subject->name, round);
            probe_stop(probe_start(subject->box, launch, &reply));
            samples_add(&times[i], reply.last);
            samples_add(&bytes[i], (double)reply.bytes);
        }
    }
    table_begin("Time to the first screen, ms", 2);
    compare(&subjects, times, 1);
    table_begin("Bytes of the first screen", 0);
    compare(&subjects, bytes, 1);
}

static Pty *play_a_while(const Rules *rules, const Sandbox *box)
{
    Typist *typist = typist_new(rules, 1);
    Pty *pty = probe_start(box, (Launch){.words = typist_words(typist)}, NULL);
    Turn turn;

    if (game_is_timed(&typist->game))
        probe_press(pty, " ");
    for (int i = 0; i < WARM_TURNS && typist_take_turn(typist, &turn); i++)
        for (int key = 0; key < turn.count; key++)
            probe_press(pty, turn.keys[key]);
    typist_check(typist, box);
    return pty;
}

static void report_keys(void)
{
    Subjects subjects = list_subjects();
    Samples times[SUBJECTS_MAX] = {0};
    Samples memory[SUBJECTS_MAX] = {0};

    for (Subject *subject = subjects.items; subject < subjects.items + subjects.count; subject++)
        subject->pty = subject->peer    ? peer_play(subject->peer, subject->box)
                       : subject->rules ? play_a_while(subject->rules, subject->box)
                                        : probe_start(subject->box, (Launch){0}, NULL);
    for (int round = 0; round < PRESSES; round++) {
        for (int i = 0; i < subjects.count; i++) {
            const Subject *subject = &subjects.items[i];

            probe_take(subject->pty);

            Reply reply = probe_press(subject->pty, subject->keys[round % 2]);
            if (reply.bytes > 0)
                samples_add(&times[i], reply.first);
        }
    }
    for (int i = 0; i < subjects.count; i++)
        samples_add(&memory[i], (double)probe_memory(subjects.items[i].pty, "Private_Dirty"));
    table_begin("Key to first byte, ms", 3);
    compare(&subjects, times, 2);
    table_begin("Private dirty memory, kB", 0);
    compare(&subjects, memory, 1.5);
}

static void repeat_keys(Pty *pty, const char *keys, int moves)
{
    char burst[MOVES_A_WRITE + 1] = "";

    for (size_t i = 0; i < MOVES_A_WRITE; i++)
        burst[i] = keys[i % strlen(keys)];
    for (int made = 0; made < moves; made += MOVES_A_WRITE)
        probe_press(pty, burst);
}

static void report_growth(void)
{
    static const struct {
        const char *name, *words, *keys;
    } games[] = {
        {"pipes, discards", "pipes", "x"},
        {"get47, deals", "get47", "x"},
        {"sword, shifts", "sword --untimed", "lh"},
    };

    table_begin("Memory for each standing move, bytes", 1);
    for (int i = 0; i < COUNT_OF(games); i++) {
        const Sandbox *box = sandbox_new();
        Pty *pty = probe_start(box, (Launch){.words = games[i].words}, NULL);
        Game saved;

        repeat_keys(pty, games[i].keys, WARM_MOVES);

        long before = probe_memory(pty, "Private_Dirty");
        repeat_keys(pty, games[i].keys, LONG_MOVES);

        long gained = probe_memory(pty, "Private_Dirty") - before;
        table_row(games[i].name, 1024.0 * (double)gained / LONG_MOVES,
                  (Goal){AT_MOST, BYTES_A_MOVE}, "");
        saved_game_read(sandbox_list(box, SANDBOX_STATE "/current/*.qdr").paths[0], &saved);
        if (saved.moves != WARM_MOVES + LONG_MOVES)
            harness_fail("%s: the record does not hold the moves typed", games[i].words);
        game_free(&saved);
    }
}

typedef struct {
    const char *name, *words, *keys;
    Goal wakeup_goal, byte_goal;
    Pty *pty;
    long wakeups, bytes;
} Idler;

/* The terminals answer meanwhile, since a running clock's queries are part of its cost. */
static void pass_time(int milliseconds)
{
    for (const double end = harness_now() + milliseconds; harness_now() < end;)
        pty_pump_all(10);
}

static void leave_alone(Idler idlers[], int count)
{
    pass_time(SETTLING_MS);
    for (Idler *idler = idlers; idler < idlers + count; idler++)
        pty_send(idler->pty, idler->keys);
    pass_time(SETTLING_MS);
    for (Idler *idler = idlers; idler < idlers + count; idler++) {
        pty_mark(idler->pty);
        idler->wakeups = -probe_wakeups(idler->pty);
    }
    pass_time(IDLE_SECONDS * 1000);
    for (Idler *idler = idlers; idler < idlers + count; idler++) {
        idler->wakeups += probe_wakeups(idler->pty);
        idler->bytes = (long)idler->pty->byte_count;
    }
}

static void report_idle(void)
{
    const Goal none = {AT_MOST, 0};
    const Goal two = {AT_MOST, 2};
    Idler idlers[SUBJECTS_MAX + 1] = {
        {"menu", "", "", none, .byte_goal = none},
        {"diamond, paused", "diamond", " p", none, .byte_goal = none},
        {"cluster", "cluster", "l", none, .byte_goal = none},
        {"sword --untimed", "sword --untimed", "l", none, .byte_goal = none},
        {"diamond, running", "diamond", " ", .wakeup_goal = two},
        {"sword, first wave", "sword", " ", .wakeup_goal = two},
    };
    int count = 0;

    for (; idlers[count].name; count++)
        idlers[count].pty = pty_start(sandbox_new(), idlers[count].words);
    for (const Peer *peer = peers; peer < peers + PEER_COUNT; peer++)
        if (peer_path(peer))
            idlers[count++] =
                (Idler){peer->name, .keys = "", .pty = peer_play(peer, sandbox_new())};
    leave_alone(idlers, count);
    table_begin("Idle: wakeups a second", 2);
    for (const Idler *idler = idlers; idler < idlers + count; idler++)
        table_row(idler->name, (double)idler->wakeups / IDLE_SECONDS, idler->wakeup_goal, "");
    table_begin("Idle: bytes a second", 1);
    for (const Idler *idler = idlers; idler < idlers + count; idler++)
        table_row(idler->name, (double)idler->bytes / IDLE_SECONDS, idler->byte_goal, "");
}

static const struct {
    const char *name;
    void (*report)(void);
} PARTS[] = {
    {"sideways", report_sideways}, {"animated", report_animated_moves},
    {"plain", report_plain_moves}, {"idle", report_idle},
    {"start", report_start},       {"keys", report_keys},
    {"growth", report_growth},     {"slow", report_slow_link},
    {"long", report_long_link},
};

static int part_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (strcmp(PARTS[i].name, name) == 0)
            return i;
    harness_fail("no part is called %s; tests/bench/README lists them", name);
}

int main(int argc, char *argv[])
{
    for (int i = 0; i < (argc > 1 ? argc - 1 : COUNT_OF(PARTS)); i++) {
        PARTS[argc > 1 ? part_named(argv[i + 1]) : i].report();
        harness_cleanup();
    }
    return 0;
}
