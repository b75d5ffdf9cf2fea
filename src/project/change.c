#include "project/change.h"

#include "base/path.h"
#include "base/text.h"
#include "project/members.h"

static Project draft_like(const Project *present, Tree *tree)
{
    return (Project){tree,           present->root, present->shallow, present->is_marked, present->excludes,
                     present->bases, present->games};
}

static const Project *finished(FactLease *lease, const Project *present, Project draft)
{
    Project *project = with_members(lease, project_of(lease, draft));
    FOR_EACH(ProjectFile, file, project->files) {
        ProjectFile *there = project_file_at(present, file->source.location);
        file->twin = there && there->facts == file->facts ? there : NULL;
    }
    return project;
}

static NameMap old_locations(Arena *arena, Differences changes, bool exact_case)
{
    NameMap locations = {.exact_case = exact_case};
    FOR_EACH(const Difference, change, changes) {
        if (change->old)
            name_map_add(&locations, arena, text_of(change->old), change);
    }
    return locations;
}

bool lies_in_any(Strings areas, const char *location)
{
    FOR_EACH(const char *const, area, areas) {
        if (path_below(*area, location))
            return true;
    }
    return !areas.count;
}

static bool has_art_from(Arena *arena, const Project *present, const char *folder, Differences changes)
{
    FOR_EACH(const Difference, change, changes) {
        const char *path = change->old ? path_below(folder, change->old) : NULL;
        if (path && kind_is_art(kind_of_path(path)) && project_file_at(present, path_join(arena, present->root, path)))
            return true;
    }
    return false;
}

/* A project whose whole folder was moved has its past where its settings and its art came from. */
static const char *former_root(Arena *arena, const Project *present, const Revisions *revisions)
{
    if (tree_kind_at(revisions->earlier, present->root) == ENTRY_FOLDER)
        return present->root;
    FOR_EACH(const Difference, change, revisions->changed) {
        const char *name = change->new || !change->old ? "" : path_name(change->old);
        const char *folder = text_is(text_of(name), SETTINGS_FILE_NAME) ? path_folder(arena, change->old) : NULL;
        if (folder && has_art_from(arena, present, folder, revisions->changed))
            return folder;
    }
    return present->root;
}

/* A tracked file that is not there, and yet no difference, is one that a sparse checkout leaves out. */
const Project *project_before(FactLease *lease, Listings *listings, const Project *present, const Revisions *revisions,
                              Strings areas)
{
    NameMap touched = old_locations(lease->arena, revisions->changed, false);
    Project draft = draft_like(present, revisions->earlier);
    draft.is_earlier = true;
    draft.root = former_root(lease->arena, present, revisions);
    project_list(&draft, listings);
    ProjectFiles listed = draft.files;
    draft.files = (ProjectFiles){0};
    FOR_EACH(const ProjectFile, file, listed) {
        const char *location = file->source.location;
        const ProjectFile *taken =
            name_map_find(&touched, text_of(location)) ? file : project_file_like(present, location);
        if (taken && lies_in_any(areas, location))
            VECTOR_PUSH(lease->arena, &draft.files, *taken);
    }
    FOR_EACH(const ProjectFile, file, present->files) {
        if (!file->source.tree->archive && !lies_in_any(areas, file->source.location))
            VECTOR_PUSH(lease->arena, &draft.files, *file);
    }
    return finished(lease, present, draft);
}

const Project *project_after(FactLease *lease, const Project *present, Tree *tree, Differences changes)
{
    NameMap gone = old_locations(lease->arena, changes, true);
    Project draft = draft_like(present, tree);
    draft.unread_folders = present->unread_folders;
    draft.earlier = present->earlier;
    FOR_EACH(const ProjectFile, file, present->files) {
        if (!file->source.tree->archive && !name_map_find(&gone, text_of(file->source.location)))
            VECTOR_PUSH(lease->arena, &draft.files, *file);
    }
    FOR_EACH(const Difference, change, changes) {
        const char *path = change->new ? path_below(present->root, change->new) : NULL;
        if (path)
            VECTOR_PUSH(lease->arena, &draft.files, (ProjectFile){{tree, path, change->new, kind_of_path(path)}});
    }
    return finished(lease, present, draft);
}

bool project_is_blank(const Project *project)
{
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_art(file->source.kind) || kind_is_game_data(file->source.kind))
            return false;
    }
    return true;
}

bool file_has_changed(const Project *present, const ProjectFile *file)
{
    const ProjectFile *earlier = project_file_like(present->earlier, file->source.location);
    return !earlier || !earlier->twin;
}
