#include "ui/config.h"

#include <errno.h>
#include <stdio.h>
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

static bool split_line(Span span, Line *line, Fault *fault)
{
    line->name = NULL;
    if (span.length > CONFIG_LINE_MAX)
        return fault_set(fault, 0, "a line cannot be over %d bytes", CONFIG_LINE_MAX);
    if (memchr(span.start, '\0', span.length))
        return fault_set(fault, 0, "this is not plain text; save the file as UTF-8");
    text_format(line->text, sizeof line->text, "%.*s", (int)span.length, span.start);

    char *text = text_skip_bom(line->text);
    char *equals = text + strcspn(text, "=#");
    bool has_equals = *equals == '=';
    *equals = '\0';

    int names = text_split(text, &line->name, 1);
    line->count = has_equals ? text_split(equals + 1, line->values, VALUES_MAX) : 0;
    return (names == 0 && !has_equals) || (names == 1 && line->count > 0) ||
           fault_set(fault, 0, "a line must be NAME = VALUE");
}

/* "no-mouse = yes" is "mouse = no", as with the flags. */
static const char *without_no(const char *name)
{
    return strncasecmp(name, "no-", 3) == 0 ? name + 3 : name;
}

static bool apply_keys(const Line *line, Action action, Keymap *map, Fault *fault)
{
    Key keys[KEYS_AN_ACTION] = {NO_KEY};

    if (line->count > KEYS_AN_ACTION)
        return fault_set(fault, 0, "an action has %d keys at most", KEYS_AN_ACTION);
    for (int i = 0; i < line->count; i++) {
        keys[i] = key_named(line->values[i]);
        if (keys[i] == NO_KEY)
            return fault_set(fault, 0, "%s is not a key that can be bound; try a letter, or space",
                             text_quote(line->values[i]).text);
    }
    keymap_bind(map, action, keys);
    return true;
}

static bool apply_line(const Line *line, Settings *settings, Fault *fault)
{
    Action action = action_named(line->name);

    if (action != ACTION_NONE)
        return apply_keys(line, action, &settings->keys, fault);

    const char *name = without_no(line->name);
    int index = option_find(setting_options, SETTING_COUNT, name);
    if (index < 0 || (name != line->name && setting_options[index].kind != OPTION_SWITCH))
        return fault_set(fault, 0, "there is no setting %s; quadrille(6) lists them",
                         text_quote(line->name).text);
    if (line->count > 1)
        return fault_set(fault, 0, "%s takes one value", setting_options[index].name);
    if (!option_parse(&setting_options[index], line->values[0], &settings->values[index]))
        return fault_bad_value(fault, 0, &setting_options[index], line->values[0]);
    settings->values[index] ^= name != line->name;
    return true;
}

void config_parse(const char *text, size_t length, Settings *settings, FaultHandler *report,
                  void *context)
{
    const char *end = text + length;

    for (uint32_t number = 1; text < end; number++) {
        Span span = first_line(text, end);
        Fault fault;
        Line line;

        if (!split_line(span, &line, &fault) ||
            (line.name && !apply_line(&line, settings, &fault))) {
            fault.line = number;
            report(&fault, context);
        }
        text = span.next;
    }
}

/* Returns the bytes, for the caller to free; none for a missing file. NULL, with errno, on failure.
 */
static char *read_whole(const char *path, size_t *length)
{
    FILE *file = fopen(path, "r");

    *length = 0;
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ? resize_array(NULL, 1, 1) : NULL;

    char *text = resize_array(NULL, CONFIG_BYTES_MAX + 1, 1);
    *length = fread(text, 1, CONFIG_BYTES_MAX + 1, file);

    int error = ferror(file) ? errno : *length > CONFIG_BYTES_MAX ? EFBIG : 0;
    fclose(file);
    if (!error)
        return text;
    free(text);
    errno = error;
    return NULL;
}

void config_load(const char *path, Settings *settings, FaultHandler *report, void *context)
{
    size_t length;
    char *text = read_whole(path, &length);

    if (text) {
        config_parse(text, length, settings, report, context);
        free(text);
    } else {
        Fault fault;

        fault_set(&fault, 0, "%s", strerror(errno));
        report(&fault, context);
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

static void rewrite(FILE *out, const char *text, const char *end, const char *name,
                    const char *value)
{
    bool is_set = false;
    bool is_ended = true;

    while (text < end) {
        Span span = first_line(text, end);
        Fault fault;
        Line line;

        if (split_line(span, &line, &fault) && line.name &&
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
        rewrite(out, old, old + old_length, name, value);
        is_saved = fclose(out) == 0 && file_replace(path, text, length);
    }
    free(old);
    free(text);
    return is_saved;
}
