#include "bench/regulars.h"

#include <unistd.h>

#include "core/calendar.h"
#include "core/model.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/puzzles.h"
#include "store/arcade/accounts.h"
#include "store/day_cache.h"
#include "store/host/entry.h"
#include "store/host/index.h"
#include "store/host/publish.h"
#include "store/saves/save.h"

enum { PUZZLE_THINK = 10000 };

static PublicKey key_of(int number)
{
    PublicKey key;

    text_format(key.text, sizeof key.text, "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI%043d", number);
    return key;
}

Store regulars_store(const Sandbox *box, int number)
{
    Store store = {.is_hosted = true, .is_arcade = true, .keeper = geteuid()};
    char name[PLAYER_SIZE];

    text_format(name, sizeof name, "player%d", number);
    text_format(store.account, sizeof store.account, "%s/" SANDBOX_STATE, box->home);
    text_format(store.shared, sizeof store.shared, "%s", box->shared);
    store_set_player(&store, name);
    return store;
}

Sandbox *regulars_sign_up(int count)
{
    Sandbox *box = sandbox_new();

    harness_check(mkdir(box->shared, 0700), box->shared);
    for (int i = 0; i < count; i++) {
        const Store store = regulars_store(box, i);
        const Keyring keys = {.count = 1, .items = {key_of(i)}};

        /* account_create would wait for the disk each time. */
        sandbox_write(box, path_in(store.state, "keys").text, keys.items[0].text);
        if (!account_index(&store, store.player, &keys))
            harness_fail("cannot make the account %s", store.player);
    }
    return box;
}

void regulars_play_out(Setup setup, Origin origin, Game *game, MoveList *moves)
{
    setup.origin = origin;
    game_start(game, &setup);
    while (game->state.status == STATUS_PLAYING) {
        bool has_moved =
            setup_is_puzzle(&setup)
                ? turn_play(&(Turn){puzzle_advise(game).plan, .think = PUZZLE_THINK}, game, moves)
                : model_take_turn(mode_model(setup.rules), SKILL_REGULAR, game, moves);

        if (!has_moved)
            harness_fail("a game of %s did not end", setup.rules->name);
    }
}

static void play(const Store *store, Setup setup, Origin origin)
{
    MoveList moves = {0};
    Game game;
    Save save;

    regulars_play_out(setup, origin, &game, &moves);
    save_init(&save, store);
    save_begin(&save, &game.setup, &moves);
    save_close(&save, &game);
    game_free(&game);
    LIST_FREE(&moves);
}

void regulars_play(const Sandbox *box, Day today, int days)
{
    const Store store = regulars_store(box, 0);
    History history = {.store = &store};

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        Setup game, climb;

        setup_init(&game, mode_at(mode), 1);
        setup_init(&climb, mode_form(mode_at(mode), FORM_CLIMB), 1);
        play(&store, game, ORIGIN_RANDOM);
        play(&store, climb, ORIGIN_RANDOM);
        for (int i = 0; i < days; i++)
            play(&store, day_cache_get(&store, mode_at(mode), day_add(today, -i)), ORIGIN_DAILY);
    }
    history_read(&history, -1);
    publish_history(&history, today);
    history_close(&history);
}

/* The tables are then read once, as they would have been long ago, which makes their indexes. */
void regulars_share_entries(const Sandbox *box, int count, Day first)
{
    const Store store = regulars_store(box, 0);
    const HostAccount self = shared_self(&store);
    TableNames tables = entry_tables(&self, NULL);

    for (size_t i = 0; i < tables.count; i++) {
        const char *table = tables.items[i].text;
        unsigned long period = strtoul(table, NULL, 10);

        if (period >= DAY_FIRST && period < first)
            continue;

        DIR *folder = shared_open_folder(&self, table);
        Claims claims = {0};
        char name[PLAYER_SIZE];

        for (int number = 1; number < count; number++) {
            text_format(name, sizeof name, "@player%d", number);
            harness_check(linkat(dirfd(folder), "@player0", dirfd(folder), name, 0), table);
        }
        closedir(folder);
        index_read(&self, table, &claims, &(int64_t){INT64_MAX});
        if (claims.count != (size_t)count)
            harness_fail("%s is not full", table);
        LIST_FREE(&claims);
    }
    LIST_FREE(&tables);
}

void regulars_share_games(const Sandbox *box, int count)
{
    const Listing games = sandbox_list(box, SANDBOX_STATE "/players/player0/games/*");

    for (int number = 1; number < count; number++) {
        const Store store = regulars_store(box, number);

        for (int i = 0; i < games.count; i++) {
            Path copy = history_path(&store, strrchr(games.paths[i], '/') + 1);

            harness_check(file_make_parents(copy.text) ? link(games.paths[i], copy.text) : -1,
                          copy.text);
        }
    }
}

Launch regulars_visit(const Sandbox *box, int number, const char *words)
{
    const char **env = harness_alloc(3 * sizeof *env);

    env[0] = harness_format("SSH_USER_AUTH=%s", sandbox_path(box, "auth"));
    env[1] = harness_format("SSH_ORIGINAL_COMMAND=%s", words);
    sandbox_write(box, "auth", harness_format("publickey %s\n", key_of(number).text));
    return (Launch){.words = "host --by-key", .env = env};
}
