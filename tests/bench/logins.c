/* Whether logging in by key stays quick as an arcade's accounts pile up. */
#include <sys/stat.h>
#include <unistd.h>

#include "bench/figures.h"
#include "bench/probe.h"
#include "core/text.h"
#include "store/arcade/accounts.h"

enum { FEW = 10, MANY = 10000, ROUNDS = 61 };

static const double allowed_factor = 1.5;

static PublicKey key_of(int number)
{
    PublicKey key;

    text_format(key.text, sizeof key.text, "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI%043d", number);
    return key;
}

static const Sandbox *arcade_with_accounts(int count)
{
    const Sandbox *box = sandbox_new();
    Store store = {.is_hosted = true};

    harness_check(mkdir(box->shared, 0700), box->shared);
    text_format(store.account, sizeof store.account, "%s", sandbox_path(box, SANDBOX_STATE));
    for (int i = 0; i < count; i++) {
        const char *name = harness_format("player%d", i);
        const Keyring keys = {.count = 1, .items = {key_of(i)}};

        /* account_create would wait for the disk each time. */
        sandbox_write(box, account_path(&store, name, "keys").text, keys.items[0].text);
        if (!account_index(&store, name, &keys))
            harness_fail("cannot make the account %s", name);
    }
    return box;
}

/* From just before the exec until the first screen is drawn and the program sleeps. */
static double time_login(const Sandbox *box, int number, const char *words, const char *proof)
{
    const char *auth = harness_format("SSH_USER_AUTH=%s", sandbox_path(box, "auth"));
    const char *asked = harness_format("SSH_ORIGINAL_COMMAND=%s", words);

    sandbox_write(box, "auth", harness_format("publickey %s\n", key_of(number).text));

    double began = harness_now();
    Pty *pty = pty_launch(box, &(Launch){.words = "host --by-key", .env = LIST(auth, asked)});

    pty_wait_for(pty, proof);
    probe_settle(pty);

    double time = harness_now() - began;
    probe_stop(pty);
    return time;
}

static void compare(const Sandbox *const boxes[2], const char *name, int first_key,
                    const char *words, const char *proof)
{
    Samples times[2] = {0};

    for (int i = 0; i < 2 * ROUNDS; i++)
        samples_add(&times[i % 2], time_login(boxes[i % 2], first_key + i / 2 % FEW, words, proof));

    double few = samples_median(&times[0]);
    table_row(harness_format("%s, %d accounts", name, FEW), few, (Goal){NO_GOAL, 0}, "");
    table_row(harness_format("%s, %d accounts", name, MANY), samples_median(&times[1]),
              (Goal){AT_MOST, allowed_factor * few}, "");
}

int main(void)
{
    const Sandbox *const boxes[2] = {arcade_with_accounts(FEW), arcade_with_accounts(MANY)};

    sync();
    table_begin("Logging in by key, ms", 2);
    compare(boxes, "the menu", 0, "", "you are player");
    compare(boxes, "pipes", 0, "pipes", "discard");
    compare(boxes, "a new key", MANY, "", "Choose your name");
    return 0;
}
