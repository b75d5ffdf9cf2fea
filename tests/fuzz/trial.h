/* Runs every rule on a model in memory, and holds the outcome against promises that no input may break.
 * The fuzz targets and the sweeps of `make test` share this. */
#pragma once

#include "edit/repair.h"

typedef struct Trial {
    Arena arena;
    Source source;
    const Policy *policy;
} Trial;

/* With `fixing`, only what a user would switch on; else all rules and all MS3D targets. */
void trial_open(Trial *trial, const char *path, const Profile *profile, bool fixing);
void trial_close(Trial *trial);

/* Each returns the broken promise, or NULL. */
MUST_USE Failure trial_check(const Trial *trial, Bytes contents, Severity *worst);
MUST_USE Failure trial_repair(const Trial *trial, Bytes contents, Repair allowed);
