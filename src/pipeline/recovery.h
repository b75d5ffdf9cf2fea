/* Where an edit keeps its journal, and how the next run finds one that was left behind. */
#pragma once

#include "pipeline/workspace.h"

/* The top of git's work tree, or else the root of the project. */
NEVER_NULL const char *journal_folder_of(Workspace *workspace, const Project *project);

/* Finishes or undoes an interrupted edit around the request's paths. Call it before anything is listed. */
MUST_USE Failure recover_edits(Run *run);

/* For a journal that lies further down than that looks. */
void mention_journals(Run *run, const Project *project);
