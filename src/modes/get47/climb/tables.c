#include "modes/get47/climb/tables.h"

enum { TOOL, FREE, NEAR, PAR };

const char *const get47_families[] = {"tool", "free", "near", "par", NULL};

static const char nudge[] = "Once a level, raise a digit by one, for free. A 7 becomes a 1.";
static const char shield[] = "Runs that fall into place count only if they bring you closer.";

const Boon get47_first_boons[GET47_SCOUT] = {
    {"nudge", nudge, TOOL, .uses = 1, .key = BOON_KEY_REVERSE, .most = 3},
    {"pluck", "Twice a climb, spend a move on a tile, to get closer by its digit.", TOOL,
     .key = BOON_KEY_UNDO, .most = 3},
    {"redeal", "Once a level, a new board costs no move.", TOOL, .uses = 1, .most = 3},
    {"rise", "A run down adds while you are below the target.", NEAR, .most = 1},
    {"shield", shield, NEAR, .most = 1},
    {"pennies", "When 1 or 2 away, any run of that digit closes the gap.", NEAR, .most = 1},
    {"long", "Twice a level, a swap that makes a run of four or more is free.", FREE, .uses = 2,
     .most = 1},
    {"chain", "Twice a level, a swap that leads to two runs or more is free.", FREE, .uses = 2,
     .most = 1},
    {"tens", "Twice a level, a swap that ends on a multiple of 10 is free.", FREE, .uses = 2,
     .most = 1},
    {"bullseye", "An exact hit brings two more moves.", PAR, .most = 2},
};

const Boon get47_boons[GET47_BOON_COUNT] = {
    [GET47_NUDGES] = {"nudge", nudge, TOOL, .upgrade = "Twice a level.", .uses = 1,
                      .key = BOON_KEY_REVERSE},
    [GET47_PLUCKS] = {"pluck", "Once a level, take a tile for free, to get closer by its digit.",
                      TOOL, .upgrade = "Twice a level.", .uses = 1, .key = BOON_KEY_UNDO},
    [GET47_FREE_DEALS] = {"redeal", "Twice a level, a new board costs no move.", TOOL, .uses = 2},
    [GET47_CHAIN] = {"chain", "Three times a level, a swap with two runs, or one of four, is free.",
                     FREE, .uses = 3},
    [GET47_BULLSEYE] = {"bullseye", "A hit within par brings 2 more moves.", PAR, "moves",
                        .price = "A hit over par brings one fewer."},
    [GET47_SCOUT] = {"scout", "You are shown the row in which a solution starts.", TOOL,
                     .price = "A new board costs one more move."},
    [GET47_SLACK] = {"slack", "Coming within 3 of the target is a hit.", NEAR,
                     .price = "Such a hit brings one move fewer."},
    [GET47_TWIN] = {"twin", "The target with the other sign is a hit too.", .family = NEAR},
    [GET47_HUMBLE] = {"humble", "Targets are common sums, which more swaps lead to.", NEAR,
                      .price = "Each level takes a move."},
    [GET47_SEVENS] = {"sevens", "Three times a level, a swap that clears 6s or 7s is free.", FREE,
                      .uses = 3, .price = "Clearing 1s costs a move more."},
    [GET47_SMALL] = {"small", "Three times a level, a swap that clears 1s or 2s is free.", FREE,
                     .uses = 3},
    [GET47_PLUMB] = {"plumb", "Twice a level, a swap that makes a run down is free.", FREE,
                     .upgrade = "Four times a level.", .uses = 2},
    [GET47_COMBO] = {"combo", "Every third hit in a row within par brings 5 more moves.", PAR,
                     "moves", .upgrade = "10 more moves."},
    [GET47_ACE] = {"ace", "A hit that costs less than par brings 3 more moves.", PAR,
                   .earns = "moves"},
    [GET47_THRIFT] = {"thrift",
                      "Keep all your moves after a level, and gain one for every 4, up to 3.", PAR,
                      .earns = "moves"},
    [GET47_PURSE] = {"purse", "Each level begins with 3 more moves.", NEAR, "moves",
                     .price = "You keep at most 8 between levels."},
};

const Boss get47_bosses[GET47_BOSS_COUNT] = {
    {"mirror", "Runs down add, runs across subtract, and no tool works.", 1},
    {"sphinx", "Every target takes three moves.", 1},
    {"taxman", "A swap costs one more move, unless it is free.", 1},
    {"pedant", "Only an exact hit counts, and a new board costs one more move.", 1},
    {"miser", "It takes all but 6 of your moves as it arrives.", 1},
    {"hydra", "There are five targets, and each hit brings one move fewer.", 2},
    {"mole", "A swap that makes a run down costs 2 more moves, unless it is free.", 1},
};
