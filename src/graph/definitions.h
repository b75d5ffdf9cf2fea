/* What all of a project's game data says together, for the rules that judge a line by other files. */
#pragma once

#include "project/reading.h"

typedef struct Definitions {
    NameMap images;       /* MappedImages, the bases' too */
    Names own_images;     /* the project's */
    NameMap named_images; /* only in an earlier revision */
    NameMap weapons;      /* by name: whether any of that name launches a projectile */
    NameMap terms[2];     /* how often Draw modules have each value, and each key */
    VECTOR(const IniTerm *) distinct_terms;
    const struct Definitions *earlier; /* or NULL */
} Definitions;

typedef enum DefinedIn {
    DEFINED_IN_PROJECT,
    DEFINED_IN_EARLIER,
    DEFINED_IN_BASE,
} DefinedIn;

void definitions_add(Definitions *definitions, Arena *arena, const IniContents *contents, DefinedIn where);

/* Whether anything starts at the launch bone of this slot: false only if the object's weapons are all in sight, and
 * none of those in the slot has a projectile. */
bool may_launch_projectile(const Definitions *definitions, const IniContents *contents, const IniBlock *object,
                           uint32_t slot);

size_t term_count(const Definitions *definitions, const IniTerm *term);
