#include "cli/arcade/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/output.h"

enum { CANNOT_RUN = 127 };

_Noreturn void spawn_replace(const char *const words[])
{
    execvp(words[0], (char *const *)words);
    _exit(output_fail(CANNOT_RUN, "cannot run %s: %s", words[0], strerror(errno)));
}

static void collect(int fd, Said *said)
{
    size_t length = 0;
    char last = '\0';

    *said = (Said){""};
    for (char byte; read(fd, &byte, 1) == 1; last = byte) {
        if (byte == '\r' || byte == '\n' || length + 2 >= sizeof said->text)
            continue;
        if (last == '\n')
            said->text[length++] = ' ';
        said->text[length++] = byte;
    }
    close(fd);
}

bool spawn(const char *const words[], const Identity *as, Said *said)
{
    int ends[2], status;

    fflush(stdout);
    if (pipe(ends) != 0)
        return false;

    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        for (int fd = STDOUT_FILENO; said && fd <= STDERR_FILENO; fd++)
            dup2(ends[1], fd);
        if (as && (setsid() < 0 || !identity_become(*as)))
            _exit(CANNOT_RUN);
        spawn_replace(words);
    }
    close(ends[1]);
    collect(ends[0], said ? said : &(Said){""});
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
