/* Tickets, what they agree on, and what a false or failing racer cannot do to the rest. */
#include <inttypes.h>
#include <sys/time.h>
#include <unistd.h>

#include "core/digest.h"
#include "store/lobby/lobby.h"
#include "store/lobby/race_feed.h"
#include "store_scene.h"

#define NOON INT64_C(1800000000000)

enum { PEOPLE_MAX = 10 };

/* Tickets that are in no folder. Person N's secret is N. */
static Ticket people[PEOPLE_MAX];
static Tickets crowd = {.items = people};

static void gather(int count)
{
    crowd.count = (size_t)count;
    for (int i = 0; i < count; i++) {
        people[i] = (Ticket){.entry.owner = (uid_t)i,
                             .rules = &pipes_rules,
                             .promise = ticket_promise((uint64_t)i),
                             .joined_at = NOON - 1,
                             .secret = (uint64_t)i,
                             .is_held = true,
                             .touched_at = NOON + 60000};
        ticket_format_name(&people[i], "");
    }
}

static Seating seen_by(int person, WallTime now)
{
    return agreement_seat(&crowd, &people[person], &(Roster){0}, now);
}

static void pledge(int person, WallTime now)
{
    people[person].roster = seen_by(person, now).roster;
    people[person].pledged_at = now;
}

static void the_digest_is_sha_256(void **state)
{
    (void)state;
    assert_int_equal(digest_of("abc"), 0xba7816bf8f01cfea);
    assert_int_equal(digest_of("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
                     0x248d6a61d20638b8);
}

static void a_private_ticket_hides_its_room_and_cannot_be_copied(void **state)
{
    char forged[TICKET_NAME_SIZE];
    Ticket read;

    (void)state;
    gather(1);
    ticket_format_name(people, "attic");
    assert_null(strstr(people->entry.name, "attic"));
    assert_true(ticket_parse_name(&read, people->entry.name, "attic"));
    assert_false(ticket_parse_name(&read, people->entry.name, "cellar"));
    assert_false(ticket_parse_name(&read, people->entry.name, ""));

    memcpy(forged, people->entry.name, sizeof forged);
    strstr(forged, ".0.@")[1] = '7';
    assert_true(ticket_parse_name(&read, forged, NULL));
    assert_false(ticket_parse_name(&read, forged, "attic"));
}

static bool takes_pledge(int secret, int bots, uint64_t first, uint64_t second)
{
    char text[TICKET_HEAD_MAX];

    text_format(text, sizeof text, "go 5 %d %d novice %" PRIu64 " %" PRIu64 "\n", secret, bots,
                first, second);
    return ticket_parse_head(people, text);
}

static void a_pledge_must_give_the_promised_secret_and_a_sound_roster(void **state)
{
    (void)state;
    gather(1);
    assert_true(takes_pledge(0, 6, people->id, 1));
    assert_false(takes_pledge(1, 6, people->id, 1));
    assert_false(takes_pledge(0, 7, people->id, 1));
    assert_false(takes_pledge(0, 0, people->id, people->id));
    assert_false(takes_pledge(0, 0, 1, 2));
}

static void the_start_waits_for_two_and_for_all_but_not_for_ever(void **state)
{
    (void)state;
    gather(3);
    people[0].ready_at = NOON;
    assert_int_equal(seen_by(0, NOON).starts_at, NEVER);
    people[1].ready_at = NOON + 500;
    assert_int_equal(seen_by(0, NOON + 500).starts_at, NOON + 20500);
    assert_int_equal(seen_by(0, NOON + 500).roster.count, 2);
    people[2].ready_at = NOON + 3000;
    assert_int_equal(seen_by(0, NOON + 3000).starts_at, NOON + 4000);
    people[2].ready_at = NOON + 20400;
    assert_int_equal(seen_by(0, NOON + 20400).starts_at, NOON + 20500);
}

static void the_killed_and_the_stopped_are_not_there(void **state)
{
    (void)state;
    gather(3);
    people[1].is_held = false;
    people[2].touched_at = NOON;
    assert_int_equal(seen_by(0, NOON + 2000).present, 2);
    assert_int_equal(seen_by(0, NOON + 5000).present, 1);
}

static void a_ninth_waits_for_the_next_race_and_bots_make_room(void **state)
{
    (void)state;
    gather(9);
    people[0].bots_at = NOON;
    people[0].bots = (Bots){3, SKILL_EXPERT};
    for (int i = 0; i < 9; i++)
        people[i].ready_at = NOON + i;

    Seating seating = seen_by(8, NOON + 10);
    assert_int_equal(seating.roster.count, 8);
    assert_int_equal(seating.roster.bots.count, 0);
    assert_false(roster_has(&seating.roster, people[8].id));
    assert_int_equal(seating.starts_at, NOON + 1007);
    for (int i = 0; i < 8; i++)
        pledge(i, NOON + 1100);
    assert_int_equal(seen_by(8, NOON + 1200).present, 1);
    gather(6);
    people[0].bots_at = NOON;
    people[0].bots.count = 3;
    assert_int_equal(seen_by(0, NOON).bots.count, 2);
}

static void a_pledge_is_followed_unless_it_shuts_someone_out(void **state)
{
    (void)state;
    gather(3);
    people[0].ready_at = people[1].ready_at = NOON;
    pledge(0, NOON + 20000);
    people[2].ready_at = NOON + 19900;
    assert_int_equal(seen_by(1, NOON + 20100).roster.count, 2);
    people[2].ready_at = NOON + 1000;
    assert_int_equal(seen_by(1, NOON + 20100).roster.count, 3);
}

static void all_find_one_race_whose_seed_needs_every_secret(void **state)
{
    Heat first, second;

    (void)state;
    gather(2);
    people[0].ready_at = people[1].ready_at = NOON;
    pledge(0, NOON + 1000);
    assert_false(agreement_find_heat(&crowd, &people[0], &first));
    pledge(1, NOON + 2100);
    assert_true(agreement_find_heat(&crowd, &people[0], &first));
    assert_true(agreement_find_heat(&crowd, &people[1], &second));
    assert_int_equal(first.setup.seed, second.setup.seed);
    assert_int_equal(first.setup.started, NOON / 1000 + 6);
    assert_int_equal(second.setup.started, NOON / 1000 + 6);
    for (int i = 0; i < 2; i++, first = second) {
        people[i].secret += 10;
        assert_true(agreement_find_heat(&crowd, &people[0], &second));
        assert_int_not_equal(first.setup.seed, second.setup.seed);
    }
    people[1].pledged_at = NOON + 60000;
    assert_false(agreement_find_heat(&crowd, &people[0], &first));
    people[1].pledged_at = NOON + 1000;
    people[1].roster.bots.count = 1;
    assert_false(agreement_find_heat(&crowd, &people[0], &first));
}

static Path tickets(void)
{
    return path_in(scene.store.shared, "*.qdt");
}

/* Ready, and seemingly awake for an hour, but never pledging. */
static void stall(int unused)
{
    Store store = scene_hosted("eve");
    Room room = {.store = &store, .rules = &pipes_rules};
    const struct timeval later[2] = {{0}, {.tv_sec = wall_now() / 1000 + 3600}};
    OwnTicket own;

    (void)unused;
    assert_true(own_ticket_create(&own, &room, wall_now()));
    own_ticket_say_ready(&own, wall_now());
    assert_int_equal(futimes(own.fd, later), 0);
    actor_pause();
}

/* Runs the lobby on a clock of the test's, and returns the start on that clock. */
static WallTime race_a_bot(Lobby *lobby)
{
    WallTime now = wall_now(), end = now + 15000;

    lobby_open(lobby, &scene.store, &pipes_rules, "");
    lobby_set_bots(lobby, (Bots){1, SKILL_NOVICE}, now);
    lobby_set_ready(lobby, true, now);
    for (; lobby->state == LOBBY_WAITING && now < end; now += 100)
        lobby_update(lobby, now);
    assert_int_equal(lobby->state, LOBBY_RACING);
    return lobby->heat.setup.started * 1000;
}

static void one_who_never_pledges_is_left_behind(void **state)
{
    Actor eve = actor_start(stall, 0);
    Lobby lobby;

    (void)state;
    race_a_bot(&lobby);
    assert_int_equal(lobby.lapses.count, 1);
    assert_int_equal(lobby.heat.count, 1);
    lobby_close(&lobby);
    actor_kill(eve);
}

static void renew_a_ticket(int unused)
{
    Store store = scene_hosted("eve");
    Room room = {.store = &store, .rules = &pipes_rules};
    OwnTicket old, new;

    (void)unused;
    assert_true(own_ticket_create(&old, &room, wall_now()));
    actor_pause();
    assert_true(own_ticket_create(&new, &room, wall_now()));
    own_ticket_remove(&old, &store);
    actor_pause();
}

static void one_who_takes_a_new_ticket_is_never_missed(void **state)
{
    Actor eve = actor_start(renew_a_ticket, 0);
    Room room = {.store = &scene.store, .rules = &pipes_rules};
    const WallTime now = wall_now();

    (void)state;
    room_read(&room, NULL, now);
    assert_int_equal(room.tickets.count, 1);

    const uint64_t first = room.tickets.items[0].id;
    actor_resume(&eve);
    actor_await(&eve);
    room_read(&room, NULL, now);
    assert_int_equal(room.tickets.count, 1);
    assert_int_not_equal(room.tickets.items[0].id, first);
    room_close(&room);
    actor_kill(eve);
}

static void a_move_counts_no_earlier_than_it_could_be_seen(void **state)
{
    Lobby lobby;
    WallTime start = race_a_bot(&lobby);
    RaceFeed feed;

    (void)state;
    race_feed_open(&feed, &lobby.room, &lobby.own.ticket, &lobby.heat.setup);
    race_feed_poll(&feed, start + 1000);
    own_ticket_write(&lobby.own, "900 discard\n1000 disc");
    race_feed_poll(&feed, start + 9000);
    own_ticket_write(&lobby.own, "ard\n1100 wait\n8500 discard\n");
    race_feed_poll(&feed, start + 9100);
    assert_int_equal(feed.moves.count, 4);
    assert_int_equal(feed.moves.items[0].time, 900);
    assert_int_equal(feed.moves.items[1].time, 8000);
    assert_int_equal(feed.moves.items[2].time, 8000);
    assert_int_equal(feed.moves.items[3].time, 8500);

    assert_false(race_feed_is_absent(&feed));
    race_feed_poll(&feed, start + 30000);
    assert_true(race_feed_is_absent(&feed));
    assert_false(feed.is_closed);
    race_feed_close(&feed);
    lobby_close(&lobby);
}

static void a_bad_ticket_ends_its_own_race_and_keeps_its_moves(void **state)
{
    static const char *const endings[] = {"\033[2J\n", "20 undo\n", "5 discard\n", TICKET_GAVE_UP,
                                          NULL};

    (void)state;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Lobby lobby;
        WallTime start = race_a_bot(&lobby);
        RaceFeed feed;

        own_ticket_write(&lobby.own, "10 discard\n");
        race_feed_open(&feed, &lobby.room, &lobby.own.ticket, &lobby.heat.setup);
        assert_false(race_feed_is_absent(&feed));
        if (endings[i])
            own_ticket_write(&lobby.own, endings[i]);
        else
            assert_int_equal(ftruncate(lobby.own.fd, (off_t)1 << 30), 0);
        race_feed_poll(&feed, start);
        assert_true(feed.is_closed);
        assert_int_equal(feed.moves.count, 1);
        race_feed_close(&feed);
        own_ticket_remove(&lobby.own, &scene.store);
        lobby_close(&lobby);
    }
}

static void dead_tickets_clear_themselves_away(void **state)
{
    Room room = {.store = &scene.store, .name = "another"};
    Lobby lobby;

    (void)state;
    actor_kill(actor_start(stall, 0));
    assert_int_equal(scene_count(tickets()), 1);
    race_a_bot(&lobby);
    lobby_close(&lobby);
    assert_int_equal(scene_count(tickets()), 1);
    assert_null(strstr(scene_find(tickets()).text, "@eve"));
    room_read(&room, NULL, wall_now() + 200000);
    room_close(&room);
    assert_int_equal(scene_count(tickets()), 1);
    room = (Room){.store = &scene.store, .name = "another"};
    room_read(&room, NULL, wall_now() + 302000);
    room_close(&room);
    assert_int_equal(scene_count(tickets()), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_digest_is_sha_256),
        cmocka_unit_test(a_private_ticket_hides_its_room_and_cannot_be_copied),
        cmocka_unit_test(a_pledge_must_give_the_promised_secret_and_a_sound_roster),
        cmocka_unit_test(the_start_waits_for_two_and_for_all_but_not_for_ever),
        cmocka_unit_test(the_killed_and_the_stopped_are_not_there),
        cmocka_unit_test(a_ninth_waits_for_the_next_race_and_bots_make_room),
        cmocka_unit_test(a_pledge_is_followed_unless_it_shuts_someone_out),
        cmocka_unit_test(all_find_one_race_whose_seed_needs_every_secret),
        SCENE_TEST(one_who_never_pledges_is_left_behind),
        SCENE_TEST(one_who_takes_a_new_ticket_is_never_missed),
        SCENE_TEST(a_move_counts_no_earlier_than_it_could_be_seen),
        SCENE_TEST(a_bad_ticket_ends_its_own_race_and_keeps_its_moves),
        SCENE_TEST(dead_tickets_clear_themselves_away),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
