# Sums gcov's listing for each file under src/, and fails if less than `floor` percent of it ran.

function report(name, covered, lines) {
    printf "%6.1f%% %6d of %-6d %s\n", 100 * covered / lines, covered, lines, name
}

BEGIN { FS = ":" }

$3 == "Source" && $2 == 0 { file = $4 }

# An inline function is listed once for each file that uses it.
file ~ /^src\// && $1 ~ /^ *([0-9]+\*?|#####)$/ {
    if (!(file in lines))
        files[++count] = file
    if (!((file, $2) in ran)) {
        ran[file, $2] = 0
        lines[file]++
        all_lines++
    }
    if ($1 !~ /#/ && !ran[file, $2]++) {
        covered[file]++
        all_covered++
    }
}

END {
    for (i = 1; i <= count; i++)
        report(files[i], covered[files[i]], lines[files[i]])
    if (all_lines)
        report("in all", all_covered, all_lines)
    if (!all_lines || 100 * all_covered < floor * all_lines) {
        print "coverage is under " floor "%"
        exit 1
    }
}
