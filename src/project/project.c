#include "project/project.h"

#include "base/path.h"
#include "base/text.h"
#include "project/namesakes.h"

typedef struct Unlisted {
    Tree *tree;
    const char *location;
} Unlisted;

typedef VECTOR(Unlisted) UnlistedFolders;

/* Decided while listing, so that no name in a model makes w3dlint follow a link. */
static bool stays_inside(const Project *project, Arena *arena, Tree *tree, const char *location)
{
    const char *target = tree_resolve(tree, arena, location);
    return target && path_below(project->root, target);
}

static void list_folder(Project *project, Listings *listings, Unlisted folder, UnlistedFolders *subfolders)
{
    Arena *arena = listings->arena;
    Tree *submodules = folder.tree->submodules;
    const Listing *listing = listing_of(listings, folder.tree, folder.location);
    if (listing->failure)
        VECTOR_PUSH(arena, &project->unread_folders, (UnreadFolder){folder.location, listing->failure});
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        const char *location = path_join(arena, folder.location, entry->name);
        Source source = {folder.tree, path_below(project->root, location), location, kind_of_path(entry->name)};
        if (entry->kind == ENTRY_FILE)
            VECTOR_PUSH(
                arena, &project->files,
                (ProjectFile){source, .is_link = entry->is_link,
                              .is_sealed = entry->is_link && !stays_inside(project, arena, folder.tree, location),
                              .is_in_submodule = folder.tree != project->tree});
        else if (!project->shallow && entry_is_walked(entry))
            VECTOR_PUSH(arena, subfolders, (Unlisted){folder.tree, location});
        else if (entry->kind == ENTRY_FOLDER)
            VECTOR_PUSH(arena, &project->unread_folders, (UnreadFolder){location});
        else if (entry->kind == ENTRY_SUBMODULE && submodules && stays_inside(project, arena, submodules, location))
            VECTOR_PUSH(arena, subfolders, (Unlisted){submodules, location});
    }
}

void project_list(Project *draft, Listings *listings)
{
    UnlistedFolders folders = {0};
    VECTOR_PUSH(listings->arena, &folders, (Unlisted){draft->tree, draft->root});
    while (folders.count)
        list_folder(draft, listings, folders.items[--folders.count], &folders);
}

Project *project_of(FactLease *lease, Project draft)
{
    Arena *arena = lease->arena;
    Project *project = ARENA_NEW(arena, Project);
    *project = draft;
    project->by_name = (NameMap){0};
    VECTOR(Namesakes *) groups = {0};
    FOR_EACH(ProjectFile, file, project->files) {
        file->facts = file->facts       ? file->facts
                      : file->is_sealed ? facts_of_none(lease)
                                        : facts_of(lease, &file->source);
        file->namesakes = NULL;
        file->twin = NULL;
        file->is_excluded |= globs_match(&project->excludes, file->source.location);
        ProjectFile *first = name_map_add(&project->by_name, arena, text_of(path_name(file->source.location)), file);
        if (!first)
            continue;
        if (!first->namesakes) {
            first->namesakes = ARENA_NEW(arena, Namesakes);
            VECTOR_PUSH(arena, &first->namesakes->files, first);
            VECTOR_PUSH(arena, &groups, first->namesakes);
        }
        file->namesakes = first->namesakes;
        VECTOR_PUSH(arena, &file->namesakes->files, file);
    }
    FOR_EACH(Namesakes *const, group, groups)
        namesakes_sort(*group);
    return project;
}

ProjectFile *project_file_named(const Project *project, Bytes name)
{
    return name_map_find(&project->by_name, name);
}

ProjectFile *project_file_like(const Project *project, const char *location)
{
    ProjectFile *file = project_file_named(project, text_of(path_name(location)));
    if (file && file->namesakes)
        return namesake_like(file->namesakes, location);
    return file && text_is(text_of(file->source.location), location) ? file : NULL;
}

ProjectFile *project_file_at(const Project *project, const char *location)
{
    ProjectFile *file = project_file_like(project, location);
    return file && strcmp(file->source.location, location) == 0 ? file : NULL;
}

bool project_opens(const Project *project, const ProjectFile *file)
{
    FOR_EACH(const char *const, base, project->bases) {
        if (file->source.kind == KIND_ARCHIVE && path_below(*base, file->source.location))
            return false;
    }
    return file->source.kind == KIND_ARCHIVE && !project->shallow && !file->is_excluded && !file->is_sealed &&
           !file->source.tree->archive;
}

ProjectFile *project_file_included(const Project *project, Arena *arena, const char *location)
{
    ProjectFile *exact = project_file_like(project, location);
    ProjectFile *namesake = exact ? NULL : project_file_named(project, text_of(path_name(location)));
    if (!namesake)
        return exact;
    const char *archive = path_folder(arena, location);
    while (path_below(project->root, archive) && *path_below(project->root, archive) &&
           !project_file_like(project, archive))
        archive = path_folder(arena, archive);
    FileRange all = project_file_like(project, archive) ? file_and_namesakes(&namesake) : (FileRange){0};
    FOR_EACH(ProjectFile *const, file, all) {
        if (path_ends_in((*file)->source.location, text_of(path_below(archive, location))))
            return *file;
    }
    return NULL;
}

const Source *project_source(const Project *project, const Source *copy)
{
    const ProjectFile *file = copy->tree ? NULL : project_file_at(project, copy->location);
    return file ? &file->source : copy;
}

bool project_reaches(const Project *project, const char *location)
{
    FOR_EACH(const UnreadFolder, folder, project->unread_folders) {
        if (text_starts_with(text_of(location), folder->location) && location[strlen(folder->location)] == '/')
            return false;
    }
    return path_below(project->root, location);
}

int files_by_path(const void *a, const void *b)
{
    return strcmp((*(const ProjectFile *const *)a)->source.path, (*(const ProjectFile *const *)b)->source.path);
}

FileRange files_in_order(Arena *arena, const Project *project)
{
    VECTOR(ProjectFile *) files = {0};
    FOR_EACH(ProjectFile, file, project->files)
        VECTOR_PUSH(arena, &files, file);
    VECTOR_SORT(files, files_by_path);
    return (FileRange){files.items, files.count};
}
