/* Which model of an earlier revision each model of a later one continues. The game goes by a file's name alone, so a
 * model that moved to another folder, or changed its letter case, is still the same model. */
#pragma once

#include "project/project.h"
#include "store/revisions.h"

typedef struct ModelMatch {
    ProjectFile *old; /* NULL for a model that was added */
    ProjectFile *new; /* NULL for one that was removed */
} ModelMatch;

typedef VECTOR(ModelMatch) ModelMatches;

/* Leaves out the models that are twins. `renames` are those that version control has recognised. */
ModelMatches match_models(Arena *arena, const Project *old, const Project *new, Differences renames);

/* The same for the images that both have. One that was saved in another format continues its namesake. */
ModelMatches match_images(Arena *arena, const Project *old, const Project *new);
