/* Pairs of revisions, as --compare and --against find them, and the stage that compares them. */
#pragma once

#include "cli/run.h"
#include "diff/logic_bones.h"

typedef struct Side {
    Source source;    /* without a tree if this revision lacks the model */
    Project *project; /* in which its skeleton is looked for */
} Side;

typedef struct Pair {
    Side old, new;
    const LogicBones *logic_bones;
} Pair;

/* Gives the input a pair, on which its findings will stand. */
void pair_input(Run *run, Input *input, Side old, Side new);

/* For a model that only the earlier revision has. It counts as a file only if there is a finding on it. */
MUST_USE Failure pair_removed(Run *run, Source shown_as, const char *given, Side old);

void compare_pairs(Run *run);
