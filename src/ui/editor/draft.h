/* From a puzzle to a draft and back, and a draft as it is stored. `rules` are a puzzle's. */
#ifndef UI_EDITOR_DRAFT_H
#define UI_EDITOR_DRAFT_H

#include "store/drafts.h"
#include "ui/editor/editor.h"

/* A blank one if `puzzle` is NULL. */
Draft draft_of(const Rules *rules, const Setup *puzzle);

/* False if it is no puzzle yet. `puzzle` is filled in either way. */
bool draft_finish(const Rules *rules, const Draft *draft, Setup *puzzle, Flaw *flaw);

Board draft_picture(const Rules *rules, const Draft *draft);

static inline bool draft_equal(const Draft *a, const Draft *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool draft_write(DraftFile *file, const Draft *draft);

/* False if there is none. A file that is damaged, or of a later release, is left alone. */
bool draft_read(const Store *store, const Rules *rules, int number, Draft *draft);

#endif
