#include "harness/emulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "harness/harness.h"

enum { UTF8_MAX = 4, UNIT_MAX = 128, PARAMETERS_MAX = 16, ANSWERS_SIZE = 4096 };

/* One character or one control sequence. libvterm gets them whole, however they were read. */
typedef struct {
    char bytes[UNIT_MAX];
    size_t size;
} Unit;

typedef struct {
    int count;
    long values[PARAMETERS_MAX];
} Parameters;

struct Emulator {
    VTerm *vterm;
    VTermScreen *screen;
    int columns, rows;
    PtyModes modes;
    bool is_wide;
    const char *background;
    size_t background_query_size; /* how much of one has come */
    Unit unit, last_character;
    char answers[ANSWERS_SIZE];
    size_t answers_size;
    char *text; /* NULL when it is out of date */
};

static void forget_text(Emulator *emulator)
{
    free(emulator->text);
    emulator->text = NULL;
}

static void release(void *thing)
{
    Emulator *emulator = thing;

    forget_text(emulator);
    vterm_free(emulator->vterm);
}

static int count_bell(void *thing)
{
    Emulator *emulator = thing;

    emulator->modes.bells++;
    return 1;
}

static void keep_answer(const char *bytes, size_t size, void *thing)
{
    Emulator *emulator = thing;

    if (emulator->answers_size + size >= ANSWERS_SIZE)
        harness_fail("the terminal is flooded with queries");
    memcpy(emulator->answers + emulator->answers_size, bytes, size);
    emulator->answers_size += size;
}

Emulator *emulator_new(int columns, int rows)
{
    static const VTermScreenCallbacks callbacks = {.bell = count_bell};
    Emulator *emulator = harness_alloc(sizeof *emulator);

    emulator->vterm = vterm_new(rows, columns);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    emulator->columns = columns;
    emulator->rows = rows;
    harness_defer(release, emulator);
    vterm_set_utf8(emulator->vterm, true);
    vterm_output_set_callback(emulator->vterm, keep_answer, emulator);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, true);
    vterm_screen_reset(emulator->screen, true);
    return emulator;
}

static void tell(Emulator *emulator, const char *sequence)
{
    vterm_input_write(emulator->vterm, sequence, strlen(sequence));
}

static VTermPos cursor_place(const Emulator *emulator)
{
    VTermPos place;

    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &place);
    return place;
}

static void move_cursor(Emulator *emulator, VTermPos place)
{
    char sequence[32];

    snprintf(sequence, sizeof sequence, "\033[%d;%dH", place.row + 1, place.col + 1);
    tell(emulator, sequence);
}

/* A shrinking screen can leave libvterm's cursor outside it, where the next character crashes. */
static void keep_cursor_on_screen(Emulator *emulator)
{
    const VTermPos place = cursor_place(emulator);
    const VTermPos inside = {.row = clamp_int(place.row, 0, emulator->rows - 1),
                             .col = clamp_int(place.col, 0, emulator->columns - 1)};

    if (vterm_pos_cmp(place, inside) != 0)
        move_cursor(emulator, inside);
}

void emulator_resize(Emulator *emulator, int columns, int rows)
{
    const VTermPos place = cursor_place(emulator);

    /* As xterm does, drop the scrolling region, which libvterm would leave off the screen. */
    tell(emulator, "\033[r");
    move_cursor(emulator, place);
    vterm_set_size(emulator->vterm, rows, columns);
    emulator->columns = columns;
    emulator->rows = rows;
    keep_cursor_on_screen(emulator);
    forget_text(emulator);
}

static bool is_control_sequence(const Unit *unit)
{
    return unit->bytes[0] == '\033' && unit->bytes[1] == '[';
}

static bool is_whole(const Unit *unit)
{
    const unsigned char first = (unsigned char)unit->bytes[0];
    const char last = unit->bytes[unit->size - 1];

    if (unit->size == UNIT_MAX - 1)
        return true;
    if (is_control_sequence(unit))
        return unit->size > 2 && last >= '@';
    if (first == '\033')
        return unit->size > 1 && last >= '0';
    return unit->size > (size_t)(first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
}

static Parameters parse_parameters(const char *text)
{
    Parameters parameters = {0};
    char *end;

    do {
        parameters.values[parameters.count++] = strtol(text, &end, 10);
        text = end + 1;
    } while (*end == ';' && parameters.count < PARAMETERS_MAX);
    return parameters;
}

static void set_mode(PtyModes *modes, long mode, bool on)
{
    if (mode == 25)
        modes->cursor_hidden = !on;
    else if (mode == 47 || mode == 1047 || mode == 1049)
        modes->alternate_screen = on;
    else if (mode == 1000)
        modes->mouse_clicks = on;
    else if (mode == 1002)
        modes->mouse_drags = on;
    else if (mode == 1006)
        modes->mouse_sgr = on;
    else if (mode == 2004)
        modes->bracketed_paste = on;
}

/* libvterm has no dim text, so its second font stands in. */
static void keep_dim(Emulator *emulator, const Parameters *parameters)
{
    const char *font = "";

    for (int i = 0; i < parameters->count; i++) {
        const long value = parameters->values[i];

        if ((value == 38 || value == 48) && i + 1 < parameters->count)
            i += parameters->values[i + 1] == 5 ? 2 : 4;
        else if (value == 2)
            font = "\033[12m";
        else if (value == 0 || value == 22)
            font = "\033[10m";
    }
    tell(emulator, font);
}

static void take_control_sequence(Emulator *emulator, const Unit *unit)
{
    const bool is_private = unit->bytes[2] == '?';
    const char command = unit->bytes[unit->size - 1];
    const Parameters parameters = parse_parameters(unit->bytes + 2 + is_private);

    /* ncurses repeats characters with REP, which libvterm 0.1 lacks. */
    if (command == 'b') {
        for (long i = 0; i < parameters.values[0]; i++)
            tell(emulator, emulator->last_character.bytes);
        return;
    }
    tell(emulator, unit->bytes);
    if (command == 'm')
        keep_dim(emulator, &parameters);
    if (is_private && (command == 'h' || command == 'l'))
        for (int i = 0; i < parameters.count; i++)
            set_mode(&emulator->modes, parameters.values[i], command == 'h');
}

/* libvterm leaves this query unanswered. */
static void answer_background_query(Emulator *emulator, char byte)
{
    static const char query[] = "\033]11;?";
    size_t *size = &emulator->background_query_size;

    *size = byte == query[*size] ? *size + 1 : byte == query[0];
    if (query[*size])
        return;
    *size = 0;
    if (emulator->background) {
        const char *answer = harness_format("\033]11;%s\033\\", emulator->background);

        keep_answer(answer, strlen(answer), emulator);
    }
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    Unit *unit = &emulator->unit;

    for (size_t i = 0; i < size; i++) {
        answer_background_query(emulator, bytes[i]);
        unit->bytes[unit->size++] = bytes[i];
        if (!is_whole(unit))
            continue;
        if (is_control_sequence(unit))
            take_control_sequence(emulator, unit);
        else
            tell(emulator, unit->bytes);
        if (emulator->is_wide && (unsigned char)unit->bytes[0] >= 0x80)
            tell(emulator, " ");
        keep_cursor_on_screen(emulator);
        if ((unsigned char)unit->bytes[0] >= ' ')
            emulator->last_character = *unit;
        *unit = (Unit){0};
    }
    forget_text(emulator);
}

void emulator_widen(Emulator *emulator)
{
    emulator->is_wide = true;
}

void emulator_set_background(Emulator *emulator, const char *color)
{
    emulator->background = color;
}

const char *emulator_take_answers(Emulator *emulator)
{
    emulator->answers[emulator->answers_size] = '\0';
    emulator->answers_size = 0;
    return emulator->answers;
}

PtyPoint emulator_cursor(const Emulator *emulator)
{
    const VTermPos place = cursor_place(emulator);

    return (PtyPoint){place.col, place.row};
}

static int color_number(const VTermColor *color)
{
    if (color->type & VTERM_COLOR_DEFAULT_MASK)
        return PTY_DEFAULT_COLOR;
    if (VTERM_COLOR_IS_INDEXED(color))
        return color->indexed.idx;
    return PTY_RGB | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

PtyCell emulator_cell(const Emulator *emulator, int x, int y)
{
    VTermScreenCell cell;

    if (!vterm_screen_get_cell(emulator->screen, (VTermPos){.row = y, .col = x}, &cell))
        harness_fail("no cell %d,%d on a screen of %dx%d", x, y, emulator->columns, emulator->rows);

    const bool is_blank = cell.chars[0] == 0 || cell.chars[0] == UINT32_MAX;

    return (PtyCell){.character = is_blank ? ' ' : cell.chars[0],
                     .foreground = color_number(&cell.fg),
                     .background = color_number(&cell.bg),
                     .bold = cell.attrs.bold,
                     .dim = cell.attrs.font == 2,
                     .underline = cell.attrs.underline,
                     .reverse = cell.attrs.reverse};
}

PtyModes emulator_modes(const Emulator *emulator)
{
    return emulator->modes;
}

const char *emulator_text(Emulator *emulator)
{
    if (emulator->text)
        return emulator->text;

    char *end =
        resize_array(NULL, (size_t)emulator->rows, (size_t)emulator->columns * UTF8_MAX + 2);

    emulator->text = end;
    for (int y = 0; y < emulator->rows; y++) {
        for (int x = 0; x < emulator->columns; x++) {
            const VTermRect cell = {y, y + 1, x, x + 1};
            const size_t size = vterm_screen_get_text(emulator->screen, end, UTF8_MAX, cell);

            if (size == 0 || size > UTF8_MAX)
                *end++ = ' ';
            else
                end += size;
        }
        *end++ = '\n';
    }
    *end = '\0';
    return emulator->text;
}
