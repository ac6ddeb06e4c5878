/* The packaged terminal games that quadrille is measured beside. */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include "bench/probe.h"

typedef struct {
    const char *name;
    const char *opening; /* the keys from its first screen into play */
    const char *right, *left;
} Peer;

/* The first is the one that goals are set by. */
enum { PEER_COUNT = 3, YARDSTICK = 0 };
extern const Peer peers[PEER_COUNT];

/* NULL if it is not installed. */
const char *peer_path(const Peer *peer);

/* Starts an installed peer, and brings it into play. */
Pty *peer_play(const Peer *peer, const Sandbox *box);

#endif
