/* A config file is read as it is, with other line endings, and after a change has been saved. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "ui/settings/config.h"

/* The most that saving adds to a line. */
enum { GROWTH_MAX = 64 };

typedef struct {
    Settings settings;
    size_t length;
    int errors;
    uint32_t fault_lines; /* their sum */
} Outcome;

static void note_fault(const Error *error, void *context)
{
    Outcome *outcome = context;

    REQUIRE(error->line >= 1 && error->line <= outcome->length);
    REQUIRE(fuzz_is_message(error->cause));
    outcome->errors++;
    outcome->fault_lines += error->line;
}

static void check_keys(const Keymap *map)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        int count = keymap_count(map, action);

        REQUIRE(count > 0 || action_info(action)->is_optional);
        for (int i = 0; i < KEYS_AN_ACTION; i++) {
            Key key = map->keys[action][i];

            REQUIRE(i < count ? key_can_be_bound(key) && keymap_action(map, key) == action
                              : key == NO_KEY);
            REQUIRE(key_named(key_word(key).text) == key);
            for (int other = 0; other < i && i < count; other++)
                REQUIRE(map->keys[action][other] != key);
        }
    }
}

static Outcome parse(const char *text, size_t length)
{
    Outcome outcome = {.length = length};

    settings_reset(&outcome.settings);
    config_parse(text, length, &outcome.settings, note_fault, &outcome);
    for (int i = 0; i < SETTING_COUNT; i++)
        REQUIRE(fuzz_is_in_range(&setting_options[i], outcome.settings.values[i]));
    check_keys(&outcome.settings.keys);
    return outcome;
}

static Outcome parse_sink(Sink *sink)
{
    sink_end(sink);

    Outcome outcome = parse(sink->bytes, sink->length);
    free(sink->bytes);
    return outcome;
}

static bool are_same(const Settings *a, const Settings *b)
{
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(a->keys.keys, b->keys.keys, sizeof a->keys.keys) == 0;
}

static void check_crlf(const char *text, size_t length, const Outcome *plain)
{
    Sink sink;

    sink_begin(&sink);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'))
            fputc('\r', sink.file);
        fputc(text[i], sink.file);
    }

    Outcome windows = parse_sink(&sink);
    REQUIRE(are_same(&windows.settings, &plain->settings));
    REQUIRE(windows.errors == plain->errors && windows.fault_lines == plain->fault_lines);
}

/* A digest of everything from a '#' to the end of its line. */
static uint64_t digest_comments(const char *text, size_t length)
{
    bool is_comment = false;
    uint64_t digest = 0;

    for (size_t i = 0; i < length; i++) {
        is_comment = text[i] == '#' || (is_comment && text[i] != '\n' && text[i] != '\r');
        if (is_comment)
            digest = digest * 1000003 + (unsigned char)text[i];
    }
    return digest;
}

static void check_saving(const char *text, size_t length, const Outcome *before, Rng *rng)
{
    int setting = rng_below(rng, SETTING_COUNT);
    const Option *option = &setting_options[setting];
    Settings expected = before->settings;
    Sink sink;

    expected.values[setting] = rng_below(rng, option->max + 1);
    config_rewrite(sink_begin(&sink), text, length, option->name,
                   option_format(option, expected.values[setting]).text);
    fflush(sink.file);
    REQUIRE(digest_comments(sink.bytes, sink.length) == digest_comments(text, length));

    Outcome after = parse_sink(&sink);
    if (length + GROWTH_MAX <= CONFIG_LINE_MAX)
        REQUIRE(are_same(&after.settings, &expected) && after.errors <= before->errors);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    Rng rng = fuzz_rng(data, size);
    Outcome outcome = parse(text, size);

    check_crlf(text, size, &outcome);
    check_saving(text, size, &outcome, &rng);
    return 0;
}
