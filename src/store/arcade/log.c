#include "store/arcade/log.h"

#include <stdio.h>
#include <sys/file.h>
#include <syslog.h>
#include <time.h>

#include "core/date.h"
#include "core/text.h"
#include "store/files.h"
#include "store/result.h"

/* The lock lets only one of the writers that find the file full rename it. */
static void append(const Store *store, const char *line)
{
    Path path = path_in(store->account, "log");
    int fd = file_create(path.text, O_WRONLY | O_APPEND | O_NOFOLLOW);
    struct stat status;

    if (fd >= 0 && file_write(fd, line, strlen(line)) && fstat(fd, &status) == 0 &&
        status.st_size >= LOG_BYTES && flock(fd, LOCK_EX | LOCK_NB) == 0 &&
        file_is_at(fd, path.text))
        rename(path.text, path_in(store->account, "log.1").text);
    file_close(&fd);
}

void log_event(const Store *store, const char *event, const char *name, const char *detail)
{
    const char *connection = getenv("SSH_CONNECTION");
    char safe[NOTICE_SIZE], line[2 * NOTICE_SIZE];

    text_format(safe, sizeof safe, "%s", *detail ? detail : "-");
    text_defuse(safe);
    name = *name ? name : "-";
    text_format(line, sizeof line, "%s\t%s\t%s\t%s\n", date_format(time(NULL)).text, event, name,
                safe);
    append(store, line);
    /* An address goes only to the facility that is kept from the machine's other users. */
    if (connection)
        syslog(LOG_AUTHPRIV | LOG_INFO, "%s %s %s (from %.*s)", event, name, safe,
               (int)strcspn(connection, " "), connection);
    else
        syslog(LOG_DAEMON | LOG_INFO, "%s %s %s", event, name, safe);
}

void log_result(const Store *store, const Game *game)
{
    Result result = result_of(game);
    Label flags =
        result_day(&result) ? label_of("%s", "") : rules_flags(result.rules, result.options);
    char detail[NOTICE_SIZE];

    text_format(detail, sizeof detail, "%s%s%s: %s", result.rules->name, *flags.text ? " " : "",
                flags.text, result_in_units(&result).text);
    if (result_medal(&result) != MEDAL_NONE)
        text_append(detail, sizeof detail, ", %s", medal_name(result_medal(&result)));
    if (*store->player && result.is_ranked)
        log_event(store, result.origin == ORIGIN_DAILY ? "daily" : "score", store->player, detail);
}
