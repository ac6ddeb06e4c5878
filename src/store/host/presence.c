#include "store/host/presence.h"

#include <unistd.h>

#include "core/text.h"
#include "store/host/claim.h"

#define HERE "here"
#define WATCHING "watching"

/* The seats bound this account's own files. */
enum { FILES_AN_ACCOUNT = 1000 };

void presence_begin(Presence *presence, const Store *store, const char *watched)
{
    if (presence->is_there || !*store->shared || (!watched && store_is_guest(store)))
        return;

    HostAccount self = shared_join(store);
    Path stem =
        path_in(watched ? WATCHING : HERE, "%s%c%s", watched ? shared_mark(watched).text : "",
                store_is_guest(store) ? '+' : '@', store->player);

    shared_make_parents(&self, stem.text);
    presence->fd = file_create_draft(shared_own_path(&self, stem.text).text, &presence->path);
    presence->is_there = presence->fd >= 0;
    /* It is private until it is held, so that nobody takes it for a dead one. */
    held_lock(presence->fd, 0, F_WRLCK);
    fchmod(presence->fd, PUBLIC_FILE);
}

void presence_end(Presence *presence)
{
    if (presence->is_there) {
        unlink(presence->path.text);
        file_close(&presence->fd);
    }
    presence->is_there = false;
}

/* What a killed process of this account left is removed. */
static bool is_held(const HostAccount *account, int folder, const char *file)
{
    int fd = shared_open_in(folder, file, account->owner, &(struct stat){0});
    bool has_holder = fd >= 0 && held_by(fd, 0, 1) != HELD_BY_NOBODY;

    if (fd >= 0 && !has_holder && account->owner == geteuid())
        unlinkat(folder, file, 0);
    file_close(&fd);
    return has_holder;
}

/* Returns how many files it had no room for. */
static int add_account(const HostAccount *account, const char *place, const char *mark, Rows *rows,
                       size_t most)
{
    DIR *folder = shared_open_folder(account, place);
    int count = 0, left_out = 0;

    for (const char *file; (file = file_next_name(&folder));) {
        if (strncmp(file, mark, strlen(mark)) != 0 ||
            (account->owner != geteuid() && ++count > FILES_AN_ACCOUNT))
            continue;

        Label name =
            label_of("%.*s", (int)(strcspn(file, ".") - strlen(mark)), file + strlen(mark));

        bool is_guest = *mark && *name.text == '+';
        const char *player = is_guest ? "" : claim_player(name.text);
        if (!player || (!is_guest && shared_is_own(account->store, account->owner, player)))
            continue;

        Row row = {.player = "a guest"};
        if (!is_guest)
            row = shared_row(account->store, account->owner, player, "");
        if (rows_have_player(rows, row.player))
            continue;
        if (rows->count >= most)
            left_out++;
        else if (is_held(account, dirfd(folder), file))
            LIST_ADD(rows, row);
    }
    return left_out;
}

static int add_all(const Store *store, const char *place, const char *mark, Rows *rows, size_t most)
{
    HostAccounts accounts = shared_accounts(store);
    int left_out = 0;

    for (size_t i = 0; i < accounts.count; i++)
        left_out += add_account(&accounts.items[i], place, mark, rows, most);
    LIST_FREE(&accounts);
    return (int)rows->count + left_out;
}

int presence_list(const Store *store, Rows *rows, size_t most)
{
    return add_all(store, HERE, "", rows, most);
}

Rows presence_watchers(const Store *store)
{
    Rows rows = {0};

    add_all(store, WATCHING, shared_mark(shared_own_name(store).text).text, &rows, SIZE_MAX);
    return rows;
}
