/* The lines that `verify` prints. They are a contract: add to them, never change them. */
#ifndef CORE_RECORD_REPORT_H
#define CORE_RECORD_REPORT_H

#include <stdio.h>

#include "core/game.h"

void report_write(FILE *file, const Game *game);

#endif
