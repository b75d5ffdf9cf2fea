/* A check: a function of a snapshot and of the files that are listed in it. It changes no file. */
#pragma once

#include "check/link.h"
#include "check/list.h"
#include "edit/journal.h"
#include "lint/engine.h"

/* What is known of one input. One task at a time adds to it. */
typedef struct FileCheck {
    const Input *input;
    const Outline *outline; /* of a model that could be read */
    Findings findings;      /* some may stand on other files, such as its includes */
    Digests unchecked;
    Side old, new; /* if it was compared */
    Failure failure;
    bool is_unfetched; /* so it could not be read, through no fault of its own or the run's */
    bool counts;       /* it is a model, an archive, or an INI file that holds game data */
    bool incomplete;   /* not checked in full */
} FileCheck;

typedef VECTOR(FileCheck *) FileChecks;

typedef struct Check {
    const Inventory *inventory;
    FileChecks asked;  /* one for each input, in their order */
    FileChecks all;    /* those, and the other files that have turned out to be concerned */
    Findings mended;   /* that only the earlier revision has */
    bool is_of_change; /* so its findings tell whether they are old */
} Check;

/* Under --staged and --against, that is two checks of each whole project, and what is new since the first. */
Check check_files(const Inventory *inventory);

/* Sorts the findings by the file that they stand on, holds them against baselines, and finds their causes. */
Results settle(const Check *check, RepairNotes repairs);

/* All so far, sorted, and each once: a path may be named twice, and JUnit's cases must differ. */
PathFailures sorted_failures(Run *run);

/* The errors and warnings of a whole project, by the rules that guard a repair if the run makes repairs. */
Findings check_project(Snapshot *snapshot, const Project *project, const Inventory *like);

/* Those that the moves would add. `before` is check_project's answer for today. */
MUST_USE Failure try_moves(Snapshot *snapshot, const Project *project, const Inventory *like, Findings before,
                           Moves moves, Findings *added);

/* "Art/W3D/Tank.w3d: the message [family/rule]" */
NEVER_NULL const char *finding_in_brief(const Run *run, const Finding *finding);
