# The same code built other ways, each in a folder of its own: sanitizers, coverage, fuzzing and the benchmark.

.PHONY: sanitize sanitize-threads coverage fuzz fuzzer bench bench-all bench-mod bench-edit bench-motion bench-scaling bench-hook

SANITIZED = -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all -DARENA_BLOCK_SIZE=0
CLANG ?= clang

# These tests build and install the plain program, so instrumenting them shows nothing.
SHIPPING_TESTS = cli/ci_templates cli/framework_hooks cli/install
INSTRUMENTED_TESTS = test-unit test-generated $(addprefix test-,$(filter-out $(SHIPPING_TESTS),$(CLI_TESTS)))

sanitize:
	$(MAKE) BUILD=$(BUILD)/address CFLAGS='$(SANITIZED) -fsanitize=address,undefined' $(INSTRUMENTED_TESTS)

sanitize-threads:
	$(MAKE) BUILD=$(BUILD)/threads CFLAGS='$(SANITIZED) -fsanitize=thread' all
	tests/check-threads $(BUILD)/threads/w3dlint

COVERED = BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic'
COVERED_FOLDERS = rules $(filter-out src/host src/web %.h,$(wildcard src/*))

coverage:
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	$(MAKE) $(COVERED) $(INSTRUMENTED_TESTS) >$(BUILD)/coverage/tests.log 2>&1 || { tail -n 40 $(BUILD)/coverage/tests.log; exit 1; }
	@for folder in $(COVERED_FOLDERS); do \
	    echo "$$folder:"; \
	    gcovr --root . --filter $$folder/ --print-summary --fail-under-line 95 --fail-under-branch 90 \
	        --output $(BUILD)/coverage/$$(basename $$folder).txt $(BUILD)/coverage/objects/$$folder || failed=1; \
	done; [ -z "$$failed" ]

FUZZ_TARGETS ?= w3d ms3d repair edit big mix dds tga game-ini asset-dat manifest references compare picture motion pixels
FUZZ_SECONDS ?= 600
FUZZ_OPTIONS ?= -max_total_time=$(FUZZ_SECONDS)

$(BUILD)/fuzzer: $(LIBRARY_OBJECTS) $(SUPPORT_OBJECTS) $(call objects_of,$(wildcard tests/fuzz/*.c))
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(TEST_LIBRARIES) $(LDLIBS)

fuzzer:
	$(MAKE) BUILD=$(BUILD)/fuzz CC='$(CLANG)' CFLAGS='$(SANITIZED) -fsanitize=fuzzer-no-link,address,undefined' $(BUILD)/fuzz/fuzzer

fuzz: $(addprefix fuzz-,$(FUZZ_TARGETS))

fuzz-%: fuzzer
	@tests/fuzz/run $(BUILD)/fuzz $* $(FUZZ_OPTIONS)

BENCH_PROGRAMS = $(PROGRAM) $(addprefix $(BUILD)/tests/bench/,generate measure sample)

bench: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) speed '$(BENCH_DIR)'

bench-mod: $(BENCH_PROGRAMS)
	@tests/bench/run $(BUILD) mod '$(BENCH_DIR)'

$(BUILD)/tests/bench/sample: $(LIBRARY_OBJECTS)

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
