/* The second stage: the checks that need no second file, and --fix. Of each model only its outline is kept. */
#pragma once

#include "lint/engine.h"
#include "pipeline/list.h"

/* What is known of one input. One task at a time adds to it. */
typedef struct Verdict {
    const Input *input;
    const Outline *outline; /* of a model that could be read */
    Findings findings;      /* some may stand on other files, such as its includes */
    Digests unchecked;
    Side old, new; /* if it was compared */
    Failure failure;
    bool is_unfetched; /* so it could not be read, through no fault of its own or the run's */
    bool counts;       /* it is a model, an archive, or an INI file that holds game data */
    bool is_indexed;   /* its asset.dat matches it, or cannot be read and so may */
    bool incomplete;   /* not checked in full */
} Verdict;

typedef VECTOR(Verdict *) Verdicts;

typedef struct Checked {
    const Inventory *inventory;
    Verdicts verdicts; /* one for each input, in their order */
    RepairNotes repairs;
    size_t repaired_files;
} Checked;

Checked check_files(const Inventory *inventory);

NEVER_NULL Verdict *verdict_of(Arena *arena, const Input *input);

/* A task's checks start and end with these. */
Lint verdict_begin(Worker *worker, const Verdict *verdict);
void verdict_keep(Worker *worker, Verdict *verdict, const Lint *lint);

/* Takes the outcome of reading its file, and returns whether that succeeded. */
bool verdict_takes_read(Verdict *verdict, Failure failure, const FileStatus *status);
