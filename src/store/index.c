#include "store/index.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "modes/modes.h"
#include "store/hash.h"

enum { LINE_SIZE = 1024 };

typedef enum {
    FIELD_MODE,
    FIELD_SEED,
    FIELD_ORIGIN,
    FIELD_STARTED,
    FIELD_STATUS,
    FIELD_SCORE,
    FIELD_MOVES,
    FIELD_UNDOS,
    FIELD_TIME,
    FIELD_RANKED,
    FIELD_FILED,
    FIELD_SIZE,
    FIELD_MODIFIED,
    FIELD_OPTIONS,
    FIELD_COUNT = FIELD_OPTIONS + OPTIONS_MAX
} Field;

#define NAME_OF(mode) " " #mode

/* What another release wrote, or a build with other modes, fails the check and is made afresh. */
static uint32_t checksum(const char *text)
{
    return hash_text(text) ^ hash_text(QUADRILLE_VERSION MODES(NAME_OF));
}

FILE *index_open(const Store *store, const char *name, int flags)
{
    Path path = path_in(store->state, "index/%s", name);
    struct stat status;
    int fd = flags == O_RDONLY ? file_open_regular(AT_FDCWD, path.text, flags, &status)
                               : file_create(path.text, flags);
    FILE *file = fd < 0 ? NULL : fdopen(fd, flags == O_RDONLY ? "r" : "w");

    if (!file)
        file_close(&fd);
    return file;
}

void index_write_numbers(FILE *file, const uint64_t numbers[], int count, const char *rest)
{
    char line[LINE_SIZE] = "";

    for (int i = 0; i < count; i++)
        text_append(line, sizeof line, "%" PRIu64 " ", numbers[i]);
    text_append(line, sizeof line, "%s\n", rest);
    fprintf(file, "%" PRIu32 " %s", checksum(line), line);
}

/* Takes digits and one space off the front of *text. The checksum has vouched for them. */
static bool take_number(const char **text, uint64_t *number)
{
    const char *at = *text;

    for (*number = 0; *at >= '0' && *at <= '9'; at++)
        *number = *number * 10 + (uint64_t)(*at - '0');
    *text = at + 1;
    return *at == ' ';
}

bool index_read_numbers(FILE *file, uint64_t numbers[], int count, char rest[RESULT_NAME_SIZE])
{
    char line[LINE_SIZE];
    const char *at = line;
    uint64_t sum;

    if (!fgets(line, sizeof line, file) || !take_number(&at, &sum) || sum != checksum(at))
        return false;
    for (int i = 0; i < count; i++)
        if (!take_number(&at, &numbers[i]))
            return false;
    return text_format(rest, RESULT_NAME_SIZE, "%.*s", (int)strcspn(at, "\n"), at);
}

void index_write_result(FILE *file, const Result *result)
{
    uint64_t fields[FIELD_COUNT] = {
        [FIELD_MODE] = result->rules ? (uint64_t)mode_index(result->rules) : MODE_COUNT,
        [FIELD_SEED] = result->seed,
        [FIELD_ORIGIN] = result->origin,
        [FIELD_STARTED] = (uint64_t)result->started,
        [FIELD_STATUS] = result->status,
        [FIELD_SCORE] = (uint64_t)result->score,
        [FIELD_MOVES] = result->moves,
        [FIELD_UNDOS] = result->undos,
        [FIELD_TIME] = result->time,
        [FIELD_RANKED] = result->is_ranked,
        [FIELD_FILED] = (uint64_t)result->filed,
        [FIELD_SIZE] = (uint64_t)result->size,
        [FIELD_MODIFIED] = (uint64_t)result->modified,
    };

    for (int i = 0; i < OPTIONS_MAX; i++)
        fields[FIELD_OPTIONS + i] = (uint64_t)result->options[i];
    index_write_numbers(file, fields, FIELD_COUNT, result->name);
}

bool index_read_result(FILE *file, Result *result)
{
    uint64_t fields[FIELD_COUNT];

    *result = (Result){0};
    if (!index_read_numbers(file, fields, FIELD_COUNT, result->name))
        return false;
    result->rules = fields[FIELD_MODE] < MODE_COUNT ? mode_at((int)fields[FIELD_MODE]) : NULL;
    result->seed = fields[FIELD_SEED];
    result->origin = (Origin)fields[FIELD_ORIGIN];
    result->started = (int64_t)fields[FIELD_STARTED];
    result->status = (Status)fields[FIELD_STATUS];
    result->score = (int64_t)fields[FIELD_SCORE];
    result->moves = (uint32_t)fields[FIELD_MOVES];
    result->undos = (uint32_t)fields[FIELD_UNDOS];
    result->time = (PlayTime)fields[FIELD_TIME];
    result->is_ranked = fields[FIELD_RANKED];
    result->filed = (int64_t)fields[FIELD_FILED];
    result->size = (int64_t)fields[FIELD_SIZE];
    result->modified = (int64_t)fields[FIELD_MODIFIED];
    for (int i = 0; i < OPTIONS_MAX; i++)
        result->options[i] = (int)fields[FIELD_OPTIONS + i];
    return fields[FIELD_ORIGIN] < ORIGIN_COUNT && fields[FIELD_STATUS] <= STATUS_OVER;
}
