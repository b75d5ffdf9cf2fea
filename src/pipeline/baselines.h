/* Holds a run's findings against baselines, or writes one. */
#pragma once

#include "pipeline/check.h"

/* The findings that stand on one file. */
typedef struct Dossier {
    const Input *input;
    const Verdict *verdict; /* if the file was checked in its own right; else NULL */
    Findings findings;
} Dossier;

typedef VECTOR(Dossier *) Dossiers;

/* Marks the findings that baselines cover, and returns how many of their entries are obsolete. */
size_t apply_baselines(const Inventory *inventory, const Dossiers *dossiers);

/* Marks all findings if it succeeds. */
bool write_baseline(const Inventory *inventory, const Dossiers *dossiers);
