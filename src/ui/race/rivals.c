#include "ui/race/rivals.h"

#include <string.h>

enum {
    NARROWEST = 13,       /* of one racer's place, name and bar */
    NARROWEST_APART = 30, /* under this, the name is written on the bar */
    GAP = 2,
    LONGEST_NAME = 14,
    RESULT_WIDTH = 11,
    WIDTH_WITH_RESULT = 56,
    HURRY = 20, /* seconds */
};

/* Lower is more worth showing. */
static int remoteness(const Race *race, const Racer *racer)
{
    if (!race->own)
        return racer->place;
    if (racer == race->own)
        return -1;
    return racer->place == 1 ? 0 : abs(racer->place - race->own->place);
}

static int choose(const Race *race, int most, const Racer *shown[RACERS_MAX])
{
    int count = 0;

    for (int i = 0; i < race->count; i++) {
        int own = remoteness(race, &race->racers[i]);
        int before = 0;

        for (int j = 0; j < race->count; j++) {
            int other = remoteness(race, &race->racers[j]);

            before += other < own || (other == own && j < i);
        }
        if (before < most)
            shown[count++] = &race->racers[i];
    }
    return count;
}

static void draw_bar(Canvas *canvas, Rect bar, const Race *race, const Racer *racer)
{
    Style style = STYLE(racer_ink(race, racer));
    const char *excuse = racer_excuse(racer);
    int track = bar.width - 1;
    int head = (int)((int64_t)racer->progress * track / race->setup.line);

    canvas_fill(canvas, bar, FAINT, u'·');
    canvas_put(canvas, bar.x + track, bar.y, FAINT, u'▚');
    canvas_fill(canvas, (Rect){bar.x, bar.y, head, 1}, style, u'━');
    canvas_put(canvas, bar.x + head, bar.y, style,
               racer->status == RACER_RACING     ? u'►'
               : racer->status == RACER_FINISHED ? u'█'
                                                 : u'×');
    if (*excuse && glyph_count(excuse) + 2 < max_int(head, track - head))
        canvas_print(canvas, bar.x + (2 * head < track ? head + 1 : head - glyph_count(excuse) - 2),
                     bar.y, style, " %s ", excuse);
}

static void draw_named_bar(Canvas *canvas, Rect bar, const Race *race, const Racer *racer)
{
    Ink ink = racer_ink(race, racer);
    int filled = (int)((int64_t)racer->progress * bar.width / race->setup.line);
    bool has_stopped = *racer_excuse(racer);

    canvas_fill(canvas, bar, STYLE(ink), u'·');
    canvas_print(canvas, bar.x, bar.y, STYLE(ink), "%d %s%s ", racer->place,
                 racer_label(race, racer, bar.width - 5).text, has_stopped ? " ×" : "");
    for (int x = bar.x; x < bar.x + filled; x++)
        canvas_restyle(canvas, x, bar.y, STYLE(INK_DARK, .ground = ink));
}

static void draw_racer(Canvas *canvas, Rect row, int name_width, const Race *race,
                       const Racer *racer)
{
    Ink ink = racer_ink(race, racer);
    Rect bar = {row.x + 3 + name_width, row.y, row.width - 3 - name_width, 1};

    canvas_print(canvas, row.x, row.y, racer == race->own ? BOLD(ink) : STYLE(ink), "%d %s",
                 racer->place, racer_label(race, racer, name_width).text);
    if (row.width >= WIDTH_WITH_RESULT) {
        Label result = racer_result(race, racer);

        bar.width -= RESULT_WIDTH + 1;
        canvas_text(canvas, row.x + row.width - glyph_count(result.text), row.y, STYLE(ink),
                    result.text);
    }
    draw_bar(canvas, bar, race, racer);
}

void rivals_draw(Canvas *canvas, Rect area, const Race *race)
{
    const Racer *shown[RACERS_MAX];
    int most_columns = max_int(1, (area.width + GAP) / (NARROWEST + GAP));
    int count = choose(race, most_columns * area.height, shown);

    if (count == 0)
        return;

    int columns = (count + area.height - 1) / area.height;
    int rows = (count + columns - 1) / columns;
    int width = (area.width + GAP) / columns - GAP;
    int widest = min_int(LONGEST_NAME, width / 3 + 1);
    int name_width = 0;

    for (int i = 0; i < count; i++)
        name_width = max_int(name_width, (int)strlen(racer_label(race, shown[i], widest).text));
    for (int i = 0; i < count; i++) {
        Rect row = {area.x + i / rows * (width + GAP), area.y + (area.height - rows) / 2 + i % rows,
                    width, 1};

        if (width < NARROWEST_APART)
            draw_named_bar(canvas, row, race, shown[i]);
        else
            draw_racer(canvas, row, name_width, race, shown[i]);
    }
}

int rivals_draw_clock(Canvas *canvas, int right, int y, const Race *race)
{
    int left = race->setup.limit - (int)(race->match->time / 1000);
    Label time = race_seconds(clamp_int(left, 0, race->setup.limit));
    int tries = race->own ? racing_tries(&race->setup) : 0;
    int x = right - glyph_count(time.text);

    canvas_text(canvas, x, y, left <= HURRY ? BOLD(INK_BAD) : PLAIN, time.text);
    x -= tries + (tries > 0);
    for (int i = 0; i < tries; i++) {
        bool is_left = i < tries - race->own->lane->game->race.tries_lost;

        canvas_put(canvas, x + i, y, is_left ? STYLE(INK_GOOD) : FAINT, is_left ? u'●' : u'○');
    }
    return x;
}
