#include "modes/sword/view/sprites.h"

#include "ui/draw/sprite.h"

/*
 * '#' is the body, '+' the trim and 'o' the eyes. '-' shows only at rest, and '^' only when poised.
 * Everyone faces right.
 */
typedef struct {
    const char *trait;
    Ink body, deep, trim;
    const char *ascii[SMALL_SPRITE_HEIGHT];
    Drawing small, large;
} Figure;

// clang-format off
static const Figure figures[UNIT_KIND_COUNT] = {
    [UNIT_IMP] = {"slow and weak", INK_PINK, INK_PINK_DEEP, INK_PINK, {" ) ( ", "(o.o)"},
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
    [UNIT_ARCHER] = {"quick to strike", INK_TEAL, INK_BLUE_DEEP, INK_LEATHER, {" o |\\", "/\\-|/"},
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
    [UNIT_OGRE] = {"hard to slay", INK_GREEN, INK_GREEN_DEEP, INK_LEATHER, {"(O O)", "[v-v]"},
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
    [UNIT_FOX] = {"paces", INK_ORANGE, INK_ORANGE_DEEP, INK_SKIN, {"/\\_/\\", "\\^.^/"},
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
    [UNIT_KING] = {"paces; very tough", INK_RED, INK_RED_DEEP, INK_GOLD_SHADE, {"\\WWW/", "(>#<)"},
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
    [UNIT_MONK] = {"heals if spared", INK_BLUE, INK_BLUE_DEEP, INK_SKIN, {" (_) ", "/_+_\\"},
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
    [UNIT_WITCH] = {"summons imps", INK_BLUE, INK_BLUE_DEEP, INK_GREEN, {"_/^\\_", " 'v'*"},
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
    [UNIT_GOLEM] = {"needs a double hit", INK_LEATHER, INK_DARK, INK_RED, {" [\"] ", "H###H"},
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
    [UNIT_DRAGON] = {"cannot be pinned", INK_RED, INK_RED_DEEP, INK_ORANGE, {"/\\/o<", "~##/ "},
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
    [UNIT_SHADE] = {"strikes if missed", INK_BLUE, INK_BLUE_DEEP, INK_BLUE, {"/o o\\", "VVVVV"},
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
    [UNIT_TITAN] = {"smashes blocks", INK_ORANGE, INK_ORANGE_DEEP, INK_METAL, {"(\")[]", "/#\\ |"},
        {{".####..+++",
          ".#..#..+++",
          "########^.",
          ".#..#...-."}},
        {{"...####....+++++",
          "...o##o....+++++",
          ".########...^+^.",
          "##############..",
          "#.######.....-..",
          "..##..##.....-.."}}},
    [UNIT_ROBBER] = {"takes your gold", INK_TEAL, INK_BLUE_DEEP, INK_GOLD_SHADE, {"_n_  ", "(\")$)"},
        {{"..###....^",
          ".#####.+.^",
          "..#.#.+++.",
          ".#####+++-"}},
        {{"...####.......^^",
          ".########..++.^^",
          "...#o#o...++++..",
          "..#######++++++.",
          ".######..++++++.",
          ".##..##...++++--"}}},
    [UNIT_HYDRA] = {"loses 1 at a time", INK_GREEN, INK_GREEN_DEEP, INK_RED, {"S S S", "\\_|_/"},
        {{"##^.##^.##",
          "#...#...#.",
          ".#..#..#..",
          "-#######-."}},
        {{"#o#+..#o#+..#o#+",
          "##^...##^...##^.",
          ".##...##...##...",
          "..###.##.###....",
          "...########...--",
          ".#############-."}}},
};
// clang-format on

Ink unit_ink(UnitKind kind)
{
    return figures[kind].body;
}

Ink unit_ink_on(const Canvas *canvas, UnitKind kind, Ink ground)
{
    return ground == INK_PLAIN  ? figures[kind].body
           : canvas->has_shades ? figures[kind].deep
                                : INK_DARK;
}

const char *unit_trait(UnitKind kind)
{
    return figures[kind].trait;
}

/* On a block, a sprite is a shadow in one ink. */
void unit_sprite_draw(Canvas *canvas, int x, int y, Pose pose)
{
    const Figure *figure = &figures[pose.kind];
    Ink ground = canvas_ground_at(canvas, x, y);
    Ink body = unit_ink_on(canvas, pose.kind, ground);
    bool is_shadow = ground != INK_PLAIN || !canvas->has_color;
    Ink eyes = pose.kind == UNIT_MONK ? INK_SKIN : pose.is_poised ? INK_GOLD : INK_LIGHT;
    Palette palette = {{body, is_shadow ? body : figure->trim, is_shadow ? INK_PLAIN : eyes,
                        pose.is_poised ? INK_PLAIN : body, pose.is_poised ? body : INK_PLAIN}};

    if (!canvas->is_ascii) {
        drawing_draw(canvas, x, y, pose.is_large ? &figure->large : &figure->small, &palette,
                     pose.faces_left);
        return;
    }
    for (int line = 0; line < SMALL_SPRITE_HEIGHT; line++)
        canvas_text(canvas, x + pose.is_large, y + line, STYLE(body, .ground = ground),
                    figure->ascii[line]);
}
