# `make ladder-NAME` makes a game's ladder afresh, and replaces its ladder.txt. It looks for about
# LADDER_EFFORT seconds for each puzzle, and always finds the same ones.

LADDER_EFFORT ?= 4
LADDER_RUNS := $(patsubst src/modes/%/ladder.txt,ladder-%,$(wildcard src/modes/*/ladder.txt))
REMAKE = $(BUILD)/tests/ladders/remake

.PHONY: $(LADDER_RUNS)

$(LADDER_RUNS): ladder-%: $(REMAKE)
	$< $* $(LADDER_EFFORT) >$(BUILD)/$@.txt
	mv $(BUILD)/$@.txt src/modes/$*/ladder.txt

$(REMAKE): %: %.o $(LIBRARY)
	$(LINK)
