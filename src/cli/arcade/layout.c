#include "cli/arcade/layout.h"

#include <errno.h>
#include <unistd.h>

#include "cli/output.h"
#include "core/text.h"

bool layout_enter(const char *dir, Path *real)
{
    char *found = realpath(dir, NULL);
    Path address;

    text_format(real->text, sizeof real->text, "%s", found ? found : "");
    free(found);

    Path state = path_in(real->text, ARCADE_STATE), shared = path_in(real->text, ARCADE_COMMON);
    if (lstat(shared.text, &(struct stat){0}) != 0)
        shared = path_in(real->text, ARCADE_SHARED);
    file_read_text(path_in(real->text, ARCADE_PUBLIC_ADDRESS).text, address.text,
                   sizeof address.text);
    return (access(state.text, F_OK) == 0 && setenv("XDG_STATE_HOME", state.text, true) == 0 &&
            setenv("QUADRILLE_SHARED", shared.text, true) == 0 &&
            setenv("QUADRILLE_ADDRESS", address.text, true) == 0 &&
            setenv("QUADRILLE_WELCOME", path_in(real->text, ARCADE_WELCOME).text, true) == 0) ||
           output_refuse("there is no arcade in %s: %s; name one with --dir", dir, strerror(errno));
}
