#include "ui/draw/theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, OWN = COLOR_OF_TERMINAL };

/* The grey that is so many levels, of 255, away from the page's own brightness. */
#define OFF_PAGE(levels) (COLOR_COUNT + (levels))

/* An ink with 8 colours, and with 256 on each kind of page. */
typedef struct {
    int16_t of_eight;
    int16_t on_unknown; /* of middle brightness if it is for writing, to show on any page */
    int16_t on_dark, on_light;
} InkColors;

#define ON_ANY(color) color, color, color

/* The terminal's answer repaints what differs, so a tile is the same on any page. */
// clang-format off
#define TILE(number, of_eight, face, shade, glow)                                                  \
    [INK_TILE + (number)] = {of_eight, ON_ANY(face)},                                              \
    [INK_TILE_SHADE + (number)] = {of_eight, ON_ANY(shade)},                                       \
    [INK_TILE_GLOW + (number)] = {of_eight, ON_ANY(glow)}

static const InkColors usual_inks[INK_COUNT] = {
    [INK_PLAIN] =       {OWN,     ON_ANY(OWN)},
    [INK_FAINT] =       {OWN,     244, 246, 242},
    [INK_ACCENT] =      {MAGENTA, 172, 215, 130},
    [INK_GOOD] =        {GREEN,   35,  114, 28},
    [INK_BAD] =         {RED,     197, 203, 160},
    [INK_WATER] =       {CYAN,    32,  39,  26},

    [INK_STRONG] =      {OWN,     OWN, PURE_WHITE, PURE_BLACK},
    [INK_BRONZE_MEDAL] = {RED,    173, 173, 130},
    [INK_SILVER_MEDAL] = {CYAN,   109, 152, 66},
    [INK_GOLD_MEDAL] =   {YELLOW, 178, 220, 178},

    [INK_FRAME] =       {OWN,     240, 240,          OFF_PAGE(85)},
    [INK_GRID] =        {OWN,     240, OFF_PAGE(47), OFF_PAGE(50)},
    [INK_SURFACE] =     {OWN,     OWN, OFF_PAGE(18), OFF_PAGE(15)},
    [INK_RAISED] =      {OWN,     OWN, OFF_PAGE(36), OFF_PAGE(33)},

    [INK_DARK] =        {BLACK,   ON_ANY(PURE_BLACK)},
    [INK_LIGHT] =       {WHITE,   ON_ANY(PURE_WHITE)},
    [INK_PLATE] =       {BLACK,   ON_ANY(235)},
    [INK_STEEL] =       {CYAN,    ON_ANY(110)},
    [INK_STEEL_SHADE] = {CYAN,    ON_ANY(67)},
    [INK_GOLD] =        {YELLOW,  ON_ANY(220)},
    [INK_GOLD_SHADE] =  {YELLOW,  ON_ANY(178)},
    [INK_METAL] =       {WHITE,   ON_ANY(248)},
    [INK_METAL_SHADE] = {BLACK,   ON_ANY(242)},
    [INK_IRON] =        {WHITE,   ON_ANY(243)},
    [INK_FLOOD] =       {BLUE,    ON_ANY(32)},
    [INK_ROCK] =        {YELLOW,  ON_ANY(95)},

    TILE(0, RED,     203, 124, 210),
    TILE(1, CYAN,    69,  25,  111),
    TILE(2, YELLOW,  221, 136, 228),
    TILE(3, GREEN,   71,  28,  114),
    TILE(4, MAGENTA, 176, 97,  219),
    TILE(5, BLUE,    208, 130, 215),
    TILE(6, WHITE,   73,  30,  116),

    [INK_RED] =         {RED,     ON_ANY(196)},
    [INK_RED_PALE] =    {RED,     ON_ANY(210)},
    [INK_RED_DEEP] =    {RED,     ON_ANY(52)},
    [INK_ORANGE] =      {YELLOW,  ON_ANY(208)},
    [INK_ORANGE_DEEP] = {YELLOW,  ON_ANY(52)},
    [INK_GREEN] =       {GREEN,   ON_ANY(70)},
    [INK_GREEN_DEEP] =  {GREEN,   ON_ANY(22)},
    [INK_TEAL] =        {CYAN,    ON_ANY(37)},
    [INK_TEAL_PALE] =   {CYAN,    ON_ANY(87)},
    [INK_BLUE] =        {BLUE,    ON_ANY(69)},
    [INK_BLUE_DEEP] =   {BLUE,    ON_ANY(18)},
    [INK_PINK] =        {MAGENTA, ON_ANY(170)},
    [INK_PINK_DEEP] =   {MAGENTA, ON_ANY(53)},
    [INK_LEATHER] =     {YELLOW,  ON_ANY(137)},
    [INK_SKIN] =        {YELLOW,  ON_ANY(216)},
    [INK_STEEL_BLOCK] = {CYAN,    ON_ANY(74)},
    [INK_ALARM] =       {RED,     ON_ANY(160)},
};

/* Only what differs. It is after Okabe and Ito's palette: good and bad are blue and orange. */
static const InkColors colorblind_inks[INK_COUNT] = {
    [INK_GOOD] =        {CYAN,    33,  75,  26},
    [INK_BAD] =         {RED,     166, 202, 124},
    [INK_GOLD] =        {YELLOW,  ON_ANY(227)},
    [INK_GOLD_SHADE] =  {YELLOW,  ON_ANY(185)},

    TILE(0, YELLOW,  166, 94,  215),
    TILE(1, BLUE,    117, 31,  195),
    TILE(2, WHITE,   227, 142, 230),
    TILE(3, RED,     36,  23,  121),
    TILE(4, CYAN,    175, 96,  225),
    TILE(5, MAGENTA, 33,  19,  111),
    TILE(6, GREEN,   250, 244, 231),
};
// clang-format on

static bool has_light_page(const Coloring *coloring)
{
    return coloring->knows_page && color_contrast(coloring->page, color_rgb(PURE_BLACK)) >
                                       color_contrast(coloring->page, color_rgb(PURE_WHITE));
}

static int16_t color_of(const Coloring *coloring, Ink ink)
{
    bool differs = coloring->theme == THEME_COLORBLIND && colorblind_inks[ink].on_dark != 0;
    const InkColors *colors = differs ? &colorblind_inks[ink] : &usual_inks[ink];

    if (coloring->depth == DEPTH_8)
        return colors->of_eight;
    if (!coloring->knows_page)
        return colors->on_unknown;

    bool is_light = has_light_page(coloring);
    int color = is_light ? colors->on_light : colors->on_dark;
    if (color >= OFF_PAGE(0)) {
        Rgb page = coloring->page;
        int brightness = (3 * page.red + 6 * page.green + page.blue) / 10;

        color = color_grey(brightness + (is_light ? -1 : 1) * (color - OFF_PAGE(0)));
    }
    return (int16_t)color;
}

/* Whether a ground is the page, or so near it that the terminal's own foreground reads there. */
static bool is_like_page(Ink ground)
{
    return ground == INK_PLAIN || ground == INK_SURFACE || ground == INK_RAISED;
}

/* Lines, blocks and dots make pictures. A space goes with the words whose ink it has. */
static bool is_writing(Style style, Glyph glyph)
{
    if (glyph == ' ')
        return style.ink != INK_PLAIN && !(style.looks & LOOK_PICTURE);
    return style.looks & LOOK_WRITING || (glyph != '_' && glyph != u'·' && glyph != u'●' &&
                                          glyph != u'○' && (glyph < u'─' || glyph > u'▟'));
}

static bool is_black_or_white(Ink ink)
{
    return ink == INK_PLAIN || ink == INK_DARK || ink == INK_LIGHT;
}

static int legible_of_256(const Coloring *coloring, Style style, Paint paint)
{
    if (is_like_page(style.ground) && (paint.foreground == OWN || !coloring->knows_page))
        return paint.foreground;

    Rgb ground = paint.background == OWN ? coloring->page : color_rgb(paint.background);
    if (paint.foreground != OWN && !is_black_or_white(style.ink))
        return color_made_legible(paint.foreground, ground);

    int wanted = style.ink == INK_LIGHT ? PURE_WHITE : PURE_BLACK;
    return color_is_legible(color_rgb(wanted), ground) ? wanted : PURE_BLACK + PURE_WHITE - wanted;
}

/* What the eight look like is up to the terminal. A page that is not known is most often black. */
static int legible_of_8(const Coloring *coloring, Paint paint)
{
    static const int16_t on_dark[] = {OWN, RED, GREEN, YELLOW, CYAN, MAGENTA, CYAN, OWN};
    static const int16_t on_light[] = {OWN, RED, GREEN, OWN, BLUE, MAGENTA, BLUE, OWN};
    int ink = paint.foreground, ground = paint.background;

    if (ground == OWN)
        return ink == OWN ? OWN : (has_light_page(coloring) ? on_light : on_dark)[ink];
    if (ground == BLACK && ink != OWN && ink != BLACK)
        return ink == BLUE ? CYAN : ink;
    return ground == BLACK || ground == RED || ground == BLUE || ground == MAGENTA ? WHITE : BLACK;
}

Paint theme_paint(const Coloring *coloring, Style style, Glyph glyph)
{
    ColorDepth depth = coloring->theme == THEME_MONO ? DEPTH_NONE : coloring->depth;
    Paint paint = {OWN, OWN, style.looks};

    if (depth != DEPTH_256 && (style.ink == INK_FAINT || style.ink == INK_FRAME))
        paint.looks |= LOOK_DIM;
    if (depth == DEPTH_NONE) {
        paint.looks |= is_like_page(style.ground) ? 0 : LOOK_REVERSE;
        return paint;
    }
    paint.foreground = color_of(coloring, style.ink);
    paint.background = color_of(coloring, style.ground);
    if (is_writing(style, glyph))
        paint.foreground = (int16_t)(depth == DEPTH_256 ? legible_of_256(coloring, style, paint)
                                                        : legible_of_8(coloring, paint));
    if (style.looks & LOOK_SOLID)
        paint.background = paint.foreground;
    if (paint.foreground == BLACK)
        paint.looks &= (uint8_t)~LOOK_BOLD; /* which many terminals would draw as grey */
    return paint;
}
