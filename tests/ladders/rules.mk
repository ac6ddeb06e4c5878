# `make ladder-NAME` rewrites a game's ladder.txt, with new puzzles in place of those that are too
# heavy or are numbered in LADDER_REPLACE. It looks for about LADDER_EFFORT seconds for each, and
# always finds the same ones.

LADDER_EFFORT ?= 4
LADDER_RUNS := $(patsubst src/modes/%/ladder.txt,ladder-%,$(wildcard src/modes/*/ladder.txt))
REMAKE = $(BUILD)/tests/ladders/remake

.PHONY: $(LADDER_RUNS)

$(LADDER_RUNS): ladder-%: $(REMAKE)
	$< $* $(LADDER_EFFORT) $(LADDER_REPLACE) >$(BUILD)/$@.txt
	mv $(BUILD)/$@.txt src/modes/$*/ladder.txt

$(REMAKE): %: %.o $(BUILD)/tests/unit/alike.o $(LIBRARY)
	$(LINK)

# `make check-dailies` makes a year's daily puzzles, proves each par and looks for twins.
DAILIES_FROM ?= 2027-01-01
DAILIES_DAYS ?= 366

.PHONY: check-dailies
check-dailies: $(BUILD)/tests/ladders/year
	$< $(DAILIES_FROM) $(DAILIES_DAYS)

$(BUILD)/tests/ladders/year: %: %.o $(LIBRARY)
	$(LINK)
