# How every screen looks. `make screens` redraws the files in expected/; see the README here.

SCREENS_TEST = $(BUILD)/tests/screens/test_screens

.PHONY: test-screens screens
test: test-screens

test-screens: $(SCREENS_TEST) $(PROGRAM) $(PROGRAM)-dated
	$(call run_test,$<)

screens: $(SCREENS_TEST) $(PROGRAM) $(PROGRAM)-dated
	rm -f tests/screens/expected/*.txt
	export REDRAW=yes; $(call run_test,$<)

$(SCREENS_TEST): %: %.o $(call support_objects,tests/screens) $(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS)
