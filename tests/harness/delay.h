/* Bytes on their way over a link that is slow or long. */
#ifndef HARNESS_DELAY_H
#define HARNESS_DELAY_H

#include <stddef.h>

/* All zeroes is an empty one. */
typedef struct {
    char *bytes;
    double *arrivals; /* of each byte, by harness_now */
    size_t size;
} Delay;

/* They take `latency` milliseconds, and go no faster than `bytes_a_second` unless that is 0. */
void delay_add(Delay *delay, const char *bytes, size_t size, int latency, int bytes_a_second);

/* How many of the first bytes have arrived. */
size_t delay_due(const Delay *delay);
void delay_drop(Delay *delay, size_t size);

void delay_free(Delay *delay);

#endif
