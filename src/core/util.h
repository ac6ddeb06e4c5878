/* The few helpers that C leaves out. */
#ifndef CORE_UTIL_H
#define CORE_UTIL_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* -1, 0 or 1, as qsort wants it, for numbers of any type. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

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

static inline int count_bits(uint32_t set)
{
    int count = 0;

    for (; set; set &= set - 1)
        count++;
    return count;
}

/* Resizes an array like realloc. Running out of memory ends the program: moves are on disk. */
void *resize_array(void *array, size_t count, size_t size);

/* A list is a struct of `items`, `count` and `capacity`. All zeroes is an empty one. */
#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define LIST_ADD(list, ...)                                                                        \
    ((list)->items =                                                                               \
         list_grow((list)->items, (list)->count, &(list)->capacity, sizeof *(list)->items),        \
     (list)->items[(list)->count++] = (__VA_ARGS__))
#define LIST_SORT(list, compare)                                                                   \
    ((list)->count > 1 ? qsort((list)->items, (list)->count, sizeof *(list)->items, compare)       \
                       : (void)0)
#define LIST_FREE(list) (free((list)->items), memset(list, 0, sizeof *(list)))

/* Makes room for one more item. */
void *list_grow(void *items, size_t count, size_t *capacity, size_t size);

#endif
