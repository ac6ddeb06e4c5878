# The Makefile defines HARNESS and HARNESS_LIBS, for the rules that are read before these.

.PHONY: test-harness
test: test-harness

test-harness: $(BUILD)/tests/harness/test_harness
	QUADRILLE=/bin/sh; $(call run_test,$<)

$(BUILD)/tests/harness/test_harness: %: %.o $(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS)
