#include "modes/pipes/climb/tables.h"

enum { TOOL, QUEUE, BOARD, THRIFT = PIPES_THRIFT };

const char *const pipes_families[] = {"tool", "queue", "board", "thrift", NULL};

static const char rotate[] = "Twice a level, rotate the pipe in hand any way you like.";
static const char hold[] = "Keep one pipe aside, and swap with it when you like.";
static const char spring[] = "Water also wells up on the far side of the board.";
static const char funnel[] = "Two taps are open on all sides, and pass water on.";
static const char spares[] = "Every level brings two more discards.";

const Boon pipes_first_boons[PIPES_BOON_WELD] = {
    {"turn", rotate, TOOL, .uses = 2, .key = BOON_KEY_REVERSE, .most = 1},
    {"replace", "Once a level, lay a pipe over another.", TOOL, .uses = 1, .most = 2},
    {"drill", "Twice a level, lay a pipe on a rock.", TOOL, .uses = 2, .most = 2},
    {"hold", hold, TOOL, .key = BOON_KEY_UNDO, .most = 1},
    {"cross", "The first pipe of every level comes as a cross.", QUEUE, .most = 1},
    {"spring", spring, BOARD, .most = 1},
    {"funnel", funnel, BOARD, .most = 1},
    {"spares", spares, THRIFT, .most = 1},
    {"loops", "Each wet loop pays like five taps, and earns two discards.", THRIFT, .most = 1},
    {"tidy", "Leave no pipe of yours dry: double pay and two discards.", THRIFT, .most = 1},
};

const Boon pipes_boons[PIPES_BOON_COUNT] = {
    [PIPES_BOON_TURN] = {"rotate", rotate, TOOL, .upgrade = {"Twice", "Four times"}, .uses = 2,
                         .key = BOON_KEY_REVERSE},
    [PIPES_BOON_DRILL] = {"drill", "Twice a level, lay a pipe on a rock or a drain.", TOOL,
                          .upgrade = {"Twice", "Four times"}, .uses = 2},
    [PIPES_BOON_HOLD] = {"hold", hold, TOOL, .upgrade = {"Keep one pipe", "Start with a cross"},
                         .key = BOON_KEY_UNDO},
    [PIPES_BOON_CROSS] = {"cross", "Every twelfth pipe comes as a cross.", QUEUE,
                          .price = "Each board has one more tap."},
    [PIPES_BOON_SPRING] = {"spring", spring, BOARD, .price = "Each boss has three more taps."},
    [PIPES_BOON_FUNNEL] = {"funnel", "Three taps are open on all sides, and pass water on.", BOARD,
                           .price = "Each boss has one more tap."},
    [PIPES_BOON_SPARES] = {"spares", spares, THRIFT, .earns = "discards"},
    [PIPES_BOON_TIDY] = {"tidy", "Start a tap with no more than one dry pipe, and earn a discard.",
                         THRIFT, .earns = "discards"},
    [PIPES_BOON_WELD] = {"weld", "Twice a level, lay a pipe on another: it opens as both do.", TOOL,
                         .upgrade = {"Twice", "Four times"}, .uses = 2},
    [PIPES_BOON_TEES] = {"tees", "Straight pipes come with a branch, down or to the right.",
                         .family = QUEUE},
    [PIPES_BOON_FORGE] = {"forge", "Every third discard makes the next pipe a cross.", QUEUE,
                          .price = "You can hold one discard fewer."},
    [PIPES_BOON_SCRAP] = {"scrap", "Discarding a straight pipe is free.", QUEUE,
                          .earns = "discards", .spoilers = 1 << PIPES_BOON_TEES},
    [PIPES_BOON_GRATE] = {"grate", "Up to six drains on each board are crosses instead.", BOARD,
                          .from_act = 2},
    [PIPES_BOON_BLAST] = {"blast",
                          "A tee or a cross clears the rocks and drains that it points at.", BOARD,
                          "cells", .price = "You can hold 2 discards fewer."},
    [PIPES_BOON_FLUSH] = {"flush", "When a tap starts to run, your dry pipes are washed away.",
                          BOARD, "pipes", .price = "So are those that you meant to use."},
    [PIPES_BOON_STREAK] = {"streak", "Four wet pipes in a row earn a discard. The next is a cross.",
                           THRIFT, .earns = "discards"},
    [PIPES_BOON_SURGE] = {"surge", "Wet five cells or more with one pipe, and earn 2 discards.",
                          THRIFT, .earns = "discards"},
};

const Boss pipes_bosses[PIPES_BOSS_COUNT] = {
    {"ruler", "Every second pipe is a straight one.", 1},
    {"gremlin", "Each pipe comes twice in a row, and no tool works.", 1},
    {"warden", "A pipe may be laid only next to the water.", 1},
    {"kraken", "There are two more taps.", 1},
    {"medusa", "When a tap starts to run, your dry pipes become rocks.", 1},
    {"baron", "All your discards but two are taken.", 1},
    {"rat", "Every rock is a drain, and a drain takes 2 more discards.", 2},
    {"golem", "A rock falls after every pipe.", 2},
};
