#include "project/project.h"

#include "base/path.h"
#include "base/text.h"

void project_open(Project *project, Tree *tree, const char *root, bool shallow)
{
    *project = (Project){.tree = tree, .root = root, .shallow = shallow, .checked = {.exact_case = true}};
    pthread_mutex_init(&project->lock, NULL);
}

void project_close(Project *project)
{
    pthread_mutex_destroy(&project->lock);
    arena_release(&project->arena);
}

void project_remember(Project *project, const char *location, const Outline *outline)
{
    name_map_add(&project->checked, &project->arena, text_of(location), outline);
}

static void list_files(Project *project)
{
    Arena *arena = &project->arena;
    Strings folders = {0};
    VECTOR_PUSH(arena, &folders, project->root);
    while (folders.count) {
        const char *folder = folders.items[--folders.count];
        FOR_EACH(const FolderEntry, entry, tree_list(project->tree, folder)->entries) {
            const char *location = path_join(arena, folder, entry->name);
            Source source = {project->tree, path_below(project->root, location), location, kind_of_path(entry->name)};
            if (entry->kind == ENTRY_FILE)
                VECTOR_PUSH(arena, &project->files, (ProjectFile){.source = source});
            else if (!project->shallow && entry_is_walked(entry))
                VECTOR_PUSH(arena, &folders, location);
        }
    }
    FOR_EACH(ProjectFile, file, project->files) {
        ProjectFile *first = name_map_add(&project->by_name, arena, text_of(path_name(file->source.path)), file);
        if (first) {
            file->namesake = first->namesake;
            first->namesake = file;
        }
    }
}

const ProjectFiles *project_files(Project *project)
{
    if (!project->listed) {
        pthread_mutex_lock(&project->lock);
        if (!project->listed)
            list_files(project);
        project->listed = true;
        pthread_mutex_unlock(&project->lock);
    }
    return &project->files;
}

ProjectFile *project_file_named(Project *project, Bytes name)
{
    project_files(project);
    return name_map_find(&project->by_name, name);
}

static const Outline *read_outline(Project *project, const Source *source)
{
    Arena scratch = {0};
    Buffer contents = {0};
    Model model = {0};
    if (source_read_model(source, &scratch, &contents, &model))
        model = (Model){0};
    pthread_mutex_lock(&project->lock);
    const Outline *outline = outline_of(&project->arena, &model);
    pthread_mutex_unlock(&project->lock);
    buffer_release(&contents);
    arena_release(&scratch);
    return outline;
}

const Outline *project_outline(Project *project, ProjectFile *file)
{
    const Outline *outline = file->outline;
    if (!outline) {
        outline = name_map_find(&project->checked, text_of(file->source.location));
        outline = outline ? outline : read_outline(project, &file->source);
        file->outline = outline;
    }
    return outline;
}
