#include "store/arcade/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <syslog.h>

#include "core/text.h"

enum { LOG_LINE_SIZE = 512 };

void log_event(const char *format, ...)
{
    const char *connection = getenv("SSH_CONNECTION");
    char line[LOG_LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(line, sizeof line, format, list);
    va_end(list);
    if (connection)
        text_append(line, sizeof line, " (from %.*s)", (int)strcspn(connection, " "), connection);
    text_defuse(line);
    syslog(LOG_DAEMON | LOG_INFO, "%s", line);
}
