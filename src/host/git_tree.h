/* git's index or a revision as a Tree. Files under Git LFS are read by content. A link stands for what it leads to in
 * the same tree; any other link is a special file, and so is a submodule. Only a read tells a file's size. */
#pragma once

#include "host/git.h"
#include "store/tree.h"

/* What becomes of a file that Git LFS has not downloaded. */
typedef enum LfsAbsence {
    LFS_READ_POINTER,
    LFS_DOWNLOAD,
} LfsAbsence;

/* `id` names a tree, or is NULL for the index. Close it even after a failure. */
MUST_USE Failure git_tree_open(Tree *tree, Git *git, const char *id, LfsAbsence absence);
void git_tree_close(Tree *tree);
