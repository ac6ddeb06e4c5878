#include "modes/get47/climb/tables.h"

enum { TOOL, REFUND, AIM, BANK };

const char *const get47_families[] = {"tool", "refund", "aim", "bank", NULL};

static const char nudge[] = "Once a level, raise a digit by one, for free. A 7 becomes a 1.";
static const char shield[] = "Runs that fall into place count only if they bring you closer.";

const Boon get47_first_boons[GET47_SCOUT] = {
    {"nudge", nudge, TOOL, .uses = 1, .key = BOON_KEY_REVERSE, .most = 3},
    {"pluck", "Twice a climb, spend a move on a tile, to get closer by its digit.", TOOL,
     .key = BOON_KEY_UNDO, .most = 3},
    {"redeal", "Once a level, a new board costs no move.", TOOL, .uses = 1, .most = 3},
    {"rise", "A run down adds while you are below the target.", AIM, .most = 1},
    {"shield", shield, AIM, .most = 1},
    {"pennies", "When 1 or 2 away, any run of that digit closes the gap.", AIM, .most = 1},
    {"long", "Twice a level, a swap that makes a run of four or more is free.", REFUND, .uses = 2,
     .most = 1},
    {"chain", "Twice a level, a swap that leads to two runs or more is free.", REFUND, .uses = 2,
     .most = 1},
    {"tens", "Twice a level, a swap that ends on a multiple of 10 is free.", REFUND, .uses = 2,
     .most = 1},
    {"bullseye", "An exact hit brings two more moves.", BANK, .most = 2},
};

const Boon get47_boons[GET47_BOON_COUNT] = {
    [GET47_NUDGES] = {"nudge", nudge, TOOL, .upgrade = {"Once", "Twice"}, .uses = 1,
                      .key = BOON_KEY_REVERSE},
    [GET47_PLUCKS] = {"pluck", "Once a level, take a tile for free, to get closer by its digit.",
                      TOOL, .upgrade = {"Once", "Twice"}, .uses = 1, .key = BOON_KEY_UNDO},
    [GET47_FREE_DEALS] = {"redeal", "Twice a level, a new board costs no move.", TOOL, .uses = 2},
    [GET47_CHAIN] = {"chain", "Twice a level, two runs or a long one are free, and earn a move.",
                     REFUND, "moves", .uses = 2},
    [GET47_BULLSEYE] = {"bullseye", "A hit within par brings 2 more moves.", BANK, "moves",
                        .price = "A hit over par brings one fewer."},
    [GET47_SCOUT] = {"scout", "You are shown the row in which a solution starts.", TOOL,
                     .price = "A new board costs one more move."},
    [GET47_SLACK] = {"slack", "Coming within 2 of the target is a hit.", .family = AIM},
    [GET47_TWIN] = {"twin", "The target with the other sign is a hit too.", .family = AIM},
    [GET47_HUMBLE] = {"humble", "Targets are common sums, which more swaps lead to.", AIM,
                      .price = "Each level takes 2 moves."},
    [GET47_SEVENS] = {"sevens", "Five times a level, a swap that clears 6s or 7s is free.", REFUND,
                      .uses = 5, .price = "Clearing 1s costs a move more."},
    [GET47_SMALL] = {"small", "Three times a level, a swap that clears 1s or 2s is free.", REFUND,
                     .uses = 3},
    [GET47_PLUMB] = {"plumb", "Twice a level, a swap that makes a run down is free.", REFUND,
                     .upgrade = {"Twice", "Four times"}, .uses = 2},
    [GET47_COMBO] = {"combo", "Every third hit in a row within par brings 6 more moves.", BANK,
                     "moves", .upgrade = {"6", "12"}},
    [GET47_ACE] = {"ace", "A hit that costs less than par brings 2 more moves.", BANK,
                   .earns = "moves"},
    [GET47_THRIFT] = {"thrift",
                      "Keep up to 16 moves after a level, and gain 1 for every 4, up to 3.", BANK,
                      .earns = "moves"},
    [GET47_PURSE] = {"purse", "Each level begins with 3 more moves.", BANK, "moves",
                     .price = "You keep at most 7 between levels."},
};

const Boss get47_bosses[GET47_BOSS_COUNT] = {
    {"mirror", "Runs down add, runs across subtract, and no tool works.", 1},
    {"sphinx", "Every target takes three moves.", 1},
    {"taxman", "A swap costs one more move, unless it is free.", 1},
    {"pedant", "A new board costs one more move. Slack and twin do not work.", 1},
    {"miser", "It takes all but 6 of your moves as it arrives.", 1},
    {"hydra", "There are two more targets, and each hit brings one move fewer.", 2},
    {"mole", "A swap that makes a run down costs 2 more moves, unless it is free.", 1},
};
