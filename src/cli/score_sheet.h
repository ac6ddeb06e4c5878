/* What `quadrille scores` prints. Its columns are in ui/view/score_columns.c. */
#ifndef CLI_SCORE_SHEET_H
#define CLI_SCORE_SHEET_H

#include <stdio.h>

#include "core/date.h"
#include "core/rules.h"
#include "store/store.h"
#include "ui/view/score_columns.h"

/* One row between tabs, or with NULL the headings. A spreadsheet gets no field that is a formula.
 */
void score_sheet_print_row(FILE *out, ScoreTable table, const Row *row, bool is_for_spreadsheet);

/* For people, in 80 columns; or `as_tabs`, a header line and then rows with the same columns. */
void score_sheet_print(FILE *out, const Store *store, const Rules *only_or_null, Day today,
                       bool as_tabs);

#endif
