#include "bench/peers.h"

#include <poll.h>
#include <unistd.h>

enum { PAUSE_MS = 300 }; /* vitetris drops keys that come sooner */

/* ncurses asks the terminal for its second form of the arrows. */
const Peer peers[PEER_COUNT] = {
    {"nudoku", "", "\033OC", "\033OD"},
    {"nbpipes", "", "\033OC", "\033OD"},
    {"vitetris", "\r\rx", PTY_RIGHT, PTY_LEFT},
};

const char *peer_path(const Peer *peer)
{
    const char *path = harness_format("/usr/games/%s", peer->name);

    return access(path, X_OK) == 0 ? path : NULL;
}

Pty *peer_play(const Peer *peer, const Sandbox *box)
{
    Pty *pty = probe_start(box, (Launch){.program = peer_path(peer)}, NULL);

    for (const char *key = peer->opening; *key; key++) {
        probe_press(pty, (char[]){*key, '\0'});
        poll(NULL, 0, PAUSE_MS);
    }
    probe_settle(pty);
    return pty;
}
