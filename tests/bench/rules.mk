# `make bench-NAME` runs NAME.c; `make bench` runs them all, one at a time, even under -j.
# `make ratings-GAME` fits the model players' ratings of boons again, to SEEDS climbs at RANK.
# The other files here are linked into all of them.

BENCH_NAMES := wire bots skill climb finishes store logins crowd rivals
BENCH_PROGRAMS := $(BENCH_NAMES:%=$(BUILD)/tests/bench/%)
BENCH_RUNS := $(BENCH_NAMES:%=bench-%)
RATER = $(BUILD)/tests/bench/ratings
RATER_RUNS := $(patsubst src/modes/%/climb/ratings.c,ratings-%,$(wildcard src/modes/*/climb/ratings.c))
BENCH_SUPPORT := $(filter-out $(BENCH_PROGRAMS:%=%.o) $(RATER).o,$(call support_objects,tests/bench))
PACKAGES_bench = nudoku nbsdgames vitetris
PACKAGES_bench-wire = $(PACKAGES_bench)

.PHONY: bench $(BENCH_RUNS) $(RATER_RUNS)

bench: $(BENCH_PROGRAMS) $(PROGRAM) $(DATED_PROGRAM)
	for part in $(BENCH_PROGRAMS); do $$part || exit; done

bench-climb: BENCH_SETTINGS = $(SEEDS:%=seeds=%) $(FIRST:%=first=%) $(RANK:%=rank=%) $(SKILL:%=skill=%)

$(BENCH_RUNS): bench-%: $(BUILD)/tests/bench/% $(PROGRAM) $(DATED_PROGRAM)
	$< $(ONLY) $(BENCH_SETTINGS)

$(RATER_RUNS): ratings-%: $(RATER)
	$< $* $(or $(RANK),6) $(or $(SEEDS),8000) >$(BUILD)/$@.c
	mv $(BUILD)/$@.c src/modes/$*/climb/ratings.c

$(BENCH_PROGRAMS) $(RATER): %: %.o $(BENCH_SUPPORT) $(HARNESS) $(LIBRARY)
	$(LINK) $(HARNESS_LIBS) -lm
