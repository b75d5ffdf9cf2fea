/* A w3dlint.ini. Nothing in it is silently ignored: what is not understood is a failure that names its line. */
#pragma once

#include "config/typed_paths.h"
#include "lint/policy.h"

#define NO_BASE "none"

typedef struct FileIgnore {
    Globs globs;
    Selectors rules;
} FileIgnore;

/* Its paths are absolute. A zeroed Settings is the default. */
typedef struct Settings {
    Choices choices;
    Globs excludes;
    Strings bases; /* NO_BASE stays as it is */
    const char *baseline;
    VECTOR(FileIgnore) ignores;
} Settings;

/* A failure starts with its line: "7: unknown key". */
MUST_USE Failure settings_parse(const PathOrigin *origin, const Catalog *catalog, Bytes text, Settings *settings);
