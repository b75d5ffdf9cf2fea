/* A run from its request to its outcome. */
#pragma once

#include "pipeline/workspace.h"

typedef struct Outcome {
    Failure failure; /* that kept the run from having results */
    Workspace workspace;
    Results results;
    Buffer answer;     /* of a command that gives no findings */
    bool shows_damage; /* --dump has marked some */
} Outcome;

/* Also writes the reports that were given a file. Release the outcome even after a failure. */
MUST_USE Failure pipeline_run(Run *run, Outcome *outcome);
void outcome_release(Outcome *outcome);

W3dlintStatus outcome_status(const Run *run, const Outcome *outcome);

/* With no format, whatever the request asks for without naming a file. */
void outcome_render(Run *run, const Outcome *outcome, const Format *format, Buffer *out);
