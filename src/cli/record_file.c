#include "cli/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"
#include "core/record/code.h"
#include "core/record/reader.h"

bool record_file_from_code(RecordFile *file, const char *code)
{
    Setup setup;
    Error error;

    *file = (RecordFile){0};
    if (!code_read(code, &setup, &error))
        return output_refuse("%s", error.cause);
    game_start(&file->game, &setup);
    return true;
}

bool record_file_load(RecordFile *file, const char *path, bool keeps_moves)
{
    bool is_stdin = strcmp(path, "-") == 0;
    int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_NOCTTY);
    Error error;

    if (fd < 0 && errno == ENOENT && code_is_meant(path))
        return record_file_from_code(file, path);
    *file = (RecordFile){0};

    bool is_loaded = fd < 0
                         ? error_set(&error, 0, "%s", strerror(errno))
                         : record_read(fd, &file->game, keeps_moves ? &file->moves : NULL, &error);
    if (fd >= 0 && !is_stdin)
        close(fd);
    if (!is_loaded) {
        output_error(path, &error);
        record_file_free(file);
    }
    return is_loaded;
}

void record_file_free(RecordFile *file)
{
    game_free(&file->game);
    LIST_FREE(&file->moves);
}
