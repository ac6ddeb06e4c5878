/* `host --by-key` and the operator's tools, with a file in place of sshd's word on the key. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "terminal/link_play.h"

#define PLAYER(name) SANDBOX_STATE "/players/" name

enum { OLD_USER = 61001, NEW_USER = 61002 };

static Launch visit(const Sandbox *box, const char *key, const char *words)
{
    const char **env = harness_alloc(3 * sizeof *env);

    sandbox_write(box, key, harness_format("publickey ssh-ed25519 AAAA%s\n", key));
    env[0] = harness_format("SSH_USER_AUTH=%s", sandbox_path(box, key));
    env[1] = harness_format("SSH_ORIGINAL_COMMAND=%s", words);
    return (Launch){.words = "host --by-key", .env = env};
}

static Pty *come(const Sandbox *box, const char *key, const char *words)
{
    const Launch launch = visit(box, key, words);

    return link_launch(box, &launch);
}

static Capture ask(const Sandbox *box, const char *key, const char *words)
{
    const Launch launch = visit(box, key, words);

    return capture_launch(box, &launch);
}

/* The key is called what the player is. */
static Pty *sign_up(const Sandbox *box, const char *name, const char *words)
{
    Pty *pty = come(box, name, words);

    pty_send(pty, harness_format("%s\r", name));
    pty_wait_gone(pty, "Choose your name");
    pty_wait_for(pty, *words ? "discard" : "you are");
    return pty;
}

static void leave(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void set_a_score(const Sandbox *box, const char *name)
{
    Pty *pty = sign_up(box, name, "pipes");

    link_finish_pipes(pty);
    leave(pty);
}

static const char *tool(const Sandbox *box, const char *words)
{
    const Capture run = capture_run(box, harness_format("arcade %s", words));

    if (run.status != 0)
        harness_fail("arcade %s: %s%s", words, run.out, run.err);
    return run.out;
}

static void assert_refused(Capture run, int status, const char *reason)
{
    assert_int_equal(run.status, status);
    link_assert_one_line(run.err, reason);
}

static void assert_sent_home(Pty *pty, const char *words)
{
    pty_wait_exit(pty);
    assert_true(link_says(pty, words));
    assert_false(pty_modes(pty).alternate_screen);
}

static bool is_on_the_tables(const Sandbox *box, const char *name)
{
    return strstr(ask(box, "stranger", "scores").out, harness_format("\t%s", name)) != NULL;
}

static void a_new_key_chooses_a_name_and_keeps_it(void **state)
{
    sandbox_write(*state, SANDBOX_STATE "/welcome",
                  "The Hall\nRaces \033]0;x\a at 日本 cafe\xCC\x81 eight\n");

    Pty *pty = come(*state, "one", "");
    assert_true(pty_shows(pty, "to The Hall") && pty_shows(pty, "Races ?]0;x? at "));
    link_assert_contains(pty->bytes, "日本 cafe\xCC\x81 eight");
    pty_send(pty, "Quix!");
    pty_wait_for(pty, "A name is up to 20");
    pty_send(pty, PTY_BACKSPACE "n\r");
    pty_wait_for(pty, "you are quin");
    pty_wait_for(pty, "The Hall");
    pty_wait_for(pty, "eight");
    leave(pty);
    pty_wait_for(come(*state, "one", ""), "you are quin");

    pty = come(*state, "two", "");
    pty_send(pty, "quin\r");
    pty_wait_for(pty, "That name is taken");
    pty_click(pty, pty_find(pty, "Esc"));
    assert_int_equal(pty_wait_exit(pty), 0);
    link_assert_one_line(tool(*state, "players"), "quin                  online");
    assert_refused(capture_run(*state, "host --by-key"), 1, "ExposeAuthInfo yes, and room in /tmp");
    assert_refused(capture_run(*state, "host --by-key --player quin"), 2, "choose one");
}

static void a_code_adds_a_key_and_the_account_can_be_deleted(void **state)
{
    sandbox_make_shared(*state);
    set_a_score(*state, "ada");

    Pty *old = come(*state, "ada", "");
    pty_click(old, pty_wait_for(old, "you are ada"));
    pty_wait_for(old, "AAAAada  in use");
    pty_send(old, "\r");
    pty_wait_for(old, "Whoever types it");

    const char *code = sandbox_read(*state, SANDBOX_STATE "/codes/ada");
    Pty *new = come(*state, "laptop", "");
    assert_true(pty_shows(old, code));
    pty_send(new, harness_format("\t" PTY_PASTE("%s\n") "\r", code));
    pty_wait_for(new, "you are ada");
    pty_wait_for(old, "AAAAlaptop");

    pty_send(old, PTY_END "\rbob\r");
    pty_wait_for(old, "That is not your name");
    assert_true(is_on_the_tables(*state, "ada"));
    pty_send(old, PTY_BACKSPACE PTY_BACKSPACE PTY_BACKSPACE "ada\r");
    assert_sent_home(old, "Your account is deleted");
    assert_sent_home(new, "your account has been deleted");
    assert_false(sandbox_has(*state, PLAYER("ada")) || is_on_the_tables(*state, "ada"));
    pty_wait_for(come(*state, "laptop", ""), "Choose your name");
}

static Launch newcomer_from(const Sandbox *box, const char *address)
{
    const char **env = harness_alloc(3 * sizeof *env);

    env[0] = visit(box, "key", "").env[0];
    env[1] = harness_format("SSH_CONNECTION=%s 50000 127.0.0.1 2222", address);
    return (Launch){.words = "host --by-key --max-players 12", .env = env};
}

static void newcomers_from_one_address_cannot_take_every_seat(void **state)
{
    const Launch pest = newcomer_from(*state, "127.0.0.2"),
                 other = newcomer_from(*state, "127.0.0.3");

    for (int i = 0; i < 10; i++)
        pty_wait_for(link_launch(*state, &pest), "Choose your name");
    assert_refused(capture_launch(*state, &pest), 1, "the arcade is full");
    pty_wait_for(link_launch(*state, &other), "Choose your name");
}

static void the_tools_reach_a_player_who_is_on(void **state)
{
    sandbox_make_shared(*state);
    set_a_score(*state, "ada");

    Pty *bystander = sign_up(*state, "cy", ""), *pty = come(*state, "ada", "pipes");
    tool(*state, "rename ada bob");
    assert_sent_home(pty, "you are now called bob");
    assert_true(is_on_the_tables(*state, "bob") && !is_on_the_tables(*state, "ada"));

    pty = come(*state, "ada", "pipes");
    tool(*state, "ban bob");
    assert_sent_home(pty, "bob is banned");
    assert_false(is_on_the_tables(*state, "bob"));
    assert_refused(ask(*state, "ada", "scores"), 1, "bob is banned");
    assert_refused(capture_run(*state, "host --player bob"), 1, "bob is banned");
    link_assert_contains(tool(*state, "players"), "bob                   banned");
    tool(*state, "unban bob");
    assert_true(is_on_the_tables(*state, "bob"));

    pty = come(*state, "ada", "pipes");
    tool(*state, "remove bob");
    assert_sent_home(pty, "your account has been removed");
    assert_false(sandbox_has(*state, PLAYER("bob")) || is_on_the_tables(*state, "bob"));
    assert_refused(ask(*state, "ada", ""), 1, "bob was removed");
    link_assert_one_line(tool(*state, "players"), "cy                    online");
    leave(bystander);
}

static void closing_sends_everyone_home_with_the_game_kept(void **state)
{
    Pty *inside[] = {sign_up(*state, "ada", "pipes"), come(*state, "new", ""),
                     link_start(*state, "host"), link_start(*state, "host --player old")};

    link_play(inside[0], "x", *state, PLAYER("ada") "/current/pipes.qdr", "discard");
    tool(*state, "close back\033at-noon");
    for (int i = 0; i < COUNT_OF(inside); i++)
        assert_sent_home(inside[i], "closed for maintenance: back?at-noon");
    assert_refused(ask(*state, "ada", ""), 1, "back?at-noon");
    tool(*state, "open");
    link_wait_discards(come(*state, "ada", "pipes"), 1);
}

static void wrong_words_get_one_line(void **state)
{
    static const struct {
        const char *words;
        int status;
        const char *reason;
    } cases[] = {
        {"", 2, "needs a command: serve, config, players"},
        {"kick ada", 2, "'kick' is not an arcade command"},
        {"ban", 2, "needs a player's NAME"},
        {"ban ada bob", 2, "see quadrille arcade ban --help"},
        {"ban ../ada", 1, "there is no player '../ada'"},
        {"ban ada --port 1", 2, "unknown option"},
        {"unban ada", 1, "'ada' is not banned"},
        {"rename ada", 2, "the OLD name and the NEW"},
        {"rename ada Bob", 2, "a name is 1 to 20"},
        {"rename ada ada", 1, "the name ada is taken"},
        {"players --dir nowhere", 1, "there is no arcade in nowhere"},
        {"config --port 0", 2, "from 1 to 65535"},
        {"config --listen 127.0.0.1\nPort", 2, "--listen must be an address"},
        {"config --address a;b", 2, "--address must be a name"},
        {"config --address example.org:0", 2, "--address must be a name"},
        {"config --sshd sshd", 2, "--sshd must be the whole path"},
        {"addkey ada", 2, "a NAME and a public key's FILE"},
        {"addkey ada nowhere", 1, "cannot read nowhere"},
        {"reserve ada", 1, "rename its player first"},
        {"reserve ../x", 2, "a name is 1 to 20"},
        {"strike ada chess", 2, "'chess' is not a game"},
        {"strike bob", 1, "there is no player 'bob'"},
        {"remove bob", 1, "there is no player 'bob'"},
        {"config --user a,root", 2, "--user must be"},
    };

    leave(sign_up(*state, "ada", ""));
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(capture_run(*state, harness_format("arcade %s", cases[i].words)),
                       cases[i].status, cases[i].reason);
    for (const char *odd = "\"'\\`$%#\n\r\t\033"; *odd; odd++)
        assert_refused(capture_run(*state, harness_format("arcade config --dir /a%cb", *odd)), 2,
                       "the path of --dir");
}

static void the_configuration_is_local_unless_told_otherwise(void **state)
{
    const char *config = tool(*state, "config");

    link_assert_contains(config, "\nListenAddress 127.0.0.1:2222\n");
    link_assert_contains(config, "\nHostKey \"/var/lib/quadrille-arcade/host_key\"\n");
    link_assert_contains(config, "\nAllowUsers quadrille guest\n");
    link_assert_contains(config, "\nPerSourceMaxStartups 50\n");
    assert_null(strstr(config, "Include"));
    config = tool(*state, "config --listen ::1 --port 9 --max-accounts 7");
    link_assert_contains(config, "\nListenAddress [::1]:9\n");
    link_assert_contains(config, " --max-accounts 7 ");
    link_assert_contains(tool(*state, "config --listen all --port 9"),
                         "\nListenAddress 0.0.0.0:9\nListenAddress [::]:9\n");
    assert_refused(
        capture_run(*state, harness_format("arcade config%s", link_repeat(" --listen ::1", 9))), 2,
        "at most 8 times");
}

static void an_old_sshd_loses_only_the_lines_that_it_lacks(void **state)
{
    const char *sshd = sandbox_path(*state, "sshd");

    sandbox_write(*state, sshd, "#!/bin/sh\necho \"$*\" | grep -o 'Unused[A-Za-z]*' >&2\n");
    harness_check(chmod(sshd, 0755), sshd);

    const char *config = tool(*state, harness_format("config --sshd %s", sshd));
    link_assert_contains(config, "\nPerSourceMaxStartups 50\nPerSourcePenalties no\n");
    assert_null(strstr(config, "Unused"));
}

static void guests_have_seats_of_their_own(void **state)
{
    const char *auth = harness_format("SSH_USER_AUTH=%s", sandbox_path(*state, "none"));
    const Launch guest = {.words = "host --by-key --max-players 1", .env = LIST(auth)};
    Launch player = visit(*state, "ada", "");
    Pty *pty = NULL;

    sandbox_write(*state, "none", "none\n");
    for (int i = 0; i < 10; i++)
        pty = link_launch(*state, &guest);
    assert_refused(capture_launch(*state, &guest), 1, "the arcade is full");
    player.words = guest.words;
    pty_wait_for(link_launch(*state, &player), "Choose your name");

    pty_resize(pty, 40, 16);
    pty_wait_gone(pty, "join to keep");
    pty_send(pty, PTY_END "\r");
    for (const char *const *word = LIST("own terminal", "In Terminal", "PowerShell", "SSH app");
         *word; word++) {
        link_wait_says(pty, *word);
        link_wait_says(pty, "and choose your name.");
        pty_send(pty, PTY_RIGHT);
    }
    tool(*state, "close");
    assert_sent_home(pty, "closed for maintenance");
}

#define WHOLE_KEY "AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"

static void the_operator_adds_a_key_and_the_player_revokes_the_lost_one(void **state)
{
    static const char *const refused[][2] = {
        {"-----BEGIN OPENSSH PRIVATE KEY-----\n", "is a private key"},
        {"---- BEGIN SSH2 PUBLIC KEY ----\n", "ssh-keygen -i"},
        {"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEC\n", "cut short"},
        {"", "must hold 1 to 8 public keys"},
    };
    Pty *thief = sign_up(*state, "ada", "");

    for (int i = 0; i < COUNT_OF(refused); i++) {
        sandbox_write(*state, "key.pub", refused[i][0]);
        assert_refused(capture_run(*state, "arcade addkey ada key.pub"), 1, refused[i][1]);
    }
    sandbox_write(*state, "key.pub", "\xEF\xBB\xBF\r\nssh-ed25519\t" WHOLE_KEY " ada@laptop\r\n");
    tool(*state, "addkey ada key.pub");
    tool(*state, "addkey ada key.pub");
    assert_refused(capture_run(*state, "arcade addkey bob key.pub"), 1, "is already ada's");

    Pty *pty = come(*state, &WHOLE_KEY[4], "");
    pty_click(pty, pty_wait_for(pty, "you are ada"));
    pty_click(pty, pty_wait_for(pty, "in use"));
    pty_wait_for(pty, "Connect with another key");
    pty_send(pty, PTY_UP "\r");
    pty_wait_for(pty, "again to revoke");
    pty_send(pty, "\r");
    pty_wait_for(pty, "no longer opens");
    assert_sent_home(thief, "has been revoked");
    pty_wait_for(come(*state, "ada", ""), "Choose your name");
}

static void a_reserved_name_is_kept_until_it_is_freed(void **state)
{
    tool(*state, "reserve ada");

    Pty *pty = come(*state, "key", "");
    pty_send(pty, "ada\r");
    pty_wait_for(pty, "That name is taken");
    tool(*state, "unban ada");
    pty_send(pty, "\r");
    pty_wait_for(pty, "you are ada");
}

static int answer_removal(const Sandbox *box, const char *question, const char *answer)
{
    Pty *pty = pty_start(box, "arcade remove ada");

    pty_wait_for(pty, question);
    pty_send(pty, answer);
    return pty_wait_exit(pty);
}

static void remove_asks_and_can_be_undone(void **state)
{
    sandbox_make_shared(*state);
    set_a_score(*state, "ada");
    assert_int_equal(answer_removal(*state, "Remove ada?", "\r"), 1);
    assert_true(is_on_the_tables(*state, "ada"));
    assert_int_equal(answer_removal(*state, "Remove ada?", "y\r"), 0);
    assert_false(is_on_the_tables(*state, "ada"));
    link_assert_one_line(tool(*state, "check"), "The files are sound");
    tool(*state, "mend");
    tool(*state, "unban ada");
    assert_true(is_on_the_tables(*state, "ada"));
    tool(*state, "remove ada");
    assert_int_equal(answer_removal(*state, "for good?", "y\r"), 0);
    link_assert_one_line(tool(*state, "unban ada"), "is a free name again");
    assert_false(sandbox_has(*state, PLAYER("ada")));
}

static void the_printed_scores_keep_text_as_text(void **state)
{
    sandbox_make_shared(*state);
    link_assert_contains(tool(*state, "scores --html"), "Nobody yet.");
    set_a_score(*state, "ada");
    tool(*state, "rename -- ada -a1-b1");
    sandbox_write(*state, SANDBOX_STATE "/welcome", "<b>Tom & 'Jo'\n\"</p>\"\n");
    link_assert_contains(tool(*state, "scores"), "\nhost\tbest\tpipes\t-\t1\t'-a1-b1");

    const char *page = tool(*state, "scores --html");
    link_assert_contains(page, "<h1>&#60;b&#62;Tom &#38; &#39;Jo&#39;</h1>");
    link_assert_contains(page, "<p>&#34;&#60;/p&#62;&#34;</p>");
    link_assert_contains(page, "<td class=player>-a1-b1");
}

static void an_empty_state_variable_is_as_none(void **state)
{
    const Launch unset = {.words = "arcade players", .env = LIST("XDG_STATE_HOME")},
                 empty = {.words = unset.words, .env = LIST("XDG_STATE_HOME=")};

    if (access("/var/lib/quadrille-arcade", F_OK) == 0)
        skip();
    assert_refused(capture_launch(*state, &unset), 1, "no arcade in /var/lib/quadrille-arcade");
    assert_refused(capture_launch(*state, &empty), 1, "no arcade in /var/lib/quadrille-arcade");
}

static void assert_fault(const Sandbox *box, const char *fault)
{
    const Capture run = capture_run(box, "arcade check");

    assert_int_equal(run.status, 1);
    link_assert_contains(run.out, fault);
}

static void check_names_each_fault_with_its_cure(void **state)
{
    const Sandbox *box = *state;

    sandbox_make_shared(box);
    set_a_score(box, "ada");
    link_assert_one_line(tool(box, "check"), "The files are sound, with 1 player.");

    const char *index = sandbox_list(box, SANDBOX_STATE "/keys/*/ada").paths[0];
    harness_check(unlink(index), index);
    assert_fault(box, "ada/keys: a key is not in the index; cure: run arcade mend\n");
    tool(box, "mend");

    const char *entry = sandbox_list(box, harness_format("%s/*/best/*/@ada", box->shared)).paths[0];
    sandbox_write(box, entry, harness_format("%.200s", sandbox_read(box, entry)));
    assert_fault(box, "/@ada: damaged; cure: run arcade mend\n");
    tool(box, "mend");
    assert_true(is_on_the_tables(box, "ada"));

    sandbox_write(box, PLAYER("ada") "/games/\033[2J.qdr", "rubbish\n");
    sandbox_write(box, PLAYER("ada") "/keys", "rubbish\n");
    sandbox_write(box, PLAYER("ada") "/config", "theme = plaid\n");
    sandbox_write(box, SANDBOX_STATE "/welcome", link_repeat("long ", 10));
    harness_check(symlink("/", sandbox_path(box, PLAYER("link"))), "symlink");
    harness_check(chmod(sandbox_path(box, PLAYER("ada")), 0777) | chmod(box->shared, 0755),
                  "chmod");
    for (const char *const *fault =
             LIST("games/?[2J.qdr: damaged at line 1", "ada/keys: damaged; cure",
                  "ada/config: damaged at line 1", "welcome: too long",
                  "link: neither a file nor a folder", "players/ada: wrong mode; cure: chmod 700",
                  "shared: wrong mode; cure: chmod");
         *fault; fault++)
        assert_fault(box, *fault);
}

static Pty *come_to_small_disk(const Sandbox *box, const char *words)
{
    Launch launch = visit(box, "ada", words);

    launch.words = "host --by-key --max-disk 1";
    return link_launch(box, &launch);
}

static void saving_stops_last_and_everyone_is_told(void **state)
{
    const Sandbox *box = *state;

    sandbox_make_shared(box);
    set_a_score(box, "ada");
    sandbox_write(box, PLAYER("ada") "/ballast", link_repeat("sixteen letters\n", 64 * 1024));
    leave(come_to_small_disk(box, "pipes"));
    assert_int_equal(sandbox_list(box, PLAYER("ada") "/games/*").count, 0);
    assert_fault(box, "ada: no room, so this player's new games are not being saved; cure: raise");

    Pty *pty = come_to_small_disk(box, "cluster");
    link_wait_says(pty, "not being saved");
    leave(pty);

    pty = come_to_small_disk(box, "");
    pty_wait_for(pty, "Disk full: new games are not saved");
    pty_click(pty, pty_find(pty, "scores"));
    pty_wait_for(pty, "1 played");
    pty_send(pty, PTY_END "\r");
    pty_wait_for(pty, "Its replay was deleted to save space");
    pty_send(pty, "q");
    leave(pty);

    pty = come(box, "ada", "");
    pty_wait_for(pty, "you are ada");
    assert_false(pty_shows(pty, "Disk full"));
    link_assert_one_line(tool(box, "check"), "The files are sound");

    const char *results = sandbox_read(box, PLAYER("ada") "/results");
    sandbox_write(box, PLAYER("ada") "/results", harness_format("%sfile=half", results));
    assert_fault(box, "ada/results: damaged at line 3");
}

static void a_score_is_published_though_the_history_is_slow_to_read(void **state)
{
    const Sandbox *box = *state;
    const char *old = sandbox_path(box, "old.qdr");

    sandbox_make_shared(box);
    leave(sign_up(box, "ada", ""));
    sandbox_write(
        box, old,
        harness_format("quadrille 1\nmode pipes\nseed 1\n%s", link_repeat("1 wait\n", 200)));
    sandbox_write(box, PLAYER("ada") "/games/notes", "");
    for (int i = 0; i < 25000; i++)
        harness_check(
            link(old, sandbox_path(box, harness_format(PLAYER("ada") "/games/%d.qdr", i))), old);
    sandbox_write(box, PLAYER("ada") "/lessons/pipes", "");

    Pty *pty = come(box, "ada", "pipes");
    link_finish_pipes(pty);
    leave(pty);
    assert_true(is_on_the_tables(box, "ada"));
}

static void a_shared_folder_that_is_of_no_use_says_so(void **state)
{
    const Sandbox *box = geteuid() == 0 ? sandbox_new_neighbour(*state, OLD_USER) : *state;

    link_wait_says(link_start(box, "host --player ada"), "QUADRILLE_SHARED names no folder");
    link_wait_says(pty_start(box, "scores"), "QUADRILLE_SHARED names no folder");
    assert_fault(box, "no such shared folder");
    harness_check(mkdir(box->shared, 0555), box->shared);
    link_wait_says(link_start(box, ""), "The shared folder is not writable");
}

static void shell(const Sandbox *box, const char *script)
{
    const Capture run =
        capture_launch(box, &(Launch){.program = "sh", .args = LIST("-ec", script)});

    if (run.status != 0)
        harness_fail("%s: %s%s", script, run.out, run.err);
}

static const Sandbox *play_account(const Sandbox *root, uid_t user)
{
    if (geteuid() != 0)
        skip();
    return sandbox_new_neighbour(root, user);
}

static Capture run_as_root(const Sandbox *root, const Sandbox *account, const char *words)
{
    const char *state = harness_format("XDG_STATE_HOME=%s/state", account->home);

    return capture_launch(root, &(Launch){.words = words, .env = LIST(state)});
}

static void root_acts_as_the_owner_and_follows_no_planted_link(void **state)
{
    const Sandbox *root = *state, *account = play_account(root, OLD_USER);

    sandbox_make_shared(root);
    set_a_score(account, "ada");
    for (const char *const *words = LIST("arcade rename ada bob", "arcade ban bob",
                                         "arcade unban bob", "arcade close", "arcade mend");
         *words; words++)
        assert_int_equal(run_as_root(root, account, *words).status, 0);
    shell(root,
          harness_format("test -z \"$(find %s/state %s/* -user 0)\"", account->home, root->shared));

    sandbox_write(root, "vault/players/bob/treasure", "");
    shell(account,
          harness_format("cd state; mv quadrille old; ln -s %s/vault quadrille", root->home));
    assert_int_equal(run_as_root(root, account, "arcade remove bob").status, 1);
    assert_int_equal(run_as_root(root, account, "arcade close").status, 1);
    assert_true(sandbox_has(root, "vault/players/bob/treasure") &&
                !sandbox_has(root, "vault/closed"));
}

/* `cp -r` makes everything root's, and so the links that the account planted too. */
static void root_changes_nothing_in_a_copy_that_is_still_its_own(void **state)
{
    const Sandbox *root = *state, *account = play_account(root, OLD_USER);

    leave(sign_up(account, "ada", ""));
    sandbox_write(root, "vault/ada/treasure", "");
    shell(account,
          harness_format("cd state/quadrille; rm -r players; ln -s %s/vault players", root->home));
    shell(root, harness_format("mkdir copy copy/shared; cp -r %s/state copy", account->home));

    const Capture run = capture_run(root, "arcade remove ada --dir copy");
    assert_true(sandbox_has(root, "vault/ada/treasure"));
    assert_refused(run, 1, "run arcade serve on it first");
}

static void the_tables_come_back_under_another_uid(void **state)
{
    const Sandbox *root = *state, *old = play_account(root, OLD_USER),
                  *new = play_account(root, NEW_USER);

    sandbox_make_shared(root);
    set_a_score(old, "ada");
    shell(root, harness_format("cp -a %s/state %s; chown -R %d %s %s/*", old->home, new->home,
                               NEW_USER, new->home, root->shared));

    /* Neither an arcade's own folder nor a host's needs mending. */
    shell(root, harness_format("chown %d %s; chmod 700 %s", NEW_USER, root->shared, root->shared));
    assert_true(is_on_the_tables(new, "ada"));
    tool(new, "check");

    shell(root, harness_format("chown 0 %s; chmod 1777 %s", root->shared, root->shared));
    assert_true(is_on_the_tables(new, "ada"));
    tool(new, "check");
}

static void a_visitors_resources_are_bounded(void **state)
{
    const Pty *pty = link_start(*state, "host");
    const char *path = harness_format("/proc/%d/limits", (int)pty->child->pid);

    if (access(path, R_OK) != 0)
        skip();

    const Launch squeeze = {.program = "sed", .args = LIST("s/  */ /g", path)};
    const char *limits = capture_launch(*state, &squeeze).out;
    link_assert_contains(limits, "Max cpu time 900 905");
    link_assert_contains(limits, "Max file size 16777216 16777216");
    if (!getenv("ASAN_OPTIONS"))
        link_assert_contains(limits, "Max data size 268435456 268435456");
}

static Pty *visit_without_a_locale(const Sandbox *box, const char *words)
{
    const char *asked = harness_format("SSH_ORIGINAL_COMMAND=%s", words);

    return link_launch(box, &(Launch){.words = "host", .env = LIST("LANG", asked)});
}

static void a_visitor_needs_no_locale_and_may_give_settings_alone(void **state)
{
    assert_true(pty_shows(visit_without_a_locale(*state, "--no-animation"), "─"));
    assert_false(pty_shows(visit_without_a_locale(*state, "--ascii"), "─"));
    assert_refused(ask(*state, "key", "--ascii verify key"), 2, "offers only");
    assert_refused(ask(*state, "key", "--ascii arcade players"), 2, "offers only");
    assert_refused(ask(*state, "key", "help host"), 2, "offers only");
    link_assert_contains(ask(*state, "key", "help sword").out, "--untimed");

    const Capture help = ask(*state, "key", "help");
    assert_int_equal(help.status, 0);
    link_assert_contains(help.out, "watch [PLAYER]");
    assert_null(strstr(help.out, "verify"));
    assert_null(strstr(help.out, "FILE"));
    assert_refused(ask(*state, "key", "play"), 2, "offers only");
}

static void the_idle_limit_holds_while_output_is_blocked(void **state)
{
    Pty *pty = link_start(*state, "host --idle-timeout 1");

    link_stall(pty, true);
    pty_send(pty, PTY_CTRL_L);
    assert_true(child_wait(pty->child, PATIENCE_MS));
}

static void a_watcher_is_idle_only_when_the_game_is(void **state)
{
    sandbox_make_shared(*state);

    const Launch launch = {.words = "host --idle-timeout 2",
                           .env = LIST("SSH_ORIGINAL_COMMAND=watch ada")};
    Pty *player = link_launch(
        *state, &(Launch){.words = "host --player ada", .env = LIST("SSH_ORIGINAL_COMMAND=pipes")});

    link_play(player, "x", *state, PLAYER("ada") "/current/pipes.qdr", "discard");

    Pty *watcher = pty_launch(*state, &launch);
    for (int discards = 1; discards <= 12; discards++) {
        link_wait_discards(watcher, discards);
        link_pass_time(250);
        pty_send(player, "x");
    }
    assert_false(child_has_ended(watcher->child));
    assert_sent_home(watcher, "idle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_new_key_chooses_a_name_and_keeps_it),
        sandboxed_test(a_code_adds_a_key_and_the_account_can_be_deleted),
        sandboxed_test(newcomers_from_one_address_cannot_take_every_seat),
        sandboxed_test(the_tools_reach_a_player_who_is_on),
        sandboxed_test(closing_sends_everyone_home_with_the_game_kept),
        sandboxed_test(wrong_words_get_one_line),
        sandboxed_test(the_configuration_is_local_unless_told_otherwise),
        sandboxed_test(an_old_sshd_loses_only_the_lines_that_it_lacks),
        sandboxed_test(guests_have_seats_of_their_own),
        sandboxed_test(the_operator_adds_a_key_and_the_player_revokes_the_lost_one),
        sandboxed_test(a_reserved_name_is_kept_until_it_is_freed),
        sandboxed_test(remove_asks_and_can_be_undone),
        sandboxed_test(the_printed_scores_keep_text_as_text),
        sandboxed_test(an_empty_state_variable_is_as_none),
        sandboxed_test(check_names_each_fault_with_its_cure),
        sandboxed_test(saving_stops_last_and_everyone_is_told),
        sandboxed_test(a_score_is_published_though_the_history_is_slow_to_read),
        sandboxed_test(a_shared_folder_that_is_of_no_use_says_so),
        sandboxed_test(root_acts_as_the_owner_and_follows_no_planted_link),
        sandboxed_test(root_changes_nothing_in_a_copy_that_is_still_its_own),
        sandboxed_test(the_tables_come_back_under_another_uid),
        sandboxed_test(a_visitors_resources_are_bounded),
        sandboxed_test(a_visitor_needs_no_locale_and_may_give_settings_alone),
        sandboxed_test(the_idle_limit_holds_while_output_is_blocked),
        sandboxed_test(a_watcher_is_idle_only_when_the_game_is),
    };

    return run_side_by_side(tests);
}
