# Each test_NAME.c is a program; the other files here are linked into all of them.
# They link without curses, which keeps the rules, the store and the views free of it.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/unit/test_*.c)))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(filter-out tests/unit/test_%,$(wildcard tests/unit/*.c)))

.PHONY: test test-unit
test: test-unit

test-unit: $(UNIT_TESTS)
	@set -e; for test in $^; do $$test; done

$(UNIT_TESTS): %: %.o $(UNIT_SUPPORT) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LDLIBS)
