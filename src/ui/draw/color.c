#include "ui/draw/color.h"

#include <limits.h>

#include "core/util.h"

enum { CUBE_SIDE = 6, FIRST_GREY = 232, DARKEST_GREY = 8, GREY_STEP = 10 };

Rgb color_rgb(int color)
{
    static const uint8_t levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

    if (color >= FIRST_GREY) {
        uint8_t level = (uint8_t)(DARKEST_GREY + GREY_STEP * (color - FIRST_GREY));

        return (Rgb){level, level, level};
    }
    color -= FIRST_KNOWN_COLOR;
    return (Rgb){levels[color / CUBE_SIDE / CUBE_SIDE], levels[color / CUBE_SIDE % CUBE_SIDE],
                 levels[color % CUBE_SIDE]};
}

int color_grey(int level)
{
    return clamp_int(FIRST_GREY + (level - DARKEST_GREY + GREY_STEP / 2) / GREY_STEP, FIRST_GREY,
                     COLOR_COUNT - 1);
}

/* sRGB's curve. Its power of 2.4 is a square times that square's fifth root, which spares libm. */
static double linear(double value)
{
    enum { NEWTON_STEPS = 10 };
    double base = (value + 0.055) / 1.055;
    double root = 1;

    if (value <= 0.04045)
        return value / 12.92;
    for (int step = 0; step < NEWTON_STEPS; step++)
        root = (4 * root + base * base / (root * root * root * root)) / 5;
    return base * base * root;
}

static double light_of(uint8_t level)
{
    static float known[UINT8_MAX + 1];

    if (known[level] == 0)
        known[level] = (float)linear(level / 255.0);
    return known[level];
}

static double luminance(Rgb color)
{
    return 0.2126 * light_of(color.red) + 0.7152 * light_of(color.green) +
           0.0722 * light_of(color.blue);
}

double color_contrast(Rgb a, Rgb b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);

    return ratio < 1 ? 1 / ratio : ratio;
}

bool color_is_legible(Rgb ink, Rgb ground)
{
    return color_contrast(ink, ground) >= 4.5;
}

/* A change of hue counts for more than one of brightness, so that a grey stays grey. */
static int distance(Rgb a, Rgb b)
{
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;

    return red * red + green * green + blue * blue + (red - green) * (red - green) +
           (green - blue) * (green - blue) + (blue - red) * (blue - red);
}

int color_made_legible(int color, Rgb ground)
{
    const Rgb wanted = color_rgb(color);
    int least = INT_MAX;

    if (color_is_legible(wanted, ground))
        return color;
    for (int other = FIRST_KNOWN_COLOR; other < COLOR_COUNT; other++) {
        Rgb rgb = color_rgb(other);

        if (distance(wanted, rgb) < least && color_is_legible(rgb, ground)) {
            least = distance(wanted, rgb);
            color = other;
        }
    }
    return color;
}
