/* Names that two files define differently. Identical copies do not clash, nor do excluded files, nor files for
 * different languages, which the game lays over one another on purpose. Any thread may search. */
#pragma once

#include "project/resolve.h"

typedef struct Clashes Clashes;

NEVER_NULL Clashes *clashes_of(Arena *kept, const Project *project);

/* Only these models are searched for objects that lie in another file than their name says. Not for tasks. */
void clashes_add_model(Arena *kept, Clashes *clashes, ProjectFile *file);

typedef struct Clash {
    ProjectFile *rival;          /* NULL if there is no clash */
    const OutlineObject *object; /* the first of ours that it defines otherwise */
} Clash;

/* Looks at the files of the same name, at those that the engine opens for the model's names, and at the checked. */
Clash find_clash(Clashes *clashes, const Viewpoint *from, ProjectFile *file);

/* A file of the same name with other contents, or NULL. */
ProjectFile *find_differing_namesake(Clashes *clashes, const Viewpoint *from, ProjectFile *file);
