#include "store/history/past_game.h"

#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

#include "core/record/record.h"
#include "core/text.h"
#include "modes/modes.h"
#include "store/files.h"
#include "store/hash.h"

/* A name can take three times its length. */
enum { LINE_SIZE = 4096 };

/* The key, the member and the format of each number. A line leaves out those that are zero. */
// clang-format off
#define NUMBERS(X)                                \
    X("seed", result.seed, PRIu64)                \
    X("fingerprint", result.fingerprint, PRIu64)  \
    X("started", result.started, PRId64)          \
    X("score", result.score, PRId64)              \
    X("moves", result.moves, PRIu32)              \
    X("undos", result.undos, PRIu32)              \
    X("tips", result.tips, PRIu32)                \
    X("nudges", result.nudges, PRIu32)            \
    X("par", result.par, PRIu32)                  \
    X("time", result.time, PRIu32)                \
    X("rank", result.rank, "d")                   \
    X("level", result.level, "d")                 \
    X("boons", result.boons, PRIu32)              \
    X("bosses", result.bosses, PRIu32)            \
    X("race", result.race_line, "d")              \
    X("place", result.placing.place, PRIu32)      \
    X("won", result.placing.won, PRIu32)          \
    X("lost", result.placing.lost, PRIu32)        \
    X("ranked", result.is_ranked, "d")            \
    X("filed", filed, PRId64)

#define CACHE_NUMBERS(X) X("size", size, PRId64) X("modified", modified, PRId64)
// clang-format on

#define CHECK_KEY " check="

static const char *const form_names[FORM_COUNT] = {[FORM_ORDINARY] = "ordinary",
                                                   [FORM_PUZZLE] = "puzzle",
                                                   [FORM_CLIMB] = "climb",
                                                   [FORM_MINUTE] = "minute"};

/* Another release, or a build with other modes or keys, may get more out of a record. */
static uint32_t checksum(const char *text, PastFile kind)
{
    static uint32_t salt;

#define MODE_NAME(name) " " #name
#define KEY(key, member, format) " " key
    if (!salt)
        salt = hash_text(QUADRILLE_VERSION MODES(MODE_NAME) NUMBERS(KEY)) + FORMAT_LATEST;
    return hash_text(text) ^ (kind == PAST_CACHE ? salt : 0);
}

/* Writes blanks, '%' and all but printable ASCII as %XX. */
static void add_escaped(char line[LINE_SIZE], const char *text)
{
    char *end = line + strlen(line);

    for (; *text && end < line + LINE_SIZE - sizeof "%XX"; text++) {
        unsigned char byte = (unsigned char)*text;

        if (byte > ' ' && byte <= '~' && byte != '%')
            *end++ = *text;
        else
            end += snprintf(end, sizeof "%XX", "%%%02X", byte);
    }
    *end = '\0';
}

static char *unescape(char *text)
{
    char *out = text;

    for (const char *at = text; *at; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *out++ = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            *out++ = *at;
        }
    }
    *out = '\0';
    return text;
}

static void add_words(char line[LINE_SIZE], const Result *result)
{
    const Rules *rules = result->rules;

    text_append(line, LINE_SIZE, " mode=%s", rules->name);
    if (rules->form != FORM_ORDINARY)
        text_append(line, LINE_SIZE, " form=%s", form_names[rules->form]);
    if (rules_revision(rules) > 1)
        text_append(line, LINE_SIZE, " revision=%d", rules_revision(rules));
    for (int i = 0; i < rules->option_count; i++)
        if (result->options[i] != rules->options[i].initial)
            text_append(line, LINE_SIZE, " --%s=%s", rules->options[i].name,
                        option_format(&rules->options[i], result->options[i]).text);
    text_append(line, LINE_SIZE, " origin=%s status=%s", origin_option.choices[result->origin],
                status_name(result->status));
}

void past_game_write(FILE *file, PastFile kind, const PastGame *game)
{
    char line[LINE_SIZE] = "file=";

#define ADD(key, member, format)                                                                   \
    if (game->member)                                                                              \
        text_append(line, sizeof line, " " key "=%" format, game->member);
    add_escaped(line, game->name);
    if (game->result.rules)
        add_words(line, &game->result);
    if (game->rivals)
        text_append(line, sizeof line, " rivals=%s", game->rivals);
    NUMBERS(ADD)
    if (kind == PAST_CACHE) {
        CACHE_NUMBERS(ADD)
    }
    fprintf(file, "%s" CHECK_KEY "%08" PRIx32 "\n", line, checksum(line, kind));
}

/* A long history has many thousands of lines, and most comparisons end at the first letter. */
static inline bool is_word(const char *text, const char *word)
{
    return *text == *word && strcmp(text, word) == 0;
}

/* `rules` may be of any revision, or NULL. */
static bool take_rules(Result *result, const Rules *rules, int revision)
{
    result->rules = rules ? mode_revision(rules, revision) : NULL;
    memset(result->options, 0, sizeof result->options);
    if (result->rules)
        rules_default_options(result->rules, result->options);
    return result->rules != NULL;
}

static bool take_option(Result *result, const char *name, const char *value)
{
    const Rules *rules = result->rules;
    int index = rules ? option_find(rules->options, rules->option_count, name) : -1;

    return index >= 0 && option_parse(&rules->options[index], value, &result->options[index]);
}

static bool take_form(Result *result, const char *value)
{
    for (Form form = FORM_ORDINARY; result->rules && form < FORM_COUNT; form++)
        if (is_word(value, form_names[form]))
            return take_rules(result, mode_form(result->rules, form), 1);
    return false;
}

static bool take_status(Result *result, const char *value)
{
    for (result->status = STATUS_PLAYING; result->status <= STATUS_OVER; result->status++)
        if (is_word(value, status_name(result->status)))
            return true;
    return false;
}

static bool take_origin(Result *result, const char *value)
{
    for (result->origin = ORIGIN_CHOSEN; result->origin < ORIGIN_COUNT; result->origin++)
        if (is_word(value, origin_option.choices[result->origin]))
            return true;
    return false;
}

static bool take_number(PastGame *game, const char *key, const char *value)
{
    char *end;
    uint64_t number = strtoull(value, &end, 10);

#define TAKE(known_key, member, format)                                                            \
    if (is_word(key, known_key)) {                                                                 \
        game->member = number;                                                                     \
        return !*end && (uint64_t)game->member == number;                                          \
    }
    NUMBERS(TAKE)       // NOLINT(bugprone-narrowing-conversions): the value is checked
    CACHE_NUMBERS(TAKE) // NOLINT(bugprone-narrowing-conversions)
    return true;
}

/* False if this release cannot tell what the game came to. An unknown key only says more. */
static bool take_field(PastGame *game, const char *key, char *value)
{
    Result *result = &game->result;
    int number;

    if (is_word(key, "file"))
        return *(game->name = unescape(value)) != '\0';
    if (is_word(key, "rivals"))
        return *(game->rivals = value) != '\0';
    if (is_word(key, "mode"))
        return take_rules(result, mode_named(value), 1);
    if (is_word(key, "form"))
        return take_form(result, value);
    if (is_word(key, "revision"))
        return option_parse(&revision_option, value, &number) &&
               take_rules(result, result->rules, number);
    if (key[0] == '-' && key[1] == '-')
        return take_option(result, key + 2, value);
    if (is_word(key, "origin"))
        return take_origin(result, value);
    if (is_word(key, "status"))
        return take_status(result, value);
    return take_number(game, key, value);
}

/* Cuts the last field off, and returns whether it is the checksum of the rest. */
static bool take_checksum(char *line, PastFile kind)
{
    char *last = strrchr(line, ' '), *end;

    if (!last || strncmp(last, CHECK_KEY, strlen(CHECK_KEY)) != 0)
        return false;
    *last = '\0';
    return strtoul(last + strlen(CHECK_KEY), &end, 16) == checksum(line, kind) && !*end;
}

/* One block holds both texts, so freeing the name frees the rivals too. */
void past_games_add(PastGames *games, PastGame game)
{
    size_t name_size = strlen(game.name) + 1, size = game.rivals ? strlen(game.rivals) + 1 : 0;

    game.name = memcpy(resize_array(NULL, name_size + size, 1), game.name, name_size);
    if (game.rivals)
        game.rivals = memcpy(game.name + name_size, game.rivals, size);
    LIST_ADD(games, game);
}

static PastLine parse(char *line, PastFile kind, PastGames *games)
{
    PastGame game = {.is_in_results = kind == PAST_RESULTS};

    if (!*line)
        return PAST_LINE_SKIPPED;
    if (!take_checksum(line, kind))
        return PAST_LINE_DAMAGED;
    while (line) {
        char *value = strsep(&line, " ");
        const char *key = strsep(&value, "=");

        if (!value || !take_field(&game, key, value))
            return PAST_LINE_SKIPPED;
    }
    if (!game.name || (kind == PAST_RESULTS && !game.result.rules))
        return PAST_LINE_SKIPPED;
    past_games_add(games, game);
    return PAST_LINE_READ;
}

FILE *past_game_open_file(const char *path)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, path, O_RDONLY, &status);

    return fd < 0 ? NULL : fdopen(fd, "r");
}

PastLine past_game_read(FILE *file, PastFile kind, PastGames *games)
{
    PastLine outcome = PAST_LINE_END;
    char *line = NULL;
    size_t size = 0;

    if (getline(&line, &size, file) >= 0) {
        line[strcspn(line, "\r\n")] = '\0';
        outcome = parse(text_skip_bom(line), kind, games);
    }
    free(line);
    return outcome;
}

void past_games_free(PastGames *games)
{
    for (size_t i = 0; i < games->count; i++)
        free(games->items[i].name);
    LIST_FREE(games);
}
