# The same code built other ways, each in a folder of its own: sanitizers, coverage, fuzzing and the benchmark.

.PHONY: sanitize sanitize-threads coverage fuzz fuzzer fuzz-seeds bench bench-all bench-mod bench-edit bench-motion bench-scaling bench-hook

# Clang would turn realloc(NULL) into malloc, which tests/faults cannot make fail.
SANITIZED = -O1 -gline-tables-only -fno-omit-frame-pointer -fno-sanitize-recover=all -fno-builtin-realloc -DARENA_BLOCK_SIZE=0
CLANG ?= clang

# These tests build and install the plain program, so instrumenting them shows nothing.
SHIPPING_TESTS = cli/ci_templates cli/framework_hooks cli/install
INSTRUMENTED_TESTS = test-unit test-generated $(addprefix test-,$(filter-out $(SHIPPING_TESTS),$(CLI_TESTS)))

# One build serves the sanitizers, coverage and the fuzzers' seeds. Clang counts the source's own branches, not those
# that a sanitizer adds, and keeps its counts in one file for each program, which thousands of short runs can afford.
ADDRESS = $(BUILD)/address
ADDRESS_SETTINGS = BUILD=$(ADDRESS) CC='$(CLANG)' LDFLAGS=-fuse-ld=lld \
                   CFLAGS='$(SANITIZED) -fsanitize=address,undefined -fprofile-instr-generate -fcoverage-mapping'

sanitize:
	rm -rf $(ADDRESS)/profiles
	LLVM_PROFILE_FILE='$(abspath $(ADDRESS))/profiles/%m.profraw' $(MAKE) $(ADDRESS_SETTINGS) $(INSTRUMENTED_TESTS)

coverage: sanitize
	tests/check-coverage $(ADDRESS)

sanitize-threads:
	$(MAKE) BUILD=$(BUILD)/threads CC='$(CLANG)' CFLAGS='$(SANITIZED) -O0 -fsanitize=thread' all
	tests/check-threads $(BUILD)/threads/w3dlint

FUZZ_TARGETS ?= w3d ms3d repair edit big mix dds tga game-ini zero-hour-ini map ddb dep rigging asset-dat manifest references compare picture motion pixels
FUZZ_SECONDS ?= 600
FUZZ_OPTIONS ?= -max_total_time=$(FUZZ_SECONDS)

$(BUILD)/fuzzer: $(LIBRARY_OBJECTS) $(SUPPORT_OBJECTS) $(call objects_of,$(wildcard tests/fuzz/*.c))
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(TEST_LIBRARIES) $(LDLIBS)

fuzzer:
	$(MAKE) BUILD=$(BUILD)/fuzz CC='$(CLANG)' CFLAGS='$(SANITIZED) -fsanitize=fuzzer-no-link,address,undefined' $(BUILD)/fuzz/fuzzer

fuzz: $(addprefix fuzz-,$(FUZZ_TARGETS))

fuzz-%: fuzzer
	@tests/fuzz/run $(BUILD)/fuzz $* $(FUZZ_OPTIONS)

# It shares the objects of `make sanitize`, so it waits for that when both are asked for.
fuzz-seeds: | $(filter sanitize coverage,$(MAKECMDGOALS))
	$(MAKE) $(ADDRESS_SETTINGS) $(ADDRESS)/fuzzer
	for target in $(FUZZ_TARGETS); do LLVM_PROFILE_FILE=/dev/null tests/fuzz/run $(ADDRESS) $$target || exit; done

BENCH_PROGRAMS = $(PROGRAM) $(addprefix $(BUILD)/tests/bench/,generate kept measure sample)

bench: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) speed '$(BENCH_DIR)'

bench-mod: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) mod '$(BENCH_DIR)'

$(BUILD)/tests/bench/kept $(BUILD)/tests/bench/sample: $(LIBRARY_OBJECTS)

bench-motion: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) motion '$(BENCH_DIR)'

bench-edit: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) edit '$(BENCH_DIR)'

bench-scaling: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) scaling

BENCH_MEGABYTES ?= 1200

bench-hook: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) hook $(BENCH_MEGABYTES) '$(BENCH_DIR)'

# Every figure of docs/performance.md: the generated ones, or with BENCH_DIR those of a real mod.
bench-all: $(BENCH_PROGRAMS)
	@[ -n '$(BENCH_DIR)' ] || tests/bench/run $(BUILD) speed
	@tests/bench/run $(BUILD) mod '$(BENCH_DIR)'
	@tests/bench/run $(BUILD) edit '$(BENCH_DIR)'
	@tests/bench/run $(BUILD) motion '$(BENCH_DIR)'
	@tests/bench/run $(BUILD) hook 300 '$(BENCH_DIR)'
	@[ -n '$(BENCH_DIR)' ] || tests/bench/run $(BUILD) scaling
