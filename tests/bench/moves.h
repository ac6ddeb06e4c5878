/* The bytes that play sends: the bots' games, typed at the real program. */
#ifndef BENCH_MOVES_H
#define BENCH_MOVES_H

void report_sideways(void);
void report_plain_moves(void);
void report_animated_moves(void);

#endif
