#include "ui/settings/config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "store/files.h"

enum { VALUES_MAX = KEYS_AN_ACTION };

typedef struct {
    const char *start;
    size_t length; /* without the line's ending */
    const char *next;
} Span;

typedef struct {
    char text[CONFIG_LINE_MAX + 1];
    char *name; /* NULL for a line with nothing on it */
    int count;
    char *values[VALUES_MAX];
} Line;

/* An action's last line in the file. */
typedef struct {
    uint32_t line; /* 0 if it has none */
    Key keys[KEYS_AN_ACTION];
} Binding;

/* Keys are bound once all the lines are in, so that two lines can swap two keys. */
typedef struct {
    Settings *settings;
    uint32_t line;
    Binding bindings[ACTION_COUNT];
} Parser;

static Span first_line(const char *text, const char *end)
{
    Span span = {.start = text};

    while (text < end && *text != '\n' && *text != '\r')
        text++;
    span.length = (size_t)(text - span.start);
    text += text < end && *text == '\r';
    span.next = text + (text < end && *text == '\n');
    return span;
}

/* Other programs' settings make a habit of quotes. A lone one is a key. */
static char *unquote(char *word)
{
    size_t length = strlen(word);

    if (length < 3 || !strchr("\"'", word[0]) || word[length - 1] != word[0])
        return word;
    word[length - 1] = '\0';
    return word + 1;
}

static bool split_line(Span span, Line *line, Error *error)
{
    line->name = NULL;
    if (span.length > CONFIG_LINE_MAX)
        return error_set(error, 0, "a line cannot be over %d bytes", CONFIG_LINE_MAX);
    if (memchr(span.start, '\0', span.length))
        return error_set(error, 0, "this is not plain text; save the file as UTF-8");
    text_format(line->text, sizeof line->text, "%.*s", (int)span.length, span.start);

    char *text = text_skip_bom(line->text);
    char *equals = text + strcspn(text, "=#");
    bool has_equals = *equals == '=';
    *equals = '\0';

    int names = text_split(text, &line->name, 1);
    line->count = has_equals ? text_split(equals + 1, line->values, VALUES_MAX) : 0;
    for (int i = 0; i < min_int(line->count, VALUES_MAX); i++)
        line->values[i] = unquote(line->values[i]);
    return (names == 0 && !has_equals) || (names == 1 && line->count > 0) ||
           error_set(error, 0, "a line must be NAME = VALUE");
}

/* "no-mouse = yes" is "mouse = no", as with the flags. */
static const char *without_no(const char *name)
{
    return strncasecmp(name, "no-", 3) == 0 ? name + 3 : name;
}

static bool refuse_key(const char *word, Error *error)
{
    if ((unsigned char)word[0] > 0x7F && !word[1])
        return error_set(error, 0, "a key here is in another encoding; save the file as UTF-8");
    return error_set(error, 0, "%s is not a key that can be bound; try one character, or space",
                     text_quote(word).text);
}

static bool note_keys(Parser *parser, const Line *line, Action action, Error *error)
{
    Binding binding = {.line = parser->line};

    if (line->count > KEYS_AN_ACTION)
        return error_set(error, 0, "an action has %d keys at most", KEYS_AN_ACTION);
    for (int i = 0; i < line->count; i++) {
        binding.keys[i] = key_named(line->values[i]);
        if (binding.keys[i] == NO_KEY)
            return refuse_key(line->values[i], error);
    }
    parser->bindings[action] = binding;
    return true;
}

static bool apply_line(Parser *parser, const Line *line, Error *error)
{
    Settings *settings = parser->settings;
    Action action = action_named(line->name);

    if (action != ACTION_NONE)
        return note_keys(parser, line, action, error);

    const char *name = without_no(line->name);
    int index = option_find(setting_options, SETTING_COUNT, name);
    if (index < 0 || (name != line->name && setting_options[index].kind != OPTION_SWITCH))
        return error_set(error, 0, "there is no setting %s; quadrille(6) lists them",
                         text_quote(line->name).text);
    if (line->count > 1)
        return error_set(error, 0, "%s takes one value", setting_options[index].name);
    if (!option_parse(&setting_options[index], line->values[0], &settings->values[index]))
        return error_bad_value(error, 0, &setting_options[index], line->values[0]);
    settings->values[index] ^= name != line->name;
    return true;
}

/* The action whose line comes next after `line`, or ACTION_NONE. */
static Action next_binding(const Binding bindings[], uint32_t line)
{
    Action next = ACTION_NONE;

    for (Action action = 0; action < ACTION_COUNT; action++)
        if (bindings[action].line > line &&
            (next == ACTION_NONE || bindings[action].line < bindings[next].line))
            next = action;
    return next;
}

/* If the lines would leave an action with no key, it binds none and drops the line to blame. */
static bool bind_keys(Binding bindings[], Keymap *keys, Error *error)
{
    Keymap map = *keys;

    for (Action action = next_binding(bindings, 0); action != ACTION_NONE;
         action = next_binding(bindings, bindings[action].line))
        keymap_bind(&map, action, bindings[action].keys);
    for (Action robbed = 0; robbed < ACTION_COUNT; robbed++) {
        if (keymap_count(&map, robbed) > 0 ||
            (action_info(robbed)->is_optional && !bindings[robbed].line))
            continue;

        Key key = bindings[robbed].line ? bindings[robbed].keys[0] : keys->keys[robbed][0];
        Binding *taker = &bindings[keymap_action(&map, key)];
        KeyText word = key > 0x7F && key <= CHARACTER_MAX ? key_label(key, true) : key_word(key);
        error_set(error, taker->line, "taking %s leaves %s with no key; give it another",
                  text_quote(word.text).text, action_info(robbed)->name);
        taker->line = 0;
        return false;
    }
    *keys = map;
    return true;
}

void config_parse(const char *text, size_t length, Settings *settings, ErrorHandler *report,
                  void *context)
{
    const char *end = text + length;
    Parser parser = {.settings = settings};
    Error error;

    for (parser.line = 1; text < end; parser.line++) {
        Span span = first_line(text, end);
        Line line;

        if (!split_line(span, &line, &error) ||
            (line.name && !apply_line(&parser, &line, &error))) {
            error.line = parser.line;
            report(&error, context);
        }
        text = span.next;
    }
    while (!bind_keys(parser.bindings, &settings->keys, &error))
        report(&error, context);
}

/* The bytes, for the caller to free; none for a missing file. NULL, with errno, on failure. */
static char *read_whole(const char *path, size_t *length)
{
    FILE *file = fopen(path, "r");

    *length = 0;
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ? resize_array(NULL, 1, 1) : NULL;

    char *text = resize_array(NULL, CONFIG_BYTES_MAX + 1, 1);
    *length = fread(text, 1, CONFIG_BYTES_MAX + 1, file);

    int cause = ferror(file) ? errno : *length > CONFIG_BYTES_MAX ? EFBIG : 0;
    fclose(file);
    if (!cause)
        return text;
    free(text);
    errno = cause;
    return NULL;
}

void config_load(const char *path, Settings *settings, ErrorHandler *report, void *context)
{
    size_t length;
    char *text = read_whole(path, &length);

    if (text) {
        config_parse(text, length, settings, report, context);
        free(text);
    } else {
        Error error;

        error_set(&error, 0, "%s", strerror(errno));
        report(&error, context);
    }
}

/* What follows a line's value: the blanks before any comment, the comment, and the ending. */
static const char *after_value(Span span)
{
    const char *at = memchr(span.start, '#', span.length);

    if (!at)
        return span.start + span.length;
    while (at > span.start && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at;
}

void config_rewrite(FILE *out, const char *text, size_t length, const char *name, const char *value)
{
    const char *end = text + length;
    bool is_set = false;
    bool is_ended = true;

    while (text < end) {
        Span span = first_line(text, end);
        Error error;
        Line line;

        if (split_line(span, &line, &error) && line.name &&
            strcasecmp(without_no(line.name), name) == 0) {
            fprintf(out, "%s = %s", name, value);
            text = after_value(span);
            is_set = true;
        }
        fwrite(text, 1, (size_t)(span.next - text), out);
        is_ended = span.next > span.start + span.length;
        text = span.next;
    }
    if (!is_set)
        fprintf(out, "%s%s = %s\n", is_ended ? "" : "\n", name, value);
}

bool config_save(const char *path, const char *name, const char *value)
{
    size_t old_length;
    size_t length = 0;
    char *old = read_whole(path, &old_length);
    char *text = NULL;
    FILE *out = old ? open_memstream(&text, &length) : NULL;
    bool is_saved = false;

    if (out) {
        config_rewrite(out, old, old_length, name, value);
        is_saved = fclose(out) == 0 && file_replace(path, text, length);
    }
    free(old);
    free(text);
    return is_saved;
}
