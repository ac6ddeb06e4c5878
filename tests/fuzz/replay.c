/* Stands in for libFuzzer, so that any compiler can run a target on the files that it has kept. */
#include <err.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"

enum { INPUT_MAX = 64 * 1024 };

static void replay(const char *path)
{
    static uint8_t bytes[INPUT_MAX];
    FILE *file = fopen(path, "rb");

    if (!file)
        err(EXIT_FAILURE, "%s", path);

    size_t size = fread(bytes, 1, sizeof bytes, file);
    if (!feof(file))
        errx(EXIT_FAILURE, "%s: cannot read it all", path);
    fclose(file);

    LLVMFuzzerTestOneInput(bytes, size);
}

/* The program called replay_NAME replays corpus/NAME/, and reports as cmocka does. */
int main(int argc, char *argv[])
{
    const char *underscore = argc == 1 ? strrchr(argv[0], '_') : NULL;
    char pattern[PATH_MAX];
    glob_t files;

    if (!underscore)
        errx(EXIT_FAILURE, "run this as replay_NAME, without arguments");
    snprintf(pattern, sizeof pattern, "tests/fuzz/corpus/%s/*", underscore + 1);
    if (glob(pattern, 0, NULL, &files) != 0)
        errx(EXIT_FAILURE, "nothing matches %s", pattern);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        fprintf(stderr, "[ RUN      ] %s\n", files.gl_pathv[i]);
        replay(files.gl_pathv[i]);
        fprintf(stderr, "[       OK ] %s\n", files.gl_pathv[i]);
    }
    globfree(&files);
    return EXIT_SUCCESS;
}
