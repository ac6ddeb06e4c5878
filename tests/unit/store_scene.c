#include "store_scene.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "modes/modes.h"
#include "puzzle/daily.h"
#include "puzzle/puzzles.h"
#include "store/arcade/disk.h"
#include "store/host/publish.h"

enum { OPEN_TO_ALL = 01777, ACTORS_MAX = 32, HANG_SECONDS = 300 };

StoreScene scene;

static History history;
static Store history_store;
static pid_t actors[ACTORS_MAX];
static int link_to_test = -1;
static struct rlimit file_size_limit;

static void move_home(const char *name)
{
    setenv("HOME", path_in(scene.root.text, "%s", name).text, 1);
    store_open(&scene.store);
}

/* Takes the place of the program's, in every unit test. */
Day day_today(void)
{
    return SCENE_TODAY;
}

int scene_set_up(void **state)
{
    (void)state;
    alarm(HANG_SECONDS);
    scene = (StoreScene){.root = {"/tmp/quadrille-store-XXXXXX"}, .today = SCENE_TODAY};
    assert_non_null(mkdtemp(scene.root.text));

    Path shared = path_in(scene.root.text, "shared");
    assert_int_equal(mkdir(shared.text, 0), 0);
    assert_int_equal(chmod(shared.text, OPEN_TO_ALL) | chmod(scene.root.text, OPEN_TO_ALL), 0);
    setenv("QUADRILLE_SHARED", shared.text, 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    move_home("home");
    return getrlimit(RLIMIT_FSIZE, &file_size_limit);
}

int scene_tear_down(void **state)
{
    (void)state;
    for (int i = 0; i < ACTORS_MAX; i++)
        if (actors[i])
            actor_kill((Actor){actors[i], -1});
    scene_free_disk();
    history_close(&history);
    scene_remove(scene.root);
    return 0;
}

Store scene_hosted(const char *player)
{
    Store store;

    store_open_hosted(&store, player);
    return store;
}

History *scene_history(const Store *store)
{
    history_close(&history);
    history_store = *store;
    history.store = &history_store;
    assert_true(history_read(&history, -1));
    return &history;
}

void scene_publish(const Store *store, Day today)
{
    publish_history(scene_history(store), today);
    disk_update(&history_store, &history, today);
}

void scene_need_root(void)
{
    if (geteuid() != 0)
        skip();
}

void scene_become(uid_t user)
{
    char name[32];

    assert_int_equal(setgid(user), 0);
    assert_int_equal(setuid(user), 0);
    umask(0777);
    text_format(name, sizeof name, "home-%u", (unsigned)user);
    move_home(name);
}

Setup script_setup(Script script)
{
    Setup setup;

    setup_init(&setup, &pipes_rules, script.seed);
    if (script.size)
        setup.options[PIPES_OPTION_SIZE] = script.size;
    if (!script.is_chosen)
        setup.origin = script.is_daily ? ORIGIN_DAILY : ORIGIN_RANDOM;
    setup.started = INT64_C(1700000000) + script.pace;
    return setup;
}

static int side_of(Script script)
{
    return script_setup(script).options[PIPES_OPTION_SIZE];
}

Move script_move(Script script, uint32_t index)
{
    int side = side_of(script);
    Move move = move_at(PIPES_PLACE, (Cell){(int)index % side, (int)index / side});

    move.time = (index + 1) * (PlayTime)script.pace;
    return move;
}

void script_continue(Script script, Save *save, Game *game, int count)
{
    for (int i = 0; i < count; i++) {
        Move move = script_move(script, game->moves);

        assert_null(game_play(game, move, NULL));
        save_append(save, move);
    }
}

void script_begin(Script script, Save *save, Game *game, int count)
{
    Setup setup = script_setup(script);

    game_start(game, &setup);
    save_begin(save, &setup, NULL);
    script_continue(script, save, game, count);
}

void script_play(Script script, const Store *store)
{
    Save save;
    Game game;

    save_init(&save, store);
    script_begin(script, &save, &game, side_of(script) * side_of(script));
    save_finish(&save);
    save_close(&save, &game);
    game_free(&game);
    scene_publish(store, scene.today);
}

void script_save(Script script, Path path)
{
    Setup setup = script_setup(script);
    char text[HEADER_TEXT_SIZE];
    size_t length = record_format_header(&setup, text);

    for (int i = 0; i < side_of(script) * side_of(script); i++)
        length += record_format_move(setup.rules, script_move(script, (uint32_t)i), text + length);
    scene_write(path, text);
}

Setup scene_daily(const Rules *rules, Day day)
{
    Setup setup = daily_make(rules, day);

    setup.origin = ORIGIN_DAILY;
    return setup;
}

void scene_solve(Save *save, Game *game, int pace, int turns)
{
    for (; turns > 0 && game->state.status == STATUS_PLAYING; turns--) {
        Plan plan = puzzle_advise(game).plan;

        assert_true(plan.count > 0);
        for (Move *move = plan.moves; move < plan.moves + plan.count; move++) {
            move->time = game->state.clock + (PlayTime)pace;
            assert_null(game_play(game, *move, NULL));
            save_append(save, *move);
        }
    }
}

void scene_play_puzzle(const Store *store, Setup setup, int pace, const Move *first)
{
    Save save;
    Game game;

    save_init(&save, store);
    game_start(&game, &setup);
    save_begin(&save, &setup, NULL);
    if (first) {
        assert_null(game_play(&game, *first, NULL));
        save_append(&save, *first);
    }
    scene_solve(&save, &game, pace, INT_MAX);
    save_close(&save, &game);
    game_free(&game);
    scene_publish(store, scene.today);
}

Contents scene_read(Path path)
{
    Contents contents = {""};
    int fd = open(path.text, O_RDONLY);

    assert_true(fd >= 0);
    assert_in_range(read(fd, contents.text, sizeof contents.text), 0, sizeof contents.text - 1);
    close(fd);
    return contents;
}

static void put(Path path, int flags, const char *text)
{
    int fd = file_create(path.text, O_WRONLY | flags);

    assert_true(file_write(fd, text, strlen(text)));
    close(fd);
}

void scene_write(Path path, const char *text)
{
    put(path, O_TRUNC, text);
}

void scene_append(Path path, const char *text)
{
    put(path, O_APPEND, text);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scene_remove(Path path)
{
    assert_int_equal(nftw(path.text, remove_one, 16, FTW_DEPTH | FTW_PHYS), 0);
}

static int match(Path pattern, Path *first)
{
    glob_t found = {0};
    int count = glob(pattern.text, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;

    text_format(first->text, sizeof first->text, "%s", count ? found.gl_pathv[0] : "");
    globfree(&found);
    return count;
}

int scene_count(Path pattern)
{
    Path first;

    return match(pattern, &first);
}

Path scene_find(Path pattern)
{
    Path first;

    assert_true(match(pattern, &first) > 0);
    return first;
}

Path scene_entries(const char *rest)
{
    return path_in(scene.store.shared, "*/%s", rest);
}

void scene_fill_disk(off_t bytes)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, file_size_limit.rlim_max});
}

void scene_free_disk(void)
{
    setrlimit(RLIMIT_FSIZE, &file_size_limit);
}

static void replace_actor(pid_t old, pid_t new)
{
    int at = 0;

    while (at < ACTORS_MAX - 1 && actors[at] != old)
        at++;
    actors[at] = new;
}

Actor actor_start(void (*part)(int), int argument)
{
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);

    Actor actor = {fork(), ends[0]};
    assert_true(actor.pid >= 0);
    if (actor.pid == 0) {
        /* Otherwise a failure would jump back into this copy of the test runner. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        signal(SIGSEGV, SIG_DFL);
        close(ends[0]);
        link_to_test = ends[1];
        part(argument);
        _exit(0);
    }
    close(ends[1]);
    replace_actor(0, actor.pid);
    actor_await(&actor);
    return actor;
}

void actor_pause(void)
{
    char cue;

    assert_int_equal(write(link_to_test, "", 1), 1);
    assert_true(read(link_to_test, &cue, 1) >= 0);
}

void actor_resume(const Actor *actor)
{
    assert_int_equal(write(actor->link, "", 1), 1);
}

void actor_await(const Actor *actor)
{
    char cue;

    assert_true(read(actor->link, &cue, 1) >= 0);
}

static int reap(Actor actor)
{
    int status = -1;

    waitpid(actor.pid, &status, 0);
    replace_actor(actor.pid, 0);
    file_close(&actor.link);
    return status;
}

void actor_finish(Actor actor)
{
    shutdown(actor.link, SHUT_WR);
    assert_int_equal(reap(actor), 0);
}

void actor_kill(Actor actor)
{
    kill(actor.pid, SIGKILL);
    reap(actor);
}
