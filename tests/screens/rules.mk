# How every screen looks. `make screens` redraws the files in expected/; see the README here.

SCREENS_TEST = $(BUILD)/tests/screens/test_screens

.PHONY: test-screens screens
test test-screens screens: $(SCREENS_TEST) $(PROGRAM) $(DATED_PROGRAM)

test-screens:
	$(RUN_TESTS)

screens:
	rm -f tests/screens/expected/*.txt
	REDRAW=yes $(RUN_TESTS)

$(SCREENS_TEST): %: %.o $(call support_objects,tests/screens) $(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS)
