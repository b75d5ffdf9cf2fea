/* git's index or a revision as a Tree. Files under Git LFS are read by content. A link stands for what it leads to in
 * the same tree; any other link is a special file. Only a read tells a file's size. A location is found in any letter
 * case, because on Windows a folder is often spelled one way in git and another on the disk. */
#pragma once

#include "host/git.h"
#include "store/tree.h"

/* What becomes of a file that Git LFS has not downloaded. */
typedef enum LfsAbsence {
    LFS_LEAVE, /* reading it fails, with the kind ENTRY_UNFETCHED */
    LFS_DOWNLOAD,
} LfsAbsence;

/* `id` names a tree, or is NULL for the index. The files in `on_disk` are read from there, which is many times
 * faster. Close it even after a failure. */
MUST_USE Failure git_tree_open(Tree *tree, Git *git, const char *id, NameMap on_disk, LfsAbsence absence);
void git_tree_close(Tree *tree);
