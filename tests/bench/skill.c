/* Sets each game's model players and climb against their goals, over seeds 1 to 200. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "bench/figures.h"
#include "bench/skill.h"
#include "core/medal.h"
#include "core/text.h"
#include "harness/harness.h"
#include "modes/modes.h"

enum { SEEDS = 200, KEY_TIME = 150 };

/* A climb this long is taken never to end, and an abuse that does nothing so often to be stuck. */
enum { LINES_MAX = 50000, IDLE_TURNS_MAX = 500 };

#define DECLARE(name) extern const Abuse name##_abuses[];
#define ENTRY(name) [MODE_NUMBER_##name] = name##_abuses,
CLIMB_MODES(DECLARE)
static const Abuse *const own_abuses[MODE_COUNT] = {CLIMB_MODES(ENTRY)};

typedef struct {
    Samples figures, levels, minutes;
    int passed, unended;
    double seconds, turns;
} Results;

static const char *verdict(bool is_met)
{
    return is_met ? "met" : "MISSED";
}

static Setup setup_for(const Rules *rules, bool is_untimed)
{
    Setup setup;

    setup_init(&setup, rules, 0);
    if (is_untimed)
        setup.options[rules->untimed_option - rules->options] = 1;
    return setup;
}

static void start(Game *game, Setup setup, int seed)
{
    setup.seed = (uint64_t)seed;
    game_start(game, &setup);
}

static void play_out(Game *game, Skill skill)
{
    while (game->played < LINES_MAX &&
           model_take_turn(mode_model(game->setup.rules), skill, game, NULL)) {
    }
}

static void note(Results *results, Game *game)
{
    bool is_scored = game->setup.rules->ranking == RANK_BY_SCORE;

    samples_add(&results->figures, is_scored ? (double)game->state.score : game->moves);
    samples_add(&results->levels, game->state.climb.level);
    samples_add(&results->minutes, game->state.clock / 60000.0);
    results->passed += game->state.climb.level > 1 || game->state.status == STATUS_WON;
    results->unended += game->state.status == STATUS_PLAYING;
    results->seconds += game->state.clock / 1000.0;
    results->turns += game->turns;
    game_free(game);
}

static void print_heading(const Rules *rules, const char *form)
{
    printf("\n%-8s %-9s %7s %7s %7s %7s %5s %5s %5s %7s %6s %7s %6s\n", rules->name, form, "p20",
           "median", "p80", "medal", "level", "p20", "p80", "minutes", "s/turn",
           rules->climb ? "% past 1" : "% won", "cpu ms");
}

static Results measure(Setup setup, Skill skill)
{
    clock_t began = clock();
    Results results = {0};

    for (int seed = 1; seed <= SEEDS; seed++) {
        Game game;

        start(&game, setup, seed);
        play_out(&game, skill);
        note(&results, &game);
    }
    printf("  %-16s %7.0f %7.0f %7.0f %7d %5.0f %5.0f %5.0f %7.1f %6.1f %7.1f %6.1f\n",
           skill_option.choices[skill], samples_percentile(&results.figures, 20),
           samples_median(&results.figures), samples_percentile(&results.figures, 80),
           medal_figure(setup.rules, setup.options, (Medal)(MEDAL_BRONZE + skill)),
           samples_median(&results.levels), samples_percentile(&results.levels, 20),
           samples_percentile(&results.levels, 80), samples_median(&results.minutes),
           results.seconds / results.turns, 100.0 * results.passed / SEEDS,
           1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / SEEDS);
    fflush(stdout);
    return results;
}

static void print_goal(bool is_met, const char *goal)
{
    printf("  %-6s %s\n", verdict(is_met), goal);
}

static void check_goals(Results results[SKILL_COUNT])
{
    Results *novice = &results[SKILL_NOVICE];
    Results *regular = &results[SKILL_REGULAR];
    Results *expert = &results[SKILL_EXPERT];
    double low = samples_median(&novice->levels);
    double middle = samples_median(&regular->levels);
    double high = samples_median(&expert->levels);
    double minutes = samples_median(&regular->minutes);

    print_goal(novice->passed * 10 >= SEEDS * 9, "the novice passes level 1 in 90% of climbs");
    print_goal(low < middle && middle < high, "median level: novice < regular < expert");
    print_goal(high >= 2 * low, "median level: the expert's is at least twice the novice's");
    print_goal(samples_percentile(&expert->figures, 20) > samples_percentile(&novice->figures, 80),
               "score: the expert's 20th percentile beats the novice's 80th");
    print_goal(minutes >= 5 && minutes <= 15, "a regular's median climb takes 5 to 15 minutes");
    print_goal(novice->unended + regular->unended + expert->unended == 0, "every climb ends");
}

/* Over the offers that a boon was in. */
typedef struct {
    int offers, taken, best;
    double levels, score, bare_score; /* levels gained by it, and the scores with and without */
} Worth;

/* The rest of the climb had this boon been taken. A climb has no undo, so a copy shares nothing. */
static State outcome(Game game, int boon)
{
    Move move = climb_boon_move(boon);

    move.time = game.state.clock;
    game_play(&game, move, NULL);
    play_out(&game, SKILL_REGULAR);
    return game.state;
}

/* The same with no boon at all: one is taken that is first counted as minus one. */
static State outcome_without(Game game)
{
    int boon = game.state.climb.offer[0];

    game.state.climb.held[boon]--;
    return outcome(game, boon);
}

/* Plays on from an offer once with each of its boons, and once with none. */
static void weigh_offer(const Game *game, Worth worths[])
{
    const ClimbState *progress = &game->state.climb;
    Turn own = model_plan(mode_model(game->setup.rules), SKILL_EXPERT, game);
    State bare = outcome_without(*game);
    int64_t best_score = -1;
    int best = 0;

    for (int i = 0; i < progress->offer_count; i++) {
        Worth *worth = &worths[progress->offer[i]];
        State end = outcome(*game, progress->offer[i]);

        worth->offers++;
        worth->levels += end.climb.level - bare.climb.level;
        worth->score += (double)end.score;
        worth->bare_score += (double)bare.score;
        if (end.score > best_score) {
            best_score = end.score;
            best = progress->offer[i];
        }
    }
    worths[best].best++;
    worths[own.plan.moves[0].boon].taken++;
}

/* Each of a regular's climbs is branched at its first offer and at one of the next three. */
static void weigh_climb(const Rules *rules, int seed, Worth worths[])
{
    int later_level = 2 + seed % 3;
    Game game;

    start(&game, setup_for(rules, false), seed);
    while (game.state.climb.level <= later_level &&
           model_take_turn(mode_model(rules), SKILL_REGULAR, &game, NULL)) {
        int level = game.state.climb.level;

        if (climb_is_choosing(&game.state) && (level == 1 || level == later_level))
            weigh_offer(&game, worths);
    }
}

/* A boon is of use if it adds 3% to the score, and is always best if it wins 3 offers in 4. */
static void check_boons(const Rules *rules)
{
    Worth worths[BOONS_MAX] = {{0}};
    bool all_of_use = true;
    bool none_rules = true;

    for (int seed = 1; seed <= SEEDS; seed++)
        weigh_climb(rules, seed, worths);
    printf("\n  %-16s %7s %8s %8s %13s %15s\n", "boon, or none", "offers", "+ levels", "+ score",
           "best of offer", "expert takes it");
    for (int i = 0; i < rules->climb->boon_count; i++) {
        const Worth *worth = &worths[i];
        double gain = 100 * (worth->score / worth->bare_score - 1);

        printf("  %-16s %7d %8.2f %7.0f%% %12.0f%% %14.0f%%\n", rules->climb->boons[i].name,
               worth->offers, worth->levels / worth->offers, gain,
               100.0 * worth->best / worth->offers, 100.0 * worth->taken / worth->offers);
        all_of_use &= gain >= 3 && worth->best * 10 >= worth->offers;
        none_rules &= worth->best * 4 < worth->offers * 3;
    }
    print_goal(all_of_use, "no boon is useless: each adds 3%, and is the best of 1 offer in 10");
    print_goal(none_rules, "no boon is always the best choice: none wins 3 offers in 4");
}

static Move any_move(Sight *sight, int verb)
{
    const Board *board = &sight->state.board;
    int column = rng_below(&sight->rng, board->columns);
    Move move = move_at(verb, (Cell){column, rng_below(&sight->rng, board->rows)});

    move.direction = (uint8_t)rng_below(&sight->rng, DIRECTION_COUNT);
    return move;
}

static void press_any_key(Sight *sight, Turn *turn)
{
    int verb = VERB_OWN + rng_below(&sight->rng, sight->setup.rules->verb_count);

    plan_add(&turn->plan, any_move(sight, verb));
    turn->think = KEY_TIME;
}

static void hammer_one_key(Sight *sight, Turn *turn)
{
    const Rules *rules = sight->setup.rules;

    plan_add(&turn->plan, (Move){.verb = rules->turn_verb ? rules->turn_verb : VERB_OWN});
    turn->think = KEY_TIME;
}

static void stall(Sight *sight, Turn *turn)
{
    (void)sight;
    (void)turn;
}

static void play_abuse(const Abuse *abuse, Game *game)
{
    Model model = *mode_model(game->setup.rules);

    model.plan = abuse->plan;
    for (int idle = 0; idle < IDLE_TURNS_MAX && game->played < LINES_MAX &&
                       game->state.status == STATUS_PLAYING;) {
        Turn turn = model_plan(&model, SKILL_NOVICE, game);
        Move wait = {.verb = VERB_WAIT, .time = game->state.clock + turn.think};

        idle = turn_play(&turn, game, NULL) ? 0 : idle + 1;
        if (idle > 0)
            game_play(game, wait, NULL);
    }
}

static void check_abuse(const Rules *rules, const Abuse *abuse, Results *novice)
{
    Results results = {0};
    Label goal;

    for (int seed = 1; seed <= SEEDS; seed++) {
        Game game;

        start(&game, setup_for(rules, false), seed);
        play_abuse(abuse, &game);
        note(&results, &game);
    }

    double median = samples_median(&results.figures);
    text_format(goal.text, sizeof goal.text, "%s loses to the novice:", abuse->name);
    printf("  %-6s %-50s median %.0f, p80 %.0f, level %.0f\n",
           verdict(median < samples_median(&novice->figures)), goal.text, median,
           samples_percentile(&results.figures, 80), samples_median(&results.levels));
}

static void check_abuses(const Rules *rules, Results *novice)
{
    static const Abuse shared[] = {
        {"hammering one key", hammer_one_key}, {"random play", press_any_key}, {"stalling", stall}};

    putchar('\n');
    for (int i = 0; i < COUNT_OF(shared); i++)
        check_abuse(rules, &shared[i], novice);
    for (const Abuse *abuse = own_abuses[mode_index(rules)]; abuse->name; abuse++)
        check_abuse(rules, abuse, novice);
}

/* Whether `word` is among the words, or none of them is one of `kind`. */
static bool is_wanted(char *words[], const char *word, bool names_game)
{
    bool has_kind = false;

    for (; *words; words++) {
        if (strcmp(*words, word) == 0)
            return true;
        has_kind |= (mode_named(*words) != NULL) == names_game;
    }
    return !has_kind;
}

static void measure_untimed(const Rules *rules)
{
    if (!rules->untimed_option)
        return;
    print_heading(rules, "untimed");
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
        measure(setup_for(rules, true), skill);
}

static void run(const Rules *game, char *words[])
{
    const Rules *climb = mode_form(game, FORM_CLIMB);
    Results results[SKILL_COUNT];

    if (is_wanted(words, "ordinary", false)) {
        print_heading(game, "ordinary");
        for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
            measure(setup_for(game, false), skill);
    }
    if (is_wanted(words, "climb", false)) {
        print_heading(climb, "climb");
        for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
            results[skill] = measure(setup_for(climb, false), skill);
        check_goals(results);
        check_abuses(climb, &results[SKILL_NOVICE]);
    }
    if (is_wanted(words, "untimed", false)) {
        measure_untimed(game);
        measure_untimed(climb);
    }
    if (is_wanted(words, "boons", false))
        check_boons(climb);
}

int main(int argc, char *argv[])
{
    (void)argc;
    for (int i = 0; i < MODE_COUNT; i++)
        if (mode_model(mode_at(i)) && is_wanted(argv + 1, mode_at(i)->name, true))
            run(mode_at(i), argv + 1);
    harness_cleanup();
    return 0;
}
