#include "modes/sword/view/sprites.h"

#include "ui/draw/sprite.h"

/*
 * '#' is the body, '+' the trim and 'o' the eyes. '-' shows only at rest, and '^' only when poised.
 * Everyone faces right.
 */
typedef struct {
    Ink body, pale, deep, trim;
    const char *ascii[SMALL_SPRITE_HEIGHT];
    Drawing small, large;
} Figure;

// clang-format off
static const Figure figures[] = {
    [UNIT_IMP] = {INK_PINK, INK_PINK_PALE, INK_PINK_DEEP, INK_PINK, {" ) ( ", "(o.o)"},
        {{"^.#....#.^",
          "^.######.^",
          ".-#.##.#-.",
          "...####..."}},
        {{"...#........#...",
          "^..##......##..^",
          "^^..########..^^",
          ".^^##o####o##^^.",
          ".--.########.--.",
          "-....##..##....-"}}},
    [UNIT_ARCHER] = {INK_TEAL, INK_TEAL_PALE, INK_TEAL_DEEP, INK_LEATHER, {" o |\\", "/\\-|/"},
        {{"..##..++..",
          ".#..#^^^+.",
          ".####...+.",
          "#####.++.."}},
        {{"...###....++....",
          "..###oo.....+...",
          "..#####......+..",
          ".#######^^^^^+^^",
          "..####......+...",
          ".##..##...++...."}}},
    [UNIT_OGRE] = {INK_GREEN, INK_GREEN_PALE, INK_GREEN_DEEP, INK_LEATHER, {"(O O)", "[v-v]"},
        {{"^.######.^",
          "###.##.###",
          "##########",
          "-.##..##.-"}},
        {{"^^..######...+++",
          "^^.#o####o#..+++",
          ".###########..+.",
          "####o^^^^o####+.",
          "--.########.....",
          "..###....###...."}}},
    [UNIT_FOX] = {INK_ORANGE, INK_ORANGE_PALE, INK_ORANGE_DEEP, INK_SKIN, {"/\\_/\\", "\\^.^/"},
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
    [UNIT_KING] = {INK_RED, INK_RED_PALE, INK_RED_DEEP, INK_GOLD_SHADE, {"\\WWW/", "(>#<)"},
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
    [UNIT_MONK] = {INK_BLUE, INK_BLUE_PALE, INK_BLUE_DEEP, INK_SKIN, {" (_) ", "/_+_\\"},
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
    [UNIT_WITCH] = {INK_BLUE, INK_BLUE_PALE, INK_BLUE_DEEP, INK_GREEN, {"_/^\\_", " 'v'*"},
        {{"...##....^",
          "..####...^",
          "########.^",
          "..+.++..-^"}},
        {{"......####....^^",
          ".....###......^^",
          "....#####.....+.",
          ".###########..+.",
          "...++o++o++...+.",
          "..###++++####-+."}}},
    [UNIT_GOLEM] = {INK_LEATHER, INK_SKIN, INK_DARK, INK_RED, {" [\"] ", "H###H"},
        {{"^^.####.^^",
          "####++####",
          "--.####.--",
          "..##..##.."}},
        {{"^^^..######..^^^",
          "^^^..#+##+#..^^^",
          "################",
          "###.###++###.###",
          "---.########.---",
          "---.###..###.---"}}},
    [UNIT_DRAGON] = {INK_RED, INK_RED_PALE, INK_RED_DEEP, INK_ORANGE, {"/\\/o<", "~##/ "},
        {{"++.#..#.++",
          "++######++",
          "++#.##.#++",
          "+.^.##.^.+"}},
        {{"++++......#.#...",
          ".+++++....##o##^",
          "..++++++.####.^^",
          "#...#######.--.^",
          "###########.....",
          "....##...##....."}}},
    [UNIT_SHADE] = {INK_BLUE, INK_BLUE_PALE, INK_BLUE_DEEP, INK_BLUE, {"/o o\\", "VVVVV"},
        {{"^..####..^",
          "^##.##.##^",
          "-########-",
          ".#.#..#.#."}},
        {{"^^...######...^^",
          "^^.##########.^^",
          ".^###oo##oo###^.",
          "--############--",
          "-.#####..#####.-",
          "..##.##..##.##.."}}},
};
// clang-format on

Ink unit_ink(UnitKind kind)
{
    return figures[kind].body;
}

Style unit_style_on(const Canvas *canvas, UnitKind kind, Ink ground)
{
    const Figure *figure = &figures[kind];
    Ink ink = ground == INK_PLAIN                                   ? figure->body
              : !canvas->has_shades || ground == INK_BAD            ? INK_DARK
              : ground == INK_STEEL_GLAZE || ground == INK_RED_DEEP ? figure->pale
                                                                    : figure->deep;

    return STYLE(ink, .ground = ground);
}

void unit_sprite_draw(Canvas *canvas, int x, int y, Pose pose)
{
    const Figure *figure = &figures[pose.kind];
    Style style = unit_style_on(canvas, pose.kind, canvas_ground_at(canvas, x, y));
    Ink body = style.ink;
    /* Each further ink on a block would cost some forty bytes a line. */
    bool is_one_ink = style.ground != INK_PLAIN || !canvas->has_color;
    Ink eyes = pose.kind == UNIT_MONK ? INK_SKIN : pose.is_poised ? INK_GOLD : INK_LIGHT;
    bool keeps_crown = pose.kind == UNIT_KING && body == figure->pale;
    Palette palette = {{body, is_one_ink && !keeps_crown ? body : figure->trim,
                        is_one_ink ? INK_PLAIN : eyes, pose.is_poised ? INK_PLAIN : body,
                        pose.is_poised ? body : INK_PLAIN}};

    if (!canvas->is_ascii) {
        drawing_draw(canvas, x, y, pose.is_large ? &figure->large : &figure->small, &palette,
                     pose.faces_left);
        return;
    }
    style.looks = style.ground == INK_PLAIN ? LOOK_BOLD : 0;
    for (int line = 0; line < SMALL_SPRITE_HEIGHT; line++)
        canvas_text(canvas, x + pose.is_large, y + pose.is_large + line, style,
                    figure->ascii[line]);
}
