#include "terminal/frozen.h"

#include <fcntl.h>
#include <pwd.h>
#include <regex.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Keys come again after longer than any screen waits for the hands to be still. */
enum { KEY_INTERVAL_MS = 800, LOOK_INTERVAL_MS = 20 };

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static const char *replace_all(const char *text, const char *old, const char *new)
{
    const char *done = "";

    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        done = harness_format("%s%.*s%s", done, (int)(at - text), text, new);
    return harness_format("%s%s", done, text);
}

/* Entries carry their owner's number, and the tables that owner's name. */
static const char *as_this_user(const char *text)
{
    const struct passwd *user = getpwuid(geteuid());
    const char *number = harness_format("%u", (unsigned)geteuid());

    text = replace_all(text, "#4242", user ? user->pw_name : harness_format("#%s", number));
    return replace_all(text, ".4242.@", harness_format(".%s.@", number));
}

static const char *original(Frozen frozen, const char *path)
{
    char *folder = realpath(frozen.release->folder, NULL);

    harness_check(folder ? 0 : -1, frozen.release->folder);
    harness_defer(free, folder);
    return harness_format("%s/%s", folder, path);
}

const char *frozen_read(Frozen frozen, const char *path)
{
    return as_this_user(sandbox_read(frozen.box, original(frozen, path)));
}

/* The files under `top`, as paths that begin with it. */
static Listing files_under(const Sandbox *box, const char *top)
{
    const char *names =
        capture_launch(box, &(Launch){.program = "find", .args = LIST(top, "-type", "f")}).out;
    Listing files = {.paths = harness_alloc((strlen(names) + 1) * sizeof *files.paths)};

    for (const char *end; (end = strchr(names, '\n')); names = end + 1)
        files.paths[files.count++] = harness_format("%.*s", (int)(end - names), names);
    assert_true(files.count > 0);
    return files;
}

static Listing original_files(Frozen frozen)
{
    const char *top = original(frozen, "");
    Listing files = files_under(frozen.box, top);

    for (int i = 0; i < files.count; i++)
        files.paths[i] += strlen(top);
    return files;
}

static const char *place_of_copy(const Sandbox *box, const char *path)
{
    if (starts_with(path, "shared"))
        return harness_format("%s%s", box->shared, as_this_user(path + strlen("shared")));
    return sandbox_path(box, as_this_user(path));
}

/* A list of published entries begins with its shared folder's inode, which a copy does not keep. */
static const char *with_present_inode(const Sandbox *box, const char *path, const char *list)
{
    const char *shared = starts_with(path, "arcade/") ? "arcade/shared" : "shared";
    struct stat status;

    harness_check(stat(place_of_copy(box, shared), &status), shared);
    return harness_format("%ju%s", (uintmax_t)status.st_ino, strchr(list, ' '));
}

Frozen frozen_unpack(Sandbox *box, const Release *release)
{
    const struct timespec times[] = {{.tv_sec = release->file_time},
                                     {.tv_sec = release->file_time}};
    const Frozen frozen = {release, box};
    const Listing files = original_files(frozen);

    sandbox_set_date(box, release->now);
    sandbox_make_shared(box);
    harness_check(mkdir(sandbox_path(box, "arcade"), 0755), "arcade");
    harness_check(mkdir(sandbox_path(box, "arcade/shared"), 0700), "arcade/shared");
    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i];
        const char *copy = place_of_copy(box, path);
        const char *text = frozen_read(frozen, path);

        sandbox_write(box, copy,
                      ends_with(path, "/published") ? with_present_inode(box, path, text) : text);
        harness_check(utimensat(AT_FDCWD, copy, times, 0), copy);
    }
    return frozen;
}

/* The state folder or shared folder in which the file at `path` was. */
static const char *top_of(const Sandbox *box, const char *path)
{
    const char *below = strstr(path, "/quadrille/");

    if (!below)
        below = strrchr(path, '/');
    return place_of_copy(box, harness_format("%.*s", (int)(below - path), path));
}

/* A running game may rename a file at any moment, and such a file reads as empty. */
static const char *read_if_there(const char *path)
{
    const int file = open(path, O_RDONLY);
    struct stat status;

    if (file < 0)
        return "";
    harness_check(fstat(file, &status), path);

    char *text = harness_alloc((size_t)status.st_size + 1);

    harness_check((int)read(file, text, (size_t)status.st_size), path);
    close(file);
    return text;
}

/* Counts the files that hold the record that was at `path`, and gives the text of one. */
static int find_record(Frozen frozen, const char *path, const char **text)
{
    const char *after_version = strstr(frozen_read(frozen, path), "\nmode ");
    const Listing files = files_under(frozen.box, top_of(frozen.box, path));
    int count = 0;

    for (int i = 0; i < files.count; i++) {
        const char *candidate = read_if_there(files.paths[i]);

        if (strstr(candidate, after_version)) {
            *text = candidate;
            count++;
        }
    }
    return count;
}

const char *frozen_output(Frozen frozen, const Launch *launch)
{
    const Capture run = capture_launch(frozen.box, launch);

    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

static const char *verify(Frozen frozen, const char *record)
{
    return frozen_output(frozen, &(Launch){.words = "verify -", .input = record});
}

const char *frozen_verify(Frozen frozen, const char *path)
{
    const char *record = "";
    const int count = find_record(frozen, path, &record);

    if (count != 1)
        harness_fail("%s is now in %d files", path, count);
    return verify(frozen, record);
}

static bool has_changed(Frozen frozen, const char *path, const char *old_lines)
{
    const char *record = "";

    return find_record(frozen, path, &record) == 1 && !strstr(verify(frozen, record), old_lines);
}

static bool has_begun(Pty *pty, const void *context)
{
    (void)context;
    return pty_modes(pty).alternate_screen;
}

/* Presses again and again, so as to need nothing from the screen, which may show a pause first. */
static void press_until_changed(Frozen frozen, const Launch *launch, const char *path,
                                const char *keys, const char *old_lines)
{
    const double give_up = harness_now() + PATIENCE_MS;
    Pty *pty = pty_launch(frozen.box, launch);
    double press_at = 0;

    pty_wait_until(pty, has_begun, NULL, "the first screen");
    do {
        if (harness_now() > give_up)
            pty_fail(pty, harness_format("%s did not go on", path));
        if (harness_now() >= press_at) {
            pty_send(pty, keys);
            press_at = harness_now() + KEY_INTERVAL_MS;
        }
        for (const double next = harness_now() + LOOK_INTERVAL_MS; harness_now() < next;)
            pty_pump(pty, LOOK_INTERVAL_MS);
    } while (!has_changed(frozen, path, old_lines));
    pty_hang_up(pty);
    pty_wait_exit(pty);
    assert_true(has_changed(frozen, path, old_lines));
}

void frozen_play_on(Frozen frozen, const Launch *launch, const char *path, const char *keys)
{
    press_until_changed(frozen, launch, path, keys, frozen_verify(frozen, path));
}

void frozen_finish(Frozen frozen, const Launch *launch, const char *path, const char *keys)
{
    press_until_changed(frozen, launch, path, keys, "status playing");
}

void frozen_assert_nothing_is_lost(Frozen frozen)
{
    const Listing files = original_files(frozen);

    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i];
        const char *record;

        if (ends_with(path, "/config"))
            assert_string_equal(sandbox_read(frozen.box, path), frozen_read(frozen, path));
        else if (ends_with(path, ".qdr") && strchr(path, '/') &&
                 !find_record(frozen, path, &record))
            harness_fail("%s is lost", path);
    }
}

void frozen_assert_scores(Frozen frozen, const Launch *launch, const char *name)
{
    const char *expected = frozen_read(frozen, harness_format("printed/%s", name));
    const char *row = frozen_output(frozen, launch);

    for (const char *end; (end = strchr(expected, '\n')); expected = end + 1) {
        const size_t length = (size_t)(end - expected);

        if (strncmp(row, expected, length) != 0 || (row[length] != '\t' && row[length] != '\n'))
            harness_fail("in %s, the next row should be\n%.*s\nbut these follow:\n%s", name,
                         (int)length, expected, row);
        row += strcspn(row, "\n") + 1;
    }
    assert_string_equal(row, "");
}

bool frozen_matches(const char *text, const char *pattern)
{
    regex_t regex;

    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB), 0);

    const bool is_found = regexec(&regex, text, 0, NULL, 0) == 0;

    regfree(&regex);
    return is_found;
}

static bool shows_match(Pty *pty, const void *pattern)
{
    return frozen_matches(pty_text(pty), pattern);
}

void frozen_wait_for_match(Pty *pty, const char *pattern)
{
    pty_wait_until(pty, shows_match, pattern, pattern);
}
