/* Finds the arcade that a tool is to act on, and runs the tool as its owner. */
#include "cli/run.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade/identity.h"
#include "cli/arcade/plan.h"
#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "core/text.h"
#include "store/arcade/notes.h"

static const struct {
    int (*run)(const Store *store, const Invocation *invocation);
    bool only_reads;
} tools[ARCADE_COMMAND_COUNT] = {
    [ARCADE_PLAYERS] = {arcade_players, true}, [ARCADE_RENAME] = {arcade_rename, false},
    [ARCADE_BAN] = {arcade_ban, false},        [ARCADE_UNBAN] = {arcade_unban, false},
    [ARCADE_REMOVE] = {arcade_remove, false},  [ARCADE_CLOSE] = {arcade_close, false},
    [ARCADE_OPEN] = {arcade_open, false},      [ARCADE_CHECK] = {arcade_check, true},
    [ARCADE_MEND] = {arcade_mend, false},
};

/* Root's own state folder has no players, so plain `sudo` means the arcade that `serve` makes. */
static bool means_default_arcade(void)
{
    Store store;

    store_open_hosted(&store, NULL);
    return !getenv("XDG_STATE_HOME") && access(store.seats, F_OK) != 0 &&
           access(ARCADE_DIR, F_OK) == 0;
}

/* The owner may not be able to reach the working folder, so `real` gets the whole path. */
static bool point_at(const char *dir, Path *real)
{
    char *found = realpath(dir, NULL);

    text_format(real->text, sizeof real->text, "%s", found ? found : "");
    free(found);

    Path state = path_in(real->text, ARCADE_STATE);
    return (access(state.text, F_OK) == 0 && setenv("XDG_STATE_HOME", state.text, true) == 0 &&
            setenv("QUADRILLE_SHARED", path_in(real->text, ARCADE_SHARED).text, true) == 0 &&
            setenv("QUADRILLE_WELCOME", path_in(real->text, ARCADE_WELCOME).text, true) == 0) ||
           output_refuse("there is no arcade in %s: %s", dir, strerror(errno));
}

/* In a copy that is still root's, root would follow any link that the account had planted. */
static bool is_handed_over(const char *dir)
{
    struct stat status;

    return (lstat(path_in(dir, ARCADE_STATE).text, &status) == 0 && status.st_uid != 0) ||
           output_refuse("%s has no account yet; run arcade serve on it first", dir);
}

static bool open_as_owner(Store *store, const char *dir)
{
    store_open_hosted(store, NULL);
    if (geteuid() == 0 && !identity_become(identity_of_path(store->account)))
        return output_refuse("cannot become the owner of %s: %s", store->account, strerror(errno));
    store_open_hosted(store, NULL);
    if (access(store->account, F_OK) == 0 || (errno == ENOENT && (dir || getenv("XDG_STATE_HOME"))))
        return true;
    return output_refuse("there is no arcade at %s: %s; name one with --dir%s", store->account,
                         strerror(errno), errno == EACCES ? ", and use sudo" : "");
}

int run_arcade(const Invocation *invocation)
{
    ArcadeCommandId id = (ArcadeCommandId)(invocation->command - arcade_commands);
    Invocation aimed = *invocation;
    Store store;
    Path dir;

    if (id == ARCADE_SERVE || id == ARCADE_CONFIGURATION)
        return (id == ARCADE_SERVE ? arcade_serve : arcade_config)(invocation);
    if (!aimed.texts[TEXT_DIR] && means_default_arcade())
        aimed.texts[TEXT_DIR] = ARCADE_DIR;
    if (aimed.texts[TEXT_DIR]) {
        if (!point_at(aimed.texts[TEXT_DIR], &dir) || !is_handed_over(dir.text))
            return EXIT_FAILURE;
        aimed.texts[TEXT_DIR] = dir.text;
    }
    if (!open_as_owner(&store, aimed.texts[TEXT_DIR]))
        return EXIT_FAILURE;
    if (tools[id].only_reads)
        return tools[id].run(&store, &aimed);

    int lock = notes_lock(&store, LOCK_TO_CHANGE, LOCK_PATIENCE);
    if (lock < 0)
        return output_fail(EXIT_FAILURE, "cannot lock %s: %s", store.account, strerror(errno));

    int status = tools[id].run(&store, &aimed);
    file_close(&lock);
    return status;
}
