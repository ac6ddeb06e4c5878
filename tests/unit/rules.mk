# Each test_NAME.c is a program; `make test-unit-NAME` runs one. The other files here are linked
# into all of them. They link without curses, which keeps the rules, store and views free of it.

UNIT_NAMES := $(patsubst tests/unit/test_%.c,%,$(sort $(wildcard tests/unit/test_*.c)))
UNIT_TESTS := $(UNIT_NAMES:%=$(BUILD)/tests/unit/test_%)
UNIT_RUNS := $(UNIT_NAMES:%=test-unit-%)

.PHONY: test-unit $(UNIT_RUNS)
test test-unit: $(UNIT_TESTS)
$(UNIT_RUNS): test-unit-%: $(BUILD)/tests/unit/test_%

test-unit $(UNIT_RUNS):
	$(RUN_TESTS)

$(UNIT_TESTS): %: %.o $(call support_objects,tests/unit) $(LIBRARY)
	$(LINK) -lcmocka
