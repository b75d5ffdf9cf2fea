# `make install`, `make uninstall` and `make dist`. docs/install.md describes them.

PREFIX ?= /usr/local
# Debian's zsh looks in site-functions only under /usr/local.
ZSH_FUNCTIONS ?= $(PREFIX)/share/zsh/$(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)
DIST = $(BUILD)/dist

installed_program = $(DESTDIR)$(PREFIX)/bin/w3dlint
installed_library = $(DESTDIR)$(PREFIX)/lib/libw3dlint.a
installed_shared_library = $(DESTDIR)$(PREFIX)/lib/$(notdir $(SHARED_LIBRARY))
installed_soname = $(DESTDIR)$(PREFIX)/lib/$(SONAME)
installed_link_name = $(DESTDIR)$(PREFIX)/lib/libw3dlint.so
installed_header = $(DESTDIR)$(PREFIX)/include/w3dlint.h
installed_package = $(DESTDIR)$(PREFIX)/lib/pkgconfig/w3dlint.pc
installed_man_page = $(DESTDIR)$(PREFIX)/share/man/man1/w3dlint.1
installed_bash_completion = $(DESTDIR)$(PREFIX)/share/bash-completion/completions/w3dlint
installed_zsh_completion = $(DESTDIR)$(ZSH_FUNCTIONS)/_w3dlint
installed_extras = $(DESTDIR)$(PREFIX)/share/w3dlint
installed_manual = $(DESTDIR)$(PREFIX)/share/doc/w3dlint

# $(call install_as,MODE,SOURCE,TARGET). Not every install knows -D.
install_as = install -d "$$(dirname '$(3)')" && install -m $(1) $(2) '$(3)'
install_filled = $(call install_as,644,$(1),$(2)) && sed -e 's|@VERSION@|$(VERSION)|' -e 's|@PREFIX@|$(PREFIX)|' \
    -e 's|@LIBRARIES@|$(LIBRARIES)|' -e 's|@RUN_PATH@|$(RUN_PATH)|' $(1) >'$(2)'

# Outside /usr, the loader may not know the folder, so programs that link the library are told where it is.
RUN_PATH = $(if $(filter /usr,$(PREFIX)),,-Wl$(comma)-rpath$(comma)$${prefix}/lib)

.PHONY: install uninstall dist dist-source dist-deb dist-windows

install: $(PROGRAM) library
	$(call step,install,$(installed_program))
	$(call install_as,755,$(PROGRAM),$(installed_program))
	$(call install_as,644,$(LIBRARY),$(installed_library))
	$(call install_as,644,$(SHARED_LIBRARY),$(installed_shared_library))
	ln -sf $(notdir $(SHARED_LIBRARY)) '$(installed_soname)'
	ln -sf $(SONAME) '$(installed_link_name)'
	$(call install_as,644,src/w3dlint.h,$(installed_header))
	$(call install_filled,ci/packaging/w3dlint.pc,$(installed_package))
	$(call install_filled,ci/packaging/w3dlint.1,$(installed_man_page))
	$(call install_as,644,ci/packaging/completion.bash,$(installed_bash_completion))
	$(call install_as,644,ci/packaging/completion.zsh,$(installed_zsh_completion))
	install -d '$(installed_extras)/hooks' '$(installed_extras)/templates' '$(installed_manual)'
	install -m 755 ci/hooks/install ci/hooks/pre-commit '$(installed_extras)/hooks'
	install -m 644 ci/templates/*.yml ci/templates/Jenkinsfile '$(installed_extras)/templates'
	install -m 644 docs/*.md docs/*.png '$(installed_manual)'

uninstall:
	$(call step,remove,$(installed_program))
	rm -f '$(installed_program)' '$(installed_man_page)' '$(installed_bash_completion)' '$(installed_zsh_completion)'
	rm -f '$(installed_library)' '$(installed_header)' '$(installed_package)'
	rm -f '$(installed_shared_library)' '$(installed_soname)' '$(installed_link_name)'
	rm -rf '$(installed_extras)' '$(installed_manual)'

dist: dist-source dist-deb dist-windows

# The list is not git's, so that an unpacked tarball can make the packages too.
dist-source:
	$(call step,pack,the sources in $(DIST))
	mkdir -p $(DIST)
	tar -czf $(DIST)/w3dlint-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --numeric-owner --mode=go-w \
	    --exclude=node_modules --transform='s,^,w3dlint-$(VERSION)/,S' $(wildcard Makefile README.md src rules tests corpus \
	    ci docs .ci .clang-* .gitattributes .gitignore .pre-commit-hooks.yaml)

dist-deb: $(PROGRAM) library
	$(call step,pack,the Debian package in $(DIST))
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR='$(abspath $(BUILD))/deb/root' PREFIX=/usr
	sh ci/packaging/make-deb $(BUILD)/deb $(VERSION) $(DIST)

dist-windows: windows
	$(call step,pack,the Windows zip in $(DIST))
	sh ci/packaging/make-archive $(WINDOWS_BUILD) $(DIST)/w3dlint-$(VERSION)-windows-x64.zip
