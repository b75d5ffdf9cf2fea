# Each C file in these folders is a test program:
#   rules/  corpus cases        cli/  the program as users run it
#   unit/   parts of the library, called directly
# `make test-rules/pivot` runs one, and `make test-cli` a folder.

tests_in = $(patsubst tests/%.c,%,$(sort $(wildcard tests/$(1)/*.c)))
RULE_TESTS := $(call tests_in,rules)
CLI_TESTS := $(call tests_in,cli)
UNIT_TESTS := $(call tests_in,unit)
ALL_TESTS := $(CLI_TESTS) $(UNIT_TESTS) $(RULE_TESTS) generated

TEST_LIBRARIES = $(shell $(PKG_CONFIG) --libs cmocka 2>/dev/null)
SUPPORT_OBJECTS := $(call objects_of,$(wildcard tests/support/*.c) $(BASE_SOURCES))
LIBRARY_OBJECTS := $(filter-out %/cli/main.o,$(OBJECTS))
TEST_ENVIRONMENT = W3DLINT_SOURCE='$(CURDIR)' W3DLINT_BUILD='$(abspath $(BUILD))'
RUN_TEST = $(TEST_ENVIRONMENT) tests/run $(if $(SILENT),-s) $(BUILD)/tests
TOTAL = tests/total $(BUILD)/tests

TEST_GOALS := test $(addprefix test-,rules cli unit $(ALL_TESTS))
RUNS := $(addprefix run-,$(ALL_TESTS))
RULE_RUNS := $(addprefix run-,$(RULE_TESTS))

# However many goals ask for tests, each program runs once, and one line counts them all.
patterns_of = $(if $(filter test,$(1)),%,$(1:test-%=%) $(1:test-%=%)/%) $(if $(filter test-generated,$(1)),rules/%)
ASKED_TESTS := $(filter $(foreach goal,$(filter $(TEST_GOALS),$(MAKECMDGOALS)),$(call patterns_of,$(goal))),$(ALL_TESTS))

.PHONY: $(TEST_GOALS) $(RUNS) total empty-corpus corpus

$(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(SUPPORT_OBJECTS)
	$(call step,link,$@)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(TEST_LIBRARIES) $(LDLIBS)

$(addprefix $(BUILD)/tests/,$(UNIT_TESTS) generated): $(LIBRARY_OBJECTS)

$(TEST_GOALS): total
	@:

total: $(addprefix run-,$(ASKED_TESTS))
	@$(TOTAL) $(ASKED_TESTS)

$(RUNS): run-%: $(BUILD)/tests/% $(PROGRAM)
	$(RUN_TEST) $*

$(RULE_RUNS): empty-corpus
run-generated: $(RULE_RUNS)

empty-corpus:
	rm -rf $(BUILD)/corpus $(BUILD)/corpus-owners

# The first run of the test writes the pages of rules and symptoms, which it then finds stale.
corpus: $(RULE_RUNS) $(BUILD)/tests/generated
	@$(TOTAL) $(RULE_TESTS) >/dev/null || $(TOTAL) $(RULE_TESTS)
	$(RUN_TEST) generated >/dev/null
	rm -rf corpus/*/
	cp -R $(BUILD)/corpus/. corpus
	cp $(BUILD)/rules.md $(BUILD)/symptoms.md docs
	$(RUN_TEST) generated
	@$(TOTAL) $(RULE_TESTS) generated

$(BUILD)/w3dlint-faulty: $(OBJECTS) $(call objects_of,tests/faults/inject.c)
	$(call step,link,$@)
	$(LINK) $(addprefix -Wl$(comma)--wrap=,realloc write pread64 fsync fchmod rename unlink) -o $@ $^ $(LDLIBS)

run-cli/install: library
run-cli/asset_dat run-cli/commands run-cli/failures run-cli/edit_journal run-cli/edit_property: $(BUILD)/w3dlint-faulty

$(BUILD)/tests/unit/library: private LDLIBS += -Wl,--wrap=realloc
$(BUILD)/tests/poses/scene: $(LIBRARY_OBJECTS)

$(BUILD)/tests/unit/sweep: $(call objects_of,tests/fuzz/trial.c)
