/* Small models with one known finding each, for tests of everything but the rules. */
#pragma once

#include "tests/support/scene.h"

typedef enum Sample {
    SAMPLE_CLEAN,
    SAMPLE_INFO,       /* pivot/root-transform */
    SAMPLE_WARNING,    /* pivot/not-finite */
    SAMPLE_ERROR,      /* pivot/parent-out-of-range, in one bone */
    SAMPLE_WORSE,      /* the same in two */
    SAMPLE_REPAIRABLE, /* name/string-unterminated, an error whose safe repair gives the clean sample */
    SAMPLE_UNSAFE,     /* pivot/rotation-not-unit, a warning with an unsafe repair */
} Sample;

/* The model is named after its file. */
Bytes sample_bytes(const char *name, Sample sample);
void write_sample(const char *folder, const char *name, Sample sample);
bool holds_sample(const char *folder, const char *name, Sample sample);
