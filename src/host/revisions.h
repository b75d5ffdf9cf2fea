/* What --staged and --against need of a git repository, as commands/command.h describes it. */
#pragma once

#include "config/host.h"

MUST_USE Failure revisions_open(Arena *arena, Tree *disk, RevisionRequest request, Revisions **revisions);
void revisions_close(Revisions *revisions);

Strings git_sparse_files(Arena *arena, const char *work_tree);

/* What --init needs of git and the system. */
MUST_USE Failure checkout_describe(Arena *arena, const char *work_tree, const Checkout **checkout);
MUST_USE Failure checkout_attributes(Arena *arena, const char *work_tree, Strings paths, GitAttributes *attributes);
MUST_USE Failure checkout_install_hook(Arena *arena, const char *location, Bytes script, const char *moves_to);
