#include "cli/output.h"
#include "cli/run.h"

int main(int argc, char *argv[])
{
    Invocation invocation;

    if (!invocation_parse(&invocation, argc, argv))
        return output_fail(EXIT_USAGE, "%s", invocation.error);
    return run(&invocation);
}
