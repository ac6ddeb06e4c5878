/*
 * Monkeys on the real program: it must not crash, hang or leak, and every record must verify.
 * MONKEY_EVENTS and MONKEY_SEED choose the run, which also goes on until every screen has been
 * seen.
 */
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/record/reader.h"
#include "core/text.h"
#include "fuzz/monkey.h"
#include "harness/fixture.h"
#include "modes/modes.h"

enum { USUAL_EVENTS = 10000, EVENTS_A_HOME = 5000, EVENTS_TO_SEE_ALL = 500000, LINES_CUT = 2 };

typedef struct {
    const char *name;
    const char *marks[2]; /* both are on it */
    int sightings;
} Screen;

static Screen screens[] = {
    {"menu", {"daily", "settings"}, 0}, {"lesson offer", {"new here?", ""}, 0},
    {"lesson", {"lesson 1 of", ""}, 0}, {"options", {"options", " start"}, 0},
    {"help", {"how to play", ""}, 0},   {"daily", {"· the daily", ""}, 0},
    {"scores", {"· scores", ""}, 0},    {"settings", {"· settings", ""}, 0},
    {"ready", {"Ready?", ""}, 0},       {"pause", {"Paused", ""}, 0},
    {"boons", {"Take a boon", ""}, 0},  {"result", {"same deal again", ""}, 0},
    {"replay", {"replay", " step"}, 0}, {"players", {"· players", ""}, 0},
    {"watching", {"watching ", ""}, 0}, {"too small", {"too small", ""}, 0},
};
static int games_seen[MODE_COUNT];
static int editors_seen[MODE_COUNT];
static int records_verified;

static void look(Pty *pty)
{
    for (int i = 0; i < COUNT_OF(screens); i++)
        screens[i].sightings +=
            pty_shows(pty, screens[i].marks[0]) && pty_shows(pty, screens[i].marks[1]);
    for (int i = 0; i < MODE_COUNT; i++) {
        games_seen[i] += pty_shows(pty, mode_at(i)->name) && pty_shows(pty, " tip ");
        editors_seen[i] += pty_shows(pty, mode_at(i)->name) && pty_shows(pty, "  editor");
    }
}

static const char *unseen_screen(void)
{
    for (int i = 0; i < COUNT_OF(screens); i++)
        if (screens[i].sightings == 0)
            return screens[i].name;
    for (int i = 0; i < MODE_COUNT; i++)
        if (games_seen[i] == 0 || (editors_seen[i] == 0 && mode_form(mode_at(i), FORM_PUZZLE)))
            return mode_at(i)->name;
    return NULL;
}

static int verify_record(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    Error error;
    Game game;

    (void)status;
    (void)place;
    if (kind != FTW_F || !(strstr(path, ".qdr") || strstr(path, "/@")) ||
        strstr(path, "/medals/") || strstr(path, "/streak/") || strstr(path, "/solves/") ||
        strstr(path, "/here/"))
        return 0;

    int fd = harness_check(open(path, O_RDONLY), path);
    if (!record_read(fd, &game, NULL, &error))
        fail_msg("%s:%u: %s", path, (unsigned)error.line, error.cause);
    close(fd);
    game_free(&game);
    records_verified++;
    return 0;
}

static void verify_records(const Sandbox *box, const char *folder)
{
    if (sandbox_has(box, folder))
        assert_int_equal(nftw(sandbox_path(box, folder), verify_record, 8, FTW_PHYS), 0);
}

/* A monkey alone would hardly ever finish some of the games. The caller frees it. */
static char *nearly_over(const Sandbox *box, int mode)
{
    char *record =
        strdup(capture_run(box, harness_format("solve %s --seed 1", mode_at(mode)->name)).out);

    assert_non_null(record);
    for (int i = 0; i <= LINES_CUT; i++) {
        char *last = strrchr(record, '\n');

        assert_non_null(last);
        *last = '\0';
    }
    return record;
}

/* Leaves a climb of each game waiting at its first offer. */
static void save_climbs(const Sandbox *box)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (!mode_form(mode_at(mode), FORM_CLIMB))
            continue;

        const char *name = mode_at(mode)->name;
        const char *record =
            capture_run(box, harness_format("solve %s --climb --seed 1 --skill regular", name)).out;
        const char *end = strstr(record, " boon ");

        assert_non_null(end);
        while (*end != '\n')
            end--;
        sandbox_write(box, harness_format(SANDBOX_STATE "/current/%s-climb.qdr", name),
                      harness_format("%.*s\n", (int)(end - record), record));
    }
}

/* Two share a home, to take games from each other; the third is a neighbour. */
static uint64_t visit_new_home(char *const records[MODE_COUNT], bool has_shared, Rng *rng)
{
    const Sandbox *home = sandbox_new();
    const Sandbox *next_door = sandbox_new_neighbour(home, home->user);
    Monkey monkeys[] = {
        {.box = home, .rng = rng}, {.box = home, .rng = rng}, {.box = next_door, .rng = rng}};
    uint64_t events = 0;

    if (has_shared)
        sandbox_make_shared(home);
    for (int i = 0; i < MODE_COUNT; i++) {
        sandbox_write(home, monkey_record_name(i), records[i]);
        sandbox_write(next_door, monkey_record_name(i), records[i]);
    }
    save_climbs(home);
    while (events < EVENTS_A_HOME) {
        Monkey *monkey = &monkeys[rng_below(rng, COUNT_OF(monkeys))];

        events += (uint64_t)monkey_act(monkey);
        look(monkey->pty);
    }
    for (int i = 0; i < COUNT_OF(monkeys); i++)
        monkey_leave(&monkeys[i]);
    verify_records(home, SANDBOX_STATE);
    verify_records(next_door, SANDBOX_STATE);
    verify_records(home, home->shared);
    harness_cleanup();
    return events;
}

static uint64_t number_from(const char *variable, uint64_t usual)
{
    const char *word = getenv(variable);

    if (word && !text_to_number(word, UINT64_MAX, &usual))
        fail_msg("%s must be a number", variable);
    return usual;
}

static void monkeys_do_no_harm(void **state)
{
    uint64_t wanted = number_from("MONKEY_EVENTS", USUAL_EVENTS);
    Rng rng = {number_from("MONKEY_SEED", 1)};
    char *records[MODE_COUNT];
    uint64_t events = 0;

    for (int i = 0; i < MODE_COUNT; i++)
        records[i] = nearly_over(*state, i);
    for (int home = 0; events < wanted || (unseen_screen() && events < EVENTS_TO_SEE_ALL); home++)
        events += visit_new_home(records, home % 4 != 1, &rng);
    for (int i = 0; i < MODE_COUNT; i++) {
        print_message("%-12s seen %d times, and its editor %d\n", mode_at(i)->name, games_seen[i],
                      editors_seen[i]);
        free(records[i]);
    }
    for (int i = 0; i < COUNT_OF(screens); i++)
        print_message("%-12s seen %d times\n", screens[i].name, screens[i].sightings);
    print_message("%llu events, %d records\n", (unsigned long long)events, records_verified);
    if (unseen_screen())
        fail_msg("never seen: %s", unseen_screen());
    assert_true(records_verified > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {sandboxed_test(monkeys_do_no_harm)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
