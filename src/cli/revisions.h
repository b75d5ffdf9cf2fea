/* What --staged and --against have opened. */
#pragma once

#include "host/git_tree.h"

typedef struct Revisions {
    Git git;
    Tree index; /* these two under --staged */
    Tree head;
    Tree earlier; /* these two under --against */
    GitDifferences changed_models;
} Revisions;
