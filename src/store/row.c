#include "store/row.h"

#include "store/history/history.h"
#include "store/host/shared.h"

bool rows_have_player(const Rows *rows, const char *name)
{
    for (size_t i = 0; i < rows->count; i++)
        if (strcmp(rows->items[i].player, name) == 0)
            return true;
    return false;
}

int row_open_record(const Store *store, const Row *row)
{
    struct stat status;

    if (*row->player)
        return shared_open(store, row->owner, row->file, &status);
    return file_open_regular(AT_FDCWD, history_path(store, row->file).text, O_RDONLY, &status);
}
