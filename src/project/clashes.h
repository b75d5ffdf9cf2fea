/* Names that two files define differently. Identical copies do not clash, nor do excluded files, nor files for
 * different languages, which the game lays over one another on purpose. */
#pragma once

#include "project/resolve.h"

typedef struct Clash {
    ProjectFile *rival;          /* NULL if there is no clash */
    const OutlineObject *object; /* the first of ours that it defines otherwise */
} Clash;

/* Call this while a checked model's bytes are at hand, once its file has its outline: it saves reading them again. */
void clashes_note_contents(Project *project, ProjectFile *file, Bytes contents);

/* Call this for each of those models, from one thread, before any search. */
void clashes_enrol(Project *project, ProjectFile *file);

/* Looks at the files of the same name, at those that the engine opens for the model's names, and at the enrolled. */
Clash find_clash(const Viewpoint *from, const ProjectFile *file);

/* A file of the same name with other contents, or NULL. */
ProjectFile *find_differing_namesake(Project *project, ProjectFile *file);
