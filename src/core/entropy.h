/* Declares getentropy. POSIX puts it in unistd.h, but macOS in a header that OpenBSD lacks. */
#ifndef CORE_ENTROPY_H
#define CORE_ENTROPY_H

#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#endif
