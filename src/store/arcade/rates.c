#include "store/arcade/rates.h"

#include <arpa/inet.h>
#include <errno.h>
#include <inttypes.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

#include "core/text.h"
#include "store/arcade/notes.h"
#include "store/hash.h"

/* One IPv6 subscriber has a whole network, which the first eight bytes name. */
uint32_t rate_address_group(void)
{
    enum { NETWORK_BYTES = 8 };
    const char *connection = getenv("SSH_CONNECTION");
    char address[INET6_ADDRSTRLEN] = "";
    struct in6_addr six;

    if (connection)
        text_format(address, sizeof address, "%.*s", (int)strcspn(connection, " %"), connection);
    if (inet_pton(AF_INET6, address, &six) == 1) {
        memset(six.s6_addr + NETWORK_BYTES, 0, sizeof six.s6_addr - NETWORK_BYTES);
        inet_ntop(AF_INET6, &six, address, sizeof address);
    }
    return hash_text(address) % ADDRESS_GROUPS;
}

int rate_for_one_address(int for_all)
{
    enum { HOUSEHOLD = 10 };

    return max_int(for_all / 4, HOUSEHOLD);
}

bool rate_allows(const Store *store, Rate rate)
{
    enum { COUNT, PERIOD_START };
    const Path paths[] = {
        path_in(store->account, "rates/%s-%" PRIu32, rate.event, rate_address_group()),
        path_in(store->account, "%s", rate.event)};
    int64_t now = time(NULL), tallies[COUNT_OF(paths)][2];
    bool is_allowed = true;

    for (int i = 0; i < COUNT_OF(paths); i++) {
        int64_t *tally = tallies[i];

        note_pair(paths[i].text, tally);
        if (now < tally[PERIOD_START] || now >= tally[PERIOD_START] + rate.seconds) {
            tally[COUNT] = 0;
            tally[PERIOD_START] = now;
        }
        is_allowed &= tally[COUNT]++ < (i == 0 ? rate.for_each : rate.for_all);
    }
    errno = 0;
    return is_allowed && note_set_pair(paths[0].text, tallies[0]) &&
           note_set_pair(paths[1].text, tallies[1]);
}
