# `make release` builds all that users download. It needs `ci/project/install-packages build web windows dist
# release`, npm and micromamba. docs/install.md describes it.

RELEASE = $(BUILD)/release
RELEASE_SYSTEMS = linux-x64 linux-arm64 macos-x64 macos-arm64
zig_target.linux-x64 = x86_64-linux-musl
zig_target.linux-arm64 = aarch64-linux-musl
zig_target.macos-x64 = x86_64-macos.11.0
zig_target.macos-arm64 = aarch64-macos.11.0

CROSS_BUILD = $(BUILD)/cross
ZIG_PREFIX ?= $(abspath $(BUILD))/zig
ZIG = $(ZIG_PREFIX)/bin/zig
ZIG_CC = $(ZIG) cc -target $(zig_target.$*)
# Our constants are enums, also beside floats; and macOS has no interposition to turn off.
ZIG_CFLAGS = -O2 -g0 -Wno-enum-float-conversion -Wno-unused-command-line-argument
export ZIG_GLOBAL_CACHE_DIR ?= $(abspath $(CROSS_BUILD))/cache
export ZIG_LOCAL_CACHE_DIR ?= $(ZIG_GLOBAL_CACHE_DIR)

.PHONY: release release-windows release-web $(RELEASE_SYSTEMS:%=release-%) compile-hosts $(RELEASE_SYSTEMS:%=compile-host-%)

$(ZIG):
	$(call step,install,zig in $(ZIG_PREFIX))
	micromamba create --quiet --yes --prefix $(ZIG_PREFIX) --channel conda-forge zig=0.15

# Told of macOS, CMake would look for Apple's tools. It takes a compiler's arguments as a list.
$(CROSS_BUILD)/%/libraries/built: $(LIBRARY_INPUTS) | $(ZIG)
	$(call step,build,the libraries for $*)
	$(call build_libraries,-DCMAKE_SYSTEM_NAME=Generic '-DCMAKE_C_COMPILER=$(ZIG);cc;-target;$(zig_target.$*)')
	$(if $(filter linux-%,$*),cp $(ZIG_PREFIX)/lib/zig/libc/musl/COPYRIGHT $(@D)/notices/musl.txt)
	touch $@

$(RELEASE_SYSTEMS:%=release-%): release-%: $(CROSS_BUILD)/%/libraries/built | $(ZIG)
	$(MAKE) BUILD=$(CROSS_BUILD)/$* CC='$(ZIG_CC)' PKG_CONFIG=false CFLAGS='$(ZIG_CFLAGS)' \
	    CPPFLAGS='$(call library_headers,$(<D))' LDFLAGS='-s -L$(<D)/lib' LDLIBS='-lxml2 -ljansson' all
	$(call step,pack,the program for $* in $(RELEASE))
	sh ci/packaging/make-archive $(CROSS_BUILD)/$* $(RELEASE)/w3dlint-$(VERSION)-$*.tar.gz

# Only the host's sources differ between systems, and compiling them needs no library built.
compile-hosts: $(RELEASE_SYSTEMS:%=compile-host-%)

$(RELEASE_SYSTEMS:%=compile-host-%): compile-host-%: | $(ZIG)
	$(call step,check,the host for $*)
	mkdir -p $(CROSS_BUILD)
	for source in src/host/host.c $(SYSTEM_SOURCES); do \
	    $(ZIG_CC) $(LANGUAGE) $(WARNINGS) $(ZIG_CFLAGS) -Werror -c -o $(CROSS_BUILD)/host-$*.o $$source || exit; \
	done

release-windows: dist-windows
	mkdir -p $(RELEASE)
	cp $(DIST)/w3dlint-$(VERSION)-windows-x64.zip $(RELEASE)

release-web: web
	$(call step,pack,the page in $(RELEASE))
	mkdir -p $(RELEASE)
	rm -f $(RELEASE)/w3dlint-$(VERSION)-web.zip
	cd $(WEB) && zip -qrX '$(abspath $(RELEASE))/w3dlint-$(VERSION)-web.zip' .

release: $(RELEASE_SYSTEMS:%=release-%) release-windows release-web
	$(call step,write,$(RELEASE)/SHA256SUMS)
	cd $(RELEASE) && sha256sum w3dlint-$(VERSION)-* >SHA256SUMS
