/* Corpus cases. Each is built into a folder of its own, checked by the real program, and repaired in a copy if its
 * rule offers that. `make corpus` keeps the folders, each with the report that it gives, in corpus/. */
#pragma once

#include "lint/rule.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

typedef void Build(Scene *scene);

typedef struct Case {
    const char *rule; /* NULL for a valid model, which must give no warning or error */
    Build *build;
    const char *says;     /* a part of the finding's message, with its names and numbers */
    const char *variant;  /* tells several cases of one rule apart, and names a valid model */
    const char *settings; /* its w3dlint.ini */
    const char *options;  /* and paths, as a shell takes them */
    bool
        passes; /* the rule must stay silent, as it must exactly at a limit. Its program needs a like case that fires */
    Severity severity;    /* if it is not the rule's own */
    Repair repair;        /* that the finding must offer; it is then made, and must be stable */
    Build *restores;      /* the files that the repair must give, byte for byte */
    Build *committed;     /* makes the folder a git repository with this as its last commit, and the case staged */
    const char *advises;  /* a part of the finding's advice */
    const char *elements; /* a part of its elements, as JSON without spaces or quotes: "triangles:[2,3]" */
    const char *effect;   /* of the finding */
    bool other_subject;   /* it passes with a kind of object that the rule must leave alone */
} Case;

int run_cases(const char *name, const Case *cases, size_t count);
#define RUN_CASES(cases) run_cases(__FILE__, cases, COUNT_OF(cases))
