# make fuzz    run each libFuzzer target for FUZZ_SECONDS (make fuzz-answer: only that one)

FUZZ_TARGETS := $(filter-out fuzz,$(basename $(notdir $(wildcard tools/fuzz/*.c))))
FUZZ_SECONDS := 600

.PHONY: fuzz fuzzers

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

fuzzers: all
	@tools/install-packages test fuzz
	@$(MAKE) $(EVERY_CORE) SANITIZE=fuzzer $(FUZZ_TARGETS:%=build/fuzzer/%.fuzzer)

$(BUILD)/%.fuzzer: $(call objects_of,tools/fuzz/%.c tools/fuzz/fuzz.c) $(BUILD)/core.a
	@$(LINK) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

# The inputs that reach new code are kept for the next run, and a finding is saved beside them.
fuzz-%: fuzzers
	@tools/fuzz/seed $* build/fuzzer/$*
	build/fuzzer/$*.fuzzer build/fuzzer/$* -max_total_time=$(FUZZ_SECONDS) -max_len=4096 \
	    -timeout=5 -verbosity=0 -print_final_stats=1 -artifact_prefix=build/fuzzer/$*-
