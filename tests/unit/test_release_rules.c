/*
 * The rules of the second release, pinned by the games in tests/release/format-2/packed. They are
 * replayed as text, so that no name or number inside the program matters here.
 */
#include "playing.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/medal.h"

enum { LINE_SIZE = 256, WORD_SIZE = 16, KEYS_MAX = 24, FEWEST_GAMES = 100 };

typedef struct {
    const char *mode;
    int line;
    char words[UCHAR_MAX + 1][WORD_SIZE]; /* what each letter stands for */
    char keys[KEYS_MAX][WORD_SIZE + 2];   /* the released lines of `verify`, as "\nKEY " */
    int key_count;
} Pack;

typedef struct {
    Reader reader;
    Game game;
    uint32_t time, digest;
    FILE *record; /* gets the game in full, unless NULL */
} Replay;

static const char *next_token(char **text)
{
    const char *token = strsep(text, " \n");

    return token && *token ? token : NULL;
}

static void read_words(Pack *pack, char *text)
{
    for (const char *token; (token = next_token(&text));)
        assert_true(text_format(pack->words[(unsigned char)*token], WORD_SIZE, "%s", token + 2));
}

static void read_keys(Pack *pack, char *text)
{
    pack->key_count = 0;
    for (const char *token; (token = next_token(&text)); pack->key_count++) {
        assert_true(pack->key_count < KEYS_MAX);
        text_format(pack->keys[pack->key_count], sizeof pack->keys[0], "\n%s ", token);
    }
}

static void feed(const Pack *pack, Replay *replay, const char *line)
{
    if (replay->record)
        fputs(line, replay->record);
    else if (!reader_feed(&replay->reader, line, strlen(line)))
        fail_msg("packed/%s:%d: %s: %s", pack->mode, pack->line, replay->reader.error.cause, line);
}

/* Writes out a packed move as a line of a record, and returns its time. */
static uint32_t unpack_move(const Pack *pack, const char *token, uint32_t now, char line[LINE_SIZE])
{
    char *letter;
    const uint32_t time = now + (uint32_t)strtoul(token, &letter, 10);

    text_format(line, LINE_SIZE, "%" PRIu32, time);
    for (; *letter; letter++)
        text_append(line, LINE_SIZE, " %s",
                    isdigit((unsigned char)*letter) ? (char[]){*letter, '\0'}
                                                    : pack->words[(unsigned char)*letter]);
    text_append(line, LINE_SIZE, "\n");
    return time;
}

/* FNV-1a, over the released lines alone. */
static void digest_report(const Pack *pack, Replay *replay)
{
    char report[4 * LINE_SIZE];

    text_format(report, sizeof report, "\n%s", playing_report(&replay->game));
    for (int i = 0; i < pack->key_count; i++) {
        const char *at = strstr(report, pack->keys[i]);

        while (at) {
            replay->digest = (replay->digest ^ (unsigned char)*++at) * UINT32_C(16777619);
            if (*at == '\n')
                break;
        }
    }
}

static void play_token(const Pack *pack, Replay *replay, const char *token)
{
    const char *equals = strchr(token, '=');
    char line[LINE_SIZE];

    if (equals) {
        text_format(line, sizeof line, "%.*s %s\n", (int)(equals - token), token, equals + 1);
        feed(pack, replay, line);
    } else if (*token != '!') {
        replay->time = unpack_move(pack, token, replay->time, line);
        feed(pack, replay, line);
        if (!replay->record)
            digest_report(pack, replay);
    } else if (!replay->record) {
        unpack_move(pack, token + 1, replay->time, line);
        if (reader_feed(&replay->reader, line, strlen(line)))
            fail_msg("packed/%s:%d: this should be refused: %s", pack->mode, pack->line, line);
    }
}

/* Returns the game's digest. With a `record`, it only writes the game there. */
static uint32_t play_game(const Pack *pack, const char *tokens, FILE *record)
{
    Replay replay = {.digest = UINT32_C(2166136261), .record = record};
    char *copy = strdup(tokens), *rest = copy;
    char start[LINE_SIZE];

    reader_init(&replay.reader, &replay.game, NULL);
    text_format(start, sizeof start, "quadrille 2\nmode %s\n", pack->mode);
    feed(pack, &replay, start);
    for (const char *token; (token = next_token(&rest));)
        play_token(pack, &replay, token);
    game_free(&replay.game);
    free(copy);
    return replay.digest;
}

static void check_game(const Pack *pack, const char *line)
{
    char *tokens;
    const uint32_t digest = (uint32_t)strtoul(line, &tokens, 16);

    if (play_game(pack, tokens + 1, NULL) == digest)
        return;
    play_game(pack, tokens + 1, stdout);
    fail_msg("packed/%s:%d: the record above no longer replays as it did", pack->mode, pack->line);
}

static void check_pack(const char *mode)
{
    Pack pack = {.mode = mode};
    char path[LINE_SIZE], *line = NULL;
    size_t capacity = 0;
    int games = 0;

    text_format(path, sizeof path, "tests/release/format-2/packed/%s", mode);

    FILE *file = fopen(path, "r");
    assert_non_null(file);
    while (getline(&line, &capacity, file) > 0) {
        pack.line++;
        if (strncmp(line, "words ", strlen("words ")) == 0) {
            read_words(&pack, line + strlen("words "));
        } else if (strncmp(line, "keys ", strlen("keys ")) == 0) {
            read_keys(&pack, line + strlen("keys "));
        } else if (isxdigit((unsigned char)*line)) {
            check_game(&pack, line);
            games++;
        }
    }
    assert_true(games >= FEWEST_GAMES);
    free(line);
    fclose(file);
}

static const struct {
    const char *mode;
    int ordinary_medals[MEDAL_COUNT], climb_medals[MEDAL_COUNT];
} released[] = {
    {"pipes", {1400, 1500, 1600}, {2000, 18000, 30000}},
    {"get47", {50, 16, 8}, {1000, 5000, 35000}},
    {"diamond", {1400, 4000, 15000}, {10000, 120000, 1400000}},
    {"cluster", {6000, 11000, 13500}, {20000, 150000, 450000}},
    {"sword", {2500, 4000, 6000}, {3500, 25000, 60000}},
};

TEST(every_packed_game_replays_move_by_move_as_it_did)
{
    for (int i = 0; i < COUNT_OF(released); i++)
        check_pack(released[i].mode);
}

static void check_medals(const char *mode, const char *climb, const int figures[MEDAL_COUNT])
{
    char header[LINE_SIZE];
    Game game;
    Error error;

    text_format(header, sizeof header, "quadrille 2\nmode %s\nclimb %s\nseed 1\n", mode, climb);
    assert_true(record_parse(header, &game, NULL, &error));
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        assert_int_equal(medal_figure(game.setup.rules, game.setup.options, medal),
                         figures[medal - MEDAL_BRONZE]);
    game_free(&game);
}

TEST(the_medals_take_what_they_took)
{
    for (int i = 0; i < COUNT_OF(released); i++) {
        check_medals(released[i].mode, "no", released[i].ordinary_medals);
        check_medals(released[i].mode, "yes", released[i].climb_medals);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_packed_game_replays_move_by_move_as_it_did),
        cmocka_unit_test(the_medals_take_what_they_took),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
