#include "modes/sword/climb/tables.h"

enum { BLADE, WALL, FIRE, BLOOD };

const char *const sword_families[] = {"blade", "wall", "fire", "blood", NULL};

/* What the two revisions say alike. */
#define MORTAR "mortar", "A row with one gap left fills itself with steel.", WALL
#define GILD "gild", "Every piece has one more block of gold.", FIRE
#define THIRST "thirst", "Heal 1 whenever one piece slays two foes or more.", BLOOD

const Boon sword_first_boons[] = {
    [SWORD_PIERCE] = {"pierce", "A block at the sword stabs every foe in its column.", BLADE,
                      .most = 2},
    [SWORD_BURN] = {"burn", "Gold burns the foe that it lands on, with no draw.", FIRE, .most = 1},
    [SWORD_ECHO] = {"echo", "A draw that slays a foe cuts the covered ones a second time.", BLADE,
                    .most = 1},
    [SWORD_BURST] = {"burst", "A slain foe bursts, and hits the foes next to it.", FIRE, .most = 2},
    [SWORD_HOLD] = {"hold", "Put a piece aside, and swap it back in when it suits you.", BLADE,
                    .key = BOON_KEY_UNDO, .most = 1},
    [SWORD_MORTAR] = {MORTAR, .most = 1},
    [SWORD_GILD] = {GILD, .most = 1},
    [SWORD_PARRY] = {"parry", "Stop one strike in each level, and hit back.", BLOOD, .uses = 1,
                     .most = 2},
    [SWORD_THIRST] = {THIRST, .most = 1},
    [SWORD_DAZE] = {"daze", "A foe that a draw wounds waits two moves longer to strike.", BLADE,
                    .most = 1},
    [SWORD_VIGOR] = {"vigor", "Gain 3 life now, and hold 3 more from here on.", BLOOD, .most = 6},
};

const Boon sword_boons[] = {
    [SWORD_PIERCE] = {"pierce", "A block at the sword stabs every foe in its column for 2.", BLADE,
                      "hits", .upgrade = {"2", "3"}},
    [SWORD_BURN] = {"burn", "Gold hits the foe that it lands on for 2, with no draw.", FIRE, "hits",
                    .price = "Your full life is 2 lower."},
    [SWORD_ECHO] = {"echo", "A draw that slays a foe cuts the covered ones again, for 2.", BLADE,
                    "hits", .upgrade = {"2", "3"}},
    [SWORD_BURST] = {"burst", "A slain foe bursts, and hits the foes all round it for 2.", FIRE,
                     "hits", .upgrade = {"2", "4"}},
    [SWORD_HOLD] = {"hold", "Swap with a piece put aside, which comes with more gold.", BLADE,
                    .key = BOON_KEY_UNDO},
    [SWORD_MORTAR] = {MORTAR, .earns = "blocks"},
    [SWORD_GILD] = {GILD, .upgrade = {"one more block", "two more blocks"}},
    [SWORD_PARRY] = {"parry", "Stop the first strike of each level, and hit back for 2.", BLOOD,
                     "life", .upgrade = {"strike", "two strikes"}, .uses = 1},
    [SWORD_THIRST] = {THIRST, .earns = "life"},
    [SWORD_DAZE] = {"daze", "A foe that a draw wounds waits a move longer to strike.", BLADE,
                    .earns = "foes"},
    [SWORD_FLICK] = {"flick", "A draw within four moves of the last cuts 2 deeper.", BLADE,
                     .earns = "hits"},
    [SWORD_LUNGE] = {"lunge", "Three times a level, draw for free and keep your blocks.", BLADE,
                     .upgrade = {"Three", "Six"}, .uses = 3, .key = BOON_KEY_REDO},
    [SWORD_DUEL] = {"duel", "A draw cuts 6 deeper into the toughest foe that it covers.", BLADE,
                    "hits", .price = "A full row no longer cuts double."},
    [SWORD_RAZOR] = {"razor", "Every draw cuts 2 deeper.", BLADE, "hits",
                     .price = "Every strike takes 1 more life.", .from_act = 2},
    [SWORD_FOOTING] = {"footing", "The bottom row is always full of steel.", WALL,
                       .price = "Beating a wave no longer heals you."},
    [SWORD_HEFT] = {"heft", "A full row cuts 4 deeper.", WALL, "hits",
                    .price = "Steel in any other row cuts 1 less."},
    [SWORD_TOMB] = {"tomb", "A row with one gap or none pins every foe in it or beneath it.", WALL,
                    .earns = "pins"},
    [SWORD_QUAKE] = {"quake", "A draw with two full rows or more hits every foe for 2.", WALL,
                     "hits", .upgrade = {"2", "3"}},
    [SWORD_SILT] = {"silt", "Steel fills the gaps just beneath each piece that lands.", WALL,
                    "blocks", .price = "Pieces have one block of gold fewer."},
    [SWORD_ANVIL] = {"anvil", "A square piece hits every foe that it falls through for 1.", WALL,
                     "hits", .upgrade = {"1", "2"}},
    [SWORD_QUARRY] = {"quarry", "Each zigzag piece becomes a square, all of gold.", WALL,
                      .earns = "squares"},
    [SWORD_EMBER] = {"ember", "At every third move, each pinned foe burns for 1.", FIRE, "hits",
                     .upgrade = {"1", "2"}, .from_act = 2},
    [SWORD_GLARE] = {"glare", "Gold also pins the foes on all four sides of it.", FIRE,
                     .earns = "pins"},
    [SWORD_BRAND] = {"brand", "The sword cuts 3 deeper under gold.", FIRE, "hits",
                     .price = "Foes strike a move sooner."},
    [SWORD_THORNS] = {"thorns", "When foes strike at you, every foe is hit for 1.", BLOOD, "hits",
                      .upgrade = {"1", "2"}},
    [SWORD_RAGE] = {"rage", "After a foe strikes at you, your next draw cuts 4 deeper.", BLOOD,
                    "hits", .price = "Each wave begins with one more imp."},
    [SWORD_PACT] = {"pact", "Heal fully after every wave.", BLOOD, "life",
                    .price = "Your full life is 1 lower."},
};

const Boss sword_bosses[] = {
    {"witch", "Each of her strikes summons an imp. Pin her.", 1},
    {"golem", "A hit of 1 cannot harm it. Fill its row, or cut deep.", 2},
    {"dragon", "Nothing can pin it, and it strikes hard.", 1},
    {"shade", "It strikes at once if a draw misses it.", 1},
    {"titan", "Each of its strikes smashes all your blocks. Pin it, or be quick.", 1},
    {"robber", "While he lives, your pieces have no gold.", 1},
    {"hydra", "No hit takes more than 1 from it. Hit it often.", 2},
};
