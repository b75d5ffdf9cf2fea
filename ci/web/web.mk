# `make web` builds the page as a static folder. It needs `ci/project/install-packages build web`, and npm.

WEB = $(BUILD)/web
WEB_PORT ?= 8000
WASM_BUILD = $(BUILD)/wasm
WASM_LIBRARIES = $(WASM_BUILD)/libraries
# Every browser that BUNDLE names has these instructions.
WASM_TARGET = --target=wasm32-wasi -msimd128 -msign-ext -mnontrapping-fptoint $(call library_headers,$(WASM_LIBRARIES))
WASM_OBJECTS = $(patsubst %.c,$(WASM_BUILD)/%.o,$(CORE_SOURCES) $(wildcard src/web/*.c))
WASM_EXPORTS = malloc free $(addprefix w3dlint_,add_reader remove_file read_file list_members begin set run failure write \
    list_changes list_checked list_news end)
WEB_SAMPLE = $(addprefix corpus/aabtree/leaf-coverage--tank/,tank.w3d tank_links.tga tank_paint.tga)
NODE_FOLDER = src/web/node_modules
NODE_MODULES = $(NODE_FOLDER)/.package-lock.json
NODE_TOOLS = $(NODE_FOLDER)/.bin
WEB_SOURCES = $(filter-out $(NODE_FOLDER)/%,$(wildcard src/web/*.* src/web/*/*.*))
PRETTIER = $(NODE_TOOLS)/prettier --config src/web/package.json --log-level warn
BUNDLE = $(NODE_TOOLS)/esbuild --bundle --minify --target=es2022,chrome111,firefox121,safari17 --log-level=warning

.PHONY: web serve web-tests test-web bench-web picture-web lint-web format-web

$(WASM_LIBRARIES)/built: $(LIBRARY_INPUTS)
	$(call step,build,the libraries for WebAssembly)
	$(call build_libraries,-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=wasm32-wasi \
	    -DLIBXML2_WITH_THREADS=OFF -DUSE_URANDOM=OFF)
	cp /usr/share/doc/wasi-libc/copyright $(@D)/notices/wasi-libc.txt
	touch $@

$(WASM_BUILD)/%.o: %.c $(WASM_LIBRARIES)/built
	$(call step,compile,$< for the page)
	@mkdir -p $(@D)
	clang $(WASM_TARGET) -std=c11 -D_DEFAULT_SOURCE -Isrc -I. $(WARNINGS) -O2 -flto -ffp-contract=off \
	    $(if $(filter %/stb.c,$<),-fwrapv) -MMD -MP -c -o $@ $<

# The stack is as large as a thread's on Linux. It comes first, so that an overflow traps and overwrites nothing.
# Little is inlined, since a browser takes long to optimise a large function, and cannot swap one that is running.
$(WASM_BUILD)/w3dlint.wasm: $(WASM_OBJECTS)
	$(call step,link,$@)
	clang $(WASM_TARGET) -O2 -mexec-model=reactor -s -Wl,--stack-first,-z,stack-size=8388608,--max-memory=2147483648 \
	    -Wl,-mllvm,-inline-threshold=20 \
	    $(WASM_EXPORTS:%=-Wl,--export=%) -o $@ $^ -L$(WASM_LIBRARIES)/lib -lxml2 -ljansson

$(NODE_MODULES): src/web/package-lock.json
	$(call step,install,the packages of $<)
	npm ci --prefix src/web --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null

# The script holds the worker, the WebAssembly and the sample, since a page that is opened from the disk can fetch nothing.
$(WEB)/index.html: $(WEB_SOURCES) $(WEB_SAMPLE) $(NODE_MODULES) $(WASM_BUILD)/w3dlint.wasm
	$(call step,bundle,$(WEB))
	$(BUNDLE) src/web/worker/main.ts >$(WASM_BUILD)/worker.txt
	NODE_PATH=$(WASM_BUILD) $(BUNDLE) page=src/web/main.ts page=src/web/styles/main.css --outdir=$(WEB) \
	    --loader:.wasm=binary --loader:.w3d=binary --loader:.tga=binary
	(cd $(NODE_FOLDER) && tail -n +1 three/LICENSE fflate/LICENSE) >$(WEB)/notices.txt
	(cd $(WASM_LIBRARIES)/notices && tail -n +1 ./*) >>$(WEB)/notices.txt
	cp src/web/icon.svg src/web/index.html $(WEB)

web: $(WEB)/index.html

serve: web
	$(NODE_TOOLS)/esbuild --servedir=$(WEB) --serve=127.0.0.1:$(WEB_PORT)

web-tests: web $(PROGRAM)
	rm -rf $(BUILD)/web-tests
	$(NODE_TOOLS)/esbuild tests/web/*.test.ts tests/web/bench.ts tests/web/picture.ts --bundle --platform=node --format=esm --packages=external \
	    --tsconfig=src/web/tsconfig.json --out-extension:.js=.mjs --log-level=warning --outdir=$(BUILD)/web-tests
	ln -s $(abspath $(NODE_FOLDER)) $(BUILD)/web-tests

test-web: web-tests
	$(call step,test,the page)
	W3DLINT=$(abspath $(PROGRAM)) W3DLINT_PAGE=$(WEB) node --test-reporter=spec \
	    --test --test-concurrency=1 $(BUILD)/web-tests/$(or $(WEB_TEST),*).test.mjs

bench-web: web-tests $(BUILD)/tests/bench/generate
	tests/bench/run $(BUILD) page '$(BENCH_DIR)'

picture-web: web-tests
	W3DLINT=$(abspath $(PROGRAM)) W3DLINT_PAGE=$(WEB) node $(BUILD)/web-tests/picture.mjs >/dev/null

lint-web: $(NODE_MODULES) $(WASM_LIBRARIES)/built
	$(call step,check,the page)
	clang-tidy --quiet src/web/*.c -- $(WASM_TARGET) -std=c11 -Isrc $(WARNINGS) -Werror 2>/dev/null
	$(PRETTIER) --check src/web tests/web
	$(NODE_TOOLS)/tsc -p src/web
	$(NODE_TOOLS)/tsc -p src/web/worker
	$(NODE_TOOLS)/tsc -p tests/web
	$(NODE_TOOLS)/eslint --config src/web/eslint.config.mjs src/web tests/web

format-web: $(NODE_MODULES)
	$(PRETTIER) --write src/web tests/web

-include $(wildcard $(WASM_OBJECTS:.o=.d))
