/* What version control tells a run: the files to check, those of an earlier revision, and how the two differ. */
#pragma once

#include "store/tree.h"

/* Locations. They are the same unless a model was renamed; one is NULL for a file that was added or removed. */
typedef struct Difference {
    const char *old;
    const char *new;
} Difference;

typedef VECTOR(Difference) Differences;

typedef struct Revisions {
    const char *work_tree;
    Tree *index;         /* under --staged; else NULL */
    Differences staged;  /* under --staged: from the last commit to the index */
    Tree *earlier;       /* the revision of --against, or else the last commit */
    Differences changed; /* from that to what is checked; it may list too much, and lacks untracked files */
} Revisions;
