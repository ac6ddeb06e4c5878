/* What each record in games/ came to, kept in index/catalog so that it is replayed only once. */
#ifndef STORE_CATALOG_H
#define STORE_CATALOG_H

#include "store/result.h"

/* Names a record that is filed now, so that names sort in the order of filing. */
void catalog_name(Result *result);

/*
 * Lists the records in `folder`, oldest first, replaying those that are new. Those of the mode
 * `checked`, or all if it is NULL, are also replayed if they have been edited. Returns whether the
 * catalog was out of date; it is then written again if `may_write`.
 */
bool catalog_list(const Store *store, const char *folder, const Rules *checked, bool may_write,
                  Results *games);

void catalog_append(const Store *store, const Result *result);

#endif
