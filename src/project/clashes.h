/* Names that two files define differently. Identical copies do not clash, nor do excluded files, nor files for
 * different languages, which the game lays over one another on purpose. */
#pragma once

#include "project/resolve.h"

typedef struct Clash {
    ProjectFile *rival;          /* NULL if there is no clash */
    const OutlineObject *object; /* the first of ours that it defines otherwise */
} Clash;

/* Call this while a checked model's bytes are at hand: it saves reading them again. */
void clashes_note_contents(Project *project, const char *location, const Outline *outline, Bytes contents);

/* Call this for each checked model, from one thread, between project_remember and any search. */
void clashes_enrol(Project *project, const char *location, const Outline *outline);

/* Looks at the files of the same name, at those that the engine opens for the model's names, and at the enrolled. */
Clash find_clash(const Viewpoint *from);

/* A file of the same name with other contents, or NULL. */
ProjectFile *find_differing_namesake(Project *project, ProjectFile *file);
