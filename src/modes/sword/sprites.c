#include "modes/sword/sprites.h"

#include "ui/draw/sprite.h"

/*
 * '#' is the body, '+' the trim and 'o' the eyes. '-' shows only at rest, and '^' only when poised.
 * Everyone faces right.
 */
typedef struct {
    Ink body, deep, trim;
    const char *ascii[SMALL_SPRITE_HEIGHT];
    Drawing small, large;
} Figure;

// clang-format off
static const Figure figures[] = {
    [UNIT_IMP] = {INK_PINK, INK_PINK_DEEP, INK_PINK, {" ) ( ", "(o.o)"},
        {{"^.#....#.^",
          "^.######.^",
          ".##.##.##.",
          "-..####..-"}},
        {{"...#........#...",
          "^..##......##..^",
          "^^..########..^^",
          ".^^##o####o##^^.",
          ".--.########.--.",
          "-....##..##....-"}}},
    [UNIT_ARCHER] = {INK_TEAL, INK_TEAL_DEEP, INK_LEATHER, {" o |\\", "/\\-|/"},
        {{".##...++..",
          ".###....+.",
          "####^^^^+.",
          "#..#..++.."}},
        {{"...###....++....",
          "..###oo.....+...",
          "..#####......+..",
          ".#######^^^^^+^^",
          "..####......+...",
          ".##..##...++...."}}},
    [UNIT_OGRE] = {INK_GREEN, INK_GREEN_DEEP, INK_LEATHER, {"(O O)", "[v-v]"},
        {{"^.####..++",
          "##.##.#.++",
          "########+.",
          ".##..##..."}},
        {{"^^..######...+++",
          "^^.#o####o#..+++",
          ".###########..+.",
          "####o^^^^o####+.",
          "--.########.....",
          "..###....###...."}}},
    [UNIT_FOX] = {INK_ORANGE, INK_ORANGE_DEEP, INK_SKIN, {"/\\_/\\", "\\^.^/"},
        {{"+.....#.#.",
          "+#....####",
          ".#######.^",
          "^.-...-.^."}},
        {{"..........#...#.",
          "++........#####.",
          "###......###o###",
          ".###########++..",
          "..^########^^...",
          "^^.-.-...-.-.^^."}}},
    [UNIT_KING] = {INK_RED, INK_RED_DEEP, INK_GOLD_SHADE, {"\\WWW/", "(>#<)"},
        {{"+...++...+",
          "++++++++++",
          "##..##..##",
          "^###--###^"}},
        {{"..+....++....+..",
          "..++.++++++.++..",
          "^.++++++++++++.^",
          "^.##oo####oo##.^",
          "################",
          "-##.#.#..#.#.##-"}}},
    [UNIT_MONK] = {INK_BLUE, INK_BLUE_DEEP, INK_SKIN, {" (_) ", "/_+_\\"},
        {{"...++++...",
          "...++++...",
          ".########.",
          "###oooo###"}},
        {{"......++++......",
          ".....++++++.....",
          "......++++......",
          "....########....",
          "...###oooo###...",
          ".##############."}}},
};
// clang-format on

Ink unit_ink(UnitKind kind)
{
    return figures[kind].body;
}

Style unit_style_on(const Canvas *canvas, UnitKind kind, Ink ground)
{
    if (ground == INK_PLAIN)
        return STYLE(figures[kind].body);
    return STYLE(canvas->has_shades && ground != INK_BAD ? figures[kind].deep : INK_DARK,
                 .ground = ground);
}

void unit_sprite_draw(Canvas *canvas, int x, int y, Pose pose)
{
    const Figure *figure = &figures[pose.kind];
    Style style = unit_style_on(canvas, pose.kind, canvas_ground_at(canvas, x, y));
    Ink body = style.ink;
    bool is_one_ink = style.ground != INK_PLAIN || !canvas->has_color;
    Ink eyes = pose.kind == UNIT_MONK ? INK_SKIN : pose.is_poised ? INK_GOLD : INK_LIGHT;
    Palette palette = {{body, is_one_ink ? body : figure->trim, is_one_ink ? INK_PLAIN : eyes,
                        pose.is_poised ? INK_PLAIN : body, pose.is_poised ? body : INK_PLAIN}};

    if (!canvas->is_ascii) {
        drawing_draw(canvas, x, y, pose.is_large ? &figure->large : &figure->small, &palette,
                     pose.faces_left);
        return;
    }
    for (int line = 0; line < SMALL_SPRITE_HEIGHT; line++)
        canvas_text(canvas, x + pose.is_large, y + pose.is_large + line, style,
                    figure->ascii[line]);
}
