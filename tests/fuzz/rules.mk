# Each fuzz_NAME.c is a libFuzzer target. NAME.dict has its words, and corpus/NAME/ its inputs.
#
#   fuzz, fuzz-NAME   run each for FUZZ_SECONDS; an input that fails is left in $(FUZZ)/
#   test-fuzz         replay the corpus, with any compiler
#   monkey            send a million random keys, clicks and resizes, under the sanitizers
#   test-monkey       send a few thousand
#
# Once a fault is mended, copy its input into the corpus under a name that tells what it was.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ = $(BUILD)/fuzz
PACKAGES_fuzz = clang libclang-rt-dev

FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZERS := $(FUZZ_NAMES:%=tests/fuzz/fuzz_%)
FUZZ_RUNS := $(FUZZ_NAMES:%=fuzz-%)
FUZZ_REPLAYS := $(FUZZ_NAMES:%=test-fuzz-%)
FUZZ_PARTS = $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/fuzz/fuzz.o $(LIBRARY)
FUZZ_SEEDS_record = tests/records

.PHONY: fuzz fuzzers $(FUZZ_RUNS) test-fuzz $(FUZZ_REPLAYS)
fuzz: $(FUZZ_RUNS)
test test-fuzz: $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/replay_%)
$(FUZZ_REPLAYS): test-fuzz-%: $(BUILD)/tests/fuzz/replay_%

fuzzers: | $(AFTER_DEPS)
	$(MAKE) $(FUZZERS:%=$(FUZZ)/%) BUILD=$(FUZZ) CC=$(FUZZ_CC) \
		CFLAGS='$(SANITIZE_CFLAGS) -fsanitize=fuzzer-no-link'

# What a run learns stays in found/, where the next run starts from it.
$(FUZZ_RUNS): fuzz-%: fuzzers
	mkdir -p $(FUZZ)/found/$*
	$(call step,fuzz,$*) $(FUZZ)/tests/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=30 \
		-max_len=8192 -dict=tests/fuzz/$*.dict -artifact_prefix=$(FUZZ)/$*- $(FUZZ)/found/$* \
		tests/fuzz/corpus/$* $(FUZZ_SEEDS_$*) >$(FUZZ)/$*.log 2>&1 || { tail -n 60 $(FUZZ)/$*.log; exit 1; }
	tail -n 1 $(FUZZ)/$*.log

$(FUZZERS:%=$(BUILD)/%): $(BUILD)/tests/fuzz/fuzz_%: $(FUZZ_PARTS)
	$(LINK) -fsanitize=fuzzer $(CURSES_LIBS)

test-fuzz $(FUZZ_REPLAYS):
	$(RUN_TESTS)

$(BUILD)/tests/fuzz/replay_%: $(BUILD)/tests/fuzz/replay.o $(FUZZ_PARTS)
	$(LINK) $(CURSES_LIBS)

MONKEY = tests/fuzz/test_monkey

.PHONY: monkey test-monkey
test test-monkey: $(BUILD)/$(MONKEY) $(PROGRAM)

test-monkey:
	$(RUN_TESTS)

monkey: | $(AFTER_DEPS)
	export ASAN_OPTIONS=$(SANITIZE_OPTIONS) UBSAN_OPTIONS=$(SANITIZE_OPTIONS); \
	MONKEY_EVENTS=$${MONKEY_EVENTS:-1000000} $(MAKE) test-monkey BUILD=$(SANITIZE) \
		CFLAGS='$(SANITIZE_CFLAGS)' LDFLAGS='$(SANITIZE_LDFLAGS)' || { cat $(SANITIZE)/report.*; exit 1; }
	grep -v '^\[' $(SANITIZE)/$(MONKEY).log

$(BUILD)/$(MONKEY): %: %.o $(BUILD)/tests/fuzz/monkey.o $(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS)
