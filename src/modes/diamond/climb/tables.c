#include "modes/diamond/climb/tables.h"

#define BLAST DIAMOND_BLAST_FAMILY
#define STREAK DIAMOND_STREAK_FAMILY
#define MASS DIAMOND_MASS_FAMILY
#define MINE DIAMOND_MINE_FAMILY

const char *const diamond_families[] = {"blast", "streak", "mass", "mine", NULL};

static const char powder[] = "Bombs clear a wider square. Crosses also clear diagonals.";
static const char fever[] = "The streak can rise two steps higher.";
static const char corners[] = "A group of three or more takes like gems at its corners.";

const Boon diamond_first_boons[DIAMOND_RELAY] = {
    {"fuse", "Bombs and crosses come from groups one gem smaller.", BLAST, .most = 2},
    {"powder", powder, BLAST, .most = 1},
    {"arsenal", "Each level starts with two crosses.", BLAST, .most = 2},
    {"sand", "A blast gives you 2 more seconds, up to 8 times a level.", BLAST, .most = 2},
    {"prism", "Each level has two prisms, which blast the commonest kind.", MASS, .most = 2},
    {"grace", "A pair no longer breaks the streak.", STREAK, .most = 1},
    {"fever", fever, STREAK, .most = 3},
    {"corners", corners, MASS, .most = 1},
    {"carat", "Every ◆ counts as one gem more.", MINE, .most = 2},
    {"miner", "Every gem in the two lowest rows counts as one more.", MINE, .most = 2},
    {"sieve", "Twice a level, sort the lower half of the board by kind.", MASS, .uses = 2,
     .key = BOON_KEY_SPECIAL, .most = 2},
};

const Boon diamond_boons[DIAMOND_BOON_COUNT] = {
    {"fuse", "Bombs and crosses come from groups two gems smaller.", BLAST,
     .upgrade = {"two", "three"}},
    {"powder", powder, BLAST, .price = "Setting one off costs 2 more seconds."},
    {"arsenal", "Each level starts with four crosses.", BLAST, .upgrade = {"four", "eight"}},
    {"sand", "A blast gives you 8 more seconds, up to 8 times a level.", BLAST, "seconds",
     .upgrade = {"8 times", "16 times"}},
    {"prism", "A group of seven leaves a prism, which takes the commonest kind.", .family = MASS},
    {"grace", "A pair costs no time, and raises the streak.", .family = STREAK},
    {"fever", fever, STREAK, .upgrade = {"two", "four"}},
    {"corners", corners, MASS, "gems", .price = "Bombs and crosses take 3 gems more."},
    {"carat", "Every ◆ counts as three gems.", MINE, "meter", .upgrade = {"three", "five"}},
    {"miner", "Gems in the two lowest rows count as three.", MINE, "meter",
     .upgrade = {"three", "five"}, .price = "The two top rows count for nothing."},
    {"sieve", "Once a level, sort the lower half of the board by kind.", MASS,
     .upgrade = {"Once", "Twice"}, .uses = 1, .key = BOON_KEY_SPECIAL},
    {"relay", "Each blast set off by another adds the chain twice more.", BLAST, "meter",
     .upgrade = {"twice", "four times"}},
    {"echo", "A group of the same kind as the last counts triple.", MINE, "meter",
     .upgrade = {"triple", "five times"}},
    {"giant", "A group of six or more counts triple.", MASS, "meter",
     .price = "Groups under four count for nothing.", .from_act = 2},
    {"gaze", "Look for 3 seconds, and the next clear counts double.", MASS, .earns = "meter"},
    {"vein", "One kind of gem is dealt as ◆, so there are twice as many.", MINE,
     .price = "Each clear costs 2 more seconds.", .from_act = 2},
    {"brink", "With a minute or less left, all counts double.", STREAK, "meter",
     .upgrade = {"double", "triple"}, .price = "You keep no time from level to level."},
    {"flow", "At a streak of ×3 or more, a clear costs no time.", STREAK, "seconds",
     .price = "Breaking the streak costs 4 seconds."},
};

const Boss diamond_bosses[DIAMOND_BOSS_COUNT] = {
    {"golem", "Eight rocks lie in the way. Only a blast breaks one.", 1},
    {"drizzle", "Groups leave no bombs, crosses or prisms.", 1},
    {"magpie", "Every ◆ counts for nothing.", 1},
    {"jester", "The streak stops at ×2.", 1},
    {"shears", "No group counts as larger than four.", 2},
    {"peacock", "One more kind of gem joins in.", 2},
    {"leech", "Each clear costs 2 more seconds.", 2},
    {"tide", "The upper half of the board counts for nothing.", 2},
};
