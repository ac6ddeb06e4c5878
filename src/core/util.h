/* The few helpers that C leaves out. */
#ifndef CORE_UTIL_H
#define CORE_UTIL_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* Brings `value` into 0..count-1, from either side. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

/* Resizes an array like realloc. Running out of memory ends the program: moves are on disk. */
void *resize_array(void *array, size_t count, size_t size);

#endif
