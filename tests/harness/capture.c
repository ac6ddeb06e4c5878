#include "harness/capture.h"

#include <fcntl.h>

/* Beside the home, where no test takes them for the program's files. */
#define IN "../stdin"
#define OUT "../stdout"
#define ERR "../stderr"

static int open_stream(const Sandbox *box, const char *path, const char *text, int access)
{
    sandbox_write(box, path, text);
    return harness_check(open(sandbox_path(box, path), access | O_CLOEXEC), path);
}

Capture capture_run(const Sandbox *box, const char *words)
{
    return capture_launch(box, &(Launch){.words = words});
}

Capture capture_launch(const Sandbox *box, const Launch *launch)
{
    const int streams[] = {open_stream(box, IN, launch->input ? launch->input : "", O_RDONLY),
                           open_stream(box, OUT, "", O_WRONLY),
                           open_stream(box, ERR, "", O_WRONLY)};
    Child *child = child_start(box, launch, streams);

    if (!child_wait(child, PATIENCE_MS))
        harness_fail("the command did not end; it printed:\n%s%s", sandbox_read(box, OUT),
                     sandbox_read(box, ERR));
    return (Capture){sandbox_read(box, OUT), sandbox_read(box, ERR), child->status};
}
