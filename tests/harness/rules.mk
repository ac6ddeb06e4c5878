# The Makefile defines HARNESS and HARNESS_LIBS, for the rules that are read before these.

.PHONY: test-harness
test test-harness: $(BUILD)/tests/harness/test_harness

test-harness:
	$(RUN_TESTS)

$(BUILD)/tests/harness/test_harness: %: %.o $(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS)

# The program with clocks that a test can move; see sandbox.h.
DATED_PROGRAM = $(PROGRAM)-dated

$(DATED_PROGRAM): $(BUILD)/src/main.o $(BUILD)/tests/harness/dated/time.o $(LIBRARY)
	$(LINK) $(CURSES_LIBS)
