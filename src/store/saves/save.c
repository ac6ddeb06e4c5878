#include "store/saves/save.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/history/history.h"
#include "store/load.h"

enum { CREATE_ATTEMPTS_MAX = 8 };

void save_init(Save *save, const Store *store)
{
    *save = (Save){.store = store, .file.fd = -1};
}

static void let_go(Save *save, SaveStatus status)
{
    file_close(&save->file.fd);
    LIST_FREE(&save->unwritten);
    save->is_too_long = false;
    *save->original.text = *save->file.path.text = '\0';
    save->status = status;
}

static bool is_in_play(const Save *save)
{
    return save->status == SAVE_WRITTEN || save->status == SAVE_BEHIND;
}

static void add_text(Save *save, const char *text, size_t length)
{
    off_t size = (save->file.fd < 0 ? 0 : save->file.size) + (off_t)save->unwritten.count;

    save->is_too_long |= save->store->is_hosted && size + (off_t)length > HOST_RECORD_MAX;
    for (size_t i = 0; i < length && !save->is_too_long; i++)
        LIST_ADD(&save->unwritten, text[i]);
}

static void add_move(Save *save, Move move)
{
    char text[MOVE_TEXT_SIZE];
    size_t length = record_format_move(save->setup.rules, move, text);

    add_text(save, text, length);
}

static void add_record(Save *save, const MoveList *moves)
{
    char text[HEADER_TEXT_SIZE];
    size_t length = record_format_header(&save->setup, text);

    add_text(save, text, length);
    for (size_t i = 0; moves && i < moves->count; i++)
        add_move(save, moves->items[i]);
}

static void fall_behind(Save *save, int cause)
{
    const Store *store = save->store;

    if (save->status == SAVE_BEHIND)
        return;
    save->status = SAVE_BEHIND;
    if (store_is_guest(store))
        return;
    text_append(save->notice, NOTICE_SIZE, "This game is not being saved: %s",
                store->error ? store->error
                             : strerror(*save->file.path.text ? cause : ENAMETOOLONG));
    if (!store->is_hosted && *store->state)
        text_append(save->notice, NOTICE_SIZE, ", in %s", store->state);
    text_append(save->notice, NOTICE_SIZE, ". ");
}

/* Another process may take a free name first. */
static bool create_file(Save *save)
{
    for (int attempt = 0; attempt < CREATE_ATTEMPTS_MAX; attempt++) {
        save->file.path = waiting_new_path(save->store, &save->setup);
        if (save_file_create(&save->file))
            return true;
        if (errno != EEXIST)
            break;
    }
    return false;
}

/* The game now has a file of its own, so the old one goes, unless it was played meanwhile. */
static void remove_original(Save *save)
{
    struct stat status;

    if (*save->original.text && stat(save->original.text, &status) == 0 &&
        status.st_ino == save->original_status.st_ino &&
        status.st_size == save->original_status.st_size && fsync(save->file.fd) == 0)
        unlink(save->original.text);
    *save->original.text = '\0';
}

static void write_out(Save *save)
{
    SaveFile *file = &save->file;

    if (save->is_too_long || (save->store->is_full && file->fd < 0)) {
        fall_behind(save, save->is_too_long ? EFBIG : EDQUOT);
    } else if ((file->fd >= 0 || create_file(save)) &&
               save_file_append(file, save->unwritten.items, save->unwritten.count)) {
        LIST_FREE(&save->unwritten);
        save->status = SAVE_WRITTEN;
        remove_original(save);
    } else {
        fall_behind(save, errno);
        if (file->size == 0 && file_is_at(file->fd, file->path.text)) {
            unlink(file->path.text);
            file_close(&file->fd);
        }
    }
}

bool save_resume(Save *save, const Path *path, Game *game)
{
    MoveList moves = {0};

    let_go(save, SAVE_CLOSED);
    save->file.path = *path;
    if (waiting_take(&save->file, game)) {
        save->status = SAVE_WRITTEN;
        futimens(save->file.fd, NULL); /* it is now the latest played */
    } else {
        int cause = errno;

        if (stat(path->text, &save->original_status) != 0 || !waiting_read(path, game, &moves))
            return false;
        save->original = *path;
        fall_behind(save, cause);
    }
    save->setup = game->setup;
    save->played = game->played;
    if (save->status == SAVE_BEHIND)
        add_record(save, &moves);
    LIST_FREE(&moves);
    return true;
}

void save_begin(Save *save, const Setup *setup, const MoveList *moves)
{
    let_go(save, SAVE_CLOSED);
    save->setup = *setup;
    save->played = moves ? (uint32_t)moves->count : 0;
    waiting_make_way(save->store, setup);
    save->file.path = waiting_new_path(save->store, setup);
    add_record(save, moves);
    write_out(save);
}

/* Takes the text of a file that has been removed back into memory, to be written again. */
static void recover_text(Save *save)
{
    size_t size = (size_t)save->file.size, count = save->unwritten.count;
    char *text = resize_array(save->unwritten.items, size + count, 1);

    memmove(text + size, text, count);
    save->unwritten.items = text;
    save->unwritten.count = save->unwritten.capacity = size + count;
    save->is_too_long |= pread(save->file.fd, text, size, 0) != (ssize_t)size;
    file_close(&save->file.fd);
}

void save_check(Save *save)
{
    if (!is_in_play(save) || save->file.fd < 0 || save_file_is_held(&save->file))
        return;
    /* No other process removes the folder, so if that has gone it was done by hand. */
    if (access(path_in(save->store->state, "current").text, X_OK) == 0) {
        let_go(save, SAVE_TAKEN);
    } else {
        recover_text(save);
        write_out(save);
    }
}

void save_append(Save *save, Move move)
{
    save_check(save);
    if (!is_in_play(save))
        return;
    add_move(save, move);
    write_out(save);
    save_check(save);
    /* A game that is only looked at pushes no other out. */
    if (save->played++ == save->setup.given)
        waiting_keep_limit(save->store, save->setup.rules, save->notice);
}

/* If current/ cannot be written, the record goes straight to games/. */
static void write_somewhere(Save *save)
{
    write_out(save);
    if (save->file.fd >= 0)
        return;
    save->file.path = history_new_path(save->store, save->setup.rules);
    if (!save->is_too_long && !save->store->is_full && save_file_create(&save->file))
        write_out(save);
    if (save->status == SAVE_WRITTEN)
        save->status = SAVE_FILED;
}

void save_finish(Save *save)
{
    save_check(save);
    if (save->status == SAVE_BEHIND)
        write_somewhere(save);
    if (save->status != SAVE_WRITTEN)
        return;
    /* A record that cannot be moved is whole where it is, and the next start files it. */
    waiting_file_away(save->store, &save->setup, &save->file);
    save->status = SAVE_FILED;
}

int save_open_record(const Save *save)
{
    int fd = save->status == SAVE_WRITTEN || save->status == SAVE_FILED ? dup(save->file.fd) : -1;

    if (fd >= 0)
        lseek(fd, 0, SEEK_SET);
    return fd;
}

void save_close(Save *save, const Game *game)
{
    save_check(save);
    if (game->state.status != STATUS_PLAYING)
        save_finish(save);
    else if (save->status == SAVE_BEHIND && game->played > game->setup.given)
        write_somewhere(save);
    else if (save->status == SAVE_WRITTEN && game->played > game->setup.given)
        fsync(save->file.fd);
    let_go(save, SAVE_CLOSED);
}
