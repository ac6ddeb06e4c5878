/* The record that a command line names. */
#ifndef CLI_RECORD_FILE_H
#define CLI_RECORD_FILE_H

#include "core/game.h"
#include "core/record/record.h"

typedef struct {
    Game game;
    MoveList moves;
} RecordFile;

/*
 * "-" is stdin, and a word that names no file may be a puzzle's code. On failure both have said
 * why, and there is nothing to free.
 */
bool record_file_load(RecordFile *file, const char *path, bool keeps_moves);
bool record_file_from_code(RecordFile *file, const char *code);

void record_file_free(RecordFile *file);

#endif
