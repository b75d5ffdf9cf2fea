/* What the stages of a check share. */
#pragma once

#include "check/check.h"
#include "graph/stems.h"

/* files.c: each input alone, and then with what its names lead to. `named_before` has an ArtStems for each project that
 * has an earlier revision with art in it, by the project's root. */
FileChecks check_inputs(Snapshot *snapshot, Inputs inputs, const NameMap *named_before, bool guards);

NEVER_NULL FileCheck *file_check_of(Arena *arena, const Input *input);

/* A task's checks start and end with these. */
Lint file_check_begin(Worker *worker, const FileCheck *check);
void file_check_keep(Worker *worker, FileCheck *check, const Lint *lint);

/* usage.c: the images that were named and that nothing uses, and the rules about files that nothing names. */
void check_idle_images(Check *check);
void check_usage(Check *check, const Project *project);

/* compare.c: each model against its earlier revision. */
void check_changes(Check *check);

/* The findings that stand on one file. */
typedef struct FileReport {
    const Input *input;
    const FileCheck *check; /* if the file was checked in its own right; else NULL */
    Findings findings;
} FileReport;

typedef VECTOR(FileReport *) FileReports;

/* usage.c: tells each finding that remains whether its file is in use. */
void judge_use(const Inventory *inventory, const FileReports *reports);

/* baselines.c: marks the findings that baselines cover, and returns how many of their entries are obsolete. */
size_t apply_baselines(const Inventory *inventory, const FileReports *reports);

/* The same: marks all findings if it succeeds. */
bool write_baseline(const Inventory *inventory, const FileReports *reports);
