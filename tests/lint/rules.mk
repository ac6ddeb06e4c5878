# Checks on the code itself: the linters, other systems' headers, the sanitizers and coverage.

GCOV ?= gcov
COVERAGE_FLOOR = 90
PACKAGES_lint = clang-format clang-tidy cppcheck shellcheck mandoc

C_FILES = $(sort $(shell find src tests -name '*.[ch]'))
SCRIPTS = $(sort $(wildcard .ci/run) $(shell find src tests -name '*.sh'))
LINTS = lint-format lint-scripts lint-manuals lint-warnings lint-circles lint-cppcheck lint-tidy

.PHONY: lint $(LINTS) test-sanitize coverage
lint: $(LINTS)
$(LINTS) test-sanitize coverage: | $(AFTER_DEPS)

lint-format:
	$(call step,lint,clang-format) clang-format --dry-run --Werror $(C_FILES)

lint-scripts:
	$(call step,lint,shellcheck) shellcheck -x $(SCRIPTS)

lint-manuals:
	$(call step,lint,mandoc) mandoc -Tlint -Wwarning man/*.[1-9]

lint-warnings:
	$(call step,lint,warnings) $(MAKE) all BUILD=$(BUILD)/lint \
		CFLAGS='-O2 -Werror -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2' >/dev/null

# The tables of modes are left out, since any file may look a game up in them.
MODE_TABLES = $(addprefix src/modes/,modes.c bots.c races.c views.c lessons.c puzzles.c)

lint-circles: lint-warnings
	$(call step,lint,circles) sh tests/lint/circles.sh \
		$(patsubst %.c,$(BUILD)/lint/%.o,$(filter-out $(MODE_TABLES),$(SOURCES)))

# cppcheck cannot parse _Generic, so it is told what STATE_OWN comes to.
lint-cppcheck:
	$(call step,lint,cppcheck) cppcheck --enable=warning,style,performance,portability --quiet \
		--std=c11 --inline-suppr --error-exitcode=1 -j $(JOBS) $(ALL_CPPFLAGS) \
		'-D_Generic(state,...)=((void *)(state)->own)' src

# Without carets the compiler keeps its count of ignored system warnings to itself.
lint-tidy:
	$(call step,lint,clang-tidy) printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -I {} \
		clang-tidy --quiet {} -- -std=c11 -fno-caret-diagnostics $(ALL_CPPFLAGS)

# `make cross` compiles all of src/ for other systems, and `make cross ONLY=FILE` one file. Zig has
# their headers, but none for curses, so it borrows this machine's.
ZIG ?= zig
CROSS_RUNS = $(addprefix cross-,aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-linux-musl)
CROSS = $(BUILD)/cross
CROSS_HEADERS = $(addprefix $(CROSS)/include/,curses.h ncurses_dll.h term.h unctrl.h)

# One call for many files takes half the time. It joins them, so it can be given only one main().
cross_compile = ZIG_GLOBAL_CACHE_DIR=$(CROSS)/cache $(ZIG) cc -target $* -isystem $(CROSS)/include \
	$(ALL_CPPFLAGS) $(ALL_CFLAGS) -c -o $(CROSS)/$*.o $1

.PHONY: cross $(CROSS_RUNS)
cross: $(CROSS_RUNS)

$(CROSS_RUNS): override CFLAGS = -O0 -g0 -fno-sanitize=undefined -Werror
$(CROSS_RUNS): FEATURES = $(if $(findstring linux,$@),$(LINUX_FEATURES))
$(CROSS_RUNS): cross-%: $(CROSS_HEADERS)
	$(call step,cross,$*) $(call cross_compile,$(or $(ONLY),src/main.c $(SOURCES)))
	$(if $(ONLY),,$(call cross_compile,$(wildcard src/packaging/*.c)))

$(CROSS_HEADERS): $(CROSS)/include/%: | $(AFTER_DEPS)
	mkdir -p $(@D)
	cp /usr/include/$* $@

# Reports go to files, so that one from a program on a pty is seen even if its test passes.
# gcc's shared UBSan library would ignore log_path.
SANITIZE = $(BUILD)/sanitize
SANITIZE_CFLAGS = -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZE_LDFLAGS = $(if $(findstring clang,$(shell $(CC) --version)),,-static-libasan -static-libubsan)
SANITIZE_OPTIONS = exitcode=99:print_stacktrace=1:log_path=$(abspath $(SANITIZE))/report

test-sanitize:
	rm -f $(SANITIZE)/report.*
	ASAN_OPTIONS=$(SANITIZE_OPTIONS) UBSAN_OPTIONS=$(SANITIZE_OPTIONS) $(MAKE) test \
		BUILD=$(SANITIZE) CFLAGS='$(SANITIZE_CFLAGS)' LDFLAGS='$(SANITIZE_LDFLAGS)'; \
	status=$$?; \
	for report in $(SANITIZE)/report.*; do \
		[ ! -e $$report ] || { echo $$report; cat $$report; status=1; }; \
	done; \
	exit $$status

# lines.txt has every line of the source, with ##### beside those that never ran.
COVERAGE = $(BUILD)/coverage

coverage:
	mkdir -p $(COVERAGE)
	find $(COVERAGE) \( -name '*.gcda' -o -path '*/completions/*' \) -exec rm {} +
	GCOV_ERROR_FILE=/dev/null $(MAKE) all test BUILD=$(COVERAGE) CFLAGS='-O0 -Werror --coverage'
	$(GCOV) --stdout $(patsubst %.c,$(COVERAGE)/%.o,$(filter src/%.c,$(C_FILES))) \
		>$(COVERAGE)/lines.txt
	awk -v floor=$(COVERAGE_FLOOR) -f tests/lint/coverage.awk $(COVERAGE)/lines.txt
