/* It is alone in its file, so that the unit tests can link a fixed day in its place. */
#include <time.h>

#include "core/date.h"

Day day_today(void)
{
    return day_of(time(NULL));
}
