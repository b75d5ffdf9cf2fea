/* A project as it was before a change. */
#pragma once

#include "project/project.h"
#include "store/revisions.h"

/* Files that the change has not touched are twins of the present ones, and so are never read from the revision. */
NEVER_NULL const Project *earlier_project(Listings *listings, const Project *present, const Revisions *revisions);

/* Its earlier self, or NULL for a file that was added. */
ProjectFile *file_as_it_was(const Project *present, const ProjectFile *file);

/* Whether it was added or may have been altered. The project must have an earlier revision. */
bool file_has_changed(const Project *present, const ProjectFile *file);
