#include "core/util.h"

#include <err.h>
#include <stdint.h>
#include <stdlib.h>

void *resize_array(void *array, size_t count, size_t size)
{
    void *resized = count <= SIZE_MAX / size ? realloc(array, count ? count * size : 1) : NULL;

    if (!resized)
        errx(EXIT_FAILURE, "out of memory");
    return resized;
}

void *list_grow(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 16;
    return resize_array(items, *capacity, size);
}
