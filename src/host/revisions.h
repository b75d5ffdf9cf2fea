/* What --staged and --against need of a git repository, as commands/command.h describes it. */
#pragma once

#include "config/host.h"

MUST_USE Failure revisions_open(Arena *arena, Tree *disk, RevisionRequest request, Revisions **revisions);
void revisions_close(Revisions *revisions);

Strings git_sparse_files(Arena *arena, const char *work_tree);
