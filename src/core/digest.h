/* A hash that cannot be worked backwards, for promises between processes that share no trust. */
#ifndef CORE_DIGEST_H
#define CORE_DIGEST_H

#include <stdint.h>

#include "core/util.h"

enum { DIGEST_TEXT_SIZE = 512 };

/* The first 64 bits of the SHA-256 of the formatted text, which must fit DIGEST_TEXT_SIZE. */
uint64_t digest_of(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
