/* What the formats of code-hosting services share. */
#pragma once

#include "report/results.h"

typedef struct Annotation {
    const Finding *finding;
    const char *path;        /* from the repository's root; not printable */
    uint32_t line;           /* services want one even in a binary file */
    const char *fingerprint; /* unique in a run, and the same after a re-export */
} Annotation;

typedef VECTOR(Annotation) Annotations;

/* The worst come first, because services cut long lists short. */
Annotations annotations_of(Arena *arena, const Results *results);
