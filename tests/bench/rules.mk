# `make bench-NAME` runs NAME.c; `make bench` runs them all, one at a time, even under -j.
# The other files here are linked into all of them.

BENCH_NAMES := wire bots skill climb finishes store logins crowd rivals
BENCH_PROGRAMS := $(BENCH_NAMES:%=$(BUILD)/tests/bench/%)
BENCH_RUNS := $(BENCH_NAMES:%=bench-%)
BENCH_SUPPORT := $(filter-out $(BENCH_PROGRAMS:%=%.o),$(call support_objects,tests/bench))
PACKAGES_bench = nudoku nbsdgames vitetris
PACKAGES_bench-wire = $(PACKAGES_bench)

.PHONY: bench $(BENCH_RUNS)

bench: $(BENCH_PROGRAMS) $(PROGRAM) $(DATED_PROGRAM)
	for part in $(BENCH_PROGRAMS); do $$part || exit; done

bench-climb: BENCH_SETTINGS = $(SEEDS:%=seeds=%) $(RANK:%=rank=%) $(SKILL:%=skill=%)

$(BENCH_RUNS): bench-%: $(BUILD)/tests/bench/% $(PROGRAM) $(DATED_PROGRAM)
	$< $(ONLY) $(BENCH_SETTINGS)

$(BENCH_PROGRAMS): %: %.o $(BENCH_SUPPORT) $(HARNESS) $(LIBRARY)
	$(LINK) $(HARNESS_LIBS) -lm
