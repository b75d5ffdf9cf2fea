# Each C file in these folders is a test program:
#   rules/  corpus cases        cli/  the program as users run it
#   unit/   parts of the library, called directly
# `make test-rules/pivot` runs one, and `make test-cli` a folder.

tests_in = $(patsubst tests/%.c,%,$(sort $(wildcard tests/$(1)/*.c)))
RULE_TESTS := $(call tests_in,rules)
CLI_TESTS := $(call tests_in,cli)
UNIT_TESTS := $(call tests_in,unit)

TEST_LIBRARIES = $(shell $(PKG_CONFIG) --libs cmocka 2>/dev/null)
SUPPORT_OBJECTS := $(call objects_of,$(wildcard tests/support/*.c) $(BASE_SOURCES))
LIBRARY_OBJECTS := $(filter-out %/cli/main.o,$(OBJECTS))
TEST_ENVIRONMENT = W3DLINT_SOURCE='$(CURDIR)' W3DLINT_BUILD='$(abspath $(BUILD))'

.PHONY: test test-rules test-cli test-unit corpus

$(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(SUPPORT_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(TEST_LIBRARIES) $(LDLIBS)

$(addprefix $(BUILD)/tests/,$(UNIT_TESTS) generated): $(LIBRARY_OBJECTS)

test-%: $(BUILD)/tests/% $(PROGRAM)
	$(TEST_ENVIRONMENT) $<

# make would take the folder in these names for the target's own.
$(addprefix test-,$(RULE_TESTS) $(CLI_TESTS) $(UNIT_TESTS)): test-%: $(BUILD)/tests/% $(PROGRAM)
	$(TEST_ENVIRONMENT) $<

test: test-unit test-cli test-generated
test-unit: $(addprefix test-,$(UNIT_TESTS))
test-cli: $(addprefix test-,$(CLI_TESTS))
test-generated: test-rules

test-rules: $(addprefix $(BUILD)/tests/,$(RULE_TESTS)) $(PROGRAM)
	rm -rf $(BUILD)/corpus
	@for test in $(RULE_TESTS); do $(TEST_ENVIRONMENT) $(BUILD)/tests/$$test || exit 1; done

# The first run of the test writes the page of rules, which it then finds stale.
corpus: test-rules $(BUILD)/tests/generated
	$(TEST_ENVIRONMENT) $(BUILD)/tests/generated >/dev/null 2>&1 || true
	rm -rf corpus
	cp -R $(BUILD)/corpus corpus
	cp $(BUILD)/rules.md docs/rules.md
	$(TEST_ENVIRONMENT) $(BUILD)/tests/generated

comma := ,
$(BUILD)/w3dlint-faulty: $(OBJECTS) $(call objects_of,tests/faults/inject.c)
	$(LINK) $(addprefix -Wl$(comma)--wrap=,realloc write pread64 fsync fchmod rename) -o $@ $^ $(LDLIBS)

test-cli/failures: $(BUILD)/w3dlint-faulty

$(BUILD)/tests/unit/sweep: $(call objects_of,tests/fuzz/trial.c)
