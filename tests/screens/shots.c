#include "screens/shots.h"

#include "core/util.h"

enum {
    SIZES = ALSO_SMALL | ALSO_LARGE,
    EVERYWHERE = SIZES | ALSO_8_COLORS | ALSO_NO_COLOR | ALSO_ASCII,
};

#define PLAY "play game.qdr"

// clang-format off
const Shot shots[] = {
    {"menu-first", "", "", .also = 0},
    {"menu", "", "jl", EVERYWHERE, .has_past = true},
    {"daily", "daily", "", SIZES | ALSO_ASCII, .has_past = true},
    {"calendar", "daily", "xhh", ALSO_SMALL | ALSO_NO_COLOR, .has_past = true},
    {"scores", "", "jjjjjj ", SIZES | ALSO_ASCII, .has_past = true},
    {"settings", "", "jjjjjj ", .also = ALSO_SMALL},
    {"options", "", "jjjjo", .also = ALSO_SMALL},
    {"help-pipes", "", "?", .also = ALSO_SMALL},
    {"help-sword", "", "jjjj?", .also = 0},
    {"lesson-offer", "", " ", .also = 0},
    {"lesson", "", "je", .also = ALSO_SMALL},
    {"map", "", "jjjl ", .also = SIZES},
    {"map-sword", "", "jjjjl ", .also = ALSO_ASCII},
    {"editor-pipes", "", "l nflljjhkkfj ", .also = ALSO_SMALL | ALSO_NO_COLOR},
    {"editor-get47", "", "jl n4l4l2l4", .also = ALSO_SMALL | ALSO_ASCII},
    {"editor-sword", "", "jjjjl nkkkkkkk", .also = ALSO_SMALL},
    {"menu-company", "host --player bob", "", ALSO_SMALL, .has_neighbour = true},
    {"players", "host --player bob", "jjjjjjj ", ALSO_SMALL, .has_neighbour = true},
    {"lobby", "race pipes", "", ALSO_SMALL | ALSO_ASCII, .has_past = true},
    {"watching", "watch ada", "", .has_neighbour = true},
    {"ready", "sword --seed 3", "", .also = ALSO_SMALL | ALSO_ASCII},
    {"paused", PLAY, "", 0, "diamond-levels", .moves = 12},

    {"pipes", PLAY, "jl", EVERYWHERE, "pipes", .moves = 10},
    {"get47", PLAY, "jl", SIZES | ALSO_NO_COLOR, "get47-random", .moves = 3},
    {"tip", "get47 --seed 5", "t", .also = ALSO_SMALL | ALSO_NO_COLOR | ALSO_ASCII},
    {"picked", "get47 --seed 3", "43 ", .also = ALSO_NO_COLOR},
    {"diamond-replay", "replay game.qdr", ".", SIZES, "diamond-levels", .moves = 12},
    {"cluster", PLAY, "jl", EVERYWHERE, "cluster-levels", .moves = 5},
    {"sword", PLAY, "", EVERYWHERE, "sword-won", .moves = 120},

    {"puzzle-pipes", PLAY, "", ALSO_SMALL, "pipes-puzzle", .moves = 1},
    {"puzzle-get47", PLAY, "", 0, "get47-puzzle", .moves = 1},
    {"puzzle-cluster", PLAY, "", 0, "cluster-puzzle", .moves = 1},
    {"puzzle-sword", PLAY, "", 0, "sword-puzzle", .moves = 1},

    {"climb-page", "", "jjl ", .also = ALSO_SMALL},
    {"boons", PLAY, "l", EVERYWHERE, "diamond-climb-2-1", .moves = 169},
    {"boons-replace", PLAY, "2jj", ALSO_SMALL, "diamond-climb-2-1", .moves = 169},
    {"boss", PLAY, "1", ALSO_SMALL | ALSO_ASCII, "diamond-climb-2-1", .moves = 29},
    {"climb-diamond", "replay game.qdr", ".", SIZES, "diamond-climb-2-1", .moves = 167},
    {"climb-cluster", PLAY, "jl", ALSO_SMALL | ALSO_NO_COLOR, "cluster-climb", .moves = 75},
    {"help-climb", PLAY, "?", ALSO_SMALL, "diamond-climb-2-1", .moves = 167},

    {"result-over", PLAY, "", ALSO_SMALL, .record = "diamond"},
    {"result-won", PLAY, "", .record = "get47-random"},
    {"result-triumph", PLAY, "", EVERYWHERE, .record = "sword-won"},
    {"result-climb", PLAY, "", .record = "diamond-climb-2-3"},
    {"result-puzzle", PLAY, "", .record = "pipes-puzzle"},
};
// clang-format on

const int shot_count = COUNT_OF(shots);
