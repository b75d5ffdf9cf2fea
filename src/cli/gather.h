/* The findings of a run, by the file that they stand on. */
#pragma once

#include "cli/run.h"

typedef struct Dossier {
    const Source *source;
    const Input *input; /* the file's own, or else the first whose check led to it */
    const Scope *scope;
    const Policy *policy;
    Findings findings;
} Dossier;

typedef VECTOR(Dossier *) Dossiers;

/* baselines.c: marks the findings that baselines cover and counts their obsolete entries, or writes a new one. */
void apply_baselines(Run *run, const Dossiers *dossiers);
void write_baseline(Run *run, const Dossiers *dossiers);
