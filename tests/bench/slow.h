/* Play over links that are slow or long. Unlike the other parts, these draw the screen. */
#ifndef BENCH_SLOW_H
#define BENCH_SLOW_H

void report_slow_link(void);
void report_long_link(void);

#endif
