# `make windows` cross-compiles a self-contained w3dlint.exe and w3dlint.dll.
# It needs `ci/project/install-packages build windows`.

WINDOWS_TARGET = x86_64-w64-mingw32
WINDOWS_CC ?= $(WINDOWS_TARGET)-gcc
WINDOWS_CFLAGS ?= -O2
WINDOWS_BUILD = $(BUILD)/windows
WINDOWS_LIBRARIES = $(WINDOWS_BUILD)/libraries
WINDOWS_CPPFLAGS = $(call library_headers,$(WINDOWS_LIBRARIES)) -DLIBXML_STATIC -D__USE_MINGW_ANSI_STDIO=1
# Windows gives a thread 2 MB of stack, where Linux gives 8. Without a time stamp, equal sources give equal files.
WINDOWS_LDFLAGS = -static -s -L$(WINDOWS_LIBRARIES)/lib -Wl,--stack,8388608,--no-insert-timestamp
WINDOWS_SETTINGS = BUILD=$(WINDOWS_BUILD) SYSTEM=windows EXE=.exe CC='$(WINDOWS_CC)' PKG_CONFIG=false \
                   CFLAGS='$(WINDOWS_CFLAGS)' CPPFLAGS='$(WINDOWS_CPPFLAGS)' LDFLAGS='$(WINDOWS_LDFLAGS)' \
                   LDLIBS='-lxml2 -ljansson -lws2_32'

.PHONY: windows windows-tests tidy-windows

$(WINDOWS_LIBRARIES)/built: $(LIBRARY_INPUTS)
	$(call step,build,the libraries for Windows)
	$(call build_libraries,-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$(WINDOWS_TARGET)-gcc \
	    -DCMAKE_RC_COMPILER=$(WINDOWS_TARGET)-windres)
	cp /usr/share/doc/mingw-w64-common/copyright $(@D)/notices/mingw-w64.txt
	touch $@

windows: $(WINDOWS_LIBRARIES)/built
	$(MAKE) $(WINDOWS_SETTINGS) all $(WINDOWS_BUILD)/w3dlint.dll

$(BUILD)/w3dlint.dll: $(PUBLIC_OBJECTS) ci/packaging/exports.map
	$(call step,link,$@)
	$(LINK_SHARED) -Wl,--export-all-symbols,--out-implib=$(BUILD)/w3dlint.lib -o $@ $(PUBLIC_OBJECTS) $(LDLIBS)

windows-tests: windows
	$(MAKE) $(WINDOWS_SETTINGS) $(patsubst tests/windows/%.c,$(WINDOWS_BUILD)/tests/%.exe,$(wildcard tests/windows/*.c))

$(BUILD)/tests/%.exe: $(BUILD)/objects/tests/windows/%.o $(call objects_of,$(BASE_SOURCES))
	$(call step,link,$@)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LDLIBS)

tidy-windows: $(WINDOWS_LIBRARIES)/built
	$(call step,check,clang-tidy for Windows)
	clang-tidy --quiet $(wildcard src/host/windows/*.c tests/windows/*.c tests/windows/*/*.c) -- \
	    --target=$(WINDOWS_TARGET) -std=c11 -Isrc $(WINDOWS_CPPFLAGS) $(WARNINGS) -Werror 2>/dev/null
