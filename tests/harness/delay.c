#include "harness/delay.h"

#include <stdlib.h>
#include <string.h>

#include "harness/harness.h"

void delay_add(Delay *delay, const char *bytes, size_t size, int latency, int bytes_a_second)
{
    double arrival = harness_now() + latency;

    if (size == 0)
        return;
    if (delay->size > 0 && delay->arrivals[delay->size - 1] > arrival)
        arrival = delay->arrivals[delay->size - 1];
    delay->bytes = resize_array(delay->bytes, delay->size + size, 1);
    delay->arrivals = resize_array(delay->arrivals, delay->size + size, sizeof(double));
    for (size_t i = 0; i < size; i++, delay->size++) {
        arrival += bytes_a_second ? 1000.0 / bytes_a_second : 0;
        delay->bytes[delay->size] = bytes[i];
        delay->arrivals[delay->size] = arrival;
    }
}

size_t delay_due(const Delay *delay)
{
    const double now = harness_now();
    size_t count = 0;

    while (count < delay->size && delay->arrivals[count] <= now)
        count++;
    return count;
}

void delay_drop(Delay *delay, size_t size)
{
    delay->size -= size;
    memmove(delay->bytes, delay->bytes + size, delay->size);
    memmove(delay->arrivals, delay->arrivals + size, delay->size * sizeof(double));
}

void delay_free(Delay *delay)
{
    free(delay->bytes);
    free(delay->arrivals);
}
