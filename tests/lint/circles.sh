#!/bin/sh
# circles.sh OBJECT...: fails if some of the files call each other in a circle, and names them.
set -eu

nm -AgP "$@" | awk '
    $3 == "U" { uses[$1, $2] = 1; next }
    { home[$2] = $1 }
    END {
        for (pair in uses) {
            split(pair, part, SUBSEP)
            if (part[2] in home)
                print part[1], home[part[2]]
        }
    }' | tsort >/dev/null
