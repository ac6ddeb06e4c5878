#include "harness/sandbox.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/date.h"

enum { OPEN_FOLDERS_MAX = 16 };

static int unlock_folder(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)place;
    if (kind == FTW_D || kind == FTW_DNR)
        chmod(path, 0700);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_tree(void *path)
{
    nftw(path, unlock_folder, OPEN_FOLDERS_MAX, FTW_PHYS);
    if (nftw(path, remove_entry, OPEN_FOLDERS_MAX, FTW_PHYS | FTW_DEPTH) != 0)
        perror(path);
}

static void hand_over(const Sandbox *box, const char *path)
{
    if (box->user != geteuid())
        harness_check(chown(path, box->user, box->user), path);
}

static void make_folder(const Sandbox *box, const char *path)
{
    if (mkdir(path, 0755) == 0)
        hand_over(box, path);
}

static char *read_file(const char *path, size_t *size)
{
    const int file = harness_check(open(path, O_RDONLY), path);
    struct stat status;

    harness_check(fstat(file, &status), path);

    char *bytes = harness_alloc((size_t)status.st_size + 1);

    *size = (size_t)harness_check((int)read(file, bytes, (size_t)status.st_size), path);
    close(file);
    return bytes;
}

static const char *beside_home(const Sandbox *box, const char *name)
{
    return harness_format("%.*s/%s", (int)(strrchr(box->home, '/') - box->home), box->home, name);
}

static void use_program(Sandbox *box, const char *program)
{
    box->program = program;

    /* The build folder may be closed to other users. */
    if (box->user != geteuid()) {
        size_t size;
        const char *bytes = read_file(program, &size);

        box->program = beside_home(box, "quadrille");
        sandbox_write_bytes(box, box->program, bytes, size);
        harness_check(chmod(box->program, 0755), box->program);
    }
}

static Sandbox *sandbox_for(uid_t user)
{
    Sandbox *box = harness_alloc(sizeof *box);
    char *root = harness_format("/tmp/quadrille-test-XXXXXX");

    harness_check(mkdtemp(root) ? 0 : -1, root);
    harness_defer(remove_tree, root);
    harness_check(chmod(root, 0755), root);
    *box = (Sandbox){.home = harness_format("%s/home", root),
                     .shared = harness_format("%s/shared", root),
                     .user = user};
    make_folder(box, box->home);
    use_program(box, harness_program());
    return box;
}

Sandbox *sandbox_new(void)
{
    return sandbox_for(geteuid());
}

Sandbox *sandbox_new_neighbour(const Sandbox *box, uid_t user)
{
    Sandbox *neighbour = sandbox_for(user);

    neighbour->shared = box->shared;
    return neighbour;
}

void sandbox_make_shared(const Sandbox *box)
{
    harness_check(mkdir(box->shared, 0700), box->shared);
    harness_check(chmod(box->shared, 01777), box->shared);
}

static void write_clock(Sandbox *box)
{
    const char *draft = beside_home(box, "clock.new");

    if (!box->clock_file) {
        box->clock_file = beside_home(box, "clock");
        use_program(box, harness_format("%s-dated", harness_program()));
    }

    /* A running program must never read half a file. */
    sandbox_write_bytes(box, draft, &box->clock, sizeof box->clock);
    harness_check(rename(draft, box->clock_file), box->clock_file);
}

void sandbox_set_date(Sandbox *box, const char *date)
{
    int64_t seconds;

    if (!date_parse(date, &seconds))
        harness_fail("'%s' is not a date", date);
    box->clock.date_offset = seconds - time(NULL);
    write_clock(box);
}

void sandbox_stop_clock(Sandbox *box)
{
    box->clock.stopped_at = (int64_t)harness_now();
    write_clock(box);
}

void sandbox_advance_clock(Sandbox *box, int milliseconds)
{
    if (!box->clock.stopped_at)
        harness_fail("only a stopped clock can be advanced");
    box->clock.stopped_at += milliseconds;
    write_clock(box);
}

const char *sandbox_path(const Sandbox *box, const char *path)
{
    return *path == '/' ? path : harness_format("%s/%s", box->home, path);
}

bool sandbox_has(const Sandbox *box, const char *path)
{
    struct stat status;

    return lstat(sandbox_path(box, path), &status) == 0;
}

char *sandbox_read(const Sandbox *box, const char *path)
{
    size_t size;

    return read_file(sandbox_path(box, path), &size);
}

void sandbox_write(const Sandbox *box, const char *path, const char *text)
{
    sandbox_write_bytes(box, path, text, strlen(text));
}

void sandbox_write_bytes(const Sandbox *box, const char *path, const void *bytes, size_t size)
{
    const char *full = sandbox_path(box, path);

    for (const char *slash = strchr(full + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        make_folder(box, harness_format("%.*s", (int)(slash - full), full));

    const int file = harness_check(open(full, O_WRONLY | O_CREAT | O_TRUNC, 0644), full);

    harness_check(write(file, bytes, size) == (ssize_t)size ? 0 : -1, full);
    close(file);
    hand_over(box, full);
}

Listing sandbox_list(const Sandbox *box, const char *pattern)
{
    Listing listing = {0};
    glob_t found;

    if (glob(sandbox_path(box, pattern), 0, NULL, &found) == 0) {
        listing.count = (int)found.gl_pathc;
        listing.paths = harness_alloc(found.gl_pathc * sizeof *listing.paths);
        for (int i = 0; i < listing.count; i++)
            listing.paths[i] = harness_format("%s", found.gl_pathv[i]);
    }
    globfree(&found);
    return listing;
}
