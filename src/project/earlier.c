#include "project/earlier.h"

#include "base/text.h"

/* A tracked file that is not there, and yet no difference, is one that a sparse checkout leaves out. */
const Project *earlier_project(Listings *listings, const Project *present, const Revisions *revisions)
{
    NameMap touched = {0};
    FOR_EACH(const Difference, difference, revisions->changed) {
        if (difference->old)
            name_map_add(&touched, listings->arena, text_of(difference->old), difference);
    }
    Project draft = {present->root, present->shallow, present->is_marked, present->excludes};
    project_list(&draft, listings, revisions->earlier);
    size_t count = 0;
    FOR_EACH(ProjectFile, file, draft.files) {
        bool is_touched = name_map_find(&touched, text_of(file->source.location));
        file->twin = is_touched ? NULL : project_file_like(present, file->source.location);
        file->source = file->twin ? file->twin->source : file->source;
        if (is_touched || file->twin)
            draft.files.items[count++] = *file;
    }
    draft.files.count = count;
    return project_of(listings->arena, draft);
}

ProjectFile *file_as_it_was(const Project *present, const ProjectFile *file)
{
    return project_file_like(present->earlier, file->source.location);
}

bool file_has_changed(const Project *present, const ProjectFile *file)
{
    const ProjectFile *earlier = file_as_it_was(present, file);
    return !earlier || !earlier->twin;
}
