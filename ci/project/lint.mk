# This project's own static checks. `make lint` runs them all; with -j, side by side.

.PHONY: lint lint-format lint-warnings lint-tidy lint-cppcheck lint-scripts lint-layers format

ALL_C = $(shell find src rules tests -name node_modules -prune -o -name '*.[ch]' -print | sort)
NATIVE_C = $(filter-out src/host/windows/% tests/windows/% src/web/%,$(filter %.c,$(ALL_C)))

lint: lint-format lint-layers lint-warnings lint-cppcheck lint-scripts lint-tidy

format:
	clang-format -i $(ALL_C)

lint-format:
	$(call step,check,formatting)
	clang-format --dry-run --Werror $(ALL_C)

# gcc finds some faults only while it optimises. .ci/run names the folder that it has already built in this way.
STRICT_BUILD = $(BUILD)/strict
lint-warnings:
	$(call step,check,warnings)
	$(MAKE) BUILD=$(STRICT_BUILD) CC=gcc CPPFLAGS=-Werror all
	clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $(SOURCES)

lint-tidy:
	$(call step,check,clang-tidy)
	printf '%s\n' $(NATIVE_C) | xargs -n 8 -P "$$(nproc)" sh -c 'clang-tidy --quiet "$$@" -- $(LANGUAGE) 2>/dev/null' -

lint-cppcheck:
	$(call step,check,cppcheck)
	cppcheck --quiet --error-exitcode=1 --std=c11 --enable=warning,performance,portability --inline-suppr \
	    -D__GNUC__ -D__BYTE_ORDER__=1 -D__ORDER_LITTLE_ENDIAN__=1 -j "$$(nproc)" -Isrc -I. $(filter-out tests/% %.h,$(ALL_C))

lint-scripts:
	$(call step,check,shellcheck)
	grep -rlE '^#!/(bin/|usr/bin/env )(ba)?sh' .ci ci tests | xargs shellcheck -x

# The core must link without src/host, as it does in a web page.
lint-layers: $(call objects_of,$(CORE_SOURCES))
	ci/project/check-layers
	$(LINK) -shared -Wl,--no-undefined -o $(BUILD)/core.so $^ $(LDLIBS)
	! nm --undefined-only $^ | grep -wE 'pthread_.*|std(out|err)|f?open(64)?|f?printf|f?puts|_?[eE]xit|getenv'
