/*
 * A puzzle as one word, such as cluster-1c0h8jg4ks0. quadrille-record(5) gives the format. A code
 * has no name and no par, so one puzzle has one code, and nobody can send a false par.
 */
#ifndef CORE_RECORD_CODE_H
#define CORE_RECORD_CODE_H

#include "core/rules.h"

enum { CODE_MAX = 80 };

typedef struct {
    char text[CODE_MAX + 1];
} Code;

/* Every puzzle that passes setup_check has one. */
Code code_of(const Setup *puzzle);

/* Takes any text: the code may stand among other words, in any case, and be broken by blanks. */
bool code_read(const char *text, Setup *puzzle, Error *error);

/* Whether a word that names no file was more likely meant as a code. */
bool code_is_meant(const char *word);

#endif
