#!/bin/sh
# run.sh PROGRAM...: runs cmocka programs, AT_ONCE at a time, and fails if any of them does.
# It prints one line for a program that passes, and all the output of one that fails.
set -eu

if [ $# -ne 1 ]; then
    printf '%s\n' "${@:?no program is named}" | xargs -n 1 -P "${AT_ONCE:-1}" sh "$0" && exit
    for program; do
        [ ! -e "$program.failed" ] || printf '  %-6s %s\n' FAILED "$program"
    done
    exit 1
fi

rm -f "$1.failed"
if ! "$1" >"$1.log" 2>&1 </dev/null; then
    touch "$1.failed"
    grep -v '^\[[= ]*\(PASSED *\)*\]' "$1.log"
    exit 1
fi
awk -v program="$1" '
    /^\[ *OK \]/ { passed++ }
    /^\[ *SKIPPED \] [0-9]+ test/ { skipped += $4 }
    END {
        printf "  %-6s %s: %d passed%s\n", "test", program, passed,
            skipped ? ", " skipped " skipped" : ""
    }' "$1.log"
