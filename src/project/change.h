/* A project on the other side of a change: as it was, or as it would be. It shares the facts of all files that the
 * change does not touch. */
#pragma once

#include "project/project.h"
#include "store/revisions.h"

/* Whether it is at or beneath one of the areas, or there is none. */
bool lies_in_any(Strings areas, const char *location);

/* Only the changes in `areas` are taken back. */
NEVER_NULL const Project *project_before(FactLease *lease, Listings *listings, const Project *present,
                                         const Revisions *revisions, Strings areas);

/* `tree` holds the new files. */
NEVER_NULL const Project *project_after(FactLease *lease, const Project *present, Tree *tree, Differences changes);

/* Whether it has neither art nor game data. A first commit has nothing to be held against. */
bool project_is_blank(const Project *project);

/* Whether it was added or may have been altered. The project must have an earlier revision. */
bool file_has_changed(const Project *present, const ProjectFile *file);
