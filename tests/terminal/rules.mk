# Each test_NAME.c is a program that plays the real binary; `make test-terminal-NAME` runs one.
# The other files here are linked into all of them.

TERMINAL_NAMES := $(patsubst tests/terminal/test_%.c,%,$(sort $(wildcard tests/terminal/test_*.c)))
TERMINAL_TESTS := $(TERMINAL_NAMES:%=$(BUILD)/tests/terminal/test_%)
TERMINAL_RUNS := $(TERMINAL_NAMES:%=test-terminal-%)
TERMINAL_SUPPORT := $(call support_objects,tests/terminal)

.PHONY: test-terminal $(TERMINAL_RUNS)
test test-terminal: $(TERMINAL_TESTS) $(PROGRAM) $(DATED_PROGRAM)
$(TERMINAL_RUNS): test-terminal-%: $(BUILD)/tests/terminal/test_% $(PROGRAM) $(DATED_PROGRAM)

test-terminal $(TERMINAL_RUNS):
	$(RUN_TESTS)

$(TERMINAL_TESTS): %: %.o $(TERMINAL_SUPPORT) $(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS) $(CURSES_LIBS)
