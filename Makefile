# GNU make. Everything that it writes goes under $(BUILD).

VERSION = 1.0.0
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
SHARED_DIR ?= /var/games/quadrille

CURSES_CFLAGS := $(filter-out -D%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS := $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || \
	{ [ "$$(uname)" = Darwin ] && echo -lncurses || echo -lncursesw; })

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wwrite-strings -Wvla -Wformat=2
# A mode keeps its own struct in the bytes of State, hence -fno-strict-aliasing.
ALL_CFLAGS = -std=c11 -fno-strict-aliasing $(WARNINGS) $(CFLAGS)
ALL_CPPFLAGS = -Isrc -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-D_FILE_OFFSET_BITS=64 -DQUADRILLE_VERSION='"$(VERSION)"' \
	-DQUADRILLE_SHARED_DIR='"$(SHARED_DIR)"' $(CURSES_CFLAGS) $(CPPFLAGS)

SOURCES := $(sort $(wildcard src/cli/*.c src/core/*.c src/modes/*.c src/modes/*/*.c \
	src/store/*.c src/ui/*.c src/ui/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY = $(BUILD)/libquadrille.a
PROGRAM = $(BUILD)/quadrille

.PHONY: all run clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM)

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

# Made afresh and appended to, because members from different folders share a name.
$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard tests/*/rules.mk src/*/rules.mk))
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
