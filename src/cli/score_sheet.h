/* What `quadrille scores` prints. Its columns are in ui/view/score_columns.c. */
#ifndef CLI_SCORE_SHEET_H
#define CLI_SCORE_SHEET_H

#include <stdio.h>

#include "core/date.h"
#include "core/rules.h"
#include "store/store.h"

/* For people, in 80 columns; or `as_tabs`, a header line and then rows with the same columns. */
void score_sheet_print(FILE *out, const Store *store, const Rules *only_or_null, Day today,
                       bool as_tabs);

#endif
