/* A ladder asks for more variety than that it has no twins. */
#ifndef TESTS_UNIT_ALIKE_H
#define TESTS_UNIT_ALIKE_H

#include "core/rules.h"

/* Whether two puzzles of one game look too alike to share a ladder. */
bool look_alike(const Setup *a, const Setup *b);

#endif
