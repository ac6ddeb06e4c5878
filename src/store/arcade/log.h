/* What a host tells syslog. */
#ifndef STORE_ARCADE_LOG_H
#define STORE_ARCADE_LOG_H

#include "core/util.h"

/* One line, without control characters, that ends with the visitor's address if there is one. */
void log_event(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
