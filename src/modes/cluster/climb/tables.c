#include "modes/cluster/climb/tables.h"

enum { MASS, STONE, ORDER, SHAPE, PACE };

const char *const cluster_families[] = {"mass", "stone", "order", "shape", "pace", NULL};

static const char corners[] = "Tiles of its kind at a group's corners go with it.";
static const char blast[] = "A stone that breaks takes the tiles beside it.";
static const char more_stones[] = "More stones are dealt.";

const Boon cluster_first_boons[CLUSTER_BOON_WILD] = {
    {"pick", "Twice a level, clear a lone tile or a pair for free.", SHAPE, .uses = 2, .most = 2},
    {"purge", "Once a level, a move can take every tile of a kind.", MASS, .uses = 1,
     .key = BOON_KEY_SPECIAL, .most = 2},
    {"corners", corners, MASS, .most = 1},
    {"sweep", "A group with four in a line across takes the whole row.", SHAPE, .most = 1},
    {"plunge", "A group with four in a line down takes the whole column.", SHAPE, .most = 1},
    {"blast", blast, STONE, .most = 1},
    {"encore", "The same kind twice running counts four tiles more.", ORDER, .most = 2},
    {"thrift", "A move that counts 16 tiles or more is free.", MASS, .most = 1},
    {"interest", "Every three spare moves earn another, up to three a level.", PACE, .most = 1},
    {"jackpot", "A move that counts 12 tiles or more scores triple.", MASS, .most = 1},
};

const Boon cluster_boons[CLUSTER_BOON_COUNT] = {
    {"pick", "Six times a level, clear a lone tile or a pair for free.", SHAPE,
     .upgrade = {"Six", "Twelve"}, .uses = 6},
    {"purge", "Twice a level, a move can take every tile of a kind.", MASS,
     .upgrade = {"Twice", "Four times"}, .uses = 2, .key = BOON_KEY_SPECIAL},
    {"corners", corners, MASS, "tiles", .upgrade = {"its kind", "any kind"}},
    {"sweep", "Three in a line, across or down, take that whole line.", MASS, "tiles",
     .price = "A level brings four moves fewer."},
    {0}, /* plunge */
    {"blast", blast, STONE, .earns = "tiles"},
    {"encore", "The same kind twice running counts double.", ORDER, "tiles",
     .upgrade = {"double", "triple"}},
    {"thrift", "In each level, six moves of 6 tiles or more are free.", MASS, "moves",
     .upgrade = {"six moves of 6", "twelve moves of 4"}, .uses = 6},
    {"interest", "Keep your spare moves and half as many again, up to 10 in all.", PACE,
     .earns = "moves"},
    {"jackpot", "A move that takes 12 tiles counts triple.", MASS, "tiles",
     .price = "Threes and fours count nothing."},
    {"wild", "One tile in ten will be wild, join any group, and count 2.", MASS, "tiles",
     .upgrade = {"One tile", "Two tiles"}},
    {"wand", "Five times a level, make a tile wild, to join any group.", MASS,
     .upgrade = {"Five", "Ten"}, .uses = 5, .key = BOON_KEY_REVERSE},
    {"ore", "Each stone that breaks counts 2.", STONE, "tiles", .upgrade = {"2", "4"}},
    {"chisel", "Six times a level, a move that breaks a stone is free.", STONE, "moves",
     .upgrade = {"Six", "Twelve"}, .uses = 6},
    {"quarry", "A move that breaks three stones counts triple.", STONE, "tiles",
     .upgrade = {"triple", "four times"}, .price = more_stones},
    {"cairn", "A move counts 1 more for every two stones that it leaves.", STONE, "tiles",
     .upgrade = {"two stones", "stone"}, .price = more_stones},
    {"medley", "A kind unlike both of the last two counts double.", ORDER, "tiles",
     .price = "A repeated kind counts nothing.", .from_act = 2},
    {"stairs", "A group that is larger than the last counts double.", ORDER, "tiles",
     .upgrade = {"double", "triple"}, .price = "A smaller one counts nothing."},
    {"rain", "Most tiles that drop in are of the kind just cleared.", ORDER, .earns = "drops"},
    {"ruby", "A group of ◆ counts triple.", ORDER, "tiles", .upgrade = {"triple", "four times"},
     .price = "A group of ≡ counts nothing."},
    {"trio", "A group of exactly three counts 6 more.", SHAPE, "tiles", .upgrade = {"6", "12"},
     .price = "Eight or more count nothing."},
    {"rod", "A group that is one straight line counts triple.", SHAPE, "tiles",
     .upgrade = {"triple", "four times"}},
    {"island", "A group that touches no edge counts double.", SHAPE, "tiles",
     .upgrade = {"double", "triple"}},
    {"hoard", "Each move in hand beyond nine adds 1 to what you clear.", PACE, "tiles",
     .upgrade = {"1", "2"}},
    {"finale", "Your last four moves count triple.", PACE, "tiles",
     .upgrade = {"triple", "four times"}},
    {"haste", "Everything counts double.", PACE, "tiles", .upgrade = {"double", "triple"},
     .price = "A level brings five moves fewer.", .from_act = 2},
};

const Boss cluster_bosses[CLUSTER_BOSS_COUNT] = {
    {"gorgon", "Each move turns up to four tiles to stone.", 1},
    {"mouse", "Only groups of five or fewer count.", 1},
    {"critic", "Only a kind unlike both of the last two counts.", 1},
    {"drought", "No tiles drop in until every group is gone.", 1},
    {"ogre", "Only groups of five or more count.", 1},
    {"mule", "A change of kind counts for nothing.", 2},
    {"hare", "The level brings only half its moves.", 2},
    {"mimic", "Stones are dealt as tiles of a fifth kind, ▼.", 2},
};
