# What the builds for other systems share: each links its own static libxml2 and jansson.

LIBRARY_SOURCES = $(BUILD)/library-sources
LIBRARY_INPUTS = ci/cross/build-libraries $(LIBRARY_SOURCES)/fetched

# $(call build_libraries,CMAKE_OPTIONS) is the recipe of a file FOLDER/built that depends on $(LIBRARY_INPUTS).
build_libraries = sh ci/cross/build-libraries $(LIBRARY_SOURCES) $(@D) $(1)
library_headers = -isystem $(1)/include -isystem $(1)/include/libxml2

$(LIBRARY_SOURCES)/fetched: ci/cross/fetch-libraries
	$(call step,fetch,the sources of the libraries)
	sh $< $(@D)
	touch $@
