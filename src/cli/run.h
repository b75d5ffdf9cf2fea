/* One run over some files: what its stages share. Each file is first checked alone, on all cores; then repaired; then
 * checked against the others; and last the findings are gathered for the reports. */
#pragma once

#include "cli/workspace.h"
#include "lint/engine.h"

/* A file to check. While the stages run, one worker at a time owns it. */
typedef struct Input {
    Source source;
    Scope *scope;
    const Policy *policy;
    Project *project;
    const struct IndexFile *index; /* the asset.dat that governs it, or NULL */
    const struct Macros *macros;   /* of its project, if it is an INI file */
    struct Pair *pair;             /* the two revisions to compare, or NULL */

    const Outline *outline; /* of a model that could be read */
    ProjectFile *file;      /* the same model in its project, once references need that */
    Findings findings;      /* some may stand on other files, such as its textures */
    VECTOR(Bytes) unchecked;
    Failure failure;
    bool counts;     /* it is a model, an archive, or an INI file that holds game data */
    bool is_indexed; /* its asset.dat matches it, or cannot be read and so may */
    bool incomplete; /* not checked in full */
} Input;

typedef struct Worker {
    Arena scratch; /* reset for each file */
    Arena kept;
    Buffer contents;
} Worker;

typedef struct NamedPath {
    const char *path;
    const char *location;
} NamedPath;

typedef struct Run {
    Arena *arena;
    const Options *options;
    Workspace workspace;
    VECTOR(Input *) inputs; /* by path, once they are all found */
    NameMap by_location;
    NameMap asset_indexes; /* by folder */
    NameMap logic_bones;   /* by project root */
    VECTOR(NamedPath) folders;
    Worker *workers;
    uint64_t started;
    VECTOR(struct OpenArchive *) archives;
    struct Revisions *revisions; /* what --staged and --against have opened */
    Results results;
    bool shows_damage; /* --dump has marked some */
} Run;

/* Runs the options' checks, and writes the reports. A failure is one that kept it from reporting at all. */
MUST_USE Failure run_checks(Run *run);

void run_open(Run *run, Arena *arena, const Options *options, const Catalog *catalog);
void run_close(Run *run);

/* Notes that the run itself went wrong for one path, and says so. Not for workers: they set their input's failure. */
void run_mishap(Run *run, const char *path, Failure failure);

typedef void InputTask(Run *run, Worker *worker, Input *input);

/* Runs the task for each input, on all cores, showing progress if it takes long. */
void run_for_each(Run *run, const char *activity, InputTask *task);

/* A task's checks start and end with these. */
Lint input_begin(Worker *worker, const Input *input);
void input_keep(Worker *worker, Input *input, const Lint *lint);
