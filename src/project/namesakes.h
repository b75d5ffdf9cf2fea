/* Searches among the files of one name. A repository may hold thousands, and each may ask for the others, so none of
 * this looks at them all. */
#pragma once

#include "project/project.h"

void namesakes_sort(Namesakes *all);

/* The range may be the pointer itself. */
static inline FileRange file_and_namesakes(ProjectFile *const *file)
{
    const Namesakes *all = (*file)->namesakes;
    return all ? (FileRange){all->files.items, all->files.count} : (FileRange){file, 1};
}

/* The one at the location in any letter case, an exact match first; or NULL. */
ProjectFile *namesake_like(const Namesakes *all, const char *location);

/* Those in the location's own folder, or else all that share the most folders with it. An excluded file counts only
 * if all are. */
FileRange nearest_namesakes(const Namesakes *all, const char *location);

bool files_are_identical(const ProjectFile *first, const ProjectFile *second);

/* Takes the first file off such a range, together with the identical ones that follow it. */
NEVER_NULL ProjectFile *take_with_copies(Arena *kept, FileRange *range);
