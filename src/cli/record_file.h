/* The record that a command line names. */
#ifndef CLI_RECORD_FILE_H
#define CLI_RECORD_FILE_H

#include "core/game.h"
#include "core/record/record.h"

typedef struct {
    Game game;
    MoveList moves;
} RecordFile;

/* "-" is stdin. On failure it has said why, and there is nothing to free. */
bool record_file_load(RecordFile *file, const char *path, bool keeps_moves);
void record_file_free(RecordFile *file);

#endif
