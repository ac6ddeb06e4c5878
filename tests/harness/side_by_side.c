#include "harness/side_by_side.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/harness.h"

enum { RUNNING_MAX = 4 };

typedef struct {
    pid_t pid;
    FILE *output;
} Running;

static Running start(Job *job, int index, const void *context)
{
    FILE *output = tmpfile();
    const int fd = harness_check(output ? fileno(output) : -1, "tmpfile");

    harness_check(fcntl(fd, F_SETFD, FD_CLOEXEC), "fcntl");
    fflush(NULL);

    const pid_t pid = harness_check(fork(), "fork");
    if (pid == 0) {
        dup2(fd, STDOUT_FILENO);
        dup2(fd, STDERR_FILENO);
        exit(job(index, context) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    return (Running){pid, output};
}

static void print_and_close(FILE *output)
{
    rewind(output);
    for (int byte = getc(output); byte != EOF; byte = getc(output))
        putchar(byte);
    fclose(output);
}

/* Waits for any job to end, and puts the last job in its place. True if it went well. */
static bool finish_one(Running running[], int count)
{
    int status;
    const pid_t pid = harness_check(wait(&status), "wait");

    for (int i = 0; i < count; i++) {
        if (running[i].pid != pid)
            continue;
        print_and_close(running[i].output);
        if (WIFSIGNALED(status))
            printf("killed by signal %d\n", WTERMSIG(status));
        running[i] = running[count - 1];
        return status == 0;
    }
    harness_fail("process %ld is not one of the jobs", (long)pid);
}

int side_by_side(Job *job, int count, const void *context)
{
    Running running[RUNNING_MAX];
    int running_count = 0, started = 0;
    int status = EXIT_SUCCESS;

    while (started < count || running_count > 0) {
        if (started < count && running_count < RUNNING_MAX)
            running[running_count++] = start(job, started++, context);
        else if (!finish_one(running, running_count--))
            status = EXIT_FAILURE;
    }
    return status;
}
