#include "store/history/cache.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/record/record.h"
#include "core/text.h"
#include "modes/modes.h"
#include "store/files.h"
#include "store/hash.h"

enum { LINE_SIZE = 1024 };

/* The members of a PastGame that a line holds as numbers, after its mode, form and options. */
// clang-format off
#define NUMBERS(X)                                                                                 \
    X(result.seed) X(result.started) X(result.origin) X(result.status) X(result.score)             \
    X(result.moves) X(result.undos) X(result.tips) X(result.time) X(result.is_ranked)              \
    X(result.fingerprint) X(filed) X(size) X(modified)
// clang-format on

#define NAME_OF(word) " " #word

/* Lines from another release, or from a build with other modes or members, fail the check. */
static uint32_t checksum(const char *text)
{
    static uint32_t salt;

    if (!salt)
        salt = hash_text(QUADRILLE_VERSION MODES(NAME_OF) NUMBERS(NAME_OF)) + FORMAT_LATEST;
    return hash_text(text) ^ salt;
}

static Path cache_path(const Store *store)
{
    return path_in(store->state, "index/results");
}

FILE *cache_open(const Store *store)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, cache_path(store).text, O_RDONLY, &status);

    return fd < 0 ? NULL : fdopen(fd, "r");
}

static uint64_t take_number(char **text)
{
    return strtoull(*text, text, 10);
}

bool cache_read_line(FILE *cache, PastGames *games)
{
    char line[LINE_SIZE], *at = line;
    PastGame game = {0};

    if (!fgets(line, sizeof line, cache))
        return false;

    uint64_t sum = take_number(&at);
    if (sum != checksum(at))
        return true;

    uint64_t mode = take_number(&at);
    uint64_t form = take_number(&at);
    if (mode < MODE_COUNT && form < FORM_COUNT)
        game.result.rules = mode_form(mode_at((int)mode), (Form)form);
    for (int i = 0; game.result.rules && i < game.result.rules->option_count; i++)
        game.result.options[i] = (int)take_number(&at);
#define TAKE(member) game.member = take_number(&at);
    NUMBERS(TAKE) // NOLINT(bugprone-narrowing-conversions): each gets back its own value
    if (*at++ == ' ' && game.result.status <= STATUS_OVER) {
        game.name = text_copy(strsep(&at, "\n"));
        LIST_ADD(games, game);
    }
    return true;
}

static void write_line(FILE *cache, const PastGame *game)
{
    const Rules *rules = game->result.rules;
    char line[LINE_SIZE];

    text_format(line, sizeof line, " %d %d", rules ? mode_index(rules) : MODE_COUNT,
                rules ? (int)rules->form : 0);
    for (int i = 0; rules && i < rules->option_count; i++)
        text_append(line, sizeof line, " %d", game->result.options[i]);
#define FORMAT(member) " %" PRIu64
#define VALUE(member) (uint64_t) game->member,
    text_append(line, sizeof line, NUMBERS(FORMAT) " %s\n", NUMBERS(VALUE) game->name);
    fprintf(cache, "%" PRIu32 "%s", checksum(line), line);
}

void cache_write(const Store *store, const PastGames *games)
{
    Path path = cache_path(store), draft;
    /* A player's folder that has been renamed or removed meanwhile must not come back. */
    bool has_folder = access(store->state, F_OK) == 0 && file_make_parents(path.text);
    int fd = has_folder ? file_create_draft(path.text, &draft) : -1;
    FILE *cache = fd < 0 ? NULL : fdopen(fd, "w");

    if (!cache)
        return;
    for (size_t i = 0; i < games->count; i++)
        write_line(cache, &games->items[i]);
    if (fclose(cache) != 0 || rename(draft.text, path.text) != 0)
        unlink(draft.text);
}
