/*
 * One account's part of one table. Its entries are the truth, and a large table also has a file
 * `index` with their claims in order, so that nobody has to open them all.
 *
 * The time of the table's folder is set to the index's checksum. Adding, replacing or removing an
 * entry sets that time to now, so an index is known to be wrong whether it is damaged or behind,
 * and whether a kill, a power cut or a person made it so. The account's next reader rebuilds it.
 */
#ifndef STORE_HOST_INDEX_H
#define STORE_HOST_INDEX_H

#include "store/host/claim.h"

/* Adds the claims, in order, at a cost that is taken from *room. A row of an index costs 1. */
void index_read(const HostAccount *account, const char *table, Claims *claims, int64_t *room);

/* Renames a file into or inside this account's table or, if `to` is NULL, removes one. */
bool index_move(const HostAccount *self, const char *table, const char *from, const char *to);

/* Saves time before many changes, each of which would otherwise write the whole index. */
void index_discard(const HostAccount *self, const char *table);

#endif
