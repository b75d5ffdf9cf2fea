/* git's index or a revision as a Tree. Files under a filter such as Git LFS are read by content. A link stands for what
 * it leads to in the same tree; any other link is a special file. Only a read tells a file's size. A location is found
 * in any letter case, because on Windows a folder is often spelled one way in git and another on the disk. */
#pragma once

#include "host/git.h"
#include "store/tree.h"

/* What becomes of a file that Git LFS has not downloaded. */
typedef enum LfsAbsence {
    LFS_LEAVE, /* reading it fails, with the kind ENTRY_UNFETCHED */
    LFS_DOWNLOAD,
} LfsAbsence;

/* `files` are as git_files lists them. */
void git_tree_open(Tree *tree, Git *git, const GitDifferences *files, bool is_index, LfsAbsence absence);

/* Takes one that is zeroed, too. */
void git_tree_close(Tree *tree);
