# Builds build/w3dlint. docs/development.md describes the other targets.

BUILD ?= build
SYSTEM ?= posix
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy

# Headers of libraries count as the system's, so that our warnings do not apply to them.
library_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
LIBRARIES = libxml-2.0 jansson
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla \
           -Wno-missing-field-initializers
LANGUAGE = -std=c11 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc -I. $(call library_flags,$(LIBRARIES))
# Repairs must give the same bytes on every machine, so the compiler may not fuse multiplications and additions.
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread -fPIC -fno-semantic-interposition -ffp-contract=off -fno-math-errno $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LDLIBS ?= $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm

# A recipe names its work with $(call step,VERB,WHAT). V=1 shows the commands instead, and -s neither.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
ifneq ($(V),1)
.SILENT:
MAKEFLAGS += --no-print-directory
step = $(if $(SILENT),,printf '%-7s %s\n' '$(1)' '$(2)')
endif

comma := ,
objects_of = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))
SYSTEM_SOURCES := $(wildcard src/host/$(SYSTEM)/*.c)
BASE_SOURCES := $(wildcard src/base/*.c) $(SYSTEM_SOURCES)
HOST_SOURCES := $(wildcard src/host/*.c) $(SYSTEM_SOURCES)
CLI_SOURCES := $(wildcard src/cli/*.c)
CORE_SOURCES := $(filter-out src/host/% src/cli/% src/web/%,$(wildcard src/*/*.c src/*/*/*.c rules/*.c rules/*/*.c))
SOURCES := $(sort $(CORE_SOURCES) $(HOST_SOURCES) $(CLI_SOURCES))
OBJECTS := $(call objects_of,$(SOURCES))
PROGRAM := $(BUILD)/w3dlint$(EXE)
LIBRARY := $(BUILD)/libw3dlint.a
VERSION := $(shell sed -n 's/.*define W3DLINT_VERSION "\(.*\)"/\1/p' src/w3dlint.h)
SONAME := libw3dlint.so.$(firstword $(subst ., ,$(VERSION)))
SHARED_LIBRARY := $(BUILD)/libw3dlint.so.$(VERSION)
PUBLIC_OBJECTS := $(call objects_of,$(CORE_SOURCES) $(HOST_SOURCES))
LINK_SHARED = $(LINK) -shared -Wl,--no-undefined,--version-script=ci/packaging/exports.map

.PHONY: all library setup demo picture clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

$(PROGRAM): $(OBJECTS)
	$(call step,link,$@)
	$(LINK) -o $@ $^ $(LDLIBS)

library: $(LIBRARY) $(SHARED_LIBRARY)

$(SHARED_LIBRARY): $(PUBLIC_OBJECTS) ci/packaging/exports.map
	$(call step,link,$@)
	$(LINK_SHARED) -Wl,-soname,$(SONAME) -o $@ $(PUBLIC_OBJECTS) $(LDLIBS)

# One object that shows only the public names, so that none of ours can clash with the user's.
$(LIBRARY): $(PUBLIC_OBJECTS)
	$(call step,link,$@)
	$(CC) -r -nostdlib -o $(BUILD)/w3dlint.o $^
	$(OBJCOPY) --wildcard --keep-global-symbol='w3dlint_*' $(BUILD)/w3dlint.o
	rm -f $@ && $(AR) rcs $@ $(BUILD)/w3dlint.o

# `make -j setup test` must install before it compiles.
$(BUILD)/objects/%.o: %.c | $(filter setup,$(MAKECMDGOALS))
	$(call step,compile,$<)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# stb's decoders let the arithmetic of a damaged image wrap around, and copy no bytes to a null pointer.
$(call objects_of,src/formats/image/stb.c): override CFLAGS += -fwrapv -fno-sanitize=shift,nonnull-attribute

setup:
	@sh ci/project/install-packages build test

DEMO = aabtree/leaf-coverage pivot/parent-order name/unterminated name/numbered-bone-gap

# The models are broken, so exit status 1 is the right one.
demo: $(PROGRAM)
	@rm -rf $(BUILD)/demo && tests/copy-corpus $(BUILD)/demo $(DEMO)
	@echo '$$ cd $(BUILD)/demo && w3dlint $(addprefix corpus/,$(DEMO))'
	@cd $(BUILD)/demo && '$(abspath $(PROGRAM))' $(addprefix corpus/,$(DEMO)); [ $$? = 1 ]
	@$(PROGRAM) --picture $(BUILD)/demo/corpus/$(firstword $(DEMO))/wall.w3d --fail-on never -o $(BUILD)/demo/wall.png >/dev/null
	@printf '\nA picture of the first fault: %s\n' $(BUILD)/demo/wall.png

picture: $(PROGRAM)
	rm -rf $(BUILD)/picture && tests/copy-corpus $(BUILD)/picture aabtree/leaf-coverage--tank
	$(PROGRAM) --picture $(BUILD)/picture/corpus/aabtree/leaf-coverage--tank/tank.w3d --fail-on never -o docs/tank.png

clean:
	rm -rf $(BUILD)

-include tests/tests.mk tests/instrumented.mk $(sort $(wildcard ci/*.mk ci/*/*.mk))
-include $(wildcard $(BUILD)/objects/*/*.d $(BUILD)/objects/*/*/*.d $(BUILD)/objects/*/*/*/*.d)
