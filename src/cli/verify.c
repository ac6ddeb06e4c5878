#include <stdlib.h>

#include "cli/output.h"
#include "cli/record_file.h"
#include "cli/run.h"
#include "core/record/report.h"

int run_verify(const Invocation *invocation)
{
    RecordFile file;

    if (!record_file_load(&file, invocation->operand, false))
        return EXIT_FAILURE;
    report_write(stdout, &file.game);
    record_file_free(&file);
    return output_finish();
}
