# GNU make. Everything that it writes goes under $(BUILD); V=1 shows the commands.
#
#   all run check clean distclean     here
#   deps install uninstall dist deb   src/packaging/rules.mk
#   arcade                            likewise
#   lint coverage test-sanitize       tests/lint/rules.mk
#   cross                             likewise
#   test and the rest                 tests/*/rules.mk

VERSION = 3.0.0
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
SHARED_DIR ?= /var/games/quadrille

# One goal uses every core. Several run in the order given, as `make clean all` must, unless -j is.
JOBS ?= $(or $(shell getconf _NPROCESSORS_ONLN 2>/dev/null),1)
ifeq ($(MAKELEVEL)$(word 2,$(filter-out deps,$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(JOBS)
endif

# Whatever needs a package waits for this, so that `make deps GOAL` works in parallel.
AFTER_DEPS = $(filter deps,$(MAKECMDGOALS))

# pkg-config is asked at the first use, which comes after `deps` has installed it.
ask_once = $(eval $1 := $$(shell { $(PKG_CONFIG) $2 || echo $3; } 2>/dev/null))$($1)
CURSES_FALLBACK = $(if $(filter Darwin,$(shell uname)),-lncurses,-lncursesw)
CURSES_CFLAGS = $(call ask_once,CURSES_CFLAGS,--cflags-only-I ncursesw)
CURSES_LIBS = $(call ask_once,CURSES_LIBS,--libs ncursesw,$(CURSES_FALLBACK))

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wwrite-strings -Wvla -Wformat=2
# A mode keeps its own struct in the bytes of State, hence -fno-strict-aliasing.
ALL_CFLAGS = -std=c11 -fno-strict-aliasing $(WARNINGS) $(CFLAGS)
# Linux's libcs hide POSIX until asked. The BSDs and macOS would hide SIGWINCH and timegm if asked.
LINUX_FEATURES = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE
FEATURES := $(if $(filter Darwin DragonFly %BSD,$(shell uname)),,$(LINUX_FEATURES))
ALL_CPPFLAGS = -Isrc -Itests $(FEATURES) -D_FILE_OFFSET_BITS=64 -DQUADRILLE_VERSION='"$(VERSION)"' \
	-DQUADRILLE_SHARED_DIR='"$(SHARED_DIR)"' $(CURSES_CFLAGS) $(CPPFLAGS)

SOURCES := $(sort $(filter-out src/packaging/%,$(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY = $(BUILD)/libquadrille.a
PROGRAM = $(BUILD)/quadrille

# $(call step,NAME) starts a command, and prints one short line in its place.
step = $(if $(V),,printf '  %-6s %s\n' $1 $(or $2,$@);)
LINK = $(call step,link) $(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

# For the rules under tests/.
support_objects = $(patsubst %.c,$(BUILD)/%.o,$(filter-out $1/test_%,$(wildcard $1/*.c)))
HARNESS := $(call support_objects,tests/harness)
HARNESS_LIBS = -lvterm
export QUADRILLE = $(abspath $(PROGRAM))

# Runs the test programs among a rule's prerequisites. They mostly wait, so each core gets four.
RUN_TESTS = AT_ONCE=$$((4 * $(JOBS))) sh tests/harness/run.sh $(filter $(BUILD)/tests/%,$^)

.PHONY: all run test check clean distclean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
$(V).SILENT:
MAKEFLAGS += --no-print-directory

all: $(PROGRAM)

run: $(PROGRAM)
	$(PROGRAM)

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY)
	$(LINK) $(CURSES_LIBS)

# Made afresh and appended to, because members from different folders share a name.
$(LIBRARY): $(OBJECTS)
	rm -f $@
	$(call step,ar) $(AR) qcs $@ $^

$(BUILD)/%.o: %.c $(BUILD)/flags
	mkdir -p $(@D)
	$(call step,cc,$<) $(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# Rewritten when the flags change, so that every object is then rebuilt. A plain `make install`
# installs what was built, whatever flags that had.
SETTINGS = CC CPPFLAGS CFLAGS LDFLAGS LDLIBS SHARED_DIR VERSION
FLAGS := $(subst ','\'',$(foreach name,$(SETTINGS) WARNINGS,$($(name))))
GIVEN := $(filter command environment,$(foreach name,$(SETTINGS),$(origin $(name))))
$(BUILD)/flags: $(if $(GIVEN)$(filter-out install%,$(or $(MAKECMDGOALS),all)),FORCE) | $(AFTER_DEPS)
	mkdir -p $(@D)
	echo '$(FLAGS)' | cmp -s - $@ || echo '$(FLAGS)' >$@

# Each rules.mk under tests/ adds its programs as prerequisites.
test:
	$(RUN_TESTS)

check: test

# Nothing is configured, so the two have the same to remove.
clean distclean:
	rm -rf $(BUILD)

include $(sort $(wildcard tests/*/rules.mk src/*/rules.mk))
-include $(wildcard $(foreach depth,* */* */*/* */*/*/*,$(BUILD)/src/$(depth).d $(BUILD)/tests/$(depth).d))
